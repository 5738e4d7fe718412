package search_test

import (
	"pgregory.net/rapid"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/internal/catalogtest"
	"github.com/vidriera/storefront-mcp/catalog/search"
	"github.com/vidriera/storefront-mcp/catalog/words"
)

var (
	someTowns  = []string{"", "Altavista", "Bellamar", "Cerroverde"}
	someLabels = []string{"Wifi", "Alberca", "Elevador", "Mesa de billar", "Telescopio"}
	someTypes  = []catalog.Type{"", catalog.Apartment, catalog.Loft, catalog.House, catalog.Room, catalog.Entire}
	someWords  = []string{"tranquilo", "luminoso", "piano", "marzo", "hotel"}
	somePoint  = catalog.Point{Lat: 5, Lng: 5}
)

func maybe[T any](t *rapid.T, g *rapid.Generator[T]) (value T) {
	if rapid.IntRange(0, 2).Draw(t, "set") == 0 {
		return g.Draw(t, "value")
	}
	return value
}

func fact[T any](t *rapid.T, g *rapid.Generator[T]) catalog.Fact[T] {
	if rapid.IntRange(0, 5).Draw(t, "known") == 5 {
		return catalog.Fact[T]{}
	}
	return catalog.Known(g.Draw(t, "fact"))
}

// someNights is as often a length at which a discount begins, or one beside it, as any other.
var someNights = rapid.OneOf(rapid.IntRange(1, 9), rapid.SampledFrom([]int{6, 7, 27, 28, 29}), rapid.IntRange(10, 70))

func someDice(t *rapid.T) catalogtest.Dice {
	return catalogtest.NewDice(rapid.Uint64().Draw(t, "rules"), catalog.Stay(today, 110))
}

var someRanges = rapid.Map(rapid.SliceOfN(rapid.Custom(func(t *rapid.T) catalog.Range {
	return catalog.Stay(today.Add(rapid.IntRange(0, 110).Draw(t, "from")), rapid.IntRange(1, 8).Draw(t, "nights"))
}), 0, 4), func(ranges []catalog.Range) catalog.Ranges { return catalog.NewRanges(ranges...) })

var someListing = rapid.Custom(func(t *rapid.T) catalog.Listing {
	l := catalog.Listing{
		City:         rapid.SampledFrom([]string{"Norte", "Sur"}).Draw(t, "city"),
		Title:        rapid.SampledFrom(someWords).Draw(t, "title") + " " + rapid.SampledFrom(someWords).Draw(t, "title"),
		Type:         rapid.SampledFrom(someTypes).Draw(t, "type"),
		Neighborhood: rapid.SampledFrom(someTowns).Draw(t, "town"),
		Guests:       fact(t, rapid.IntRange(1, 6)),
		Bedrooms:     fact(t, rapid.IntRange(0, 3)),
		Rating:       fact(t, rapid.Float64Range(3, 5)),
		Reviews:      fact(t, rapid.IntRange(0, 50)),
		Amenities:    catalog.NewLabels(rapid.SliceOfDistinct(rapid.SampledFrom(someLabels), rapid.ID).Draw(t, "amenities")...),
		Price:        catalog.Amount(rapid.IntRange(100_00, 900_00).Draw(t, "price")),
		CleaningFee:  catalog.Amount(maybe(t, rapid.IntRange(1, 300_00))),
		MinNights:    maybe(t, rapid.SampledFrom([]int{1, 2, 3, 5, 7, 28})),
		Calendar:     catalog.Calendar{Stated: rapid.IntRange(0, 3).Draw(t, "stated") < 3, Blocked: someRanges.Draw(t, "blocked"), Unknown: maybe(t, someRanges)},
	}
	l.Beds, l.Bathrooms = fact(t, rapid.IntRange(1, 4)), fact(t, rapid.SampledFrom([]float64{1, 1.5, 2}))
	if offset := fact(t, rapid.Float64Range(0, 0.04)); offset.Known {
		l.Location = catalog.Known(catalog.Point{Lat: somePoint.Lat + offset.Value, Lng: somePoint.Lng})
	}
	if rapid.IntRange(0, 3).Draw(t, "plain") < 3 {
		someDice(t).Rules(&l)
	}
	return l
})

var someRequest = rapid.Custom(func(t *rapid.T) search.Request {
	r := search.Request{
		Lang:      rapid.SampledFrom(words.Languages()).Draw(t, "lang"),
		Location:  maybe(t, rapid.SampledFrom(someTowns)),
		Type:      string(maybe(t, rapid.SampledFrom(someTypes))),
		Guests:    maybe(t, rapid.IntRange(1, 6)),
		Bedrooms:  maybe(t, rapid.IntRange(1, 3)),
		Beds:      maybe(t, rapid.IntRange(0, 3)),
		Bathrooms: float64(maybe(t, rapid.IntRange(0, 3))) / 2,
		MinRating: float64(maybe(t, rapid.IntRange(0, 3))) * 1.5,
		MaxPrice:  catalog.Amount(maybe(t, rapid.IntRange(50_00, 1000_00))),
		Amenities: maybe(t, rapid.SliceOfNDistinct(rapid.SampledFrom(someLabels[:4]), 1, 3, rapid.ID)),
		Exclude:   maybe(t, rapid.SliceOfN(rapid.SampledFrom([]string{"Wifi", "room", "Bellamar"}), 1, 1)),
		Sort:      maybe(t, rapid.SampledFrom([]search.Sort{search.ByPrice, search.ByRating})),
		Near:      maybe(t, rapid.Just("5,5")),
	}
	if r.Guests > 1 {
		r.Children = maybe(t, rapid.IntRange(1, r.Guests-1))
	}
	r.MinPrice = catalog.Amount(maybe(t, rapid.IntRange(50_00, 600_00)))
	if r.MaxPrice > 0 {
		r.MaxPrice += r.MinPrice
	}
	if word := maybe(t, rapid.SampledFrom(someWords)); word != "" {
		r.Query = "~" + word
	}
	if rapid.Bool().Draw(t, "stay") {
		stay := someStay.Draw(t, "stay")
		r.Nights, r.CheckIn, r.CheckOut = stay.Nights, stay.CheckIn, stay.CheckOut
		r.MaxTotal = catalog.Amount(r.Nights * maybe(t, rapid.IntRange(100_00, 1000_00)))
	}
	return r
})

// someStay asks only for a length of stay: undated, on fixed dates or anywhere in a window.
var someStay = rapid.Custom(func(t *rapid.T) search.Request {
	r := search.Request{Nights: someNights.Draw(t, "nights")}
	if rapid.IntRange(0, 3).Draw(t, "dated") < 3 {
		r.CheckIn = today.Add(rapid.IntRange(0, 40).Draw(t, "checkIn"))
		r.CheckOut = r.CheckIn.Add(r.Nights + rapid.IntRange(0, 1).Draw(t, "flexible")*rapid.IntRange(1, 20).Draw(t, "slack"))
	}
	return r
})
