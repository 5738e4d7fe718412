package sentence

// tag marks phrases that some rule treats alike, whatever their roles. The names are those of words.txt,
// which has more: those that only twins.txt asks about, and those that only class words for the weights.
type tag string

const (
	// Clauses.
	askTag        tag = "ask"        // makes its clause a request
	wantTag       tag = "want"       // a verb of asking, which governs the next wish
	vitalTag      tag = "vital"      // "imprescindible"
	needTag       tag = "need"       // one that leaves no doubt
	tellTag       tag = "tell"       // makes its clause a statement
	didTag        tag = "did"        // a verb in the past tense that its ending does not give away
	copulaTag     tag = "copula"     // a verb that may share the subject of the one before it
	correctionTag tag = "correction" // takes back what was said
	hopeTag       tag = "hope"       // "maybe", "we'd love"
	againTag      tag = "again"      // asks for what was remembered
	hearsayTag    tag = "hearsay"    // what follows it is what others say, or how things used to be
	thanTag       tag = "than"
	nowTag        tag = "now"     // ends a story of the past
	looseTag      tag = "loose"   // has another, everyday meaning
	foreignTag    tag = "foreign" // a common word of another language

	// Small words.
	ownTag         tag = "own" // "mi", "our"
	theTag         tag = "the"
	ofTag          tag = "of"
	articleATag    tag = "articleA" // also "per", and the Spanish "to"
	anotherTag     tag = "another"
	pluralTag      tag = "plural"     // one with no final s
	singularTag    tag = "singular"   // one with a final s
	possessiveTag  tag = "possessive" // of "my sister's"
	pronounTag     tag = "pronoun"
	ifTag          tag = "if" // unless it has an accent
	noTag          tag = "no"
	mostTag        tag = "most"
	superlativeTag tag = "superlative"

	// People.
	groupTag  tag = "group"  // counts no people, though they are in it
	selfTag   tag = "me"     // the speaker, where it stands in a list
	themTag   tag = "them"   // one more person, where it stands in a list
	pairTag   tag = "pair"   // its plural means two
	trioTag   tag = "trio"   // or three
	eldestTag tag = "eldest" // one of those who were counted
	plusTag   tag = "plus"
	agedTag   tag = "aged" // stands between children and their ages
	yearsTag  tag = "years"
	monthsTag tag = "months"

	// Dates.
	dayTag       tag = "day"   // comes before the number of a day
	clockTag     tag = "clock" // the number beside it is an hour
	thisTag      tag = "this"
	nextTag      tag = "next" // the weekday after it is not today
	ordinalTag   tag = "ordinal"
	rangeTag     tag = "range" // stands between two ends
	bothTag      tag = "both"  // may do so too
	betweenTag   tag = "between"
	arriveTag    tag = "arrive"
	leaveTag     tag = "leave"
	eveTag       tag = "eve"       // the day before its holiday
	pastTag      tag = "past"      // "el enero pasado"
	seaTag       tag = "sea"       // also short for a month
	wholeTag     tag = "whole"     // "todo febrero"
	flexibleTag  tag = "flexible"  // makes a part of a month a window
	overnightTag tag = "overnight" // one night
	bridgeTag    tag = "bridge"    // a long weekend
	delayTag     tag = "delay"     // a length of time after it is not the stay

	// Other numbers.
	suffixOnlyTag tag = "suffixOnly" // multiplies a number, and is none alone
	tensJoinerTag tag = "tensJoiner" // "treinta y cinco"
	pointTag      tag = "point"      // "cuatro punto seis"
	paddingTag    tag = "padding"    // may stand between a number and its unit
	strictTag     tag = "strict"     // "más de 2" is 3
	metroTag      tag = "metro"      // a unit, or the Metro
	metreTag      tag = "metre"
	onFootTag     tag = "onFoot"
	ratingTag     tag = "rating"

	// Money.
	perTag    tag = "per" // stands between a price and its period
	aboutTag  tag = "about"
	payTag    tag = "pay"    // a number in its clause is a price
	excessTag tag = "excess" // makes the lower bound before it an upper one
	limitTag  tag = "limit"  // and no rough one

	// Wishes.
	avoidTag     tag = "avoid"    // a negation that rules out
	allowTag     tag = "allow"    // and so does one before this
	allergyTag   tag = "allergy"  // or any in a sentence with this
	separateTag  tag = "separate" // rooms with it are bedrooms
	shareTag     tag = "share"
	thereTag     tag = "there"     // points back to a place
	elsewhereTag tag = "elsewhere" // rules out the place before it
	streetTag    tag = "street"    // comes before the name of one
	weakCueTag   tag = "weakCue"   // comes before too many other things to announce a name
)
