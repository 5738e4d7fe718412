package search_test

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/sample"
	"github.com/vidriera/storefront-mcp/catalog/search"
	"github.com/vidriera/storefront-mcp/catalog/words"
)

// varied has requests of every undated kind, from the whole catalog to none of it.
var varied = []search.Request{
	{Location: "Coyoacán", Guests: 2, Type: "departamento"},
	{Location: "la Roma", Type: "depa"},
	{Location: "Col. del Valle", Amenities: []string{"estacionamiento"}},
	{Location: "CDMX", Guests: 4},
	{Location: "cuyoacan"},
	{Location: "Polanco, Miguel Hidalgo, Ciudad de México", Amenities: []string{"alberca", "gym"}},
	{Near: "Zócalo", Amenities: []string{"elevador"}},
	{Near: "Metro Chilpancingo"},
	{Exclude: []string{"Centro"}, Sort: search.ByRating},
	{Guests: 2, MaxPrice: 1500_00, Sort: search.ByPrice},
	{Location: "Condesa", Query: "tranquilo y luminoso"},
	{Location: "Roma Nte.", Bedrooms: 2, Lang: words.English},
	{Location: "Cancún"},
	{Query: "Buscame departamentos en Coyoacán para 2 personas"},
	{Query: "no necesito cochera pero sí lavadora"},
	{Query: "quiet apartment with a nice view"},
}

func benchmark(b *testing.B, ix *search.Index, requests []search.Request) {
	for _, req := range requests {
		mustSearch(b, ix, req)
	}
	b.ReportAllocs()
	for i := 0; b.Loop(); i++ {
		if _, err := ix.Search(requests[i%len(requests)], now); err != nil {
			b.Fatal(err)
		}
	}
}

// withCalendars gives listings what the real file lacks: half their nights taken in runs of a few,
// cleaning fees, taxes, and a higher rate for one week in four.
func withCalendars(c *catalog.Catalog) *catalog.Catalog {
	random := rand.New(rand.NewPCG(1, 2))
	listings := slices.Clone(c.Listings)
	for i := range listings {
		l := &listings[i]
		l.CleaningFee, l.Calendar = l.Price/4, catalog.Calendar{Stated: true}
		for day := today.Add(random.IntN(10)); day < today.Add(365); day = day.Add(1 + random.IntN(12)) {
			taken := catalog.Stay(day, 1+random.IntN(12))
			l.Calendar.Blocked, day = append(l.Calendar.Blocked, taken), taken.To
		}
		for day := today.Add(random.IntN(28)); day < today.Add(365); day = day.Add(28) {
			l.Rates = append(l.Rates, catalog.Rate{Range: catalog.Stay(day, 7), Price: l.Price * 3 / 2})
		}
	}
	meta := c.Meta
	meta.Taxes = []catalog.Tax{{Name: "IVA", Percent: 160_000, OnCleaning: true}, {Name: "ISH", Percent: 50_000, OnCleaning: true}}
	return catalog.New(meta, listings, c.Areas)
}

func tenTimes(c *catalog.Catalog) *catalog.Catalog {
	listings := slices.Repeat(c.Listings, 10)
	for i := range listings {
		listings[i].ID = strconv.Itoa(i)
	}
	return catalog.New(c.Meta, listings, c.Areas)
}

func BenchmarkSample(b *testing.B) {
	b.Run("varied", func(b *testing.B) { benchmark(b, sampleIndex(), varied) })
	b.Run("arguments", func(b *testing.B) { benchmark(b, sampleIndex(), varied[:4]) })
	c := sample.Catalog(today)
	b.Run("index", func(b *testing.B) {
		b.ReportAllocs()
		for b.Loop() {
			search.NewIndex(c)
		}
	})
}

func BenchmarkReal(b *testing.B) {
	c := loadReal(b, cdmxFile, "MXN", coloniasFile)
	ix, dated := search.NewIndex(c), search.NewIndex(withCalendars(c))
	var stays, budgets, months []search.Request
	for i := range 12 {
		stays = append(stays, search.Request{CheckIn: today.Add(7 + 9*i), Nights: 2 + i%4, Sort: search.ByPrice})
		budgets = append(budgets, search.Request{CheckIn: today.Add(7 + 9*i), Nights: 2 + i%4, MaxTotal: 6000_00, Sort: search.ByPrice})
		months = append(months, search.Request{CheckIn: today.Add(7 + 9*i), CheckOut: today.Add(37 + 9*i), Nights: 3 + i%4, Sort: search.ByPrice})
	}
	b.Run("varied", func(b *testing.B) { benchmark(b, ix, varied) })
	b.Run("dated", func(b *testing.B) { benchmark(b, dated, stays) })
	b.Run("budget", func(b *testing.B) { benchmark(b, dated, budgets) })
	b.Run("flexible", func(b *testing.B) { benchmark(b, dated, months) })
	b.Run("alternatives", func(b *testing.B) {
		benchmark(b, dated, []search.Request{
			{Query: "somos 14, alberca, Polanco, 800 la noche"},
			{Location: "Roma", MaxTotal: 100_00, CheckIn: today.Add(30), Nights: 3},
		})
	})
	b.Run("map", func(b *testing.B) {
		for i := 0; b.Loop(); i++ {
			if _, err := ix.Map(varied[i%len(varied)], now, search.Bounds{}); err != nil {
				b.Fatal(err)
			}
		}
	})
	b.Run("index", func(b *testing.B) {
		b.ReportAllocs()
		for b.Loop() {
			search.NewIndex(c)
		}
	})
}

func BenchmarkTenTimes(b *testing.B) {
	c := tenTimes(loadReal(b, cdmxFile, "MXN", coloniasFile))
	var ix *search.Index
	b.Run("index", func(b *testing.B) {
		for b.Loop() {
			ix = search.NewIndex(c)
		}
	})
	if ix == nil {
		ix = search.NewIndex(c)
	}
	b.Run("varied", func(b *testing.B) { benchmark(b, ix, varied) })
}
