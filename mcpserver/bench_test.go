package mcpserver

import (
	"net/http"
	"strings"
	"testing"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/sample"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/tools"
)

// BenchmarkCalls is for profiling. The figures that are compared with other servers come from
// the benchmark in the smoke module, which goes through a real socket.
func BenchmarkCalls(b *testing.B) {
	r := newRigOn(b, sample.Catalog(catalog.NewDate(2027, 1, 2)), countBookings)
	for name, bodies := range map[string][]string{
		"search": {
			toolCall("search_listings", `{"location":"Coyoacán","guests":2,"type":"departamento"}`),
			toolCall("search_listings", `{"location":"la Roma","maxPrice":2500,"amenities":["wifi"]}`),
			toolCall("search_listings", `{"query":"algo tranquilo con terraza cerca del Zócalo, somos 3"}`),
		},
		"detail": {toolCall("get_listing_detail", `{"id":"coy-014","checkIn":"2027-03-01","nights":3}`)},
		"tools":  {message("tools/list", "{}")},
		"view":   {message("resources/read", `{"uri":"`+tools.ViewURI+`"}`)},
	} {
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for i := 0; b.Loop(); i++ {
				if w := r.send(http.MethodPost, testBaseURL+"/mcp", bodies[i%len(bodies)]); !strings.Contains(w.Body.String(), `"result"`) {
					b.Fatal(w.Body)
				}
			}
		})
	}
}
