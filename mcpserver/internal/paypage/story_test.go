package paypage

import (
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/booking"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/shop"
)

const book, pay = "Reservar estas fechas", "Pagar (simulado)"

// edit changes the one listing, or the settings, of a fresh test catalog.
func (s *rig) edit(change func(*catalog.Meta, *catalog.Listing)) {
	c := s.catalog()
	change(&c.Meta, &c.Listings[0])
	s.SetCatalog(catalog.New(c.Meta, c.Listings, nil))
}

func TestOnlyTheTotalOnThePageIsHeld(t *testing.T) {
	s := newRig(t, booking.Options{})
	link := s.reserveURL("es", week)
	open := s.get(link)
	bare := s.get(strings.Replace(link, "&total=11979", "", 1)).shows(200, "Revisa tu estancia")

	s.change("1500", "2000")
	const changed = "El total era $11,979.00 MXN y ahora es $15,790.50 MXN"
	s.get(link).shows(200, changed, "Total $15,790.50 MXN")
	bare.click(book).shows(409, changed)
	second := open.click(book).shows(409, changed)

	s.change("1500", "1000")
	second.click(book).shows(409, "era $15,790.50 MXN y ahora es $8,167.50 MXN").click(book).shows(200, "apartadas", "Total $8,167.50 MXN")
}

func TestPayingChecksTheCatalogAndCalendarsAgain(t *testing.T) {
	night := catalog.Ranges{catalog.Stay(week.Dates.To.Add(-1), 1)}
	for why, change := range map[string]func(*catalog.Meta, *catalog.Listing){
		"ya no se ofrece":        func(_ *catalog.Meta, l *catalog.Listing) { l.Inactive = true },
		"ya están ocupadas":      func(_ *catalog.Meta, l *catalog.Listing) { l.Calendar.Blocked = night },
		"ocupadas":               func(_ *catalog.Meta, l *catalog.Listing) { l.Feeds = []string{"feed"} },
		"hasta 1 huésped":        func(_ *catalog.Meta, l *catalog.Listing) { l.Guests = catalog.Known(1) },
		"página de su anfitrión": func(m *catalog.Meta, _ *catalog.Listing) { m.BookingURL = "https://book.example.org" },
	} {
		s := newRig(t, booking.Options{})
		s.Feeds = func() map[string]catalog.Calendar { return map[string]catalog.Calendar{listingID: {Blocked: night}} }
		b := s.hold()
		held := s.get(b.PayURL)
		s.edit(change)
		if page := held.click(pay).shows(409, "ya no se puede pagar", why, "Liberar las fechas"); strings.Contains(page.text(), pay) {
			t.Errorf("%s: the page still offers to pay", why)
		}
		if chat := s.wantStatus(b, "held"); !strings.Contains(chat.Problem, why) {
			t.Errorf("the chat says %q; want %q", chat.Problem, why)
		}
		s.change()
		held.click(pay).shows(200, "Reserva confirmada")
	}
}

func TestAHoldThatLostANightCanMove(t *testing.T) {
	s := newRig(t, booking.Options{})
	first := s.hold()
	s.edit(func(_ *catalog.Meta, l *catalog.Listing) {
		l.Calendar.Blocked = catalog.Ranges{catalog.Stay(week.Dates.From, 1)}
	})
	s.get(first.PayURL).click("Liberar y ver otras fechas").shows(200, "11 mar 2027", "18 mar 2027").click(book).click(pay).shows(200, "Reserva confirmada")
	if s.wantStatus(first, "cancelled").ReplacedBy == "" {
		t.Error("the chat cannot follow the move")
	}
}

func TestMidnightDoesNotSpoilAHold(t *testing.T) {
	s := newRig(t, booking.Options{})
	s.now = time.Date(2027, 3, 11, 5, 55, 0, 0, time.UTC) // 23:55 on the day of arrival
	held := s.get(s.hold().PayURL)
	s.now = s.now.Add(10 * time.Minute)
	held.click(pay).shows(200, "Reserva confirmada")
}

func TestATravellerFindsTheirHoldAgain(t *testing.T) {
	for _, count := range []bool{true, false} {
		s := newRig(t, booking.Options{})
		s.CountBookings = count
		link, shorter := s.reserveURL("es", week), s.reserveURL("es", shop.Plan{Dates: catalog.Stay(week.Dates.From, 2)})
		otherTab := s.get(shorter)
		held := s.get(link).click(book)
		for _, again := range []screen{
			s.get(link),
			s.get(shorter).shows(200, "Ya tienes una reserva", "7 noches").click("Ver mi reserva"),
			otherTab.click(book).shows(409).click("Ver mi reserva"),
		} {
			if *again.shows(200, pay, "Liberar las fechas").url != *held.url {
				t.Errorf("led to %s; want %s", again.url, held.url)
			}
		}
		held.click(pay)
		s.get(link).shows(200, "Reserva confirmada")

		s.cookies = nil // a stranger with the same link
		if count {
			s.get(link).shows(409, "ocupadas")
		} else {
			s.get(link).click(book).shows(200, "no le quita estas noches a nadie").click(pay).shows(200, "Reserva confirmada")
		}
	}
}

func TestTheChatFollowsABookingMadeAgain(t *testing.T) {
	s := newRig(t, booking.Options{})
	first := s.hold()
	s.now = s.now.Add(time.Hour)
	review := s.get(first.PayURL).click("Ver si siguen libres").click("English").click("Español")
	paid := review.click(book).click(pay)

	second := s.wantStatus(first, "expired")
	second.BookingID = second.ReplacedBy
	second = s.wantStatus(second, "confirmed")
	for _, page := range []screen{paid, s.get(first.PayURL), s.get(review.url.String())} {
		page.shows(200, "Reserva confirmada", second.Reference, second.BookingID)
	}
}

func TestAPaidBookingNeverReadsAsAnUnpaidHold(t *testing.T) {
	s := newRig(t, booking.Options{})
	b := s.hold()
	s.get(b.PayURL).shows(200, "Paga antes de las 10:15 CST").click(pay).shows(200, "Folio de la reserva "+b.Reference, "dura 24 horas")
	s.now = s.now.Add(booking.DefaultKeep)
	s.hold() // which marks the first as expired in the database
	s.get(b.PayURL).shows(200, "Estaba pagada y confirmada", b.Reference, "domingo 3 ene 2027, 10:00 CST")
	if !s.wantStatus(b, "expired").Paid {
		t.Error("the chat does not know that it was paid")
	}
}

func TestTheWholePartyAndTheHostsTerms(t *testing.T) {
	s := newRig(t, booking.Options{})
	s.edit(func(m *catalog.Meta, l *catalog.Listing) {
		m.Taxes[0].Included = true
		l.PetFee, l.Deposit, l.Estimate = 30000, 200000, true
		l.Policies = catalog.Given(catalog.Policies{CheckInTime: "15:00", CheckOutTime: "11:00", HouseRules: "Sin fiestas", CancellationPolicy: "Flexible", License: "VT-123"})
	})
	family := shop.Plan{Dates: week.Dates, Party: catalog.Party{Adults: 2, Children: 1, Infants: 1, Pets: 1}}
	v := s.Visit("")
	detail, err := v.Detail(t.Context(), listingID, family, "")
	if err != nil {
		t.Fatal(err)
	}
	facts := []string{
		"2 adultos, 1 niño, 1 bebé y 1 mascota", "$300.00 MXN", "Total estimado", "el anfitrión lo confirmará", "aparte del total $2,000.00 MXN",
		"IVA", "15:00", "11:00", "Sin fiestas", "Cancelación Flexible", "VT-123",
	}
	held := s.get(detail.ReserveURL).shows(200, facts...).click(book).shows(200, facts...)
	b, err := v.Report(v.Booking(t.Context(), held.url.Query().Get("booking")))
	if diff := cmp.Diff([]any{*detail.Quote, detail.Party}, []any{b.Quote, b.Party}); err != nil || diff != "" {
		t.Error(err, diff)
	}
	held.click("Liberar las fechas").click("Ver si siguen libres").shows(200, facts...)
}

func TestHoldsObeyStayRules(t *testing.T) {
	s := newRig(t, booking.Options{})
	s.edit(func(_ *catalog.Meta, l *catalog.Listing) { l.BufferNights = 2 })
	after := func(gap int) shop.Plan { return shop.Plan{Dates: catalog.Stay(week.Dates.To.Add(gap), 2)} }
	near, far := s.get(s.reserveURL("es", after(1))), s.get(s.reserveURL("es", after(2)))
	s.hold()
	near.click(book).shows(422, "2 noches").click("Ver las fechas libres más cercanas").shows(200, "19 mar 2027")

	s.edit(func(_ *catalog.Meta, l *catalog.Listing) { l.NoticeDays = 90 })
	far.click(book).shows(422, "90 días")
	s.edit(func(_ *catalog.Meta, l *catalog.Listing) { l.BufferNights = 2 })
	far.click(book).shows(200, "apartadas")
}

func TestThePageFollowsTheShopsLocale(t *testing.T) {
	s := newRig(t, booking.Options{})
	s.edit(func(m *catalog.Meta, _ *catalog.Listing) { m.Locale = "en-GB" })
	s.get(s.reserveURL("", week)).click("Español").click(book).shows(200, "apartadas").click("English").shows(200, "on hold")
	s.edit(func(m *catalog.Meta, _ *catalog.Listing) { m.Locale = "es-ES" })
	s.get(s.reserveURL("", shop.Plan{Dates: catalog.Stay(week.Dates.To, 7)})).shows(200, "11.979,00")
}
