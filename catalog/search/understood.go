package search

import (
	"strings"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/search/internal/place"
	"github.com/vidriera/storefront-mcp/catalog/words"
)

// argument is one that a filter may stand for.
type argument struct {
	name  string
	isSet bool
}

func named(arguments ...argument) (names []string) {
	for _, a := range arguments {
		if a.isSet {
			names = append(names, a.name)
		}
	}
	return names
}

// understood says what was searched.
func (s *search) understood() Understood {
	q, lang := &s.query, s.lang
	u := Understood{Request: s.request(q), Filters: make([]Filter, 0, 4+len(q.amenities))}
	add := func(label, value string, arguments ...string) {
		u.Filters = append(u.Filters, Filter{Label: label, Arguments: arguments, Value: value})
	}
	if len(q.types) > 0 {
		add(q.typesLabel(), "", "type")
	}
	if len(q.places) > 0 {
		add(q.placesLabel(), "", "location")
	}
	if q.near != nil {
		add(q.nearLabel(), "", named(argument{"near", true}, argument{"maxKm", q.radiusKm > 0}, argument{"sort", q.sort == ByDistance})...)
	}
	if people := (catalog.Party{Adults: q.party.Adults, Children: q.party.Children, Infants: q.party.Infants}); people != (catalog.Party{}) {
		byAge := people.Children > 0
		add(people.In(lang), "", named(argument{"guests", true}, argument{"adults", byAge}, argument{"children", byAge}, argument{"infants", people.Infants > 0})...)
	}
	if q.party.Pets > 0 {
		add(lang.Count("count.pets", q.party.Pets), "", "pets")
	}
	if q.bedrooms > 0 {
		add(q.bedroomsLabel(), "", "bedrooms")
	}
	if q.beds > 0 {
		add(q.bedsLabel(), "", "beds")
	}
	if q.bathrooms > 0 {
		add(q.bathroomsLabel(), "", "bathrooms")
	}
	// A total needs a length of stay. So it keeps the length when the dates go, and without dates
	// they are one filter, whose label names both.
	switch {
	case q.maxTotal > 0 && q.isDated():
		add(q.datesLabel(), "", "checkIn", "checkOut")
		add(s.maxTotalLabel(q), "", "maxTotal")
	case q.maxTotal > 0:
		add(q.datesLabel()+", "+uncapitalize(s.maxTotalLabel(q)), "", "nights", "maxTotal")
	case q.nights > 0:
		add(q.datesLabel(), "", "checkIn", "checkOut", "nights")
	}
	if q.minPrice > 0 || q.maxPrice > 0 {
		add(s.priceLabel(q), "", named(argument{"maxPrice", q.maxPrice > 0}, argument{"minPrice", q.minPrice > 0})...)
	}
	if q.minRating > 0 {
		add(q.ratingLabel(), "", "minRating")
	}
	for _, f := range q.amenities {
		add(words.Capital(f.label(lang)), f.name, "amenities")
	}
	for _, e := range q.excluded {
		add(e.label(lang), e.name, "exclude")
	}
	for _, f := range q.preferences() {
		add(lang.Say("search.ideally", "name", f.label), f.name, "prefer")
	}
	if u.Request.Query != "" {
		add(q.quote(strings.ReplaceAll(u.Request.Query, "~", "")), "", "query")
	}
	switch q.sort {
	case ByPrice:
		add(lang.Say("search.cheapestFirst"), "", "sort")
	case ByRating:
		add(lang.Say("search.bestRatedFirst"), "", "sort")
	}
	u.Summary = q.summary(u.Filters)
	return u
}

// summary puts the labels of the filters in a row.
func (q *query) summary(filters []Filter) string {
	if len(filters) == 0 {
		return q.lang.Say("search.all")
	}
	var summary strings.Builder
	summary.Grow(128)
	for i, f := range filters {
		if i > 0 {
			summary.WriteString(" · ")
		}
		summary.WriteString(f.Label)
		if f.Arguments[0] == "location" && len(q.places) == 1 {
			summary.WriteString(partsText(q.places[0], q.lang))
		}
	}
	return catalog.Clip(summary.String(), 280)
}

// partsText tells which of the catalog's neighbourhoods a name was taken to mean.
func partsText(p *place.Place, lang words.Lang) string {
	const room = 60
	parts := strings.Join(p.Parts, ", ")
	switch {
	case p.Approximate:
		return " (" + lang.Say("search.approximate") + ")"
	case len(parts) > room:
		return " (" + lang.Count("search.areas", len(p.Parts)) + ")"
	case parts != "":
		return " (" + parts + ")"
	case p.Kind == place.Neighborhood && !p.Famous && p.Within != "" && !strings.HasSuffix(p.Label(lang), ")"):
		return " (" + p.Within + ")"
	}
	return ""
}

func (q *query) typesLabel() string {
	return q.lang.Or(mapped(q.types, func(t catalog.Type) string { return t.Label(q.lang) })...)
}

func (q *query) placesLabel() string { return words.Capital(place.Join(q.places, q.lang)) }

func (q *query) nearLabel() string {
	if q.radiusKm > 0 || q.order() != ByDistance {
		return q.lang.Say("search.within", "distance", distanceText(q.reach(), q.lang), "from", q.near.From(q.lang))
	}
	return q.lang.Say("search.near", "place", q.near.Label(q.lang), "from", q.near.From(q.lang))
}

func (q *query) bedroomsLabel() string {
	return q.lang.Say("search.atLeast", "amount", q.lang.Count("count.bedrooms", q.bedrooms))
}

func (q *query) bedsLabel() string {
	return q.lang.Say("search.atLeast", "amount", q.lang.Count("count.beds", q.beds))
}

func (q *query) bathroomsLabel() string {
	return q.lang.Say("search.atLeast", "amount", q.lang.Say("count.bathrooms", "count", q.bathrooms))
}

func (q *query) ratingLabel() string { return q.lang.Say("search.minRating", "rating", q.minRating) }

func (q *query) datesLabel() string {
	nights := q.lang.Count("count.nights", q.nights)
	switch {
	case q.isFlexible():
		return q.lang.Say("search.nightsBetween", "nights", nights, "first", q.window.From, "last", q.window.To)
	case q.isDated():
		return q.lang.Say("search.stay", "dates", q.window, "nights", nights)
	}
	return nights
}

func (ix *Index) priceLabel(q *query) string {
	least, most := ix.meta.Currency.Short(q.minPrice, q.lang), ix.meta.Currency.Short(q.maxPrice, q.lang)
	switch {
	case q.minPrice == 0:
		return q.lang.Say("search.maxPrice", "amount", most)
	case q.maxPrice == 0:
		return q.lang.Say("search.minPrice", "amount", least)
	}
	return q.lang.Say("search.priceRange", "least", least, "most", most)
}

func (ix *Index) maxTotalLabel(q *query) string {
	return q.lang.Say("search.maxTotal", "amount", ix.meta.Currency.Short(q.maxTotal, q.lang))
}

// subject names what is ruled out, in the middle of a sentence.
func (e exclusion) subject(lang words.Lang) string {
	if e.typ != "" {
		return strings.ToLower(e.typ.Label(lang))
	}
	return e.name
}

func (e exclusion) label(lang words.Lang) string {
	if e.place != nil {
		return lang.Say("search.outside", "place", e.name)
	}
	return lang.Say("search.excludes", "name", e.subject(lang))
}
