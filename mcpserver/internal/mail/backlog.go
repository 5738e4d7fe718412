package mail

import (
	"cmp"
	"context"
	"crypto/rand"
	"time"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/words"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/booking"
)

const (
	stuckAfter  = 5 * time.Minute // for a mail that has not even been tried
	listedStuck = 20
	testTimeout = 15 * time.Second // someone is waiting for the page
)

// Backlog is the mail that has failed, or should have gone by now.
type Backlog struct {
	Total int
	Mail  []Stuck // the first of it; those with a known cause lead
}

// Stuck is a mail that has not been sent.
type Stuck struct {
	booking.Mail
	Problem Problem
}

// Stuck returns the backlog, for the manager.
func (s *Sender) Stuck(ctx context.Context) (Backlog, error) {
	first, total, err := s.options.Outbox.StuckMail(ctx, s.catalogID(), s.shop.Now().Add(-stuckAfter), listedStuck)
	if len(first) > 0 && first[0].Problem != "" && Problem(first[0].Problem).stopsAll() { // so the newest is stuck too
		first, total, err = s.options.Outbox.StuckMail(ctx, s.catalogID(), s.shop.Now().Add(time.Second), listedStuck)
	}
	untried := waiting
	if s.options.Transport == nil {
		untried = noServer
	}
	backlog := Backlog{Total: total}
	for _, m := range first {
		backlog.Mail = append(backlog.Mail, Stuck{m, cmp.Or(Problem(m.Problem), untried)})
	}
	return backlog, err
}

// Retry makes all failed mail due now, even what the server refused for good.
func (s *Sender) Retry(ctx context.Context) error {
	s.resume()
	return s.options.Outbox.RetryMail(ctx, s.catalogID(), s.shop.Now())
}

// Discard gives up on a mail.
func (s *Sender) Discard(ctx context.Context, id string) error {
	return s.options.Outbox.FinishMail(ctx, s.catalogID(), catalog.Clean(id), s.shop.Now())
}

// Test sends a mail to the shop's contact at once, and returns that address. Its error is a [Problem].
func (s *Sender) Test(ctx context.Context, lang words.Lang) (to string, err error) {
	return s.TestWith(ctx, s.shop.Edition().Meta, lang)
}

// TestWith is [Sender.Test] with settings that need not be live.
func (s *Sender) TestWith(ctx context.Context, meta *catalog.Meta, lang words.Lang) (to string, err error) {
	ctx, cancel := context.WithTimeout(ctx, testTimeout)
	defer cancel()
	v := s.shop.Visit(lang)
	v.Edition = new(*v.Edition)
	v.Meta = meta
	letter := newLetter(v, booking.Mail{ID: rand.Text(), Kind: "test", Reader: booking.TheManager, QueuedAt: v.Time})
	return letter.To, s.send(ctx, letter)
}
