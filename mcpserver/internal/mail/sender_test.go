package mail

import (
	"context"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/vidriera/storefront-mcp/mcpserver/internal/booking"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/shop"
)

const ana, ben = "ana@example.com", "ben@example.com"

func TestMailOutlastsAServerThatIsDownAndARestart(t *testing.T) {
	r, relay := newRig(t), new(relay)
	b := r.ask(ana, "en", 5)
	before := r.sender(down(t))
	r.flush(before)
	r.must(r.desk().Accept(t.Context(), b.ID, shop.Answer{}))
	want(t, r.stuck(before), []Problem{unreachable, waiting, waiting})
	r.pass(firstRetry)

	after := r.sender(relay.start(t, account))
	r.flush(after)
	r.flush(after)
	want(t, relay.recipients(), []string{ana, ana, manager})
	want(t, r.stuck(after), nil)
}

func TestMailThatNobodyTriesIsStuckAfterAWhile(t *testing.T) {
	r := newRig(t)
	r.ask(ana, "en", 5)
	s := r.sender(nil)
	r.flush(s)
	want(t, r.stuck(s), nil)
	r.pass(stuckAfter + time.Second)
	want(t, r.stuck(s), []Problem{noServer, noServer})
}

func TestAWrongPasswordIsTriedLessAndLessOftenAndNeverLogged(t *testing.T) {
	r, relay := newRig(t), new(relay)
	r.ask(ana, "en", 5)
	r.ask(ben, "en", 9)
	s := r.sender(relay.start(t, "lupe:"+password))
	var tried []int
	for second := range 200 {
		before := relay.signIns
		r.flush(s)
		if relay.signIns > before {
			tried = append(tried, second)
		}
		r.pass(time.Second)
	}
	want(t, tried, []int{0, 2, 6, 14, 30, 62, 122, 182})
	if log := r.log.String(); !strings.Contains(log, "(535)") || strings.Contains(log, password) || strings.Contains(log, "@") {
		t.Errorf("logged %s", log)
	}
}

func TestARefusedAddressWaitsForTheManagerAndHoldsNothingUp(t *testing.T) {
	var refusals atomic.Int32
	r, relay := newRig(t), &relay{answer: func(command, address string) error {
		if command != "RCPT" || address != ana {
			return nil
		}
		refusals.Add(1)
		return refuse("RCPT", 550)(command, address)
	}}
	r.ask(ana, "en", 5)
	r.ask(ben, "en", 9)
	s := r.sender(relay.start(t, account))
	r.flush(s)
	want(t, relay.recipients(), []string{manager, manager, ben})
	r.pass(24 * time.Hour)
	r.flush(s)
	want(t, refusals.Load(), 1)
	want(t, strings.Contains(r.log.String(), ana), false)

	check(t, s.Retry(t.Context()))
	r.flush(s)
	want(t, refusals.Load(), 2)
	backlog, err := s.Stuck(t.Context())
	check(t, err)
	want(t, backlog.Mail[0].Problem, "recipient 550")
	check(t, s.Discard(t.Context(), backlog.Mail[0].ID))
	want(t, r.stuck(s), nil)
}

func TestASecondAttemptHasTheSameMessageID(t *testing.T) {
	r, relay := newRig(t), &relay{answer: refuse("DATA", 451)}
	r.ask(ana, "en", 5)
	server := relay.start(t, account)
	for range 2 {
		r.flush(r.sender(server))
		r.pass(firstRetry)
	}
	copies := map[string]int{}
	for _, m := range relay.take() {
		copies[m.Header.Get("Message-ID")]++
	}
	want(t, len(copies), 2)
	for id, n := range copies {
		if n != 2 || !strings.HasSuffix(id, "@example.org>") {
			t.Errorf("%d of %s", n, id)
		}
	}
}

// renewals tells until when each renewed lease runs.
type renewals struct {
	booking.Outbox
	until chan time.Time
}

func (r renewals) RenewMail(ctx context.Context, m booking.Mail, until time.Time) error {
	err := r.Outbox.RenewMail(ctx, m, until)
	select {
	case r.until <- until:
	default:
	}
	return err
}

// slowRelay keeps the manager's mail waiting for its yes, from arrived until release is closed.
func slowRelay() (r *relay, arrived, release chan struct{}) {
	arrived, release = make(chan struct{}, 2), make(chan struct{})
	return &relay{answer: func(command, address string) error {
		if command == "DATA" && address == manager {
			arrived <- struct{}{}
			<-release
		}
		return nil
	}}, arrived, release
}

func TestASlowMailStaysWithOneReplica(t *testing.T) {
	r := newRig(t)
	r.ask(ana, "en", 5)
	relay, arrived, release := slowRelay()
	outbox, done := renewals{r.store, make(chan time.Time)}, make(chan error)
	slow := NewSender(r.shop, Options{Outbox: outbox, Transport: relay.start(t, account)})
	slow.renewal = time.Millisecond
	go func() { done <- slow.Flush(t.Context()) }()
	<-arrived
	r.pass(10 * leaseTime)
	for until := range outbox.until {
		if until.After(r.shop.Now()) {
			break
		}
	}
	want(t, subjects(t, r.sender(new(Postbox))), []string{ana + ": We have your request"})
	close(release)
	check(t, <-done)
	want(t, relay.recipients(), []string{manager})
}

func TestAMailThatIsDiscardedUnderWayIsCutOff(t *testing.T) {
	r := newRig(t)
	r.ask(ana, "en", 5)
	r.pass(time.Hour)
	relay, arrived, release := slowRelay()
	defer close(release)
	s, done := r.sender(relay.start(t, account)), make(chan error)
	s.renewal = time.Millisecond
	go func() { done <- s.Flush(t.Context()) }()
	<-arrived
	backlog, err := s.Stuck(t.Context())
	check(t, err)
	check(t, s.Discard(t.Context(), backlog.Mail[0].ID))
	check(t, <-done)
	want(t, relay.recipients(), []string{manager, ana})
	want(t, r.log.String(), "")
}

func TestTheMailOfADeadProcessGoesWhenItsLeaseEnds(t *testing.T) {
	r := newRig(t)
	r.ask(ana, "en", 5)
	_, err := r.store.ClaimMail(t.Context(), "shop", r.shop.Now(), r.shop.Now().Add(leaseTime))
	check(t, err)
	s := r.sender(new(Postbox))
	want(t, len(subjects(t, s)), 1)
	r.pass(leaseTime)
	want(t, len(subjects(t, s)), 2)
}

func TestShutdownFinishesAMailOrHandsItOn(t *testing.T) {
	for grace, left := range map[time.Duration]int{time.Hour: 1, 0: 2} {
		r := newRig(t)
		r.ask(ana, "en", 5)
		relay, arrived, release := slowRelay()
		s, done := r.sender(relay.start(t, account)), make(chan struct{})
		s.grace = grace
		ctx, stop := context.WithCancel(t.Context())
		go func() { _ = s.Flush(ctx); close(done) }()
		<-arrived
		stop()
		if grace == 0 {
			<-done
		}
		close(release)
		<-done
		want(t, r.stuck(s), nil)
		want(t, len(subjects(t, r.sender(new(Postbox)))), left)
	}
}

func TestErasingAGuestErasesTheirMail(t *testing.T) {
	r := newRig(t)
	b := r.ask(ana, "en", 5)
	keeper, failing := r.sender(new(Postbox)), r.sender(down(t))
	r.flush(keeper)
	r.must(r.desk().Decline(t.Context(), b.ID, "Sorry, Ana"))
	r.flush(failing)
	want(t, r.stuck(failing), []Problem{unreachable})

	r.must(r.desk().Erase(t.Context(), b.ID))
	want(t, r.stuck(failing), nil)
	want(t, subjects(t, keeper), nil)
}
