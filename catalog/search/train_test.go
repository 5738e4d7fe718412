package search_test

import (
	"cmp"
	"flag"
	"maps"
	"math"
	"math/rand/v2"
	"os"
	"slices"
	"testing"

	"github.com/vidriera/storefront-mcp/catalog/search"
	"github.com/vidriera/storefront-mcp/catalog/search/internal/maxent"
	"github.com/vidriera/storefront-mcp/catalog/search/internal/sentence"
)

var train = flag.Bool("train", false, "rewrite internal/sentence/weights.txt from the labelled sentences")

// TestTrain makes the weights. A label gives a sentence's filters, and not the answers to the
// questions about it, so those are found by trying, with the weights so far to say what to try first.
func TestTrain(t *testing.T) {
	if !*train {
		t.Skip("-train is not set")
	}
	lessons := readLessons(t)
	towns := townsOf(lessons)
	// The other tests hold the weights to these.
	pinned := slices.Concat(readExamples(t, "testdata/chatty.txt"), readExamples(t, "testdata/plain.txt"), joinedParts(t, 1, 3000))
	lessons = append(lessons, pinned...)
	for _, e := range lessons {
		e.allowUsualNames(towns[e.section])
	}
	rand.New(rand.NewPCG(1, 1)).Shuffle(len(lessons), func(i, j int) { lessons[i], lessons[j] = lessons[j], lessons[i] })
	var trainer maxent.Trainer
	study := func(examples []example, learn func(maxent.Case)) (cases []maxent.Case) {
		for _, e := range examples {
			a := attempt{example: &e, index: towns[e.section], trainer: &trainer}
			for _, c := range a.cases() {
				learn(c)
				cases = append(cases, c)
			}
		}
		return cases
	}
	study(lessons, maxent.Case.Learn) // the first tries, with no weights, are too often right by chance
	trainer.Fit(study(lessons, maxent.Case.Learn))
	trainer.Insist(study(pinned, func(maxent.Case) {}))
	if err := os.WriteFile("internal/sentence/weights.txt", []byte(trainer.Format(sentence.Answers)), 0o644); err != nil {
		t.Fatal(err)
	}
}

// attempt looks for the answers that give a sentence its label.
type attempt struct {
	*example
	index   *search.Index
	trainer *maxent.Trainer
}

type answers = map[sentence.QuestionKey]maxent.Label

// outcome is how a sentence reads with some answers.
type outcome struct {
	answers   answers
	questions []sentence.Question
	odds      map[sentence.QuestionKey]maxent.Odds // by the weights, when each was first asked
	faults    float64
	distance  float64 // of the party's size from the right one
}

// try reads the sentence with some answers given, and the others left to the weights.
func (a *attempt) try(given answers, odds map[sentence.QuestionKey]maxent.Odds, watch func(sentence.Question)) outcome {
	o := outcome{answers: answers{}, odds: odds}
	for _, f := range a.faults(a.index, func(q sentence.Question) (sure maxent.Odds) {
		if _, ok := odds[q.Key]; !ok {
			odds[q.Key] = a.trainer.Weigh(q.Clues, q.Answers)
		}
		answer, ok := given[q.Key]
		if likely := odds[q.Key]; !ok || !slices.Contains(q.Answers, answer) {
			answer = likely.Best(q.Answers)
		}
		if watch != nil {
			watch(q)
		}
		o.answers[q.Key], o.questions, sure[answer] = answer, append(o.questions, q), 1
		return sure
	}) {
		switch o.faults++; f.name {
		case "like":
			o.faults -= 0.5
		case "error":
			o.faults += 10
		case "guests":
			o.distance = math.Abs(number(f.got) - number(f.want))
		}
	}
	return o
}

func (a *attempt) change(o outcome, key sentence.QuestionKey, answer maxent.Label) outcome {
	given := maps.Clone(o.answers)
	given[key] = answer
	return a.try(given, o.odds, nil)
}

// cost orders outcomes: by their faults, then by how far off the party is, then by their likelihood.
func (o outcome) cost() float64 {
	cost := 1e6*o.faults + 1e3*min(o.distance, 99)
	for _, q := range o.questions {
		cost -= math.Log(max(o.odds[q.Key][o.answers[q.Key]], 1e-9))
	}
	return cost
}

// mend changes one answer at a time, or failing that two, for as long as that brings the reading
// nearer its label.
func (a *attempt) mend() outcome {
	best := a.try(nil, map[sentence.QuestionKey]maxent.Odds{}, nil)
	for isBetter := true; isBetter && best.faults > 0; {
		last, near := best, a.around(best)
		best = slices.MinFunc(append(near, best), byCost)
		isStuck := best.faults >= last.faults
		for _, o := range near {
			if isStuck && o.faults <= last.faults {
				best = slices.MinFunc(append(a.around(o), best), byCost)
			}
		}
		isBetter = best.cost() < last.cost()
	}
	return best
}

func byCost(a, b outcome) int { return cmp.Compare(a.cost(), b.cost()) }

// around returns the outcomes that differ from one in a single answer.
func (a *attempt) around(o outcome) (near []outcome) {
	for _, q := range o.questions {
		for _, answer := range q.Answers {
			if answer != o.answers[q.Key] {
				near = append(near, a.change(o, q.Key, answer))
			}
		}
	}
	return near
}

// cases returns each question with the answers that do no worse than the best found, unless all do.
func (a *attempt) cases() (cases []maxent.Case) {
	best := a.mend()
	right := map[sentence.QuestionKey][]maxent.Label{}
	for _, q := range best.questions {
		for _, answer := range q.Answers {
			if answer == best.answers[q.Key] || a.change(best, q.Key, answer).faults <= best.faults {
				right[q.Key] = append(right[q.Key], answer)
			}
		}
	}
	a.try(best.answers, best.odds, func(q sentence.Question) {
		if len(right[q.Key]) < len(q.Answers) {
			cases = append(cases, a.trainer.NewCase(q.Clues, q.Answers, right[q.Key]))
		}
	})
	return cases
}
