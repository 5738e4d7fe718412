package place

import (
	"slices"
	"strings"

	"github.com/vidriera/storefront-mcp/catalog/search/internal/text"
)

// Resolve reads a text that is only places: one name, a list of them or an address. It takes three
// steps: cut the text into segments at commas and conjunctions, read the names of each segment, and
// [Atlas.Settle] which of them only say where another is.
func (a *Atlas) Resolve(s string) []Mention {
	if mentions := a.withCoordinates(s); mentions != nil {
		return mentions
	}
	return a.readNames(s)
}

// readNames reads a text with no coordinates.
func (a *Atlas) readNames(s string) (mentions []Mention) {
	if mentions := a.labelled(strings.TrimSpace(s)); mentions != nil {
		return mentions
	}
	tokens, joint, or := Expand(text.Split(s)), Apart, false
	if m, n := a.Match(tokens); n > 0 && n == len(tokens) && !m.Inexact {
		m.Text = text.Span(s, tokens)
		return []Mention{m}
	}
	for len(tokens) > 0 {
		end := a.segmentEnd(tokens)
		if found := a.readSegment(s, tokens[:end]); len(found) > 0 {
			found[0].Joined, found[0].Or = joint, or
			mentions = append(mentions, found...)
			joint, or = Comma, false
		}
		if end < len(tokens) && plays(tokens[end], conjunction) {
			joint, or = Either, plays(tokens[end], alternative)
		}
		tokens = tokens[min(end+1, len(tokens)):]
	}
	return a.Settle(mentions)
}

// segmentEnd finds the first comma or "o" that is not inside a name.
func (a *Atlas) segmentEnd(tokens []text.Token) int {
	for i := 0; i < len(tokens); {
		_, n := a.Match(tokens[i:])
		joins := i > 0 && plays(tokens[i], conjunction) // the U of "U District" joins nothing
		if n == 0 && (tokens[i].Kind == text.Mark || joins) {
			return i
		}
		i += max(n, 1)
	}
	return len(tokens)
}

// readSegment reads words that stand between commas. All of them must be accounted for, or "Valle
// de Bravo" would be the colonia Del Valle: if one is not, the segment is a single unknown name.
func (a *Atlas) readSegment(s string, tokens []text.Token) (found []Mention) {
	segment := a.skipPadding(tokens)
	for rest := segment; len(rest) > 0; {
		m, n := a.Match(rest)
		if n == 0 || m.Inexact {
			// What has been matched so far may be the start of a longer name.
			if whole, ok := a.guessWhole(segment); ok {
				whole.Text = text.Span(s, segment)
				return []Mention{whole}
			}
		}
		if n == 0 {
			m, n = a.guessStart(rest)
		}
		if n == 0 || isStreetAddress(m.Place, rest[n:]) {
			return []Mention{{Text: text.Span(s, segment)}}
		}
		m.Inexact = m.Inexact || m.Everyday && len(found) > 0 // the Seattle Center is not its centre
		m.Text, m.Joined = text.Span(s, rest[:n]), Comma
		found = append(found, m)
		rest = a.skipPadding(rest[n:])
	}
	return found
}

// skipPadding drops the first words while they say nothing and start no name.
func (a *Atlas) skipPadding(tokens []text.Token) []text.Token {
	for len(tokens) > 0 && isPadding(tokens[0]) {
		if _, n := a.Match(tokens); n > 0 {
			break
		}
		tokens = tokens[1:]
	}
	return tokens
}

// slips is how many a long name may have.
const slips = 2

// guessWhole reads all of tokens as one name. Where a text is surely a place, one word may be part of it.
func (a *Atlas) guessWhole(tokens []text.Token) (Mention, bool) {
	if m, ok := a.Guess(tokens, slips); ok {
		return m, true
	}
	return a.readPart(tokens)
}

// guessStart reads as many of the first tokens as it can as a misspelt name.
func (a *Atlas) guessStart(tokens []text.Token) (Mention, int) {
	const longestName = 6
	for n := min(longestName, len(tokens)); n > 0; n-- {
		if m, ok := a.respell(tokens[:n], slips); ok && !text.IsLink(tokens[n-1].Key) {
			return m, n
		}
	}
	return Mention{}, 0
}

// isStreetAddress reports whether a house number follows the name of an area or a station: "Durango 200" and
// "Álvaro Obregón 100" are streets.
func isStreetAddress(p *Place, after []text.Token) bool {
	const postcodeDigits = 5
	if len(after) == 0 || after[0].Kind != text.Number || len(after[0].Key) >= postcodeDigits || slices.ContainsFunc(after, isSection) {
		return false
	}
	return p.IsElsewhere() || p.Kind != Landmark && p.Kind < City
}

func isSection(t text.Token) bool { return plays(t, section) }
