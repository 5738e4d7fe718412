package search

import (
	"cmp"
	"time"

	"github.com/vidriera/storefront-mcp/catalog"
)

const weekNights = 7

// withWeeks gives a search the dates that a summary by week needs, and a length of stay. With no
// last day, it looks at as many weeks as a summary can show.
func (s *search) withWeeks(req *Request) (*search, error) {
	// "En marzo" is a window only once the stay has a length, and a month is more than one stay.
	if s.nights == 0 || req.Nights == 0 && !s.isFlexible() && s.window.Nights() > weekNights {
		ix, today, weekly := s.Index, s.today, *req
		weekly.Nights = weekNights
		s.finish()
		var err error
		if s, err = ix.read(&weekly, today); err != nil {
			return nil, err
		}
	}
	if !s.isDated() || !req.CheckIn.IsZero() && req.CheckOut.IsZero() {
		s.window = catalog.Stay(cmp.Or(s.window.From, s.today.OnOrAfter(time.Monday)), catalog.MaxNights)
	}
	if most := (MaxGroups-1)*weekNights + max(s.nights, weekNights); s.window.Nights() > most {
		s.window = catalog.Stay(s.window.From, most)
		s.note(guessed, "note.weeksTaken", "count", MaxGroups, "date", s.window.From)
	}
	return s, nil
}

// weekGroups cuts the window into weeks from its first day. A shorter stay may fall anywhere in its
// week, and a longer one begins with it. A week with no match has no group.
func (s *search) weekGroups() (groups []Group) {
	var full []string
	priced := s.newSet()
	for day := s.window.From; day.Add(s.nights) <= s.window.To && day <= s.lastCheckIn; day = day.Add(weekNights) {
		q := s.query
		q.window = catalog.Stay(day, max(s.nights, weekNights)).Intersect(s.window)
		if s.filter(&q) == 0 {
			full = append(full, day.In(s.lang))
			continue
		}
		prices := s.priceMatches(&q, priced)
		groups = append(groups, Group{Label: q.window.In(s.lang), Matches: s.count(), Prices: prices, Request: s.request(&q)})
	}
	if len(full) > 0 {
		s.note(caveat, "note.fullWeeks", "count", len(full), "dates", s.lang.And(full...))
	}
	return groups
}
