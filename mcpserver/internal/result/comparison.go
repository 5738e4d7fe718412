package result

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/words"
)

// Comparison is the result of compare_listings.
type Comparison struct {
	Listings    []Candidate  `json:"listings"`
	Currency    string       `json:"currency"`
	Differences []Difference `json:"differences"`
	Shared      []Shared     `json:"shared"`
	CheckIn     catalog.Date `json:"checkIn,omitempty"`
	CheckOut    catalog.Date `json:"checkOut,omitempty"`
	Guests      int          `json:"guests,omitempty"`
	Remarks
	Storefront Storefront `json:"storefront"`
	Notice     Notice     `json:"notice"`
}

// Difference is a fact on which the listings differ. It has a value for each, in their order.
type Difference struct {
	Label  string   `json:"label"`
	Values []string `json:"values"`
	Best   *int     `json:"best,omitempty"`
}

// Shared is a fact on which the listings agree.
type Shared struct {
	Label string `json:"label"`
	Value string `json:"value"`
}

// Side is one listing of a comparison.
type Side struct {
	Candidate
	Listing  *catalog.Listing
	Features []string // its amenities by their common names, the most wanted first
}

// cell is one listing's value for a fact. An empty one is unknown.
type cell struct {
	text       string
	merit      float64 // more is better
	unbookable bool
}

// NewComparison sets listings side by side.
func NewComparison(meta *catalog.Meta, sides []Side, lang words.Lang) Comparison {
	c := Comparison{
		Currency: meta.Currency.Code, Differences: []Difference{}, Shared: []Shared{},
		Storefront: newStorefront(meta), Notice: titlesNotice,
	}
	for _, side := range sides {
		c.Listings = append(c.Listings, side.Candidate)
	}
	row := func(label string, value func(Side) cell) {
		cells := make([]cell, len(sides))
		for i, side := range sides {
			cells[i] = value(side)
			cells[i].unbookable = side.Problem != ""
		}
		c.addRow(label, cells, lang)
	}
	price := func(amount float64) cell { return cell{text: money(meta.Currency, amount, lang), merit: -amount} }

	if sides[0].Nights > 0 {
		row(lang.Say("compare.total"), func(s Side) cell { return price(s.Total) })
	}
	row(lang.Say("compare.availability"), func(s Side) cell { return cell{text: cmp.Or(s.Problem, s.Availability.label(lang))} })
	row(lang.Say("compare.perNight"), func(s Side) cell { return price(s.PricePerNight) })
	if slices.ContainsFunc(sides, func(s Side) bool { return s.CleaningFee > 0 }) {
		row(lang.Say("compare.cleaning"), func(s Side) cell { return price(s.CleaningFee) })
	}
	row(lang.Say("compare.area"), func(s Side) cell { return cell{text: s.Neighborhood} })
	row(lang.Say("compare.type"), func(s Side) cell { return cell{text: s.Type.Label(lang)} })
	row(lang.Say("compare.rating"), func(s Side) cell { return cell{text: s.rating(lang), merit: s.Listing.Rating.Value} })
	row(lang.Say("compare.guests"), func(s Side) cell { return number(s.Listing.Guests) })
	row(lang.Say("compare.bedrooms"), func(s Side) cell { return number(s.Listing.Bedrooms) })
	row(lang.Say("compare.beds"), func(s Side) cell { return number(s.Listing.Beds) })
	row(lang.Say("compare.bathrooms"), func(s Side) cell { return number(s.Listing.Bathrooms) })
	row(lang.Say("compare.minNights"), func(s Side) cell {
		if s.Listing.MinNights == 0 {
			return cell{}
		}
		return cell{text: lang.Count("count.nights", s.Listing.MinNights)}
	})

	common, distinct := splitFeatures(sides)
	for _, feature := range distinct {
		row(feature, func(s Side) cell {
			switch {
			case slices.Contains(s.Features, feature):
				return cell{text: lang.Say("compare.yes")}
			case len(s.Listing.Amenities) == 0:
				return cell{}
			}
			return cell{text: lang.Say("compare.notListed")}
		})
	}
	if len(common) > 0 {
		c.Shared = append(c.Shared, Shared{lang.Say("compare.amenities"), strings.Join(common, ", ")})
	}
	return c
}

func number[T int | float64](fact catalog.Fact[T]) cell {
	if !fact.Known {
		return cell{}
	}
	return cell{text: decimal(float64(fact.Value)), merit: float64(fact.Value)}
}

// splitFeatures returns the most wanted features that all the sides have, and that only some have.
func splitFeatures(sides []Side) (common, distinct []string) {
	const most = 12
	for rank, more := 0, true; more; rank++ {
		more = false
		for _, side := range sides {
			if rank >= len(side.Features) {
				continue
			}
			more = true
			feature, list := side.Features[rank], &common
			if slices.ContainsFunc(sides, func(s Side) bool { return !slices.Contains(s.Features, feature) }) {
				list = &distinct
			}
			if len(*list) < most && !slices.Contains(*list, feature) {
				*list = append(*list, feature)
			}
		}
	}
	return common, distinct
}

func (c *Comparison) addRow(label string, cells []cell, lang words.Lang) {
	if !slices.ContainsFunc(cells, func(other cell) bool { return other.text != cells[0].text }) {
		if cells[0].text != "" {
			c.Shared = append(c.Shared, Shared{label, cells[0].text})
		}
		return
	}
	row := Difference{Label: label}
	for i, this := range cells {
		row.Values = append(row.Values, cmp.Or(this.text, lang.Say("compare.unknown")))
		// A listing is the best only if it can be booked, every value is known and none other is as good.
		beaten := 0
		for _, other := range cells {
			if other.text != "" && this.text != "" && this.merit > other.merit {
				beaten++
			}
		}
		if beaten == len(cells)-1 && !this.unbookable {
			row.Best = new(i)
		}
	}
	c.Differences = append(c.Differences, row)
}

func (Comparison) limits() (text, structured int) { return 6000, 16000 }

func (c Comparison) within(r room) Result {
	c.Listings = slices.Clone(c.Listings)
	for i := range c.Listings {
		c.Listings[i].Card = c.Listings[i].within(r)
		if r == 0 {
			c.Listings[i].Quote = nil
		}
	}
	return c
}

func (c Comparison) write(t *text) {
	for i, listing := range c.Listings {
		t.line(strconv.Itoa(i+1), ". ", listing.heading())
	}
	if !c.CheckIn.IsZero() {
		t.say("text.dates", "dates", catalog.Range{From: c.CheckIn, To: c.CheckOut}.In(t.Lang))
	}
	fact := func(label, value string) {
		if label == t.Say("compare.area") { // the one fact that is in the host's words
			value = Quoted(value)
		}
		t.line("- ", label, ": ", value)
	}
	if len(c.Differences) > 0 {
		t.say("text.differences")
	}
	for _, row := range c.Differences {
		fact(row.Label, strings.Join(row.Values, " | "))
	}
	if len(c.Shared) > 0 {
		t.say("text.shared")
	}
	for _, row := range c.Shared {
		fact(row.Label, row.Value)
	}
	t.notes(c.Notes)
	t.hostNotice()
}
