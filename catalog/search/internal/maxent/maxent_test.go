package maxent_test

import (
	"math"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/vidriera/storefront-mcp/catalog/search/internal/maxent"
)

const (
	sun maxent.Label = iota
	rain
	snow
)

var (
	names = []string{"sun", "rain", "snow"}
	all   = []maxent.Label{sun, rain, snow}
)

func clues(s string) maxent.Clues {
	return func(yield func([]byte) bool) {
		for clue := range strings.FieldsSeq(s) {
			if !yield([]byte(clue)) {
				return
			}
		}
	}
}

func TestWeighSumsTheCluesOfTheLabelsGiven(t *testing.T) {
	model, err := maxent.Parse("grey\train=10 snow=50\ncold\tsun=-5 rain=5\n", names)
	if err != nil {
		t.Fatal(err)
	}
	wet := 1 / (1 + math.Exp(-2))
	got := model.Weigh(clues("grey cold unheard"), []maxent.Label{sun, rain})
	if diff := cmp.Diff(maxent.Odds{sun: 1 - wet, rain: wet}, got, cmpopts.EquateApprox(0, 1e-9)); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func TestParseRefusesWhatIsNoWeight(t *testing.T) {
	for _, file := range []string{"grey\thail=1\n", "grey\train=300\n", "grey\n"} {
		if _, err := maxent.Parse(file, names); err == nil {
			t.Errorf("%q: no error", file)
		}
	}
}

// No case says that "cold" is snow, but it is the only label that all of its cases allow.
func TestFitLearnsFromLabelsInDoubt(t *testing.T) {
	fit := func() string {
		var trainer maxent.Trainer
		var cases []maxent.Case
		for range 50 {
			for _, c := range []struct {
				clues string
				right []maxent.Label
			}{{"clear", all[:1]}, {"grey", all[1:2]}, {"cold", []maxent.Label{rain, snow}}, {"cold", []maxent.Label{sun, snow}}, {"idle", all}} {
				cases = append(cases, trainer.NewCase(clues(c.clues), all, c.right))
			}
		}
		trainer.Fit(cases)
		return trainer.Format(names)
	}
	file := fit()
	model, err := maxent.Parse(file, names)
	if err != nil {
		t.Fatal(err)
	}
	for clue, want := range map[string]maxent.Label{"clear": sun, "grey": rain, "cold": snow} {
		if odds := model.Weigh(clues(clue), all); odds[want] < 0.7 {
			t.Errorf("%s: the odds of %s are %.2f", clue, names[want], odds[want])
		}
	}
	if strings.Contains(file, "idle") {
		t.Error("a clue that tells nothing was kept")
	}
	if again := fit(); again != file {
		t.Errorf("the same cases gave other weights:\n%s\n%s", file, again)
	}
}
