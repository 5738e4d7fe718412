package site

import (
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"testing"

	"github.com/vidriera/storefront-mcp/catalog/source"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/shop"
)

// BenchmarkPages serves compressed pages of 22,573 real listings. Run it with -cpu 1, so that its
// times hold the collection of garbage too.
func BenchmarkPages(b *testing.B) {
	folder := os.Getenv("STOREFRONT_TEST_DATA")
	if folder == "" {
		b.Skip("needs STOREFRONT_TEST_DATA")
	}
	c, _, err := source.Load(b.Context(), source.Options{
		Catalog: filepath.Join(folder, "cdmx", "listings-2024-03.csv.gz"), Areas: filepath.Join(folder, "cdmx", "colonias.geojson"), Currency: "MXN",
	})
	must(b, err)
	w := newWebsite(b, c)
	w.get("/stays").shows(http.StatusOK)
	var listings []string
	for i := 0; i < len(c.Listings); i += 97 {
		listings = append(listings, shop.ListingPath(c.Listings[i].ID)+"?checkIn=2027-03-01&checkOut=2027-03-04&guests=2")
	}
	for name, addresses := range map[string][]string{
		"home": {"/stays"},
		"search": {
			"/stays?q=departamento+en+Coyoacán+para+2", "/stays?q=algo+tranquilo+con+terraza+cerca+del+Zócalo",
			"/stays?location=Roma&maxPrice=2500&amenities=wifi&checkIn=2027-03-01&checkOut=2027-03-04",
		},
		"listing": listings,
	} {
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for i := 0; b.Loop(); i++ {
				request, recorder := httptest.NewRequest(http.MethodGet, addresses[i%len(addresses)], nil), httptest.NewRecorder()
				request.Header.Set("Accept-Encoding", "gzip")
				if w.ServeHTTP(recorder, request); recorder.Code != http.StatusOK {
					b.Fatalf("%s got %d", request.URL, recorder.Code)
				}
			}
		})
	}
}
