package ical

import (
	"context"
	"errors"
	"slices"
	"sync"
	"time"

	"github.com/vidriera/storefront-mcp/catalog"
)

const (
	pollInterval = time.Second      // how often Run looks for changed files and feeds that are due
	firstRetry   = 30 * time.Second // doubles with each failure, up to the refresh interval
)

// Run refreshes URLs as they fall due and files as they change, until ctx ends.
func (s *Sync) Run(ctx context.Context) {
	var fetches sync.WaitGroup
	defer fetches.Wait()
	if s.options.Memory != nil {
		fetches.Go(func() { s.remember(ctx) })
	}
	poll := time.NewTicker(min(pollInterval, s.options.Refresh))
	defer poll.Stop()
	for {
		if due := s.queueURLs(false); len(due) > 0 {
			fetches.Go(func() { s.fetchAll(ctx, due) })
		}
		s.readFiles(false)
		select {
		case <-ctx.Done():
			return
		case <-poll.C:
		case <-s.wake:
		}
	}
}

// Refresh reads every feed once, apart from any that [Sync.Run] is already fetching.
func (s *Sync) Refresh(ctx context.Context) {
	s.readFiles(true)
	s.fetchAll(ctx, s.queueURLs(true))
}

// queueURLs claims the URLs that are due, or all of them, for a call to fetchAll.
func (s *Sync) queueURLs(all bool) []*feed {
	now := s.now()
	s.mu.Lock()
	defer s.mu.Unlock()
	var due []*feed
	for _, f := range s.feeds {
		if f.remote && !f.queued && (all || !now.Before(f.dueAt)) {
			f.queued = true
			due = append(due, f)
		}
	}
	return due
}

func (s *Sync) fetchAll(ctx context.Context, feeds []*feed) {
	var fetches sync.WaitGroup
	for _, f := range feeds {
		s.slots <- struct{}{}
		fetches.Go(func() {
			s.fetch(ctx, f)
			s.mu.Lock()
			f.queued = false
			s.mu.Unlock()
			<-s.slots
		})
	}
	fetches.Wait()
}

func (s *Sync) fetch(ctx context.Context, f *feed) {
	s.mu.Lock()
	dropped := f.listings == nil // by a reload, while it waited
	resume := s.paused[f.host()]
	paused := s.now().Before(resume)
	if paused {
		f.dueAt = resume
	}
	s.mu.Unlock()
	if dropped || paused || ctx.Err() != nil {
		return
	}
	data, err := s.options.Fetcher.Fetch(ctx, f.location)
	if asked, ok := errors.AsType[retryAfter](err); ok {
		s.mu.Lock()
		s.paused[f.host()] = s.now().Add(asked.delay)
		s.mu.Unlock()
	}
	switch {
	case err == nil:
		s.record(f, data, nil)
	case ctx.Err() == nil: // being stopped is no fault of the feed's
		s.record(f, nil, fetchProblem(err))
	}
}

// readFiles reads the files that have changed or are due, or all of them.
func (s *Sync) readFiles(all bool) {
	s.files.Lock()
	defer s.files.Unlock()
	s.mu.Lock()
	feeds := s.feeds
	s.mu.Unlock()
	for _, f := range feeds {
		if f.remote {
			continue
		}
		version := versionOf(f.location) // before reading, so that a write meanwhile shows next time
		s.mu.Lock()
		due := all || version != f.version || !s.now().Before(f.dueAt)
		f.version = version
		s.mu.Unlock()
		if due {
			data, err := readFile(f.location)
			s.record(f, data, err)
		}
	}
}

// record takes in the result of reading a feed, and logs any change in its health.
func (s *Sync) record(f *feed, data []byte, err error) {
	now := s.now()
	s.mu.Lock()
	meta := s.meta
	s.mu.Unlock()
	var found Reading
	if err == nil {
		found, err = parse(data, meta.Timezone, meta.Today(now))
	}

	s.mu.Lock()
	if zoneName(meta.Timezone) != zoneName(s.meta.Timezone) { // a reload overtook us, and left the feed due
		s.mu.Unlock()
		return
	}
	before := *f
	f.err = err
	if err == nil {
		found.At, found.Zone = now, zoneName(meta.Timezone)
		found.Layers = layerOf(found.Claims).after(f.Layers)
		f.Reading, f.unsaved, f.failures = found, true, 0
		signal(s.changed)
		f.dueAt = now.Add(s.options.Refresh)
	} else {
		f.failures++
		f.dueAt = now.Add(catalog.Backoff(f.failures, firstRetry, s.options.Refresh))
	}
	if s.state(f, now) != s.state(&before, now) || s.firstUnvouched(f.Reading) != s.firstUnvouched(before.Reading) ||
		!slices.Equal(f.Blocked, before.Blocked) || !slices.Equal(f.Unplaced, before.Unplaced) {
		s.calendars = nil
	}
	status := s.status(f)
	s.mu.Unlock()

	switch {
	case status.Problem == before.problem():
	case status.Problem == "":
		s.options.Logger.Info("calendar feed recovered", "feed", status.String())
	default:
		s.options.Logger.Warn("calendar feed has a problem", "feed", status.String())
	}
}
