package mail

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/vidriera/storefront-mcp/catalog/words"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/booking"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/shop"
)

// letters returns those in a postbox, the oldest first.
func letters(t *testing.T, s *Sender) []Letter {
	t.Helper()
	kept, err := s.Kept(t.Context())
	check(t, err)
	slices.Reverse(kept)
	return kept
}

// subjects returns each letter's reader, and its subject up to the listing.
func subjects(t *testing.T, s *Sender) (all []string) {
	t.Helper()
	for _, l := range letters(t, s) {
		subject, _, _ := strings.Cut(l.Subject, ":")
		all = append(all, l.To+": "+subject)
	}
	return all
}

// everyLetter takes four requests through every event that has a mail.
func everyLetter(t *testing.T, lang words.Lang) *Sender {
	t.Helper()
	r, ctx := newRig(t), t.Context()
	s := r.sender(new(Postbox))
	accepted, withdrawn, declined := r.ask(ana, lang, 5), r.ask(ana, lang, 10), r.ask(ana, lang, 15)
	r.ask(ben, lang, 6)
	r.ask(ben, lang, 20)
	r.flush(s)
	r.must(r.desk().Accept(ctx, accepted.ID, shop.Answer{Message: "¡Bienvenidos!\nLupe"}))
	for _, m := range []booking.Mail{
		{Kind: booking.AlertConflict, Booking: accepted.ID, Details: "airbnb.com"},
		{Kind: booking.AlertFeeds, Details: `{"since":"2027-02-20T15:00:00Z","count":3,"first":[{"listing":"Casa","source":"vrbo.com"}]}`},
	} {
		m.Reader, m.QueuedAt = booking.TheManager, r.shop.Now()
		check(t, r.store.QueueMail(ctx, "shop", m))
	}
	r.flush(s)
	r.must(r.shop.Visit(lang).Withdraw(ctx, withdrawn.Secret))
	r.must(r.desk().Decline(ctx, declined.ID, ""))
	r.must(r.desk().CancelBooking(ctx, accepted.ID, "Una fuga"))
	for range 2 {
		r.pass(40 * time.Hour)
		check(t, r.shop.Bookings.Sweep(ctx))
		r.flush(s)
	}
	return s
}

func TestEachEventReachesItsReadersInTheirLanguage(t *testing.T) {
	want(t, slices.Compact(slices.Sorted(slices.Values(subjects(t, everyLetter(t, words.English))))), []string{
		ana + ": Booking accepted", ana + ": Booking cancelled", ana + ": We have your request",
		ana + ": You withdrew your request", ana + ": Your request was declined",
		ben + ": Those dates have been taken", ben + ": We have your request", ben + ": Your request has expired",
		manager + ": No podemos leer 3 calendarios", manager + ": Nueva solicitud", manager + ": Posible reserva doble",
		manager + ": Solicitud retirada", manager + ": Solicitud vencida", manager + ": Una solicitud está por vencer",
	})
}

func TestNoLetterHoldsWhatItsReaderShouldNotGet(t *testing.T) {
	for _, lang := range words.Languages() {
		for _, l := range letters(t, everyLetter(t, lang)) {
			html, err := l.html()
			check(t, err)
			banned := []string{"{", "<nil>", "mail.guest", "mail.manager", "Calle Privada", "key="}
			if l.Reader == booking.TheGuest {
				banned = append(banned[:len(banned)-1], "typed", "1234 5678", "example.com", "/desk")
			}
			for _, text := range banned {
				if strings.Contains(l.Subject+l.Text()+html, text) {
					t.Errorf("%q has %q", l.Subject, text)
				}
			}
		}
	}
}

func TestAnAcceptance(t *testing.T) {
	r := newRig(t)
	b := r.ask(ana, words.Spanish, 5)
	r.must(r.desk().Accept(t.Context(), b.ID, shop.Answer{Message: "¡Bienvenidos!\nLupe"}))
	want(t, letters(t, r.sender(new(Postbox)))[2].Text(), `¡Las fechas son tuyas!

El anfitrión aceptó tu solicitud. En la página de tu reserva están los detalles para llegar y pagar, y puedes añadirla a tu calendario.

Te dejó este mensaje:

> ¡Bienvenidos!
> Lupe

Alojamiento: Casa <Añil> & patio
Llegada: viernes 5 mar 2027
Salida: lunes 8 mar 2027
Para: 2 huéspedes
Total: $3,000.00 MXN
Folio: `+b.Reference()+`

Ver la reserva:
https://shop.example/booking?key=`+b.Secret+`

El enlace es solo para ti: no lo compartas. Para escribir al anfitrión, responde a este correo.
`)
}

func TestMailThatHasLostItsPointIsDropped(t *testing.T) {
	r := newRig(t)
	spam, answered := r.ask(ben, words.English, 5), r.ask(ana, words.English, 10)
	r.pass(40 * time.Hour)
	check(t, r.shop.Bookings.Sweep(t.Context()))
	_, err := r.desk().Dismiss(t.Context(), []string{spam.ID})
	check(t, err)
	r.must(r.desk().Accept(t.Context(), answered.ID, shop.Answer{}))
	want(t, subjects(t, r.sender(new(Postbox))), []string{manager + ": Nueva solicitud", ana + ": We have your request", ana + ": Booking accepted"})
}
