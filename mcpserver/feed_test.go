package mcpserver

import (
	"context"
	"crypto/rand"
	"errors"
	"net/http"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/ical"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/booking"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/mail"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/shop"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/store"
)

var nothing []string

// A channelRig is one replica of a real shop whose two listings are also on a channel.
type channelRig struct {
	*rig
	store   *store.Store
	feeds   *ical.Sync
	channel []ical.Entry // what it exports for casa
	down    bool
}

func newChannelRig(t *testing.T, database string) *channelRig {
	t.Helper()
	c := catalog.New(catalog.Meta{ID: "shop", Locale: "en", Checkout: catalog.CheckoutRequest}, []catalog.Listing{
		{ID: "casa", Title: "Casa Azul", Price: 900, Feeds: []string{"https://channel.example.com/casa"}},
		{ID: "loft", Title: "Loft", Price: 900, Feeds: []string{"https://channel.example.com/loft"}},
	}, nil)
	r := &channelRig{store: openStore(t, database)}
	r.rig = newRigOn(t, c, func(o *Options) {
		r.feeds = ical.NewSync(ical.Options{Fetcher: r, Now: o.Now})
		o.Bookings, o.Requests = booking.New(r.store, booking.Options{Now: o.Now}), true
		o.Feeds, o.FeedStatuses, o.RereadFeeds = r.feeds.Calendars, r.feeds.Statuses, r.feeds.Reread
	})
	r.feeds.Follow(t.Context(), c)
	r.watch(0)
	return r
}

func (r *channelRig) Fetch(_ context.Context, url string) ([]byte, error) {
	switch {
	case r.down:
		return nil, errors.New("down")
	case strings.HasSuffix(url, "casa"):
		return ical.Write("", r.channel...), nil
	}
	return ical.Write(""), nil
}

func (r *channelRig) check(err error) {
	r.Helper()
	if err != nil {
		r.Fatal(err)
	}
}

func (r *channelRig) manager() shop.Manager { return shop.Manager{Visit: r.shop.Visit("")} }

func inMarch(from, to int) catalog.Range {
	return catalog.Range{From: catalog.NewDate(2027, 3, from), To: catalog.NewDate(2027, 3, to)}
}

func (r *channelRig) request(nights catalog.Range) (booking.Booking, error) {
	a := booking.Application{ID: rand.Text(), Guest: booking.Guest{Name: "Casilda", Email: "casilda@example.org"}}
	return r.manager().Request(r.Context(), shop.Order{Listing: "casa", Plan: shop.Plan{Dates: nights}}, a)
}

func (r *channelRig) book(nights catalog.Range) booking.Booking {
	r.Helper()
	b, err := r.request(nights)
	r.check(err)
	b, err = r.manager().Accept(r.Context(), b.ID, shop.Answer{})
	r.check(err)
	return b
}

func (r *channelRig) exports(summary string, nights catalog.Range) {
	r.channel = []ical.Entry{{ID: rand.Text(), Days: nights, Summary: summary}}
}

// watch lets time pass, reads the channel, and returns the troubles in a few words each.
func (r *channelRig) watch(passed time.Duration) (found []string) {
	r.Helper()
	r.elapsed.Add(int64(passed))
	r.feeds.Refresh(r.Context())
	r.check(r.WatchChannels(r.Context()))
	troubles, err := r.manager().Troubles(r.Context())
	r.check(err)
	for _, c := range troubles.Conflicts {
		found = append(found, c.Source+" "+c.Nights.From.String()+" "+c.Nights.To.String())
	}
	for _, f := range troubles.Failing {
		found = append(found, f.Listings[0]+" since "+f.Since.Format("15:04"))
	}
	return found
}

// alerts returns the subjects of the mail about troubles that has been queued since it was last called.
func (r *channelRig) alerts() (subjects []string) {
	r.Helper()
	letters, err := r.MailSender(mail.Options{Outbox: r.store, Transport: new(mail.Postbox)}).Kept(r.Context())
	r.check(err)
	for _, l := range letters {
		if subject, _, _ := strings.Cut(l.Subject, ":"); l.Reader == booking.TheManager && subject != "New request" {
			subjects = append(subjects, subject)
		}
	}
	return subjects
}

func (r *channelRig) address() shop.FeedAddress {
	r.Helper()
	addresses, err := r.manager().FeedAddresses(r.Context(), []string{"casa", "loft"})
	r.check(err)
	return addresses["casa"]
}

func TestAFeedHoldsOurOwnNightsAndNothingElse(t *testing.T) {
	r := newChannelRig(t, filepath.Join(t.TempDir(), "shop.db"))
	r.exports("Reserved", inMarch(1, 3))
	b := r.book(inMarch(5, 8))
	_, err := r.request(inMarch(20, 22))
	r.check(err)
	r.check(r.manager().Block(t.Context(), "casa", inMarch(10, 12), "Casilda's cousin"))
	r.check(r.manager().Block(t.Context(), "loft", inMarch(15, 17), ""))
	dates := func() []string {
		w := r.send(http.MethodGet, r.address().URL, "")
		want(t, "type", w.Header().Get("Content-Type"), "text/calendar; charset=utf-8")
		if leak := regexp.MustCompile(`(?i)casilda|reserved|` + b.ID + `|` + b.Secret).FindString(w.Body.String()); leak != "" {
			t.Errorf("the feed has %q", leak)
		}
		return regexp.MustCompile(`DATE:\d+`).FindAllString(w.Body.String(), -1)
	}
	want(t, "dates", dates(), []string{"DATE:20270305", "DATE:20270308", "DATE:20270310", "DATE:20270312"})

	_, err = r.manager().CancelBooking(t.Context(), b.ID, "")
	r.check(err)
	r.check(r.manager().Free(t.Context(), "casa", inMarch(10, 12)))
	want(t, "with nothing taken", dates(), []string{"DATE:20000101", "DATE:20000102"})
}

func TestAFeedsAddress(t *testing.T) {
	r := newChannelRig(t, filepath.Join(t.TempDir(), "shop.db"))
	old, start := r.address().URL, r.shop.Now()
	want(t, "HEAD", r.send(http.MethodHead, old, "").Code, http.StatusOK)
	want(t, "read after HEAD", r.address().ReadAt, time.Time{})
	for _, noted := range []time.Duration{0, 0, 6 * time.Minute} {
		r.send(http.MethodGet, old, "")
		want(t, "read", r.address().ReadAt, start.Add(noted))
		r.elapsed.Add(int64(3 * time.Minute))
	}

	r.check(r.manager().ReplaceFeedAddress(t.Context(), "casa"))
	current := r.address().URL
	for _, wrong := range []string{old, strings.TrimSuffix(current, ".ics"), testBaseURL + "/calendar/casa.ics", testBaseURL + "/calendar/.ics"} {
		want(t, wrong, r.send(http.MethodGet, wrong, "").Code, http.StatusNotFound)
	}
	want(t, "the new one", r.send(http.MethodGet, current, "").Code, http.StatusOK)
	r.check(r.store.Close())
	want(t, "in an outage", r.send(http.MethodGet, current, "").Code, http.StatusServiceUnavailable)
}

func TestAnEchoIsNoConflictAndGoesWithTheChannels(t *testing.T) {
	r := newChannelRig(t, filepath.Join(t.TempDir(), "shop.db"))
	first := r.book(inMarch(5, 8))
	r.book(inMarch(8, 10))
	r.check(r.manager().Block(t.Context(), "casa", inMarch(10, 12), ""))
	r.exports("CLOSED - Not available", inMarch(5, 12))
	want(t, "an echo of three", r.watch(time.Hour), nothing)

	_, err := r.manager().CancelBooking(t.Context(), first.ID, "")
	r.check(err)
	want(t, "before the channel hears", r.watch(time.Hour), nothing)
	if _, err := r.request(inMarch(5, 8)); err == nil {
		t.Error("nights that the channel still blocks were offered")
	}
	r.exports("CLOSED - Not available", inMarch(8, 12))
	want(t, "after", r.watch(time.Hour), nothing)
	r.book(inMarch(5, 8))

	r.exports("Reserved", inMarch(10, 12))
	want(t, "a guest on blocked nights", r.watch(time.Hour), nothing)
	want(t, "mail", r.alerts(), nothing)
}

// interruptedStore lets something happen between the reads of taken nights and of freed ones.
type interruptedStore struct {
	*store.Store
	between func()
}

func (s interruptedStore) Entries(ctx context.Context, id string, status booking.Status, listings []string, window catalog.Range) ([]booking.Entry, error) {
	defer s.between()
	return s.Store.Entries(ctx, id, status, listings, window)
}

func (s interruptedStore) Released(ctx context.Context, id string, since time.Time) ([]booking.Entry, error) {
	defer s.between()
	return s.Store.Released(ctx, id, since)
}

func TestABookingCancelledDuringTheWatchIsStillOurs(t *testing.T) {
	r := newChannelRig(t, filepath.Join(t.TempDir(), "shop.db"))
	first, second := r.book(inMarch(5, 8)), r.book(inMarch(8, 10))
	r.book(inMarch(10, 12))
	r.exports("Not available", inMarch(5, 12))
	cancel := func(b booking.Booking) {
		_, err := r.manager().CancelBooking(t.Context(), b.ID, "")
		r.check(err)
	}
	cancel(first)
	r.shop.Bookings = booking.New(interruptedStore{r.store, func() { cancel(second) }}, r.shop.Bookings.Options())
	r.watch(time.Hour)
	want(t, "mail", slices.Contains(r.alerts(), "Possible double booking"), false)
}

func TestAConflictIsShownUntilItEndsAndMailedOnce(t *testing.T) {
	database := filepath.Join(t.TempDir(), "shop.db")
	a, b := newChannelRig(t, database), newChannelRig(t, database)
	ours := a.book(inMarch(5, 8))
	for _, r := range []*channelRig{a, b, a} {
		r.exports("CLOSED - Not available", inMarch(7, 9))
		want(t, "troubles", r.watch(time.Minute), []string{"example.com 2027-03-07 2027-03-08"})
	}
	want(t, "mail", a.alerts(), []string{"Possible double booking"})
	a.watch(time.Hour)
	want(t, "more mail", a.alerts(), nothing)

	_, err := a.manager().CancelBooking(t.Context(), ours.ID, "")
	a.check(err)
	want(t, "once cancelled", b.watch(time.Minute), nothing)
}

func TestFeedsThatFailForAnHourAreMailedOnceTogether(t *testing.T) {
	database := filepath.Join(t.TempDir(), "shop.db")
	a, b := newChannelRig(t, database), newChannelRig(t, database)
	a.down, b.down = true, true
	want(t, "at first", a.watch(time.Minute), nothing)
	want(t, "after 59 minutes", a.watch(59*time.Minute), nothing)
	want(t, "early mail", a.alerts(), nothing)

	both := []string{"casa since 18:01", "loft since 18:01"}
	want(t, "on another replica", b.watch(61*time.Minute), both)
	want(t, "after an hour", a.watch(time.Minute), both)
	want(t, "mail", a.alerts(), []string{"We cannot read 2 calendars"})
	a.watch(24 * time.Hour)
	want(t, "more mail", a.alerts(), nothing)

	a.down = false
	want(t, "recovered", a.watch(time.Minute), nothing)
	a.down = true
	want(t, "failing again", a.watch(time.Minute), nothing)
	a.watch(time.Hour)
	want(t, "mail about the new failure", a.alerts(), []string{"We cannot read 2 calendars"})
}
