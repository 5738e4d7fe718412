package search_test

import (
	"context"
	"os"
	"path/filepath"
	"sync"
	"testing"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/sample"
	"github.com/vidriera/storefront-mcp/catalog/search"
	"github.com/vidriera/storefront-mcp/catalog/source"
)

// today is a Saturday.
var (
	today = catalog.NewDate(2027, 1, 2)
	now   = search.Moment{Today: today}
)

var sampleIndex = sync.OnceValue(func() *search.Index { return search.NewIndex(sample.Catalog(today)) })

func date(iso string) catalog.Date {
	d, err := catalog.ParseDate(iso)
	if err != nil {
		panic(err)
	}
	return d
}

func newCatalog(listings ...catalog.Listing) *catalog.Catalog {
	mxn, err := catalog.ParseCurrency("MXN")
	if err != nil {
		panic(err)
	}
	return catalog.New(catalog.Meta{Currency: mxn}, listings, nil)
}

func mustSearch(t testing.TB, ix *search.Index, req search.Request) search.Result {
	t.Helper()
	r, err := ix.Search(req, now)
	if err != nil {
		t.Fatalf("Search(%+v): %v", req, err)
	}
	return r
}

func ids(hits []search.Hit) (ids []string) {
	for _, h := range hits {
		ids = append(ids, h.Listing.ID)
	}
	return ids
}

// failer is what tests and properties share.
type failer interface{ Fatalf(string, ...any) }

// allHits pages through a whole result.
func allHits(t failer, ix *search.Index, req search.Request, now search.Moment) (hits []search.Hit) {
	for {
		req.Offset = len(hits)
		r, err := ix.Search(req, now)
		if err != nil {
			t.Fatalf("Search(%+v): %v", req, err)
		}
		if len(r.Hits) == 0 {
			return hits
		}
		hits = append(hits, r.Hits...)
	}
}

// dataPath returns the path of a file of real data, or skips the test.
func dataPath(t testing.TB, name string) string {
	t.Helper()
	dir := os.Getenv("STOREFRONT_TEST_DATA")
	if dir == "" {
		t.Skip("STOREFRONT_TEST_DATA is not set")
	}
	return filepath.Join(dir, filepath.FromSlash(name))
}

func loadReal(t testing.TB, file, currency, areas string) *catalog.Catalog {
	t.Helper()
	o := source.Options{Catalog: dataPath(t, file), Currency: currency}
	if areas != "" {
		o.Areas = dataPath(t, areas)
	}
	c, _, err := source.Load(context.Background(), o)
	if err != nil {
		t.Fatal(err)
	}
	return c
}

const (
	cdmxFile     = "cdmx/listings-2024-03.csv.gz"
	coloniasFile = "cdmx/colonias.geojson"
)

// notes words a result's notes as a model reads them.
func notes(r search.Result) (texts []string) {
	for _, note := range r.Notes {
		texts = append(texts, note.ForModel(r.Understood.Request.Lang))
	}
	return texts
}
