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
	action  role = "action"  // a verb of a story, which asks for nothing
	setting role = "setting" // "zona", "building": a filler that adjectives describe

	// What comes before a place, an amenity or a type.
	in          role = "in"
	near        role = "near"
	origin      role = "origin" // where the traveller comes from
	brings      role = "brings" // what the traveller has already
	visits      role = "visits" // what they will go and see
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

	or      role = "or"
	and     role = "and"
	but     role = "but"
	because role = "because"
	aside   role = "aside" // its clause tells of something else
	past    role = "past"  // and so does the rest of its sentence
	pause   role = "pause"
	stop    role = "stop"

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
	kin       role = "kin" // friends and relatives
	partner   role = "partner"
	infants   role = "infants"
	twosome   role = "twosome" // "luna de miel"
	company   role = "company" // so many people: "a foursome"
	breed     role = "breed"   // or any animal that no amenity names
	old       role = "old"     // "years old"
	stars     role = "stars"
	andAHalf  role = "andAHalf"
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
	month      role = "month"
	weekday    role = "weekday"
	day        role = "day"       // so many days from today
	nextDay    role = "nextDay"   // after the arrival
	dayBefore  role = "dayBefore" // the day that was named
	tonight    role = "tonight"   // the same, for one night
	weekend    role = "weekend"   // this, the next, or -1 for any
	week       role = "week"
	months     role = "months"
	third      role = "third" // of a month
	half       role = "half"
	nthWeek    role = "nthWeek"
	nthWeekend role = "nthWeekend"
	holiday    role = "holiday"  // by its name in holidays.go
	sometime   role = "sometime" // a date that cannot be told

	// Roles that do not come from the file.
	aPlace    role = "place"
	anAmenity role = "amenity"
	used      role = "used" // read already
)

// denial is the value of the plain words for "not", as against "sin" or "lejos".
const denial = "denial"

// verb is the value of the words for "prefer" that speak of what comes before: "would be nice".
const verb = "verb"

// meaning is what the lexicon knows of a phrase. "Cuarto" has both a role and a type.
type meaning struct {
	role  role
	value float64
	text  string
	typ   catalog.Type
}

// meaningOf reads a role and its value, as the data files give them.
func meaningOf(field string) meaning {
	name, value, _ := strings.Cut(field, " ")
	n, _ := strconv.ParseFloat(value, 64) // a value that is no number is used as text
	return meaning{role: role(name), value: n, text: value}
}

type lexicon struct {
	text.Phrases[meaning]
	tags        text.Phrases[[]tag]
	endings     []string // of common nouns and adjectives
	pastEndings []string // of Spanish verbs
	speller     func() *text.Speller[meaning]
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
	for phrase, typ := range catalog.TypePhrases() {
		slot(phrase).typ = typ
	}
	addTags := func(phrases, tags []string) {
		for _, phrase := range phrases {
			// A phrase of several words has to be an item, for its tags to be found.
			if tokens := text.Split(phrase); len(tokens) > 1 && *slot(phrase) == (meaning{}) {
				slot(phrase).role = filler
			}
			own := l.tags.Put(text.Split(phrase))
			for _, name := range tags {
				*own = append(*own, tag(name))
			}
		}
	}
	for row := range text.Rows(wordsFile, 3) {
		name, value, _ := strings.Cut(row[0], " ")
		phrases := text.List(row[1])
		switch name {
		case "ending":
			l.endings = phrases
		case "pastEnding":
			l.pastEndings = phrases
		case "tag":
			addTags(phrases, []string{value})
		case "type":
			for _, phrase := range phrases {
				slot(phrase).typ = catalog.Type(value)
			}
		default:
			of := meaningOf(row[0])
			for _, phrase := range phrases {
				m := slot(phrase)
				of.typ = m.typ
				*m = of
			}
			if row[2] != "" {
				addTags(phrases, text.List(row[2]))
			}
		}
	}
	addTags([]string{","}, []string{string(agedTag)}) // a list cannot hold its own separator
	slot(",").role = pause
	return l
})
