// Package sentence reads what a traveller asks for from free text, in Spanish or English.
//
// It cuts the text into phrases, then reads the dates, then the other numbers, and last the
// places, amenities and types with the words that govern them. What is left over are words to
// rank by.
package sentence

import (
	"slices"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/search/internal/amenity"
	"github.com/vidriera/storefront-mcp/catalog/search/internal/fulltext"
	"github.com/vidriera/storefront-mcp/catalog/search/internal/place"
	"github.com/vidriera/storefront-mcp/catalog/search/internal/text"
	"github.com/vidriera/storefront-mcp/catalog/words"
)

// Reader reads sentences about one catalog.
type Reader struct {
	Atlas    *place.Atlas
	Text     *fulltext.Index
	Listings int // how many there are
}

// Reading is what a sentence says. A zero field means that it does not say.
type Reading struct {
	Places, Near, NotPlaces []place.Mention
	RadiusKm                float64

	Types, NotTypes         []catalog.Type
	Amenities               [][]*amenity.Amenity // of each list, any will do
	NotAmenities, Preferred []*amenity.Amenity

	Guests, Bedrooms, Beds int
	Bathrooms              float64
	Budget                 Budget
	Sort                   string

	// Dates is the stay, or the window that it may fall in. Its To is zero if only the first day
	// was given. IsWindow is true if it cannot be meant as the stay itself.
	Dates     catalog.Range
	IsWindow  bool
	DatesText string
	Nights    int

	Words       []string    // to rank by
	Corrections [][2]string // as typed, and as read
	Unlocated   []string    // names that are no known place, though listings mention them
	Unplaced    []string    // words that may be an unknown place, beside a known one
	UnreadDates []string
	Unread      []string // conditions that no filter can apply
}

// Budget is the most that a traveller will pay.
type Budget struct {
	catalog.Price
	Text string
	// Nights is how many nights the amount is for, or 0 if the sentence does not say.
	Nights           int
	Total, PerPerson bool
}

// item is a phrase of the sentence.
type item struct {
	meaning
	from, to int // in tokens
	amenity  amenity.Phrase
	place    int // in parser.places
}

type parser struct {
	*Reader
	Reading
	source   string
	tokens   []text.Token
	items    []item
	places   []place.Mention
	capitals bool // whether capital letters tell names from other words
	today    catalog.Date
	lang     words.Lang
	inDays   bool  // Nights was given as days
	nearAt   []int // the places that follow a distance
}

// Read reads a sentence. It never fails: what it does not understand is in the reading too.
func (r *Reader) Read(s string, today catalog.Date, lang words.Lang) Reading {
	p := parser{Reader: r, source: s, tokens: place.Expand(text.Split(s)), today: today, lang: lang}
	p.items = make([]item, 0, len(p.tokens))
	p.cut()
	p.readDates()
	p.readNumbers()
	p.readWishes()
	return p.Reading
}

// Quote writes a word so that a sentence made of such words only ranks by them.
func (r *Reader) Quote(word string) string {
	var buffer [2]text.Token
	tokens := place.Expand(text.Append(buffer[:0], word))
	if key := tokens[0].Key; r.Atlas.Knows(key) || amenity.Known().Starts(key) {
		return "~" + word
	}
	if m, n := grammar().Longest(tokens); grammar().Starts(tokens[0].Key) && (n == 0 || m.role != plain || m.typ != "") {
		return "~" + word
	}
	return word
}

// Closest returns the language of the word lists that suits a reader best.
func Closest(lang words.Lang) words.Lang {
	if lang.Base() == words.Spanish {
		return words.Spanish
	}
	return words.English
}

// Prepare reads the data files, which otherwise happens on first use.
func Prepare() { grammar() }

var outside = item{meaning: meaning{role: stop}}

// at returns an item, or a full stop beyond either end of the sentence.
func (p *parser) at(i int) *item {
	if i < 0 || i >= len(p.items) {
		return &outside
	}
	return &p.items[i]
}

// key returns the key of an item that is one token, or "".
func (p *parser) key(i int) string {
	if it := p.at(i); it.to == it.from+1 {
		return p.tokens[it.from].Key
	}
	return ""
}

// is reports whether an item is one of the phrases that the word list gives a tag.
func (p *parser) is(i int, t tag) bool {
	it := p.at(i)
	tags, n := grammar().tags.Longest(p.tokens[it.from:it.to])
	return n == it.to-it.from && slices.Contains(tags, t)
}

// span returns the text of the items from first to last.
func (p *parser) span(first, last int) string {
	return text.Span(p.source, p.tokens[p.items[first].from:p.items[last].to])
}

// use marks the items from first to last as read.
func (p *parser) use(first, last int) {
	for i := first; i <= last; i++ {
		p.items[i].meaning = meaning{role: used}
	}
}

// before returns the nearest item before i that is no filler and no article.
func (p *parser) before(i int) int {
	for i--; p.isPadding(i); {
		i--
	}
	return i
}

// after returns the nearest item after i that is no filler and no article.
func (p *parser) after(i int) int {
	for i++; p.isPadding(i); {
		i++
	}
	return i
}

func (p *parser) isPadding(i int) bool {
	it := p.at(i)
	return it.typ == "" && (it.role == filler || it.role == article || it.role == setting)
}
