package main

import (
	"log/slog"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/source"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/booking"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/publish"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/store"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func openRealShop(t *testing.T, serve func(*catalog.Catalog, *source.Report)) (*sharedFlags, *store.Store, *publish.Publisher) {
	t.Helper()
	f := new(sharedFlags)
	f.Database, f.DeskPassword = filepath.Join(t.TempDir(), "shop.db"), "twelve characters"
	database, err := store.Open(f.Database)
	must(t, err)
	t.Cleanup(func() { _ = database.Close() })
	return f, database, publish.New(publish.Options{
		Store: database, Files: source.Options{Currency: "MXN"}, Serve: serve,
		Now:   func() time.Time { return time.Date(2027, 1, 4, 12, 0, 0, 0, time.UTC) },
		Admit: func(*catalog.Meta) error { return nil },
	})
}

func TestAPublishedCatalogKeepsItsIDAtAStart(t *testing.T) {
	var live *catalog.Catalog
	f, database, publisher := openRealShop(t, func(c *catalog.Catalog, _ *source.Report) { live = c })
	for i, title := range []string{"Casa Sol", "Villa Luna"} {
		sheet, err := publish.Receive("a.csv", strings.NewReader("id,title,price\n1,"+title+",900\n"))
		must(t, err)
		must(t, publisher.SetSheet(t.Context(), int64(2*i), sheet, "", ""))
		must(t, publisher.Publish(t.Context(), int64(2*i+1), ""))
	}
	published := live.Meta.ID
	_, err := f.settleIn(t.Context(), slog.Default(), database, publisher, live, anyone)
	if err != nil || live.Meta.ID != published {
		t.Errorf("the id went from %s to %s, with the error %v", published, live.Meta.ID, err)
	}
}

func TestAReloadCannotFreeTakenNights(t *testing.T) {
	f, database, publisher := openRealShop(t, nil)
	shop := func(id, listing string) *catalog.Catalog {
		return catalog.New(catalog.Meta{ID: id}, []catalog.Listing{{ID: listing, Title: "Casa Sol"}}, nil)
	}
	c := shop(catalog.DefaultID, "1")
	var log strings.Builder
	tenancy, err := f.settleIn(t.Context(), slog.New(slog.NewTextHandler(&log, nil)), database, publisher, c, anyone)
	must(t, err)
	must(t, booking.New(database, booking.Options{}).Block(t.Context(), c.Meta.ID, c.Listing("1"), catalog.Stay(catalog.NewDate(2027, 3, 1), 2), ""))

	for cause, reloaded := range map[string]*catalog.Catalog{"hide its bookings": shop("named", "1"), "on sale again": shop(catalog.DefaultID, "2")} {
		if err := tenancy.renew(t.Context(), reloaded); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("got %v, want an error with %q", err, cause)
		}
	}
	must(t, tenancy.renew(t.Context(), shop(catalog.DefaultID, "1")))
	must(t, tenancy.renew(t.Context(), catalog.New(c.Meta, []catalog.Listing{{ID: "2", Title: "Villa Luna"}}, nil)))
	if strings.Count(log.String(), "ids=[1]") != 1 {
		t.Errorf("want one warning, for the listing with a new id and title, and got:\n%s", &log)
	}
	if _, err := f.settleIn(t.Context(), slog.Default(), database, publisher, shop(catalog.DefaultID, "2"), anyone); err == nil {
		t.Error("it starts with the listing under another id")
	}
}
