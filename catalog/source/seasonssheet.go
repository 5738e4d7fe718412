package source

import (
	"cmp"
	"slices"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/fault"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/header"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/table"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/term"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/value"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/vocab"
)

// seasonsSheet has a row for each season. It may name a listing in each row or have a column for
// each, and with neither it is for all of them.
type seasonsSheet struct {
	*sideSheet
	byListing byListing[seasonRow]
	others    []*sheetColumn          // all but those of dates and names
	shared    []*sheetColumn          // of those, the prices and rules that name no listing
	byHeader  map[string]*sheetColumn // the same, by key
	unit      term.Set                // of a price that names none
	hasPrices bool
}

type seasonRow struct {
	table.Record
	name    string
	periods []value.Period
	undated *fault.Kind
}

type sheetColumn struct {
	*heading
	index     int
	ofListing bool // whether its header has turned out to be a listing
}

func (c *sheetColumn) isPrice() bool {
	return c.field == "price" || c.field == "seasonPrice" && c.SeasonName() == "" || c.Has(term.Extra) && c.IsPlain(term.Extra|term.Percent)
}

// isOtherTerm reports whether the column is a price or a rule that cannot change by season.
func (c *sheetColumn) isOtherTerm() bool {
	isTerm := c.field == term.Unread || fieldKinds[c.field].Has(header.Money|header.Terms) && !fieldKinds[c.field].Has(header.Status)
	return isTerm && (c.SeasonName() == "" || c.Has(term.Price|term.Fee|term.Discount|term.Min))
}

func newSeasonsSheet(s *sideSheet, named namedSeasons, ignores func(string) bool) *seasonsSheet {
	sheet := &seasonsSheet{sideSheet: s, byHeader: map[string]*sheetColumn{}}
	if about := term.Read(s.name).Set | term.Read(s.above).Set; s.has("week") || about.Has(term.Week) && !about.Has(term.Night) {
		sheet.unit = term.Week
	}
	for i, text := range s.headers {
		if text == "" || vocab.Meaning("sheetColumn", text) != "" || ignores(text) {
			continue
		}
		col := &sheetColumn{heading: readHeading(text, new(value.DateReader), nil), index: i}
		col.field = cmp.Or(vocab.Meaning("listing", text), col.field)
		sheet.byHeader[vocab.Key(text)] = col
		if col.field != term.Harmless && !col.Has(term.Cost) || col.field == "price" {
			sheet.others = append(sheet.others, col)
			if col.isPrice() || value.TariffTerms[col.field] != 0 || col.isOtherTerm() {
				sheet.shared = append(sheet.shared, col)
			}
		}
		sheet.hasPrices = sheet.hasPrices || !col.Has(term.Min|term.Max|term.Arrival) && sheet.hasNumbers(i)
	}
	var dates value.DateReader
	for _, rec := range s.rows {
		sheet.readRow(rec, &dates) // only to learn the order of day and month
	}
	dates.Order = dates.Learned()
	for _, rec := range s.rows {
		row, listings := sheet.readRow(rec, &dates), cellAt(rec, s.column("listing")).Text
		sheet.byListing.add(listings, rec.Number, row)
		if row.name != "" && row.periods != nil && isEveryListing(listings) {
			named.add(row.name, row.periods)
		}
	}
	return sheet
}

func (s *seasonsSheet) hasNumbers(at int) bool {
	return slices.ContainsFunc(s.rows, func(rec table.Record) bool { return value.HasDigit(cellAt(rec, at).Text) })
}

func (s *seasonsSheet) readRow(rec table.Record, dates *value.DateReader) seasonRow {
	row := seasonRow{Record: rec, name: value.Line(cellAt(rec, s.column("season", "name")).Text)}
	text := cellAt(rec, s.column("from", "checkIn", "week", "dates")).Text
	end := s.column("to", "lastNight", "checkOut")
	if last := cellAt(rec, end).Text; last != "" {
		text += " to " + last
	} else if end >= 0 && text != "" && s.unit != term.Week {
		text = "from " + text // and never ending
	}
	if text != "" {
		row.periods, row.undated = dates.OnlyPeriods(text, end >= 0 && end == s.column("checkOut"))
	}
	if row.undated != nil {
		row.periods = nil
	}
	return row
}

// sheetSeasons returns the listing's seasons from the seasons sheets. Its own come first, and
// replace those for all listings that have the same dates.
func (d *draft) sheetSeasons() (seasons []value.Tariff) {
	for _, sheet := range d.prices.sheets.seasons {
		column := cmp.Or(sheet.byHeader[vocab.Key(d.ID)], sheet.byHeader[vocab.Key(d.Title)])
		if column != nil {
			column.ofListing = true
		}
		own, every := sheet.byListing.of(&d.Listing)
		byDates := map[value.Period]int{}
		for i, row := range slices.Concat(own, every) {
			t := d.readSeasonRow(sheet, row.value, column)
			if len(t.Periods) == 0 {
				seasons = append(seasons, t)
			} else if at, ok := byDates[t.Periods[0]]; ok && i >= len(own) && slices.Equal(t.Periods, seasons[at].Periods) {
				seasons[at] = over(seasons[at], t)
			} else {
				if i < len(own) {
					byDates[t.Periods[0]] = len(seasons)
				}
				seasons = append(seasons, t)
			}
		}
	}
	return seasons
}

// over returns a tariff with the rules, or else the prices, that only a weaker one states.
func over(t, weaker value.Tariff) value.Tariff {
	if !t.HasPrice() {
		t.Night, t.Week, t.Weekend = weaker.Night, weaker.Week, cmp.Or(t.Weekend, weaker.Weekend)
	}
	t.MinNights, t.ArrivalDays = cmp.Or(t.MinNights, weaker.MinNights), cmp.Or(t.ArrivalDays, weaker.ArrivalDays)
	return t
}

func (d *draft) readSeasonRow(sheet *seasonsSheet, row seasonRow, own *sheetColumn) value.Tariff {
	t := value.Tariff{Name: row.name, Periods: row.periods}
	doubt := func(at int, f *fault.Kind, text string) {
		d.Estimate = true
		d.row.problems.AddIn(sheet.place(at), "rates", f, false, row.Number, text)
	}
	read := func(col *sheetColumn, terms term.Set) {
		c := cellAt(row.Record, col.index)
		c.Currencies = value.FirstStated(c.Currencies, col.Currencies)
		if !terms.Has(term.Basis | term.Min | term.Arrival | term.Extra | term.Weekend) {
			terms |= sheet.unit
		}
		if isFilled(c) {
			if f := d.readTariff(&t, c, terms); f != nil {
				doubt(col.index, f, c.Text)
			}
		}
	}
	for _, col := range sheet.shared {
		c := cellAt(row.Record, col.index)
		switch {
		case col == own:
		case col.isPrice():
			read(col, col.Set)
		case value.TariffTerms[col.field] != 0:
			read(col, col.Set|value.TariffTerms[col.field])
		case isFilled(c) && !value.IsNone(c):
			doubt(col.index, fault.UnreadTerms, "")
		}
	}
	if own != nil {
		read(own, 0)
	}
	if t.Periods == nil && row.undated == nil {
		t.Periods = d.prices.seasons.periods(term.Read(row.name))
	}
	if t.Periods == nil && (row.undated != nil || !t.IsEmpty() && !isLow(t.Name)) {
		doubt(sheet.column("from", "checkIn", "week", "dates"), cmp.Or(row.undated, fault.UndatedSeason), row.name)
		return value.Tariff{}
	}
	return t
}

// reportUnmatched reports the rows and the columns of prices that are for no listing.
func (s *seasonsSheet) reportUnmatched(p *fault.Log) (unmatched bool) {
	unmatched = s.byListing.reportUnmatched(p, s.place(s.column("listing")), "rates")
	for _, col := range s.others {
		if _, known := fieldKinds[col.field]; !col.ofListing && (col.SeasonName() != "" || !known && !col.Has(term.Extra)) && s.hasAmounts(col.index) {
			p.AddIn(s.place(col.index), "rates", fault.UnknownListing, false, 0, "")
			unmatched = true
		}
	}
	return unmatched
}

func (s *seasonsSheet) hasAmounts(at int) bool {
	return slices.ContainsFunc(s.rows, func(rec table.Record) bool {
		charge, f := till(catalog.Currency{}).Plain(cellAt(rec, at), term.Basis)
		return f == nil && charge.Amount > 0
	})
}

// doubtUnnamed makes estimates of the listings that the sheet does not name, since prices that
// match no listing may be theirs.
func (s *seasonsSheet) doubtUnnamed(listings []catalog.Listing) {
	for i := range listings {
		l := &listings[i]
		own, _ := s.byListing.of(l)
		if len(own) == 0 && s.byHeader[vocab.Key(l.ID)] == nil && s.byHeader[vocab.Key(l.Title)] == nil {
			l.Estimate = true
		}
	}
}
