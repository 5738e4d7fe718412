package result

import (
	"slices"
	"strconv"
	"strings"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/search"
	"github.com/vidriera/storefront-mcp/catalog/words"
)

// Comparison is the result of compare_listings. With flexible dates, CheckIn and CheckOut bound
// them, and each listing has its own.
type Comparison struct {
	Listings        []Candidate  `json:"listings"`
	Currency        string       `json:"currency"`
	Differences     []Difference `json:"differences"`
	MoreDifferences int          `json:"moreDifferences,omitempty"`
	Shared          []Shared     `json:"shared"`
	CheckIn         catalog.Date `json:"checkIn,omitempty"`
	CheckOut        catalog.Date `json:"checkOut,omitempty"`
	Nights          int          `json:"nights,omitempty"`
	Party
	Remarks
	Storefront Storefront `json:"storefront"`
	Notice     Notice     `json:"notice"`
}

// Difference is a fact on which the listings differ. It has a value for each, in their order.
type Difference struct {
	Label    string   `json:"label"`
	Values   []string `json:"values"`
	Best     *int     `json:"best,omitempty"`
	Unstated []int    `json:"unstated,omitempty" jsonschema:"the listings that do not say"`

	label cell
	cells []cell
}

// Shared is a fact on which the listings agree.
type Shared struct {
	Label string `json:"label"`
	Value string `json:"value"`

	label, cell cell
}

// Side is one listing of a comparison.
type Side struct {
	Candidate
	Listing   *catalog.Listing
	Amenities []search.AmenityFact
}

// NewComparison sets listings side by side.
func NewComparison(meta *catalog.Meta, sides []Side, notes []words.Message, lang words.Lang) Comparison {
	table := table{sides: sides, currency: meta.Currency, lang: lang, differences: []Difference{}, shared: []Shared{}}
	table.addPrices()
	priceRows := table.rows()
	table.addFacts()
	table.addPolicies()
	table.addAmenities()
	if table.rows() == priceRows {
		notes = append(notes, words.New("note.onlyPricesToCompare"))
	}

	c := Comparison{
		Currency: meta.Currency.Code, Differences: table.differences, Shared: table.shared,
		Remarks: NewRemarks(notes, lang), Storefront: newStorefront(meta),
	}
	var cards []Card
	for _, side := range sides {
		c.Listings, cards = append(c.Listings, side.Candidate), append(cards, side.Card)
	}
	c.Notice = listingNotice.about(cards...)
	return c
}

func (Comparison) limits() (text, structured int) { return 6000, 16000 }

// within shortens the hosts' words, and drops rows from the end: first those for amenities that
// only a host's own label names.
func (c Comparison) within(r room) Result {
	c.Listings = slices.Clone(c.Listings)
	for i := range c.Listings {
		c.Listings[i].Card = c.Listings[i].within(r, wholeTitle)
		if r < 20 {
			c.Listings[i].Quote = nil
		}
	}
	kept := min(len(c.Differences), max(r.of(600), 12))
	if own := slices.IndexFunc(c.Differences, func(d Difference) bool { return d.label.hosts }); own >= 0 {
		kept = min(kept, own+r.of(40))
	}
	c.Differences, c.MoreDifferences = slices.Clone(c.Differences[:kept]), len(c.Differences)-kept
	for i := range c.Differences {
		row := &c.Differences[i]
		row.Values = make([]string, len(row.cells))
		for j, cell := range row.cells {
			row.Values[j] = cell.within(r)
		}
	}
	c.Shared = slices.Clone(c.Shared[:min(len(c.Shared), max(r.of(100), 12))])
	for i := range c.Shared {
		c.Shared[i].Value = c.Shared[i].cell.within(r)
	}
	return c
}

func (c Comparison) write(t *text) {
	for i, listing := range c.Listings {
		t.line(strconv.Itoa(i+1), ". ", listing.heading())
	}
	if dates := (catalog.Range{From: c.CheckIn, To: c.CheckOut}); c.Nights < dates.Nights() {
		t.say("text.flexibleDates", "count", c.Nights, "dates", dates)
	} else if !dates.IsZero() {
		t.say("text.dates", "dates", dates)
	}
	t.facts("", c.say(t.Lang))
	if len(c.Differences) > 0 {
		t.say("text.differences")
	}
	for _, row := range c.Differences {
		values := make([]string, len(row.Values))
		for i, value := range row.Values {
			values[i] = row.cells[i].mark(value)
		}
		t.line("- ", row.label.mark(row.Label), ": ", strings.Join(values, " | "))
	}
	if c.MoreDifferences > 0 {
		t.say("text.moreDifferences", "count", c.MoreDifferences)
	}
	if len(c.Shared) > 0 {
		t.say("text.shared")
	}
	for _, row := range c.Shared {
		t.line("- ", row.label.mark(row.Label), ": ", row.cell.mark(row.Value))
	}
	t.notes(c.Notes)
	t.hostNotice()
}
