package sentence

import (
	_ "embed"
	"strconv"
	"strings"
	"sync"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/search/internal/text"
)

// role is what a phrase does in a sentence. The names are those of words.txt.
type role string

const (
	other   role = ""        // not in the lexicon: it ranks
	plain   role = "plain"   // ranks, and is known not to be a name
	means   role = "means"   // ranks as the word in its value
	literal role = "literal" // makes the next word rank, whatever it is
	filler  role = "filler"
	setting role = "setting" // "zona", "building": a filler that adjectives describe

	// What comes before a place, an amenity or a type.
	in          role = "in"
	near        role = "near"
	origin      role = "origin" // where the traveller comes from
	like        role = "like"
	with        role = "with"
	not         role = "not"
	nor         role = "nor"
	indifferent role = "indifferent" // before or after
	prefer      role = "prefer"      // before or after
	without     role = "without"     // after: "smoke free"
	fine        role = "fine"        // after: "no kitchen is fine"
	shared      role = "shared"
	costly      role = "costly"
	stairs      role = "stairs" // nobody mentions them but to avoid them

	or    role = "or"
	and   role = "and"
	but   role = "but"
	pause role = "pause"
	stop  role = "stop"

	// Numbers, and what they count.
	article   role = "article"
	number    role = "number"
	times     role = "times"
	party     role = "party"
	forWhom   role = "for"
	people    role = "people"
	adults    role = "adults"
	children  role = "children"
	couple    role = "couple"
	companion role = "companion"
	self      role = "self"
	alone     role = "alone"
	bedrooms  role = "bedrooms"
	spaces    role = "spaces" // "ambientes": the bedrooms and the living room
	beds      role = "beds"
	bathrooms role = "bathrooms"
	measure   role = "measure" // a unit that no filter uses
	nights    role = "nights"
	days      role = "days"
	distance  role = "distance" // in metres
	minutes   role = "minutes"

	// Money.
	money   role = "money"
	most    role = "most"
	least   role = "least"
	between role = "between"
	to      role = "to"
	per     role = "per"
	each    role = "each"
	total   role = "total"
	sortBy  role = "sort"

	// Dates.
	month    role = "month"
	weekday  role = "weekday"
	day      role = "day"     // so many days from today
	tonight  role = "tonight" // the same, for one night
	weekend  role = "weekend" // this, the next, or -1 for any
	week     role = "week"
	months   role = "months"
	third    role = "third" // of a month
	sometime role = "sometime"

	// Roles that do not come from the file.
	aPlace    role = "place"
	anAmenity role = "amenity"
	used      role = "used" // read already
)

// tag marks phrases that one rule treats apart from the rest of their role.
type tag string

const (
	streetTag      tag = "street" // before the name of one
	metroTag       tag = "metro"
	metreSignTag   tag = "metreSign"
	ofTag          tag = "of"
	ofSpanishTag   tag = "ofSpanish"
	theTag         tag = "the" // before a day
	theEnglishTag  tag = "theEnglish"
	theOneTag      tag = "theOne"
	weakCueTag     tag = "weakCue"    // comes before too many other things to announce a name
	suffixOnlyTag  tag = "suffixOnly" // multiplies a number, and is none alone
	tensJoinerTag  tag = "tensJoiner" // "treinta y cinco"
	ordinalTag     tag = "ordinal"
	rangeTag       tag = "range" // between two days
	upToTag        tag = "upTo"  // between two amounts
	beforeYearTag  tag = "beforeYear"
	seaTag         tag = "sea" // also short for a month
	wholeTag       tag = "whole"
	bareSelfTag    tag = "bareSelf"
	paddingTag     tag = "padding" // between a number and its unit
	agedTag        tag = "aged"
	aboutTag       tag = "about" // "para unos 4"
	goingTag       tag = "going" // before the size of a party
	articleATag    tag = "articleA"
	bedTag         tag = "bed"
	lastingTag     tag = "lasting" // an "in" that gives a length, not a delay
	strictTag      tag = "strict"  // "más de 2" is 3
	postcodeTag    tag = "postcode"
	eachTag        tag = "each" // between a price and its period
	porTag         tag = "por"
	superlativeTag tag = "superlative"
	noTag          tag = "no"
	sinTag         tag = "sin"
	freeTag        tag = "free"
)

// denial is the value of the words for "not" that turn a later one round. That one's value is the
// role that it then takes.
const denial = "denial"

// meaning is what the lexicon knows of a phrase. "Cuarto" has both a role and a type.
type meaning struct {
	role  role
	value float64
	text  string
	typ   catalog.Type
}

type lexicon struct {
	text.Phrases[meaning]
	tags    text.Phrases[[]tag]
	endings []string // of common nouns and adjectives
	speller func() *text.Speller[meaning]
}

//go:embed words.txt
var wordsFile string

var grammar = sync.OnceValue(func() *lexicon {
	l := new(lexicon)
	l.speller = sync.OnceValue(func() *text.Speller[meaning] { return text.NewSpeller(&l.Phrases) })
	var tokens []text.Token
	slot := func(phrase string) *meaning {
		tokens = text.Append(tokens[:0], phrase)
		return l.Put(tokens)
	}
	for row := range text.Rows(wordsFile, 2) {
		name, value, _ := strings.Cut(row[0], " ")
		switch name {
		case "ending":
			l.endings = text.List(row[1])
			continue
		case "tag":
			for _, phrase := range text.List(row[1]) {
				tags := l.tags.Put(text.Split(phrase))
				*tags = append(*tags, tag(value))
			}
			continue
		}
		m := meaning{role: role(name), text: value}
		if value != "" {
			m.value, _ = strconv.ParseFloat(value, 64) // a value that is no number is used as text
		}
		if name == "type" {
			m = meaning{typ: catalog.Type(value)}
		}
		for _, phrase := range text.List(row[1]) {
			*slot(phrase) = m
		}
	}
	slot(",").role = pause
	for phrase, typ := range catalog.TypePhrases() {
		slot(phrase).typ = typ
	}
	return l
})
