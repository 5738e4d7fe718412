package catalog

import (
	"cmp"
	"time"
)

// Vacancy says which stays a listing can take, as seen on one day. Every stay rule is applied here
// and nowhere else.
type Vacancy struct {
	Listing  *Listing
	Calendar Calendar
	Today    Date
}

// Vacancy returns what a listing can take, given all that is known of its nights.
func (m *Meta) Vacancy(l *Listing, c Calendar, today Date) Vacancy { return Vacancy{l, c, today} }

// allowed returns the lengths that the rules allow a stay that begins on a day, or on no set day.
func (v *Vacancy) allowed(_ Date) (shortest, longest int) {
	l := v.Listing
	return max(l.MinNights, 1), min(cmp.Or(l.MaxNights, MaxNights), MaxNights)
}

// Lengths returns the shortest and the longest stay that can begin on a day, or two zeros.
func (v *Vacancy) Lengths(checkIn Date) (shortest, longest int) {
	shortest, longest = v.allowed(checkIn)
	if next := v.Calendar.Blocked.Since(checkIn); len(next) > 0 && !checkIn.IsZero() {
		longest = min(longest, int(next[0].From-checkIn))
	}
	if shortest > longest {
		return 0, 0
	}
	return shortest, longest
}

// Check says whether a stay of some nights can be had. With a zero checkIn it is never [Available].
func (v *Vacancy) Check(checkIn Date, nights int) Availability {
	switch shortest, longest := v.Lengths(checkIn); {
	case nights < shortest || nights > longest:
		return Unavailable
	case checkIn.IsZero():
		return Unknown
	}
	return v.Calendar.Check(Stay(checkIn, nights))
}

// StayRefusal names what stands in the way of a trip's nights, or returns nil.
func (v *Vacancy) StayRefusal(t Trip) *Refusal {
	switch shortest, longest := v.allowed(t.CheckIn); {
	case t.Nights == 0 || v.Check(t.CheckIn, t.Nights) != Unavailable:
		return nil
	case t.Nights < shortest:
		return Refuse("refusal.minNights", "count", shortest)
	case t.Nights > longest:
		return Refuse("refusal.maxNights", "count", longest)
	}
	return Refuse("refusal.taken")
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
	shortest, longest := v.allowed(checkIn)
	return max(min(nights, longest), shortest)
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
			if ok && len(found) < n && checkIn >= v.Today && checkIn <= last && !offered.Overlaps(stay) {
				found, offered = append(found, stay), offered.Union(Ranges{stay})
			}
		}
	}
	return found
}

// ExampleStay returns the stay offered to someone who gave no dates: from the next free Friday
// after today, for the allowed length closest to nights, or to two if that is 0.
func (v *Vacancy) ExampleStay(nights int) (Range, bool) {
	friday := v.Today.Add(1 + int(time.Friday+6-v.Today.Weekday())%7)
	for last := LastCheckIn(v.Today); friday <= last; friday = friday.Add(7) {
		if stay, ok := v.closestStay(friday, cmp.Or(nights, 2)); ok {
			return stay, true
		}
	}
	return Range{}, false
}
