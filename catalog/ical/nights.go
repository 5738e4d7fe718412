package ical

import (
	"cmp"
	"errors"
	"slices"
	"time"

	ics "github.com/arran4/golang-ical"

	"github.com/vidriera/storefront-mcp/catalog"
)

// maxNamedEvents bounds how many of a feed's bad events are described.
const maxNamedEvents = 5

// maxClaims bounds the events to come that are compared with our bookings. It is more than one a night.
const maxClaims = 2000

// reader holds what is shared by the events of one feed.
type reader struct {
	horizon catalog.Date // recurrences are followed up to here
	work    int          // spent on them so far

	home        *time.Location            // where the nights are spent; nil if nobody says
	definitions map[string]*component     // of the current calendar, by TZID
	defined     map[string]*time.Location // those that have been built
	named       map[string]*time.Location // well-known zones, and nil for other names
}

// parse reads a feed for a catalog in a time zone, which may be nil.
func parse(data []byte, zone *time.Location, today catalog.Date) (Reading, error) {
	calendars, err := readCalendars(data)
	if err != nil {
		return Reading{}, err
	}
	var (
		found                      Reading
		nights, mornings, unplaced []catalog.Range
		// The margin lasts until the feed is next read.
		r = reader{horizon: lastCheckOut(today).Add(31), named: map[string]*time.Location{}}
	)
	for _, calendar := range calendars {
		events := r.readEvents(calendar, zone)
		series := seriesOf(events)
		for _, e := range events {
			found.Events++
			for _, o := range series[e.uid].standing(e) {
				if o.isShortMorning(r.home) {
					mornings = append(mornings, o.nightsIn(r.home))
				} else {
					claim := Claim{o.nightsIn(r.home), e.source.reserved}
					nights = append(nights, claim.Range)
					if claim.To > today && len(found.Claims) < maxClaims {
						found.Claims = append(found.Claims, claim)
					}
				}
				if r.home == nil && o.start.inUTC {
					unplaced = append(unplaced, o.nightsAnywhere())
				}
			}
			if e.err != nil {
				found.Partial = found.Partial || !e.isOver(today)
				found.BadEvents++
				if found.BadEvents <= maxNamedEvents {
					found.Named = append(found.Named, describe(e, found.Events))
				}
			}
		}
	}
	found.Blocked = catalog.NewRanges(append(nights, withoutCheckOuts(mornings, nights)...)...).Within(catalog.Always[0])
	found.Unplaced = catalog.NewRanges(unplaced...).Within(catalog.Range{From: today.Add(-1), To: catalog.MaxDate})
	return found, nil
}

func (r *reader) readEvents(calendar *component, zone *time.Location) []*event {
	r.definitions, r.defined = map[string]*component{}, map[string]*time.Location{}
	for _, c := range calendar.children {
		if c.name == "VTIMEZONE" {
			r.definitions[ics.FromText(c.first("TZID").value)] = c
		}
	}
	r.home = cmp.Or(zone, r.zone(calendar.first("X-WR-TIMEZONE").value))
	var events []*event
	for _, c := range calendar.children {
		if c.name == "VEVENT" || c.name == "VFREEBUSY" {
			events = append(events, r.readEvent(c))
		}
	}
	return events
}

// floating returns the zone of times that name none.
func (r *reader) floating() *time.Location { return cmp.Or(r.home, time.UTC) }

// nightsIn returns the nights that an occurrence takes in a zone, or in its own if that is nil:
// Friday 15:00 to Sunday 11:00 is two.
func (o occurrence) nightsIn(zone *time.Location) catalog.Range {
	start, end := o.timesIn(zone)
	// An end at 23:59 means "through that day".
	from, to := catalog.DateOf(start), catalog.DateOf(end.Add(time.Minute))
	return catalog.Range{From: from, To: max(to, from.Add(1))}
}

func (o occurrence) timesIn(zone *time.Location) (start, end time.Time) {
	start, end = o.start.Time, o.length.after(o.start.Time)
	if o.start.allDay || zone == nil {
		return start, end
	}
	return start.In(zone), end.In(zone)
}

// isShortMorning reports whether an occurrence could be a check-out or the cleaning after it.
func (o occurrence) isShortMorning(zone *time.Location) bool {
	start, end := o.timesIn(zone)
	return !o.start.allDay && start.Hour() < 14 && end.Sub(start) <= 4*time.Hour
}

// withoutCheckOuts drops the short events that fall on the last morning of a stay.
func withoutCheckOuts(mornings, stays []catalog.Range) []catalog.Range {
	checkOuts := make(map[catalog.Date]bool, len(stays))
	for _, stay := range stays {
		checkOuts[stay.To] = true
	}
	return slices.DeleteFunc(mornings, func(morning catalog.Range) bool { return checkOuts[morning.From] })
}

// describe gives a bad event's dates as they are written, so that it can be found in the calendar.
func describe(e *event, number int) BadEvent {
	date := func(property string) catalog.Date {
		m, err := parseMoment(e.source.first(property).value, time.UTC)
		if err != nil {
			return 0
		}
		return catalog.DateOf(m.Time)
	}
	code, _ := errors.AsType[problem](e.err)
	return BadEvent{number, date("DTSTART"), date("DTEND"), string(cmp.Or(code, errBadLine))}
}

// lastCheckOut returns the end of the latest stay that can be booked.
func lastCheckOut(today catalog.Date) catalog.Date {
	return catalog.LastCheckIn(today).Add(catalog.MaxNights)
}
