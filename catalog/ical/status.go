package ical

import (
	"slices"
	"strings"
	"time"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/words"
)

// State is a feed's health. Only a healthy feed vouches for the nights that it does not block.
type State string

// The states of a feed.
const (
	Healthy State = "ok"
	Pending State = "pending" // not tried yet
	Partial State = "partial" // read, apart from bad events that may touch nights to come
	Stale   State = "stale"   // its last blocks are kept, but it has failed since or they are old
	Broken  State = "broken"  // tried, and never read
)

// Status describes one feed. It is safe to show and to log.
type Status struct {
	Source   string   `json:"source"`   // a URL's domain, or a file's name
	Listings []string `json:"listings"` // the ids of those that name it
	Position int      `json:"position"` // in the first one's calendars, from 1
	State    State    `json:"state"`
	Problem  string   `json:"problem,omitempty"` // in English

	ReadAt        time.Time `json:"readAt,omitzero"`
	Events        int       `json:"events"`
	BadEvents     int       `json:"badEvents"`
	BlockedNights int       `json:"blockedNights"` // of those that can be booked from today on

	causes  []words.Phrase // the parts of the Problem
	reading Reading
	today   catalog.Date
	key     string
	failing bool
}

// Key tells the feed from others, in any process, without giving its address away.
func (s Status) Key() string { return s.key }

// Failing reports whether the latest attempt could not read the feed, or all of it that matters.
func (s Status) Failing() bool { return s.failing }

// Blocked returns the nights that the feed took when it was last read.
func (s Status) Blocked() catalog.Ranges { return s.reading.Blocked }

// OK reports whether the feed is healthy.
func (s Status) OK() bool { return s.State == Healthy }

// String returns one line for a log.
func (s Status) String() string { return s.In(words.English) }

// In returns one line for a manager.
func (s Status) In(l words.Lang) string {
	name := l.Say("check.feed.name", "position", s.Position)
	if len(s.Listings) > 0 {
		name = l.Say("check.feed.of", "name", name, "listing", s.Listings[0])
	}
	if len(s.Listings) > 1 {
		name = l.Say("check.andMore", "shown", name, "count", len(s.Listings)-1)
	}
	line := name + " (" + s.Source + "): " + l.Say("check.feed.state."+string(s.State))
	if !s.ReadAt.IsZero() {
		line += ", " + l.Count("check.feed.events", s.Events) + ", " + l.Count("check.feed.blocked", s.BlockedNights)
	}
	if !s.OK() {
		line += ", " + l.Say("check.feed.unknown")
	}
	if len(s.causes) > 0 {
		line += ": " + join(s.causes, l)
	}
	return line
}

func join(parts []words.Phrase, l words.Lang) string {
	texts := make([]string, len(parts))
	for i, part := range parts {
		texts[i] = part.In(l)
	}
	return strings.Join(texts, "; ")
}

// Statuses reports on each feed, in the catalog's order.
func (s *Sync) Statuses() []Status {
	s.mu.Lock()
	defer s.mu.Unlock()
	statuses := make([]Status, len(s.feeds))
	for i, f := range s.feeds {
		statuses[i] = s.status(f)
	}
	return statuses
}

// status needs s.mu held.
func (s *Sync) status(f *feed) Status {
	now := s.now()
	today := s.meta.Today(now)
	status := Status{
		Source: f.name(), Listings: slices.Clone(f.listings), Position: f.position,
		State: s.state(f, now), Problem: f.problem(), causes: f.causes(),
		ReadAt: f.At, Events: f.Events, BadEvents: f.BadEvents,
		reading: f.Reading, today: today, key: f.digest(), failing: f.err != nil || f.Partial,
	}
	for _, nights := range f.Blocked.Within(catalog.Range{From: today, To: lastCheckOut(today)}) {
		status.BlockedNights += nights.Nights()
	}
	return status
}

// problem says what was wrong at the latest attempt, if anything.
func (f *feed) problem() string { return join(f.causes(), words.English) }

func (f *feed) causes() (parts []words.Phrase) {
	if f.err != nil {
		return []words.Phrase{words.New("check.feed.cause", "cause", f.err)}
	}
	for _, event := range f.Named {
		parts = append(parts, event)
	}
	if more := f.BadEvents - len(f.Named); more > 0 {
		parts = append(parts, words.New("check.feed.moreEvents", "count", more))
	}
	switch {
	case f.Partial:
		parts = append(parts, words.New("check.feed.correctIt"))
	case f.BadEvents > 0:
		parts = append(parts, words.New("check.feed.past"))
	}
	if len(f.Unplaced) > 0 {
		parts = append(parts, words.New("check.feed.inUTC"))
	}
	return parts
}
