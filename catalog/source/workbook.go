package source

import (
	"slices"
	"strings"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/fault"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/header"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/scan"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/table"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/term"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/value"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/vocab"
)

// sideSheets are the sheets of a workbook that hold seasons or reservations. They are read once,
// before the listings.
type sideSheets struct {
	taken         map[string]bool // by name, once it has been looked at
	seasons       []*seasonsSheet
	reservations  []*reservationsSheet
	card          *rateCard
	afterListings bool // whether a sheet so far has ids and titles
	named         namedSeasons
	problems      fault.Log
}

// sideSheet is such a sheet, as its cells.
type sideSheet struct {
	name              string
	above             string // the text over its header
	headers           []string
	columns           map[string]int // by their meaning under [sheetColumn] in terms.txt
	rows              []table.Record
	mayBeCard, isCard bool // whether it comes after the listings, and is a [rateCard]
	namesListings     bool
}

func (s *sideSheet) has(meanings ...string) bool {
	return slices.ContainsFunc(meanings, func(m string) bool { _, ok := s.columns[m]; return ok })
}

// column returns the first of some columns that the sheet has, or -1.
func (s *sideSheet) column(meanings ...string) int {
	for _, m := range meanings {
		if at, ok := s.columns[m]; ok {
			return at
		}
	}
	return -1
}

func cellAt(rec table.Record, at int) table.Cell {
	if at < 0 || at >= len(rec.Cells) {
		return table.Cell{}
	}
	c := rec.Cells[at]
	c.Text = strings.TrimSpace(c.Text)
	return c
}

// place names a column for a problem, whose rows are this sheet's.
func (s *sideSheet) place(at int) string {
	if at < 0 {
		return s.name
	}
	return s.name + " › " + s.headers[at]
}

// kindByName returns "seasons" or "reservations" if a sheet's name says so.
func kindByName(name string) string {
	kinds := vocab.Tag("sheet", vocab.Words(name))
	if slices.Contains(kinds, "reservations") {
		return "reservations"
	}
	if slices.Contains(kinds, "seasons") {
		return "seasons"
	}
	return ""
}

// kind returns "seasons", "reservations", or "" for a sheet that may hold the listings.
func (s *sideSheet) kind() string {
	describesPlaces := slices.ContainsFunc(s.headers, func(h string) bool {
		return slices.Contains([]string{"bedrooms", "bathrooms", "beds", "amenities", "photos", "calendars", "coordinates", "lat"}, vocab.Meaning("listing", h))
	})
	hasDates := slices.ContainsFunc(s.rows, func(rec table.Record) bool {
		periods, _, _ := new(value.DateReader).Periods(cellAt(rec, s.column("checkIn", "from", "week", "dates")).Text, false)
		return len(periods) > 0
	})
	switch named := kindByName(s.name); {
	case s.isCard:
		return "card"
	case describesPlaces, !hasDates && (named == "" || len(s.rows) > 0 && !s.has("guest", "season")):
		return ""
	case s.has("guest") || named == "" && s.has("checkIn") && !s.has("season"):
		return "reservations"
	case named == "" && s.has("season", "week"):
		return "seasons"
	default:
		return named
	}
}

// takeHeader reports whether a row is the sheet's header: one that names the start and the end of
// some nights.
func (s *sideSheet) takeHeader(rec table.Record) bool {
	s.headers, s.columns = table.Texts(rec.Cells), map[string]int{}
	for i, h := range slices.Backward(s.headers) {
		s.columns[vocab.Meaning("sheetColumn", h)] = i
	}
	// Beside "Property", a plain "ID" is the row's own.
	if at := slices.IndexFunc(s.headers, func(h string) bool {
		return vocab.Meaning("sheetColumn", h) == "listing" && !slices.Contains([]string{"id", "ref", "referencia", "codigo", "clave"}, vocab.Key(h))
	}); at >= 0 {
		s.columns["listing"] = at
	}
	hasField := func(field string) bool {
		return slices.ContainsFunc(s.headers, func(h string) bool { return vocab.Meaning("listing", h) == field })
	}
	s.namesListings = s.namesListings || hasField("id") && hasField("title")
	if s.has("from", "checkIn") && s.has("to", "checkOut", "lastNight", "nights") || s.has("dates", "week", "season") && len(s.columns) > 1 {
		return true
	}
	s.isCard = s.mayBeCard && s.headsRateCard()
	return s.isCard
}

// readSideSheet returns a sheet and its kind, or no kind as soon as it shows that it is neither.
func readSideSheet(name string, mayBeCard bool, records table.Records) (s *sideSheet, kind string, err error) {
	const headerRows, sampleRows = 20, 20
	s = &sideSheet{name: name, mayBeCard: mayBeCard}
	found, seen := false, 0
	for rec, err := range records {
		seen++
		switch {
		case err != nil && kind == "":
			return s, "", nil // it is an error only if the sheet turns out to hold the listings
		case err != nil:
			return s, "", err
		case seen > table.MaxSheetRows:
			return s, "", table.ErrTooManySheetRows
		case table.IsBlank(rec.Cells):
		case found:
			rec.Cells = slices.Clone(rec.Cells)
			s.rows = append(s.rows, rec)
		default:
			found = s.takeHeader(rec)
			if !found {
				s.above += " " + catalog.Clip(strings.Join(s.headers, " "), vocab.MaxHeaderBytes/2)
			}
		}
		if len(s.rows) == sampleRows && kind == "" {
			kind = s.kind()
		}
		if kind == "" && (len(s.rows) == sampleRows || seen > 2*(headerRows+sampleRows) && len(s.rows) == 0 && !found) {
			return s, "", nil
		}
	}
	if found && kind == "" {
		kind = s.kind()
	}
	return s, kind, nil
}

// takeSheet reads a sheet if it holds seasons or reservations, and reports whether it does.
func (ld *loader) takeSheet(name string, records table.Records) (bool, error) {
	b := &ld.sheets
	if taken, ok := b.taken[name]; ok || ld.ignores(name) {
		return taken, nil
	}
	if b.taken == nil {
		b.taken, b.named, b.problems.File = map[string]bool{}, namedSeasons{}, "catalog"
	}
	s, kind, err := readSideSheet(name, b.afterListings && b.card == nil, records)
	switch kind {
	case "seasons":
		b.seasons = append(b.seasons, newSeasonsSheet(s, b.named, ld.ignores))
	case "card":
		b.card = newRateCard(s)
		if b.card == nil {
			kind = ""
		}
	case "":
		b.afterListings = b.afterListings || s.namesListings
	case "reservations":
		b.reservations = append(b.reservations, newReservationsSheet(s, &b.problems))
	}
	b.taken[name] = kind != ""
	if err != nil {
		return false, fault.AtSheet(name, err)
	}
	return kind != "", nil
}

// aside takes the sheets of seasons and reservations. With prices on one, the listings need none.
func (ld *loader) aside(s *scan.Scanner, name string, records table.Records) (bool, error) {
	taken, err := ld.takeSheet(name, records)
	if slices.ContainsFunc(ld.sheets.seasons, func(sheet *seasonsSheet) bool { return sheet.hasPrices }) {
		s.Columns.Needed = []string{"id", "title"}
	}
	if ld.sheets.card != nil {
		s.Annex = ld.sheets.card
	}
	return taken, err
}

// ignores reports whether the settings leave out a column or a sheet.
func (ld *loader) ignores(name string) bool {
	return slices.ContainsFunc(ld.settings.columns, func(m header.Mapping) bool {
		return m.Field == header.Ignore && vocab.Key(m.Header) == vocab.Key(name)
	})
}

// describeSheets reports on the further sheets, once every listing has been read. One that is named
// for prices and could not be read makes every quote an estimate.
func (ld *loader) describeSheets(unread []string) {
	b, r := &ld.sheets, ld.report
	for _, s := range b.seasons {
		r.effect("seasons-sheet", "sheet", fault.Quote(s.name))
		if s.reportUnmatched(&b.problems) {
			s.doubtUnnamed(ld.listings)
		}
	}
	if b.card != nil {
		r.effect("seasons-sheet", "sheet", fault.Quote(b.card.name))
		b.card.reportUnmatched(&b.problems, ld.listings)
	}
	for _, s := range b.reservations {
		r.effect("reservations-sheet", "sheet", fault.Quote(s.name), "count", s.count)
		s.byListing.reportUnmatched(&b.problems, s.place, "blocked")
	}
	r.Problems = append(r.Problems, b.problems.List()...)
	for _, name := range unread {
		kind := kindByName(name)
		if kind == "" || ld.ignores(name) || term.Read(name).Has(term.Aside|term.Cost) && kind == "seasons" {
			continue
		}
		if kind == "reservations" {
			r.effect("unread-reservations", "sheet", fault.Quote(name))
			continue
		}
		r.effect("unread-seasons", "sheet", fault.Quote(name))
		for i := range ld.listings {
			ld.listings[i].Estimate = true
		}
	}
}
