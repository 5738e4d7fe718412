package source

import (
	"context"
	"path/filepath"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/area"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/fault"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/header"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/scan"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/table"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/term"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/value"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/vocab"
)

const (
	// progressRows is how often Progress is called.
	progressRows = 5000
	// countAheadRows is where a file has its rows counted before more are kept, so that one
	// above the limit is refused before it fills the memory.
	countAheadRows = 250_000
)

// listingPass is one reading of the catalog file.
type listingPass struct {
	listingReader
	scan.Scanner
	problems fault.Log
	rows     int
	lateMeta bool             // whether the meta came after the listings
	currency catalog.Currency // the one that the first row was read in
}

// lessons are what one pass over a file shows of how to read it.
type lessons struct {
	order    value.DateOrder
	statuses map[string]statusColumn
}

// readListings reads the catalog file. It does so twice if the rows themselves, or a meta below
// them, told the currency, the order of day and month, or that a column holds statuses.
func (ld *loader) readListings(ctx context.Context, f table.File) error {
	p, err := ld.passOverListings(ctx, f, lessons{})
	if err == nil && len(p.listings) > 0 && ld.currency.Code == "" {
		err = ld.currencyOfPrices(p.currencies)
	}
	learned := lessons{p.dates.Learned(), p.statuses.learned()}
	if err == nil && p.rows > 0 && (learned.order != 0 || learned.statuses != nil || p.currency != ld.currency || p.lateMeta) {
		p, err = ld.passOverListings(ctx, f, learned)
	}
	ld.headers = p.Columns.Headers
	p.describe(ld.report)
	if err != nil {
		return err
	}
	r := ld.report
	r.Loaded, r.Inactive = len(p.ids), len(p.statuses.rows)
	r.Skipped = p.rows - r.Loaded - r.Inactive
	ld.listings = withoutReplaced(p.listings, p.ids)
	ld.describeSheets(p.OtherSheets)
	switch {
	case r.Loaded == 0 && r.Skipped > 0:
		if err := p.Columns.Require(p.Columns.Headers); err != nil && len(p.Columns.Headers) > 0 {
			return err
		}
		return p.problems.NothingUsable(r.Skipped)
	case len(ld.listings) == 0:
		return fault.Refuse("no-listings")
	}
	if ld.Uploads != nil { // its choices of columns were made for earlier sheets too
		return nil
	}
	return p.Columns.CheckMappings()
}

// describe adds to the report what the pass has found.
func (p *listingPass) describe(r *Report) {
	if outOf := p.rate(&p.problems); outOf != 5 {
		r.note("rating-scale", "scale", outOf)
	}
	if rows := p.statuses.rows; len(rows) > 0 {
		r.effect("inactive", "count", len(rows), "rows", fault.Rows(rows, len(rows)), "values", fault.QuoteSome(p.statuses.values, len(p.statuses.values)))
	}
	for name, col := range p.statuses.seen {
		if !col.plain && col.clear == 0 {
			p.Columns.Withdraw(name)
		}
	}
	for name, placed := range p.placed {
		if !placed {
			p.Columns.Withdraw(name)
		}
	}
	r.Problems = append(r.Problems, p.problems.List()...)
	if p.prices.title.Has(term.Week) {
		r.effect("weekly-title", "title", fault.Quote(p.prices.title.text))
	}
	p.prices.spelled.describe(r)
	r.describeColumns(p.Columns)
	r.noteSheets(&p.Scanner)
	if p.Unended {
		r.note("no-line-end")
	}
}

func (ld *loader) newListingScanner() scan.Scanner {
	schema := listingSchema
	schema.Guess = ld.guessColumn
	return scan.Scanner{Columns: header.NewMatcher(schema, ld.settings.columns, &ld.currency), Aside: ld.aside}
}

func (ld *loader) passOverListings(ctx context.Context, f table.File, learned lessons) (*listingPass, error) {
	p := &listingPass{Scanner: ld.newListingScanner(), problems: fault.Log{File: "catalog"}}
	folder, err := filepath.Abs(filepath.Dir(f.Path))
	if err != nil {
		return p, err
	}
	p.listingReader = newListingReader(folder, learned)
	p.uploaded = ld.Uploads != nil
	p.prices.matcher, p.prices.sheets = p.Columns, &ld.sheets
	p.Section = func(name string, value []byte) error {
		p.lateMeta = p.lateMeta || p.rows > 0 && vocab.Meaning("section", name) == "meta"
		return ld.readSection(name, value, &p.problems)
	}
	f, meter := f.Metered()
	var r row
	d := draft{listingReader: &p.listingReader}
	p.Row = func(rec table.Record, l header.Layout) error {
		p.rows++
		if p.rows == 1 {
			ld.headers = p.Columns.Headers
			p.currency, p.prices.json, p.prices.title = ld.currency, p.JSON, readTitle(p.Titles)
			if p.prices.shopTerms, err = ld.terms(); err != nil {
				return err
			}
		}
		if p.uploaded && p.rows > MaxUploadRows {
			return fault.Refuse("upload-too-long", "most", MaxUploadRows)
		}
		if p.rows == countAheadRows {
			total, err := ld.countListings(ctx, f)
			if err != nil {
				return err
			}
			p.makeRoom(total - p.rows + 1)
		}
		if kept := len(p.listings); kept == cap(p.listings) {
			p.makeRoom(min(meter.RowsLeft(kept), countAheadRows))
		}
		ld.progress(p.rows)
		r = row{Record: rec, layout: l, problems: &p.problems, defaults: p.prices.defaults}
		d.add(&r, p.currency)
		if p.prices.kept > table.MaxAllRates {
			return table.ErrTooManyRates
		}
		return nil
	}
	return p, p.Scan(ctx, f, ld.Encoding)
}

// makeRoom is for more listings, which are large: append would copy them all many times, and
// [slices.Grow] writes to the room that it adds, which then takes memory even if no row fills it.
func (p *listingPass) makeRoom(more int) {
	if all := len(p.listings) + more; all > cap(p.listings) {
		p.listings = append(make([]catalog.Listing, 0, all), p.listings...)
	}
}

func (ld *loader) progress(rows int) {
	if ld.Progress != nil && rows%progressRows == 0 {
		ld.Progress(ld.language().Count("check.reading", rows))
	}
}

func (ld *loader) countListings(ctx context.Context, f table.File) (rows int, err error) {
	s := ld.newListingScanner()
	s.Row = func(table.Record, header.Layout) error {
		rows++
		if rows > table.MaxListings {
			return table.ErrTooManyListings
		}
		return nil
	}
	err = s.Scan(ctx, f, ld.Encoding)
	return rows, err
}

// readSection reads a member of catalog JSON other than its listings.
func (ld *loader) readSection(name string, value []byte, p *fault.Log) (err error) {
	switch section := vocab.Meaning("section", name); {
	case string(value) == "null", name == "$schema":
	case section == "areas":
		ld.areas, err = area.ParseOutlines(value)
	case section == "places":
		err = ld.readPlacesSection(value)
	case section == "meta":
		var s settings
		if s, err = parseSettings(string(value), p); err != nil {
			return fault.At("meta", err)
		}
		for _, key := range s.unknown {
			p.Add("meta."+key, fault.UnknownKey, false, 0, "")
		}
		if len(s.columns) > 0 {
			return fault.Refuse("columns-in-meta")
		}
		s.applyTo(&ld.meta)
		ld.inMeta = s.priceSettings
		if err = ld.stateCurrency(s.currency, "meta.currency"); err == nil {
			err = ld.checkTerms()
		}
	case section == "listings":
		err = fault.Refuse("two-arrays")
	case vocab.Meaning("setting", name) == "currency", vocab.Meaning("setting", name) == "taxes":
		err = fault.Refuse("outside-meta", "key", fault.Quote(name))
	default:
		p.Add(catalog.Clip(fault.Redact(name), fault.MaxExampleBytes), fault.UnknownKey, false, 0, "")
	}
	return err
}
