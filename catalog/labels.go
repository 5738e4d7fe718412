package catalog

import (
	"iter"
	"slices"
)

// Labels is a list of short texts that many listings repeat, such as their amenities. A listing has
// dozens, so each is only a position in a [LabelTable]. The zero value is empty.
type Labels struct {
	table     *LabelTable
	positions []uint32
}

// NewLabels returns a list that shares its texts with no other.
func NewLabels(texts ...string) Labels { return new(LabelTable).Labels(texts...) }

// Len returns the number of labels.
func (l Labels) Len() int { return len(l.positions) }

// All yields the labels in order.
func (l Labels) All() iter.Seq[string] {
	return func(yield func(string) bool) {
		for _, at := range l.positions {
			if !yield(l.table.texts[at]) {
				return
			}
		}
	}
}

// Texts returns a copy of the labels.
func (l Labels) Texts() []string { return slices.Collect(l.All()) }

// Equal reports whether both have the same labels, in the same order.
func (l Labels) Equal(other Labels) bool {
	return slices.EqualFunc(l.positions, other.positions, func(a, b uint32) bool { return l.table.texts[a] == other.table.texts[b] })
}

// LabelTable holds each label of a catalog once. The zero value is ready for use. No list may be
// added while another is being read.
type LabelTable struct {
	texts     []string
	positions map[string]uint32 // by the text as it was given
}

// Labels returns a list of some texts, as [Clean] leaves them and without those that come out empty.
func (t *LabelTable) Labels(texts ...string) Labels {
	positions := make([]uint32, 0, len(texts))
	for _, text := range texts {
		if at := t.position(text); t.texts[at] != "" {
			positions = append(positions, at)
		}
	}
	if len(positions) == 0 {
		return Labels{}
	}
	return Labels{t, positions}
}

func (t *LabelTable) position(text string) uint32 {
	at, ok := t.positions[text]
	if !ok {
		if t.positions == nil {
			t.positions = map[string]uint32{}
		}
		at = uint32(len(t.texts))
		t.positions[text], t.texts = at, append(t.texts, Clean(text))
	}
	return at
}
