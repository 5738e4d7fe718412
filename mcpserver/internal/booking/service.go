package booking

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"strings"
	"time"

	"golang.org/x/time/rate"

	"github.com/vidriera/storefront-mcp/catalog"
)

// The defaults of [Options].
const (
	DefaultHold    = 15 * time.Minute
	DefaultKeep    = 24 * time.Hour
	DefaultMaxLive = 10_000
	DefaultRate    = 20
	DefaultBurst   = 200

	DefaultAnswerWithin = 48 * time.Hour
	DefaultRequestRate  = 1.0 / 60
)

// Retention is how long an ended simulated booking can still be looked up.
const Retention = 30 * 24 * time.Hour

// Options configure a [Service]. A zero field takes its default.
type Options struct {
	Hold    time.Duration // how long a hold lasts
	Keep    time.Duration // how long a confirmed booking lasts
	MaxLive int           // live bookings of one policy in each catalogID

	// Rate is the new holds a second that this process accepts once Burst is spent. A hold is
	// paid or cancelled at most once, so this bounds every write, and yet a flood of holds
	// cannot stop anyone from paying.
	Rate  float64
	Burst int

	AnswerWithin time.Duration // how long a request waits for the manager
	RequestRate  float64       // as Rate, for requests, each of which sends mail

	Now func() time.Time
}

// Service applies the rules of booking to a [Store]. It is safe for concurrent use.
type Service struct {
	store    Store
	options  Options
	holds    *rate.Limiter
	requests *rate.Limiter
	queues   *queues
}

// New returns a service that keeps its bookings in store.
func New(store Store, o Options) *Service {
	o.Hold = cmp.Or(o.Hold, DefaultHold)
	o.Keep = cmp.Or(o.Keep, DefaultKeep)
	o.MaxLive = cmp.Or(o.MaxLive, DefaultMaxLive)
	o.Rate = cmp.Or(o.Rate, DefaultRate)
	o.Burst = cmp.Or(o.Burst, DefaultBurst)
	o.AnswerWithin = cmp.Or(o.AnswerWithin, DefaultAnswerWithin)
	o.RequestRate = cmp.Or(o.RequestRate, DefaultRequestRate)
	if o.Now == nil {
		o.Now = time.Now
	}
	return &Service{
		store: store, options: o, queues: newQueues(),
		holds: rate.NewLimiter(rate.Limit(o.Rate), o.Burst), requests: rate.NewLimiter(rate.Limit(o.RequestRate), o.Burst),
	}
}

// Options returns the options in force, with their defaults filled in.
func (s *Service) Options() Options { return s.options }

// Hold begins a booking, and fixes its quote. Repeating a key returns the booking that the
// key made, even when the calls race. Finding the nights taken does not count against the rate.
func (s *Service) Hold(ctx context.Context, offer Offer, terms Terms) (Booking, error) {
	if err := offer.validate(); err != nil {
		return Booking{}, err
	}
	b, err := s.insert(ctx, offer, terms)
	if err == nil || errors.Is(err, ErrUnavailable) {
		return b, err
	}
	// What stood in the way may be this same request, made earlier.
	if first, replayErr := s.Replay(ctx, offer.Catalog, terms.Key); !errors.Is(replayErr, ErrNotFound) {
		return first, replayErr
	}
	return Booking{}, err
}

func (s *Service) insert(ctx context.Context, offer Offer, terms Terms) (Booking, error) {
	if terms.Policy == Exclusive {
		// The store has the last word. But when rivals take turns, all except the first learn from
		// a read that they have lost, and spend neither a transaction nor the rate.
		defer s.queues.enter(offer.Listing)()
		if taken, err := s.Taken(ctx, offer.Catalog, offer.Listing, offer.Stay()); err == nil && len(taken) > 0 {
			return Booking{}, ErrTaken
		}
	}
	if !s.holds.AllowN(s.options.Now(), 1) {
		return Booking{}, catalog.Refuse(ErrRateLimited.Key, "burst", s.options.Burst, "rate", s.options.Rate)
	}
	now := s.now()
	b := Booking{ID: rand.Text(), Offer: offer, Policy: terms.Policy, Holder: terms.Holder, Status: Held, ExpiresAt: now.Add(s.options.Hold).Truncate(time.Millisecond)}
	b.Holder = holderOf(b)
	if err := s.store.Insert(ctx, Record{b, terms.Key.digest()}, now, Limits{s.options.MaxLive, terms.Buffer, Retention}); err != nil {
		return Booking{}, err
	}
	return b, nil
}

// Replay returns the booking that a key made: [ErrNotFound] if the key is new, and
// [ErrRequestReused] if it came with other arguments.
func (s *Service) Replay(ctx context.Context, catalogID string, key Key) (Booking, error) {
	if key.RequestID == "" {
		return Booking{}, ErrNotFound
	}
	key = key.digest()
	r, err := s.store.FindRequest(ctx, catalogID, key.RequestID)
	if err != nil {
		return Booking{}, err
	}
	b, err := s.asOfNow(r)
	if err == nil && r.Key != key {
		return Booking{}, ErrRequestReused
	}
	return b, err
}

// Get returns a simulated booking as it stands now. Any text is safe as an id; case and
// surrounding space do not matter.
func (s *Service) Get(ctx context.Context, catalogID, id string) (Booking, error) {
	id, ok := cleanID(id)
	if !ok {
		return Booking{}, ErrNotFound
	}
	r, err := s.store.Find(ctx, catalogID, id)
	if err != nil {
		return Booking{}, err
	}
	return s.asOfNow(r)
}

// Latest returns the newest of a holder's bookings that has a night in a window. An empty listing
// means any.
func (s *Service) Latest(ctx context.Context, catalogID string, holder Holder, listing string, window catalog.Range) (Booking, error) {
	if holder == "" {
		return Booking{}, ErrNotFound
	}
	r, err := s.store.FindLatest(ctx, catalogID, holder, listing, window)
	if err != nil {
		return Booking{}, err
	}
	return s.asOfNow(r)
}

// Confirm pays for a hold. Any other booking comes back unchanged, so read its Status.
func (s *Service) Confirm(ctx context.Context, catalogID, id string) (Booking, error) {
	return s.settle(ctx, catalogID, id, Confirmed, s.options.Keep)
}

// Cancel releases a hold. Any other booking, a confirmed one included, comes back unchanged.
func (s *Service) Cancel(ctx context.Context, catalogID, id string) (Booking, error) {
	return s.settle(ctx, catalogID, id, Cancelled, 0)
}

func (s *Service) settle(ctx context.Context, catalogID, id string, status Status, lasts time.Duration) (Booking, error) {
	b, err := s.Get(ctx, catalogID, id)
	if err != nil || b.Status != Held {
		return b, err
	}
	now := s.now()
	if err := s.store.Settle(ctx, b.Catalog, b.ID, status, now.Add(lasts), now); err != nil {
		return Booking{}, err
	}
	return s.Get(ctx, catalogID, b.ID)
}

// Taken returns, by listing, the nights of the live exclusive bookings that touch a window. An
// empty listing means all of the catalog's.
func (s *Service) Taken(ctx context.Context, catalogID, listing string, window catalog.Range) (map[string]catalog.Ranges, error) {
	return s.store.Taken(ctx, catalogID, listing, window, s.now())
}

func (s *Service) asOfNow(r Record) (Booking, error) {
	now := s.now()
	if now.Sub(r.ExpiresAt) >= Retention {
		return Booking{}, ErrNotFound
	}
	r.Holder, r.Paid = holderOf(r.Booking), r.Paid || r.Status == Confirmed
	return r.at(now), nil
}

// now returns the time to the precision that stores keep.
func (s *Service) now() time.Time { return s.options.Now().UTC().Truncate(time.Millisecond) }

// cleanID returns an id as it is stored, and whether it could be one: base 32, like [rand.Text].
func cleanID(text string) (string, bool) {
	id := strings.ToUpper(strings.TrimSpace(text))
	return id, id != "" && len(id) <= 64 && strings.Trim(id, "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567") == ""
}

// holderOf gives a booking that nobody in particular made a holder of its own, for a later one to share.
func holderOf(b Booking) Holder { return cmp.Or(b.Holder, HolderOf(b.ID)) }
