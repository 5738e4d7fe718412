package words

import (
	"slices"
	"strings"
	"time"
)

// Page is what a script in a browser needs to speak one language.
type Page struct {
	Code         string       `json:"code"`
	Locale       string       `json:"locale"`
	FirstWeekday time.Weekday `json:"firstWeekday"`
	// Messages holds, by key, a text or a map from plural forms to texts.
	Messages map[string]any `json:"messages"`
}

// commonAreas begin the keys that every page gets.
var commonAreas = []string{"language", "list", "date", "count", "type"}

// Pages returns every language as a shop with the locale l speaks it, its own first. Each has the
// common messages and those whose keys begin with area and a dot.
func (l Lang) Pages(area string) []Page {
	pages := []Page{l.page(area)}
	for _, other := range Languages() {
		if other != l.Base() {
			pages = append(pages, other.page(area))
		}
	}
	return pages
}

func (l Lang) page(area string) Page {
	page := Page{Code: l.Base().String(), Locale: l.Locale(), FirstWeekday: l.FirstWeekday(), Messages: map[string]any{}}
	for _, lang := range []Lang{English, l} {
		for key, m := range lang.locale().messages {
			prefix, _, _ := strings.Cut(key, ".")
			if prefix != area && !slices.Contains(commonAreas, prefix) {
				continue
			}
			page.Messages[key] = m.text
			if m.forms != nil {
				page.Messages[key] = *m.forms
			}
		}
	}
	return page
}

type pluralForms struct {
	Zero  string `json:"zero,omitempty"`
	One   string `json:"one"`
	Two   string `json:"two,omitempty"`
	Few   string `json:"few,omitempty"`
	Many  string `json:"many,omitempty"`
	Other string `json:"other"`
}

// sundayRegions start their weeks on Sunday, according to CLDR. Not every browser can tell.
const sundayRegions = "AG AS BD BR BS BT BW BZ CA CO DM DO ET GT GU HK HN ID IL IN JM JP KE KH KR LA MH MM MO MT MX MZ " +
	"NI NP PA PE PH PK PR PT PY SA SG SV TH TT TW UM US VE VI WS YE ZA ZW"

// FirstWeekday returns the day with which the locale's calendars begin a week.
func (l Lang) FirstWeekday() time.Weekday {
	region, _ := l.locale().tag.Region()
	if strings.Contains(sundayRegions, region.String()) {
		return time.Sunday
	}
	return time.Monday
}
