// Package source reads an operator's files into a catalog and a report of what was understood.
//
// Every format takes the same path. A file is split into records of cells (internal/table and
// internal/xlsx), its header is found (internal/scan) and matched with fields (internal/header), and
// fields.go turns each row into a listing with the readers of internal/value. Whatever is
// ambiguous is reported rather than guessed.
package source

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/area"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/fault"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/table"
)

// readAreas gives each listing the neighbourhood that it lies in, and keeps the outlines.
func (ld *loader) readAreas(ctx context.Context, f table.File) error {
	text, err := f.ReadSmall(ctx, table.MaxAreasBytes, table.ErrAreasTooBig)
	if err != nil {
		return err
	}
	p := fault.Log{File: "areas"}
	areas, err := area.Parse(text, &p)
	if err != nil {
		return err
	}
	ld.areas = area.Outlines(areas)
	placed := area.Place(ld.listings, areas)
	if placed == 0 {
		p.Add("", fault.NoListingInAreas, false, 0, "")
	}
	ld.report.Areas = &AreasReport{Areas: len(areas), Placed: placed}
	ld.report.Problems = append(ld.report.Problems, p.List()...)
	return nil
}

// Options says what to load.
type Options struct {
	Catalog  string // path of the listings: CSV, TSV, XLSX or JSON, plain or gzipped
	Settings string // path of a YAML or JSON file, which overrides the catalog's meta
	Areas    string // path of a GeoJSON file of neighbourhoods
	Calendar string // path of a table with one row per listing and night

	Currency string // ISO 4217 code of the prices, if no file states it
	Encoding string // of the Catalog and Calendar files; UTF-8 if empty

	// Base stands in for the Catalog file when there is none. It is never modified.
	Base *catalog.Catalog
	// Progress, if set, is told now and then how many rows of the current file have been read.
	Progress func(rows int)
}

// Load reads the files. If one changes meanwhile, it waits for the writer to finish and reads
// them again. The report is never nil: after an error it holds what had been understood so far.
func Load(ctx context.Context, o Options) (*catalog.Catalog, *Report, error) {
	w := NewWatcher(o)
	result := load(ctx, o)
	if w.poll() {
		result = w.loadSettled(ctx)
	}
	return result.catalog, result.report, result.err
}

// Parse reads a catalog that is held in memory, such as an embedded one. It has no report, so
// any problem is an error.
func Parse(data []byte) (*catalog.Catalog, error) {
	ld := &loader{report: &Report{}}
	if err := ld.readListings(context.Background(), table.File{ReaderAt: bytes.NewReader(data), Size: int64(len(data))}); err != nil {
		return nil, err
	}
	if problems := ld.report.Problems; len(problems) > 0 {
		return nil, errors.New(problems[0].Summary())
	}
	return ld.catalog(), nil
}

type result struct {
	catalog *catalog.Catalog
	report  *Report
	err     error
}

// loader holds what is known during one load.
type loader struct {
	Options
	report   *Report
	settings settings
	currency catalog.Currency
	statedBy string // where the currency came from

	meta     catalog.Meta
	listings []catalog.Listing
	areas    []catalog.Area
}

func load(ctx context.Context, o Options) result {
	ld := &loader{Options: o, report: &Report{}}
	c, err := ld.run(ctx)
	ld.report.finish(c)
	return result{c, ld.report, err}
}

func (ld *loader) run(ctx context.Context) (*catalog.Catalog, error) {
	if ld.Catalog == "" && ld.Base == nil {
		return nil, errors.New("there is no catalog to load; name its file with --catalog")
	}
	if err := ld.stateCurrency(ld.Currency, "--currency"); err != nil {
		return nil, err
	}
	if ld.Catalog == "" {
		if err := ld.stateCurrency(ld.Base.Meta.Currency.Code, "the built-in catalog"); err != nil {
			return nil, err
		}
		ld.report.Loaded = len(ld.Base.Listings)
		if ld.Settings == "" && ld.Areas == "" && ld.Calendar == "" {
			return ld.Base, nil
		}
		ld.copyBase()
	}
	for _, step := range [...]struct {
		path string
		read func(context.Context, table.File) error
	}{{ld.Settings, ld.readSettings}, {ld.Catalog, ld.readListings}, {ld.Calendar, ld.readCalendar}, {ld.Areas, ld.readAreas}} {
		if step.path == "" {
			continue
		}
		if err := table.WithFile(ctx, step.path, step.read); err != nil {
			return nil, err
		}
	}
	return ld.catalog(), nil
}

func (ld *loader) catalog() *catalog.Catalog {
	ld.settings.applyTo(&ld.meta)
	ld.meta.ID, ld.meta.Currency = cmp.Or(ld.meta.ID, "default"), ld.currency
	return catalog.New(ld.meta, ld.listings, ld.areas)
}

// copyBase copies all that catalog.New writes to, since the base may be in use.
func (ld *loader) copyBase() {
	ld.meta, ld.listings, ld.areas = ld.Base.Meta, slices.Clone(ld.Base.Listings), slices.Clone(ld.Base.Areas)
	ld.meta.Taxes, ld.meta.PhotoOrigins = slices.Clone(ld.meta.Taxes), slices.Clone(ld.meta.PhotoOrigins)
	for i := range ld.listings {
		l := &ld.listings[i]
		l.Location.Value = l.TrueLocation
		l.Amenities, l.Photos = slices.Clone(l.Amenities), slices.Clone(l.Photos)
	}
}
