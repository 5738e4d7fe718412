package ical

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"time"

	"github.com/vidriera/storefront-mcp/catalog"
)

// Reading is what a feed said when it was last read. It holds neither its URL nor any event's text.
type Reading struct {
	At      time.Time      `json:"at"`
	Zone    string         `json:"zone"` // the catalog's, for which it was read
	Blocked catalog.Ranges `json:"blocked"`
	// Unplaced holds the nights that times in UTC may take, when the listing's zone is unknown.
	Unplaced  catalog.Ranges `json:"unplaced,omitempty"`
	Events    int            `json:"events"`
	BadEvents int            `json:"badEvents,omitempty"`
	Partial   bool           `json:"partial,omitempty"` // a bad event may touch nights to come
	Named     []BadEvent     `json:"named,omitempty"`   // the first bad events
	// Claims are the events that were not over, and Layers tell in what order their nights appeared.
	Claims []Claim `json:"claims,omitempty"`
	Layers layers  `json:"layers,omitempty"`
}

// Memory keeps readings across restarts, each under a digest of its feed's URL or path.
type Memory interface {
	Readings(ctx context.Context) (map[string]Reading, error)
	// SaveReadings replaces any older reading of the same feeds.
	SaveReadings(ctx context.Context, readings map[string]Reading) error
}

func (f *feed) digest() string {
	sum := sha256.Sum256([]byte(f.location))
	return hex.EncodeToString(sum[:])
}

// remember saves readings as they are made, until ctx ends.
func (s *Sync) remember(ctx context.Context) {
	var retry <-chan time.Time
	for changed := s.changed; ; {
		select {
		case <-ctx.Done():
			return
		case <-changed:
		case <-retry:
		}
		err := s.recall(ctx)
		if err == nil {
			err = s.save(ctx)
		}
		if err == nil {
			changed, retry = s.changed, nil
			continue
		}
		if retry == nil && ctx.Err() == nil {
			s.options.Logger.Warn("calendar feeds will not outlast a restart until the database answers", "error", err)
		}
		changed, retry = nil, time.After(firstRetry)
	}
}

// recall gives each new feed its saved reading or, if it has been read already, that reading's layers.
func (s *Sync) recall(ctx context.Context) error {
	s.mu.Lock()
	var added []*feed
	for _, f := range s.feeds {
		if !f.recalled {
			added = append(added, f)
		}
	}
	s.mu.Unlock()
	if len(added) == 0 || s.options.Memory == nil {
		return nil
	}
	saved, err := s.options.Memory.Readings(ctx)
	if err != nil {
		return err
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, f := range added {
		f.recalled = true
		if f.At.IsZero() {
			f.Reading, s.calendars = saved[f.digest()], nil
		} else {
			f.Layers = f.Layers.after(saved[f.digest()].Layers)
		}
	}
	return nil
}

func (s *Sync) save(ctx context.Context) error {
	s.mu.Lock()
	feeds, readings := s.feeds, map[string]Reading{}
	for _, f := range feeds {
		if f.unsaved {
			readings[f.digest()], f.unsaved = f.Reading, false
		}
	}
	s.mu.Unlock()
	if len(readings) == 0 {
		return nil
	}
	err := s.options.Memory.SaveReadings(ctx, readings)
	if err != nil {
		s.mu.Lock()
		defer s.mu.Unlock()
		for _, f := range feeds {
			f.unsaved = !f.At.IsZero()
		}
	}
	return err
}
