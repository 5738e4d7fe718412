package search_test

import (
	"encoding/json"
	"errors"
	"math/rand/v2"
	"os"
	"slices"
	"strconv"
	"testing"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/internal/catalogtest"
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

// withRules gives listings what the real file lacks: taxes, and prices and rules of every kind.
func withRules(c *catalog.Catalog) *catalog.Catalog {
	dice, listings := catalogtest.NewDice(1, catalog.Stay(today, 365)), slices.Clone(c.Listings)
	for i := range listings {
		dice.Rules(&listings[i])
	}
	meta := c.Meta
	meta.Taxes = []catalog.Tax{{Name: "IVA", Percent: 160_000, OnCleaning: true}, {Name: "ISH", Percent: 50_000, OnCleaning: true}}
	return catalog.New(meta, listings, c.Areas)
}

// withCalendars also takes half their nights, in runs of a few.
func withCalendars(c *catalog.Catalog) *catalog.Catalog {
	c = withRules(c)
	random := rand.New(rand.NewPCG(1, 2))
	for i := range c.Listings {
		calendar := &c.Listings[i].Calendar
		calendar.Stated = true
		for day := today.Add(random.IntN(10)); day < today.Add(365); day = day.Add(1 + random.IntN(12)) {
			taken := catalog.Stay(day, 1+random.IntN(12))
			calendar.Blocked, day = append(calendar.Blocked, taken), taken.To
		}
	}
	return c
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
	var stays, budgets, months, monthBudgets []search.Request
	for i := range 12 {
		stays = append(stays, search.Request{CheckIn: today.Add(7 + 9*i), Nights: 2 + i%4, Sort: search.ByPrice})
		budgets = append(budgets, search.Request{CheckIn: today.Add(7 + 9*i), Nights: 2 + i%4, MaxTotal: 6000_00, Sort: search.ByPrice})
		months = append(months, search.Request{CheckIn: today.Add(7 + 9*i), CheckOut: today.Add(37 + 9*i), Nights: 3 + i%4, Sort: search.ByPrice})
		monthBudgets = append(monthBudgets, months[i])
		monthBudgets[i].MaxTotal = 8000_00
	}
	b.Run("varied", func(b *testing.B) { benchmark(b, ix, varied) })
	b.Run("dated", func(b *testing.B) { benchmark(b, dated, stays) })
	b.Run("budget", func(b *testing.B) { benchmark(b, dated, budgets) })
	b.Run("flexible", func(b *testing.B) { benchmark(b, dated, months) })
	b.Run("flexible budget", func(b *testing.B) { benchmark(b, dated, monthBudgets) })
	open := search.NewIndex(withRules(c))
	b.Run("budget, all free", func(b *testing.B) { benchmark(b, open, budgets) })
	b.Run("flexible budget, all free", func(b *testing.B) { benchmark(b, open, monthBudgets) })
	b.Run("alternatives", func(b *testing.B) {
		benchmark(b, dated, []search.Request{
			{Query: "somos 14, alberca, Polanco, 800 la noche"},
			{Location: "Roma", MaxTotal: 100_00, CheckIn: today.Add(30), Nights: 3},
		})
	})
	b.Run("map", func(b *testing.B) {
		for i := 0; b.Loop(); i++ {
			if _, err := ix.Map(varied[i%len(varied)], now, search.Viewport{}); err != nil {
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

// BenchmarkGiven answers the JSON file of requests that smoke/bench also gives to SQLite.
func BenchmarkGiven(b *testing.B) {
	file := os.Getenv("STOREFRONT_TEST_REQUESTS")
	if file == "" {
		b.Skip("STOREFRONT_TEST_REQUESTS is not set")
	}
	data, err := os.ReadFile(file)
	var requests []search.Request
	if err := errors.Join(err, json.Unmarshal(data, &requests)); err != nil {
		b.Fatal(err)
	}
	for i := range requests {
		requests[i].MaxPrice *= 100 // the file has pesos, as a tool takes them
	}
	benchmark(b, search.NewIndex(loadReal(b, cdmxFile, "MXN", "")), requests)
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
