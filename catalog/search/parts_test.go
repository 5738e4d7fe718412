package search_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

// joinedParts returns each plain part alone, and then so many sentences made of several.
func joinedParts(t testing.TB, seed uint64, n int) (examples []example) {
	parts, dice := readExamples(t, "testdata/parts.txt"), rand.New(rand.NewPCG(seed, 0))
	for _, part := range parts {
		examples = append(examples, example{"sample", part.text, slices.Clone(part.conditions)})
	}
	for range n {
		var chosen []example
		for size := 2 + dice.IntN(3); len(chosen) < size; {
			part := parts[dice.IntN(len(parts))]
			// The first two letters of a section are its language.
			if !slices.ContainsFunc(chosen, func(other example) bool {
				return other.section == part.section || other.section[:2] != part.section[:2]
			}) {
				chosen = append(chosen, part)
			}
		}
		var texts []string
		whole := example{section: "sample"}
		for _, part := range chosen {
			texts, whole.conditions = append(texts, part.text), append(whole.conditions, part.conditions...)
		}
		whole.text = strings.Join(texts, []string{", ", ", ", ". "}[dice.IntN(3)])
		examples = append(examples, whole)
	}
	return examples
}

// TestPlainParts checks that what is said plainly is read so: always when it stands alone, and all
// but always beside other parts. The weights were learnt from other sentences of the same parts.
func TestPlainParts(t *testing.T) {
	const joined, allowed = 2000, 10
	var wrong []string
	examples := joinedParts(t, 2, joined)
	for i, e := range examples {
		e.allowUsualNames(sampleIndex())
		if faults := e.faults(sampleIndex(), nil); faults != nil && i < len(examples)-joined {
			t.Errorf("%s\n  %v", e.text, faults)
		} else if faults != nil {
			wrong = append(wrong, fmt.Sprintf("%s\n  %v", e.text, faults))
		}
	}
	if len(wrong) > allowed {
		t.Errorf("%d of %d are misread:\n%s", len(wrong), joined, strings.Join(wrong, "\n"))
	}
}
