package catalog

import (
	"crypto/sha256"
	"math"
)

// CellKm is the side of the squares to which the public location of a listing is snapped.
const CellKm = 0.2

// KmPerDegree is the length of a degree of latitude.
const KmPerDegree = 111.195

// LngScale returns the length of a degree of longitude at a latitude, in degrees of latitude.
func LngScale(lat float64) float64 { return math.Cos(lat * math.Pi / 180) }

// hideLocations moves each listing to the middle of its square. Whatever is worked out from
// [Listing.Location] afterwards is then the same for any point of that square, so no number of
// questions can find the door.
func (c *Catalog) hideLocations() {
	for i := range c.Listings {
		l := &c.Listings[i]
		if !l.Location.Known {
			l.TrueLocation = Point{}
			continue
		}
		// A listing that was copied from another catalog has been moved already.
		if l.Location.Value != snap(l.TrueLocation) {
			l.TrueLocation = l.Location.Value
		}
		l.Location.Value = l.TrueLocation
		if !c.Meta.ExactLocations {
			l.Location.Value = snap(l.TrueLocation)
		}
	}
}

// cellSize returns the height and width of a square in degrees, at the latitude of its middle.
func cellSize(lat float64) (height, width float64) {
	height = CellKm / KmPerDegree
	return height, height / max(LngScale(lat), height)
}

func snap(p Point) Point {
	middle := func(degrees, step float64) float64 { return (math.Floor(degrees/step) + 0.5) * step }
	lat := middle(p.Lat, CellKm/KmPerDegree)
	_, width := cellSize(lat)
	return Point{lat, middle(p.Lng, width)}.Rounded()
}

// Rounded keeps a point on the globe, and to about a metre, which is short in JSON.
func (p Point) Rounded() Point {
	round := func(degrees, limit float64) float64 { return math.Round(max(-limit, min(degrees, limit))*1e5) / 1e5 }
	return Point{round(p.Lat, 90), round(p.Lng, 180)}
}

// Pin returns where a map marks a listing: at a spot of its square that only its id decides, so
// that neighbours do not hide each other.
func (m *Meta) Pin(l *Listing) Point {
	at := l.Location.Value
	if m.ExactLocations {
		return at
	}
	const spread = 0.7 // of the square
	hash := sha256.Sum256([]byte(l.ID))
	offset := func(b byte) float64 { return (float64(b)/math.MaxUint8 - 0.5) * spread }
	height, width := cellSize(at.Lat)
	return Point{at.Lat + offset(hash[0])*height, at.Lng + offset(hash[1])*width}.Rounded()
}
