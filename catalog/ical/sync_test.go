package ical

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/internal/catalogtest"
)

const (
	airbnb  = "https://www.example.com/ical/1.ics?s=SECRET"
	booking = "https://ical.example.org/SECRET.ics"
)

var march, april = calendar(stay("20270310", "20270314")), calendar(stay("20270410", "20270414"))

// web is a Fetcher. A URL with no page fails, and one whose page is "hang" never answers.
type web struct {
	mu      sync.Mutex
	pages   map[string]string
	fetches int
}

func (w *web) Fetch(ctx context.Context, url string) ([]byte, error) {
	w.mu.Lock()
	page, ok := w.pages[url]
	w.fetches++
	w.mu.Unlock()
	if page == "hang" {
		<-ctx.Done()
		return nil, ctx.Err()
	}
	if page == "busy" {
		return nil, retryAfter{"busy", 2 * time.Hour}
	}
	if !ok {
		return nil, fmt.Errorf("get %s: 503", url)
	}
	return []byte(page), nil
}

// catalogOf has listings a, b, c… with the given feeds.
func catalogOf(feeds ...[]string) *catalog.Catalog {
	listings := make([]catalog.Listing, len(feeds))
	for i := range listings {
		listings[i] = catalog.Listing{ID: string(rune('a' + i)), Feeds: feeds[i]}
	}
	return catalog.New(catalog.Meta{}, listings, nil)
}

func newYear() time.Time { return today.Time().Add(18 * time.Hour) }

// expect checks a listing's blocks, followed by " ?" if its other nights are unknown.
func expect(t *testing.T, s *Sync, id, want string) {
	t.Helper()
	c := s.Calendars()[id]
	got := show(c.Blocked)
	if catalogtest.StateOf(c, catalog.Stay(today, 1)) == catalog.Unknown {
		got += " ?"
	}
	if got != want {
		t.Errorf("listing %s: got %q, want %q", id, got, want)
	}
}

func write(t *testing.T, path, text string) {
	t.Helper()
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
}

// elapse moves a synctest bubble's clock, and lets Run catch up.
func elapse(d time.Duration) {
	time.Sleep(d)
	synctest.Wait()
}

// run starts a Sync in a synctest bubble, with the clock on today.
func run(t *testing.T, w *web, c *catalog.Catalog) *Sync {
	time.Sleep(time.Until(newYear()))
	s := NewSync(Options{Fetcher: w})
	s.Follow(t.Context(), c)
	go s.Run(t.Context())
	synctest.Wait()
	return s
}

func TestFeedsAreSharedAndMerged(t *testing.T) {
	w := &web{pages: map[string]string{airbnb: march, booking: april}}
	s := NewSync(Options{Fetcher: w, Now: newYear})
	s.Follow(t.Context(), catalogOf([]string{airbnb, booking}, []string{strings.Replace(airbnb, "https", "webcal", 1)}, nil))
	if expect(t, s, "a", " ?"); w.fetches != 0 {
		t.Error("Follow went to the network")
	}
	s.Refresh(t.Context())
	expect(t, s, "a", "03-10/03-14 04-10/04-14")
	expect(t, s, "b", "03-10/03-14")
	if w.fetches != 2 || len(s.Calendars()) != 2 {
		t.Errorf("%d fetches for %d listings, want 2 for 2", w.fetches, len(s.Calendars()))
	}
	if allocs := testing.AllocsPerRun(10, func() { s.Calendars() }); allocs > 0 {
		t.Errorf("Calendars allocates %v times when nothing changed", allocs)
	}
}

func TestPlainLinksAreFetchedOverHTTPS(t *testing.T) {
	for _, start := range []string{"http://www.example.com/", "HTTP://www.example.com:80/"} {
		s := NewSync(Options{Fetcher: &web{pages: map[string]string{airbnb: march}}, Now: newYear})
		s.Follow(t.Context(), catalogOf([]string{start + "ical/1.ics?s=SECRET"}))
		s.Refresh(t.Context())
		expect(t, s, "a", "03-10/03-14")
	}
}

func TestAFeedVouchesOnlySoFarAhead(t *testing.T) {
	for setting, days := range map[int]int{0: 365, 540: 540} {
		now, c := newYear(), catalogOf([]string{airbnb})
		c.Meta.FeedHorizonDays = setting
		s := NewSync(Options{Fetcher: &web{pages: map[string]string{airbnb: calendar(stay("20290101", "20290102"))}}, Now: func() time.Time { return now }})
		s.Follow(t.Context(), c)
		for _, read := range []catalog.Date{today, today.Add(1)} {
			s.Refresh(t.Context())
			var got []catalog.Availability
			for _, night := range []catalog.Date{read.Add(days - 1), read.Add(days), catalog.NewDate(2029, 1, 1)} {
				got = append(got, catalogtest.StateOf(s.Calendars()["a"], catalog.Stay(night, 1)))
			}
			if diff := cmp.Diff([]catalog.Availability{catalog.Available, catalog.Unknown, catalog.Unavailable}, got); diff != "" {
				t.Errorf("%d days, read on %v:\n%s", days, read, diff)
			}
			now = now.Add(24 * time.Hour)
		}
	}
}

func TestAHostThatAsksIsLeftAlone(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const sibling = airbnb + "2"
		w := &web{pages: map[string]string{airbnb: "busy", sibling: april}}
		s := run(t, w, catalogOf([]string{airbnb}))
		w.mu.Lock()
		w.pages[airbnb] = march
		w.mu.Unlock()
		s.Follow(t.Context(), catalogOf([]string{airbnb}, []string{sibling}))
		elapse(2*time.Hour - time.Second)
		w.mu.Lock()
		if w.fetches != 1 {
			t.Errorf("%d fetches; want only the one that was refused", w.fetches)
		}
		w.mu.Unlock()
		elapse(2 * time.Second)
		expect(t, s, "a", "03-10/03-14")
		expect(t, s, "b", "04-10/04-14")
	})
}

func TestAFeedsUpsAndDowns(t *testing.T) {
	var logs bytes.Buffer
	w := &web{}
	s := NewSync(Options{Fetcher: w, Now: newYear, Logger: slog.New(slog.NewJSONHandler(&logs, nil))})
	s.Follow(t.Context(), catalogOf([]string{airbnb}))
	for _, step := range []struct {
		page, want string
		state      State
	}{
		{"503", " ?", Broken},
		{march, "03-10/03-14", Healthy},
		{calendar(stay("20270311", "20270315")), "03-11/03-15", Healthy},
		{"503", "03-11/03-15 ?", Stale},
		{"503", "03-11/03-15 ?", Stale},
		{"<html>SECRET", "03-11/03-15 ?", Stale},
		{"BEGIN:VCALENDAR\r\n", "03-11/03-15 ?", Stale},
		{calendar(stay("20270410", "20270414"), stay("20270601", "20270501")), "04-10/04-14 ?", Partial},
		{calendar(), "", Healthy},
	} {
		w.pages = nil
		if step.page != "503" {
			w.pages = map[string]string{airbnb: step.page}
		}
		s.Refresh(t.Context())
		expect(t, s, "a", step.want)
		status := s.Statuses()[0]
		if status.State != step.state {
			t.Errorf("after %q: %v, want %s", step.page, status, step.state)
		}
		shown, _ := json.Marshal(status)
		if all := string(shown) + logs.String(); strings.Contains(all, "SECRET") || strings.Contains(all, "Casilda") {
			t.Fatalf("a secret got out: %s", all)
		}
	}
	if lines := strings.Count(logs.String(), "\n"); lines != 7 {
		t.Errorf("%d log lines, want one for each of 7 changes:\n%s", lines, &logs)
	}
}

func TestADownloadGoesStaleAndAFileDoesNot(t *testing.T) {
	now, path := newYear(), filepath.Join(t.TempDir(), "b.ics")
	write(t, path, april)
	s := NewSync(Options{Fetcher: &web{pages: map[string]string{airbnb: march}}, Now: func() time.Time { return now }})
	s.Follow(t.Context(), catalogOf([]string{airbnb}, []string{path}))
	s.Refresh(t.Context())
	now = now.Add(DefaultStaleAfter)
	expect(t, s, "a", "03-10/03-14")
	now = now.Add(time.Second)
	expect(t, s, "a", "03-10/03-14 ?")
	expect(t, s, "b", "04-10/04-14")
	s.Refresh(t.Context())
	expect(t, s, "a", "03-10/03-14")
}

func TestRunRefreshesAndRetries(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		w := &web{pages: map[string]string{airbnb: march}}
		s := run(t, w, catalogOf([]string{airbnb}))
		serve := func(pages map[string]string) {
			w.mu.Lock()
			defer w.mu.Unlock()
			w.pages = pages
		}
		serve(nil)
		elapse(DefaultRefresh - time.Second)
		expect(t, s, "a", "03-10/03-14")
		elapse(time.Second)
		expect(t, s, "a", "03-10/03-14 ?")
		serve(map[string]string{airbnb: april})
		elapse(firstRetry)
		expect(t, s, "a", "04-10/04-14")
		if w.fetches != 3 {
			t.Errorf("%d fetches, want 3", w.fetches)
		}
	})
}

func TestReloadKeepsWhatIsKnown(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		w := &web{pages: map[string]string{airbnb: calendar(vevent("DTSTART:20270311T020000Z")), booking: april}}
		s := run(t, w, catalogOf([]string{airbnb}))
		c := catalogOf([]string{booking}, []string{airbnb})
		s.Follow(t.Context(), c)
		expect(t, s, "b", "03-11/03-12")
		synctest.Wait()
		if expect(t, s, "a", "04-10/04-14"); w.fetches != 2 {
			t.Errorf("%d fetches, want 2", w.fetches)
		}
		c.Meta.Timezone = mustZone(t, "America/Mexico_City")
		s.Follow(t.Context(), c)
		synctest.Wait()
		expect(t, s, "b", "03-10/03-11")
	})
}

func TestFilesAreFollowedWhileURLsHang(t *testing.T) {
	path := filepath.Join(t.TempDir(), "a.ics")
	write(t, path, march)
	synctest.Test(t, func(t *testing.T) {
		w := &web{pages: map[string]string{}}
		var urls []string
		for i := range 20 {
			urls = append(urls, fmt.Sprint(airbnb, i))
			w.pages[urls[i]] = "hang"
		}
		s := run(t, w, catalogOf([]string{path}, urls))
		expect(t, s, "a", "03-10/03-14")
		write(t, path, april[:60])
		elapse(pollInterval)
		expect(t, s, "a", "03-10/03-14 ?")
		write(t, path, april)
		elapse(pollInterval)
		expect(t, s, "a", "04-10/04-14")
		if err := os.Remove(path); err != nil {
			t.Fatal(err)
		}
		elapse(pollInterval)
		expect(t, s, "a", "04-10/04-14 ?")
		if w.fetches != maxFetches {
			t.Errorf("%d fetches at once, want %d", w.fetches, maxFetches)
		}
	})
}

func TestStatusLines(t *testing.T) {
	dir := t.TempDir()
	write(t, filepath.Join(dir, "casa.ics"), calendar(stay("20261230", "20270103"), stay("20270601", "20270501")))
	s := NewSync(Options{Fetcher: &web{pages: map[string]string{airbnb: march}}, Now: newYear})
	s.Follow(t.Context(), catalogOf(
		[]string{airbnb, filepath.Join(dir, "casa.ics")},
		[]string{airbnb, booking, filepath.Join(dir, "www.example.com/SECRET-5e3a162aa5833d436f6fc95825.ics"), dir},
	))
	s.Refresh(t.Context())
	var got []string
	for _, status := range s.Statuses() {
		line, _, _ := strings.Cut(status.String(), ";")
		got = append(got, line)
	}
	want := []string{
		"calendar 1 of a and 1 more (example.com): ok, 1 event, 4 nights blocked from today",
		"calendar 2 of a (casa.ics): partial, 2 events, 1 night blocked from today, free nights unknown: " +
			"event 2 (from 2027-06-01 to 2027-05-01) ends before it starts",
		"calendar 2 of b (example.org): broken, free nights unknown: the connection failed",
		"calendar 3 of b (file): broken, free nights unknown: the file does not exist",
		"calendar 4 of b (file): broken, free nights unknown: the file cannot be read",
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}
