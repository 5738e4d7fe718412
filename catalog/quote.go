package catalog

import "cmp"

// The stay lengths from which discounts apply.
const (
	WeeklyNights  = 7
	MonthlyNights = 28
)

// Quote is the price of one trip. Every figure that a traveller sees comes from [Meta.Quote].
type Quote struct {
	Nights      int
	Nightly     Amount // the nights at their rates
	Discount    Amount // taken off Nightly
	ExtraGuests Amount
	Cleaning    Amount
	Pets        Amount
	Total       Amount // with fees and taxes

	Deposit  Amount // refundable, and no part of Total
	Estimate bool   // the catalog has prices or rules that could not be read, so the host must confirm

	listing  *Listing
	usage    usage
	checkIn  Date
	weekend  Weekdays
	discount Percent
	taxable  Amount // but for Cleaning
}

// Quote prices a trip: the nights at their rates; minus one discount, on the nights alone; extra
// guests; cleaning; the pet fee; other fees; and each tax. Each line is rounded once, half up, and
// the total is their sum. With no dates the nights are at the base price, and with no party it is
// for one adult. It does not allocate, so a search can call it for every listing.
func (m *Meta) Quote(l *Listing, t Trip) (q Quote) {
	q.listing, q.usage, q.checkIn = l, usageOf(t.Nights, t.Party), t.CheckIn
	m.price(&q)
	return q
}

func (m *Meta) price(q *Quote) {
	l := q.listing
	q.weekend, q.Deposit, q.Estimate = m.Weekend(), l.Deposit, l.IsEstimate(q.usage.pets)
	switch {
	case l.isMonthly(q.usage.nights):
		q.discount = l.MonthlyDiscount
	case q.usage.nights >= WeeklyNights:
		q.discount = l.WeeklyDiscount
	}
	q.addCharges()
	taxes := m.TaxesOf(l)
	for i := range taxes {
		if !taxes[i].Included {
			q.Total += q.taxOn(&taxes[i], taxes)
		}
	}
}

func (l *Listing) isMonthly(nights int) bool { return nights >= MonthlyNights && l.MonthlyDiscount > 0 }

// addCharges works out all but the taxes.
func (q *Quote) addCharges() {
	l, u := q.listing, &q.usage
	q.Nights, q.Nightly = u.nights, q.priceOfNights()
	q.Discount = q.discount.Of(q.Nightly)
	q.ExtraGuests = l.ExtraGuestFee * Amount(l.extraGuests(u.guests())*u.nights)
	q.Cleaning = l.CleaningFee * Amount(u.stays)
	q.Pets = l.PetFee * Amount(min(u.pets, u.stays))
	q.taxable = q.Nightly - q.Discount + q.ExtraGuests + q.Pets
	q.Total = q.taxable + q.Cleaning
	for i := range l.Fees {
		fee := &l.Fees[i]
		amount := fee.Amount * u.times(fee.Per)
		q.Total += amount
		if fee.Taxed {
			q.taxable += amount
		}
	}
}

func (l *Listing) extraGuests(guests int) int { return max(guests-max(l.GuestsIncluded, 1), 0) }

// priceOfNights adds up the nights, a run of alike ones at a time.
func (q *Quote) priceOfNights() (sum Amount) {
	l, stay := q.listing, Stay(q.checkIn, q.usage.nights)
	if q.checkIn.IsZero() {
		return l.Price * Amount(stay.Nights())
	}
	for night := stay.From; night < stay.To; {
		rate := l.rateFrom(night)
		rate.fill(&Rate{Price: l.Price, WeekendPrice: l.WeekendPrice})
		run := rate.Intersect(stay)
		sum += rate.Price*Amount(run.Nights()) + (rate.WeekendPrice-rate.Price)*Amount(q.weekend.among(run))
		night = run.To
	}
	return sum
}

// firstNights returns the charges for only the first nights of the stay, at the whole stay's discount.
func (q *Quote) firstNights(nights int) Quote {
	first := *q
	first.usage.nights = nights
	first.addCharges()
	return first
}

// Weekend returns the nights that weekend prices and rules are for.
func (m *Meta) Weekend() Weekdays { return cmp.Or(m.WeekendNights, UsualWeekend) }

// PerNight returns the total divided by the nights, rounded half up.
func (q Quote) PerNight() Amount {
	return (2*q.Total + Amount(q.Nights)) / Amount(2*q.Nights)
}

// NightlyPrice returns what a party pays for each night at the base price, with taxes: the figure
// shown while the length of the stay is unknown, with what is paid once beside it.
func (m *Meta) NightlyPrice(l *Listing, p Party) Amount {
	q := Quote{listing: l, usage: usageOf(1, p)}
	q.usage.stays = 0
	m.price(&q)
	return q.Total
}

// CleaningPrice returns the cleaning fee with its taxes.
func (m *Meta) CleaningPrice(l *Listing, p Party) Amount {
	q := Quote{listing: l, usage: usageOf(0, p), Cleaning: l.CleaningFee}
	total, taxes := l.CleaningFee, m.TaxesOf(l)
	for i := range taxes {
		if t := &taxes[i]; t.Percent > 0 && !t.Included {
			total += q.taxOn(t, taxes)
		}
	}
	return total
}

// OtherStayFees returns all else that a party pays once a stay, with taxes.
func (m *Meta) OtherStayFees(l *Listing, p Party) Amount {
	return m.Quote(l, Trip{Party: p}).Total - m.CleaningPrice(l, p)
}

// PartyPricing says which parts of a party change a listing's price.
type PartyPricing struct{ Guests, Children, Pets bool }

// PartyPricing finds out by asking the quote.
func (m *Meta) PartyPricing(l *Listing) PartyPricing {
	return m.partyPricing(l, max(min(cmp.Or(l.Guests.Value, MaxGuests), MaxGuests), 1))
}

func (m *Meta) partyPricing(l *Listing, most int) PartyPricing {
	total := func(p Party) Amount { return m.Quote(l, Trip{Nights: 1, Party: p}).Total }
	alone, full := total(Party{Adults: 1}), total(Party{Adults: most})
	return PartyPricing{
		Guests:   full != alone,
		Children: total(Party{Adults: 1, Children: most - 1}) != full,
		Pets:     total(Party{Adults: 1, Pets: 1}) != alone,
	}
}
