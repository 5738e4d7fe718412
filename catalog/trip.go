package catalog

import (
	"cmp"

	"github.com/vidriera/storefront-mcp/catalog/words"
)

// Limits on any trip.
const (
	MaxNights     = 365
	MaxYearsAhead = 3
	MaxGuests     = 200
	MaxInfants    = 20
	MaxPets       = 20
)

// Trip is when, and with whom, someone wants to stay.
type Trip struct {
	CheckIn Date // zero with no dates
	Nights  int  // 0 with no length of stay
	Party
}

// Party is who travels. The zero value is a party that nobody has stated.
type Party struct {
	Adults, Children int
	Infants, Pets    int // they take no guest's place
}

// Guests returns the number of people who take a place.
func (p Party) Guests() int { return p.Adults + p.Children }

// CompleteParty works out the adults or the children from a number of guests, which counts both
// and may be 0. Children never travel without an adult.
func CompleteParty(guests int, p Party) (Party, error) {
	stated := p
	switch {
	case guests > 0 && p.Adults == 0:
		p.Adults = guests - p.Children
	case guests > 0 && p.Children == 0:
		p.Children = guests - p.Adults
	case p.Adults == 0 && p.Children > 0:
		p.Adults = 1
	}
	switch {
	case guests > 0 && (p.Guests() != guests || p.Adults < 1 || p.Children < 0):
		return stated, Refuse("refusal.partyDisagrees", "guests", guests, "adults", stated.Adults, "children", stated.Children)
	case p.Guests() > MaxGuests:
		return stated, Refuse("refusal.partyTooLarge", "count", MaxGuests)
	}
	return p, nil
}

// In words the party for a reader: "3 huéspedes", or "2 adultos, 1 niño y 1 mascota". It is empty
// for a party that nobody has stated.
func (p Party) In(lang words.Lang) string {
	var parts []string
	add := func(key string, n int) {
		if n > 0 {
			parts = append(parts, lang.Count(key, n))
		}
	}
	if p.Children+p.Infants == 0 {
		add("count.guests", p.Adults)
	} else {
		add("count.adults", p.Adults)
	}
	add("count.children", p.Children)
	add("count.infants", p.Infants)
	add("count.pets", p.Pets)
	return lang.And(parts...)
}

// NewTrip returns the trip for one exact stay, given as for [CompleteDates].
func NewTrip(dates Range, nights int, party Party, today Date) (Trip, error) {
	dates, nights, err := CompleteDates(dates, nights, today)
	if err == nil && nights < dates.Nights() {
		err = nightsDisagree(dates, nights)
	}
	return Trip{dates.From, nights, party}, err
}

// Stay returns the trip's nights, or the zero range if it has no dates.
func (t Trip) Stay() Range {
	if t.CheckIn.IsZero() {
		return Range{}
	}
	return Stay(t.CheckIn, t.Nights)
}

// On returns the same party's trip for a stay.
func (t Trip) On(stay Range) Trip { return Trip{stay.From, stay.Nights(), t.Party} }

// LastCheckIn returns the last day on which a stay may begin.
func LastCheckIn(today Date) Date { return DateOf(today.Time().AddDate(MaxYearsAhead, 0, 0)) }

// Horizon returns every night that could be booked today.
func Horizon(today Date) Range { return Range{today, LastCheckIn(today).Add(MaxNights)} }

// CompleteDates works out the third of a check-in, a check-out and a number of nights from the
// other two, and refuses dates that nobody could book. Nights may come alone, or be fewer than
// lie between the dates.
func CompleteDates(dates Range, nights int, today Date) (Range, int, error) {
	switch {
	case nights > MaxNights:
		return dates, nights, tooLong(nights)
	case dates.IsZero():
		return dates, nights, nil
	case nights > 0 && dates.To.IsZero():
		dates.To = dates.From.Add(nights)
	case nights > 0 && dates.From.IsZero():
		dates.From = dates.To.Add(-nights)
	}
	if refusal := checkDates(dates, today); refusal != nil {
		return dates, nights, refusal
	}
	if nights > dates.Nights() {
		return dates, nights, nightsDisagree(dates, nights)
	}
	return dates, cmp.Or(nights, dates.Nights()), nil
}

func checkDates(dates Range, today Date) *Refusal {
	refusal := datesRefusal(dates, today)
	if refusal != nil {
		refusal.Values = append(refusal.Values, "checkIn", dates.From.String(), "checkOut", dates.To.String(), "today", SayToday(today))
	}
	return refusal
}

func datesRefusal(dates Range, today Date) *Refusal {
	switch last := LastCheckIn(today); {
	case dates.From.IsZero():
		return Refuse("refusal.checkInMissing")
	case dates.From < today:
		return Refuse("refusal.past", "date", dates.From, "next", nextAnniversary(dates.From, today).String())
	case dates.From > last:
		return Refuse("refusal.tooFarAhead", "date", last, "last", last.String(), "years", MaxYearsAhead)
	case dates.To.IsZero():
		return Refuse("refusal.checkOutMissing")
	case dates.Nights() < 1:
		return Refuse("refusal.datesReversed")
	case dates.Nights() > MaxNights:
		return tooLong(dates.Nights())
	}
	return nil
}

func tooLong(nights int) *Refusal {
	return Refuse("refusal.tooLong", "count", nights, "limit", MaxNights)
}

func nightsDisagree(dates Range, nights int) *Refusal {
	return Refuse("refusal.nightsDisagree", "nights", nights, "between", dates.Nights())
}

// SayToday tells a model today's date, which it often does not know.
func SayToday(today Date) words.Message {
	return words.New("today", "iso", today.String(), "date", today)
}

// nextAnniversary returns the first day from today on with the month and day of past.
func nextAnniversary(past, today Date) Date {
	_, month, day := past.Time().Date()
	year := today.Time().Year()
	if NewDate(year, month, day) < today {
		year++
	}
	return NewDate(year, month, day)
}
