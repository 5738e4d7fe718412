package search_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/search"
	"github.com/vidriera/storefront-mcp/catalog/words"
)

// with returns a listing after a change.
func with(l catalog.Listing, change func(*catalog.Listing)) catalog.Listing {
	change(&l)
	return l
}

func TestWhatFewCouldBookDoesNotLead(t *testing.T) {
	var usual []catalog.Listing
	for i := range 30 {
		usual = append(usual, with(rated(fmt.Sprint("usual", i), 4.5, 50), func(l *catalog.Listing) { l.Type, l.Price = catalog.Apartment, 1000_00+catalog.Amount(i) }))
	}
	halfAYear := catalog.Calendar{Stated: true, Blocked: catalog.Ranges{catalog.Stay(today, 200)}}
	moment := search.Moment{Today: today, Live: func(catalog.Range) catalog.Live {
		return catalog.Live{Feeds: map[string]catalog.Calendar{"best": halfAYear}}
	}}
	for name, test := range map[string]struct {
		change func(*catalog.Listing)
		note   string
		asked  *search.Request // for which it does lead
	}{
		"a month's minimum": {func(l *catalog.Listing) { l.MinNights = 30 }, "pide al menos 30 noches", &search.Request{Nights: 30}},
		"for a long stay":   {func(l *catalog.Listing) { l.MinNights = 30 }, "pide al menos 30 noches", &search.Request{Prefer: []string{"estancia larga"}}},
		"a full calendar":   {func(l *catalog.Listing) { l.Calendar = halfAYear }, "no tiene noches libres", &search.Request{CheckIn: today.Add(250), Nights: 2}},
		"a full feed":       {func(l *catalog.Listing) { l.Feeds = []string{"a.ics"} }, "no tiene noches libres", nil},
		"no free nights":    {func(l *catalog.Listing) { l.FreeNights = catalog.Known(0) }, "no tiene noches libres", nil},
		"an odd price":      {func(l *catalog.Listing) { l.Price = 200_00 }, "su precio parece un error", &search.Request{MaxPrice: 300_00}},
	} {
		best := with(rated("best", 5, 300), func(l *catalog.Listing) { l.Type, l.Price = catalog.Apartment, 800_00 })
		test.change(&best)
		c := newCatalog(append(slices.Clone(usual), best)...)
		ix := search.NewIndex(c)
		for _, sort := range []search.Sort{search.ByRelevance, search.ByPrice, search.ByRating} {
			if hits := ids(allHits(t, ix, search.Request{Sort: sort}, moment)); hits[30] != "best" {
				t.Errorf("%s by %s is not last: %v", name, sort, hits)
			}
		}
		r, _ := ix.Search(search.Request{Sort: search.ByPrice}, moment)
		want := fmt.Sprintf("El más barato (%s) va al final: %s.", c.Meta.Currency.Short(best.Price, words.Spanish), test.note)
		if diff := cmp.Diff([]string{want}, notes(r)); diff != "" {
			t.Errorf("%s (-want +got):\n%s", name, diff)
		}
		if test.asked != nil && mustSearch(t, ix, *test.asked).Hits[0].Listing.ID != "best" {
			t.Errorf("%s does not lead for %+v", name, *test.asked)
		}
	}
}

func TestWhoLeadsFollowsTheDayAndTheFeeds(t *testing.T) {
	halfAYear := catalog.Calendar{Stated: true, Blocked: catalog.Ranges{catalog.Stay(today, 200)}}
	ix := search.NewIndex(newCatalog(
		with(rated("own", 5, 300), func(l *catalog.Listing) { l.Calendar = halfAYear }),
		with(rated("fed", 4.9, 300), func(l *catalog.Listing) { l.Feeds = []string{"a.ics"} }),
		rated("usual", 4.5, 50),
	))
	for _, step := range []struct {
		today catalog.Date
		feed  catalog.Calendar
		want  string
	}{
		{today, halfAYear, "usual"},
		{today, catalog.Calendar{Stated: true}, "fed"},
		{today.Add(100), catalog.Calendar{Stated: true}, "own"},
	} {
		moment := search.Moment{Today: step.today, Live: func(catalog.Range) catalog.Live {
			return catalog.Live{Feeds: map[string]catalog.Calendar{"fed": step.feed}}
		}}
		if got := ids(allHits(t, ix, search.Request{}, moment)); got[0] != step.want {
			t.Errorf("on %v with the feed %v, the order is %v, want %s first", step.today, step.feed, got, step.want)
		}
	}
}

func TestABudgetIncludesItsEnds(t *testing.T) {
	var listings []catalog.Listing
	for i := range 200 {
		listings = append(listings, with(rated(fmt.Sprint(i), 4.5, 50), func(l *catalog.Listing) { l.Price = 1000_00 + catalog.Amount(i/2) }))
	}
	ix := search.NewIndex(newCatalog(listings...))
	for i := range catalog.Amount(99) {
		if got := mustSearch(t, ix, search.Request{MinPrice: 1000_00 + i, MaxPrice: 1000_01 + i}).Matches; got != 4 {
			t.Errorf("%d listings cost %d or a centavo more, want 4", got, 1000_00+i)
		}
	}
}

func TestAnUndatedCardShowsALongMinimum(t *testing.T) {
	minimum := func(id string, nights int) catalog.Listing {
		return with(rated(id, 4.8, 20), func(l *catalog.Listing) { l.MinNights = nights })
	}
	ix := search.NewIndex(newCatalog(minimum("week", 7), minimum("weekend", 2)))
	for nights, want := range map[int][]string{0: {"weekend 0", "week 7"}, 7: {"week 0", "weekend 0"}} {
		var got []string
		for _, h := range mustSearch(t, ix, search.Request{Nights: nights}).Hits {
			got = append(got, fmt.Sprint(h.Listing.ID, " ", h.MinNights))
		}
		if diff := cmp.Diff(want, got); diff != "" {
			t.Errorf("%d nights (-want +got):\n%s", nights, diff)
		}
	}
}

func TestAmongEquallyNearTheBetterComesFirst(t *testing.T) {
	at := func(id string, km, rating float64, labels ...string) catalog.Listing {
		return with(rated(id, rating, 100), func(l *catalog.Listing) {
			l.Location, l.Amenities = catalog.Known(catalog.Point{Lat: 5 + km/111.195, Lng: 5}), catalog.NewLabels(labels...)
		})
	}
	meta := newCatalog().Meta
	meta.ExactLocations = true
	ix := search.NewIndex(catalog.New(meta, []catalog.Listing{at("poor", 0.05, 3.9), at("good", 0.15, 4.9), at("pool", 0.7, 4.5, "Pool"), at("far", 1.5, 5, "Pool")}, nil))
	for _, test := range []struct {
		req  search.Request
		want []string
	}{
		{search.Request{Near: "5,5"}, []string{"good", "poor", "pool", "far"}},
		{search.Request{Near: "5,5", Sort: search.ByDistance}, []string{"poor", "good", "pool", "far"}},
		{search.Request{Near: "5,5", Prefer: []string{"pool"}}, []string{"pool", "good", "poor", "far"}},
	} {
		if diff := cmp.Diff([]any{test.want, catalog.Known(3)}, []any{ids(allHits(t, ix, test.req, now)), mustSearch(t, ix, test.req).WithinWalk}); diff != "" {
			t.Errorf("%+v (-want +got):\n%s", test.req, diff)
		}
	}
}

func TestOnlyWordsAboutAPlaceRank(t *testing.T) {
	described := func(id string, rating float64, description string) catalog.Listing {
		return with(rated(id, rating, 100), func(l *catalog.Listing) { l.Description = description })
	}
	ix := search.NewIndex(newCatalog(
		described("strict", 5, "No se admiten fiestas ni despedidas."), described("good", 4.9, "Tiene patio."),
		described("chatty", 4.6, "Special, beautiful, ideal to rehearse or to rest your knee. With a telescope, facing the Needle."), described("poor", 3.2, "With a telescope."),
		with(rated("boat", 4.7, 100), func(l *catalog.Listing) { l.Title = "Houseboat" }), with(rated("barge", 4.6, 100), func(l *catalog.Listing) { l.Title = "Old houseboat" }),
	))
	for query, want := range map[string][]any{
		"something special and beautiful":               {[]string{"strict", "good", "boat"}, []string(nil)},
		"I need somewhere to rehearse my speech":        {[]string{"strict", "good", "boat"}, []string{"note.unread"}},
		"knee surgery":                                  {[]string{"strict", "good", "boat"}, []string(nil)},
		"I need somewhere with a telescope":             {[]string{"chatty", "strict", "good"}, []string{"note.onlyRanks"}},
		"our dream is a houseboat, as in our childhood": {[]string{"boat", "barge", "strict"}, []string(nil)},
		"looking for somewhere near the Needle":         {[]string{"chatty", "strict", "good"}, []string{"note.placeUnlocated"}},
		"despedida":                                     {[]string{"good", "boat", "chatty"}, []string{"note.onlyDenied"}},
		"con helipuerto":                                {[]string{"strict", "good", "boat"}, []string{"note.noneMentions"}},
	} {
		r := checkConsistent(t, ix, search.Request{Query: query}, now)
		if diff := cmp.Diff(want, []any{ids(r.Hits), noteKeys(r)}); diff != "" {
			t.Errorf("%s (-want +got):\n%s", query, diff)
		}
	}
}

func TestATitleStatesTheType(t *testing.T) {
	titled := func(title string, typ catalog.Type, bedrooms int) catalog.Listing {
		return catalog.Listing{ID: title, Title: title, Type: typ, Price: 1000_00, Bedrooms: catalog.Known(bedrooms)}
	}
	ix := search.NewIndex(newCatalog(
		titled("Miniloft Roma", catalog.Entire, 1), titled("LOFT / studio", catalog.Apartment, 0), titled("Cuarto en un loft", catalog.Room, 1), titled("Room in loft", "", 1),
		titled("Home with a loft", catalog.House, 1), titled("3 recámaras y estudio", catalog.Apartment, 3), titled("Garden studio", catalog.House, 1),
		titled("Cabaña del lago", "", 1), titled("Penthouse", "", 2), titled("Casa Luna 3", catalog.Entire, 1),
	))
	for _, test := range []struct {
		req  search.Request
		want []string
	}{
		{search.Request{Type: "loft"}, []string{"Miniloft Roma", "LOFT / studio"}},
		{search.Request{Type: "studio"}, []string{"LOFT / studio", "Garden studio"}},
		{search.Request{Type: "studio", Exclude: []string{"loft"}}, []string{"Garden studio"}},
		{search.Request{Type: "cabin"}, []string{"Cabaña del lago", "Home with a loft", "Casa Luna 3"}},
		{search.Request{Query: "un penthouse"}, []string{"Penthouse", "Miniloft Roma", "LOFT / studio", "3 recámaras y estudio", "Garden studio", "Casa Luna 3"}},
	} {
		if diff := cmp.Diff(test.want, ids(allHits(t, ix, test.req, now))); diff != "" {
			t.Errorf("%+v (-want +got):\n%s", test.req, diff)
		}
	}
}

func TestWhy(t *testing.T) {
	cheap, sure := rated("cheap", 5, 0), rated("sure", 4.87, 31)
	cheap.Price, cheap.Amenities = 500_00, catalog.NewLabels("Private patio or balcony", "Mascotas (solo perros chicos)")
	cheap.Description = "No es tranquilo de día. Bright, «airy», modern loft. It has a cedar sauna on the roof of the building that all our guests are welcome to use."
	sure.Calendar.Stated, sure.Amenities, sure.Description = true, catalog.NewLabels("Balcón", "Alberca (con costo)"), "Dos plantas. Da a una calle tranquila, junto al parque."
	ix := search.NewIndex(newCatalog(cheap, sure))
	for query, want := range map[string][]string{
		"el más barato con balcón":                        {"El más barato de 2 alojamientos; con patio o balcón", "Con balcón"},
		"el más barato con balcón, del 5 al 7 de febrero": {"Con balcón", "Con patio o balcón"},
		"con mi perro": {"«Mascotas (solo perros chicos)»"},
		"quiet":        {"«Da a una calle tranquila, junto al parque»; con balcón", "Con patio o balcón"},
		"luminoso":     {"«Bright, 'airy', modern loft»; con patio o balcón", "Con balcón"},
		"con sauna":    {"«It has a cedar sauna on the roof of the building that all our…»"},
	} {
		var got []string
		for _, h := range mustSearch(t, ix, search.Request{Query: query}).Hits {
			got = append(got, h.Why)
		}
		if diff := cmp.Diff(want, got); diff != "" {
			t.Errorf("%s (-want +got):\n%s", query, diff)
		}
	}
}
