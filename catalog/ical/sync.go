package ical

import (
	"cmp"
	"context"
	"log/slog"
	"sync"
	"time"

	"github.com/vidriera/storefront-mcp/catalog"
)

// Defaults for [Options].
const (
	DefaultRefresh    = 15 * time.Minute
	DefaultStaleAfter = time.Hour
)

// DefaultHorizonDays is for how many nights a feed vouches, unless the catalog's settings say.
const DefaultHorizonDays = 365

// Options configures a [Sync]. Zero values give the defaults.
type Options struct {
	// Fetcher downloads URLs. The default allows only https, public addresses, redirects within
	// the URL's registrable domain, 2 MiB and 15 seconds.
	Fetcher Fetcher
	// Refresh is how often each feed is read.
	Refresh time.Duration
	// StaleAfter is how long a download vouches for free nights. The default is an hour, or two
	// refreshes if that is longer.
	StaleAfter time.Duration
	// Memory, which may be nil, lets readings outlast a restart. [Sync.Run] writes to it.
	Memory Memory
	Now    func() time.Time
	Logger *slog.Logger
}

// Sync keeps the feeds of a catalog up to date. It is safe for concurrent use.
type Sync struct {
	options Options
	wake    chan struct{} // tells Run that the catalog changed
	changed chan struct{} // tells Run that there may be readings to save
	slots   chan struct{} // one for each fetch under way
	files   sync.Mutex    // held while reading files, so that an older read never lands last

	mu        sync.Mutex // never held during I/O or parsing
	meta      catalog.Meta
	feeds     []*feed
	paused    map[string]time.Time        // by host: until when it has asked to be left alone
	calendars map[string]catalog.Calendar // nil when it must be rebuilt
	goodUntil time.Time                   // when the first of its feeds goes stale; zero if none will
}

// NewSync returns a Sync that follows no catalog yet.
func NewSync(o Options) *Sync {
	o.Refresh = cmp.Or(max(o.Refresh, 0), DefaultRefresh)
	o.StaleAfter = cmp.Or(max(o.StaleAfter, 0), max(DefaultStaleAfter, 2*o.Refresh))
	o.Logger = cmp.Or(o.Logger, slog.New(slog.DiscardHandler))
	if o.Fetcher == nil {
		o.Fetcher = newGuardedFetcher()
	}
	if o.Now == nil {
		o.Now = time.Now
	}
	return &Sync{
		options: o, paused: map[string]time.Time{},
		wake: make(chan struct{}, 1), changed: make(chan struct{}, 1), slots: make(chan struct{}, maxFetches),
	}
}

// now drops the monotonic reading, which stands still while a laptop sleeps.
func (s *Sync) now() time.Time { return s.options.Now().Round(0) }

// Follow switches to a catalog's feeds, keeping what is known of those that stay. It reads the
// files and the memory before it returns, and leaves the URLs to [Sync.Run].
func (s *Sync) Follow(ctx context.Context, c *catalog.Catalog) {
	s.adopt(c)
	s.readFiles(true)
	if s.recall(ctx) != nil {
		signal(s.changed) // Run tries again, and logs why
	}
	signal(s.wake)
}

func (s *Sync) adopt(c *catalog.Catalog) {
	s.mu.Lock()
	defer s.mu.Unlock()
	known := make(map[string]*feed, len(s.feeds))
	for _, f := range s.feeds {
		known[f.location], f.listings = f, nil
		if zoneName(s.meta.Timezone) != zoneName(c.Meta.Timezone) {
			f.dueAt = time.Time{}
		}
	}
	s.meta, s.feeds, s.calendars = c.Meta, nil, nil
	for i := range c.Listings {
		l := &c.Listings[i]
		for position, entry := range l.Feeds {
			location, remote := locate(entry)
			f := known[location]
			if f == nil {
				f = &feed{location: location, remote: remote}
				known[location] = f
			}
			if f.listings == nil {
				f.position = position + 1
				s.feeds = append(s.feeds, f)
			}
			if n := len(f.listings); n == 0 || f.listings[n-1] != l.ID {
				f.listings = append(f.listings, l.ID)
			}
		}
	}
}

func zoneName(zone *time.Location) string {
	if zone == nil {
		return ""
	}
	return zone.String()
}

// signal wakes whoever waits on a channel with room for one.
func signal(c chan struct{}) {
	select {
	case c <- struct{}{}:
	default:
	}
}

// firstUnvouched returns the night from which a reading says nothing about free nights: channels
// export only about a year, so a night after it may be taken although no event says so.
func (s *Sync) firstUnvouched(r Reading) catalog.Date {
	return s.meta.Today(r.At).Add(cmp.Or(s.meta.FeedHorizonDays, DefaultHorizonDays))
}

// Calendars returns what the feeds say right now, by listing id, for [catalog.Live]. The map is
// shared: do not modify it.
func (s *Sync) Calendars() map[string]catalog.Calendar {
	now := s.now()
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.calendars != nil && (s.goodUntil.IsZero() || !now.After(s.goodUntil)) {
		return s.calendars
	}
	s.calendars, s.goodUntil = make(map[string]catalog.Calendar, len(s.calendars)), time.Time{}
	for _, f := range s.feeds {
		later := catalog.Ranges{{From: s.firstUnvouched(f.Reading), To: catalog.MaxDate}}
		calendar := catalog.Calendar{Stated: true, Blocked: f.Blocked, Unknown: f.Unplaced.Union(later)}
		if s.state(f, now) != Healthy {
			calendar.Unknown = catalog.Always
		} else if staleAt := f.At.Add(s.options.StaleAfter); f.remote && (s.goodUntil.IsZero() || staleAt.Before(s.goodUntil)) {
			s.goodUntil = staleAt
		}
		for _, id := range f.listings {
			s.calendars[id] = s.calendars[id].Merge(calendar)
		}
	}
	return s.calendars
}
