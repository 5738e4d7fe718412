package catalog

import (
	"net/url"
	"strconv"
	"strings"
	"time"
)

// Limits on a catalog's settings.
const (
	MaxTaxes     = 8
	MaxNameBytes = 60 // of the storefront, and of a tax
)

// Catalog is a storefront's listings. Build one with [New] and treat it as read-only: a server
// shares it between requests, and replaces it whole.
type Catalog struct {
	Meta     Meta
	Listings []Listing
	Areas    []Area // neighbourhood outlines, if the operator gave any

	byID map[string]int32
}

// New indexes listings by their ids, which must be unique, and cleans their text and links in
// place. It is the one gate for outside text: whatever a Catalog holds has passed [Clean] and
// [SafeURL].
func New(meta Meta, listings []Listing, areas []Area) *Catalog {
	c := &Catalog{Meta: meta, Listings: listings, Areas: areas, byID: make(map[string]int32, len(listings))}
	c.clean()
	for i := range listings {
		c.byID[listings[i].ID] = int32(i)
	}
	return c
}

// Listing returns the listing with an id, or nil.
func (c *Catalog) Listing(id string) *Listing {
	i, ok := c.byID[id]
	if !ok {
		return nil
	}
	return &c.Listings[i]
}

// Meta holds the settings that apply to a whole catalog.
type Meta struct {
	ID           string // part of every booking's key
	Name         string // the storefront's brand; may be empty
	Accent       string // a colour as #rrggbb; may be empty
	Currency     Currency
	Timezone     *time.Location // nil if not stated
	Taxes        []Tax
	BookingURL   string   // the checkout for listings that have none of their own
	PhotoOrigins []string // origins that photos redirect to
}

// Tax is a percentage added to a stay.
type Tax struct {
	Name       string
	Percent    Percent
	OnCleaning bool
}

// Area is a named outline. Each ring is the outer boundary of one of its polygons.
type Area struct {
	Name  string
	Rings [][]Point
}

// lastZone is where each date ends last.
var lastZone = time.FixedZone("UTC-12", -12*60*60)

// Today returns the date in the catalog's time zone. With none, a date is past only once it is
// past everywhere.
func (m *Meta) Today(now time.Time) Date {
	if m.Timezone == nil {
		return DateOf(now.In(lastZone))
	}
	return DateOf(now.In(m.Timezone))
}

// HasCheckout reports whether the operator takes the listing's bookings on a page of their own.
func (m *Meta) HasCheckout(l *Listing) bool { return l.BookingURL != "" || m.BookingURL != "" }

// CheckoutURL returns the operator's own booking link with {id}, {title}, {checkIn},
// {checkOut}, {nights} and {guests} filled in and escaped. It is empty if there is none.
func (m *Meta) CheckoutURL(l *Listing, t Trip) string {
	template := l.BookingURL
	if template == "" {
		template = m.BookingURL
	}
	// %20 stands for a space in a path and in a query alike; "+" does so only in a query.
	escape := func(s string) string { return strings.ReplaceAll(url.QueryEscape(s), "+", "%20") }
	return strings.NewReplacer(
		"{id}", escape(l.ID),
		"{title}", escape(Clip(l.Title, 100)),
		"{checkIn}", t.CheckIn.String(),
		"{checkOut}", t.Stay().To.String(),
		"{nights}", strconv.Itoa(t.Nights),
		"{guests}", strconv.Itoa(max(t.Guests(), 1)),
	).Replace(template)
}
