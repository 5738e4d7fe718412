// Package sentence reads what a traveller asks for from free text, in Spanish or English.
//
// It puts precision first: only what is plainly asked for becomes a condition. It cuts the text
// into phrases and clauses, sets aside the clauses that tell of something else, and then reads
// the dates, the party, the other numbers, and last the places, amenities and types. Each step
// marks the phrases that it used. A number, a date or a negation that none used is quoted back.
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
	Atlas      *place.Atlas
	Text       *fulltext.Index
	Listings   int // how many there are
	ChildUnder int // the age at which a child counts as an adult
}

// Reading is what a sentence says. A zero field means that it does not say.
type Reading struct {
	// IsForeign is true for a language that the word list does not know. Then only Told is set.
	IsForeign bool

	Places, Near, NotPlaces []place.Mention
	RadiusKm                float64
	RadiusText              string

	Types, NotTypes []catalog.Type
	Amenities       [][]*amenity.Amenity // of each list, any will do
	NotAmenities    []*amenity.Amenity

	Party                catalog.Party
	Bedrooms, Beds       int
	Bathrooms, MinRating float64
	Budget               Budget
	Sort                 string

	// Dates is the stay, or the window that it may fall in. One of its ends is zero if only the
	// other was given. IsWindow is true if it cannot be meant as the stay itself.
	Dates     catalog.Range
	IsWindow  bool
	DatesText string
	Nights    int

	// These only rank.
	Preferred       []*amenity.Amenity
	PreferredPlaces []*place.Place
	PreferredTypes  []catalog.Type
	Words           []string // that were asked for
	Mentioned       []string // that may have been, and are not missed if no listing has them
	Told            []string // words of a story, which rank only if listings go by them

	// What was read in one of several ways, as it was written.
	Guessed struct {
		Dates, Nights, Radius, Place string
		Bedrooms, Beds, Bathrooms    string
		Party                        []string
		RuledOut                     []string // amenities that may only be unneeded
	}
	Softened    []string    // taken as preferences, though they may be conditions
	Corrections [][2]string // as typed, and as read

	// What was not applied, as it was written.
	Unlocated   []string // names that are no known place, though listings mention them
	Unplaced    []string // words that may be an unknown place, beside a known one
	UnreadDates []string
	Unread      []string // conditions that no filter can apply
	Asides      []string // what seems to be no condition
}

// HasLimit reports whether the sentence has a number, a date or a negation, applied or not.
func (r *Reading) HasLimit() bool {
	return len(r.NotPlaces)+len(r.NotTypes)+len(r.NotAmenities)+len(r.Unread)+len(r.UnreadDates)+len(r.Asides)+r.Bedrooms+r.Beds+r.Nights > 0 ||
		r.Bathrooms+r.MinRating+r.RadiusKm > 0 || r.Budget.Text != "" || r.DatesText != ""
}

// AllWords returns the words that may rank, those that were most plainly asked for first.
func (r *Reading) AllWords() []string { return slices.Concat(r.Words, r.Mentioned, r.Told) }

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

	isHoliday bool  // Dates are those of one
	isOneDay  bool  // only one is named, and not as the first of several
	nearAt    []int // the places that follow a distance
	typeAt    int   // the item of the last of Types
}

// Read reads a sentence. It never fails: what it does not understand is in the reading too.
func (r *Reader) Read(s string, today catalog.Date, lang words.Lang) Reading {
	p := parser{Reader: r, source: s, tokens: place.Expand(text.Split(s)), today: today, lang: lang}
	p.items = make([]item, 0, len(p.tokens))
	p.cut()
	if p.isForeign() {
		return Reading{IsForeign: true, Told: p.foreignWords()}
	}
	p.markClauses()
	p.setAsides()
	p.readDates()
	p.readParty()
	p.readNumbers()
	p.fitNights()
	p.readWishes()
	p.quoteLeftovers()
	return p.Reading
}

// Quote writes a word so that a sentence made of such words only ranks by them.
func (r *Reader) Quote(word string) string {
	var buffer [2]text.Token
	tokens := place.Expand(text.Append(buffer[:0], word))
	key := tokens[0].Key
	tags, _ := grammar().tags.Longest(tokens)
	if r.Atlas.Knows(key) || amenity.Known().Starts(key) || slices.Contains(tags, foreignTag) || slices.Contains(tags, tellTag) || slices.Contains(tags, thereTag) || hasForeignLetter(word) {
		return "~" + word
	}
	if m, n := grammar().Longest(tokens); grammar().Starts(key) && (n == 0 || m.role != plain || m.typ != "") {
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
func Prepare() {
	grammar()
	twins()
}
