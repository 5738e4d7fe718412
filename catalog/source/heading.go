package source

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/vidriera/storefront-mcp/catalog/source/internal/fault"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/header"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/table"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/term"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/value"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/vocab"
	"github.com/vidriera/storefront-mcp/catalog/words"
)

// heading is what a header says of prices and stay rules.
type heading struct {
	term.Wording
	text      string
	aboutPets bool
	field     string // as [term.Wording.Field] gives it
	label     string // the name of its fee, tax or season, for people
	periods   []value.Period
	undated   *fault.Kind // why its dates cannot be read
}

func readHeading(text string, dates *value.DateReader, seasons namedSeasons) *heading {
	if len(text) > vocab.MaxHeaderBytes {
		return &heading{}
	}
	h := &heading{Wording: term.Read(text), text: text, label: labelOf(text)}
	seasonal := seasons.has(h.Wording)
	periods, around, f := dates.Periods(text, false)
	if len(periods) > 0 {
		// "Vista al mar" and "Recepción 24/7" are not about March or July.
		rest, isRange := term.Read(strings.Join(around, " ")), rangeMark.MatchString(text)
		if len(rest.Others) == 0 || rest.Has(term.Season) || isRange || seasons.has(rest) {
			h.Wording, h.periods, h.undated, seasonal = rest, periods, f, true
		}
	}
	if h.undated != nil {
		h.periods = nil
	}
	// In "Christmas week" the week is when, and not what the price is for.
	isBand := slices.Contains([]string{"", "low", "mid", "high", "peak"}, h.SeasonName())
	if seasonal && !isBand && !h.SaysPer && !h.Has(term.Price|term.Min) && namedWeek.MatchString(text) {
		h.Set &^= term.Week
	}
	h.field, h.aboutPets = h.Field(seasonal), h.Has(term.Pet)
	if !h.Each { // "Pet fee" is not for each pet, nor "Guest cleaning fee" for each guest
		h.Set &^= term.Pet
		if !h.Has(term.Night) || !h.Has(term.Tax|term.Fee) {
			h.Set &^= term.Guest
		}
	}
	return h
}

var (
	rangeMark = regexp.MustCompile(`(?i)[-–(]|\d (?:al?|to) `)
	namedWeek = regexp.MustCompile(`(?i)\b(?:week|semana)\b`)
	remark    = regexp.MustCompile(`(?i)\s*(?:[(\[/,:+%€£$]|\b(?:per|por|x|pp|pppn|pn|rate|amount)\b|\d).*`)
)

// labelOf returns "Resort fee" for "Resort fee per night" and for resortFee.
func labelOf(text string) string {
	text = inWords(text)
	if label := remark.ReplaceAllString(text, ""); !term.Read(label).IsPlain(term.Price | term.Cost | term.Fee | term.Extra) {
		text = label
	}
	return words.Capital(value.Line(text))
}

// guessColumn recognises the headers of prices and rules that have no line in names.txt.
func (ld *loader) guessColumn(text string) header.Column {
	if newAmenityColumn(text).onlyDenies {
		return header.Column{Name: vocab.Name{Meaning: "amenity"}}
	}
	h := readHeading(text, new(value.DateReader), ld.namedSeasons())
	if _, ok := fieldKinds[h.field]; !ok {
		return header.Column{}
	}
	// The fewer words it adds, the likelier it is the usual one.
	rank := 2*len(vocab.Section("listing")) + len(text)
	return header.Column{Name: vocab.Name{Meaning: h.field, Rank: rank}, Currencies: h.Currencies}
}

// heading returns what a column's header says. A default has none.
func (d *draft) heading(col header.Column) *heading {
	p := &d.prices
	h, ok := p.headings[col.Header]
	if !ok {
		h = readHeading(col.Header, &d.dates, p.seasons)
		if len(p.headings) < table.MaxColumns {
			p.headings[col.Header] = h
		}
	}
	return h
}

// plan is how the prices of the rows that share a layout are read.
type plan struct {
	first    *header.Column // tells one layout from another
	seasons  []seasonColumns
	unread   []unreadColumn
	closures []closureColumn
	notes    []header.Column
}

// planFor returns the plan of the current row.
func (d *draft) planFor(l header.Layout) *plan {
	if all := l[header.All]; len(all) > 0 && d.prices.plan.first != &all[0] {
		seasonal := slices.Concat(l["seasonPrice"], l["seasonRule"])
		d.prices.plan = plan{&all[0], d.groupSeasons(seasonal), d.unreadColumns(l), closureColumns(l), noteColumns(l)}
	}
	return &d.prices.plan
}

// readTitle finds, above a header, a line such as "All prices per week, VAT included".
func readTitle(cells []string) (title heading) {
	for _, text := range cells {
		w := term.Read(text)
		if !w.Has(term.Price) || w.Has(term.Aside|term.Discount|term.Min|term.Cleaning) {
			continue
		}
		if w.Has(term.Week) && !w.Has(term.Night|term.Dates|term.From) && len(w.Numbers) == 0 {
			title.Set, title.text = title.Set|term.Week, text
		}
		if w.Has(term.Tax) && w.Has(term.Included|term.With|term.Without) {
			title.Set, title.text = title.Set|w.Set&term.Taxation, cmp.Or(title.text, text)
		}
	}
	return title
}
