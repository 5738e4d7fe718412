package site

import (
	"math"
	"net/url"
	"slices"
	"strconv"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/result"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/shop"
)

// A card is a [result.Card] in finished words.
type card struct {
	Address, Title, Place, Facts, Why string
	Photo, Drawing                    string
	Rating, Reviews                   string
	Tags                              []string
	Caution                           string
	Amount, Per, Fine                 string
	Lazy                              bool // likely to begin out of sight
}

// cards words the listings of a search. Each leads on with its own dates and the search's party.
func (v visit) cards(found result.Search) []card {
	asked := found.Understood.Arguments
	party := result.Party{Guests: asked.Guests, Adults: asked.Adults, Children: asked.Children, Infants: asked.Infants, Pets: asked.Pets}
	cards := make([]card, len(found.Listings))
	for i, listing := range found.Listings {
		cards[i] = v.card(listing)
		cards[i].Address = v.PageLink(shop.ListingPath(listing.ID), tripQuery(listing.CheckIn, listing.CheckOut, listing.Nights, party))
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
		Facts:   joined(c.Type.Label(v.Lang), v.count("count.guests", c.Guests), v.count("count.bedrooms", c.Bedrooms)),
		Reviews: v.count("count.reviews", c.Reviews),
		Amount:  v.money(c.PricePerNight), Per: say("view.perNight"),
	}
	if c.Rating != nil && *c.Rating > 0 {
		out.Rating = v.Lang.Fixed(int64(math.Round(*c.Rating*100)), 2)
	}
	if c.MinNights > 1 && c.CheckIn.IsZero() {
		out.Tags = append(out.Tags, v.Lang.Count("view.minimum", c.MinNights))
	}
	if c.DistanceKm != nil {
		out.Tags = append(out.Tags, v.distance(*c.DistanceKm))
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
	if c.Estimate {
		out.Amount = "≈ " + out.Amount
	}
	return out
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

// distance is to the 100 m that a public location is good for.
func (v visit) distance(km float64) string {
	return v.Lang.Number(max(1, math.Round(km*10))/10) + " km"
}

// tripQuery names a trip as the tools' arguments do: by its dates or, with none, by its length.
func tripQuery(checkIn, checkOut catalog.Date, nights int, p result.Party) url.Values {
	query := url.Values{}
	set := func(name string, n int) {
		if n > 0 {
			query.Set(name, strconv.Itoa(n))
		}
	}
	if checkIn.IsZero() {
		set("nights", nights)
	} else {
		query.Set("checkIn", checkIn.String())
		query.Set("checkOut", checkOut.String())
	}
	set("guests", max(p.Guests, p.Adults+p.Children))
	set("children", p.Children)
	set("infants", p.Infants)
	set("pets", p.Pets)
	return query
}
