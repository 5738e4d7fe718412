package shop

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/ical"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/booking"
)

const (
	// feedPatience is how long a feed fails before the manager is told, unless it goes stale sooner.
	feedPatience = time.Hour
	// echoLife is how long a channel may go on echoing nights that we have freed.
	echoLife = 24 * time.Hour
	// namedFeeds is how many failing feeds a mail lists.
	namedFeeds = 10
)

// Troubles are what the manager must put right with the channels.
type Troubles struct {
	Conflicts []Conflict    // the soonest first
	Failing   []FailingFeed // the longest first
}

// Conflict is an accepted booking some of whose nights a channel has given to someone else.
type Conflict struct {
	booking.Entry
	Source      string // the feed's domain or file name
	Nights      catalog.Range
	Key         string // changes if the channel's event does
	falseAlarms int    // how many of the booking's the manager has cleared
}

// FailingFeed is a channel's feed that has not been read for an hour.
type FailingFeed struct {
	ical.Status
	Since time.Time
	told  bool
}

// Troubles returns those that stand now.
func (m Manager) Troubles(ctx context.Context) (Troubles, error) {
	feeds := m.feedStatuses()
	conflicts, err := m.conflicts(ctx, feeds)
	if err != nil {
		return Troubles{}, err
	}
	failing, err := m.failingFeeds(ctx, feeds)
	return Troubles{conflicts, slices.DeleteFunc(failing, m.mayRecover)}, err
}

// WatchChannels keeps the record of failing feeds, and queues one mail about each new trouble. Any
// number of processes may run it at once.
func (s *Shop) WatchChannels(ctx context.Context) error {
	m := Manager{Visit: s.Visit("")}
	feeds := m.feedStatuses()
	conflicts, err := m.conflicts(ctx, feeds)
	if err != nil {
		return err
	}
	for _, c := range conflicts {
		mail := booking.Mail{Kind: booking.AlertConflict, Reader: booking.TheManager, Booking: c.ID, Details: c.Source, Round: c.falseAlarms, QueuedAt: m.Time}
		if err := m.Bookings.Channels().QueueMail(ctx, m.Meta.ID, mail); err != nil {
			return err
		}
	}
	if err := m.noteFailures(ctx, feeds); err != nil {
		return err
	}
	return m.tellFailures(ctx, feeds)
}

func (v *Visit) feedStatuses() []ical.Status {
	if v.FeedStatuses == nil {
		return nil
	}
	return v.FeedStatuses()
}

func (m Manager) conflicts(ctx context.Context, feeds []ical.Status) (found []Conflict, err error) {
	suspects, err := m.suspectFeeds(ctx, feeds)
	if len(suspects) == 0 {
		return nil, err
	}
	var taken []booking.Entry
	for listings := range slices.Chunk(slices.Collect(maps.Keys(suspects)), 500) {
		entries, err := m.Entries(ctx, listings, catalog.Range{From: m.Today.Add(-feedPastDays), To: catalog.MaxDate})
		if err != nil {
			return nil, err
		}
		taken = append(taken, entries...)
	}
	// These are read second, so that a booking which is cancelled meanwhile is among one or the other.
	released, err := m.Bookings.Channels().Released(ctx, m.Meta.ID, m.Time.Add(-echoLife))
	if err != nil {
		return nil, err
	}
	ours := map[string]catalog.Ranges{}
	for _, e := range slices.Concat(taken, released) {
		ours[e.Listing] = ours[e.Listing].Union(catalog.Ranges{e.Stay})
	}
	for _, e := range taken {
		if e.Policy == booking.Block || e.Stay.To <= m.Today { // a block has no guest to turn away
			continue
		}
		for _, feed := range suspects[e.Listing] {
			standing, err := m.uncleared(ctx, e, feed, feed.Conflicts(e.Stay, ours[e.Listing]))
			if err != nil {
				return nil, err
			}
			found = append(found, standing...)
		}
	}
	slices.SortStableFunc(found, func(a, b Conflict) int {
		return cmp.Or(cmp.Compare(a.Nights.From, b.Nights.From), cmp.Compare(a.Listing, b.Listing))
	})
	return found, nil
}

// uncleared returns the first of a feed's conflicts with a booking that the manager has not called a false alarm.
func (m Manager) uncleared(ctx context.Context, e booking.Entry, feed ical.Status, claims []ical.Claim) ([]Conflict, error) {
	if len(claims) == 0 {
		return nil, nil
	}
	history, err := m.Bookings.History(ctx, e.ID)
	cleared := slices.DeleteFunc(history, func(step booking.Event) bool { return step.Kind != booking.EventCleared })
	for _, claim := range claims {
		key := fmt.Sprintf("%.16s %s %s %t", feed.Key(), claim.From, claim.To, claim.Reserved)
		if !slices.ContainsFunc(cleared, func(step booking.Event) bool { return step.Note == key }) {
			return []Conflict{{e, feed.Source, claim.Intersect(e.Stay), key, len(cleared)}}, err
		}
	}
	return nil, err
}

// ClearConflict calls a booking's conflict a false alarm, by its key.
func (m Manager) ClearConflict(ctx context.Context, id, key string) (booking.Booking, error) {
	return m.Bookings.ClearConflict(ctx, m.Meta.ID, id, key)
}

// suspectFeeds returns, by listing, the few feeds that are worth comparing with each of its bookings.
func (m Manager) suspectFeeds(ctx context.Context, feeds []ical.Status) (map[string][]ical.Status, error) {
	if len(feeds) == 0 {
		return nil, nil
	}
	booked, err := m.Bookings.Booked(ctx, m.Meta.ID, "", catalog.Range{From: m.Today, To: catalog.MaxDate})
	suspects := map[string][]ical.Status{}
	for _, feed := range feeds {
		for _, id := range feed.Listings {
			if feed.MayConflict(booked[id]) {
				suspects[id] = append(suspects[id], feed)
			}
		}
	}
	return suspects, err
}

// failures returns the record of failing feeds, by key. It is in the database so that a restart
// does not begin the hour again, and so that replicas agree.
func (m Manager) failures(ctx context.Context) (map[string]booking.Failure, error) {
	failures, err := m.Bookings.Channels().Failures(ctx, m.Meta.ID)
	byFeed := make(map[string]booking.Failure, len(failures))
	for _, f := range failures {
		byFeed[f.Feed] = f
	}
	return byFeed, err
}

func (m Manager) noteFailures(ctx context.Context, feeds []ical.Status) error {
	ended, err := m.failures(ctx) // those that are left have recovered, or left the catalog
	if err != nil {
		return err
	}
	var begun []string
	for _, feed := range feeds {
		failure, known := ended[feed.Key()]
		if feed.Failing() && !known {
			begun = append(begun, feed.Key())
		}
		if feed.Failing() || feed.ReadAt.Before(failure.Since) {
			delete(ended, feed.Key())
		}
	}
	return m.Bookings.Channels().NoteFailures(ctx, m.Meta.ID, begun, slices.Collect(maps.Keys(ended)), m.Time)
}

// failingFeeds returns all that fail here and are on record, the longest first.
func (m Manager) failingFeeds(ctx context.Context, feeds []ical.Status) (failing []FailingFeed, err error) {
	failures, err := m.failures(ctx)
	for _, feed := range feeds {
		if failure, known := failures[feed.Key()]; known && feed.Failing() {
			failing = append(failing, FailingFeed{feed, failure.Since, failure.Told})
		}
	}
	slices.SortStableFunc(failing, func(a, b FailingFeed) int { return a.Since.Compare(b.Since) })
	return failing, err
}

func (m Manager) mayRecover(f FailingFeed) bool {
	return m.Time.Sub(f.Since) < min(feedPatience, cmp.Or(m.FeedsStaleAfter, feedPatience))
}

// tellFailures names in one mail all that fail when the first has failed long enough: a channel
// that is down takes the feed of every listing with it.
func (m Manager) tellFailures(ctx context.Context, feeds []ical.Status) error {
	failing, err := m.failingFeeds(ctx, feeds)
	untold := slices.DeleteFunc(failing, func(f FailingFeed) bool { return f.told })
	if len(untold) == 0 || m.mayRecover(untold[0]) {
		return err
	}
	outage, keys := booking.Outage{Since: untold[0].Since, Count: len(untold)}, make([]string, len(untold))
	for i, f := range untold {
		keys[i] = f.Key()
		if i < namedFeeds {
			outage.First = append(outage.First, booking.FailedFeed{Listing: m.Title(f.Listings[0]), Source: f.Source})
		}
	}
	details, err := json.Marshal(outage)
	if err != nil {
		return err
	}
	mail := booking.Mail{Kind: booking.AlertFeeds, Reader: booking.TheManager, Details: string(details), QueuedAt: m.Time}
	return m.Bookings.Channels().TellFailures(ctx, m.Meta.ID, keys, mail)
}
