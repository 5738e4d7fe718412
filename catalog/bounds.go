package catalog

// Bounds is the little that a search reads of every listing, to pass over most without asking
// [Meta.Quote] or [Vacancy]. It never says that a price is within a budget, so a new charge needs no
// change here; only a new way of paying less does. A property test holds it to both.
type Bounds struct {
	night, stay       Amount // the least that is paid for a night, and once, with taxes
	shortest, longest int32
}

// Bounds returns a listing's bounds.
func (m *Meta) Bounds(l *Listing) Bounds {
	// Each line of a quote is rounded, so the least is lower by a minor unit or two for each.
	const rounding = 2 * MaxTaxes
	low := l.Price
	for _, rate := range l.Rates {
		low = min(low, rate.Price)
	}
	low = max(low-max(l.WeeklyDiscount, l.MonthlyDiscount).Of(low)-1, 0)
	v := m.Vacancy(l, Calendar{}, 0)
	shortest, longest := v.allowed(0)
	return Bounds{m.withTaxes(low, 0) - rounding, m.CleaningPrice(l), int32(min(shortest, MaxNights+1)), int32(longest)}
}

// Least returns an amount that no stay of some nights costs less than.
func (b *Bounds) Least(nights int) Amount { return b.night*Amount(nights) + b.stay }

// Never reports whether the rules refuse every stay of some nights.
func (b *Bounds) Never(nights int) bool { return nights < int(b.shortest) || nights > int(b.longest) }

// Always reports whether the rules allow every stay of some nights that the calendar has room for.
func (b *Bounds) Always(nights int) bool { return !b.Never(nights) }
