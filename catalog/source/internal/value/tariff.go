package value

import (
	"cmp"
	"math"
	"strings"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/fault"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/table"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/term"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/vocab"
)

// Tariff is what a manager states for a season, or for the rest of the year.
type Tariff struct {
	Name    string // as written; it gives the periods if there are none
	Periods []Period

	Night, Weekend, Week, Month Price
	MinNights                   int
	ArrivalDays                 catalog.Weekdays
}

// Price is the price of a night, a week or a month. With [term.Extra] it adds to the usual one.
type Price struct {
	Amount catalog.Amount
	Share  catalog.Percent
	term.Set
}

// IsZero reports whether the price is not stated.
func (p Price) IsZero() bool { return p.Amount == 0 && p.Share == 0 }

// Over returns the price, given the usual one.
func (p Price) Over(usual catalog.Amount) catalog.Amount {
	if p.Has(term.Extra) && !p.IsZero() {
		return min(usual+p.Amount+p.Share.Of(usual), catalog.MaxAmount)
	}
	return p.Amount
}

// HasPrice reports whether the tariff states the price of any night.
func (t *Tariff) HasPrice() bool { return !t.Night.IsZero() || !t.Week.IsZero() }

// IsEmpty reports whether the tariff states nothing.
func (t *Tariff) IsEmpty() bool {
	return !t.HasPrice() && t.Weekend.IsZero() && t.MinNights == 0 && t.ArrivalDays == 0
}

// Read sets what a cell states. The terms of its header say what that is; a price by default.
func (t *Tariff) Read(c table.Cell, header term.Set, till Till) (f *fault.Kind) {
	switch {
	case header.Has(term.Arrival):
		t.ArrivalDays, f = Weekdays(c)
		return f
	case header.Has(term.Min):
		t.MinNights, f = Days(c, header)
		return f
	}
	const allowed = term.Night | term.Week | term.Month | term.Guest | term.Weekend | term.Weekday | term.Price | term.Extra | term.Percent | term.Taxation | term.After
	charge, f := till.Plain(c, allowed)
	terms := header | charge.Set
	if charge.Has(term.Night | term.Week | term.Month) { // the cell knows better than its header
		terms = header&^(term.Night|term.Week|term.Month) | charge.Set
	}
	if terms.Has(term.Percent) && charge.Amount > 0 && f == nil {
		charge.Amount = 0
		charge.Share, _, f = Percent(c)
	}
	price := Price{charge.Amount, charge.Share, terms}
	switch {
	case f != nil, price.IsZero():
		return f
	case price.Share > 0 && !terms.Has(term.Extra):
		return fault.NotAmount
	case terms.Has(term.Fortnight|term.Stay) && !terms.Has(term.Night|term.Week), terms.Has(term.Extra) && terms.Has(term.Week|term.Month):
		return fault.OddBasis
	case terms.Has(term.Month) && !terms.Has(term.Night):
		t.Month = price
	case terms.Has(term.Week) && !terms.Has(term.Night):
		t.Week = price
	case terms.Has(term.Weekend):
		t.Weekend = price
	default:
		t.Night = price
	}
	return nil
}

// Rate returns the tariff's rules, for one of its periods.
func (t *Tariff) Rate(p Period) catalog.Rate {
	return catalog.Rate{Range: p.Range, Season: p.Season, MinNights: int16(min(t.MinNights, math.MaxInt16)), ArrivalDays: t.ArrivalDays}
}

// Tariffs reads a list of seasons, as JSON or as people type it. json is whether the file is JSON.
// With a fault it still returns those that could be read.
func (d *DateReader) Tariffs(c table.Cell, till Till, json bool) (all []Tariff, f *fault.Kind) {
	till.Stated = FirstStated(c.Currencies, till.Stated)
	if c.Text[0] == '{' {
		c.Text = "[" + c.Text + "]"
	}
	if c.Text[0] != '[' {
		return d.writtenTariffs(c.Text, till, json)
	}
	var list, object table.JSONReader
	for item := range list.Items(c.Text) {
		if item.Kind != table.JSONCell {
			written, bad := d.writtenTariffs(item.Text, till, json)
			all, f = append(all, written...), cmp.Or(f, bad)
		} else if t, bad := d.tariffObject(&object, item.Text, till); bad != nil {
			f = cmp.Or(f, bad)
		} else {
			all = append(all, t)
		}
	}
	if !list.Valid {
		f = fault.NotSeason
	}
	return all, f
}

// TariffTerms gives the terms of each field that a tariff has.
var TariffTerms = map[string]term.Set{
	"price": term.Night, "weekendPrice": term.Weekend, "weeklyPrice": term.Week, "monthlyPrice": term.Month,
	"minNights": term.Min, "arrivalDays": term.Arrival,
}

func (d *DateReader) tariffObject(object *table.JSONReader, text string, till Till) (t Tariff, f *fault.Kind) {
	type member struct {
		terms term.Set
		cell  table.Cell
	}
	var stated []member
	var from, to table.Cell
	for key, c := range object.Members(text) {
		var bad *fault.Kind
		switch meaning := vocab.Meaning("key", key); {
		case c.Text == "":
		case meaning == "from":
			from = c
		case meaning == "to":
			to = c
		case meaning == "name":
			t.Name = Line(c.Text)
		case meaning == "currency":
			till.Stated, bad = Currencies(c)
		case TariffTerms[vocab.Meaning("listing", key)] != 0:
			stated = append(stated, member{TariffTerms[vocab.Meaning("listing", key)], c})
		case term.Read(key).Has(term.Price | term.Fee | term.Min | term.Max | term.Arrival | term.Rule):
			bad = fault.NotSeason
		}
		f = cmp.Or(f, bad)
	}
	for _, m := range stated {
		f = cmp.Or(f, t.Read(m.cell, m.terms, till))
	}
	if t.Name == "" || from.Text+to.Text != "" {
		period, bad := d.JSONPeriod(from, to)
		t.Periods, f = []Period{period}, cmp.Or(f, bad)
	}
	if t.IsEmpty() {
		f = cmp.Or(f, fault.NotSeason)
	}
	return t, f
}

// JSONPeriod reads from and to, which is the first night outside. Both are dates, or both MM-DD.
func (d *DateReader) JSONPeriod(from, to table.Cell) (Period, *fault.Kind) {
	if first, err := catalog.ParseMonthDay(from.Text); err == nil {
		after, err := catalog.ParseMonthDay(to.Text)
		return Period{Season: catalog.Season{From: first, To: after}}, unless(err == nil, fault.NotDate)
	}
	first, fromFault := d.Date(from)
	after, toFault := d.Date(to)
	if fromFault == fault.NotDate && toFault == fault.NotDate && from.Text != "" { // "15 dic"
		if periods, f := d.OnlyPeriods(from.Text+" to "+to.Text, true); len(periods) == 1 {
			return periods[0], f
		}
	}
	return Period{Range: catalog.Range{From: first, To: after}}, cmp.Or(fromFault, toFault, unless(first < after, fault.EmptyRange))
}

// OnlyPeriods reads a text that has nothing but periods.
func (d *DateReader) OnlyPeriods(text string, json bool) ([]Period, *fault.Kind) {
	periods, around, f := d.Periods(text, json)
	if len(periods) == 0 || !term.Read(strings.Join(around, " ")).IsPlain(term.From|term.To|term.Included|term.Fortnight) {
		return nil, cmp.Or(f, fault.NotSeason)
	}
	return periods, f
}

var (
	seasonBreak = lazyPattern(`[;|\n]`)
	clauseBreak = lazyPattern(`,(?:\s|$)|[()]|\s/\s`)
)

// writtenTariffs reads "15 dic - 15 abr: 2900, mín. 4 noches; Semana Santa: 3500".
func (d *DateReader) writtenTariffs(text string, till Till, json bool) (all []Tariff, f *fault.Kind) {
	for _, entry := range seasonBreak().Split(text, -1) {
		if strings.TrimSpace(entry) == "" {
			continue
		}
		periods, around, bad := d.Periods(entry, json)
		var t Tariff
		if len(periods) == 0 {
			var terms string
			t.Name, terms = CutName(entry)
			if bad = cmp.Or(t.readClauses(terms, till), unless(t.Name != "" && !t.IsEmpty(), fault.NotSeason)); bad == nil {
				all = append(all, t)
			}
		}
		if last := len(periods); last > 0 && !HasDigit(strings.Join(around[1:], "")) { // "2900 (15 dic - 15 abr)"
			_, around[last] = CutName(around[0])
		}
		for i := 0; i < len(periods) && bad == nil; i++ {
			t.Periods = append(t.Periods, periods[i])
			terms := beforeNextRange().ReplaceAllString(around[i+1], "")
			if i+1 < len(periods) { // what follows the last comma may name the next season
				if at := strings.LastIndex(terms, ", "); at >= 0 && !HasDigit(terms[at:]) {
					terms = terms[:at]
				}
				if !HasDigit(terms) { // "jul y ago: 200"
					continue
				}
			}
			if bad = cmp.Or(t.readClauses(terms, till), unless(!t.IsEmpty(), fault.NotSeason)); bad == nil {
				all, t = append(all, t), Tariff{}
			}
		}
		f = cmp.Or(f, bad)
	}
	return all, f
}

func unless(sound bool, f *fault.Kind) *fault.Kind {
	if sound {
		return nil
	}
	return f
}

// HasDigit reports whether a text has a number in it.
func HasDigit(text string) bool { return strings.ContainsAny(text, vocab.Digits) }

// readClauses reads "200, 250 fin de semana (mín. 3 noches)".
func (t *Tariff) readClauses(text string, till Till) *fault.Kind {
	for _, clause := range clauseBreak().Split(text, -1) {
		clause = strings.Trim(clause, " :=,-–→>")
		var terms term.Set
		switch w := term.Read(clause); {
		case clause == "", !HasDigit(clause) && t.IsEmpty() && len(w.Seasons) > 0:
			continue
		case w.Has(term.Min):
			terms = term.Min
		case !HasDigit(clause):
			terms = term.Arrival
		case !t.Night.IsZero() && !w.Has(term.Weekend|term.Week): // a second price, for who knows what
			return fault.NotSeason
		}
		if f := t.Read(table.Cell{Text: clause}, terms, till); f != nil {
			return f
		}
	}
	return nil
}
