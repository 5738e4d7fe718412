package catalog

// Place is something in the catalog's city that travellers name, or that a map draws.
type Place struct {
	Name    string
	Aliases []string
	Kind    PlaceKind
	// At is its middle. A place without one that is no line only gives other names to a known place.
	At       Fact[Point]
	RadiusKm float64   // of a Neighborhood; 0 if not stated
	Paths    [][]Point // the stretches of a TransitLine, or the outlines of a Park
	Color    string    // of a TransitLine, as #rrggbb; may be empty
}

// PlaceKind is a sort of [Place].
type PlaceKind string

// The kinds of place.
const (
	Landmark     PlaceKind = "landmark"
	Station      PlaceKind = "station"
	Neighborhood PlaceKind = "neighborhood"
	Park         PlaceKind = "park"
	TransitLine  PlaceKind = "line"
)

// WithPlaces cleans some places as [New] does listings, and gives them to a catalog that is not
// yet in use.
func (c *Catalog) WithPlaces(places []Place) *Catalog {
	for i := range places {
		p := &places[i]
		p.Name, p.Aliases = Clean(p.Name), keep(p.Aliases, Clean)
	}
	c.Places = places
	return c
}

// MapTiles is a source of map images.
type MapTiles struct {
	URL    string // with {z}, {x} and {y}; empty for none
	Credit string // what its licence asks to be shown
}
