package result

import (
	"encoding/json"
	"slices"
	"strconv"
	"strings"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/search"
	"github.com/vidriera/storefront-mcp/catalog/words"
)

// Search is the result of search_listings.
type Search struct {
	Listings   []Card     `json:"listings"`
	Matches    int        `json:"matches"`
	WithinWalk *int       `json:"withinWalk,omitempty"`
	NextOffset int        `json:"nextOffset,omitempty"`
	NoMap      bool       `json:"noMap,omitempty"`
	Currency   string     `json:"currency"`
	Understood Understood `json:"understood"`
	Remarks
	Alternatives []Alternative `json:"alternatives"`
	Storefront   Storefront    `json:"storefront"`
	Notice       Notice        `json:"notice,omitempty"`

	meta   *catalog.Meta
	offset int
	room   room
}

// Understood says what was searched.
type Understood struct {
	Summary   string    `json:"summary"`
	Arguments Arguments `json:"arguments"`
	Filters   []Filter  `json:"filters"`
}

func newUnderstood(found search.Understood, meta *catalog.Meta) Understood {
	u := Understood{Summary: found.Summary, Arguments: argumentsOf(found.Request, meta), Filters: make([]Filter, len(found.Filters))}
	for i, f := range found.Filters {
		u.Filters[i] = Filter{f.Label, f.Arguments, f.Value}
	}
	return u
}

// within is the last to give way: its shares are generous.
func (u Understood) within(r room) Understood {
	u.Summary = r.clip(u.Summary, 1500)
	if r < 30 {
		u.Filters = []Filter{}
	}
	if r == 0 {
		u.Arguments = Arguments{}
	}
	return u
}

// Filter is one condition of a search. To lift it, drop Value from the list that Arguments
// names or, if it has no Value, unset all of Arguments.
type Filter struct {
	Label     string   `json:"label"`
	Arguments []string `json:"arguments"`
	Value     string   `json:"value,omitempty"`
}

// Alternative is a nearby search that has matches.
type Alternative struct {
	Label     string    `json:"label"`
	Matches   int       `json:"matches"`
	Arguments Arguments `json:"arguments"`
}

// Arguments are those of a call to search_listings.
type Arguments struct {
	Query     string       `json:"query,omitempty"`
	Location  string       `json:"location,omitempty"`
	Near      string       `json:"near,omitempty"`
	MaxKm     float64      `json:"maxKm,omitempty"`
	Guests    int          `json:"guests,omitempty"`
	Adults    int          `json:"adults,omitempty"`
	Children  int          `json:"children,omitempty"`
	Infants   int          `json:"infants,omitempty"`
	Pets      int          `json:"pets,omitempty"`
	Type      string       `json:"type,omitempty"`
	Bedrooms  int          `json:"bedrooms,omitempty"`
	Beds      int          `json:"beds,omitempty"`
	Bathrooms float64      `json:"bathrooms,omitempty"`
	MinRating float64      `json:"minRating,omitempty"`
	Amenities []string     `json:"amenities,omitempty"`
	Prefer    []string     `json:"prefer,omitempty"`
	Exclude   []string     `json:"exclude,omitempty"`
	MinPrice  float64      `json:"minPrice,omitempty"`
	MaxPrice  float64      `json:"maxPrice,omitempty"`
	MaxTotal  float64      `json:"maxTotal,omitempty"`
	CheckIn   catalog.Date `json:"checkIn,omitempty"`
	CheckOut  catalog.Date `json:"checkOut,omitempty"`
	Nights    int          `json:"nights,omitempty"`
	Sort      search.Sort  `json:"sort,omitempty"`
	Lang      string       `json:"lang,omitempty"`
}

func argumentsOf(r search.Request, meta *catalog.Meta) Arguments {
	c := meta.Currency
	a := Arguments{
		Query: r.Query, Location: r.Location, Near: r.Near, MaxKm: r.MaxKm,
		Guests: r.Guests, Adults: r.Adults, Children: r.Children, Infants: r.Infants, Pets: r.Pets,
		Type: r.Type, Bedrooms: r.Bedrooms, Beds: r.Beds, Bathrooms: r.Bathrooms, MinRating: r.MinRating,
		Amenities: r.Amenities, Prefer: r.Prefer, Exclude: r.Exclude,
		MinPrice: c.Decimal(r.MinPrice), MaxPrice: c.Decimal(r.MaxPrice), MaxTotal: c.Decimal(r.MaxTotal),
		CheckIn: r.CheckIn, CheckOut: r.CheckOut, Nights: r.Nights, Sort: r.Sort,
	}
	if r.Lang.Base() != meta.Locale.Base() {
		a.Lang = r.Lang.Base().String()
	}
	return a
}

// json writes the arguments for a text result, in which a name must not open or close a quotation.
func (a Arguments) json() string {
	encoded, _ := json.Marshal(a) // plain values always encode
	return markEscaper.Replace(string(encoded))
}

var markEscaper = strings.NewReplacer("«", `\u00ab`, "»", `\u00bb`)

// NewSearch returns the page of a search that begins at offset.
func NewSearch(meta *catalog.Meta, found search.Result, offset int, lang words.Lang) Search {
	s := Search{
		Listings:     make([]Card, len(found.Hits)),
		Matches:      found.Matches,
		NoMap:        found.Matches > 0 && !found.Mappable,
		Currency:     meta.Currency.Code,
		Understood:   newUnderstood(found.Understood, meta),
		WithinWalk:   found.WithinWalk.Ptr(),
		Remarks:      NewRemarks(found.Notes, lang),
		Alternatives: make([]Alternative, len(found.Alternatives)),
		Storefront:   newStorefront(meta),
		meta:         meta,
		offset:       offset,
	}
	for i, hit := range found.Hits {
		s.Listings[i] = cardOf(meta, hit)
	}
	if len(s.Listings) > 0 {
		s.Notice = titlesNotice.about(s.Listings...)
	}
	for i, a := range found.Alternatives {
		s.Alternatives[i] = Alternative{a.Label, a.Matches, argumentsOf(a.Request, meta)}
	}
	if next := offset + len(found.Hits); next < found.Matches {
		s.NextOffset = next
	}
	return s
}

func (Search) limits() (text, structured int) { return 1500, 5000 }

func (s Search) within(r room) Result {
	cards := make([]Card, len(s.Listings))
	for i, card := range s.Listings {
		cards[i] = card.within(r, shortTitle)
	}
	s.Listings, s.room = cards, r
	s.Understood, s.Remarks = s.Understood.within(r), s.Remarks.within(r)
	// Arguments are exact or absent, so an alternative or a filter can only be dropped whole.
	s.Alternatives = s.Alternatives[:min(len(s.Alternatives), r.of(10))]
	if r == 0 {
		s.NextOffset = 0
	}
	return s
}

func (s Search) write(t *text) {
	t.say("text.searched", "summary", unquoted(s.Understood.Summary))
	switch {
	case s.Matches == 0:
		t.say("text.noMatch")
	case len(s.Listings) == 0:
		t.say("text.noMore", "listings", t.Count("count.listings", s.Matches))
	default:
		t.line(t.Count("count.listings", s.Matches), ".")
		if s.WithinWalk != nil {
			t.add(" ", t.Say("text.withinWalk", "count", *s.WithinWalk, "km", search.WalkKm))
		}
		if s.allWithTaxes() {
			t.add(" ", t.Say("text.pricesWithTaxes"))
		}
	}
	t.notes(s.Notes)
	s.writeCards(t)
	if len(s.Alternatives) > 0 {
		t.say("text.alternatives")
	}
	for _, a := range s.Alternatives {
		t.line("- ", unquoted(a.Label), ": ", t.Count("count.listings", a.Matches), " ", a.Arguments.json())
	}
	if s.NextOffset > 0 {
		t.say("text.more", "offset", strconv.Itoa(s.NextOffset))
	}
	if len(s.Listings) > 0 {
		t.hostNotice()
	}
}

func (s Search) allWithTaxes() bool {
	return !slices.ContainsFunc(s.Listings, func(c Card) bool { return !c.WithTaxes })
}

// writeCards says once what all the cards share. Short of room, it leaves out their reasons, then
// their addresses, and then all but their names and prices.
func (s Search) writeCards(t *text) {
	when := func(c Card) string {
		if c.CheckIn.IsZero() {
			return ""
		}
		return c.stay().In(t.Lang) + " · " + c.Availability.label(t.Lang)
	}
	shared := len(s.Listings) > 1 && !slices.ContainsFunc(s.Listings, func(c Card) bool {
		return c.stay() != s.Listings[0].stay() || c.Availability != s.Listings[0].Availability
	})
	if shared && !s.Listings[0].CheckIn.IsZero() {
		t.say("text.forAll", "dates", when(s.Listings[0]))
	}
	for i, card := range s.Listings {
		t.line(strconv.Itoa(s.offset+i+1), ". ", card.heading())
		var distance, dates string
		if card.DistanceKm != nil {
			distance = t.Number(*card.DistanceKm) + " km"
		}
		switch {
		case card.MinNights > 0:
			dates = t.Count("text.minNights", card.MinNights)
		case !shared:
			dates = when(card)
		}
		if s.room > 20 {
			t.facts("   ", sayWhere(t.Lang, card.Type, card.Neighborhood), distance, count(t.Lang, card.Guests, "count.guests"), card.rating(t.Lang))
		}
		price := card.price(s.meta.Currency, t.Lang)
		if card.WithTaxes && !s.allWithTaxes() {
			price = t.Say("text.withTaxes", "price", price)
		}
		t.facts("   ", price, dates, card.caveats(t.Lang))
		if s.room > 50 {
			t.facts("   ", card.reason())
		}
		if s.room > 30 {
			t.facts("   ", card.URL)
		}
	}
}
