package paypage

import (
	"crypto/rand"
	"errors"
	"fmt"
	"net/http"
	"strconv"
	"time"

	"github.com/vidriera/storefront-mcp/mcpserver/internal/booking"
)

// A page is one answer, before it is drawn.
type page struct {
	status   int
	location string // of a redirect

	Scene     string // how the wall is drawn: open, paid, shut or alert
	Title     string
	Lead      string
	Steps     []string
	Stay      *summary
	Clock     *clock
	Forms     []form // the first is the main one
	Link      *link
	Note      string
	Reference string // the booking's id
}

// A form is one button, with the field that it posts to the page's own address.
type form struct{ Label, Name, Value string }

type link struct{ Label, Address string }

// A clock shows what is left of a hold.
type clock struct {
	Left, Until      string
	Seconds, Percent int
}

func (v visit) say(es, en string, args ...any) string {
	return fmt.Sprintf(v.lang.Pick(es, en), args...)
}

func (v visit) moment(t time.Time) string {
	if v.brand.Zone != nil {
		t = t.In(v.brand.Zone)
	}
	return v.lang.moment(t)
}

func (v visit) welcome() page {
	return page{
		status: http.StatusOK,
		Scene:  "open",
		Title:  v.say("Aquí se ensaya el pago", "A checkout to try out"),
		Lead: v.say("Esta página completa las reservas simuladas que empiezas en tu chat.",
			"This page completes the simulated bookings that you start in your chat."),
		Steps: []string{
			v.say("Pide en tu chat un lugar donde quedarte.", "Ask in your chat for a place to stay."),
			v.say("Abre uno, elige tus fechas y reserva.", "Open one, pick your dates and book."),
			v.say("Sigue el enlace de pago: te trae aquí con tu total.", "Follow the pay link: it brings you here with your total."),
		},
	}
}

func (v visit) quote(offer booking.Offer) page {
	return page{
		status: http.StatusOK,
		Scene:  "open",
		Title:  v.say("Revisa tu estancia", "Review your stay"),
		Lead:   v.say("Este es el precio completo. Todavía no hay nada apartado.", "This is the full price. Nothing is held yet."),
		Stay:   v.summarize(offer),
		// The token makes a second post of this form find the first one's hold.
		Forms: []form{{v.say("Reservar estas fechas", "Book these dates"), "token", rand.Text()}},
		Note: v.say("Te apartamos las fechas y el precio por %s mientras haces el pago simulado.",
			"We hold the dates and the price for %s while you make the simulated payment.", v.lang.duration(v.bookings.Options().Hold)),
	}
}

func (v visit) held(b booking.Booking, declined bool) page {
	o := v.bookings.Options()
	left := b.ExpiresAt.Sub(o.Now())
	p := page{
		status: http.StatusOK,
		Scene:  "open",
		Title:  v.say("Tus fechas están apartadas", "Your dates are on hold"),
		Lead:   v.say("Solo falta el pago, que es simulado.", "All that is left is the payment, which is simulated."),
		Stay:   v.summarize(b.Offer),
		Clock: &clock{
			Left:    v.say("Tienes %s para pagar", "You have %s to pay", v.lang.duration(left)),
			Until:   v.say("Hasta el %s", "Until %s", v.moment(b.ExpiresAt)),
			Seconds: int(left/time.Second) + 1,
			Percent: min(int(100*left.Seconds()/o.Hold.Seconds()), 100),
		},
		Forms: []form{
			{v.say("Pagar (simulado)", "Pay (simulated)"), "do", "pay"},
			{v.say("Simular un pago rechazado", "Simulate a declined payment"), "do", "decline"},
			{v.say("Liberar las fechas", "Release the dates"), "do", "cancel"},
		},
		Note: v.say("Una vez pagada, la reserva simulada dura %s y luego expira sola.",
			"Once paid, the simulated booking lasts %s and then expires by itself.", v.lang.duration(o.Keep)),
	}
	if declined {
		p.Scene = "alert"
		p.Title = v.say("Pago rechazado", "Payment declined")
		p.Lead = v.say("Fue un rechazo simulado. Tus fechas siguen apartadas, así que puedes intentarlo de nuevo.",
			"That was a simulated decline. Your dates are still on hold, so you can try again.")
	}
	return p
}

func (v visit) confirmed(b booking.Booking) page {
	return page{
		status: http.StatusOK,
		Scene:  "paid",
		Title:  v.say("Reserva confirmada", "Booking confirmed"),
		Lead: v.say("El pago simulado salió bien. Ya puedes cerrar esta página y volver a tu chat.",
			"The simulated payment went through. You can close this page and go back to your chat."),
		Stay:      v.summarize(b.Offer),
		Reference: b.ID,
		Note: v.say("No es una estancia real: esta reserva expira en %s, el %s, y las fechas vuelven a quedar libres.",
			"This is not a real stay: the booking expires in %s, on %s, and the dates become free again.",
			v.lang.duration(b.ExpiresAt.Sub(v.bookings.Options().Now())), v.moment(b.ExpiresAt)),
	}
}

func (v visit) ended(b booking.Booking) page {
	again := stay{b.Listing, b.CheckIn, b.CheckOut, b.Guests}
	p := page{
		status: http.StatusOK,
		Scene:  "shut",
		Title:  v.say("Esta reserva expiró", "This booking has expired"),
		Lead: v.say("Su tiempo terminó el %s, y las fechas se liberaron.", "Its time ran out on %s, and the dates were released.",
			v.moment(b.ExpiresAt)),
		Stay: v.summarize(b.Offer),
		Link: &link{v.say("Ver si siguen libres", "Check these dates"), v.lang.link(again.query())},
	}
	if b.Status == booking.Cancelled {
		p.Title = v.say("Reserva cancelada", "Booking cancelled")
		p.Lead = v.say("Las fechas se liberaron y no hay nada que pagar.", "The dates were released, and there is nothing to pay.")
	}
	return p
}

func (v visit) failure(err error) page {
	if refusal, ok := errors.AsType[*Refusal](err); ok {
		return page{
			status: http.StatusUnprocessableEntity,
			Scene:  "shut",
			Title:  v.say("No se puede reservar esta estancia", "This stay cannot be booked"),
			Lead:   v.lang.text(refusal.Text),
			Note:   v.say("Vuelve a tu chat y pide otras fechas u otro lugar.", "Go back to your chat and ask for other dates or another place."),
		}
	}
	o := v.bookings.Options()
	switch {
	case errors.Is(err, booking.ErrNotFound):
		return page{
			status: http.StatusNotFound,
			Scene:  "shut",
			Title:  v.say("No encontramos esa reserva", "We cannot find that booking"),
			Lead: v.say("Revisa que el enlace esté completo, o vuelve a tu chat y reserva de nuevo.",
				"Check that the link is complete, or go back to your chat and book again."),
			Note: v.say("Las reservas se borran %s después de terminar.", "Bookings are deleted %s after they end.", v.lang.duration(booking.Retention)),
		}
	case errors.Is(err, booking.ErrRequestReused), errors.Is(err, booking.ErrInvalid):
		return v.badRequest(http.StatusBadRequest)
	case errors.Is(err, booking.ErrRateLimited):
		return v.tryLater(http.StatusTooManyRequests, v.say("Están llegando demasiadas reservas: el límite es de %d seguidas y luego %s por segundo.",
			"Too many bookings are arriving: the limit is %d at once, then %s a second.", o.Burst, strconv.FormatFloat(o.Rate, 'f', -1, 64)))
	case errors.Is(err, booking.ErrFull):
		return v.tryLater(http.StatusServiceUnavailable, v.say("Ya hay %d reservas simuladas vigentes, que es el límite. Habrá lugar cuando expire alguna.",
			"There are already %d live simulated bookings, which is the limit. There will be room when one expires.", o.MaxLive))
	case errors.Is(err, booking.ErrUnavailable):
		v.log.Warn("the pay page cannot reach its bookings", "error", err)
		return v.tryLater(http.StatusServiceUnavailable, v.say("El registro de reservas no responde. Reintentar es seguro: nada se reserva ni se paga dos veces.",
			"The booking records are not answering. Trying again is safe: nothing is booked or paid twice."))
	}
	// Only the type is logged: a storefront's error may quote what the visitor sent.
	v.log.Error("the pay page failed", "type", fmt.Sprintf("%T", err))
	return v.tryLater(http.StatusInternalServerError, v.say("Algo falló de nuestro lado.", "Something went wrong on our side."))
}

func (v visit) tryLater(status int, why string) page {
	p := page{status: status, Scene: "alert", Title: v.say("Inténtalo en un momento", "Try again in a moment"), Lead: why}
	label := v.say("Reintentar", "Try again")
	// A hold may have been made although its answer was lost. Its token finds it again.
	if token := v.r.PostForm.Get("token"); token != "" {
		p.Forms = []form{{label, "token", token}}
	} else {
		p.Link = &link{label, v.here(v.lang)}
	}
	return p
}

func (v visit) crossSite() page {
	return page{
		status: http.StatusForbidden,
		Scene:  "alert",
		Title:  v.say("Ese envío vino de otro sitio", "That came from another site"),
		Lead:   v.say("No hicimos ningún cambio. Abre la página y usa sus botones.", "Nothing was changed. Open the page and use its buttons."),
		Link:   &link{v.say("Abrir la página", "Open the page"), v.here(v.lang)},
	}
}

func (v visit) badRequest(status int) page {
	p := page{
		status: status,
		Scene:  "alert",
		Title:  v.say("No entendimos la solicitud", "We could not read that request"),
		Lead:   v.say("Vuelve a tu chat y abre el enlace de nuevo, completo.", "Go back to your chat and open the whole link again."),
	}
	if status == http.StatusRequestEntityTooLarge {
		p.Note = v.say("El límite de un formulario es de %d bytes.", "The limit on a form is %d bytes.", maxForm)
	}
	return p
}

// taken offers other dates itself: where bookings do not count, the chat still calls these free.
func (v visit) taken(s stay) page {
	p := page{
		status: http.StatusConflict,
		Scene:  "shut",
		Title:  v.say("Esas fechas ya están ocupadas", "Those dates are taken"),
		Lead:   v.say("Otra reserva tiene al menos una de esas noches.", "Another booking has at least one of those nights."),
		Note: v.say("Si acabas de apartarlas tú, sigue en la página de pago que se abrió entonces.",
			"If you have just held them yourself, carry on from the pay page that opened then."),
	}
	var ok bool
	if s.checkIn, s.checkOut, ok = v.storefront.NearestStay(v.r.Context(), s.listing, s.checkIn, s.checkOut); ok {
		p.Link = &link{Address: v.lang.link(s.query()), Label: v.say("Ver las fechas libres más cercanas", "See the nearest free dates")}
	}
	return p
}
