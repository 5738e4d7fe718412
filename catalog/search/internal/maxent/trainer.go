package maxent

import (
	"fmt"
	"maps"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
)

// These were chosen on cases that were not learnt from. Only slight matters much: it trades
// accuracy against the size of the model.
const (
	rate    = 0.05
	damping = 0.3  // keeps a weight's first steps short
	passes  = 20   // over all the cases
	settled = 12   // of the passes, the last, whose weights are averaged
	shown   = 0.7  // the share of a case's clues that each step sees, so that no label rests on one
	slight  = 0.16 // a clue whose weights are all under it is dropped
)

// Trainer fits weights by stochastic gradient descent, with a step of its own for each (AdaGrad).
// The same cases in the same order give the same weights. The zero value is ready to use.
type Trainer struct {
	rows map[string]*row
}

type row struct {
	weights, mean [MaxLabels]float32
	squares       [MaxLabels]float32 // the sum of those of the gradients so far
	isDropped     bool
}

// Case is something to learn from.
type Case struct {
	rows          []*row
	labels, right []Label
}

// NewCase describes a case that may have some labels. It is not known which of the right ones is
// the true one, so the trainer only raises their sum.
func (t *Trainer) NewCase(clues Clues, labels, right []Label) Case {
	if t.rows == nil {
		t.rows = map[string]*row{}
	}
	c := Case{labels: slices.Clone(labels), right: right}
	for clue := range clues {
		r := t.rows[string(clue)]
		if r == nil {
			r = new(row)
			t.rows[string(clue)] = r
		}
		c.rows = append(c.rows, r)
	}
	return c
}

// Weigh is [Model.Weigh] with the weights so far.
func (t *Trainer) Weigh(clues Clues, labels []Label) Odds {
	var rows []*row
	for clue := range clues {
		if r := t.rows[string(clue)]; r != nil {
			rows = append(rows, r)
		}
	}
	return weigh(rows, labels, 1)
}

func weigh(rows []*row, labels []Label, scale float64) (odds Odds) {
	for _, r := range rows {
		for _, l := range labels {
			odds[l] += scale * float64(r.weights[l])
		}
	}
	odds.normalize(labels)
	return odds
}

// Learn takes one step towards the right labels of a case.
func (c Case) Learn() { c.step(c.rows, 1) }

func (c Case) step(rows []*row, scale float64) {
	odds := weigh(rows, c.labels, scale)
	right := max(odds.sum(c.right), math.SmallestNonzeroFloat64)
	for _, l := range c.labels {
		gradient := odds[l]
		if slices.Contains(c.right, l) {
			gradient -= odds[l] / right
		}
		for _, r := range rows {
			r.squares[l] += float32(gradient * gradient)
			r.weights[l] -= float32(rate * gradient / math.Sqrt(damping+float64(r.squares[l])))
		}
	}
}

// Fit forgets the weights so far and learns them from some cases. Then it drops the clues that
// weigh little, and learns the others again.
func (t *Trainer) Fit(cases []Case) {
	t.fit(cases)
	for _, r := range t.rows {
		r.isDropped = max(slices.Max(r.weights[:]), -slices.Min(r.weights[:])) < slight
	}
	t.fit(cases)
}

func (t *Trainer) fit(cases []Case) {
	for _, r := range t.rows {
		*r = row{isDropped: r.isDropped}
	}
	dice := rand.New(rand.NewPCG(1, 1))
	var rows []*row
	for pass := range passes {
		for _, i := range dice.Perm(len(cases)) {
			rows = rows[:0]
			for _, r := range cases[i].rows {
				if !r.isDropped && dice.Float64() < shown {
					rows = append(rows, r)
				}
			}
			cases[i].step(rows, 1/shown)
		}
		if pass >= passes-settled {
			t.addToMean()
		}
	}
	for _, r := range t.rows {
		r.weights = r.mean
	}
}

// Insist goes on learning some cases, after [Trainer.Fit], until each is right with odds to spare.
// It gives up on those that contradict each other.
func (t *Trainer) Insist(cases []Case) {
	const enough, patience = 0.75, 300
	for range patience {
		for _, c := range cases {
			rows := slices.DeleteFunc(slices.Clone(c.rows), func(r *row) bool { return r.isDropped })
			if odds := weigh(rows, c.labels, 1); odds.sum(c.right) < enough {
				c.step(rows, 1)
			}
		}
	}
}

func (t *Trainer) addToMean() {
	for _, r := range t.rows {
		for l, weight := range r.weights {
			r.mean[l] += weight / settled
		}
	}
}

// Format writes the weights for [Parse], rounded and in the order of their clues.
func (t *Trainer) Format(names []string) string {
	var file strings.Builder
	for _, clue := range slices.Sorted(maps.Keys(t.rows)) {
		var fields []string
		for l, weight := range t.rows[clue].weights {
			if n := min(max(math.Round(float64(weight)/unit), math.MinInt8), math.MaxInt8); n != 0 {
				fields = append(fields, fmt.Sprintf("%s=%d", names[l], int(n)))
			}
		}
		if fields != nil {
			fmt.Fprintf(&file, "%s\t%s\n", clue, strings.Join(fields, " "))
		}
	}
	return file.String()
}
