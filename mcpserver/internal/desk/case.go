package desk

import (
	"strings"
	"time"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/booking"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/shop"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/web"
)

const (
	// namedRivals is how many of the requests that one competes with are shown.
	namedRivals = 3
	// briefBytes is how much of a guest's message the home page shows.
	briefBytes = 300
	// soon is the time left below which a request stands out.
	soon = 12 * time.Hour
)

// caseView is a booking as the templates of case.html take it.
type caseView struct {
	shop.Case
	Bill       shop.Bill
	Left       string // to answer it
	Urgent     bool
	MoreRivals int
	Replies    replies

	// After an answer that was refused: what the manager had typed, and whether a second yes would do.
	Typed    string
	AskAgain bool
}

// replies are links that open a message to the guest, begun in their language. Any may be empty.
type replies struct{ Mail, WhatsApp string }

// MaxMessage is the limit on the manager's message, for its field.
func (caseView) MaxMessage() int { return booking.MaxMessageChars }

// Dial returns the guest's phone as a tel: link takes it.
func (c caseView) Dial() string { return catalog.Dial(c.Guest.Phone) }

// Brief returns the start of the guest's message.
func (c caseView) Brief() string { return catalog.Clip(c.Guest.Message, briefBytes) }

func (v visit) caseView(c shop.Case) caseView {
	left := c.ExpiresAt.Sub(v.Time)
	view := caseView{Case: c, Bill: v.Bill(c.Quote), Left: v.Lang.Duration(left), Urgent: left < soon, Replies: v.replies(c.Booking)}
	view.Rivals = first(c.Rivals, namedRivals)
	view.MoreRivals = len(c.Rivals) - len(view.Rivals)
	return view
}

func (v visit) replies(b booking.Booking) (r replies) {
	if b.Guest.Erased() {
		return r
	}
	lang := v.Meta.Locale.For(b.Guest.Lang)
	subject := web.Escape(lang.Say("desk.reply.subject", "title", b.Title, "reference", b.Reference()))
	text := web.Escape(lang.Say("desk.reply.text", "name", b.Guest.Name, "title", b.Title, "checkIn", b.CheckIn, "checkOut", b.CheckOut))
	r.Mail = "mailto:" + strings.Replace(web.Escape(b.Guest.Email), "%40", "@", 1) + "?subject=" + subject + "&body=" + text
	if number := catalog.International(b.Guest.Phone, v.Meta.Locale.Locale()); number != "" {
		r.WhatsApp = "https://wa.me/" + number + "?text=" + text
	}
	return r
}
