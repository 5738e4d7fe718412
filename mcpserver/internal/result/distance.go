package result

import (
	"strings"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/search"
)

// Distance is how far a place is from a listing, in a straight line.
type Distance struct {
	Name string  `json:"name"`
	Km   float64 `json:"km"`
}

// NewDistances returns distances, with the places' names kept short.
func NewDistances(measured []search.Distance) (distances []Distance) {
	for _, d := range measured {
		distances = append(distances, Distance{catalog.Clip(d.Name, 80), d.Km})
	}
	return distances
}

func writeDistances(t *text, distances []Distance) {
	said := make([]string, len(distances))
	for i, d := range distances {
		said[i] = Quoted(d.Name) + " " + t.Number(d.Km) + " km"
	}
	if len(said) > 0 {
		t.say("text.distances", "distances", strings.Join(said, "; "))
	}
}
