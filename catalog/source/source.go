// Package source reads an operator's files into a catalog and a report of what was understood.
//
// Every format takes the same path. A file is split into records of cells (internal/table and
// internal/xlsx), its header is found (internal/scan) and matched with fields (internal/header), and
// fields.go turns each row into a listing with the readers of internal/value. Whatever is
// ambiguous is reported rather than guessed.
package source

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/fault"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/header"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/table"
	"github.com/vidriera/storefront-mcp/catalog/words"
)

// Options says what to load.
type Options struct {
	Catalog  string // path of the listings: CSV, TSV, XLSX or JSON, plain or gzipped
	Settings string // path of a YAML or JSON file, which overrides the catalog's meta
	Areas    string // path of a GeoJSON file of neighbourhoods
	Calendar string // path of a table with one row per listing and night
	// Places are the paths of GeoJSON files or tables of landmarks, stations, nicknames, lines and parks.
	Places []string

	Currency string // ISO 4217 code of the prices, if no file states it
	Encoding string // of the Catalog, Calendar and Places tables; UTF-8 if empty

	Checkout catalog.Checkout // overrides the settings

	// Lang is the language of the report and of errors. If empty, it is the catalog's locale, or
	// else the language of its headers.
	Lang words.Lang
	// Now gives the time, for the report's sample quote. It may be nil.
	Now func() time.Time

	// Uploads, if set, are read in place of files.
	Uploads *Uploads
	// Base stands in for the Catalog file when there is none. It is never modified.
	Base *catalog.Catalog
	// Progress, if set, is given now and then a line that says how many rows of the current file have
	// been read, in the language of the report.
	Progress func(line string)
}

// Load reads the files. If one changes meanwhile, it waits for the writer to finish and reads
// them again. The report is never nil: after an error it holds what had been understood so far.
func Load(ctx context.Context, o Options) (*catalog.Catalog, *Report, error) {
	w := newWatcher(o)
	r := load(ctx, o)
	if w.poll() {
		r = w.settled(ctx, func() result { return load(ctx, o) })
	}
	return r.catalog, r.report, r.err
}

// Parse reads a catalog that is held in memory, such as an embedded one. It has no report, so
// any problem is an error.
func Parse(data []byte) (*catalog.Catalog, error) {
	ld := &loader{report: &Report{}}
	if err := ld.readListings(context.Background(), table.InMemory("", data)); err != nil {
		return nil, err
	}
	if problems := ld.report.Problems; len(problems) > 0 {
		return nil, errors.New(problems[0].In(words.English))
	}
	if err := ld.settleMeta(); err != nil {
		return nil, err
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
	sheets   sideSheets
	inMeta   priceSettings // those of the catalog file
	currency catalog.Currency
	statedBy any // where the currency came from

	headers  []string // of the catalog file
	meta     catalog.Meta
	listings []catalog.Listing
	areas    []catalog.Area
	places   []catalog.Place
}

func load(ctx context.Context, o Options) result {
	ld := &loader{Options: o, report: &Report{uploaded: o.Uploads != nil}}
	c, err := ld.run(ctx)
	ld.noteHeaders(err)
	if err != nil && ld.headers == nil && ld.Catalog != "" && ld.statedLanguage() == "" {
		ld.findHeaders(ctx)
	}
	lang := ld.language()
	if err != nil {
		return refused(ld.report, lang, err)
	}
	ld.report.Currency = c.Meta.Currency.Code
	ld.report.advise(c)
	ld.report.Preview = preview(c, c.Meta.Today(ld.now()), lang)
	ld.report.word(lang, nil)
	return result{c, ld.report, nil}
}

// refused returns the result of a load that failed, with its error in the manager's language.
func refused(r *Report, lang words.Lang, err error) result {
	r.word(lang, err)
	return result{report: r, err: wordedError{r.Error, err}}
}

type wordedError struct {
	text  string
	cause error
}

func (e wordedError) Error() string { return e.text }
func (e wordedError) Unwrap() error { return e.cause }

// language returns the one that the manager reads.
func (ld *loader) language() words.Lang {
	return cmp.Or(ld.statedLanguage(), header.Language(ld.headers))
}

func (ld *loader) statedLanguage() words.Lang {
	meta := ld.meta
	ld.settings.applyTo(&meta)
	return cmp.Or(ld.Lang, meta.Locale)
}

// findHeaders reads just those of the catalog, for a load that did not get that far or found no header.
func (ld *loader) findHeaders(ctx context.Context) {
	s := ld.newListingScanner()
	s.Row = func(table.Record, header.Layout) error { return errors.New("the header has been read") }
	err := table.WithFile(ctx, ld.Catalog, func(ctx context.Context, f table.File) error { return s.Scan(ctx, f, ld.Encoding) })
	ld.headers = s.Columns.Headers
	if missing, ok := errors.AsType[*header.MissingError](err); ok {
		ld.headers = missing.Header
	}
}

func (ld *loader) now() time.Time {
	if ld.Now == nil {
		return time.Now()
	}
	return ld.Now()
}

func (ld *loader) run(ctx context.Context) (*catalog.Catalog, error) {
	usesBase := ld.Catalog == "" && ld.Uploads == nil
	if usesBase && ld.Base == nil {
		return nil, fault.Refuse("no-catalog")
	}
	if err := ld.stateCurrency(ld.Currency, "--currency"); err != nil {
		return nil, err
	}
	if usesBase {
		if err := ld.stateCurrency(ld.Base.Meta.Currency.Code, words.New("check.place.builtIn")); err != nil {
			return nil, err
		}
		ld.report.Loaded = len(ld.Base.Listings)
		if ld.Settings == "" && ld.Areas == "" && ld.Calendar == "" && len(ld.Places) == 0 && ld.Checkout == "" {
			ld.meta = ld.Base.Meta
			ld.settleTimezone()
			return ld.Base, nil
		}
		ld.copyBase()
	}
	for _, read := range ld.steps() {
		if err := read(ctx); err != nil {
			return nil, err
		}
	}
	if err := ld.settleMeta(); err != nil {
		return nil, err
	}
	ld.settleTimezone()
	return ld.catalog(), nil
}

// settleMeta applies the settings, now that the currency is known.
func (ld *loader) settleMeta() error {
	terms, err := ld.terms()
	ld.meta = terms.meta
	return err
}

func (ld *loader) catalog() *catalog.Catalog {
	ld.meta.ID, ld.meta.Currency = cmp.Or(ld.meta.ID, catalog.DefaultID), ld.currency
	ld.meta.Checkout = cmp.Or(ld.Checkout, ld.meta.Checkout)
	return catalog.New(ld.meta, ld.listings, ld.areas).WithPlaces(ld.places)
}

// copyBase copies all that catalog.New writes to, since the base may be in use.
func (ld *loader) copyBase() {
	ld.meta, ld.listings, ld.areas = ld.Base.Meta, slices.Clone(ld.Base.Listings), slices.Clone(ld.Base.Areas)
	ld.meta.Taxes, ld.meta.PhotoOrigins = slices.Clone(ld.meta.Taxes), slices.Clone(ld.meta.PhotoOrigins)
	for i := range ld.listings {
		l := &ld.listings[i]
		l.Location.Value = l.TrueLocation
		l.Photos, l.Fees, l.Taxes = slices.Clone(l.Photos), slices.Clone(l.Fees), slices.Clone(l.Taxes)
	}
}
