package catalog

// Availability says whether a stay can be had. The values are ordered from best to worst.
type Availability uint8

// The three answers about a stay.
const (
	Available Availability = iota
	Unknown
	Unavailable
)

// String returns "available", "unknown" or "unavailable".
func (a Availability) String() string {
	return [...]string{"available", "unknown", "unavailable"}[a]
}

// Calendar is what is known about a listing's nights. The zero value knows nothing.
type Calendar struct {
	// Stated is true once some source vouches that the nights it does not list are free.
	Stated bool
	// Blocked holds the nights that are taken.
	Blocked Ranges
	// Unknown holds the nights that a source cannot vouch for. Blocked wins over it.
	Unknown Ranges
}

// Merge combines two sources: a night is free only if neither blocks nor doubts it.
func (c Calendar) Merge(other Calendar) Calendar {
	return Calendar{
		Stated:  c.Stated || other.Stated,
		Blocked: c.Blocked.Union(other.Blocked),
		Unknown: c.Unknown.Union(other.Unknown),
	}
}

// Live is the part of availability that changes while a catalog is served. Its maps are keyed
// by listing id and only read. The zero value has no bookings and has read no feed.
type Live struct {
	// Feeds holds what each listing's calendar feeds say, merged.
	Feeds map[string]Calendar
	// Booked holds the nights that bookings have taken.
	Booked map[string]Ranges
	// BookingsUnknown is true when bookings count but cannot be read.
	BookingsUnknown bool
}

// Calendar returns everything that is known about a listing's nights right now.
func (v *Live) Calendar(l *Listing) Calendar {
	c := l.Calendar
	if len(l.Feeds) > 0 {
		feeds, read := v.Feeds[l.ID]
		if !read {
			feeds.Unknown = Always
		}
		c = c.Merge(feeds)
	}
	if len(v.Booked) > 0 {
		c.Blocked = c.Blocked.Union(v.Booked[l.ID])
	}
	if v.BookingsUnknown {
		c.Unknown = Always
	}
	return c
}
