package search_test

import (
	"slices"
	"testing"

	"github.com/vidriera/storefront-mcp/catalog/search"
)

// TestChattyRequests checks that a long message gives the filters that it asks for, and no others.
func TestChattyRequests(t *testing.T) {
	all := readExamples(t, "testdata/chatty.txt")
	for section, data := range map[string][3]string{
		"sample": {}, "cdmx": {cdmxFile, "MXN", coloniasFile}, "valencia": {"cities/valencia-2025-listings.csv.gz", "EUR"},
		"seattle": {"cities/seattle-2016-listings.csv.gz", "USD"}, "victoria": {"cities/victoria-2021-listings.csv.gz", "CAD"},
	} {
		t.Run(section, func(t *testing.T) {
			ix := sampleIndex()
			if section != "sample" {
				ix = search.NewIndex(loadReal(t, data[0], data[1], data[2]))
			}
			for _, e := range slices.DeleteFunc(slices.Clone(all), func(e example) bool { return e.section != section }) {
				e.allowUsualNames(ix)
				if faults := e.faults(ix, nil); faults != nil {
					t.Errorf("%s\n  %v", e.text, faults)
				}
			}
		})
	}
}

// TestUnseenRequests checks how well the weights read what they were not learnt from. It fails if
// they have fallen out of step with the clues or the word lists.
func TestUnseenRequests(t *testing.T) {
	const least = 0.83
	towns, unseen, right := townsOf(readLessons(t)), readExamples(t, "testdata/unseen.txt"), 0
	for _, e := range unseen {
		e.allowUsualNames(towns[e.section])
		// A preference only ranks.
		if !slices.ContainsFunc(e.faults(towns[e.section], nil), func(f fault) bool { return f.name != "like" }) {
			right++
		}
	}
	share := float64(right) / float64(len(unseen))
	t.Logf("%d of %d are right: %.1f%%", right, len(unseen), 100*share)
	if share < least {
		t.Errorf("want %.0f%%; go generate ./internal/sentence makes new weights", 100*least)
	}
}
