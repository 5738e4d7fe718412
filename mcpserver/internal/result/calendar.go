package result

import (
	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/words"
)

// Calendar is the result of get_listing_calendar. Its ranges are half-open and sorted.
type Calendar struct {
	ID           string          `json:"id"`
	Today        catalog.Date    `json:"today"`
	LastCheckIn  catalog.Date    `json:"lastCheckIn"`
	MinNights    int             `json:"minNights"`
	MaxNights    int             `json:"maxNights"`
	Lengths      [][2]int        `json:"lengths" jsonschema:"for each day from today to lastCheckIn, the shortest and longest stay that can begin on it, or 0 and 0"`
	Closed       []Closed        `json:"closed"`
	Taken        []catalog.Range `json:"taken"`
	Unknown      []catalog.Range `json:"unknown"`
	Example      *Example        `json:"example,omitempty"`
	NearestDates []Dates         `json:"nearestDates,omitempty"`
}

// Closed is a run of days that are not taken, but on which no stay can begin.
type Closed struct {
	catalog.Range
	Reason string `json:"reason"`
}

// Example is the stay that the view offers until the traveller picks dates.
type Example struct {
	CheckIn      catalog.Date `json:"checkIn"`
	CheckOut     catalog.Date `json:"checkOut"`
	Availability Availability `json:"availability"`
	Quote        Quote        `json:"quote"`
	ReserveURL   string       `json:"reserveUrl"`
	BookingID    string       `json:"bookingId,omitempty"`
}

// NewCalendar returns a listing's nights within a horizon that begins today.
func NewCalendar(v *catalog.Vacancy, lang words.Lang) Calendar {
	l, c, horizon := v.Listing, v.Calendar, catalog.Horizon(v.Today)
	if !c.Stated {
		c.Unknown = catalog.Always
	}
	lengths := make([][2]int, catalog.LastCheckIn(v.Today)-v.Today+1)
	for i := range lengths {
		lengths[i][0], lengths[i][1] = v.Lengths(v.Today.Add(i))
	}
	return Calendar{
		ID:          l.ID,
		Today:       horizon.From,
		LastCheckIn: catalog.LastCheckIn(horizon.From),
		MinNights:   v.ClosestLength(0, 1),
		MaxNights:   v.ClosestLength(0, catalog.MaxNights),
		Lengths:     lengths,
		Closed:      closedDays(v, lengths, lang),
		Taken:       append([]catalog.Range{}, c.Blocked.Within(horizon)...),
		Unknown:     append([]catalog.Range{}, c.Unknown.Within(horizon)...),
	}
}

func closedDays(v *catalog.Vacancy, lengths [][2]int, lang words.Lang) []Closed {
	closed := []Closed{}
	for i, length := range lengths {
		night := catalog.Stay(v.Today.Add(i), 1)
		if length[0] > 0 || v.Calendar.Blocked.Overlaps(night) {
			continue
		}
		shortest := v.ClosestLength(night.From, 1)
		refusal := v.StayRefusal(catalog.Trip{CheckIn: night.From, Nights: shortest})
		if refusal.Code() == "taken" {
			refusal = catalog.Refuse("refusal.gapTooShort", "count", shortest)
		}
		reason := refusal.In(lang)
		if last := len(closed) - 1; last >= 0 && closed[last].To == night.From && closed[last].Reason == reason {
			closed[last].To = night.To
		} else {
			closed = append(closed, Closed{night, reason})
		}
	}
	return closed
}

func (c Calendar) write(t *text) {
	t.say("text.calendar", "id", quotedID(c.ID))
}
