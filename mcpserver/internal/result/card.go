package result

import (
	"cmp"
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
	URL           string       `json:"url,omitempty"`
	Neighborhood  string       `json:"neighborhood,omitempty"`
	Type          catalog.Type `json:"type,omitempty"`
	Guests        *int         `json:"guests,omitempty"`
	Bedrooms      *int         `json:"bedrooms,omitempty"`
	Rating        *float64     `json:"rating,omitempty"`
	Reviews       *int         `json:"reviews,omitempty"`
	Photo         string       `json:"photo,omitempty"`
	PricePerNight float64      `json:"pricePerNight"`
	CleaningFee   float64      `json:"cleaningFee,omitempty"`
	OtherFees     float64      `json:"otherFees,omitempty"`
	WithTaxes     bool         `json:"withTaxes,omitempty"`
	ForOneAdult   bool         `json:"forOneAdult,omitempty"`
	Estimate      bool         `json:"estimate,omitempty"`
	MinNights     int          `json:"minNights,omitempty"`
	Nights        int          `json:"nights,omitempty"`
	Total         float64      `json:"total,omitempty"`
	CheckIn       catalog.Date `json:"checkIn,omitempty"`
	CheckOut      catalog.Date `json:"checkOut,omitempty"`
	Availability  Availability `json:"availability,omitempty"`
	DistanceKm    *float64     `json:"distanceKm,omitempty"`
	Why           string       `json:"why,omitempty"`
}

// NewCard returns a listing's card, priced for as much of a trip as is known.
func NewCard(meta *catalog.Meta, l *catalog.Listing, t catalog.Trip, availability catalog.Availability) Card {
	card := Card{
		ID:           l.ID,
		Title:        catalog.Clip(l.Title, 140),
		Neighborhood: catalog.Clip(l.Place(), 80),
		Type:         l.Type,
		Guests:       l.Guests.Ptr(),
		Bedrooms:     l.Bedrooms.Ptr(),
		Reviews:      l.Reviews.Ptr(),
		WithTaxes:    len(meta.TaxesOf(l)) > 0,
		ForOneAdult:  t.Guests() == 0 && meta.PartyPricing(l).Guests,
		Estimate:     l.IsEstimate(t.Pets),
	}
	if l.Rating.Known {
		card.Rating = new(catalog.Hundredths(l.Rating.Value))
	}
	if len(l.Photos) > 0 {
		card.Photo = l.Photos[0]
	}
	if t.Nights == 0 {
		card.PricePerNight = meta.Currency.Decimal(meta.NightlyPrice(l, t.Party))
		card.CleaningFee = meta.Currency.Decimal(meta.CleaningPrice(l, t.Party))
		card.OtherFees = meta.Currency.Decimal(meta.OtherStayFees(l, t.Party))
	} else {
		quote := meta.Quote(l, t)
		card.PricePerNight = meta.Currency.Decimal(quote.PerNight())
		card.Nights, card.Total = quote.Nights, meta.Currency.Decimal(quote.Total)
	}
	if stay := t.Stay(); !stay.IsZero() {
		card.CheckIn, card.CheckOut, card.Availability = stay.From, stay.To, Availability(availability.String())
	}
	return card
}

func cardOf(meta *catalog.Meta, hit search.Hit) Card {
	card := NewCard(meta, hit.Listing, catalog.Trip{CheckIn: hit.Stay.From, Nights: hit.Quote.Nights, Party: hit.Party}, hit.Availability)
	card.Why, card.MinNights = hit.Why, hit.MinNights
	if hit.DistanceKm.Known {
		card.DistanceKm = new(catalog.Hundredths(hit.DistanceKm.Value))
	}
	return card
}

// The usual room for a title: among others, and where it is to be read whole.
const (
	shortTitle = 200
	wholeTitle = 1000
)

func (c Card) within(r room, titleBytes int) Card {
	c.Title, c.Neighborhood, c.Why = r.clip(c.Title, titleBytes), r.clip(c.Neighborhood, 120), r.clip(c.Why, 200)
	if len(c.Photo) > r.of(catalog.MaxURLBytes) {
		c.Photo = ""
	}
	if len(c.URL) > r.of(1000) {
		c.URL = ""
	}
	return c
}

func (c Card) stay() catalog.Range { return catalog.Range{From: c.CheckIn, To: c.CheckOut} }

// heading names the listing and gives its id.
func (c Card) heading() string { return Quoted(c.Title) + " (id " + quotedID(c.ID) + ")" }

// reason gives the card's why, as the host's words if it quotes any.
func (c Card) reason() string {
	if strings.ContainsAny(c.Why, "«“") {
		return Quoted(c.Why)
	}
	return unquoted(c.Why)
}

// sayWhere words a type and its places, as in "Loft en «Juárez, Cuauhtémoc»".
func sayWhere(lang words.Lang, t catalog.Type, places ...string) string {
	places = catalog.Stated(places...)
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
		return "★ " + lang.Number(*c.Rating)
	}
	return "★ " + lang.Number(*c.Rating) + " (" + lang.Count("count.reviews", *c.Reviews) + ")"
}

// price words the card's price: the total if there is one, and else the night and what is paid once.
func (c Card) price(currency catalog.Currency, lang words.Lang) string {
	nightly := money(currency, c.PricePerNight, lang)
	if c.Nights > 0 {
		return lang.Say("text.stayPrice", "total", money(currency, c.Total, lang), "nights", lang.Count("count.nights", c.Nights), "nightly", nightly)
	}
	price := lang.Say("text.nightPrice", "nightly", nightly)
	if c.CleaningFee > 0 {
		price = lang.Say("text.plusCleaning", "price", price, "amount", money(currency, c.CleaningFee, lang))
	}
	if c.OtherFees > 0 {
		price = lang.Say("text.plusFees", "price", price, "amount", money(currency, c.OtherFees, lang))
	}
	return price
}

// caveats words what keeps the card's price from being final.
func (c Card) caveats(lang words.Lang) string {
	var caveats []string
	if c.ForOneAdult {
		caveats = append(caveats, lang.Say("price.forOneAdult"))
	}
	if c.Estimate {
		caveats = append(caveats, lang.Say("price.estimate"))
	}
	return strings.Join(caveats, " ")
}

// Candidate is a listing's card for a trip that the traveller chose.
type Candidate struct {
	Card
	Quote *Quote `json:"quote,omitempty"`
	Obstacle
}
