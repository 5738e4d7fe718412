package result

import (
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
)

// Booking is the result of start_mock_booking, get_booking and cancel_mock_booking.
type Booking struct {
	BookingID   string        `json:"bookingId"`
	Status      Status        `json:"status"`
	Listing     BookedListing `json:"listing"`
	CheckIn     catalog.Date  `json:"checkIn"`
	CheckOut    catalog.Date  `json:"checkOut"`
	Guests      int           `json:"guests"`
	Quote       Quote         `json:"quote"`
	PayURL      string        `json:"payUrl"`
	ExpiresAt   string        `json:"expiresAt"`
	SecondsLeft int           `json:"secondsLeft"`
	Storefront  Storefront    `json:"storefront"`
	Notice      Notice        `json:"notice"`

	currency catalog.Currency
}

// BookedListing is the listing as it was named when the booking was made.
type BookedListing struct {
	ID           string `json:"id"`
	Title        string `json:"title"`
	Neighborhood string `json:"neighborhood,omitempty"`
}

// NewBooking describes a stored booking. Every figure comes from it, none from the catalog.
func NewBooking(meta *catalog.Meta, b booking.Booking, payURL string, now time.Time, lang words.Lang) Booking {
	currency := b.Quote.Currency()
	out := Booking{
		BookingID:  b.ID,
		Status:     Status(b.Status),
		Listing:    BookedListing{b.Listing, b.Title, b.Place},
		CheckIn:    b.CheckIn,
		CheckOut:   b.CheckOut,
		Guests:     b.Guests,
		Quote:      Quote{Nights: b.Quote.Nights, Total: currency.Decimal(b.Quote.Total), Currency: currency.Code},
		PayURL:     payURL,
		ExpiresAt:  b.ExpiresAt.UTC().Format(time.RFC3339),
		Storefront: newStorefront(meta),
		Notice:     "A simulated booking: nothing is charged. " + titlesNotice,
		currency:   currency,
	}
	for _, line := range b.Quote.Lines {
		out.Quote.addLine(line.Label.In(lang), currency.Decimal(line.Amount), line.Tax)
	}
	if out.Status == held || out.Status == confirmed {
		out.SecondsLeft = max(int(b.ExpiresAt.Sub(now).Seconds()), 0)
	}
	return out
}

func (b Booking) write(t *text) {
	t.say("booking."+string(b.Status)+".model", "id", b.BookingID, "minutes", (b.SecondsLeft+59)/60, "expires", b.ExpiresAt)
	t.line(Card{ID: b.Listing.ID, Title: b.Listing.Title}.heading())
	t.facts("", catalog.Range{From: b.CheckIn, To: b.CheckOut}.In(t.Lang), t.Count("count.guests", b.Guests))
	b.Quote.write(t, b.currency)
	t.say("text.payPage", "url", b.PayURL)
	t.hostNotice()
}
