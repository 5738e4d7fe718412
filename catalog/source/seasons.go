package source

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/vidriera/storefront-mcp/catalog/source/internal/fault"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/header"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/table"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/term"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/value"
)

// namedSeasons are the dates that the settings or a seasons sheet give to names.
type namedSeasons map[string][]datedSeason // by [term.Wording.SeasonName]

type datedSeason struct {
	year    int // in its name, if any
	periods []value.Period
}

func (n namedSeasons) add(name string, periods []value.Period) {
	w := term.Read(name)
	n[w.SeasonName()] = append(n[w.SeasonName()], datedSeason{w.OfYear, periods})
}

func (n namedSeasons) has(w term.Wording) bool {
	return len(n) > 0 && w.SeasonName() != "" && n[w.SeasonName()] != nil
}

// periods returns the dates of a season. "Semana Santa" has those of "Semana Santa 2027" too.
func (n namedSeasons) periods(w term.Wording) (all []value.Period) {
	for _, s := range n[w.SeasonName()] {
		for _, p := range s.periods {
			year := s.year
			if year == 0 && !p.IsZero() {
				year = p.From.Time().Year()
			}
			if w.OfYear == 0 || year == 0 || year == w.OfYear {
				all = append(all, p)
			}
		}
	}
	return all
}

// seasonColumns are the columns of one season: its price, its minimum stay and so on.
type seasonColumns struct {
	*heading // of the first
	columns  []header.Column
}

// groupSeasons puts together the columns that have the same dates. One with no dates goes with
// every season of its name.
func (d *draft) groupSeasons(cols []header.Column) (groups []seasonColumns) {
	byDates, byName := map[string]int{}, map[string][]int{}
	name := func(h *heading) string { return fmt.Sprint(h.SeasonName(), h.OfYear, h.Has(term.Elsewhen)) }
	for _, col := range cols {
		if h := d.heading(col); h.periods != nil {
			at, ok := byDates[fmt.Sprint(h.periods)]
			if !ok {
				at = len(groups)
				byDates[fmt.Sprint(h.periods)], groups = at, append(groups, seasonColumns{heading: h})
			}
			groups[at].columns = append(groups[at].columns, col)
			if h.SeasonName() != "" && !ok {
				byName[name(h)] = append(byName[name(h)], at)
			}
		}
	}
	const mostColumns = 16 // of one season: price, weekend price and so on, in a few currencies
	for _, col := range cols {
		if h := d.heading(col); h.periods == nil {
			if same := byName[name(h)]; same == nil || h.undated != nil || len(groups[same[0]].columns) >= mostColumns {
				byName[name(h)], groups = []int{len(groups)}, append(groups, seasonColumns{heading: h})
			}
			for _, at := range byName[name(h)] {
				groups[at].columns = append(groups[at].columns, col)
			}
		}
	}
	for i := range groups {
		groups[i].columns = d.withoutRivals(groups[i].columns)
	}
	return groups
}

// withoutRivals keeps, of two columns that say the same thing, the one that guests pay: not the
// cost, nor the one in another currency.
func (d *draft) withoutRivals(cols []header.Column) []header.Column {
	const slot = term.Weekend | term.Week | term.Min | term.Arrival | term.Dates | term.From | term.To
	flaws := func(col header.Column) (n int) {
		h, price := d.heading(col), d.heading(d.row.column("price"))
		for _, flaw := range [...]bool{h.Has(term.Cost), h.Currencies != nil && !slices.Contains(h.Currencies, d.till.Currency.Code), h.IncludesTax() != price.IncludesTax()} {
			if flaw {
				n++
			}
		}
		return n
	}
	best := map[term.Set]int{}
	for _, col := range cols {
		if least, ok := best[d.heading(col).Set&slot]; !ok || flaws(col) < least {
			best[d.heading(col).Set&slot] = flaws(col)
		}
	}
	return slices.DeleteFunc(cols, func(col header.Column) bool {
		loses := flaws(col) > best[d.heading(col).Set&slot]
		if loses {
			d.prices.matcher.Withdraw(col.Header)
		}
		return loses
	})
}

// undatedSeason is a season with nothing to date it, and where it was stated.
type undatedSeason struct {
	at  int
	col header.Column
	why *fault.Kind
}

// readSeasons returns the row's seasons from its columns, its cells of rates and the seasons sheet.
// A low season with no dates is the rest of the year, so it goes into base.
func (d *draft) readSeasons(base *value.Tariff) (seasons []value.Tariff) {
	var undated []undatedSeason
	for _, group := range d.planFor(d.row.layout).seasons {
		t, col := d.readSeasonColumns(group)
		if len(t.Periods) == 0 && !t.IsEmpty() {
			undated = append(undated, undatedSeason{len(seasons), col, cmp.Or(group.undated, fault.UndatedSeason)})
		}
		seasons = append(seasons, t) // one that the row leaves empty still ends the season before it
	}
	for _, col := range d.row.columns("rates") {
		c := d.row.cell(col)
		if !isFilled(c) || value.IsNone(c) {
			continue
		}
		listed, f := value.Read(c, func(c table.Cell) ([]value.Tariff, *fault.Kind) { return d.dates.Tariffs(c, d.till, d.prices.json) })
		if f != nil {
			d.doubt(col, f, c.Text)
		}
		for _, t := range listed {
			if t.Periods == nil {
				t.Periods = d.prices.seasons.periods(term.Read(t.Name))
			}
			if t.Periods == nil {
				undated = append(undated, undatedSeason{len(seasons), col, fault.UndatedSeason})
			}
			seasons = append(seasons, t)
		}
	}
	for _, t := range d.sheetSeasons() {
		if t.Periods == nil && !t.IsEmpty() {
			undated = append(undated, undatedSeason{len(seasons), d.row.column("rates"), fault.UndatedSeason})
		}
		seasons = append(seasons, t)
	}
	assumeWeeks(*base, seasons)
	for _, u := range undated {
		if t := seasons[u.at]; u.why == fault.UndatedSeason && d.isRestOfYear(t, *base) {
			fillTariff(base, t)
			seasons[u.at] = value.Tariff{}
		} else {
			d.doubt(u.col, u.why, strings.TrimPrefix(t.Name, u.col.Header))
		}
	}
	return slices.DeleteFunc(seasons, func(t value.Tariff) bool { return t.IsEmpty() && t.Periods == nil })
}

func (d *draft) isRestOfYear(t, base value.Tariff) bool {
	return isLow(t.Name) && (!t.HasPrice() || !base.HasPrice() || t.Night.Amount == base.Night.Amount && t.Week.Amount == base.Week.Amount)
}

func isLow(name string) bool {
	w := term.Read(name)
	return w.SeasonName() == "low" || w.Has(term.Elsewhen)
}

// fillTariff gives t what it does not state.
func fillTariff(t *value.Tariff, other value.Tariff) {
	t.Night, t.Weekend, t.Week = cmp.Or(t.Night, other.Night), cmp.Or(t.Weekend, other.Weekend), cmp.Or(t.Week, other.Week)
	t.MinNights, t.ArrivalDays = cmp.Or(other.MinNights, t.MinNights), cmp.Or(other.ArrivalDays, t.ArrivalDays)
}

// readSeasonColumns returns what the row says of a season, and the first column in which it does.
func (d *draft) readSeasonColumns(group seasonColumns) (t value.Tariff, first header.Column) {
	t.Name = group.columns[0].Header
	var from, dates string
	periods := group.periods // or those beside the price, as in "200 (15 dic - 15 abr)"
	for _, col := range slices.Backward(group.columns) {
		c, h := d.row.cell(col), d.heading(col)
		switch {
		case !isFilled(c):
			continue
		case col.Meaning == "seasonRule" && !h.Has(term.Min|term.Arrival) && h.Has(term.From) && !h.Has(term.To):
			from = c.Text + " - "
		case col.Meaning == "seasonRule" && !h.Has(term.Min|term.Arrival):
			dates = c.Text
		default:
			var one value.Tariff
			f := d.readTariff(&one, c, h.Set)
			if f != nil && group.periods == nil && h.Only(term.Season|term.Price|term.Night) {
				if own, bad := d.dates.Tariffs(c, d.till, d.prices.json); bad == nil && len(own) == 1 && own[0].Periods != nil {
					one, f, periods = own[0], nil, own[0].Periods
				}
			}
			switch {
			case f != nil && mayBePrice(c, h):
				d.doubt(col, f, c.Text)
			case !one.Month.IsZero():
				d.doubt(col, fault.OddBasis, c.Text)
			case disagree(one.Night, t.Night) || disagree(one.Weekend, t.Weekend) || disagree(one.Week, t.Week):
				d.doubt(col, fault.ConflictingRate, c.Text)
			}
			fillTariff(&one, t)
			one.Name = t.Name
			t = one
		}
		first = col
	}
	t.Periods = periods
	if from+dates != "" {
		var f *fault.Kind
		if t.Periods, f = d.dates.OnlyPeriods(from+dates, d.prices.json); f != nil {
			d.doubt(first, f, from+dates)
			t.Periods = nil
		}
	} else if t.Periods == nil {
		t.Periods = d.prices.seasons.periods(group.Wording)
	}
	return t, first
}

// mayBePrice reports whether a cell that cannot be read was meant as a price or a rule. A bare "Alta"
// may also head dates of registration, and "Jul" a month's occupancy.
func mayBePrice(c table.Cell, h *heading) bool {
	if value.IsNone(c) {
		return false
	}
	if h.Has(term.Price|term.Season|term.Min|term.Arrival) || value.HasMoney(c) || value.IsOnRequest(c) {
		return true
	}
	_, f := new(value.DateReader).Date(c)
	return value.HasDigit(c.Text) && f == fault.NotDate && !strings.HasSuffix(c.Text, "%")
}

func disagree(a, b value.Price) bool { return !a.IsZero() && !b.IsZero() && a.Amount != b.Amount }
