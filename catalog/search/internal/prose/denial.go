package prose

import (
	"strings"

	"github.com/vidriera/storefront-mcp/catalog"
)

const (
	farthest    = 12 // words that a denial reaches, on either side
	longestItem = 3  // words in an item of a list
)

// MarkDenied sets Denied on the words of a sentence of s, whose senses must be set.
func MarkDenied(s string, sentence []Word) {
	for i := range sentence {
		w, first := &sentence[i], i
		if w.endsPhrase && i > 0 && sentence[i-1].inPhrase {
			first = readPhrase(s, sentence, i)
		}
		if s[w.Start:w.End] == "t" && (strings.HasSuffix(s[:w.Start], "n'") || strings.HasSuffix(s[:w.Start], "n’")) {
			w.Cue = Not
		}
		switch w.Cue {
		case free:
			for j := first; j <= i; j++ {
				sentence[j].Denied = true
			}
		case Broken:
			if !isTimetable(sentence[i:]) {
				denyBefore(sentence, first, true)
			}
		case Not, Banned:
			denyAround(s, sentence, i)
		}
	}
}

// readPhrase gives a word the cue of the phrase that it ends, if any, and returns the phrase's start.
func readPhrase(s string, sentence []Word, last int) (first int) {
	const longest = 3
	phrase := catalog.Fold(s[sentence[last].Start:sentence[last].End])
	for first = last - 1; first >= 0 && first > last-longest; first-- {
		phrase = catalog.Fold(s[sentence[first].Start:sentence[first].End]) + " " + phrase
		if cue := SenseOf(phrase).Cue; cue != None {
			sentence[last].Cue = cue
			return first
		}
	}
	return last
}

// isTimetable tells "closed on Mondays" from "closed until Monday" and "closed for repairs".
func isTimetable(rest []Word) bool { return Has(rest[:min(len(rest), farthest)], hours) }

// denyAround applies a word such as "no" or "forbidden".
func denyAround(s string, sentence []Word, i int) {
	next, backwards := i+1, sentence[i].Cue == Banned
	for next < len(sentence) && (sentence[next].Cue == glue || sentence[next].Cue == allowed) {
		backwards = backwards || sentence[next].Cue == allowed
		next++
	}
	if next == len(sentence) || sentence[next].Cue == where || sentence[next].Pause != 0 && sentence[next].Pause != ':' {
		// "Mascotas: no", "the pool is not available in May", but not "a view like no other".
		if (backwards || i < longestItem || sentence[i].Pause != 0) && !isTimetable(sentence[i:]) {
			denyBefore(sentence, i, true)
		}
		return
	}
	if cue := sentence[next].Cue; cue == idiom || cue == Only || startsWithDigit(s[sentence[next].Start:]) {
		return
	}
	if backwards {
		denyBefore(sentence, i, false)
	}
	denyFrom(sentence, next)
}

// denyFrom denies a word and the list that it begins.
func denyFrom(sentence []Word, first int) {
	for i := first; i < min(len(sentence), first+farthest); i++ {
		w := &sentence[i]
		switch {
		case i == first:
		case w.Cue == but, w.Cue == Only, w.Cue == where, w.Cue == Near, w.Pause != 0 && w.Pause != ',':
			return
		case w.Cue == With && sentence[i-1].Cue == None: // but for "no cuenta con elevador"
			return
		case w.Pause == ',' && !startsItem(sentence[i:]), w.Cue == And && !startsItem(sentence[i+1:]):
			return
		}
		w.Denied = w.Cue != Not // "no stairs" is itself something that a listing may have
	}
}

// startsItem reports whether words begin with an item of a list, rather than with a new statement.
func startsItem(words []Word) bool {
	for n, w := range words {
		switch {
		case n > 0 && (w.Pause != 0 || w.Cue == And || w.Cue == or || w.Cue == allowed && n > 1 || w.Cue == where):
			return true
		case n == longestItem || w.Cue == With || w.Cue == allowed:
			return false
		}
	}
	return true
}

// denyBefore denies the subject of a cue, and the list that the subject ends. If the cue's own
// clause has no subject, the one before may be it: "Pool (closed)".
func denyBefore(sentence []Word, cue int, overPause bool) {
	hasSubject, isList := false, false
	for i := cue - 1; i >= max(cue-farthest, 0); i-- {
		w := &sentence[i]
		switch pause := sentence[i+1].Pause; {
		case w.Cue == With || w.Cue == but || w.Cue == Not:
			return
		case pause == 0, !hasSubject && overPause:
		case pause != ',' || !isList || i-clauseStart(sentence, i) >= longestItem:
			return
		}
		w.Denied = true
		hasSubject = hasSubject || w.Cue != glue
		isList = isList || w.Cue == And || w.Cue == or
	}
}
