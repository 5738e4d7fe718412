package source

import (
	"cmp"
	"math"
	"slices"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/fault"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/header"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/table"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/term"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/value"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/vocab"
)

// priceReader holds what the prices of all rows of one file are read with.
type priceReader struct {
	shopTerms
	matcher  *header.Matcher
	json     bool // whether the file is JSON, in which no range includes its last date
	headings map[string]*heading
	title    heading // what the text above the header says of all prices
	plan     plan
	sheets   *sideSheets
	kept     int // rates and reservations so far
	spelled  spelledSeasons
}

// readPrices reads the nightly prices and the rules that go with them, for the whole year and for
// each season. A row with no price at all is skipped.
func (d *draft) readPrices(string) {
	var base value.Tariff
	d.readBasePrice(&base)
	if d.row.skipped {
		return
	}
	for _, field := range [...]string{"weekendPrice", "weeklyPrice", "monthlyPrice", "minNights", "arrivalDays"} {
		stated(d, field, func(c table.Cell, h *heading) (struct{}, *fault.Kind) {
			const kept = term.Extra | term.Percent | term.Guest | term.Taxation
			terms := value.TariffTerms[field] | h.Set&kept
			if field == "minNights" {
				terms = term.Min | h.Set&term.Basis
			} else if h.Has(term.Fee) {
				terms |= term.Extra
			}
			return struct{}{}, d.readTariff(&base, c, terms)
		})
	}
	seasons := d.readSeasons(&base)
	d.settle(base, seasons)
	switch {
	case d.Price == 0 && d.row.first("price").Text != "":
		d.row.skip("price", fault.ZeroPrice, d.row.first("price").Text)
	case d.Price == 0:
		d.row.skip("price", fault.Missing, "")
	case d.ids[d.ID] && !d.Inactive:
		d.row.skip("id", fault.DuplicateID, d.ID)
	}
	if d.till.Currency.Code == "" && !d.row.skipped {
		d.currencies[d.priceCurrency]++
	}
}

func (d *draft) readBasePrice(base *value.Tariff) {
	c := d.row.first("price")
	if c.Text == "" {
		return
	}
	terms := d.heading(d.row.column("price")).Set & (term.Night | term.Week | term.Guest | term.Taxation)
	_, f := value.Read(c, func(c table.Cell) (struct{}, *fault.Kind) { return struct{}{}, d.readTariff(base, c, terms) })
	if f == nil && (base.Night.Has(term.Extra) || !base.Weekend.IsZero()) {
		f = fault.NotAmount
	}
	if f != nil {
		d.row.skip("price", f, c.Text)
	}
}

// readTariff reads a cell into a tariff, and notes the currency of the row's first price.
func (d *draft) readTariff(t *value.Tariff, c table.Cell, terms term.Set) *fault.Kind {
	if d.till.Currency.Code == "" && d.priceCurrency == "" && !terms.Has(term.Min|term.Arrival) {
		d.priceCurrency = d.till.CurrencyOf(c)
	}
	if !terms.Has(term.Night | term.Month | term.Min | term.Arrival | term.Extra | term.Weekend) {
		terms |= d.prices.title.Set & term.Week
	}
	return t.Read(c, terms, d.till)
}

// settle turns tariffs into the listing's nightly prices, discounts and rates.
func (d *draft) settle(base value.Tariff, seasons []value.Tariff) {
	hasBase := base.HasPrice() || !base.Month.IsZero()
	if !hasBase {
		least := cheapest(seasons)
		base.Night, base.Week, base.Weekend = least.Night, least.Week, cmp.Or(base.Weekend, least.Weekend)
	}
	d.settleDiscounts(base, seasons)
	d.MinNights, d.ArrivalDays = base.MinNights, base.ArrivalDays
	d.Price, d.WeekendPrice = d.nightly(base, 0)
	if least := leastNights(base); least > 0 {
		d.MinNights = d.wholePeriods(base.MinNights, least)
	}
	d.notePrice(base)

	var starts value.Starts
	for _, s := range seasons {
		starts.Add(s.Periods)
	}
	var rates []catalog.Rate
	for _, s := range seasons {
		if len(s.Periods) == 0 || s.IsEmpty() {
			continue
		}
		d.noteOtherPrices(s, base)
		if base.Weekend.Has(term.Extra) && s.Weekend.IsZero() && !s.Night.IsZero() {
			s.Weekend = base.Weekend
		}
		if least := leastNights(s); least > 0 && (s.MinNights > 0 || d.MinNights < least && leastNights(base) == 0) {
			s.MinNights = d.wholePeriods(s.MinNights, least)
		}
		price, weekend := d.nightly(s, d.Price)
		for _, p := range s.Periods {
			if !s.Week.IsZero() && p.Nights() == 1 { // a week is named by its first day
				p.To = p.From.Add(value.WeekNights)
			}
			rate := s.Rate(p.Before(starts))
			rate.Price, rate.WeekendPrice = price, weekend
			rates = append(rates, rate)
			if !d.Inactive {
				d.prices.spelled.add(s.Name, rate)
			}
		}
	}
	d.prices.kept += max(len(rates), len(seasons))
	d.setRates(rates)
	d.onlySeasons = !hasBase
}

func cheapest(seasons []value.Tariff) (least value.Tariff) {
	week := func(t value.Tariff) catalog.Amount {
		if t.Night.Has(term.Extra) {
			return math.MaxInt64
		}
		return cmp.Or(t.Night.Amount*value.WeekNights, t.Week.Amount, math.MaxInt64)
	}
	for _, s := range seasons {
		if week(s) < week(least) {
			least = s
		}
	}
	return least
}

// nightly returns the prices of a tariff's nights. usual is what a surcharge adds to.
func (d *draft) nightly(t value.Tariff, usual catalog.Amount) (price, weekend catalog.Amount) {
	switch {
	case !t.Night.IsZero(), t.Week.IsZero() && t.Month.IsZero():
		price = t.Night.Over(usual)
		if t.Night.Has(term.Extra) && t.Weekend.IsZero() && d.WeekendPrice > 0 {
			return price, t.Night.Over(d.WeekendPrice)
		}
		return price, t.Weekend.Over(cmp.Or(price, usual))
	case !t.Weekend.IsZero():
		d.doubt(d.row.column("weekendPrice"), fault.ShortStay, "")
	}
	if t.Week.IsZero() {
		return (beforeDiscount(t.Month.Amount, d.MonthlyDiscount) + value.MonthNights - 1) / value.MonthNights, 0
	}
	return splitWeek(beforeDiscount(t.Week.Amount, d.WeeklyDiscount), d.prices.meta.Weekend())
}

func (d *draft) setRates(rates []catalog.Rate) {
	if len(rates) > table.MaxRates && !catalog.AreInOrder(rates) {
		d.row.skip("rates", fault.TooManyRates, "")
		return
	}
	d.Rates = catalog.NewRates(slices.Clip(rates)...)
	if len(rates) < 2 {
		return
	}
	for _, pair := range d.Rates.Conflicts() {
		d.doubt(d.row.column("rates"), fault.ConflictingRate, writeRate(pair[0])+" ≠ "+writeRate(pair[1]))
	}
}

// writeRate gives a rate's first and last night, in no language.
func writeRate(r catalog.Rate) string {
	if r.IsYearly() {
		return r.Season.From.String() + " – " + r.Season.To.Add(-1).String()
	}
	return r.From.String() + " – " + (r.To - 1).String()
}

// coverGaps deals with the nights that no season prices, in a row that has no other price. They
// are quoted at the cheapest season's, which the manager has not vouched for.
func (d *draft) coverGaps() {
	var dated []catalog.Range
	var yearly []catalog.Season
	for _, r := range d.Rates.Stated() {
		if r.Price > 0 && r.IsYearly() {
			yearly = append(yearly, r.Season)
		} else if r.Price > 0 {
			dated = append(dated, r.Range)
		}
	}
	if len(yearly) == 0 {
		d.Calendar.Unknown = d.Calendar.Unknown.Union(catalog.NewRanges(dated...).Complement())
		d.prices.spelled.unpriced++
		return
	}
	for _, s := range yearly { // a gap begins where a season ends
		if !slices.ContainsFunc(yearly, func(other catalog.Season) bool { return other.Has(s.To) }) {
			d.doubt(d.row.column("price"), fault.SeasonGap, s.To.String())
			return
		}
	}
}

// readCalendarRates reads what a calendar file gave, as export writes it.
func (d *draft) readCalendarRates(field string) {
	d.CalendarRates = stated(d, field, func(c table.Cell, _ *heading) (*catalog.CalendarRates, *fault.Kind) {
		var rates []catalog.Rate
		tariffs, f := d.dates.Tariffs(c, d.till, true)
		for _, t := range tariffs {
			for _, p := range t.Periods {
				rate := t.Rate(p)
				rate.Price, rate.WeekendPrice = t.Night.Amount, t.Weekend.Amount
				rates = append(rates, rate)
			}
		}
		slices.SortFunc(rates, func(a, b catalog.Rate) int { return cmp.Compare(a.From, b.From) })
		if !catalog.AreInOrder(rates) {
			return nil, fault.ConflictingRate
		}
		return catalog.NewCalendarRates(rates...), f
	})
}

// finishPrices does what needs the whole row: where it is, and its calendar.
func (d *draft) finishPrices(string) {
	d.addReservations()
	d.includeTaxes()
	d.doubtMissingTax()
	d.doubtUnread()
	d.doubtNotes()
	if d.onlySeasons && !d.Estimate {
		d.coverGaps()
	}
}

func isFilled(c table.Cell) bool { return !vocab.SaysNothing(c.Text) }
