package site

import (
	"strings"

	"github.com/vidriera/storefront-mcp/catalog/ical"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/booking"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/shop"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/web"
)

const calendarPath = shop.GuestPath + ".ics"

// serveCalendarFile gives an accepted guest their stay as an event. Calendars get shared, so it
// holds neither the key to their page nor the arrival notes, which may have a door's code.
func serveCalendarFile(r *web.Request) error {
	b, err := r.GuestBooking(r.HTTP.Context(), r.Query.Get("key"))
	if err != nil {
		return err
	}
	if b.Status != booking.Accepted {
		return web.NotFound
	}
	lines := []string{r.Lang.Say("request.calendarFile.notes", "reference", b.Reference())}
	for _, day := range r.StayWithPolicies(b.Offer).Days {
		lines = append(lines, day.Label+": "+day.Date+" "+day.Time)
	}
	r.Download(b.Reference()+".ics", ical.MediaType)
	_, _ = r.Writer.Write(ical.Write("", ical.Entry{ // the guest may have left
		ID: "guest " + b.ID, Days: b.Stay(), Stamp: b.SentAt,
		Summary: b.Title, Description: strings.Join(lines, "\n"), Location: r.Arrival(b).Address,
	}))
	return nil
}
