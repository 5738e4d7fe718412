package ical

import (
	"context"
	"slices"
	"sync"
)

// Reread reads one listing's feeds now, without waiting for a turn. It returns those that it could
// not read in full before ctx ended.
func (s *Sync) Reread(ctx context.Context, listing string) (unread []Status) {
	began := s.now()
	s.mu.Lock()
	feeds := slices.DeleteFunc(slices.Clone(s.feeds), func(f *feed) bool { return !slices.Contains(f.listings, listing) })
	s.mu.Unlock()

	var reads sync.WaitGroup
	for _, f := range feeds {
		reads.Go(func() { s.readNow(ctx, f) })
	}
	reads.Wait()

	s.mu.Lock()
	defer s.mu.Unlock()
	for _, f := range feeds {
		if status := s.status(f); !status.OK() || f.At.Before(began) {
			unread = append(unread, status)
		}
	}
	return unread
}

func (s *Sync) readNow(ctx context.Context, f *feed) {
	if f.remote {
		s.fetch(ctx, f)
		return
	}
	s.files.Lock()
	defer s.files.Unlock()
	data, err := readFile(f.location)
	s.record(f, data, err)
}
