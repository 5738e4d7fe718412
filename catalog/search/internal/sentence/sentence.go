// Package sentence reads what a traveller asks for from free text, in Spanish or English.
//
// Word lists cut the text into phrases, and rules work out what each one names: a place, an amount,
// a day, so many people. What it is to the search is a [Question]: is this pool required, preferred,
// ruled out or only remembered? Where the words do not say outright, weights that were learnt from
// labelled sentences give the odds of each answer, from the words around it.
//
// Precision comes first. An answer that is not nearly certain is told in a note, whether it applies a
// filter or drops one, and a number, a date or a negation that nothing used is quoted back.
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
	Listings   int     // how many there are
	ChildUnder int     // the age at which a child counts as an adult
	UsualPrice float64 // of a night, in whole units
	Judge      Judge   // nil for the weights that are built in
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
		Dates, Nights, Radius     string
		Bedrooms, Beds, Bathrooms string
		Party, Places             []string
		Conditions                []string // amenities, types and ratings that may be none
		Refusals                  []string // places and types that may not be ruled out
		RuledOut                  []string // what may only be unneeded
	}
	Softened    []string    // taken as preferences, though they may be conditions
	Corrections [][2]string // as typed, and as read

	// What was not applied, as it was written.
	Unlocated   []string // names to be at or near that are no known place, and only rank
	Unplaced    []string // names that may be a place, where nothing else says where to look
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

	judge      Judge
	witness    witness
	roles      []role // that its items have, each once
	isWary     bool   // it has a word such as "evitar"
	tone       tone
	isArgument bool // the text is no sentence; see ReadArgument

	isHoliday bool   // Dates are those of one
	isExact   bool   // both its days were named
	isOneDay  bool   // only one is named, and not as the first of several
	budgetAt  [2]int // its first item and its last
	applied   map[answer]given
	members   []member
	oneEach   []int // the beds and rooms that nobody is to share
}

// Read reads a sentence. It never fails: what it does not understand is in the reading too.
func (r *Reader) Read(s string, today catalog.Date, lang words.Lang) Reading {
	return r.read(&parser{source: s, today: today, lang: lang})
}

// ReadArgument reads an item of an argument, such as "buen internet" or "sin mascotas". It tells no
// story, so whatever it names is asked for, unless it is denied.
func (r *Reader) ReadArgument(s string, today catalog.Date, lang words.Lang) Reading {
	return r.read(&parser{source: s, today: today, lang: lang, isArgument: true})
}

func (r *Reader) read(p *parser) Reading {
	p.Reader, p.judge, p.tokens = r, r.Judge, place.Expand(text.Split(p.source))
	if p.judge == nil {
		p.judge = judgeByWeights
	}
	p.items = make([]item, 0, len(p.tokens))
	p.cut()
	if p.isForeign() {
		return Reading{IsForeign: true, Told: p.foreignWords()}
	}
	p.markClauses()
	p.sketchItems()
	p.readDates()
	p.readAges()
	for i := range p.items {
		p.readItem(i)
	}
	p.settleParty()
	p.settleOneEach()
	p.settleShares()
	p.settleTypes()
	p.settlePlaces()
	p.settleAccess()
	p.readLoneCurrency()
	p.fitNights()
	p.readOrder()
	p.useNegations()
	p.readWords()
	p.quoteLeftovers()
	return p.Reading
}

func (p *parser) readItem(i int) {
	switch it := p.at(i); {
	case it.role == used || it.topic != "":
	case it.role == number:
		p.readNumber(i)
	case isPerson(it), p.isListedStranger(i):
		p.readMember(i)
	case it.role == aPlace:
		p.readPlace(i)
	case p.has(i, anAmenity, breed, stairs):
		p.readAmenity(i)
	case it.typ != "" || it.role == shared:
		p.readType(i)
	case p.has(i, bathrooms, distance) && p.has(i+1, andAHalf):
		p.readUnit(amount{low: 1, high: 1, first: i, last: i, unit: i, lead: p.before(i)})
	case p.has(i, bedrooms, beds, bathrooms):
		p.readUncounted(i, p.ask(sizeTopic, i, i, ignored, justOne, forEach))
	case it.role == nights:
		p.readUncountedLength(i)
	default:
		if last := p.endOfName(i); last >= 0 {
			p.readName(i, last)
		}
	}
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
	weights()
}
