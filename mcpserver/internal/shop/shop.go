// Package shop is all that can be done with a storefront: search it, open and compare listings,
// and book. It knows neither MCP nor HTTP. An adapter begins a [Visit] for each request, calls one
// of its methods, and shows the result or the [catalog.Refusal] that comes back.
package shop

import (
	"cmp"
	"context"
	"log/slog"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/time/rate"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/ical"
	"github.com/vidriera/storefront-mcp/catalog/search"
	"github.com/vidriera/storefront-mcp/catalog/words"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/booking"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/photo"
)

// Options configure a [Shop].
type Options struct {
	// Version is reported to clients.
	Version string
	// BaseURL is where people reach the shop's pages, such as https://example.org.
	BaseURL string
	// Bookings holds and confirms stays. It is required.
	Bookings *booking.Service
	// CountBookings makes simulated bookings take their nights from everyone else.
	CountBookings bool
	// Feeds returns what calendar feeds say, by listing id. It may be nil.
	Feeds func() map[string]catalog.Calendar
	// FeedStatuses reports on each calendar feed. It may be nil.
	FeedStatuses func() []ical.Status
	// FeedsStaleAfter is how long a feed is trusted, if not for the usual time.
	FeedsStaleAfter time.Duration
	// RereadFeeds reads a listing's feeds now, and returns those that it could not. It may be nil.
	RereadFeeds func(ctx context.Context, listing string) []ical.Status
	// Requests lets the settings turn simulation off. It is for a shop whose pages guests can reach.
	Requests bool
	// HasWebsite tells that each listing has a page under BaseURL.
	HasWebsite bool
	// HasDesk tells that there can be real bookings and blocks, whatever the settings say now.
	HasDesk bool
	// Library has the photos that were uploaded at the desk. It may be nil.
	Library *photo.Library
	// Logger defaults to discarding everything.
	Logger *slog.Logger
	// Now defaults to [time.Now].
	Now func() time.Time

	outages *rate.Limiter
}

// Shop is a storefront whose catalog can be replaced. It is safe for concurrent use.
type Shop struct {
	Options
	edition atomic.Pointer[Edition]
}

// Edition is one version of the catalog.
type Edition struct {
	Catalog *catalog.Catalog
	Meta    *catalog.Meta
	Index   func() *search.Index // waits until it is built

	ownPhotos []string // where uploaded photos are served, if there can be any
	byDigest  func() map[[6]byte]*catalog.Listing
}

// New returns a shop at once; only what needs the catalog's index waits for it.
func New(c *catalog.Catalog, options Options) *Shop {
	options.BaseURL = strings.TrimRight(options.BaseURL, "/")
	options.Logger = cmp.Or(options.Logger, slog.New(slog.DiscardHandler))
	if options.Now == nil {
		options.Now = time.Now
	}
	options.outages = rate.NewLimiter(rate.Every(time.Minute), 1)
	s, first := &Shop{Options: options}, options.newEdition(c)
	go first.Index()
	s.edition.Store(first)
	return s
}

func (o *Options) newEdition(c *catalog.Catalog) *Edition {
	e := &Edition{
		Catalog: c, Meta: &c.Meta,
		Index:    sync.OnceValue(func() *search.Index { return search.NewIndex(c) }),
		byDigest: sync.OnceValue(func() map[[6]byte]*catalog.Listing { return listingsByDigest(c) }),
	}
	if o.Library != nil { // even before the first upload, since an open chat keeps its policy
		e.ownPhotos = []string{o.BaseURL}
	}
	return e
}

// SetCatalog replaces the catalog. Each visit in progress finishes on the one it began with.
func (s *Shop) SetCatalog(c *catalog.Catalog) {
	next := s.newEdition(c)
	next.Index()
	s.edition.Store(next)
}

// Edition returns the catalog that is being served.
func (s *Shop) Edition() *Edition { return s.edition.Load() }

// Visit is one request to a shop: on one edition, at one moment and in one language.
type Visit struct {
	*Options
	*Edition
	Time  time.Time
	Today catalog.Date
	Lang  words.Lang
}

// Visit begins a request for a reader who asked for a language, or for none.
func (s *Shop) Visit(asked words.Lang) *Visit {
	edition, now := s.Edition(), s.Now()
	return &Visit{&s.Options, edition, now, edition.Meta.Today(now), edition.Meta.Locale.For(asked)}
}

// Local returns a time as the shop's own clock shows it.
func (v *Visit) Local(t time.Time) time.Time { return t.In(cmp.Or(v.Meta.Timezone, v.Time.Location())) }

// listing looks up an id that came under a name, such as "ids".
func (v *Visit) listing(name, id string) (*catalog.Listing, error) {
	if l := v.Catalog.Listing(id); l != nil {
		return l, nil
	}
	return nil, catalog.Refuse("refusal.unknownListing", "argument", name, "id", strconv.Quote(catalog.Clip(id, catalog.MaxIDBytes)))
}
