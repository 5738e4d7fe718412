package ical

import (
	"crypto/sha256"
	"encoding/hex"
	"time"

	ics "github.com/arran4/golang-ical"

	"github.com/vidriera/storefront-mcp/catalog"
)

// MediaType is the Content-Type of what [Write] returns.
const MediaType = "text/calendar; charset=utf-8"

// Entry is an all-day event to be written.
type Entry struct {
	ID      string        // the same for as long as the event is; only a digest of it is written
	Days    catalog.Range // for a stay's nights, To is the check-out day
	Stamp   time.Time     // when it was made or last changed
	Summary string

	Description, Location string // may be empty
}

// placeholder fills a calendar that has nothing to say. RFC 5545 wants at least one component,
// and some importers refuse a feed with no event, and so keep the last one that they saw.
var placeholder = Entry{
	ID:      "placeholder",
	Days:    catalog.Stay(catalog.NewDate(2000, time.January, 1), 1),
	Stamp:   time.Date(2000, time.January, 1, 0, 0, 0, 0, time.UTC),
	Summary: "-",
}

// Write returns an iCalendar file. A calendar that is subscribed to has a name. One whose events
// are to join a person's own calendar has none, or their program would offer to make a new one.
func Write(name string, entries ...Entry) []byte {
	calendar := ics.NewCalendar()
	calendar.SetProductId("-//storefront-mcp//Bookings//EN")
	calendar.SetCalscale("GREGORIAN")
	if name != "" {
		calendar.SetXWRCalName(catalog.Clean(name))
	}
	if len(entries) == 0 {
		entries = []Entry{placeholder}
	}
	for _, entry := range entries {
		uid := sha256.Sum256([]byte(entry.ID))
		event := calendar.AddEvent(hex.EncodeToString(uid[:16]) + "@storefront-mcp")
		event.SetDtStampTime(entry.Stamp)
		event.SetAllDayStartAt(entry.Days.From.Time())
		event.SetAllDayEndAt(entry.Days.To.Time())
		event.SetSummary(catalog.Clean(entry.Summary))
		if entry.Description != "" {
			event.SetDescription(catalog.CleanParagraphs(entry.Description))
		}
		if entry.Location != "" {
			event.SetLocation(catalog.Clean(entry.Location))
		}
	}
	return []byte(calendar.Serialize(ics.WithNewLineWindows))
}
