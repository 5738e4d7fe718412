package ical

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/internal/catalogtest"
)

// served returns the status of a feed in a file, and what it says of its listing.
func served(t *testing.T, feed string, zone *time.Location) (Status, catalog.Calendar) {
	t.Helper()
	path := filepath.Join(t.TempDir(), "a.ics")
	if err := os.WriteFile(path, []byte(feed), 0o600); err != nil {
		t.Fatal(err)
	}
	s := NewSync(Options{Now: func() time.Time { return today.Time().Add(18 * time.Hour) }})
	s.Follow(t.Context(), &catalog.Catalog{Meta: catalog.Meta{Timezone: zone}, Listings: []catalog.Listing{{ID: "a", Feeds: []string{path}}}})
	return s.Statuses()[0], s.Calendars()["a"]
}

func TestOnlyABadEventThatIsOverIsHarmless(t *testing.T) {
	for want, events := range map[catalog.Availability][]string{
		catalog.Available: {
			"DTSTART:20250601 | DTEND:20250227",
			"DTEND:20250227",
			"DTSTART:20250601 | DURATION:-P3D",
			"DTSTART:20250601 | DTSTART:20250701",
			"DTSTART;TZID=Casilda:20250601T150000",
			"DTSTART:20250601T150000 | RRULE:FREQ=HOURLY;UNTIL=20250701T000000Z",
		},
		catalog.Unknown: {
			"DTSTART:20270601 | DTEND:20250227",
			"DTSTART:20250601 | DTEND:soon",
			"DTSTART:20250601 | DTEND 20270605",
			"DTSTART:20250601 | DURATION:long",
			"DTSTART;TZID=Casilda:20250601T150000 | DURATION:P700D",
			"DTSTART;TZID=Casilda:20270101T230000",
			"DTSTART:20250601 | DTEND:20250227 | RRULE:FREQ=YEARLY",
			"DTSTART:20250601 | DTEND:20250227 | RDATE:20270601",
			"DTSTART:20250601 | DTEND:20250227 | RECURRENCE-ID;RANGE=THISANDFUTURE:20250601",
			"DTSTART:20250601 | DTEND:20250901 | RRULE:FREQ=HOURLY;UNTIL=20261201",
			"UID:a",
		},
	} {
		for _, lines := range events {
			status, nights := served(t, calendar(vevent(lines)), time.UTC)
			got := catalogtest.StateOf(nights, catalog.Stay(catalog.NewDate(2027, 9, 1), 2))
			if got != want || status.BadEvents != 1 || status.OK() != (want == catalog.Available) {
				t.Errorf("%s: got %v and %q, want %v", lines, got, status, want)
			}
		}
	}
}

func TestABadEventThatIsOverIsStillNamed(t *testing.T) {
	status, _ := served(t, calendar(stay("20250601", "20250227")), nil)
	want := "calendar 1 of a (a.ics): ok, 1 event, 0 nights blocked from today: " +
		"event 1 (from 2025-06-01 to 2025-02-27) ends before it starts; that is in the past, and changes no night to come"
	if diff := cmp.Diff(want, status.String()); diff != "" {
		t.Error(diff)
	}
}

func TestTimesInUTCNeedTheListingsZone(t *testing.T) {
	const free, taken, unknown = catalog.Available, catalog.Unavailable, catalog.Unknown
	for _, c := range []struct {
		zone  *time.Location
		lines string
		want  []catalog.Availability // from 9 March
	}{
		{mustZone(t, "America/Mexico_City"), "DTSTART:20270311T020000Z | DTEND:20270312T170000Z", []catalog.Availability{free, taken, taken, free, free}},
		{nil, "DTSTART:20270311T020000Z | DTEND:20270312T170000Z", []catalog.Availability{free, unknown, taken, unknown, free}},
		{nil, "DTSTART:20270311T150000Z | DTEND:20270312T110000Z", []catalog.Availability{free, free, taken, unknown, free}},
		{nil, "DTSTART:20270310T150000Z | DTEND:20270312T110000Z", []catalog.Availability{free, taken, taken, free, free}},
		{nil, "DTSTART:20270311T020000 | DTEND:20270312T170000", []catalog.Availability{free, free, taken, free, free}},
	} {
		_, nights := served(t, calendar(vevent(c.lines)), c.zone)
		var got []catalog.Availability
		for day := range c.want {
			got = append(got, catalogtest.StateOf(nights, catalog.Stay(catalog.NewDate(2027, 3, 9+day), 1)))
		}
		if diff := cmp.Diff(c.want, got); diff != "" {
			t.Errorf("%s in %v:\n%s", c.lines, c.zone, diff)
		}
	}
}

func TestStatusIsWordedForItsReader(t *testing.T) {
	f := feed{Reading: Reading{BadEvents: 1, Partial: true, Named: []BadEvent{{Number: 2, From: today, Problem: string(errBackwards)}}}}
	partial := Status{Source: "a.ics", Listings: []string{"A", "B"}, Position: 1, State: Partial, causes: f.causes()}
	f.err = problem("link-reset 404")
	broken := Status{Source: "example.com", Position: 2, State: Broken, causes: f.causes()}
	want := []string{
		"calendario 1 de A y 1 más (a.ics): leído en parte, no se sabe qué noches están libres: el evento 2 (del " + today.String() +
			") termina antes de empezar; corrige o borra lo que está mal en el calendario",
		"calendario 2 (example.com): no se pudo leer, no se sabe qué noches están libres: el servidor respondió HTTP 404; " +
			"puede que el enlace haya cambiado, así que vuelve a copiarlo",
	}
	if diff := cmp.Diff(want, []string{partial.In("es"), broken.In("es")}); diff != "" {
		t.Error(diff)
	}
}
