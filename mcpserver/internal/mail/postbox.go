package mail

import (
	"context"
	"slices"
	"sync"
)

// keptLetters is how many a [Postbox] holds.
const keptLetters = 100

// Postbox is a [Transport] that keeps the latest letters in memory, to be shown on a page.
type Postbox struct {
	mu      sync.Mutex
	letters []Letter // the newest first
}

// Send implements [Transport].
func (p *Postbox) Send(_ context.Context, l Letter) error {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.letters = slices.Concat([]Letter{l}, p.letters[:min(len(p.letters), keptLetters-1)])
	return nil
}

// Keeps reports whether mail is kept for a page instead of sent.
func (s *Sender) Keeps() bool {
	_, keeps := s.options.Transport.(*Postbox)
	return keeps
}

// Kept returns the letters in the postbox, if there is one, the newest first. They include any that
// was queued a moment ago, and none about a guest whose details have been erased.
func (s *Sender) Kept(ctx context.Context) (kept []Letter, err error) {
	box, keeps := s.options.Transport.(*Postbox)
	if !keeps {
		return nil, nil
	}
	if err := s.Flush(ctx); err != nil {
		return nil, err
	}
	box.mu.Lock()
	letters := box.letters
	box.mu.Unlock()
	for _, l := range letters {
		if l.Booking != "" {
			b, err := s.shop.Bookings.GetRequest(ctx, s.catalogID(), l.Booking)
			if err != nil {
				return nil, err
			}
			if b.Guest.Erased() {
				continue
			}
		}
		kept = append(kept, l)
	}
	return kept, nil
}
