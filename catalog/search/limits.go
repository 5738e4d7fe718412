package search

import (
	"slices"

	"github.com/vidriera/storefront-mcp/catalog"
)

// The most that a request may ask for.
const (
	MaxBedrooms = 100 // and beds, and bathrooms
	MaxRating   = 5
)

// Limits on a request. They keep a result small, since it repeats the request several times.
const (
	maxQueryBytes = 4000
	maxNameBytes  = 800 // of location, near, type, and each item of a list
	maxListItems  = 20
	maxPlaces     = 6
	maxWords      = 6
	maxWordBytes  = 20
	maxPreferred  = 5
	farthestKm    = 20_000
	maxEchoBytes  = 420 // of all the names of places and amenities together
)

func checkLimits(req *Request) error {
	for _, n := range [...]struct {
		name         string
		value, limit int
	}{
		{"guests", req.Guests, catalog.MaxGuests}, {"bedrooms", req.Bedrooms, MaxBedrooms}, {"nights", req.Nights, catalog.MaxNights},
		{"adults", req.Adults, catalog.MaxGuests}, {"children", req.Children, catalog.MaxGuests},
		{"infants", req.Infants, catalog.MaxInfants}, {"pets", req.Pets, catalog.MaxPets}, {"beds", req.Beds, MaxBedrooms},
		{"limit", min(req.Limit, PageSize), PageSize}, {"offset", req.Offset, 1 << 30},
	} {
		if n.value < 0 || n.value > n.limit {
			return catalog.Refuse("refusal.numberOutOfRange", "argument", n.name, "limit", n.limit)
		}
	}
	for _, n := range [...]struct {
		name         string
		value, limit float64
	}{{"bathrooms", req.Bathrooms, MaxBedrooms}, {"minRating", req.MinRating, MaxRating}, {"maxKm", req.MaxKm, farthestKm}} {
		if isValid := n.value >= 0 && n.value <= n.limit; !isValid {
			return catalog.Refuse("refusal.numberOutOfRange", "argument", n.name, "limit", n.limit)
		}
	}
	if min(req.MinPrice, req.MaxPrice, req.MaxTotal) < 0 || max(req.MinPrice, req.MaxPrice) > catalog.MaxAmount {
		return catalog.Refuse("refusal.budgetInvalid")
	}
	isLong := func(name string) bool { return len(name) > maxNameBytes }
	isAbsurd := func(list []string) bool { return len(list) > maxListItems || slices.ContainsFunc(list, isLong) }
	for _, text := range [...]struct {
		name string
		over bool
	}{
		{"query", len(req.Query) > maxQueryBytes}, {"location", isLong(req.Location)}, {"near", isLong(req.Near)}, {"type", isLong(req.Type)},
		{"amenities", isAbsurd(req.Amenities)}, {"exclude", isAbsurd(req.Exclude)}, {"prefer", isAbsurd(req.Prefer)},
	} {
		if text.over {
			return catalog.Refuse("refusal.searchTooLong", "argument", text.name)
		}
	}
	return nil
}

func (s *search) checkSize() error {
	const perItem = 8 // its quotes, and its share of its chip
	size := 0
	for _, p := range s.places {
		size += len(p.Label(s.lang)) + perItem
	}
	for _, f := range s.query.amenities {
		size += len(f.name) + perItem
	}
	for _, e := range s.excluded {
		size += len(e.name) + perItem
	}
	if size > maxEchoBytes || len(s.places) > maxPlaces {
		return catalog.Refuse("refusal.tooManyConditions", "places", maxPlaces)
	}
	return nil
}
