package ical

import (
	"slices"
	"sort"

	"github.com/vidriera/storefront-mcp/catalog"
)

// series is what the events that share a UID say about each other.
type series struct {
	latest   map[int64]int // the highest SEQUENCE, by the occurrence replaced
	replaced momentSet
	deleted  momentSet // by the EXDATEs of the series itself
	onwards  []*event  // changes to an occurrence and all later ones, in order
}

// seriesOf groups the events that were understood. An event with no UID is in no series.
func seriesOf(events []*event) map[string]*series {
	all := map[string]*series{}
	for _, e := range events {
		if e.uid == "" || e.err != nil {
			continue
		}
		s := all[e.uid]
		if s == nil {
			s = &series{latest: map[int64]int{}, replaced: momentSet{}, deleted: momentSet{}}
			all[e.uid] = s
		}
		s.latest[e.replaces.Unix()] = max(s.latest[e.replaces.Unix()], e.sequence)
		if !e.replaces.IsZero() {
			s.replaced.add(e.replaces)
			if e.onwards {
				s.onwards = append(s.onwards, e)
			}
		}
	}
	for _, e := range events {
		if s := all[e.uid]; s != nil && e.err == nil && e.replaces.IsZero() && !s.supersedes(e) {
			for _, m := range e.excluded {
				s.deleted.add(m)
			}
		}
	}
	for _, s := range all {
		slices.SortFunc(s.onwards, func(a, b *event) int {
			if order := a.replaces.Compare(b.replaces.Time); order != 0 {
				return order
			}
			return a.sequence - b.sequence
		})
	}
	return all
}

// supersedes reports whether the series has a later version of an event.
func (s *series) supersedes(e *event) bool { return e.sequence < s.latest[e.replaces.Unix()] }

// standing returns the occurrences of an event that nothing cancels, excludes or replaces. Events
// with the same UID and SEQUENCE all stand, because some feeds give every stay the same UID.
func (s *series) standing(e *event) []occurrence {
	if s != nil && (s.supersedes(e) || !e.replaces.IsZero() && s.deleted.has(e.replaces)) {
		return nil
	}
	excluded := momentSet{}
	for _, m := range e.excluded {
		excluded.add(m)
	}
	var standing []occurrence
	for _, o := range e.occurrences {
		stands := !excluded.has(o.start)
		if stands && s != nil && e.replaces.IsZero() {
			o, stands = s.revise(o)
		}
		if stands {
			standing = append(standing, o)
		}
	}
	return standing
}

// revise applies the series' changes to one of its regular occurrences.
func (s *series) revise(o occurrence) (revised occurrence, stands bool) {
	if s.replaced.has(o.start) {
		return o, false
	}
	earlier := sort.Search(len(s.onwards), func(i int) bool { return s.onwards[i].replaces.After(o.start.Time) })
	if earlier == 0 {
		return o, true
	}
	change := s.onwards[earlier-1]
	days := int(catalog.DateOf(o.start.Time) - catalog.DateOf(change.replaces.In(o.start.Location())))
	revised = change.first
	revised.start.Time = length{days: days}.after(revised.start.Time)
	return revised, !change.cancelled
}

// momentSet matches times by their instant. Feeds also exclude a time by its date alone, and a
// date by a time on that day, so when either is a date only the days are compared.
type momentSet map[momentKey]bool

type momentKey struct {
	instant int64
	day     catalog.Date
	allDay  bool
}

func (s momentSet) add(m moment) {
	s[momentKey{day: catalog.DateOf(m.Time), allDay: m.allDay}] = true
	if !m.allDay {
		s[momentKey{instant: m.Unix()}] = true
	}
}

func (s momentSet) has(m moment) bool {
	day := catalog.DateOf(m.Time)
	if m.allDay {
		return s[momentKey{day: day, allDay: true}] || s[momentKey{day: day}]
	}
	return s[momentKey{day: day, allDay: true}] || s[momentKey{instant: m.Unix()}]
}
