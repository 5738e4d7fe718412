package catalog

import (
	"cmp"
	"iter"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/vidriera/storefront-mcp/catalog/words"
)

// Limits on a catalog's settings.
const (
	MaxTaxes     = 8
	MaxNameBytes = 60 // of the storefront, and of a tax or a fee
)

// DefaultID is the id of a catalog that states none.
const DefaultID = "default"

// UsualChildUnder is the age at which a child becomes an adult, unless the settings give another.
const UsualChildUnder = 13

// Catalog is a storefront's listings. Build one with [New] and treat it as read-only: a server
// shares it between requests, and replaces it whole.
type Catalog struct {
	Meta     Meta
	Listings []Listing
	Inactive []Listing // they are not served, but are kept for the operator
	Areas    []Area    // neighbourhood outlines, if the operator gave any
	Places   []Place   // landmarks and the like, if the operator gave any

	byID map[string]int32
}

// New indexes listings by their ids, which must be unique, and cleans their text and links in
// place. It is the one gate for outside text: whatever a Catalog holds has passed [Clean] and
// [SafeURL].
func New(meta Meta, listings []Listing, areas []Area) *Catalog {
	c := &Catalog{Meta: meta, Listings: listings, Areas: areas, byID: make(map[string]int32, len(listings))}
	c.clean()
	c.hideLocations()
	for i := range listings {
		if listings[i].Inactive {
			c.Inactive = append(c.Inactive, listings[i])
		}
	}
	c.Listings = slices.DeleteFunc(listings, func(l Listing) bool { return l.Inactive })
	byCity := c.Meta.TaxesByCity()
	for i := range c.Listings {
		l := &c.Listings[i]
		c.byID[l.ID] = int32(i)
		l.taxes = nil
		if byCity || len(l.Taxes) > 0 {
			l.taxes = c.Meta.TaxesOf(l)
		}
		// Without its city, nobody can tell which taxes it pays.
		l.Estimate = l.Estimate || byCity && l.Place() == ""
	}
	return c
}

// Position returns where in Listings the one with an id is.
func (c *Catalog) Position(id string) (uint, bool) {
	i, ok := c.byID[id]
	return uint(i), ok
}

// Listing returns the listing with an id, or nil.
func (c *Catalog) Listing(id string) *Listing {
	i, ok := c.byID[id]
	if !ok {
		return nil
	}
	return &c.Listings[i]
}

// All yields the inactive listings, and then those that are served.
func (c *Catalog) All() iter.Seq[*Listing] {
	return func(yield func(*Listing) bool) {
		for _, listings := range [...][]Listing{c.Inactive, c.Listings} {
			for i := range listings {
				if !yield(&listings[i]) {
					return
				}
			}
		}
	}
}

// Meta holds the settings that apply to a whole catalog.
type Meta struct {
	ID           string // part of every booking's key
	Name         string // the storefront's brand; may be empty
	Accent       string // a colour as #rrggbb; may be empty
	Currency     Currency
	Timezone     *time.Location // nil if not stated
	Locale       words.Lang     // the default language, and its region
	Taxes        []Tax
	BookingURL   string   // the checkout for listings that have none of their own
	PhotoOrigins []string // origins that photos redirect to

	Checkout            Checkout // how listings with no checkout link are booked
	Contact             Contact  // the manager's
	PaymentInstructions string   // for an accepted guest; see [Meta.Payment]
	PaymentURL          string

	WeekendNights   Weekdays           // zero for the usual; see [Meta.Weekend]
	ChildUnder      int                // the age at which a child becomes an adult; 0 for [UsualChildUnder]
	FeedHorizonDays int                // for how many nights a calendar feed vouches; 0 for the usual
	ExchangeRates   map[string]float64 // what one of another currency is worth in ours, by code; for budgets only

	ExactLocations bool // whether the public location of a listing is its true one
	MapTiles       MapTiles
}

// Area is a named outline. Each ring is the outer boundary of one of its polygons.
type Area struct {
	Name  string
	Rings [][]Point
}

// Today returns the date in the catalog's time zone or, with none, in the clock's own.
func (m *Meta) Today(now time.Time) Date {
	if m.Timezone == nil {
		return DateOf(now)
	}
	return DateOf(now.In(m.Timezone))
}

// HasCheckout reports whether the operator takes the listing's bookings on a page of their own.
func (m *Meta) HasCheckout(l *Listing) bool { return l.BookingURL != "" || m.BookingURL != "" }

// CheckoutURL returns the operator's own booking link with {id}, {title}, {checkIn}, {checkOut},
// {nights}, {guests}, {adults}, {children}, {infants}, {pets} and {total} filled in and escaped.
// It is empty if there is none.
func (m *Meta) CheckoutURL(l *Listing, t Trip) string {
	return strings.NewReplacer(
		"{id}", escapeForLink(l.ID),
		"{title}", escapeForLink(Clip(l.Title, 100)),
		"{checkIn}", t.CheckIn.String(),
		"{checkOut}", t.Stay().To.String(),
		"{nights}", strconv.Itoa(t.Nights),
		"{guests}", strconv.Itoa(max(t.Guests(), 1)),
		"{adults}", strconv.Itoa(max(t.Adults, 1)),
		"{children}", strconv.Itoa(t.Children),
		"{infants}", strconv.Itoa(t.Infants),
		"{pets}", strconv.Itoa(t.Pets),
		"{total}", m.Currency.forLink(m.Quote(l, t).Total),
	).Replace(cmp.Or(l.BookingURL, m.BookingURL))
}

// escapeForLink writes a space as %20, which stands for one in a path and in a query alike.
func escapeForLink(s string) string { return strings.ReplaceAll(url.QueryEscape(s), "+", "%20") }

func (c Currency) forLink(a Amount) string {
	return strconv.FormatFloat(c.Decimal(a), 'f', c.Digits, 64)
}
