// Package mail words what is in the outbox and sends it.
//
// A mail is queued in the same transaction as the change that it tells of, so none is lost. Any
// number of processes may send: each takes a short lease on one mail, and renews it while the
// server is slow. If one dies between the server's yes and its note of it, the mail goes again
// under the same Message-ID.
package mail

import (
	"cmp"
	"context"
	"errors"
	"net/mail"
	"sync"
	"time"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/booking"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/shop"
)

const (
	leaseTime = 15 * time.Second
	// The wait after a failure doubles each time: for that mail and, if the server is at fault, for all.
	firstRetry   = 2 * time.Second
	longestRetry = 10 * time.Minute
	longestPause = time.Minute
)

// Transport takes letters to their readers. Its error is a [Problem].
type Transport interface {
	Send(context.Context, Letter) error
}

// Options configure a [Sender].
type Options struct {
	Outbox booking.Outbox
	// Transport is a [Server] or a [Postbox]. With none, mail waits.
	Transport Transport
	// From replaces the shop's contact address and, if it has a name, the shop's name.
	From mail.Address
}

// Sender sends a shop's mail. It is safe for concurrent use.
type Sender struct {
	options Options
	shop    *shop.Shop
	renewal time.Duration // how often a lease is renewed
	grace   time.Duration // how long a shutdown waits for the mail that is under way

	mu       sync.Mutex
	failures int // in a row, of the kind that stops all mail
	resumeAt time.Time
}

// NewSender returns the sender of a shop. Call [Sender.Flush] now and then.
func NewSender(s *shop.Shop, o Options) *Sender {
	return &Sender{options: o, shop: s, renewal: leaseTime / 3, grace: 3 * time.Second}
}

func (s *Sender) catalogID() string { return s.shop.Edition().Meta.ID }

// Flush sends the mail that is due. Only a failure of the outbox is an error.
func (s *Sender) Flush(ctx context.Context) error {
	for s.options.Transport != nil && ctx.Err() == nil && !s.paused() {
		now := s.shop.Now()
		m, err := s.options.Outbox.ClaimMail(ctx, s.catalogID(), now, now.Add(leaseTime))
		if errors.Is(err, booking.ErrNotFound) {
			return nil
		} else if err != nil {
			return err
		}
		if err := s.attempt(ctx, m); err != nil {
			return err
		}
	}
	return nil
}

func (s *Sender) attempt(ctx context.Context, m booking.Mail) error {
	catalogID := s.catalogID()
	err := s.whileLeased(ctx, m, func(ctx context.Context) error {
		letter, err := s.word(ctx, m)
		if err != nil {
			return err
		}
		return s.send(ctx, letter)
	})
	stopping, now := ctx.Err() != nil, s.shop.Now()
	ctx = context.WithoutCancel(ctx) // what has happened must be noted, even at shutdown
	problem, refused := errors.AsType[Problem](err)
	switch {
	case err == nil:
		s.resume()
		return s.options.Outbox.FinishMail(ctx, catalogID, m.ID, now)
	case errors.Is(err, booking.ErrNotFound):
		return s.options.Outbox.FinishMail(ctx, catalogID, m.ID, now)
	case errors.Is(err, errLeaseLost):
		return nil
	case stopping:
		return s.options.Outbox.PostponeMail(ctx, m, now)
	case !refused:
		return errors.Join(err, s.options.Outbox.PostponeMail(ctx, m, now.Add(catalog.Backoff(m.Attempts, firstRetry, longestRetry))))
	}
	if m.Problem != string(problem) {
		s.shop.Logger.Warn("a mail was not sent", "kind", m.Kind, "reader", m.Reader, "cause", problem.Error())
	}
	m.Problem = string(problem)
	if problem.final() {
		return s.options.Outbox.PostponeMail(ctx, m, time.Time{})
	}
	if problem.stopsAll() {
		s.pause(now)
	}
	return s.options.Outbox.PostponeMail(ctx, m, now.Add(catalog.Backoff(m.Attempts, firstRetry, longestRetry)))
}

var errLeaseLost = errors.New("the mail is no longer ours to send")

// whileLeased runs f and keeps renewing a mail's lease. It stops f if the lease passes to another
// process, or the mail is discarded or erased. At shutdown f has a moment to end, since a mail that
// is cut off may have arrived, and will be sent again.
func (s *Sender) whileLeased(ctx context.Context, m booking.Mail, f func(context.Context) error) error {
	var renewing sync.WaitGroup
	defer renewing.Wait()
	shutdown := ctx
	ctx, stop := context.WithCancelCause(context.WithoutCancel(ctx))
	defer stop(nil)
	defer context.AfterFunc(shutdown, func() { time.AfterFunc(s.grace, func() { stop(nil) }) })()
	renewing.Go(func() {
		for tick := time.Tick(s.renewal); ; {
			select {
			case <-ctx.Done():
				return
			case <-tick:
				if err := s.options.Outbox.RenewMail(ctx, m, s.shop.Now().Add(leaseTime)); errors.Is(err, booking.ErrNotFound) {
					stop(errLeaseLost)
				}
			}
		}
	})
	err := f(ctx)
	if err != nil && ctx.Err() != nil {
		return context.Cause(ctx)
	}
	return err
}

func (s *Sender) send(ctx context.Context, l Letter) error {
	l.From = mail.Address{Name: cmp.Or(s.options.From.Name, l.From.Name), Address: cmp.Or(s.options.From.Address, l.From.Address)}
	switch {
	case s.options.Transport == nil:
		return noServer
	case !s.Keeps() && (l.To == "" || l.From.Address == ""):
		return noContact
	}
	return s.options.Transport.Send(ctx, l)
}

func (s *Sender) paused() bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.shop.Now().Before(s.resumeAt)
}

func (s *Sender) pause(now time.Time) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.failures++
	s.resumeAt = now.Add(catalog.Backoff(s.failures, firstRetry, longestPause))
}

func (s *Sender) resume() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.failures, s.resumeAt = 0, time.Time{}
}
