package source

import (
	"slices"
	"strings"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/fault"
	"github.com/vidriera/storefront-mcp/catalog/words"
)

// spelledSeasons gathers the nights that the seasons of a spreadsheet came to, for the manager to check.
type spelledSeasons struct {
	names    []string
	nights   map[string][]catalog.Rate // by name; only their nights
	seen     map[spelledSeason]bool
	left     int // that there was no room for
	unpriced int // listings that have nights with no price
}

type spelledSeason struct {
	name   string
	nights catalog.Rate
}

func (s *spelledSeasons) add(name string, r catalog.Rate) {
	const mostShown, mostCounted = 200, 100_000
	key := spelledSeason{name, catalog.Rate{Range: r.Range, Season: r.Season}}
	if s.seen[key] || len(s.seen) == mostCounted {
		return
	}
	if s.seen == nil {
		s.seen, s.nights = map[spelledSeason]bool{}, map[string][]catalog.Rate{}
	}
	key.name = strings.Clone(name)
	s.seen[key] = true
	if len(s.seen) > mostShown {
		s.left++
		return
	}
	if s.nights[name] == nil {
		s.names = append(s.names, key.name)
	}
	s.nights[key.name] = append(s.nights[name], key.nights)
}

func (s *spelledSeasons) describe(r *Report) {
	for _, name := range s.names {
		nights := fault.Phrase(func(l words.Lang) string {
			var all []string
			for _, rate := range s.nights[name] {
				all = append(all, spell(rate).In(l))
			}
			return strings.Join(all, "; ")
		})
		if name == "" {
			r.effect("seasons", "nights", nights)
		} else {
			r.effect("season", "name", fault.Quote(name), "nights", nights)
		}
	}
	if s.left > 0 {
		r.effect("more-seasons", "count", s.left)
	}
	if s.unpriced > 0 {
		r.effect("unpriced-nights", "count", s.unpriced)
	}
}

func spell(r catalog.Rate) words.Message {
	if r.IsYearly() {
		return words.New("check.season.yearly", "first", r.Season.From, "last", r.Season.To.Add(-1))
	}
	return words.New("check.season.dated", "first", r.From, "last", r.To-1)
}

// advisePrices says what is added to every stay, and which quotes are estimates.
func (r *Report) advisePrices(c *catalog.Catalog) {
	var charges chargeTally
	estimates, placeless := 0, 0
	byCity := c.Meta.TaxesByCity()
	for i := range c.Listings {
		l := &c.Listings[i]
		if l.Estimate {
			estimates++
		}
		if byCity && l.Place() == "" {
			placeless++
		}
		for _, fee := range l.Fees {
			charges.add(charge{fee.Name, string(fee.Per)})
		}
		for _, t := range c.Meta.TaxesOf(l) {
			charges.add(taxCharge(t))
		}
	}
	if estimates > 0 {
		r.effect("estimates", "count", estimates)
	}
	if placeless > 0 {
		r.effect("tax-needs-city", "count", placeless)
	}
	for _, t := range c.Meta.Taxes {
		if t.City != "" && !isInCity(c.Listings, t.City) {
			r.effect("tax-city-unknown", "name", fault.Quote(t.Name), "city", fault.Quote(t.City))
		}
	}
	for _, ch := range charges.order {
		r.effect("charge", "name", fault.Quote(ch.name), "how", words.New("check.charge."+ch.how), "count", charges.counts[ch])
	}
	if len(c.Meta.Taxes) == 0 && !slices.ContainsFunc(c.Listings, func(l catalog.Listing) bool { return len(l.Taxes) > 0 }) {
		r.effect("no-taxes")
	}
}

func isInCity(listings []catalog.Listing, city string) bool {
	for i := range listings {
		if listings[i].IsIn(city) {
			return true
		}
	}
	return false
}

// charge is a fee or a tax, and how it is counted: a [catalog.Per], percent, included or none.
type charge struct{ name, how string }

func taxCharge(t catalog.Tax) charge {
	switch {
	case t.Included:
		return charge{t.Name, "included"}
	case t.Percent > 0:
		return charge{t.Name, "percent"}
	case t.Amount > 0:
		return charge{t.Name, string(t.Per)}
	}
	return charge{t.Name, "none"}
}

type chargeTally struct {
	order  []charge
	counts map[charge]int
}

func (t *chargeTally) add(c charge) {
	const most = 30
	if t.counts[c] == 0 {
		if len(t.order) == most {
			return
		}
		if t.counts == nil {
			t.counts = map[charge]int{}
		}
		t.order = append(t.order, c)
	}
	t.counts[c]++
}
