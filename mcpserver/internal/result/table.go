package result

import (
	"cmp"
	"slices"
	"strings"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/search"
	"github.com/vidriera/storefront-mcp/catalog/words"
)

// table works out the rows of a comparison.
type table struct {
	sides    []Side
	currency catalog.Currency
	lang     words.Lang

	differences []Difference
	shared      []Shared
}

// cell is one listing's value for a fact.
type cell struct {
	text     string
	unstated bool    // the text only says that the listing does not; an empty one is unstated too
	hosts    bool    // the text is in the host's words
	merit    float64 // more is better
}

func hostCell(text string) cell { return cell{text: text, hosts: true} }

func (c cell) within(r room) string {
	if c.hosts {
		return r.clip(c.text, 400)
	}
	return catalog.Clip(c.text, max(r.of(2000), 160))
}

// mark returns the cell's value as a text result writes it.
func (c cell) mark(value string) string {
	if c.hosts {
		return Quoted(value)
	}
	return value
}

func (t *table) rows() int { return len(t.differences) + len(t.shared) }

func (t *table) any(has func(Side) bool) bool { return slices.ContainsFunc(t.sides, has) }

func (t *table) add(label string, value func(Side) cell) { t.addRow(cell{text: label}, value) }

// addRow files a row under the differences or under what is shared, unless no listing states it.
func (t *table) addRow(label cell, value func(Side) cell) {
	row := Difference{Label: catalog.Clip(label.text, 80), label: label, cells: make([]cell, len(t.sides))}
	for i, side := range t.sides {
		c := value(side)
		if c.text == "" {
			c = cell{text: t.lang.Say("compare.unknown"), unstated: true}
		}
		if c.unstated {
			row.Unstated = append(row.Unstated, i)
		}
		row.cells[i] = c
	}
	switch {
	case len(row.Unstated) == len(t.sides):
	case !slices.ContainsFunc(row.cells, func(c cell) bool { return c.text != row.cells[0].text }):
		t.shared = append(t.shared, Shared{Label: row.Label, label: label, cell: row.cells[0]})
	default:
		row.Best = t.best(row)
		t.differences = append(t.differences, row)
	}
}

// best returns a listing only if it can be booked, every value is known and no other is as good.
func (t *table) best(row Difference) *int {
	for i, this := range row.cells {
		asGood := 0
		for _, other := range row.cells {
			if other.merit >= this.merit {
				asGood++
			}
		}
		if asGood == 1 && len(row.Unstated) == 0 && t.sides[i].Problem == "" {
			return new(i)
		}
	}
	return nil
}

func (t *table) addPrices() {
	price := func(key string, amount func(Side) float64) {
		if t.any(func(s Side) bool { return amount(s) > 0 }) {
			t.add(t.lang.Say(key), func(s Side) cell { return cell{text: money(t.currency, amount(s), t.lang), merit: -amount(s)} })
		}
	}
	price("compare.total", func(s Side) float64 { return s.Total })
	if t.any(func(s Side) bool { return s.stay() != t.sides[0].stay() }) {
		t.add(t.lang.Say("compare.dates"), func(s Side) cell { return cell{text: s.stay().In(t.lang)} })
	}
	t.add(t.lang.Say("compare.availability"), func(s Side) cell { return cell{text: cmp.Or(s.Problem, s.Availability.label(t.lang))} })
	price("compare.perNight", func(s Side) float64 { return s.PricePerNight })
	price("compare.cleaning", func(s Side) float64 { return s.CleaningFee })
	price("compare.otherFees", func(s Side) float64 { return s.OtherFees })
	t.add(t.lang.Say("compare.taxes"), func(s Side) cell {
		if !s.WithTaxes {
			return cell{}
		}
		return cell{text: t.lang.Say("compare.taxesIncluded")}
	})
	if t.any(func(s Side) bool { return s.Estimate || s.ForOneAdult }) {
		t.add(t.lang.Say("compare.caveats"), func(s Side) cell { return cell{text: cmp.Or(s.caveats(t.lang), "—")} })
	}
}

func (t *table) addFacts() {
	lang := t.lang
	t.add(lang.Say("compare.area"), func(s Side) cell { return hostCell(s.Neighborhood) })
	t.add(lang.Say("compare.type"), func(s Side) cell { return cell{text: s.Type.Label(lang)} })
	t.add(lang.Say("compare.rating"), func(s Side) cell {
		return cell{text: s.rating(lang), merit: catalog.Hundredths(s.Listing.Rating.Value)}
	})
	t.add(lang.Say("compare.guests"), func(s Side) cell { return number(s.Listing.Guests, lang) })
	t.add(lang.Say("compare.bedrooms"), func(s Side) cell { return number(s.Listing.Bedrooms, lang) })
	t.add(lang.Say("compare.beds"), func(s Side) cell { return number(s.Listing.Beds, lang) })
	t.add(lang.Say("compare.bathrooms"), func(s Side) cell { return number(s.Listing.Bathrooms, lang) })
	t.add(lang.Say("compare.minNights"), func(s Side) cell {
		if s.MinNights == 0 {
			return cell{}
		}
		return cell{text: lang.Count("count.nights", s.MinNights)}
	})
}

func number[T int | float64](fact catalog.Fact[T], lang words.Lang) cell {
	if !fact.Known {
		return cell{}
	}
	return cell{text: lang.Number(float64(fact.Value)), merit: float64(fact.Value)}
}

func (t *table) addPolicies() {
	lang := t.lang
	t.add(lang.Say("compare.deposit"), func(s Side) cell {
		if s.Listing.Deposit == 0 {
			return cell{}
		}
		return cell{text: t.currency.Format(s.Listing.Deposit, lang)}
	})
	t.add(lang.Say("compare.checkInTime"), func(s Side) cell { return hostCell(s.Listing.Policies.Get().CheckInTime) })
	t.add(lang.Say("compare.checkOutTime"), func(s Side) cell { return hostCell(s.Listing.Policies.Get().CheckOutTime) })
	t.add(lang.Say("compare.cancellationPolicy"), func(s Side) cell { return hostCell(s.Listing.Policies.Get().CancellationPolicy) })
	t.add(lang.Say("compare.houseRules"), func(s Side) cell { return hostCell(s.Listing.Policies.Get().HouseRules) })
	t.add(lang.Say("compare.license"), func(s Side) cell { return hostCell(s.Listing.Policies.Get().License) })
}

// addAmenities gives a row to each amenity on which the listings do not all say a plain yes.
func (t *table) addAmenities() {
	var stated []search.AmenityFact
	facts := map[string]map[*catalog.Listing]search.AmenityFact{}
	for _, side := range t.sides {
		for _, fact := range side.Amenities {
			if facts[fact.Key] == nil {
				facts[fact.Key] = map[*catalog.Listing]search.AmenityFact{}
			}
			facts[fact.Key][side.Listing] = fact
			if !fact.Implied {
				stated = append(stated, fact)
			}
		}
	}
	slices.SortFunc(stated, func(a, b search.AmenityFact) int { return cmp.Or(a.Rank-b.Rank, cmp.Compare(a.Key, b.Key)) })

	var common, commonOwn []string
	for _, amenity := range slices.CompactFunc(stated, func(a, b search.AmenityFact) bool { return a.Key == b.Key }) {
		of := facts[amenity.Key]
		switch differs := t.any(func(s Side) bool { return of[s.Listing].Presence != search.Present || of[s.Listing].Note != "" }); {
		case differs:
			t.addRow(cell{text: amenity.Name, hosts: amenity.IsOwn}, func(s Side) cell { return t.amenityCell(s, of[s.Listing]) })
		case amenity.IsOwn:
			commonOwn = append(commonOwn, amenity.Name)
		default:
			common = append(common, amenity.Name)
		}
	}
	t.add(t.lang.Say("compare.amenities"), func(Side) cell { return cell{text: strings.Join(common, ", ")} })
	t.add(t.lang.Say("compare.otherAmenities"), func(Side) cell { return hostCell(strings.Join(commonOwn, ", ")) })
}

func (t *table) amenityCell(s Side, fact search.AmenityFact) cell {
	switch {
	case fact.Note != "":
		return hostCell(fact.Note)
	case fact.Presence == search.Present:
		return cell{text: t.lang.Say("compare.yes")}
	case fact.Presence == search.Absent:
		return cell{text: t.lang.Say("compare.no")}
	case s.Listing.Amenities.Len() == 0:
		return cell{}
	}
	return cell{text: t.lang.Say("compare.notListed"), unstated: true}
}
