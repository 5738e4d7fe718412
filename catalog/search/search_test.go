package search_test

import (
	"errors"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/search"
	"github.com/vidriera/storefront-mcp/catalog/words"
)

func rated(id string, rating float64, reviews int) catalog.Listing {
	return catalog.Listing{ID: id, Title: "Casa " + id, Price: 1000_00, Rating: catalog.Known(rating), Reviews: catalog.Known(reviews)}
}

func TestOrder(t *testing.T) {
	unit := func(n int) catalog.Listing {
		l := rated("unit"+strconv.Itoa(n), 4.95, 200-n)
		l.Title = "Loft Alameda " + strconv.Itoa(100+n) + "-B"
		return l
	}
	described := func(id, description string) catalog.Listing {
		return catalog.Listing{ID: id, Title: id, Description: description, Price: 1000_00}
	}
	for name, test := range map[string]struct {
		listings []catalog.Listing
		req      search.Request
		want     []string
	}{
		"a rating counts by its reviews": {
			[]catalog.Listing{rated("new", 5, 2), rated("unreviewed", 5, 0), rated("proven", 4.9, 120), rated("poor", 3.9, 80)},
			search.Request{Sort: search.ByRating}, []string{"proven", "new", "poor", "unreviewed"},
		},
		"cleaning counts in the price of one night": {
			[]catalog.Listing{{ID: "A", Title: "A", Price: 1000_00, CleaningFee: 600_00}, {ID: "B", Title: "B", Price: 1300_00}},
			search.Request{Nights: 1, Sort: search.ByPrice}, []string{"B", "A"},
		},
		"units of one building wait for the other listings": {
			[]catalog.Listing{unit(1), unit(2), unit(3), rated("uno", 4.7, 20), rated("dos", 4.6, 20)},
			search.Request{}, []string{"unit1", "uno", "dos", "unit2", "unit3"},
		},
		"words rank in any form and either language": {
			[]catalog.Listing{described("none", "Junto a la avenida"), described("english", "A quiet flat on a long street"), described("both", "Calles tranquilas, luminosa")},
			search.Request{Query: "tranquilo y luminoso"}, []string{"both", "english", "none"},
		},
		"a preference ranks and does not filter": {
			[]catalog.Listing{rated("best", 5, 300), {ID: "pool", Title: "x", Price: 1, Amenities: catalog.NewLabels("Pool")}},
			search.Request{Query: "de preferencia con alberca"}, []string{"pool", "best"},
		},
	} {
		t.Run(name, func(t *testing.T) {
			got := ids(allHits(t, search.NewIndex(newCatalog(test.listings...)), test.req, now))
			if diff := cmp.Diff(test.want, got); diff != "" {
				t.Errorf("(-want +got):\n%s", diff)
			}
		})
	}
}

func TestPlacesHoldTheirListings(t *testing.T) {
	for location, want := range map[string][]string{
		"la Roma":                        {"Roma Norte", "Roma Sur"},
		"Roma Nte., Mexico City, Mexico": {"Roma Norte"},
		"Col. del Valle":                 {"Del Valle Centro", "Del Valle Norte", "Del Valle Sur"},
		"Roma-Condesa":                   {"Condesa", "Hipódromo", "Hipódromo Condesa", "Roma Norte", "Roma Sur"},
		"Juárez":                         {"Juárez"},
		"Zona Rosa":                      {"Juárez"},
		"Centro":                         {"Centro Histórico"},
	} {
		var got []string
		for _, h := range allHits(t, sampleIndex(), search.Request{Location: location}, now) {
			got = append(got, h.Listing.Neighborhood)
		}
		slices.Sort(got)
		if diff := cmp.Diff(want, slices.Compact(got)); diff != "" {
			t.Errorf("%s (-want +got):\n%s", location, diff)
		}
	}
}

func TestAnyOneSlipInABoroughIsCorrected(t *testing.T) {
	for _, name := range []string{"Coyoacán", "Miguel Hidalgo", "Benito Juárez", "Álvaro Obregón", "Xochimilco", "Polanco"} {
		letters := []rune(name)
		for i := 1; i < len(letters)-1; i++ {
			swapped := slices.Clone(letters)
			swapped[i], swapped[i+1] = swapped[i+1], swapped[i]
			for _, typo := range []string{string(letters[:i]) + string(letters[i+1:]), string(swapped)} {
				if got := mustSearch(t, sampleIndex(), search.Request{Location: typo}).Understood.Request.Location; got != name {
					t.Errorf("%q was read as %q, want %q", typo, got, name)
				}
			}
		}
	}
}

func TestRefusalsNameTheArgument(t *testing.T) {
	for _, test := range []struct {
		req  search.Request
		want string
	}{
		{search.Request{MinPrice: 900_00, MaxPrice: 800_00}, "minPrice"},
		{search.Request{MinRating: 9}, "minRating"},
		{search.Request{MaxKm: -1}, "maxKm"},
		{search.Request{Guests: 2, Adults: 2, Children: 1}, "guests"},
		{search.Request{MaxTotal: 5000_00}, "maxTotal"},
		{search.Request{MaxPrice: -1}, "maxPrice"},
		{search.Request{CheckIn: date("2026-01-15"), Nights: 3}, "did you mean 2027-01-15? Today is 2027-01-02"},
		{search.Request{CheckIn: date("2027-01-15")}, "checkOut"},
		{search.Request{CheckIn: date("2027-01-15"), CheckOut: date("2027-01-17"), Nights: 3}, "nights"},
		{search.Request{Nights: 366}, "nights"},
		{search.Request{Guests: -2}, "guests"},
		{search.Request{Type: "submarino"}, "type"},
		{search.Request{Sort: search.ByDistance}, "near"},
		{search.Request{Sort: "newest"}, "sort"},
		{search.Request{Query: strings.Repeat("a ", 3000)}, "query"},
		{search.Request{Amenities: strings.Split(strings.Repeat("x,", 30), ",")}, "amenities"},
		{search.Request{Location: "Roma o Condesa o Polanco o Juárez o Nápoles o Narvarte o Escandón"}, "location"},
	} {
		_, err := sampleIndex().Search(test.req, now)
		if refusal, ok := errors.AsType[*catalog.Refusal](err); !ok || !strings.Contains(refusal.Error(), test.want) || strings.Contains(refusal.ForModel(words.Spanish), "%!") {
			t.Errorf("Search(%+v) = %v, want a refusal with %q", test.req, err, test.want)
		}
	}
}

func TestAlternatives(t *testing.T) {
	flat := func(id, colonia string, price catalog.Amount, at catalog.Point, amenities ...string) catalog.Listing {
		return catalog.Listing{
			ID: id, Title: id, Neighborhood: colonia, Location: catalog.Known(at), Price: price, Guests: catalog.Known(4), MinNights: 3, Amenities: catalog.NewLabels(amenities...),
			Calendar: catalog.Calendar{Stated: true, Blocked: catalog.NewRanges(catalog.Range{From: date("2027-09-24"), To: date("2027-09-27")})},
		}
	}
	ix := search.NewIndex(newCatalog(
		flat("roma", "Roma Norte", 1200_50, catalog.Point{Lat: 19.418, Lng: -99.163}, "Alberca"),
		flat("juarez", "Juárez", 900_00, catalog.Point{Lat: 19.427, Lng: -99.161}, "Alberca", "Gym"),
		flat("coyoacan", "Del Carmen", 700_00, catalog.Point{Lat: 19.354, Lng: -99.163}, "Alberca", "Gym"),
	))
	for query, want := range map[string][]string{
		"en Roma Norte hasta 1000 pesos":   {"Hasta $1,201 MXN por noche: 1", "En Juárez: 1"},
		"en Roma Norte con alberca y gym":  {"En Juárez: 1", "Sin pedir «gimnasio»: 1"},
		"del 21 al 25 de septiembre":       {"Lun 20 sep 2027 → vie 24 sep 2027 (4 noches): 3", "Sin fechas ni duración: 3"},
		"del 1 al 3 de marzo":              {"Lun 1 mar 2027 → jue 4 mar 2027 (3 noches): 3"},
		"en Cancún con vista al mar":       {"En cualquier zona de Ciudad de México, sin pedir «vista al mar»: 3"},
		"somos 5 con alberca":              nil,
		"con elevador y alberca en Juárez": nil,
	} {
		var got []string
		for _, a := range checkConsistent(t, ix, search.Request{Query: query}, now).Alternatives {
			got = append(got, a.Label+": "+strconv.Itoa(a.Matches))
		}
		if diff := cmp.Diff(want, got); diff != "" {
			t.Errorf("%s (-want +got):\n%s", query, diff)
		}
	}
}

func TestLiveCalendars(t *testing.T) {
	stay, free := catalog.Stay(date("2027-03-10"), 3), catalog.Calendar{Stated: true}
	ix := search.NewIndex(newCatalog(
		catalog.Listing{ID: "unread feed", Title: "uno", Price: 1, Feeds: []string{"a.ics"}},
		catalog.Listing{ID: "blocked by feed", Title: "dos", Price: 2, Feeds: []string{"b.ics"}},
		catalog.Listing{ID: "free by feed", Title: "tres", Price: 3, Feeds: []string{"c.ics"}},
		catalog.Listing{ID: "booked", Title: "cuatro", Price: 4, Calendar: free},
		catalog.Listing{ID: "free", Title: "cinco", Price: 5, Calendar: free},
	))
	feeds := map[string]catalog.Calendar{"blocked by feed": {Stated: true, Blocked: catalog.Ranges{stay}}, "free by feed": free}
	for _, test := range []struct {
		live catalog.Live
		want []string
	}{
		{catalog.Live{Feeds: feeds, Booked: map[string]catalog.Ranges{"booked": {stay}}}, []string{"free by feed available", "free available", "unread feed unknown"}},
		{catalog.Live{Feeds: feeds, BookingsUnknown: true}, []string{"unread feed unknown", "free by feed unknown", "booked unknown"}},
	} {
		calls := 0
		r, err := ix.Search(search.Request{CheckIn: stay.From, CheckOut: stay.To, Sort: search.ByPrice},
			search.Moment{Today: today, Live: func(catalog.Range) catalog.Live { calls++; return test.live }})
		var got []string
		for _, h := range r.Hits {
			got = append(got, h.Listing.ID+" "+h.Availability.String())
		}
		if diff := cmp.Diff(test.want, got); diff != "" || err != nil || calls != 1 {
			t.Errorf("Live called %d times, error %v (-want +got):\n%s", calls, err, diff)
		}
	}
}

func TestCoverageAndExamplesAreTheCatalogsOwn(t *testing.T) {
	for want, ix := range map[string]*search.Index{
		"Mexico City (Condesa, Roma Norte, Polanco, …)": sampleIndex(),
		"Tulum (Aldea Zamá, La Veleta, Centro, …)":      search.NewIndex(tulum()),
		"": search.NewIndex(newCatalog(rated("only", 5, 1))),
	} {
		if got := ix.Coverage(words.English); got != want {
			t.Errorf("Coverage = %q, want %q", got, want)
		}
		for _, lang := range []words.Lang{words.Spanish, words.English} {
			examples := ix.Examples(lang)
			if len(examples) == 0 || want != "" && len(examples) < 3 {
				t.Errorf("%q has only the examples %q", want, examples)
			}
			for _, example := range examples {
				if r := mustSearch(t, ix, search.Request{Query: example, Lang: lang}); r.Matches == 0 || len(r.Notes) > 0 {
					t.Errorf("%q has %d matches and the notes %q", example, r.Matches, notes(r))
				}
			}
		}
	}
}

func TestEmptyCatalog(t *testing.T) {
	ix := search.NewIndex(newCatalog())
	if r := mustSearch(t, ix, search.Request{Query: "depa en la Roma para 2, del 5 al 7 de febrero"}); r.Matches != 0 || len(r.Alternatives) != 0 {
		t.Errorf("got %+v", r)
	}
}

func TestConcurrentSearchesAgree(t *testing.T) {
	requests := append(slices.Clone(varied), search.Request{Query: "any 5 nights in March, cheapest"})
	var results [4][]string
	var wg sync.WaitGroup
	for i := range results {
		wg.Go(func() {
			for _, req := range requests {
				r, _ := sampleIndex().Search(req, now)
				results[i] = append(results[i], strings.Join(append(ids(r.Hits), notes(r)...), " "))
			}
		})
	}
	wg.Wait()
	for _, got := range results[1:] {
		if diff := cmp.Diff(results[0], got); diff != "" {
			t.Error(diff)
		}
	}
}

func TestALocationIsNeverDroppedInSilence(t *testing.T) {
	for location, wantNote := range map[string]bool{
		"U District": true, "la zona": true, "06700": true, "cerca": true, "???": true, "donde sea": false, "anywhere": false, "n/a": false,
	} {
		if result := mustSearch(t, sampleIndex(), search.Request{Location: location}); (len(result.Notes) > 0) != wantNote {
			t.Errorf("%q: %d matches with notes %q", location, result.Matches, notes(result))
		}
	}
}
