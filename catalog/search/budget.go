package search

import (
	"math"
	"slices"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/search/internal/sentence"
)

// understandBudget sets the bounds on price, in the catalog's currency.
func (s *search) understandBudget(req *Request, said *sentence.Reading) error {
	codes, known := catalog.CurrenciesOf(req.Currency)
	if !known {
		codes = []string{clip(req.Currency)}
	}
	b := said.Budget
	if b.Currencies == nil && b.HasSign && !s.isLocal(dollarSign) {
		b.Currencies = dollarSign
	}
	if req.MinPrice+req.MaxPrice+req.MaxTotal == 0 {
		if b.Currencies == nil {
			b.Currencies = codes
		}
		s.budgetFromSentence(b)
		if b.Text == "" && !s.isLocal(codes) {
			s.note(caveat, "note.currency", "currency", s.meta.Currency.Code)
		}
		return nil
	}
	switch {
	case req.MaxTotal > 0 && s.nights == 0:
		return catalog.Refuse("refusal.totalNeedsNights")
	case req.MaxPrice > 0 && req.MinPrice > req.MaxPrice:
		return catalog.Refuse("refusal.pricesReversed")
	}
	// A model may copy the 80 of "80 dólares" into maxPrice and leave the currency behind.
	currency, stated := s.meta.Currency, max(req.MinPrice, req.MaxPrice, req.MaxTotal)
	if !s.isLocal(b.Currencies) && currency.Decimal(stated) == max(b.Least, b.Most) {
		codes = b.Currencies
	}
	rate := 1.0
	if !s.isLocal(codes) {
		rate = s.exchange(codes, s.lang.Number(currency.Decimal(stated))+" "+codes[0])
	}
	convert := func(a catalog.Amount) catalog.Amount {
		if rate == 1 {
			return a
		}
		return s.wholeUnits(currency.Decimal(a) * rate)
	}
	s.minPrice, s.maxPrice, s.maxTotal = convert(req.MinPrice), convert(req.MaxPrice), convert(req.MaxTotal)
	return nil
}

// dollarSign lists the currencies that a traveller can mean by "$", the likeliest first.
var dollarSign = func() []string {
	dollars, _ := catalog.CurrenciesOf("dollars")
	pesos, _ := catalog.CurrenciesOf("pesos")
	return append(dollars, pesos...)
}()

func (s *search) isLocal(codes []string) bool {
	return catalog.Price{Currencies: codes}.In(s.meta.Currency)
}

// exchange returns what one of another currency is worth in ours, or 0 if no rate is set. Either
// way it tells the traveller.
func (s *search) exchange(codes []string, budget string) float64 {
	local := s.meta.Currency.Code
	i := slices.IndexFunc(codes, func(code string) bool { return s.meta.ExchangeRates[code] > 0 })
	if i < 0 {
		s.note(ignored, "note.noExchangeRate", "text", s.quote(budget), "currency", local)
		return 0
	}
	rate := s.meta.ExchangeRates[codes[i]]
	s.note(guessed, "note.converted", "text", s.quote(budget), "from", codes[i], "rate", rate, "currency", local)
	return rate
}

// wholeUnits rounds a worked-out amount as people would say it. One that is not zero stays so.
func (s *search) wholeUnits(units float64) catalog.Amount {
	if units == 0 {
		return 0
	}
	return s.meta.Currency.Round(min(max(math.Round(units), 1), s.meta.Currency.Decimal(catalog.MaxAmount)))
}

// isTooMuchForANight reports whether an amount for a long stay is many times what nights cost here.
func (s *search) isTooMuchForANight(units float64) bool {
	const longStay, times, usualParty = 5, 8, 4
	return s.nights >= longStay && units > times*s.reader.UsualPrice*max(1, float64(s.party.Guests())/usualParty)
}

// usualPrice returns about the median price of a night, in whole units.
func (ix *Index) usualPrice() float64 {
	const samples = 64
	if len(ix.rows) == 0 {
		return 1
	}
	prices := make([]catalog.Amount, samples)
	for i := range prices {
		prices[i] = ix.rows[i*len(ix.rows)/samples].nightly
	}
	return max(ix.meta.Currency.Decimal(median(prices)), 1)
}

// budgetFromSentence turns an amount for a night, a week, a month, the stay or each person into
// bounds on the night or on the total.
func (s *search) budgetFromSentence(b sentence.Budget) {
	const month, roughly = 30, 0.2
	if b.Text == "" {
		return
	}
	scale := 1.0
	if !s.isLocal(b.Currencies) {
		scale = s.exchange(b.Currencies, b.Text)
	}
	if b.PerPerson {
		scale *= float64(s.party.Guests())
	}
	if b.Nights > 1 && s.nights == 0 && scale > 0 {
		s.nights = b.Nights
		s.note(guessed, "note.nightsTaken", "text", s.quote(b.Text), "count", s.nights)
	}
	if b.Nights == 0 && !b.Total && s.isTooMuchForANight(b.Most*scale) {
		b.Total = true
		s.note(guessed, "note.takenAsTotal", "text", s.quote(b.Text))
	}
	isTotal := b.Total && b.Nights == 0 || b.Nights > 1 && b.Nights == s.nights || b.Nights == month && s.nights >= month-2 && s.nights <= month+1
	least, most := b.Least*scale, b.Most*scale
	switch {
	case b.PerPerson && s.party.Guests() == 0, max(least, most) > s.meta.Currency.Decimal(catalog.MaxAmount):
		s.note(ignored, "note.unread", "text", s.quote(b.Text))
	case scale == 0:
	case isTotal && s.nights == 0:
		s.note(ignored, "note.totalNeedsNights", "text", s.quote(b.Text))
	case isTotal:
		s.minPrice, s.maxTotal = s.wholeUnits(least/float64(s.nights)), s.wholeUnits(most)
	case b.IsAbout && b.Nights <= 1:
		s.minPrice, s.maxPrice = s.wholeUnits(most*(1-roughly)), s.wholeUnits(most*(1+roughly))
		s.note(guessed, "note.aboutTaken", "text", s.quote(b.Text), "prices", uncapitalize(s.priceLabel(&s.query)))
	case b.Nights > 1 || scale != 1:
		nights := float64(max(b.Nights, 1))
		s.minPrice, s.maxPrice = s.wholeUnits(least/nights), s.wholeUnits(most/nights)
	default:
		s.minPrice, s.maxPrice = s.meta.Currency.Round(least), s.meta.Currency.Round(most)
	}
	switch {
	case s.minPrice > 0 && b.Most == 0:
		s.note(guessed, "note.takenAsLeast", "text", s.quote(b.Text))
	case b.IsUnsure && s.maxTotal > 0:
		s.note(guessed, "note.takenAsTotal", "text", s.quote(b.Text))
	case b.IsUnsure && s.minPrice == 0 && s.maxPrice > 0:
		s.note(guessed, "note.takenAsMost", "text", s.quote(b.Text))
	}
	if b.Nights == 0 && !b.Total && (s.nights > 1 || b.IsUnsure && b.Least == 0) && s.minPrice+s.maxPrice > 0 && !b.IsAbout {
		s.note(guessed, "note.takenPerNight", "text", s.quote(b.Text))
	}
}
