package sentence

import (
	"slices"

	"github.com/vidriera/storefront-mcp/catalog/search/internal/maxent"
)

// answer is what a phrase is to the search.
type answer = maxent.Label

const (
	ignored answer = iota // it only comes up
	asked                 // a condition of its own kind; of people, that they come
	preferred
	refused
	nearby

	atMost
	atLeast
	roughly
	inTotal
	monthly

	asRating
	asBedrooms
	asBeds
	asBathrooms
	asNights
	forEach // traveller
	added   // to the count before it

	wholeParty
	dropped // from those counted so far
	babies
	countedBabies // who were in the count before them
	justOne
	justTwo

	departure
	cheapest
	bestRated
)

// Answers names them, for the file of weights.
var Answers = []string{
	ignored: "no", asked: "yes", preferred: "prefer", refused: "refuse", nearby: "near",
	atMost: "most", atLeast: "least", roughly: "about", inTotal: "total", monthly: "month",
	asRating: "rating", asBedrooms: "bedrooms", asBeds: "beds", asBathrooms: "baths", asNights: "nights", forEach: "each", added: "add",
	wholeParty: "party", dropped: "minus", babies: "baby", countedBabies: "among", justOne: "one", justTwo: "two",
	departure: "leave", cheapest: "cheap", bestRated: "rated",
}

// topic is what a question is about. It starts with the letter of its family.
type topic string

// family is a set of topics whose questions are alike enough to share weights.
type family string

const (
	things  family = "t"
	numbers family = "n"
	persons family = "m"
	ages    family = "a"
	dates   family = "d"
)

const (
	areaTopic      topic = "tArea"
	pointTopic     topic = "tPoint"
	elsewhereTopic topic = "tAway"
	nameTopic      topic = "tName" // one that the atlas lacks
	amenityTopic   topic = "tAmenity"
	petTopic       topic = "tPet"
	typeTopic      topic = "tType"

	numberTopic   topic = "nBare" // with no unit
	priceTopic    topic = "nPrice"
	sizeTopic     topic = "nSize"
	lengthTopic   topic = "nLength"
	distanceTopic topic = "nFar"

	kinTopic       topic = "mKin"
	childTopic     topic = "mChild"
	headcountTopic topic = "mCount"

	stayTopic   topic = "dStay"
	dayTopic    topic = "dDay"
	periodTopic topic = "dPeriod"

	// These ask more of what has been judged already.
	babyTopic  topic = "aBaby"
	shareTopic topic = "eShare"

	// These are about the whole sentence.
	speakerTopic topic = "speaker"
	orderTopic   topic = "order"
)

func (t topic) family() family { return family(t[:min(len(t), 1)]) }

// Question asks what a phrase is to the search, or something of the whole sentence.
type Question struct {
	Key     QuestionKey
	Answers []maxent.Label // that it may have, the plainest first
	Clues   maxent.Clues   // valid until it is answered
}

// QuestionKey tells a question from the others of its sentence, however they are answered.
type QuestionKey struct {
	topic       topic
	first, last int // items
}

// ask puts a question about the items from first to last, and marks them with its answer.
func (p *parser) ask(t topic, first, last int, answers ...answer) verdict {
	v := p.askMore(t, first, last, answers...)
	p.mark(t, first, last, v.answer)
	// Few memories are conditions, and "sorry" may take back what came just before it.
	isRetracted := p.has(last+1, pause, stop) && (p.is(last+2, correctionTag) || p.is(last+3, correctionTag))
	v.isSure = v.isSure && (v.answer == ignored || !p.items[first].isPast && !isRetracted)
	return v
}

// askMore puts a question that leaves no mark.
func (p *parser) askMore(t topic, first, last int, answers ...answer) verdict {
	if len(answers) == 1 {
		return verdict{answers[0], true}
	}
	key := QuestionKey{t, first, last}
	return decide(p.judge(Question{key, answers, p.cluesTo(key)}), answers)
}

// askOfAll puts a question about the whole sentence.
func (p *parser) askOfAll(t topic, answers ...answer) verdict { return p.askMore(t, 0, -1, answers...) }

func (p *parser) mark(t topic, first, last int, a answer) {
	for i := first; i <= last; i++ {
		p.items[i].topic, p.items[i].answer = t, a
	}
}

// askOfThing puts a question about a place, an amenity or a type.
func (p *parser) askOfThing(t topic, first, last int, answers ...answer) verdict {
	if p.isArgument {
		return p.takeAsSaid(t, first, last, answers)
	}
	return p.ask(t, first, last, p.fitting(first, answers)...)
}

// takeAsSaid answers for an item of an argument, where there is no story to tell things from.
func (p *parser) takeAsSaid(t topic, first, last int, answers []answer) verdict {
	a := asked
	if p.has(p.governor(first), not, nor) && !p.has(first, stairs) || p.has(last+1, without) {
		a = refused
	}
	if !slices.Contains(answers, a) {
		a = answers[0]
	}
	p.mark(t, first, last, a)
	return verdict{a, true}
}
