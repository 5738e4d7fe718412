package mcpserver

import (
	"testing"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/sample"
)

func TestAGroupsArgumentsFindItsMatches(t *testing.T) {
	r := newRigOn(t, sample.Catalog(catalog.NewDate(2027, 1, 2)))
	for _, arguments := range []string{
		`{"guests":2,"maxPrice":2500.5}`,
		`{"by":"type","near":"Zócalo","amenities":["wifi"],"lang":"en"}`,
		`{"by":"week","location":"Condesa","checkIn":"2027-03-01","checkOut":"2027-04-01","nights":3,"adults":2,"children":1}`,
	} {
		groups := r.call("summarize_listings", arguments).data["groups"].([]any)
		if len(groups) < 3 {
			t.Errorf("%s has only %d groups", arguments, len(groups))
		}
		for _, group := range groups {
			found := r.call("search_listings", string(mustEncode(at(group, "arguments")))).data
			want(t, arguments+" matches", found["matches"], at(group, "matches"))
		}
	}
}

func TestSummaryText(t *testing.T) {
	r := newRigOn(t, parseCatalog(t, `{"meta": {"currency": "EUR"}, "listings": [
		{"id": "1", "title": "A", "neighborhood": "Altavista", "guests": 2, "price": 60},
		{"id": "2", "title": "B", "neighborhood": "Altavista", "guests": 2, "price": 100},
		{"id": "3", "title": "C", "neighborhood": "Bellamar", "guests": 4, "price": 200}]}`))
	wantText(t, r.call("summarize_listings", `{"guests":2,"lang":"en"}`).text,
		"3 listings · a night: median 100 EUR, from 60 EUR to 200 EUR",
		`search_listings with {"guests":2,"lang":"en"}`,
		`- «Altavista» · 2 listings · a night: median 80 EUR, from 60 EUR to 100 EUR · {"location":"Altavista"}`)
}

func TestACardTellsOfALongMinimumAndOfTheWalk(t *testing.T) {
	r := newRigOn(t, parseCatalog(t, `{"meta": {"currency": "EUR"}, "listings": [
		{"id": "month", "title": "A", "price": 60, "minNights": 30, "lat": 39.47, "lng": -0.37},
		{"id": "far", "title": "B", "price": 90, "minNights": 2, "lat": 39.49, "lng": -0.37}]}`))
	a := r.call("search_listings", `{"near":"39.47,-0.37","lang":"en"}`)
	want(t, "order", ids(a), []string{"far", "month"})
	want(t, "figures", []any{a.data["withinWalk"], at(a.data, "listings", 0, "minNights"), at(a.data, "listings", 1, "minNights")}, []any{1.0, nil, 30.0})
	wantText(t, a.text, "1 within a walk", "30 nights")
}
