package result

import "github.com/vidriera/storefront-mcp/catalog"

// Calendar is the result of get_listing_calendar. Its ranges are half-open and sorted.
type Calendar struct {
	ID           string          `json:"id"`
	Today        catalog.Date    `json:"today"`
	LastCheckIn  catalog.Date    `json:"lastCheckIn"`
	MinNights    int             `json:"minNights"`
	MaxNights    int             `json:"maxNights"`
	Lengths      [][2]int        `json:"lengths" jsonschema:"for each day from today to lastCheckIn, the shortest and longest stay that can begin on it, or 0 and 0"`
	Taken        []catalog.Range `json:"taken"`
	Unknown      []catalog.Range `json:"unknown"`
	Example      *Example        `json:"example,omitempty"`
	NearestDates []Dates         `json:"nearestDates,omitempty"`
}

// Example is the stay that the view offers until the traveller picks dates.
type Example struct {
	CheckIn      catalog.Date `json:"checkIn"`
	CheckOut     catalog.Date `json:"checkOut"`
	Availability Availability `json:"availability"`
	Quote        Quote        `json:"quote"`
	ReserveURL   string       `json:"reserveUrl"`
}

// NewCalendar returns a listing's nights within a horizon that begins today.
func NewCalendar(v *catalog.Vacancy) Calendar {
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
		Taken:       append([]catalog.Range{}, c.Blocked.Within(horizon)...),
		Unknown:     append([]catalog.Range{}, c.Unknown.Within(horizon)...),
	}
}

func (c Calendar) write(t *text) {
	t.say("text.calendar", "id", quotedID(c.ID))
}
