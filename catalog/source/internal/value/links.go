package value

import (
	"net/url"
	"path/filepath"
	"strings"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/fault"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/vocab"
)

var placeholder = lazyPattern(`\{+[^{}]*\}+|%7[Bb]\w+%7[Dd]`) // a browser escapes the braces

// CheckoutLink returns a booking link, or "" if it is unsafe. The fault may come with a link.
func CheckoutLink(text string) (string, *fault.Kind) {
	if _, calendars := TakeCalendars(text); calendars != nil {
		return "", fault.HiddenCalendar
	}
	var f *fault.Kind
	link := catalog.SafeURL(placeholder().ReplaceAllStringFunc(text, func(written string) string {
		name, _ := url.PathUnescape(written)
		for _, known := range [...]string{"{id}", "{title}", "{checkIn}", "{checkOut}", "{nights}", "{guests}", "{adults}", "{children}", "{infants}", "{pets}", "{total}"} {
			if vocab.Key(name) == vocab.Key(known) {
				return known
			}
		}
		f = fault.UnknownBlank
		return written
	}))
	if link == "" {
		return "", fault.UnsafeCheckout
	}
	return link, f
}

// Feed returns a calendar's URL as it is, or its path from the folder of the file that names it.
func Feed(item, folder string) string {
	switch {
	case strings.Contains(item, "://"), filepath.IsAbs(item):
		return strings.Clone(item)
	case strings.HasPrefix(item, "www."), strings.Contains(item, "?"):
		return "https://" + item // as a path, its secret would show in reports
	}
	return filepath.Join(folder, item)
}

var (
	// anyLink matches a link in text or JSON, with or without its scheme.
	anyLink      = lazyPattern(`(?i)(?:[a-z]+:(?:\\?/){2}|\b(?:[a-z0-9-]+\.)+[a-z]{2,}\\?/)(?:[^\s"'<>|,;()\\]|\\/|\\u0026)+`)
	calendarMark = lazyPattern(`(?i)^webcals?:|\.ics\b|[/.=_-](?:get|export)?i-?cal(?:endar|export|feed|s)?(?:[/.?&=_\\-]|$)|[/=]ics(?:[/?&\\]|$)`)
	// calendarPage matches a calendar for people to look at, which is as secret but cannot be synced.
	calendarPage = lazyPattern(`(?i)\bcalendar\.(?:app\.)?google\b|\b(?:google\.[a-z.]+|goo\.gl|outlook\.[a-z0-9.]+)(?:\\?/owa)?\\?/calendar\b`)
	imageFile    = lazyPattern(`(?i)\.(?:jpe?g|png|webp|avif|gif)(?:$|[?#])`)
)

// IsFeed reports whether a link is to a calendar that can be synced.
func IsFeed(link string) bool { return calendarMark().MatchString(link) }

// TakeCalendars removes the links to calendars from a text, and returns them.
func TakeCalendars(text string) (rest string, links []string) {
	if !strings.Contains(text, "/") || !mentionsCalendar(text) {
		return text, nil
	}
	rest = anyLink().ReplaceAllStringFunc(text, func(link string) string {
		if !IsFeed(link) && !calendarPage().MatchString(link) || imageFile().MatchString(link) {
			return link
		}
		link = strings.NewReplacer(`\/`, "/", `\u0026`, "&").Replace(strings.TrimRight(link, "."))
		if !strings.Contains(link, "://") {
			link = "https://" + link
		}
		links = append(links, link)
		return ""
	})
	return rest, links
}

// mentionsCalendar spares most cells the patterns: it looks for their letters in a word with a slash.
func mentionsCalendar(text string) bool {
	for {
		slash := strings.IndexByte(text, '/')
		if slash < 0 {
			return false
		}
		start := strings.LastIndexByte(text[:slash], ' ') + 1
		word, rest, _ := strings.Cut(text[start:], " ")
		if word = strings.ToLower(word); strings.Contains(word, "cal") || strings.Contains(word, "ics") {
			return true
		}
		text = rest
	}
}

// sharePage matches the pages on which storage and listing sites show a photo or an album.
var sharePage = lazyPattern(`(?i)^https://(?:[\w-]+\.)*(?:` +
	`(?:drive|docs)\.google\.com/(?:file|open|drive|folder|document|presentation|spreadsheets)|photos\.google\.com/|(?:photos\.app\.)?goo\.gl/|` +
	`dropbox\.com/|1drv\.ms/|onedrive\.live\.com/|sharepoint\.com/|icloud\.com/|we\.tl/|wetransfer\.com/|box\.com/s/|mega\.nz/|canva\.com/|` +
	`airbnb\.[a-z.]+/(?:rooms|h)/|booking\.com/hotel/|instagram\.com/|facebook\.com/|flickr\.com/photos/|imgur\.com/(?:a|gallery)/)`)

// rawFile matches what makes such a site send the file itself.
var rawFile = lazyPattern(`[?&](?:raw|dl|download)=1\b|/download\?|^https://dl\.`)

// Photo reads the link to an image.
func Photo(link string) (string, *fault.Kind) {
	safe := catalog.SafeURL(link)
	switch {
	case safe == "":
		return "", fault.UnsafePhoto
	case sharePage().MatchString(safe) && !rawFile().MatchString(safe):
		return "", fault.SharePage
	}
	return safe, nil
}
