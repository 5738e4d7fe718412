package source

import (
	"slices"
	"time"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/words"
)

// Preview is one listing as guests see it, with the price of a stay.
type Preview struct {
	ID          string   `json:"id"`
	Title       string   `json:"title"`
	Facts       []string `json:"facts,omitempty"` // such as "Casa", "Condesa" and "2 recámaras"
	Description string   `json:"description,omitempty"`
	Amenities   []string `json:"amenities,omitempty"`
	Lacks       []string `json:"lacks,omitempty"`
	Photos      []string `json:"photos,omitempty"`

	Stay  string        `json:"stay"`
	Lines []PreviewLine `json:"lines"` // the last is the total
	// Terms are what is said beside the total: included taxes, the deposit and the policies.
	Terms []string `json:"terms,omitempty"`
}

// PreviewLine is a line of the quote in a [Preview].
type PreviewLine struct {
	Label  string `json:"label"`
	Amount string `json:"amount"`
}

// preview shows the first listing that is served, or returns nil.
func preview(c *catalog.Catalog, today catalog.Date, lang words.Lang) *Preview {
	if len(c.Listings) == 0 {
		return nil
	}
	l := &c.Listings[0]
	p := &Preview{ID: l.ID, Title: l.Title, Facts: previewFacts(l, lang), Description: l.Description, Amenities: l.Amenities.Texts(), Lacks: l.Lacks.Texts(), Photos: l.Photos}
	trip := sampleTrip(&c.Meta, l, today)
	p.Stay = lang.Say("check.preview.stay", "from", trip.CheckIn, "to", trip.Stay().To, "guests", words.New("count.guests", "count", trip.Guests()))
	add := func(label words.Phrase, amount catalog.Amount) {
		p.Lines = append(p.Lines, PreviewLine{label.In(lang), c.Meta.Currency.Format(amount, lang)})
	}
	quote := c.Meta.Quote(l, trip)
	for _, line := range c.Meta.Lines(quote) {
		add(line.Label, line.Amount)
	}
	add(words.New("check.preview.total"), quote.Total)
	p.Terms = previewTerms(&c.Meta, l, quote, lang)
	return p
}

// sampleTrip is a stay over a weekend about a month away, with every bed taken, so that its quote
// shows most of what a listing charges.
func sampleTrip(m *catalog.Meta, l *catalog.Listing, today catalog.Date) catalog.Trip {
	const daysAhead, nights = 28, 3
	day := today.Add(daysAhead)
	for day.Weekday() != time.Thursday {
		day++
	}
	stay, vacancy := catalog.Stay(day, nights), m.Vacancy(l, catalog.Calendar{Stated: true}, today)
	if allowed := vacancy.NearestStays(stay, 1); vacancy.Check(day, nights) != catalog.Available && len(allowed) > 0 {
		stay = allowed[0]
	}
	return catalog.Trip{Party: catalog.Party{Adults: max(l.Guests.Value, 1)}}.On(stay)
}

func previewTerms(m *catalog.Meta, l *catalog.Listing, quote catalog.Quote, lang words.Lang) (all []string) {
	add := func(stated bool, key, text string) {
		if stated {
			all = append(all, lang.Say("check.preview."+key, "text", text))
		}
	}
	add(quote.Estimate, "estimate", "")
	for _, tax := range m.IncludedTaxes(quote) {
		all = append(all, tax.Label.In(lang)+": "+m.Currency.Format(tax.Amount, lang))
	}
	add(quote.Deposit > 0, "deposit", m.Currency.Format(quote.Deposit, lang))
	policies := l.Policies.Get()
	add(policies.CheckInTime != "", "checkInTime", policies.CheckInTime)
	add(policies.CheckOutTime != "", "checkOutTime", policies.CheckOutTime)
	add(policies.HouseRules != "", "houseRules", policies.HouseRules)
	add(policies.CancellationPolicy != "", "cancellationPolicy", policies.CancellationPolicy)
	add(policies.License != "", "license", policies.License)
	return all
}

func previewFacts(l *catalog.Listing, lang words.Lang) (all []string) {
	add := func(known bool, text string) {
		if known && !slices.Contains(all, text) {
			all = append(all, text)
		}
	}
	add(l.Type != "", l.Type.Label(lang))
	for _, place := range [...]string{l.Neighborhood, l.Borough, l.City} {
		add(place != "", place)
	}
	add(l.Guests.Known, lang.Count("count.guests", l.Guests.Value))
	add(l.Bedrooms.Known, lang.Count("count.bedrooms", l.Bedrooms.Value))
	add(l.Beds.Known, lang.Count("count.beds", l.Beds.Value))
	add(l.Bathrooms.Known, lang.Say("count.bathrooms", "count", l.Bathrooms.Value))
	add(l.Rating.Known, "★ "+lang.Number(l.Rating.Value))
	add(l.Host.Name != "", lang.Say("check.preview.host", "name", l.Host.Name))
	return all
}
