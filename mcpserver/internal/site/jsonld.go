package site

import (
	"math"
	"time"

	"github.com/vidriera/storefront-mcp/mcpserver/internal/result"
)

// vacationRental is schema.org's type of that name. What a listing does not state is left out.
type vacationRental struct {
	Context       string        `json:"@context"`
	Type          string        `json:"@type"`
	Identifier    string        `json:"identifier"`
	Name          string        `json:"name"`
	URL           string        `json:"url"`
	Description   string        `json:"description,omitempty"`
	Image         []string      `json:"image,omitempty"`
	Latitude      *float64      `json:"latitude,omitempty"`
	Longitude     *float64      `json:"longitude,omitempty"`
	Address       object        `json:"address,omitempty"`
	Rating        object        `json:"aggregateRating,omitempty"`
	CheckinTime   string        `json:"checkinTime,omitempty"`
	CheckoutTime  string        `json:"checkoutTime,omitempty"`
	ContainsPlace accommodation `json:"containsPlace"`
}

type accommodation struct {
	Type      string    `json:"@type"`
	Occupancy object    `json:"occupancy,omitempty"`
	Bedrooms  *int      `json:"numberOfBedrooms,omitempty"`
	Bathrooms *float64  `json:"numberOfBathroomsTotal,omitempty"`
	Features  []feature `json:"amenityFeature,omitempty"`
}

type feature struct {
	Type  string `json:"@type"`
	Name  string `json:"name"`
	Value bool   `json:"value"`
}

func newVacationRental(l result.Listing, content result.Content, address string) *vacationRental {
	rental := &vacationRental{
		Context: "https://schema.org", Type: "VacationRental", Identifier: l.ID, Name: content.Title, URL: address,
		Description: content.Description, Image: content.Photos, Latitude: l.Lat, Longitude: l.Lng,
		CheckinTime: timeOfDay(l.CheckInTime), CheckoutTime: timeOfDay(l.CheckOutTime),
		ContainsPlace: accommodation{Type: "Accommodation", Bedrooms: l.Bedrooms},
	}
	if l.City != "" {
		rental.Address = object{"@type": "PostalAddress", "addressLocality": l.City}
	}
	if l.Rating != nil && l.Reviews != nil && *l.Reviews > 0 {
		rental.Rating = object{"@type": "AggregateRating", "ratingValue": *l.Rating, "reviewCount": *l.Reviews, "bestRating": 5}
	}
	place := &rental.ContainsPlace
	if l.Guests != nil {
		place.Occupancy = object{"@type": "QuantitativeValue", "value": *l.Guests}
	}
	if l.Bathrooms != nil && *l.Bathrooms == math.Trunc(*l.Bathrooms) { // the property takes no halves
		place.Bathrooms = l.Bathrooms
	}
	for _, a := range content.Amenities {
		place.Features = append(place.Features, feature{"LocationFeatureSpecification", a.Label, true})
	}
	return rental
}

// timeOfDay returns a host's "15:00" as a schema.org Time, and nothing for any other wording.
func timeOfDay(text string) string {
	t, err := time.Parse("15:04", text)
	if err != nil {
		return ""
	}
	return t.Format(time.TimeOnly)
}
