package ical

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/vidriera/storefront-mcp/catalog"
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
	Problem  string   `json:"problem,omitempty"`

	ReadAt        time.Time `json:"readAt,omitzero"`
	Events        int       `json:"events"`
	BadEvents     int       `json:"badEvents"`
	BlockedNights int       `json:"blockedNights"` // of those that can be booked from today on
}

// OK reports whether the feed is healthy.
func (s Status) OK() bool { return s.State == Healthy }

// String returns one line for a report.
func (s Status) String() string {
	var line strings.Builder
	fmt.Fprintf(&line, "calendar %d", s.Position)
	if len(s.Listings) > 0 {
		fmt.Fprintf(&line, " of %s", s.Listings[0])
	}
	if len(s.Listings) > 1 {
		fmt.Fprintf(&line, " and %d more", len(s.Listings)-1)
	}
	fmt.Fprintf(&line, " (%s): %s", s.Source, s.State)
	if !s.ReadAt.IsZero() {
		fmt.Fprintf(&line, ", %s, %s blocked from today", count(s.Events, "event"), count(s.BlockedNights, "night"))
	}
	if !s.OK() {
		line.WriteString(", free nights unknown")
	}
	if s.Problem != "" {
		line.WriteString(": " + s.Problem)
	}
	return line.String()
}

func count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprint(n, " ", noun)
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
	status := Status{
		Source: f.name(), Listings: slices.Clone(f.listings), Position: f.position,
		State: s.state(f, now), Problem: f.problem(),
		ReadAt: f.At, Events: f.Events, BadEvents: f.BadEvents,
	}
	today := s.meta.Today(now)
	for _, nights := range f.Blocked.Within(catalog.Range{From: today, To: lastCheckOut(today)}) {
		status.BlockedNights += nights.Nights()
	}
	return status
}

// problem says what was wrong at the latest attempt, if anything.
func (f *feed) problem() string {
	if f.err != nil {
		return f.err.Error()
	}
	parts := slices.Clone(f.Named)
	if more := f.BadEvents - len(f.Named); more > 0 {
		parts = append(parts, fmt.Sprintf("and %d more", more))
	}
	switch {
	case f.Partial:
		parts = append(parts, "correct or delete what is wrong in the calendar")
	case f.BadEvents > 0:
		parts = append(parts, "that is in the past, and changes no night to come")
	}
	if len(f.Unplaced) > 0 {
		parts = append(parts, "its times are in UTC, so the night before or after an event may be unknown; set timezone in the settings")
	}
	return strings.Join(parts, "; ")
}
