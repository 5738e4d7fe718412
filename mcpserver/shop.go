package mcpserver

import (
	"context"
	"sync"
	"time"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/search"
	"github.com/vidriera/storefront-mcp/catalog/words"
)

// shop is one version of the catalog, with all that a tool needs to answer from it.
type shop struct {
	*Options
	catalog *catalog.Catalog
	meta    *catalog.Meta
	index   func() *search.Index
	tools   func() map[string]*mcp.Tool // by name
}

func newShop(c *catalog.Catalog, options *Options) *shop {
	s := &shop{Options: options, catalog: c, meta: &c.Meta}
	s.index = sync.OnceValue(func() *search.Index { return search.NewIndex(c) })
	s.tools = sync.OnceValue(s.defineTools)
	return s
}

// visit is one request to a shop, at one moment and in one language.
type visit struct {
	*shop
	now   time.Time
	today catalog.Date
	lang  words.Lang
}

func (s *shop) visit() *visit {
	now := s.Now()
	return &visit{shop: s, now: now, today: s.meta.Today(now)}
}

// listing looks up an id that came in the named argument.
func (v *visit) listing(argument, id string) (*catalog.Listing, error) {
	if l := v.catalog.Listing(id); l != nil {
		return l, nil
	}
	return nil, catalog.RefusePair(
		"`%s`: no hay ningún alojamiento con el id %q. Usa uno de search_listings, como texto y sin cambiarlo.",
		"`%s`: no listing has the id %q. Use one from search_listings, as a string and unchanged.",
		argument, catalog.Clip(id, catalog.MaxIDBytes))
}

// live returns the changing part of availability within a window, for one listing or, with an
// empty id, for all. Simulated bookings are part of it only if withBookings is set.
func (v *visit) live(ctx context.Context, id string, window catalog.Range, withBookings bool) catalog.Live {
	var live catalog.Live
	if v.Feeds != nil {
		live.Feeds = v.Feeds()
	}
	if !withBookings {
		return live
	}
	spans, err := v.Bookings.Taken(ctx, v.meta.ID, id, window.From.String(), window.To.String())
	live.Booked = make(map[string]catalog.Ranges)
	for _, span := range spans {
		stay, parseErr := parseStay(span.CheckIn, span.CheckOut)
		if parseErr != nil {
			err = parseErr
		}
		live.Booked[span.Listing] = append(live.Booked[span.Listing], stay)
	}
	for listing, stays := range live.Booked {
		live.Booked[listing] = catalog.NewRanges(stays...)
	}
	// Where bookings do not count, failing to read them casts no doubt on the real calendar.
	live.BookingsUnknown = err != nil && v.CountBookings
	return live
}

// calendar returns what is known of one listing's nights, from today on.
func (v *visit) calendar(ctx context.Context, l *catalog.Listing, withBookings bool) catalog.Calendar {
	live := v.live(ctx, l.ID, catalog.Horizon(v.today), withBookings)
	return live.Calendar(l)
}

// moment returns what a search needs to know about now.
func (v *visit) moment(ctx context.Context) search.Moment {
	return search.Moment{Today: v.today, Live: func(window catalog.Range) catalog.Live {
		return v.live(ctx, "", window, v.CountBookings)
	}}
}

func parseStay(checkIn, checkOut string) (catalog.Range, error) {
	from, err := catalog.ParseDate(checkIn)
	if err != nil {
		return catalog.Range{}, err
	}
	to, err := catalog.ParseDate(checkOut)
	return catalog.Range{From: from, To: to}, err
}
