package place

import "github.com/vidriera/storefront-mcp/catalog/search/internal/text"

// Resolve reads a text that is only places: one name, a list of them or an address. It takes three
// steps: cut the text into segments at commas and conjunctions, read the names of each segment, and
// [Atlas.Settle] which of them only say where another is.
func (a *Atlas) Resolve(s string) []Mention {
	if mentions := a.labelled(s); mentions != nil {
		return mentions
	}
	var mentions []Mention
	joint := Apart
	for tokens := Expand(text.Split(s)); len(tokens) > 0; {
		end := a.segmentEnd(tokens)
		if found := a.readSegment(s, tokens[:end]); len(found) > 0 {
			found[0].Joined = joint
			mentions = append(mentions, found...)
			joint = Comma
		}
		if end < len(tokens) && plays(tokens[end], conjunction) {
			joint = Either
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
	const slips = 2
	segment := a.skipPadding(tokens)
	for rest := segment; len(rest) > 0; {
		m, n := a.Match(rest)
		if n == 0 {
			// The slip may be in the rest of a name that has been matched in part.
			if whole, ok := a.Guess(segment, slips); ok {
				whole.Text = text.Span(s, segment)
				return []Mention{whole}
			}
			m, n = a.guessStart(rest, slips)
		}
		if n == 0 || !m.Typo && m.Place.IsElsewhere() && startsWithHouseNumber(rest[n:]) { // "Durango 200" is a street
			return []Mention{{Text: text.Span(s, segment)}}
		}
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

// guessStart reads as many of the first tokens as it can as a misspelt name.
func (a *Atlas) guessStart(tokens []text.Token, slips int) (Mention, int) {
	const longestName = 6
	for n := min(longestName, len(tokens)); n > 0; n-- {
		if m, ok := a.Guess(tokens[:n], slips); ok {
			return m, n
		}
	}
	return Mention{}, 0
}

func startsWithHouseNumber(tokens []text.Token) bool {
	const postcodeDigits = 5
	return len(tokens) > 0 && tokens[0].Kind == text.Number && len(tokens[0].Key) < postcodeDigits
}
