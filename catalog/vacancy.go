package catalog

import (
	"cmp"
	"time"
)

// MaxBufferNights is the most free nights that a listing may need beside a taken one.
const MaxBufferNights = 30

// WithBuffer returns the nights whose bookings can stand in the way of a stay inside r.
func (r Range) WithBuffer() Range {
	return r.Widened(MaxBufferNights)
}

// Vacancy says which stays a listing can take, as seen on one day. Every stay rule is applied here
// and nowhere else.
type Vacancy struct {
	Listing  *Listing
	Calendar Calendar
	Today    Date

	weekend Weekdays
}

// Vacancy returns what a listing can take, given all that is known of its nights.
func (m *Meta) Vacancy(l *Listing, c Calendar, today Date) Vacancy {
	return Vacancy{l, c, today, m.Weekend()}
}

// rule is a reason why no stay begins on a day.
type rule uint8

const (
	noRule rule = iota
	tooSoon
	tooFarAhead
	wrongWeekday
)

// arrival is what the rules ask of a stay that begins on some day.
type arrival struct {
	days              Weekdays // zero for any
	shortest, longest int
}

// arrivalOn returns the rules for a day or, for a zero one, the listing's own.
func (v *Vacancy) arrivalOn(checkIn Date) arrival {
	l := v.Listing
	a := arrival{shortest: l.MinNights, longest: min(cmp.Or(l.MaxNights, MaxNights), MaxNights)}
	if !checkIn.IsZero() {
		if l.WeekendMinNights > 0 && v.weekend.Has(checkIn.Weekday()) {
			a.shortest = l.WeekendMinNights
		}
		rate := l.rateFrom(checkIn)
		a.days, a.shortest = cmp.Or(rate.ArrivalDays, l.ArrivalDays), cmp.Or(int(rate.MinNights), a.shortest)
	}
	a.shortest = max(a.shortest, 1)
	return a
}

// closed returns the rule by which no stay begins on a day.
func (v *Vacancy) closed(checkIn Date, a arrival) rule {
	switch l := v.Listing; {
	case checkIn.IsZero():
	case checkIn < v.Today.Add(l.NoticeDays):
		return tooSoon
	case l.BookingWindowDays > 0 && checkIn > v.Today.Add(l.BookingWindowDays):
		return tooFarAhead
	case a.days != 0 && !a.days.Has(checkIn.Weekday()):
		return wrongWeekday
	}
	return noRule
}

// room returns how many nights from a day are free, with the buffer that taken nights need.
func (v *Vacancy) room(checkIn Date) int {
	buffer := v.Listing.BufferNights
	next := v.Calendar.Blocked.Since(checkIn.Add(-buffer))
	if len(next) == 0 || checkIn.IsZero() {
		return MaxNights
	}
	return int(next[0].From-checkIn) - buffer
}

// Obstacles returns the nights of a window that no stay can have, and those that none is sure of:
// the calendar's, with their buffers. The ranges of each may overlap.
func (v *Vacancy) Obstacles(window Range) (blocked, unknown []Range) {
	buffer := v.Listing.BufferNights
	around := window.Widened(buffer)
	blocked, unknown = v.Calendar.Blocked.Within(around), v.Calendar.Unknown.Within(Range{max(around.From, v.Today), around.To})
	for _, ranges := range [...][]Range{blocked, unknown} {
		for i, r := range ranges {
			ranges[i] = r.Widened(buffer).Intersect(window)
		}
	}
	return blocked, unknown
}

// Lengths returns the shortest and the longest stay that can begin on a day, or two zeros.
func (v *Vacancy) Lengths(checkIn Date) (shortest, longest int) {
	room := v.room(checkIn)
	if room < 1 {
		return 0, 0
	}
	a := v.arrivalOn(checkIn)
	longest = min(a.longest, room)
	if a.shortest > longest || v.closed(checkIn, a) != noRule {
		return 0, 0
	}
	return a.shortest, longest
}

// Check says whether a stay of some nights can be had. With a zero checkIn it is never [Available].
func (v *Vacancy) Check(checkIn Date, nights int) Availability {
	if shortest, longest := v.Lengths(checkIn); nights < shortest || nights > longest {
		return Unavailable
	}
	needed := Stay(checkIn, nights).Widened(v.Listing.BufferNights).Intersect(Range{v.Today, MaxDate})
	if checkIn.IsZero() || !v.Calendar.Stated || v.Calendar.Unknown.Overlaps(needed) {
		return Unknown
	}
	return Available
}

// StayRefusal names what stands in the way of a trip's nights, or returns nil.
func (v *Vacancy) StayRefusal(t Trip) *Refusal {
	if t.Nights == 0 || v.Check(t.CheckIn, t.Nights) != Unavailable {
		return nil
	}
	l, a := v.Listing, v.arrivalOn(t.CheckIn)
	switch closed := v.closed(t.CheckIn, a); {
	case closed == tooSoon && l.NoticeDays == 0:
		return checkDates(t.Stay(), v.Today)
	case closed == tooSoon:
		return Refuse("refusal.notice", "count", l.NoticeDays, "date", v.Today.Add(l.NoticeDays))
	case closed == tooFarAhead:
		return Refuse("refusal.bookingWindow", "count", l.BookingWindowDays, "date", v.Today.Add(l.BookingWindowDays))
	case closed == wrongWeekday:
		return Refuse("refusal.arrivalDay", "days", a.days)
	case t.Nights < a.shortest && a.shortest != l.MinNights:
		return Refuse("refusal.minNightsOnDate", "count", a.shortest, "date", t.CheckIn)
	case t.Nights < a.shortest:
		return Refuse("refusal.minNights", "count", a.shortest)
	case t.Nights > a.longest:
		return Refuse("refusal.maxNights", "count", a.longest)
	case v.Calendar.Blocked.Overlaps(t.Stay()):
		return Refuse("refusal.taken")
	}
	return Refuse("refusal.buffer", "count", l.BufferNights)
}

// PartyRefusal says why a listing cannot take a party, or returns nil.
func (l *Listing) PartyRefusal(p Party) *Refusal {
	if l.Guests.Known && p.Guests() > l.Guests.Value {
		return Refuse("refusal.tooManyGuests", "count", l.Guests.Value, "asked", p.Guests())
	}
	return nil
}

// ClosestLength returns the length nearest to nights that the rules allow from a day.
func (v *Vacancy) ClosestLength(checkIn Date, nights int) int {
	a := v.arrivalOn(checkIn)
	return max(min(nights, a.longest), a.shortest)
}

// closestStay returns the stay of the closest length from a day, and whether it can be had.
func (v *Vacancy) closestStay(checkIn Date, nights int) (Range, bool) {
	nights = v.ClosestLength(checkIn, nights)
	return Stay(checkIn, nights), v.Check(checkIn, nights) != Unavailable
}

// NearestStays returns up to n stays that can be had, as close to the wanted one as possible in
// date and length. They do not overlap each other, and the nearest comes first.
func (v *Vacancy) NearestStays(want Range, n int) (found []Range) {
	var offered Ranges
	last := LastCheckIn(v.Today)
	for shift := 0; len(found) < n && (want.From.Add(shift) <= last || want.From.Add(-shift) >= v.Today); shift++ {
		for _, checkIn := range [...]Date{want.From.Add(shift), want.From.Add(-shift)} {
			stay, ok := v.closestStay(checkIn, want.Nights())
			if ok && len(found) < n && checkIn <= last && !offered.Overlaps(stay) {
				found, offered = append(found, stay), offered.Union(Ranges{stay})
			}
		}
	}
	return found
}

// ExampleStay returns the stay offered to someone who gave no dates, for the allowed length closest
// to nights, or to two if that is 0. It begins on the next free Friday after today, or on the first
// arrival day after that Friday; with none of those free, on the nearest day that is.
func (v *Vacancy) ExampleStay(nights int) (Range, bool) {
	nights = cmp.Or(nights, 2)
	first, last := v.Today.Add(1).OnOrAfter(time.Friday), LastCheckIn(v.Today)
	for friday := first; friday <= last; friday = friday.Add(7) {
		day := friday
		for day < friday.Add(6) && v.closed(day, v.arrivalOn(day)) == wrongWeekday {
			day++
		}
		if stay, ok := v.closestStay(day, nights); ok && day <= last {
			return stay, true
		}
	}
	if nearest := v.NearestStays(Stay(first, nights), 1); len(nearest) > 0 {
		return nearest[0], true
	}
	return Range{}, false
}
