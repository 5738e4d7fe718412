package store

import (
	"strings"
	"testing"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/booking"
)

// identify returns the id for a catalog whose listings are "a", "b" and so on.
func (r *replica) identify(path, name string, titles ...string) string {
	r.t.Helper()
	c := &catalog.Catalog{Meta: catalog.Meta{Name: name}}
	for i, title := range titles {
		c.Listings = append(c.Listings, catalog.Listing{ID: string(rune('a' + i)), Title: title})
	}
	id, err := r.store.Identify(r.t.Context(), path, c)
	check(r.t, err)
	return id
}

func TestCatalogsWithNoIDAreToldApart(t *testing.T) {
	onEachDatabase(t, func(t *testing.T, database string) {
		r := newReplica(t, database, booking.Options{})
		same(t, "the first", r.identify("/one.csv", "Uno", "Casa", "Loft"), "default")
		second := r.identify("/two.csv", "", "Cabaña", "Villa")
		same(t, "the second has an id of its own", strings.HasPrefix(second, "default-"), true)
		same(t, "moved, with one more listing", r.identify("/new/two.csv", "", "Cabaña", "Villa", "Suite"), second)
		same(t, "rewritten in place", r.identify("/new/two.csv", "Dos", "Cabin", "Manor"), second)
		same(t, "moved, with a title changed", r.identify("/1.csv", "Uno", "Casa", "Loft azul"), "default")
		if copied := r.identify("/three.csv", "Tres", "Casa", "Loft azul"); copied == "default" || copied == second {
			t.Errorf("a copy under another name has the id %s", copied)
		}
	})
}

func TestBookingsFromBeforeIDsAreStillFound(t *testing.T) {
	onEachDatabase(t, func(t *testing.T, database string) {
		r, o := newReplica(t, database, booking.Options{}), offer("a", 1, 3)
		o.Catalog = "default"
		old := r.hold(o)
		r.exec(`UPDATE storefront_bookings SET created = 0`) // as schema 1 writes it
		stranger := r.identify("/other.csv", "", "Cabaña")
		same(t, "a stranger that starts first gets its nights", stranger == "default", false)
		same(t, "its own catalog", r.identify("/own.csv", "", o.Title), "default")

		// Both may have shared the old id, so both find what is under it, but nothing newer.
		paid, err := r.Confirm(t.Context(), stranger, old.ID)
		check(t, err)
		same(t, "status", paid.Status, booking.Confirmed)
		o.Listing = "b"
		_, err = r.Get(t.Context(), stranger, r.hold(o).ID)
		wantError(t, err, booking.ErrNotFound)
	})
}

func TestARealShopIsNeverTakenForANewOne(t *testing.T) {
	onEachDatabase(t, func(t *testing.T, database string) {
		r, o := newReplica(t, database, booking.Options{}), offer("a", 1, 3)
		o.Catalog = r.identify("/one.csv", "Uno", o.Title, "Loft", "Villa")
		r.request(o, "Ana Prueba")
		same(t, "moved and renamed", r.identify("/2.csv", "Dos", o.Title), o.Catalog)
		same(t, "moved and rewritten", r.identify("/3.csv", "Dos", "Cabin", "Manor"), o.Catalog)
		same(t, "another shop gets its bookings", r.identify("/4.csv", "Tres", "Choza") == o.Catalog, false)

		for title, want := range map[string]string{o.Title: o.Catalog, "Choza": ""} {
			named := &catalog.Catalog{Meta: catalog.Meta{ID: "new"}, Listings: []catalog.Listing{{ID: "a", Title: title}}}
			former, err := r.store.FormerID(t.Context(), named)
			check(t, err)
			same(t, "the former id of "+title, former, want)
		}
	})
}

func TestBookedTitles(t *testing.T) {
	onEachDatabase(t, func(t *testing.T, database string) {
		r, retitled := newReplica(t, database, booking.Options{}), offer("a", 8, 12)
		retitled.Title = "Casa Roja"
		r.accept(r.request(offer("a", 12, 14), "Ana Prueba"))
		r.accept(r.request(retitled, "Beto Prueba"))
		r.accept(r.request(offer("over", 1, 3), "Ceci Prueba"))
		check(t, r.Block(t.Context(), "shop", &catalog.Listing{ID: "blocked", Title: "Loft"}, nights(20, 22), ""))
		titles, err := r.store.BookedTitles(t.Context(), "shop", day(5).Time())
		check(t, err)
		same(t, "titles", titles, map[string]string{"a": "Casa Roja", "blocked": "Loft"})
	})
}
