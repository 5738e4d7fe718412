package ical

import (
	"strings"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/words"
)

// problem is an error that is safe to show: it quotes nothing from a feed or its URL. Errors
// from other packages often do, so they are replaced and never wrapped. It is the code of
// a message, and then any HTTP status.
type problem string

func (p problem) Error() string { return p.In(words.English) }

func (p problem) In(l words.Lang) string {
	code, status, _ := strings.Cut(string(p), " ")
	return l.Say("check.feed.problem."+code, "status", status)
}

// BadEvent describes an event that could not be read, without any of its text.
type BadEvent struct {
	Number  int          `json:"number"`
	From    catalog.Date `json:"from,omitzero"`
	To      catalog.Date `json:"to,omitzero"`
	Problem string       `json:"problem"` // its code
}

// In words the event and what is wrong with it.
func (e BadEvent) In(l words.Lang) string {
	var dates []string
	if !e.From.IsZero() {
		dates = append(dates, l.Say("check.feed.from", "date", e.From.String()))
	}
	if !e.To.IsZero() {
		dates = append(dates, l.Say("check.feed.to", "date", e.To.String()))
	}
	key := "check.feed.event"
	if dates != nil {
		key = "check.feed.datedEvent"
	}
	return l.Say(key, "number", e.Number, "dates", strings.Join(dates, " "), "problem", problem(e.Problem))
}

func (e BadEvent) String() string { return e.In(words.English) }

// Problems with a whole feed.
const (
	errNotCalendar problem = "not-calendar"
	errWebPage     problem = "web-page"
	errEmpty       problem = "empty"
	errCutShort    problem = "cut-short"
	errMalformed   problem = "malformed"

	errNoFile       problem = "no-file"
	errUnreadable   problem = "unreadable"
	errFileTooLarge problem = "file-too-large"

	errBadURL        problem = "bad-url"
	errNotHTTPS      problem = "not-https"
	errNotPublic     problem = "not-public"
	errLeftDomain    problem = "left-domain"
	errRedirectLoop  problem = "redirect-loop"
	errTooLarge      problem = "too-large"
	errTooSlow       problem = "too-slow"
	errUnknownHost   problem = "unknown-host"
	errCertificate   problem = "certificate"
	errFailedToFetch problem = "failed-to-fetch"
)

// Problems with one event. Each completes "event 3 …".
const (
	errNoStart     problem = "no-start"
	errFreeBusy    problem = "free-busy"
	errBadLine     problem = "bad-line"
	errBadDate     problem = "bad-date"
	errBadDuration problem = "bad-duration"
	errBackwards   problem = "backwards"
	errUnknownZone problem = "unknown-zone"
	errBadRule     problem = "bad-rule"
	errTooOften    problem = "too-often"
	errTooMuchWork problem = "too-much-work"
)
