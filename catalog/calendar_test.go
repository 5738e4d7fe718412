package catalog

import (
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"github.com/vidriera/storefront-mcp/catalog/words"
)

func TestDates(t *testing.T) {
	for d := day("1969-12-25"); d < day("2101-01-01"); d += 13 {
		want(t, "round trip", day(d.String()), d)
		want(t, "weekday", d.Weekday(), d.Time().Weekday())
	}
	want(t, "last date", MaxDate.String(), "9999-12-31")
	want(t, "Spanish", day("2027-02-05").In(words.Spanish), "vie 5 feb 2027")
	want(t, "English", day("2027-02-05").In(words.English), "Fri 5 Feb 2027")
	want(t, "in its own zone", DateOf(time.Date(2027, 3, 1, 23, 0, 0, 0, time.FixedZone("", -8*60*60))), day("2027-03-01"))
	if d, err := ParseDate("2027-02-29"); err == nil {
		t.Errorf("2027-02-29 was read as %v", d)
	}
}

func TestRangesAgreeWithASetOfNights(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for range 500 {
		var halves [2][]Range
		nights := map[Date]bool{}
		for i := range random.IntN(8) {
			r := Stay(Date(1+random.IntN(40)), random.IntN(6))
			halves[i%2] = append(halves[i%2], r)
			for d := r.From; d < r.To; d++ {
				nights[d] = true
			}
		}
		set, window := NewRanges(halves[0]...).Union(NewRanges(halves[1]...)), Stay(Date(random.IntN(40)), 1+random.IntN(9))
		for i := 1; i < len(set); i++ {
			if set[i].From <= set[i-1].To {
				t.Fatalf("%v has ranges that touch", set)
			}
		}
		for d := range Date(50) {
			want(t, "in the set", set.Overlaps(Stay(d, 1)), nights[d])
			want(t, "in the complement", set.Complement().Overlaps(Stay(d, 1)), !nights[d])
			want(t, "in the window", set.Within(window).Overlaps(Stay(d, 1)), nights[d] && window.From <= d && d < window.To)
		}
	}
}

func TestAvailability(t *testing.T) {
	booked := Ranges{span("2027-09-24", "2027-09-27")}
	before, into := span("2027-09-21", "2027-09-24"), span("2027-09-21", "2027-09-25")
	free, silent, fed := Listing{ID: "a", Calendar: Calendar{Stated: true}}, Listing{ID: "a"}, Listing{ID: "a", Feeds: []string{"f"}}
	feed := func(c Calendar) Live { return Live{Feeds: map[string]Calendar{"a": c}} }
	for name, c := range map[string]struct {
		listing      Listing
		live         Live
		before, into Availability
	}{
		"nothing stated":      {silent, Live{}, Unknown, Unknown},
		"no blocks":           {free, Live{}, Available, Available},
		"a booking":           {free, Live{Booked: map[string]Ranges{"a": booked}}, Available, Unavailable},
		"only a booking":      {silent, Live{Booked: map[string]Ranges{"a": booked}}, Unknown, Unavailable},
		"bookings unreadable": {free, Live{BookingsUnknown: true}, Unknown, Unknown},
		"a feed not yet read": {Listing{ID: "a", Calendar: free.Calendar, Feeds: fed.Feeds}, Live{}, Unknown, Unknown},
		"a healthy feed":      {fed, feed(Calendar{Stated: true, Blocked: booked}), Available, Unavailable},
		"a stale feed":        {fed, feed(Calendar{Stated: true, Blocked: booked, Unknown: Always}), Unknown, Unavailable},
	} {
		calendar := c.live.Calendar(&c.listing)
		want(t, name, []Availability{stateOf(calendar, before), stateOf(calendar, into)}, []Availability{c.before, c.into})
	}
}

func TestCheckDates(t *testing.T) {
	today := day("2027-01-02")
	for stay, words := range map[Range]string{
		span("2027-01-02", "2028-01-02"): "",
		span("2030-01-02", "2030-01-03"): "",
		span("2026-01-15", "2026-01-18"): "did you mean 2027-01-15? Today is 2027-01-02",
		{From: day("2026-01-15")}:        "did you mean 2027-01-15?",
		{From: day("2026-01-02")}:        "did you mean 2027-01-02?",
		{From: day("2027-02-05")}:        "send checkOut or nights with checkIn 2027-02-05",
		{To: day("2027-02-05")}:          "checkIn is missing",
		span("2027-01-01", "2027-01-03"): "is in the past",
		span("2030-01-03", "2030-01-04"): "more than 3 years",
		span("2027-02-01", "2027-02-01"): "must be after",
		span("2027-01-02", "2028-01-03"): "the limit is 365",
	} {
		if _, _, err := CompleteDates(stay, 0, today); (err == nil) != (words == "") || err != nil && !strings.Contains(err.Error(), words) {
			t.Errorf("CheckDates(%v) = %v, want %q", stay, err, words)
		}
	}
}

func vacancy(l Listing, c Calendar, today Date) *Vacancy { return new(taxed.Vacancy(&l, c, today)) }

func TestOfferedStays(t *testing.T) {
	today, l := day("2027-01-02"), Listing{MinNights: 3}
	c := Calendar{Blocked: Ranges{span("2027-01-05", "2027-01-12")}}
	want(t, "nearest", vacancy(l, c, today).NearestStays(span("2027-01-06", "2027-01-08"), 3),
		[]Range{span("2027-01-02", "2027-01-05"), span("2027-01-12", "2027-01-15"), span("2027-01-15", "2027-01-18")})
	want(t, "nearest when all is taken", vacancy(l, Calendar{Blocked: Always}, today).NearestStays(Stay(today, 3), 3), nil)

	example := func(l Listing, c Calendar, today string) Range {
		stay, _ := vacancy(l, c, day(today)).ExampleStay(0)
		return stay
	}
	want(t, "a free Friday", example(Listing{}, Calendar{}, "2027-01-02"), span("2027-01-08", "2027-01-10"))
	want(t, "a taken Friday", example(l, c, "2027-01-02"), span("2027-01-15", "2027-01-18"))
	want(t, "asked on a Friday", example(Listing{}, Calendar{}, "2027-01-08"), span("2027-01-15", "2027-01-17"))
	want(t, "no Friday", example(l, Calendar{Blocked: Always}, "2027-01-02"), Range{})
}

func TestEverySourceOfNightsCounts(t *testing.T) {
	night := func(n int) Range { return Stay(day("2027-03-01").Add(n), 1) }
	l := Listing{ID: "a", Feeds: []string{"f"}, Calendar: Calendar{Stated: true, Blocked: Ranges{night(0)}, Unknown: Ranges{night(1)}}}
	live := Live{
		Feeds:  map[string]Calendar{"a": {Blocked: Ranges{night(2)}, Unknown: Ranges{night(3)}}},
		Booked: map[string]Ranges{"a": {night(4)}, "another": {night(5)}},
	}
	var got []Availability
	for n := range 6 {
		got = append(got, stateOf(live.Calendar(&l), night(n)))
	}
	want(t, "night by night", got, []Availability{Unavailable, Unknown, Unavailable, Unknown, Unavailable, Available})
}

func TestLengthsOfStay(t *testing.T) {
	l := Listing{MinNights: 3, MaxNights: 5}
	for nights, closest := range map[int]int{2: 3, 3: 3, 5: 5, 6: 5} {
		want(t, "closest length", vacancy(l, Calendar{}, 0).ClosestLength(0, nights), closest)
		want(t, "allowed", vacancy(l, Calendar{}, 0).Check(0, nights) != Unavailable, nights == closest)
	}
}

func TestOfferedStaysCanBeBooked(t *testing.T) {
	today, last := day("2027-01-02"), day("2030-01-02")
	nearest := func(l Listing, blocked, wanted Range) []Range {
		return vacancy(l, Calendar{Blocked: Ranges{blocked}}, today).NearestStays(wanted, 1)
	}
	taken := span("2027-03-10", "2027-03-12")
	want(t, "the later of two as near", nearest(Listing{}, taken, taken), []Range{span("2027-03-12", "2027-03-14")})
	want(t, "not after the last check-in", nearest(Listing{}, Range{last.Add(-30), last.Add(1)}, Stay(last, 2)), []Range{Stay(last.Add(-32), 2)})

	tooLong := Listing{MinNights: MaxNights + 1}
	want(t, "a minimum above the longest stay", nearest(tooLong, taken, taken), nil)
	_, found := vacancy(tooLong, Calendar{}, today).ExampleStay(0)
	want(t, "an example of it", found, false)
}

// stateOf returns the availability of a stay at a listing with no rules.
func stateOf(c Calendar, stay Range) Availability {
	vacancy := Vacancy{Listing: &Listing{}, Calendar: c}
	return vacancy.Check(stay.From, stay.Nights())
}
