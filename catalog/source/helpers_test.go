package source

import (
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/vidriera/storefront-mcp/catalog"
)

func must(t testing.TB, errs ...error) {
	t.Helper()
	if err := errors.Join(errs...); err != nil {
		t.Fatal(err)
	}
}

// write saves a file in a folder of its own and returns its path.
func write(t testing.TB, name, content string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func gzipped(text string) string {
	var out bytes.Buffer
	w, _ := gzip.NewWriterLevel(&out, gzip.BestSpeed)
	_, _ = w.Write([]byte(text))
	_ = w.Close()
	return out.String()
}

// inEnglish gives a load a language and a date, which is Monday 4 January 2027.
func inEnglish(o Options) Options {
	o.Lang, o.Now = "en", func() time.Time { return time.Date(2027, time.January, 4, 11, 24, 0, 0, time.UTC) }
	return o
}

func mustLoad(t testing.TB, o Options) (*catalog.Catalog, *Report) {
	t.Helper()
	c, report, err := Load(t.Context(), inEnglish(o))
	if err != nil {
		t.Fatal(err)
	}
	return c, report
}

// inPesos returns the options for a catalog file priced in MXN.
func inPesos(t testing.TB, name, content string) Options {
	t.Helper()
	return Options{Catalog: write(t, name, content), Currency: "MXN"}
}

func wantError(t *testing.T, o Options, parts ...string) {
	t.Helper()
	c, _, err := Load(t.Context(), inEnglish(o))
	if err == nil {
		t.Fatalf("loaded %d listings, want an error with %q", len(c.Listings), parts)
	}
	for _, part := range parts {
		if !strings.Contains(err.Error(), part) {
			t.Errorf("error %q lacks %q", err, part)
		}
	}
}

var alikeOptions = cmp.Options{
	cmpopts.IgnoreUnexported(catalog.Catalog{}, catalog.Listing{}),
	cmpopts.EquateComparable(catalog.Currency{}),
	cmpopts.EquateEmpty(),
	cmpopts.IgnoreUnexported(Effect{}),
	cmp.Comparer(func(a, b *time.Location) bool { return (a == nil) == (b == nil) && a.String() == b.String() }),
}

func same[T any](t testing.TB, want, got T) {
	t.Helper()
	if diff := cmp.Diff(want, got, alikeOptions); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

// kinds sums up a report's problems as "field kind [rows]", with "!" before those that skip rows.
func kinds(r *Report) string {
	var all []string
	for _, p := range r.Problems {
		text := strings.TrimSpace(fmt.Sprint(p.Field, " ", p.Kind, " ", p.Rows))
		if p.Skipped {
			text = "!" + text
		}
		all = append(all, text)
	}
	return strings.Join(all, "; ")
}

// march returns nights of March 2027.
func march(from, to int) catalog.Range {
	return catalog.Range{From: catalog.NewDate(2027, time.March, from), To: catalog.NewDate(2027, time.March, to)}
}

func exported(t testing.TB, c *catalog.Catalog) string {
	t.Helper()
	var out strings.Builder
	if err := Export(&out, c); err != nil {
		t.Fatal(err)
	}
	return out.String()
}
