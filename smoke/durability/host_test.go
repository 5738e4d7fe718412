package durability

import (
	"crypto/rand"
	"errors"
	"fmt"
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// hosted are the listings of the soak's real shop that get requests.
var hosted = places[:2]

const doubleBooking = "Possible double booking"

// A host is the only one to send and answer requests for a listing, and is its channel too.
type host struct {
	*soak
	t        *testing.T
	listing  string
	calendar string    // the address of the listing's own
	live     []request // accepted, the oldest first
	ended    map[request]string
}

func (s *soak) openRealShop(t *testing.T) {
	s.manager = newRealShop(t, s.postgres.url)
	s.manager.id, s.manager.feeds = "real", map[string]string{}
	for _, listing := range hosted {
		s.manager.feeds[listing] = filepath.Join(t.TempDir(), "channel.ics")
		replaceFile(t, s.manager.feeds[listing], feedOf(""))
	}
	s.manager.publish(t, basePrice)
	s.real = s.newFleet(t, s.manager.serve)
	s.manager.signIn(t, s.real.replica(0))
}

func (s *soak) newHost(t *testing.T, listing string) *host {
	page, err := s.manager.page(s.real.replica(0), "/desk/channels?id="+listing)
	check(t, err)
	return &host{soak: s, t: t, listing: listing, calendar: regexp.MustCompile(`/calendar/\w+\.ics`).FindString(page), ended: map[request]string{}}
}

// step books the nights beside the last ones, so that their echoes join, and cancels the oldest.
func (h *host) step() error {
	const mostLive, days = 5, 300
	from := 0
	if len(h.live) > 0 {
		from = h.live[len(h.live)-1].to % days
	}
	if err := h.contest(stay{h.listing, from, from + 2}); err != nil {
		return err
	}
	if len(h.live) > mostLive {
		oldest := h.live[0]
		if err := h.real.do(func(r replica) error { return h.manager.decide(r, oldest, "cancel") }); err != nil {
			return fmt.Errorf("cancelling %v: %w", oldest.stay, err)
		}
		h.live, h.ended[oldest] = h.live[1:], "cancelled"
	}
	return h.echo()
}

// contest sends two requests for a stay, and accepts both at once.
func (h *host) contest(nights stay) error {
	rivals := make([]request, 2)
	if err := errors.Join(together(len(rivals), func(i int) (err error) {
		rivals[i], err = h.request(nights)
		return err
	})...); err != nil {
		return fmt.Errorf("requesting %v: %w", nights, err)
	}
	errs := together(len(rivals), func(i int) error {
		return h.real.do(func(r replica) error { return h.manager.decide(r, rivals[i], "accept") })
	})
	winner := slices.Index(errs, nil)
	if winner < 0 || !errors.Is(errs[1-winner], errRefused) {
		return fmt.Errorf("accepting %v twice gave %v; want one winner", nights, errs)
	}
	h.live, h.ended[rivals[1-winner]] = append(h.live, rivals[winner]), "declined"
	h.count("accepted")
	return nil
}

func (h *host) request(nights stay) (request, error) {
	q, err := ask(h.real, func(r replica) (request, error) { return r.newRequest(nights) })
	if err != nil {
		return q, err
	}
	h.count("requested")
	return q, h.real.do(func(r replica) error { return h.manager.send(r, q) })
}

var eventDates = regexp.MustCompile(`DTSTART;VALUE=DATE:(\d+)\s+DTEND;VALUE=DATE:(\d+)`)

// echo checks the listing's calendar, and sends it back as a channel does: joined, and under new ids.
func (h *host) echo() error {
	calendar, err := ask(h.real, func(r replica) (string, error) { return h.manager.page(r, h.calendar) })
	if err != nil {
		return err
	}
	var got, want []string
	for _, dates := range eventDates.FindAllStringSubmatch(calendar, -1) {
		got = append(got, dates[1]+" "+dates[2])
	}
	var blocks []stay
	for _, q := range h.live {
		want = append(want, compactDate(q.from)+" "+compactDate(q.to))
		if last := len(blocks) - 1; last >= 0 && blocks[last].to == q.from {
			blocks[last].to = q.to
		} else {
			blocks = append(blocks, q.stay)
		}
	}
	slices.Sort(want)
	if diff := cmp.Diff(want, got); diff != "" {
		return fmt.Errorf("the calendar of %s (-accepted +got):\n%s", h.listing, diff)
	}
	replaceFile(h.t, h.manager.feeds[h.listing], feedOf("Airbnb (Not available)", blocks...))
	h.count("echoes")

	home, err := ask(h.real, func(r replica) (string, error) { return h.manager.page(r, "/desk") })
	if strings.Contains(home, doubleBooking) {
		return errors.New("the desk took an echo for a conflict")
	}
	return err
}

// feedOf returns a calendar with an event for each stay.
func feedOf(summary string, stays ...stay) string {
	lines := []string{"BEGIN:VCALENDAR", "VERSION:2.0"}
	for _, s := range stays {
		lines = append(lines, "BEGIN:VEVENT", "UID:"+rand.Text(), "SUMMARY:"+summary,
			"DTSTART;VALUE=DATE:"+compactDate(s.from), "DTEND;VALUE=DATE:"+compactDate(s.to), "END:VEVENT")
	}
	return strings.Join(append(lines, "END:VCALENDAR", ""), "\r\n")
}

func compactDate(day int) string { return strings.ReplaceAll(date(day), "-", "") }

// verify checks that each request stands as it was left, and that all the mail about it has come.
func (h *host) verify() (secrets []string) {
	subjects := map[string][]string{
		"accepted":  {"Booking accepted"},
		"cancelled": {"Booking accepted", "Booking cancelled"},
		"declined":  {"Those dates have been taken"},
	}
	outcomes := maps.Clone(h.ended)
	for _, q := range h.live {
		outcomes[q] = "accepted"
	}
	for q, want := range outcomes {
		if status, err := ask(h.real, func(r replica) (string, error) { return r.status(q) }); status != want {
			h.t.Fatalf("%+v is %s, %v; want it %s", q, status, err, want)
		}
		for _, subject := range append(subjects[want], "We have your request") {
			check(h.t, eventually(func() error { return h.manager.mailbox.Has(q.email, subject) }))
			h.count("mails")
		}
		check(h.t, eventually(func() error { return h.manager.mailbox.Has(managerAddress, q.email) }))
		h.count("mails")
		secrets = append(secrets, q.id, q.email)
	}
	return secrets
}

// wantOnlyATrueConflict ends the soak with a guest of the channel's own, to show that one is noticed.
func (h *host) wantOnlyATrueConflict() {
	mailed := func() error { return h.manager.mailbox.Has(managerAddress, doubleBooking) }
	if mailed() == nil {
		h.t.Fatal("an echo was mailed as a conflict")
	}
	replaceFile(h.t, h.manager.feeds[h.listing], feedOf("Reserved", h.live[0].stay))
	check(h.t, eventually(mailed))
}
