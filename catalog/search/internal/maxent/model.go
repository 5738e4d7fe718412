// Package maxent chooses among labels by multinomial logistic regression. Each clue that holds adds
// its weight to the score of each label, and the scores give the odds.
package maxent

import (
	"fmt"
	"hash/maphash"
	"iter"
	"math"
	"slices"
	"strconv"
	"strings"
)

// Label is a position in the list of names that a model is given.
type Label uint8

// MaxLabels is the longest that the list may be.
const MaxLabels = 28

// Clues yields the names of what holds of a case. A name is valid only until the next.
type Clues = iter.Seq[[]byte]

// Odds holds the probability of each label.
type Odds [MaxLabels]float64

// Best returns the likeliest of some labels, and the first of those that tie.
func (o *Odds) Best(labels []Label) Label {
	best := labels[0]
	for _, l := range labels {
		if o[l] > o[best] {
			best = l
		}
	}
	return best
}

func (o *Odds) sum(labels []Label) (sum float64) {
	for _, l := range labels {
		sum += o[l]
	}
	return sum
}

// normalize turns the scores of some labels into their probabilities.
func (o *Odds) normalize(labels []Label) {
	highest := o[o.Best(labels)]
	for _, l := range labels {
		o[l] = math.Exp(o[l] - highest)
	}
	sum := o.sum(labels)
	for _, l := range labels {
		o[l] /= sum
	}
}

// unit is the score that a stored weight of 1 stands for.
const unit = 0.1

// Model holds the weights of each clue, by its hash: with no names to follow, a look-up reads less
// memory and the collector none.
type Model map[uint64][MaxLabels]int8

var seed = maphash.MakeSeed()

// Parse reads what [Trainer.Format] writes: on each line a clue, a tab, and labels with their weights.
func Parse(file string, names []string) (Model, error) {
	m := make(Model, strings.Count(file, "\n"))
	for line := range strings.Lines(file) {
		clue, weights, _ := strings.Cut(strings.TrimSpace(line), "\t")
		var row [MaxLabels]int8
		for field := range strings.SplitSeq(weights, " ") {
			name, digits, _ := strings.Cut(field, "=")
			label := slices.Index(names, name)
			weight, err := strconv.ParseInt(digits, 10, 8)
			if label < 0 || err != nil {
				return nil, fmt.Errorf("clue %q: %q is no label with a weight", clue, field)
			}
			row[label] = int8(weight)
		}
		m[maphash.String(seed, clue)] = row
	}
	return m, nil
}

// Weigh returns the odds of the labels that a case may have.
func (m Model) Weigh(clues Clues, labels []Label) (odds Odds) {
	var sums [MaxLabels]int32
	for clue := range clues {
		if row, ok := m[maphash.Bytes(seed, clue)]; ok {
			for _, l := range labels {
				sums[l] += int32(row[l])
			}
		}
	}
	for _, l := range labels {
		odds[l] = unit * float64(sums[l])
	}
	odds.normalize(labels)
	return odds
}
