package sentence

// tag marks phrases that some rule treats alike, whatever their roles. The names are those of words.txt.
type tag string

const (
	// Clauses.
	askTag        tag = "ask"        // makes its clause a request
	wantTag       tag = "want"       // a verb of asking, which governs the next wish
	vitalTag      tag = "vital"      // "imprescindible"
	needTag       tag = "need"       // one that leaves no doubt
	topicTag      tag = "topic"      // what "no importa" may be about, other than a wish
	hopeTag       tag = "hope"       // a want that only prefers an amenity: "we'd love a pool"
	tellTag       tag = "tell"       // makes its clause a statement
	didTag        tag = "did"        // a verb in the past tense that its ending does not give away
	copulaTag     tag = "copula"     // a verb that may share the subject of the one before it
	meanwhileTag  tag = "meanwhile"  // nothing in the clause after it is asked for
	soTag         tag = "so"         // what follows is the upshot, and no reason
	nowTag        tag = "now"        // ends a story of the past
	correctionTag tag = "correction" // takes back what was said
	looseTag      tag = "loose"      // has another, everyday meaning
	foreignTag    tag = "foreign"    // a common word of another language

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
	ifTag          tag = "if"   // unless it has an accent
	hereTag        tag = "here" // the catalog's city, as against another
	itTag          tag = "it"   // stands for something that was named
	noTag          tag = "no"
	freeTag        tag = "free"
	superlativeTag tag = "superlative"
	auxiliaryTag   tag = "auxiliary" // denies a verb, not a thing

	// People.
	behindTag   tag = "behind"   // a pet in its clause stays at home
	alsoTag     tag = "also"     // whoever is in its clause is one more
	amongTag    tag = "among"    // the people after it are counted already
	groupTag    tag = "group"    // counts no people, though they are in it
	usTag       tag = "us"       // the number after it counts people
	weTag       tag = "we"       // the speaker is not alone
	selfTag     tag = "me"       // the speaker, where it stands in a list
	iTag        tag = "I"        // the speaker alone is its subject
	escortTag   tag = "escort"   // the speaker goes with whoever follows
	themTag     tag = "them"     // one more person, where it stands in a list
	pairTag     tag = "pair"     // its plural means two
	besideMeTag tag = "besideMe" // with the speaker
	plusTag     tag = "plus"
	joinsTag    tag = "joins" // someone comes too
	goingTag    tag = "going" // comes before the size of a party
	agedTag     tag = "aged"  // stands between children and their ages
	yearsTag    tag = "years"
	monthsTag   tag = "months"

	// Dates.
	dayTag       tag = "day"   // comes before the number of a day
	clockTag     tag = "clock" // the number beside it is an hour
	nextTag      tag = "next"  // the weekday after it is not today
	ordinalTag   tag = "ordinal"
	rangeTag     tag = "range" // stands between two ends
	bothTag      tag = "both"  // may do so too
	betweenTag   tag = "between"
	arriveTag    tag = "arrive"
	leaveTag     tag = "leave"
	boundTag     tag = "bound"     // a date after it is not the stay
	pastTag      tag = "past"      // nor is one before it
	seaTag       tag = "sea"       // also short for a month
	wholeTag     tag = "whole"     // "todo febrero"
	flexibleTag  tag = "flexible"  // makes a part of a month a window
	overnightTag tag = "overnight" // one night
	bridgeTag    tag = "bridge"    // a long weekend
	delayTag     tag = "delay"     // a length of time after it is not the stay
	notLengthTag tag = "notLength" // nor is one before it

	// Other numbers.
	suffixOnlyTag tag = "suffixOnly" // multiplies a number, and is none alone
	tensJoinerTag tag = "tensJoiner" // "treinta y cinco"
	paddingTag    tag = "padding"    // may stand between a number and its unit
	bedTag        tag = "bed"        // may mean a bedroom
	strictTag     tag = "strict"     // "más de 2" is 3
	metroTag      tag = "metro"      // a unit, or the Metro
	metreTag      tag = "metre"
	onFootTag     tag = "onFoot"
	ratingTag     tag = "rating"

	// Money.
	perTag       tag = "per" // stands between a price and its period
	fromTag      tag = "from"
	aboutTag     tag = "about"
	payTag       tag = "pay"       // a number in its clause is a price
	excessTag    tag = "excess"    // makes the lower bound before it an upper one
	limitTag     tag = "limit"     // and no rough one
	notPriceTag  tag = "notPrice"  // the number after it is a label
	otherCostTag tag = "otherCost" // the amount beside it is not for the stay
	includingTag tag = "including" // unless this comes first

	// Wishes.
	avoidTag     tag = "avoid"    // a negation that rules out
	allowTag     tag = "allow"    // and so does one before this
	allergyTag   tag = "allergy"  // or any in a sentence with this
	troubleTag   tag = "trouble"  // makes stairs something to avoid
	separateTag  tag = "separate" // rooms with it are bedrooms
	apartTag     tag = "apart"    // and so are beds, in the plural
	likingTag    tag = "liking"   // a place in its clause is wished for
	shareTag     tag = "share"
	thereTag     tag = "there"     // points back to a place
	thoseTag     tag = "those"     // rules out the places or the types before it
	elsewhereTag tag = "elsewhere" // rules out the place before it
	chooseTag    tag = "choose"    // a preference that settles a choice of places
	streetTag    tag = "street"    // comes before the name of one
	weakCueTag   tag = "weakCue"   // comes before too many other things to announce a name
)
