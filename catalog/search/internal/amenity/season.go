package amenity

import (
	"math/bits"
	"slices"
	"sync"
	"time"

	"github.com/vidriera/storefront-mcp/catalog/search/internal/prose"
	"github.com/vidriera/storefront-mcp/catalog/search/internal/text"
)

// monthSet is a set of months. January is its lowest bit.
type monthSet uint16

const allYear monthSet = 1<<12 - 1

// monthsFrom returns the months from first to last, which may be in the next year.
func monthsFrom(first, last time.Month) (m monthSet) {
	for ; first != last; first = first%12 + 1 {
		m |= 1 << (first - 1)
	}
	return m | 1<<(last-1)
}

// season is the part of the year that a label names: "Pool (June to September)".
type season struct {
	months    monthSet
	closes    bool // the amenity is closed in those months, rather than open
	isWeather bool // it was named as summer or winter, which the southern hemisphere turns around
}

// period is what a word for a month or a season covers.
type period struct {
	first, last time.Month
	isVague     bool // alone it may mean something else: "mar", "may"
}

var periods = sync.OnceValue(func() map[string]period {
	byKey := map[string]period{}
	add := func(name string, p period) { byKey[text.Split(name)[0].Key] = p }
	for _, lang := range fileLanguages {
		for _, key := range [...]string{"date.months", "date.monthsShort"} {
			for i, name := range lang.Items(key) {
				add(name, period{time.Month(i + 1), time.Month(i + 1), len(name) <= 3})
			}
		}
		for i, name := range lang.Items("amenities.seasons") {
			add(name, [...]period{{first: time.June, last: time.September}, {first: time.November, last: time.March}}[i])
		}
	}
	return byKey
})

// seasonOf returns the months that a label names, whatever it says of them.
func seasonOf(label []text.Token) season {
	var named []period
	for _, t := range label {
		if p, ok := periods()[t.Key]; ok {
			named = append(named, p)
		}
	}
	if len(named) == 0 || len(named) == 1 && (named[0].isVague || has(label, ending)) {
		return season{}
	}
	first, last := named[0], named[len(named)-1]
	return season{months: monthsFrom(first.first, last.last), isWeather: first.first != first.last}
}

// settled returns no season unless the label says that the amenity itself opens or closes with it.
// "Pool (heated in winter)" is open all year.
func (s season) settled(label []text.Token, words []prose.Word) season {
	details := label[slices.IndexFunc(label, opensDetails)+1:]
	saysMore := slices.ContainsFunc(details, func(t text.Token) bool {
		_, isPeriod := periods()[t.Key]
		return t.Kind == text.Word && !isPeriod && !text.IsLink(t.Key) && !has([]text.Token{t}, linking) && prose.SenseOf(t.Key).Cue == prose.None
	})
	isRange := !s.isWeather && bits.OnesCount16(uint16(s.months)) > 1
	if s.closes || !has(label, warmed) && (has(label, opening) || !saysMore || isRange || prose.Has(words, prose.Only)) {
		return s
	}
	return season{}
}

// closed returns the months in which the amenity cannot be used.
func (s season) closed(southern bool) monthSet {
	m := s.months
	if s.isWeather && southern {
		m = (m<<6 | m>>6) & allYear
	}
	if s.closes || m == 0 {
		return m
	}
	return allYear &^ m
}
