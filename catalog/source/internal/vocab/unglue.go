package vocab

import (
	"slices"
	"strings"
	"sync"
)

// dictionary holds every word of the vocabulary that is long enough to tell inside another.
var dictionary = sync.OnceValue(func() map[string]bool {
	known := map[string]bool{}
	for line := range strings.Lines(namesFile + termsFile + remarksFile) {
		if strings.HasPrefix(line, "# ") {
			continue
		}
		for _, word := range Words(line) {
			known[word] = len(word) > 2 || slices.Contains(smallWords, word) && len(word) > 1
		}
	}
	return known
})

// Unglue parts the words that lost their humps when a header changed its case, as "petfeepernight"
// did. A word that is not wholly made of known ones stays as it is.
func Unglue(words []string) (apart []string) {
	const shortest, longest = 8, 40
	for _, word := range words {
		var parts []string
		if len(word) >= shortest && len(word) <= longest && Meaning("term", word) == "" {
			parts = fewestWords(word)
		}
		if parts == nil {
			parts = []string{word}
		}
		apart = append(apart, parts...)
	}
	return apart
}

// fewestWords returns the known words that spell a text, or nil.
func fewestWords(text string) []string {
	known, upTo := dictionary(), make([][]string, len(text)+1)
	upTo[0] = []string{}
	for end := 1; end <= len(text); end++ {
		for start, before := range upTo[:end] {
			if before != nil && known[text[start:end]] && (upTo[end] == nil || len(before)+1 < len(upTo[end])) {
				upTo[end] = append(slices.Clip(before), text[start:end])
			}
		}
	}
	return upTo[len(text)]
}
