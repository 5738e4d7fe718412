package ical

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/vidriera/storefront-mcp/catalog"
)

// days reads "10-14" as days of January 2027, of which today is the 2nd.
func days(text string) catalog.Range {
	var from, to int
	_, _ = fmt.Sscanf(text, "%d-%d", &from, &to)
	return catalog.Range{From: catalog.NewDate(2027, 1, from), To: catalog.NewDate(2027, 1, to)}
}

// blocks writes a feed from a text such as "10-14, 20-22 Reserved".
func blocks(text string) string {
	var events []string
	for event := range strings.SplitSeq(text, ", ") {
		nights, summary, _ := strings.Cut(event, " ")
		r := days(nights)
		events = append(events, vevent("DTSTART;VALUE=DATE:"+r.From.Time().Format("20060102")+
			" | DTEND;VALUE=DATE:"+r.To.Time().Format("20060102")+" | SUMMARY:"+summary))
	}
	return calendar(events...)
}

func TestEchoesAndConflicts(t *testing.T) {
	stay := days("10-14")
	for _, c := range []struct{ name, readings, neighbour, want string }{
		{"the same nights", "10-14 Airbnb (Not available)", "", ""},
		{"inside", "11-13 CLOSED - Not available", "", ""},
		{"night by night", "10-11 Blocked, 11-12 Blocked", "", ""},
		{"not a reservation", "10-14 Not reserved", "", ""},
		{"guests before and after", "7-10 Reserved, 14-16 Reserved", "", ""},
		{"a guest on the same nights", "10-14 Reserved", "", "01-10/01-14"},
		{"a guest beside the echo", "10-14 Blocked, 11-12 RESERVED - Casilda", "", "01-11/01-12"},
		{"a guest in Spanish", "10-14 Reservado", "", "01-10/01-14"},
		{"in part", "12-16", "", "01-12/01-14"},
		{"longer", "9-15", "", "01-10/01-14"},
		{"joined to our next booking", "10-18", "14-18", ""},
		{"longer than both", "10-19", "14-18", "01-10/01-14"},
		{"joined to what it blocked before", "6-10 Reserved, 14-16 > 6-16 > 6-16", "", ""},
		{"longer than what it blocked before", "6-10 > 6-15", "", "01-10/01-14"},
		{"what it blocked before was freed", "6-10 > 20-22 > 6-14", "", "01-10/01-14"},
		{"an echo that grows", "10-14 > 10-16", "", "01-10/01-14"},
		{"reading it again explains nothing", "12-16 > 12-16", "", "01-12/01-14"},
		{"nor does the echo that joins it", "12-16 > 10-16", "", "01-10/01-14"},
		{"the channel's notice reaches the echo", "2-9 > 2-9, 10-14 > 2-14", "", ""},
		{"a stay from today is no notice", "2-12", "", "01-10/01-12"},
		{"put right", "12-16 > 10-14", "", ""},
	} {
		t.Run(c.name, func(t *testing.T) {
			channel := &web{pages: map[string]string{}}
			s := NewSync(Options{Fetcher: channel, Now: newYear})
			s.Follow(t.Context(), catalogOf([]string{airbnb}))
			for reading := range strings.SplitSeq(c.readings, " > ") {
				channel.pages[airbnb] = blocks(reading)
				s.Refresh(t.Context())
			}
			status, ours, got := s.Statuses()[0], catalog.NewRanges(stay, days(c.neighbour)), ""
			for _, claim := range status.Conflicts(stay, ours) {
				got += show(catalog.Ranges{claim.Intersect(stay)})
			}
			if got != c.want || got != "" && !status.MayConflict(ours) {
				t.Errorf("got %q, want %q; MayConflict = %t", got, c.want, status.MayConflict(ours))
			}
		})
	}
}

func TestWhatAFeedBlockedBeforeOutlastsARestart(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		path, memory := filepath.Join(t.TempDir(), "a.ics"), &notebook{readings: map[string]Reading{}}
		run := func(feed string) Status {
			if err := os.WriteFile(path, []byte(blocks(feed)), 0o600); err != nil {
				t.Fatal(err)
			}
			s, stop := memory.start(t, catalogOf([]string{path}), "")
			defer stop()
			synctest.Wait()
			return s.Statuses()[0]
		}
		run("6-10")
		if found := run("6-14").Conflicts(days("10-14"), catalog.Ranges{days("10-14")}); found != nil {
			t.Errorf("conflicts: %v", found)
		}
	})
}

func TestClaimsAreStoredWithoutTheirText(t *testing.T) {
	want, err := parse([]byte(blocks("1-2, 10-14 Reserved - Casilda")), time.UTC, today)
	if err != nil {
		t.Fatal(err)
	}
	data, _ := json.Marshal(want)
	var got Reading
	if err := json.Unmarshal(data, &got); err != nil || strings.Contains(string(data), "Casilda") {
		t.Fatalf("%s: %v", data, err)
	}
	if diff := cmp.Diff([]Claim{{days("10-14"), true}}, got.Claims); diff != "" {
		t.Error(diff)
	}
}
