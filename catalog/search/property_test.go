package search_test

import (
	"flag"
	"maps"
	"math"
	"os"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/internal/catalogtest"
	"github.com/vidriera/storefront-mcp/catalog/search"
)

// TestMain seeds rapid, unless the command line does.
func TestMain(m *testing.M) {
	for name, value := range map[string]string{"rapid.seed": "1", "rapid.nofailfile": "true", "rapid.checks": "150"} {
		if err := flag.Set(name, value); err != nil {
			panic(err)
		}
	}
	os.Exit(m.Run())
}

// scanned is what a plain scan finds for a listing.
type scanned struct {
	Stay         catalog.Range
	Availability catalog.Availability
	Total        catalog.Amount
}

// scan applies a request to one listing in the plainest way, trying every day.
func scan(m *catalog.Meta, live *catalog.Live, l *catalog.Listing, r search.Request) (best scanned, ok bool) {
	whole := []catalog.Type{catalog.Apartment, catalog.Loft, catalog.House, catalog.Entire}
	passing := map[string][]catalog.Type{
		"apartment": {catalog.Apartment, catalog.Loft, catalog.Entire}, "house": {catalog.House, catalog.Entire},
		"loft": {catalog.Loft}, "room": {catalog.Room}, "entire": whole,
	}
	party := catalog.Party{Adults: r.Guests - r.Children, Children: r.Children}
	km := (l.Location.Value.Lat - somePoint.Lat) * math.Pi / 180 * 6371
	switch {
	case r.Location != "" && l.Neighborhood != r.Location,
		r.Type != "" && !slices.Contains(passing[r.Type], l.Type),
		r.Guests > 0 && l.Guests.Value < r.Guests,
		r.Bedrooms > 0 && l.Bedrooms.Value < r.Bedrooms,
		l.Beds.Value < r.Beds, l.Bathrooms.Value < r.Bathrooms,
		r.MinRating > 0 && (l.Rating.Value < r.MinRating-0.005 || l.Reviews == catalog.Known(0)),
		r.Near != "" && (!l.Location.Known || r.Sort != "" && km > 2),
		slices.ContainsFunc(r.Amenities, func(a string) bool { return !slices.Contains(l.Amenities.Texts(), a) }),
		slices.Contains(r.Exclude, "Wifi") && (l.Amenities.Len() == 0 || slices.Contains(l.Amenities.Texts(), "Wifi")),
		slices.Contains(r.Exclude, "room") && (l.Type == "" || l.Type == catalog.Room),
		slices.Contains(r.Exclude, "Bellamar") && (l.Neighborhood == "Bellamar" || l.Neighborhood == "" && !l.Location.Known && l.City == ""):
		return best, false
	case r.Nights == 0:
		price := m.NightlyPrice(l, party)
		return scanned{Availability: catalog.Unknown}, price >= r.MinPrice && (r.MaxPrice == 0 || price <= r.MaxPrice)
	}
	for day := r.CheckIn; day == r.CheckIn || day.Add(r.Nights) <= r.CheckOut; day++ {
		trip := catalog.Trip{CheckIn: day, Nights: r.Nights, Party: party}
		s := scanned{Stay: trip.Stay(), Availability: catalogtest.Availability(m, l, live.Calendar(l), today, trip)}
		if s.Availability != catalog.Unavailable {
			s.Total = catalogtest.Total(m, l, trip)
		}
		q := catalog.Quote{Nights: r.Nights, Total: s.Total}
		if s.Availability == catalog.Unavailable || r.MaxTotal > 0 && q.Total > r.MaxTotal || r.MaxPrice > 0 && q.PerNight() > r.MaxPrice || q.PerNight() < r.MinPrice {
			continue
		}
		if !ok || s.Availability < best.Availability || s.Availability == best.Availability && s.Total < best.Total {
			best, ok = s, true
		}
	}
	return best, ok
}

// storefront is a drawn catalog with its bookings and feeds.
type storefront struct {
	*catalog.Catalog
	live  catalog.Live
	index *search.Index
}

func drawStorefront(t *rapid.T, listings []catalog.Listing) *storefront {
	// The names and the facts must be known to the index, whatever was drawn.
	for _, town := range someTowns {
		listings = append(listings, catalog.Listing{
			Title: "x", Price: 2000_00, Neighborhood: town, Rating: catalog.Known(4.0), Amenities: catalog.NewLabels("Wifi"),
			Guests: catalog.Known(1), Bedrooms: catalog.Known(1), Beds: catalog.Known(1), Bathrooms: catalog.Known(1.0),
		})
	}
	live := catalog.Live{Booked: map[string]catalog.Ranges{}, Feeds: map[string]catalog.Calendar{}}
	for i := range listings {
		id := strconv.Itoa(i)
		listings[i].ID = id
		// Most are left with the catalog's own calendar, which the index answers for alone.
		switch rapid.IntRange(0, 11).Draw(t, "live") {
		case 5, 6, 7:
			live.Booked[id] = someRanges.Draw(t, "booked")
		case 8, 9:
			listings[i].Feeds = []string{"/read.ics"}
			live.Feeds[id] = catalog.Calendar{Stated: true, Blocked: someRanges.Draw(t, "feed")}
		case 10:
			listings[i].Feeds = []string{"/unread.ics"}
		}
	}
	live.BookingsUnknown = rapid.IntRange(0, 15).Draw(t, "outage") == 9
	c := newCatalog(listings...)
	dice := someDice(t)
	c.Meta.Taxes, c.Meta.WeekendNights = dice.Taxes(4, 300_00), dice.Weekend()
	c = catalog.New(c.Meta, c.Listings, nil)
	return &storefront{c, live, search.NewIndex(c)}
}

// moment gives only the booked nights that were asked for, as a server does.
func (s *storefront) moment() search.Moment {
	return search.Moment{Today: today, Live: func(window catalog.Range) catalog.Live {
		live := s.live
		live.Booked = map[string]catalog.Ranges{}
		for id, nights := range s.live.Booked {
			live.Booked[id] = nights.Within(window)
		}
		return live
	}}
}

func (s *storefront) scanAll(req search.Request) map[string]scanned {
	found := map[string]scanned{}
	for i := range s.Listings {
		if best, ok := scan(&s.Meta, &s.live, &s.Listings[i], req); ok {
			found[s.Listings[i].ID] = best
		}
	}
	return found
}

// checkHits pages through a search, and returns its matches once they agree with a plain scan.
func (s *storefront) checkHits(t *rapid.T, req search.Request) []search.Hit {
	want, got := s.scanAll(req), map[string]scanned{}
	hits := allHits(t, s.index, req, s.moment())
	for _, h := range hits {
		got[h.Listing.ID] = scanned{h.Stay, h.Availability, h.Quote.Total}
	}
	if !maps.Equal(want, got) || len(hits) != len(want) {
		t.Fatalf("%+v gave %d hits (-scan +index):\n%s", req, len(hits), cmp.Diff(want, got))
	}
	checkOrder(t, req, hits)
	return hits
}

func (s *storefront) checkCount(t *rapid.T, req search.Request) {
	got, err := s.index.Search(req, s.moment())
	if want := len(s.scanAll(req)); err != nil || got.Matches != want {
		t.Fatalf("%+v: Matches = %d, %v; want %d", req, got.Matches, err, want)
	}
}

func TestAgreesWithPlainScan(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := drawStorefront(t, rapid.SliceOfN(someListing, 0, 70).Draw(t, "listings"))
		for _, req := range rapid.SliceOfN(someRequest, 8, 8).Draw(t, "requests") {
			hits := s.checkHits(t, req)
			if r := checkConsistent(t, s.index, req, s.moment()); r.Matches != len(hits) {
				t.Fatalf("%+v: Matches = %d, want %d", req, r.Matches, len(hits))
			}
		}
	})
}

// The index takes listings 64 at a time, so a fault may show only in a catalog of hundreds.
func TestLargeCatalogAgreesWithPlainScan(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		kinds := rapid.SliceOfN(someListing, 20, 40).Draw(t, "kinds")
		s := drawStorefront(t, rapid.SliceOfN(rapid.SampledFrom(kinds), 510, 600).Draw(t, "listings"))
		s.checkHits(t, someRequest.Draw(t, "request"))
		for _, req := range rapid.SliceOfN(someStay, 4, 4).Draw(t, "stays") {
			s.checkCount(t, req)
		}
	})
}

// A budget admits a stay that costs just that much, and none that costs a minor unit more.
func TestBudgetsAreExact(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := drawStorefront(t, rapid.SliceOfN(someListing, 8, 16).Draw(t, "listings"))
		stay := someStay.Draw(t, "stay")
		stay.Sort = search.ByPrice
		for _, h := range s.checkHits(t, stay) {
			for _, off := range []catalog.Amount{-1, 0, 1} {
				total, nightly := stay, stay
				total.MaxTotal = h.Quote.Total + off
				nightly.MaxPrice = h.PricePerNight + off
				s.checkCount(t, total)
				s.checkCount(t, nightly)
			}
		}
	})
}

func checkOrder(t *rapid.T, req search.Request, hits []search.Hit) {
	key := func(h search.Hit) []float64 {
		k := []float64{float64(h.Availability), 0, 0}
		if h.Listing.Type == catalog.Entire && (req.Type == "apartment" || req.Type == "house") {
			k[1] = 1
		}
		switch req.Sort {
		case search.ByPrice:
			k[2] = float64(max(h.Quote.Total, h.PricePerNight))
		case "":
			k[2] = math.Ceil(h.DistanceKm.Value) // within a walk, the better may come first
		}
		return k
	}
	// Those that few could book go last: with an odd price, a minimum of weeks or perhaps no night.
	hits = slices.DeleteFunc(slices.Clone(hits), func(h search.Hit) bool {
		mayBeClosed := h.Stay.IsZero() && (h.Listing.BookingWindowDays > 0 || h.Listing.MaxNights > 0)
		return h.Listing.Price < 250_00 || h.MinNights > 14 || mayBeClosed ||
			math.Mod(h.DistanceKm.Value, 1) == 0 && h.DistanceKm.Known
	})
	if !slices.IsSortedFunc(hits, func(a, b search.Hit) int { return slices.Compare(key(a), key(b)) }) {
		t.Fatalf("%+v is out of order: %v", req, ids(hits))
	}
}

// checkConsistent checks what holds for any request that is not refused: that what was understood
// can be searched again, that each filter can be removed, and that alternatives keep their word.
func checkConsistent(t failer, ix *search.Index, req search.Request, now search.Moment) search.Result {
	run := func(what string, r search.Request) search.Result {
		result, err := ix.Search(r, now)
		if err != nil {
			t.Fatalf("%s of %+v: %+v: %v", what, req, r, err)
		}
		return result
	}
	r := run("search", req)
	understood := r.Understood.Request
	again := run("round trip", understood)
	if diff := cmp.Diff([]any{r.Matches, ids(r.Hits), understood}, []any{again.Matches, ids(again.Hits), again.Understood.Request}); diff != "" {
		t.Fatalf("%+v does not round-trip (-first +again):\n%s", req, diff)
	}
	for _, f := range r.Understood.Filters {
		if looser := run("removing "+f.Label, remove(understood, f)); len(looser.Understood.Filters) >= len(r.Understood.Filters) {
			t.Fatalf("%+v: removing %+v leaves %+v", req, f, looser.Understood.Filters)
		}
	}
	if len(r.Alternatives) > 3 || len(r.Alternatives) > 1 && r.Matches > 0 {
		t.Fatalf("%+v has %d matches and %d alternatives", req, r.Matches, len(r.Alternatives))
	}
	for _, a := range r.Alternatives {
		hasElevator := func(r search.Request) bool {
			return slices.Contains(r.Amenities, "elevador") || slices.Contains(r.Amenities, "elevator")
		}
		if got := run("alternative", a.Request).Matches; got != a.Matches || got == 0 || a.Label == "" ||
			a.Request.Guests != understood.Guests || hasElevator(understood) && !hasElevator(a.Request) {
			t.Fatalf("%+v: alternative %+v has %d matches", req, a, got)
		}
	}
	return r
}

// remove does what the view does when a chip is closed.
func remove(r search.Request, f search.Filter) search.Request {
	for _, argument := range f.Arguments {
		field := reflect.ValueOf(&r).Elem().FieldByName(strings.ToUpper(argument[:1]) + argument[1:])
		if list, ok := field.Interface().([]string); ok {
			field.Set(reflect.ValueOf(slices.DeleteFunc(slices.Clone(list), func(item string) bool { return item == f.Value })))
		} else {
			field.SetZero()
		}
	}
	return r
}
