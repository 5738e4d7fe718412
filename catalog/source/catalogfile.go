package source

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/area"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/fault"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/header"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/scan"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/table"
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
	currency catalog.Currency // the one that the first row was read in
}

// readListings reads the catalog file. It does so twice if the rows themselves, or a meta below
// them, told the currency or the order of day and month.
func (ld *loader) readListings(ctx context.Context, f table.File) error {
	p, err := ld.passOverListings(ctx, f, 0)
	if err == nil && len(p.listings) > 0 && ld.currency.Code == "" {
		err = ld.currencyOfPrices(p.currencies)
	}
	if order := p.dates.Learned(); err == nil && p.rows > 0 && (order != 0 || p.currency != ld.currency) {
		p, err = ld.passOverListings(ctx, f, order)
	}

	r := ld.report
	if outOf := p.rate(&p.problems); outOf != 5 {
		r.note("Ratings were read as out of %v, and are shown out of 5.", outOf)
	}
	r.Problems = append(r.Problems, p.problems.List()...)
	var notes []string
	r.Columns, r.Ignored, notes = p.Columns.Describe()
	r.Notes = append(r.Notes, notes...)
	r.noteSheets(&p.Scanner)
	if err != nil {
		return err
	}
	r.Loaded, r.Skipped, ld.listings = len(p.listings), p.rows-len(p.listings), p.listings
	switch {
	case p.rows == 0:
		return errors.New("it has no listings; add a row for each one")
	case r.Loaded == 0:
		if err := p.Columns.Require(p.Columns.Headers); err != nil && len(p.Columns.Headers) > 0 {
			return err
		}
		return p.problems.NothingUsable(p.rows)
	}
	return p.Columns.CheckMappings()
}

func (ld *loader) newListingScanner() scan.Scanner {
	return scan.Scanner{Columns: header.NewMatcher(listingSchema(), ld.settings.columns, &ld.currency)}
}

func (ld *loader) passOverListings(ctx context.Context, f table.File, order value.DateOrder) (*listingPass, error) {
	p := &listingPass{Scanner: ld.newListingScanner(), problems: fault.Log{File: "catalog"}}
	folder, err := filepath.Abs(filepath.Dir(f.Path))
	if err != nil {
		return p, err
	}
	p.listingReader = listingReader{
		folder: folder, dates: value.DateReader{Order: order}, labels: value.Labels{}, asked: map[string]string{},
		types: map[[2]string]catalog.Type{}, ids: map[string]bool{}, currencies: map[string]int{},
	}
	p.Section = func(name string, value []byte) error { return ld.readSection(name, value, &p.problems) }
	var r row
	d := draft{listingReader: &p.listingReader}
	p.Row = func(rec table.Record, l header.Layout) error {
		p.rows++
		if p.rows == 1 {
			p.currency = ld.currency
		}
		if p.rows == countAheadRows {
			total, err := ld.countListings(ctx, f)
			if err != nil {
				return err
			}
			p.listings = slices.Grow(p.listings, max(total-p.rows+1, 0))
		}
		ld.progress(p.rows)
		// Until the currency is known, prices are only checked, to as many decimals as any has.
		currency := p.currency
		if currency.Code == "" {
			currency.Digits = 2
		}
		r = row{Record: rec, layout: l, problems: &p.problems}
		d.add(&r, currency)
		return nil
	}
	return p, p.Scan(ctx, f, ld.Encoding)
}

func (ld *loader) progress(rows int) {
	if ld.Progress != nil && rows%progressRows == 0 {
		ld.Progress(rows)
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
	case section == "meta":
		var s settings
		if s, err = parseSettings(string(value), p); err != nil {
			return fmt.Errorf("meta: %w", err)
		}
		for _, key := range s.unknown {
			p.Add("meta."+key, fault.UnknownKey, false, 0, "")
		}
		if len(s.columns) > 0 {
			return errors.New("meta: columns belongs in a --settings file")
		}
		s.applyTo(&ld.meta)
		err = ld.stateCurrency(s.currency, "meta.currency")
	case section == "listings":
		err = errors.New("it has two arrays of listings; put them all in one")
	case vocab.Meaning("setting", name) == "currency", vocab.Meaning("setting", name) == "taxes":
		err = fmt.Errorf(`%s belongs inside "meta"`, fault.Quote(name))
	default:
		p.Add(catalog.Clip(fault.Redact(name), fault.MaxExampleBytes), fault.UnknownKey, false, 0, "")
	}
	return err
}
