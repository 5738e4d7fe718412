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
