package ical

import (
	"net/url"
	"path/filepath"
	"regexp"
	"strings"
	"time"

	"github.com/vidriera/storefront-mcp/catalog"
)

// feed is one URL or file, however many listings name it. [Sync.mu] guards all but its location.
type feed struct {
	location string // secret
	remote   bool

	listings []string // their ids
	position int      // in the first one's calendars, from 1

	Reading        // the last one; its time is zero if there is none
	recalled bool  // the memory has been asked for one
	unsaved  bool  // the memory lacks it
	err      error // why the latest attempt failed
	failures int   // in a row

	dueAt   time.Time
	queued  bool    // a fetch is waiting or under way
	version version // of the file as last read
}

// locate returns the form of a catalog's entry by which feeds are told apart.
func locate(entry string) (location string, remote bool) {
	scheme, rest, found := strings.Cut(entry, "://")
	if !found || filepath.IsAbs(entry) {
		return entry, false
	}
	switch strings.ToLower(scheme) {
	case "http", "https", "webcal", "webcals":
		return "https://" + plainPort.ReplaceAllString(rest, "$1$2"), true
	}
	return entry, true
}

// plainPort matches the port of http, written out after a host.
var plainPort = regexp.MustCompile(`^([^/?]*):80([/?]|$)`)

// host returns the server that a URL is fetched from.
func (f *feed) host() string {
	if u, err := url.Parse(f.location); err == nil {
		return strings.ToLower(u.Host)
	}
	return ""
}

// name returns as much of the location as is safe to show.
func (f *feed) name() string {
	if f.remote {
		if u, err := url.Parse(f.location); err == nil && u.Hostname() != "" {
			return catalog.Clip(catalog.Clean(domainOf(u)), 80)
		}
		return "URL"
	}
	// A URL without its scheme is taken for a path, and ends in a query or a long token.
	if base := filepath.Base(f.location); len(base) <= 30 && strings.EqualFold(filepath.Ext(base), ".ics") && !strings.ContainsAny(base, "?=") {
		return catalog.Clean(base)
	}
	return "file"
}

// state returns a feed's health. It needs s.mu held.
func (s *Sync) state(f *feed, now time.Time) State {
	switch {
	case f.At.IsZero() && f.err == nil:
		return Pending
	case f.At.IsZero():
		return Broken
	case f.err != nil, f.Zone != zoneName(s.meta.Timezone), f.remote && now.Sub(f.At) > s.options.StaleAfter:
		return Stale
	case f.Partial:
		return Partial
	}
	return Healthy
}
