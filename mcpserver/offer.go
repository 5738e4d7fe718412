package mcpserver

import (
	"context"
	"errors"
	"net/http"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/words"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/booking"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/paypage"
)

// offer checks a dated trip against the catalog and prices it for a simulated booking. Other
// simulated bookings are left to the store, which alone can settle a race.
func (v *visit) offer(ctx context.Context, l *catalog.Listing, t catalog.Trip) (booking.Offer, error) {
	if v.meta.HasCheckout(l) {
		return booking.Offer{}, errOwnCheckout
	}
	if problem := l.PartyRefusal(t.Party); problem != nil {
		return booking.Offer{}, problem
	}
	if problem := v.vacancy(l, v.calendar(ctx, l, false)).StayRefusal(t); problem != nil {
		return booking.Offer{}, datesLost{Refusal: problem}
	}

	quote := v.meta.Quote(l, t)
	priced := v.meta.Lines(quote)
	lines := make([]booking.Line, len(priced))
	for i, line := range priced {
		lines[i] = booking.Line{Label: booking.Text{ES: line.Label.In(words.Spanish), EN: line.Label.In(words.English)}, Amount: int64(line.Amount)}
	}
	return booking.Offer{
		Catalog:  v.meta.ID,
		Listing:  l.ID,
		Title:    catalog.Clip(l.Title, 200),
		Place:    catalog.Clip(l.Place(), 100),
		CheckIn:  t.CheckIn.String(),
		CheckOut: t.Stay().To.String(),
		Guests:   max(t.Guests(), 1),
		Quote: booking.Quote{
			Nights:   quote.Nights,
			Lines:    lines,
			Total:    int64(quote.Total),
			Currency: v.meta.Currency.Code,
			Digits:   v.meta.Currency.Digits,
			Symbol:   v.meta.Currency.Symbol,
		},
	}, nil
}

var errOwnCheckout = catalog.RefusePair("Este alojamiento se reserva en la página de su anfitrión, no aquí. Su detalle, con fechas, trae el enlace (reserveUrl).", "This listing is booked on its host's own page, not here. Its detail, with dates, has the link (reserveUrl).")

func (s *Server) payPage() http.Handler {
	return paypage.Handler(s.options.Bookings, payDesk{s}, paypage.Options{
		Logger:        s.options.Logger,
		TrustedOrigin: originOf(s.options.BaseURL),
	})
}

// payDesk answers the pay page's questions about the current catalog.
type payDesk struct{ server *Server }

func (d payDesk) Brand() paypage.Brand {
	meta := d.server.shop.Load().meta
	return paypage.Brand{Catalog: meta.ID, Name: meta.Name, Accent: meta.Accent, Zone: meta.Timezone}
}

func (d payDesk) Offer(ctx context.Context, id, checkIn, checkOut string, guests int) (booking.Offer, error) {
	v := d.server.shop.Load().visit()
	l := v.catalog.Listing(id)
	stay, err := parseStay(checkIn, checkOut)
	t, datesErr := catalog.NewTrip(stay, 0, catalog.Party{Adults: guests}, v.today)
	switch {
	case l == nil:
		return booking.Offer{}, pageRefusal("Ese alojamiento ya no está en el catálogo.", "That listing is no longer in the catalog.")
	case err != nil || guests < 0 || guests > catalog.MaxGuests:
		return booking.Offer{}, pageRefusal("Al enlace le faltan las fechas o los huéspedes.", "The link lacks its dates or its guests.")
	case datesErr != nil:
		return booking.Offer{}, pageRefusal("Esas fechas ya pasaron o no se pueden reservar.", "Those dates are past or cannot be booked.")
	case v.meta.HasCheckout(l):
		return booking.Offer{}, pageRefusal("Este alojamiento se reserva en la página de su anfitrión.", "This listing is booked on its host's own page.")
	}
	offer, err := v.offer(ctx, l, t)
	if refusal, ok := errors.AsType[*catalog.Refusal](err); ok {
		err = pageRefusal(refusal.In(words.Spanish), refusal.In(words.English))
	}
	return offer, err
}

func (d payDesk) NearestStay(ctx context.Context, id, checkIn, checkOut string) (from, to string, ok bool) {
	v := d.server.shop.Load().visit()
	l := v.catalog.Listing(id)
	want, err := parseStay(checkIn, checkOut)
	if l == nil || err != nil {
		return "", "", false
	}
	stays := v.vacancy(l, v.calendar(ctx, l, true)).NearestStays(want, 1)
	if len(stays) == 0 {
		return "", "", false
	}
	return stays[0].From.String(), stays[0].To.String(), true
}

func pageRefusal(es, en string) error { return &paypage.Refusal{Text: booking.Text{ES: es, EN: en}} }
