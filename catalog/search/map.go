package search

import (
	"slices"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/words"
)

// Map is what a map of a search shows.
type Map struct {
	Bounds  Bounds // zero if nothing has coordinates
	Matches int    // as in a search
	Shown   int    // the matches inside Bounds
	Pins    []Pin  // those of the request's page, and then the best of each part of the map
	Dots    []Dot  // the other matches
	Near    []Label
	Backdrop
}

// Pin is a match that a map shows with its price.
type Pin struct {
	Hit
	At     catalog.Point
	OnPage bool // it is one of the hits that a search with the same offset gives
}

// Dot stands for matches that are close together.
type Dot struct {
	catalog.Point
	Count int
}

const (
	maxPins = 40
	pinGrid = 10 // cells a side
	dotGrid = 24 // likewise
)

// Viewport is the part of the world that a map is asked for.
type Viewport struct {
	Bounds Bounds  // zero for a frame around the matches
	Aspect float64 // the width over the height of the screen that such a frame is to fill; 0 for any
}

// Map draws the matches of a request.
func (ix *Index) Map(req Request, now Moment, view Viewport) (Map, error) {
	within := view.Bounds
	isFramed := within != Bounds{}
	if isFramed && !within.valid() {
		return Map{}, catalog.Refuse("refusal.mapBounds")
	}
	s, err := ix.start(&req, now)
	if err != nil {
		return Map{}, err
	}
	defer s.finish()

	m, at := Map{Bounds: within, Matches: s.count()}, ix.atlas.Pins()
	var page []uint
	if req.Offset < m.Matches {
		for i, c := range slices.Clone(s.top(req.Offset + PageSize)[req.Offset:]) {
			if s.located.Test(uint(c.listing)) && (!isFramed || within.contains(at[c.listing])) {
				m.Pins, page = append(m.Pins, Pin{s.hit(c, req.Offset+i), at[c.listing], true}), append(page, uint(c.listing))
			}
		}
	}
	if s.near != nil && s.near.Center.Known {
		for _, p := range s.near.Members() {
			m.Near = append(m.Near, labelOf(p, s.lang))
		}
	}
	s.matches.InPlaceIntersection(s.located)
	if !isFramed {
		m.Bounds = s.frame(&m).filling(view.Aspect)
	}
	if m.Bounds == (Bounds{}) {
		return m, nil
	}
	s.keep(func(i uint) bool { return m.Bounds.contains(at[i]) })
	m.Shown = s.count()
	for _, i := range page {
		s.matches.Clear(i)
	}
	s.addPins(&m, at)
	s.addDots(&m, at)
	m.Backdrop = ix.backdrop(m.Bounds, s.lang)
	return m, nil
}

// addPins adds the best match of each cell of a grid, so that there are prices all over the map
// however the matches are ordered. It takes them out of s.matches.
func (s *search) addPins(m *Map, at []catalog.Point) {
	var cells [pinGrid * pinGrid][]uint
	for i := range s.matches.EachSet() {
		cell := m.Bounds.cell(at[i], pinGrid)
		cells[cell] = append(cells[cell], i)
	}
	ranking := s.newRanking()
	var best []uint
	for _, cell := range cells {
		if len(cell) > 0 {
			best = append(best, uint(ranking.among(cell, 1)[0].listing))
		}
	}
	pinned := spreadOut(ranking.among(best, len(best)), m.Bounds, at)
	for _, c := range pinned[:min(len(pinned), maxPins-len(m.Pins))] {
		m.Pins = append(m.Pins, Pin{Hit: s.hit(c, PageSize), At: at[c.listing]})
		s.matches.Clear(uint(c.listing))
	}
}

// spreadOut puts first the best candidate of each large part of a map, since a screen may have room
// for only the first few.
func spreadOut(ranked []candidate, b Bounds, at []catalog.Point) []candidate {
	const parts = 4 // a side
	var hasPin [parts * parts]bool
	var first, rest []candidate
	for _, c := range ranked {
		if part := b.cell(at[c.listing], parts); hasPin[part] {
			rest = append(rest, c)
		} else {
			first, hasPin[part] = append(first, c), true
		}
	}
	return append(first, rest...)
}

// addDots gathers the matches on a grid, each dot at the middle of those that it stands for.
func (s *search) addDots(m *Map, at []catalog.Point) {
	var cells [dotGrid * dotGrid]Dot
	for i := range s.matches.EachSet() {
		cell := &cells[m.Bounds.cell(at[i], dotGrid)]
		cell.Lat, cell.Lng, cell.Count = cell.Lat+at[i].Lat, cell.Lng+at[i].Lng, cell.Count+1
	}
	for _, cell := range cells {
		if n := float64(cell.Count); n > 0 {
			m.Dots = append(m.Dots, Dot{catalog.Point{Lat: cell.Lat / n, Lng: cell.Lng / n}.Rounded(), cell.Count})
		}
	}
}

// Surroundings draws what is around a listing's public location, with no matches.
func (ix *Index) Surroundings(l *catalog.Listing, lang words.Lang) Map {
	const northKm, eastKm = 0.7, 1.2 // from the middle; a detail's map is wider than tall
	if !l.Location.Known {
		return Map{}
	}
	at := l.Location.Value
	b := nowhere.with(at).widened(northKm/catalog.KmPerDegree, eastKm/catalog.KmPerDegree/catalog.LngScale(at.Lat))
	return Map{Bounds: b, Backdrop: ix.backdrop(b, lang)}
}
