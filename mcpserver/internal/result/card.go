package result

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/search"
	"github.com/vidriera/storefront-mcp/catalog/words"
)

// Availability is a [catalog.Availability] as results write it.
type Availability string

const (
	available   Availability = "available"
	unavailable Availability = "unavailable"
	unknown     Availability = "unknown"
)

func (a Availability) label(lang words.Lang) string {
	if a == "" {
		return ""
	}
	return lang.Say("availability." + string(a))
}

// Card is a listing at a glance. A fact that the catalog does not state is left out.
type Card struct {
	ID            string       `json:"id"`
	Title         string       `json:"title"`
	Neighborhood  string       `json:"neighborhood,omitempty"`
	Type          catalog.Type `json:"type,omitempty"`
	Guests        *int         `json:"guests,omitempty"`
	Bedrooms      *int         `json:"bedrooms,omitempty"`
	Rating        *float64     `json:"rating,omitempty"`
	Reviews       *int         `json:"reviews,omitempty"`
	Photo         string       `json:"photo,omitempty"`
	PricePerNight float64      `json:"pricePerNight"`
	CleaningFee   float64      `json:"cleaningFee,omitempty"`
	Nights        int          `json:"nights,omitempty"`
	Total         float64      `json:"total,omitempty"`
	CheckIn       catalog.Date `json:"checkIn,omitempty"`
	CheckOut      catalog.Date `json:"checkOut,omitempty"`
	Availability  Availability `json:"availability,omitempty"`
	DistanceKm    *float64     `json:"distanceKm,omitempty"`
	Why           string       `json:"why,omitempty"`
}

// NewCard returns a listing's card. The quote is zero with no length of stay, and the stay is
// zero with no dates.
func NewCard(meta *catalog.Meta, l *catalog.Listing, quote catalog.Quote, stay catalog.Range, availability catalog.Availability) Card {
	card := Card{
		ID:           l.ID,
		Title:        catalog.Clip(l.Title, 140),
		Neighborhood: catalog.Clip(l.Place(), 80),
		Type:         l.Type,
		Guests:       l.Guests.Ptr(),
		Bedrooms:     l.Bedrooms.Ptr(),
		Rating:       l.Rating.Ptr(),
		Reviews:      l.Reviews.Ptr(),
	}
	if len(l.Photos) > 0 {
		card.Photo = l.Photos[0]
	}
	if quote.Nights == 0 {
		card.PricePerNight = meta.Currency.Decimal(meta.NightlyPrice(l, catalog.Party{}))
		card.CleaningFee = meta.Currency.Decimal(meta.CleaningPrice(l, catalog.Party{}))
	} else {
		card.PricePerNight = meta.Currency.Decimal(quote.PerNight())
		card.Nights, card.Total = quote.Nights, meta.Currency.Decimal(quote.Total)
	}
	if !stay.IsZero() {
		card.CheckIn, card.CheckOut, card.Availability = stay.From, stay.To, Availability(availability.String())
	}
	return card
}

func cardOf(meta *catalog.Meta, hit search.Hit) Card {
	card := NewCard(meta, hit.Listing, hit.Quote, hit.Stay, hit.Availability)
	card.Why = hit.Why
	if hit.DistanceKm.Known {
		card.DistanceKm = new(math.Round(hit.DistanceKm.Value*100) / 100)
	}
	return card
}

func (c Card) within(r room) Card {
	c.Title, c.Neighborhood, c.Why = r.clip(c.Title, 200), r.clip(c.Neighborhood, 120), r.clip(c.Why, 200)
	if len(c.Photo) > r.of(catalog.MaxURLBytes) {
		c.Photo = ""
	}
	return c
}

func (c Card) stay() catalog.Range { return catalog.Range{From: c.CheckIn, To: c.CheckOut} }

// heading names the listing and gives its id.
func (c Card) heading() string { return Quoted(c.Title) + " (id " + quotedID(c.ID) + ")" }

// sayWhere words a type and its places, as in "Loft en «Juárez, Cuauhtémoc»".
func sayWhere(lang words.Lang, t catalog.Type, places ...string) string {
	places = slices.Compact(slices.DeleteFunc(places, func(place string) bool { return place == "" }))
	if len(places) == 0 {
		return t.Label(lang)
	}
	return lang.Say("text.where", "type", cmp.Or(t.Label(lang), lang.Say("text.anyType")), "place", Quoted(strings.Join(places, ", ")))
}

func (c Card) rating(lang words.Lang) string {
	switch {
	case c.Rating == nil:
		return ""
	case c.Reviews == nil:
		return "★ " + decimal(*c.Rating)
	}
	return "★ " + decimal(*c.Rating) + " (" + lang.Count("count.reviews", *c.Reviews) + ")"
}

// price words the card's price: the total if there is one, and else the night and the cleaning.
func (c Card) price(currency catalog.Currency, lang words.Lang) string {
	nightly := money(currency, c.PricePerNight, lang)
	switch {
	case c.Nights > 0:
		return lang.Say("text.stayPrice", "total", money(currency, c.Total, lang), "nights", lang.Count("count.nights", c.Nights), "nightly", nightly)
	case c.CleaningFee > 0:
		return lang.Say("text.nightAndCleaning", "nightly", nightly, "cleaning", money(currency, c.CleaningFee, lang))
	}
	return lang.Say("text.nightPrice", "nightly", nightly)
}

// Candidate is a listing's card for a trip that the traveller chose.
type Candidate struct {
	Card
	Quote *Quote `json:"quote,omitempty"`
	Obstacle
}
