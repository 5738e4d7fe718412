package search

import (
	"strings"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/search/internal/place"
	"github.com/vidriera/storefront-mcp/catalog/words"
)

// understood says what was searched. The summary is the labels of the filters in a row.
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
	switch {
	case q.sort == ByDistance:
		add(q.nearLabel(), "", "near", "sort")
	case q.near != nil:
		add(q.nearLabel(), "", "near")
	}
	if q.guests > 0 {
		add(lang.Count("count.guests", q.guests), "", "guests")
	}
	if q.bedrooms > 0 {
		add(q.bedroomsLabel(), "", "bedrooms")
	}
	if q.nights > 0 {
		add(q.datesLabel(), "", "checkIn", "checkOut", "nights", "maxTotal")
	}
	if q.maxPrice > 0 {
		add(s.maxPriceLabel(q), "", "maxPrice")
	}
	if q.maxTotal > 0 {
		add(s.maxTotalLabel(q), "", "maxTotal")
	}
	for _, f := range q.amenities {
		add(capitalize(f.label(lang)), f.name, "amenities")
	}
	for _, e := range q.excluded {
		add(e.label(lang), e.name, "exclude")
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

	if len(u.Filters) == 0 {
		u.Summary = lang.Say("search.all")
		return u
	}
	var summary strings.Builder
	summary.Grow(128)
	for i, f := range u.Filters {
		if i > 0 {
			summary.WriteString(" · ")
		}
		summary.WriteString(f.Label)
		if f.Arguments[0] == "location" && len(q.places) == 1 {
			summary.WriteString(partsText(q.places[0], lang))
		}
	}
	u.Summary = catalog.Clip(summary.String(), 280)
	return u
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

func (q *query) placesLabel() string { return capitalize(place.Join(q.places, q.lang)) }

func (q *query) nearLabel() string {
	if q.radiusKm > 0 || q.order() != ByDistance {
		return q.lang.Say("search.within", "distance", distanceText(q.reach(), q.lang), "from", q.near.From(q.lang))
	}
	return q.lang.Say("search.near", "place", q.near.Label(q.lang), "from", q.near.From(q.lang))
}

func (q *query) bedroomsLabel() string {
	return q.lang.Say("search.atLeast", "amount", q.lang.Count("count.bedrooms", q.bedrooms))
}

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

func (ix *Index) maxPriceLabel(q *query) string {
	return q.lang.Say("search.maxPrice", "amount", ix.meta.Currency.Short(q.maxPrice, q.lang))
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
