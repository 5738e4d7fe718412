package result

import (
	"cmp"
	"time"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/words"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/booking"
)

// Status is where a booking stands.
type Status string

const (
	held      Status = "held"
	confirmed Status = "confirmed"
	cancelled Status = "cancelled"
	expired   Status = "expired"
	notSent   Status = "not_sent"
	requested Status = "requested"
	accepted  Status = "accepted"
	declined  Status = "declined"
)

// Booking is the result of the tools that make, find and release a booking.
type Booking struct {
	BookingID  string        `json:"bookingId"`
	Reference  string        `json:"reference"`
	Status     Status        `json:"status"`
	Checkout   Checkout      `json:"checkout"`
	Paid       bool          `json:"paid" jsonschema:"it is confirmed, or was until it expired; for a request, the manager has marked it paid"`
	Obstacle                 // why a hold can no longer be paid
	ReplacedBy string        `json:"replacedBy,omitempty" jsonschema:"the booking that the traveller made in place of this one"`
	Exclusive  bool          `json:"exclusive" jsonschema:"whether it keeps its nights from other travellers"`
	Listing    BookedListing `json:"listing"`
	CheckIn    catalog.Date  `json:"checkIn"`
	CheckOut   catalog.Date  `json:"checkOut"`
	Guests     int           `json:"guests"` // unlike the party's, never absent
	Party
	Quote       Quote      `json:"quote"`
	PayURL      string     `json:"payUrl" jsonschema:"empty for a request"`
	ReserveURL  string     `json:"reserveUrl,omitempty" jsonschema:"the form of a request that is not sent yet"`
	ExpiresAt   string     `json:"expiresAt" jsonschema:"empty for a request that is not sent, or is accepted"`
	SecondsLeft int        `json:"secondsLeft"`
	KeepSeconds int        `json:"keepSeconds" jsonschema:"how long a booking lasts once paid"`
	Storefront  Storefront `json:"storefront"`
	Notice      Notice     `json:"notice"`

	currency catalog.Currency
	end      time.Time // by the shop's clock
}

// BookedListing is the listing as it was named when the booking was made.
type BookedListing struct {
	ID           string `json:"id"`
	Title        string `json:"title"`
	Neighborhood string `json:"neighborhood,omitempty"`
}

// NewBooking describes a stored booking, at a time in the shop's zone. Every figure comes from the
// booking, none from the catalog.
func NewBooking(meta *catalog.Meta, b booking.Booking, now time.Time, lang words.Lang) Booking {
	out := Booking{
		BookingID:  b.ID,
		Reference:  b.Reference(),
		Status:     Status(b.Status),
		Checkout:   Simulated,
		Paid:       b.Paid,
		Exclusive:  b.Policy == booking.Exclusive,
		Listing:    BookedListing{b.Listing, b.Title, b.Place},
		CheckIn:    b.CheckIn,
		CheckOut:   b.CheckOut,
		Guests:     b.Guests,
		Party:      NewParty(b.Trip().Party),
		Quote:      wordedQuote(b.Quote, lang),
		ExpiresAt:  b.ExpiresAt.UTC().Format(time.RFC3339),
		Storefront: newStorefront(meta),
		Notice:     "A simulated booking: nothing is charged. " + titlesNotice,
		currency:   b.Quote.Currency(),
		end:        b.ExpiresAt.In(now.Location()),
	}
	if b.Status.Live() {
		out.SecondsLeft = max(int(b.ExpiresAt.Sub(now).Seconds()), 0)
	}
	return out
}

// NewRequest is [NewBooking] for a real one, or for one with no status, which is not sent yet. It
// tells nothing about the guest.
func NewRequest(meta *catalog.Meta, b booking.Booking, now time.Time, lang words.Lang) Booking {
	out := NewBooking(meta, b, now, lang)
	out.Checkout, out.Status, out.Exclusive = ByRequest, cmp.Or(out.Status, notSent), out.Status == accepted
	out.Notice = "A real request: only the host's acceptance books it. " + titlesNotice
	if out.Status == notSent || out.Status == accepted {
		out.ExpiresAt, out.SecondsLeft = "", 0
	}
	return out
}

func (b Booking) write(t *text) {
	key := "booking." + string(b.Status) + ".model"
	switch {
	case b.Checkout == ByRequest && b.Paid && b.Status == accepted:
		key = "request.paid.model"
	case b.Checkout == ByRequest:
		key = "request." + string(b.Status) + ".model"
	case b.Problem != "":
		key = "booking.unpayable.model"
	case b.Paid && b.Status == expired:
		key = "booking.finished.model"
	}
	t.say(key, "id", b.BookingID, "reference", b.Reference, "problem", b.Problem, "minutes", (b.SecondsLeft+59)/60,
		"url", b.ReserveURL, "expires", t.Moment(b.end), "length", t.Duration(time.Duration(b.KeepSeconds)*time.Second))
	if b.ReplacedBy != "" {
		t.say("booking.replaced.model", "id", b.ReplacedBy)
	}
	t.line(Card{ID: b.Listing.ID, Title: b.Listing.Title}.heading())
	t.facts("", catalog.Range{From: b.CheckIn, To: b.CheckOut}.In(t.Lang), b.say(t.Lang))
	b.Quote.write(t, b.currency)
	if b.PayURL != "" {
		t.say("text.payPage", "url", b.PayURL)
	}
	t.hostNotice()
}
