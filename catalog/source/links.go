package source

import (
	"slices"
	"strings"
	"unicode"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/fault"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/header"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/value"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/vocab"
)

// takeCalendarLinks removes the links to calendars from every cell outside their own columns: they
// are secrets under any header. One that stands in place of a link, or alone, becomes a feed.
func (d *draft) takeCalendarLinks() {
	for _, col := range d.row.columns(header.All) {
		if col.Meaning == "calendars" || col.Meaning == header.Ignore {
			continue
		}
		c := &d.row.Cells[col.Index]
		rest, links := value.TakeCalendars(c.Text)
		if links == nil {
			continue
		}
		c.Text = rest
		links = slices.DeleteFunc(links, func(link string) bool { return !value.IsFeed(link) })
		if len(links) == 0 || col.Meaning != "photos" && col.Meaning != "bookingUrl" && strings.ContainsFunc(rest, unicode.IsLetter) {
			d.row.complainIn(col, fault.HiddenCalendar, "")
			continue
		}
		d.row.complainIn(col, fault.MisplacedCalendar, "")
		d.Feeds = append(d.Feeds, links...)
	}
}

func (d *draft) readFeeds(field string) {
	feeds, complete := d.list(d.row, field, value.SplitLinks, func(item string) string { return value.Feed(item, d.folder) })
	for _, misplaced := range d.Feeds {
		feeds = addLabel(feeds, strings.Clone(misplaced))
	}
	if d.uploaded && slices.ContainsFunc(feeds, isFile) {
		d.row.complainIn(d.columnWithNoLink(field), fault.CalendarFile, "")
		feeds, complete = slices.DeleteFunc(feeds, isFile), false
	}
	d.Feeds = feeds
	if !complete {
		d.Calendar.Unknown = catalog.Always
	}
}

// columnWithNoLink returns the first of a field's columns that holds something else.
func (d *draft) columnWithNoLink(field string) header.Column {
	for _, col := range d.row.columns(field) {
		if text := d.row.cell(col).Text; !vocab.SaysNothing(text) && !strings.Contains(text, "://") {
			return col
		}
	}
	return d.row.column(field)
}

func (d *draft) readPhotos(field string) {
	d.Photos, _ = d.list(d.row, field, value.SplitLinks, func(link string) string {
		photo, f := value.Photo(link)
		if f != nil {
			d.row.complain(field, f, link)
		}
		return photo
	})
	if d.Photos == nil && field != "thumbnail" {
		d.readPhotos("thumbnail")
	}
}

func (d *draft) readCheckout(field string) {
	if c := d.row.first(field); !vocab.SaysNothing(c.Text) {
		var f *fault.Kind
		if d.BookingURL, f = value.CheckoutLink(c.Text); f != nil {
			d.row.complain(field, f, c.Text)
		}
	}
}
