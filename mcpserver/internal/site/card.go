package site

import (
	"slices"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/search"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/result"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/shop"
)

// A card is a [result.Card] in finished words.
type card struct {
	Address, Title, Place, Why string
	Photo, Drawing             string
	Rating, Reviews            string
	Facts, Tags                []string
	Caution                    string
	Amount, Per, Fine          string
	Lazy                       bool // likely to begin out of sight
}

// cards words the listings of a search. Each leads on with its own dates, and the search's party and landmark.
func (v visit) cards(found result.Search) []card {
	asked := found.Understood.Arguments
	party := partyOf(result.Party{Guests: asked.Guests, Adults: asked.Adults, Children: asked.Children, Infants: asked.Infants, Pets: asked.Pets})
	cards := make([]card, len(found.Listings))
	for i, listing := range found.Listings {
		query := shop.TripQuery(catalog.Trip{CheckIn: listing.CheckIn, Nights: listing.Nights, Party: party})
		if asked.Near != "" {
			query.Set(nearParam.Name, asked.Near)
		}
		cards[i] = v.card(listing)
		cards[i].Address = v.PageLink(shop.ListingPath(listing.ID), query)
		cards[i].Lazy = i >= 2
		if listing.CheckIn != asked.CheckIn || listing.CheckOut != asked.CheckOut && asked.Nights > 0 { // the dates were flexible
			cards[i].Tags = slices.Insert(cards[i].Tags, 0, v.days(listing.CheckIn, listing.CheckOut))
		}
	}
	return cards
}

func (v visit) card(c result.Card) card {
	say := v.Lang.Say
	out := card{
		Title: c.Title, Place: c.Neighborhood, Why: c.Why, Photo: c.Photo, Drawing: drawingOf(c.ID),
		Facts:   catalog.Stated(c.Type.Label(v.Lang), v.count("count.guests", c.Guests), v.count("count.bedrooms", c.Bedrooms)),
		Reviews: v.count("count.reviews", c.Reviews),
		Amount:  v.money(c.PricePerNight), Per: say("view.perNight"),
	}
	if len(v.cities) > 1 { // more than one may have a "Centro"
		out.Place = joined(c.Neighborhood, v.Catalog.Listing(c.ID).City)
	}
	if c.Rating != nil && *c.Rating > 0 {
		out.Rating = v.Lang.Number(*c.Rating)
	}
	if c.MinNights > 1 && c.CheckIn.IsZero() {
		out.Tags = append(out.Tags, v.Lang.Count("view.minimum", c.MinNights))
	}
	if c.DistanceKm != nil {
		out.Tags = append(out.Tags, search.SayDistance(*c.DistanceKm, v.Lang))
	}
	if c.Availability != "" && c.Availability != "available" {
		out.Caution = say("view." + string(c.Availability))
	}

	var fine []string
	add := func(applies bool, key string, values ...any) {
		if applies {
			fine = append(fine, say(key, values...))
		}
	}
	add(c.Nights > 0, "count.nights", "count", c.Nights)
	add(c.Nights > 0, "view.nightly", "amount", out.Amount)
	add(c.CleaningFee > 0, "view.cleaning", "fee", v.money(c.CleaningFee))
	add(c.OtherFees > 0, "view.otherFees", "fee", v.money(c.OtherFees))
	add(c.WithTaxes, "view.withTaxes")
	add(c.ForOneAdult, "view.forOneAdult")
	add(c.Estimate, "view.estimate")
	out.Fine = joined(fine...)
	if c.Nights > 0 {
		out.Amount, out.Per = v.money(c.Total), say("view.inAll")
	}
	out.Amount = about(out.Amount, c.Estimate)
	return out
}

// about marks an amount that is only an estimate.
func about(amount string, isEstimate bool) string {
	if isEstimate {
		return "≈ " + amount
	}
	return amount
}

func (v visit) money(amount float64) string {
	if amount == 0 {
		return ""
	}
	return v.Meta.Currency.Short(v.Meta.Currency.Round(amount), v.Lang)
}

// count words a fact, unless it is unknown or none.
func (v visit) count(key string, n *int) string {
	if n == nil || *n == 0 {
		return ""
	}
	return v.Lang.Count(key, *n)
}

func (v visit) days(first, last catalog.Date) string {
	return v.Lang.Say("view.days", "first", v.Lang.Date("view.date.inYear", first.Time()), "last", v.Lang.Date("date.plain", last.Time()))
}

// partyOf returns a party that a result repeats, and so has been checked.
func partyOf(p result.Party) catalog.Party {
	party, _ := catalog.CompleteParty(p.Guests, catalog.Party{Adults: p.Adults, Children: p.Children, Infants: p.Infants, Pets: p.Pets})
	return party
}
