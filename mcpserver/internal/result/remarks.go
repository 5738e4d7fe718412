package result

import (
	"slices"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/words"
)

// Remarks are a result's notes, worded for a model and, where that differs, for a traveller.
type Remarks struct {
	Notes          []string `json:"notes"`
	TravellerNotes []string `json:"travellerNotes,omitempty"`
}

// NewRemarks words notes for both readers.
func NewRemarks(notes []words.Message, lang words.Lang) Remarks {
	r := Remarks{make([]string, len(notes)), make([]string, len(notes))}
	for i, note := range notes {
		r.Notes[i], r.TravellerNotes[i] = note.ForModel(lang), note.In(lang)
	}
	if slices.Equal(r.Notes, r.TravellerNotes) {
		r.TravellerNotes = nil
	}
	return r
}

func (n Remarks) within(r room) Remarks {
	return Remarks{r.clipAll(n.Notes, 25, 1000), r.clipAll(n.TravellerNotes, 25, 1000)}
}

// Obstacle is what stands in the way of a trip, worded for a traveller. It is zero if nothing does.
type Obstacle struct {
	Problem     string `json:"problem,omitempty"`
	ProblemCode string `json:"problemCode,omitempty"`
}

// NewObstacle words a refusal, which may be nil.
func NewObstacle(r *catalog.Refusal, lang words.Lang) Obstacle {
	if r == nil {
		return Obstacle{}
	}
	return Obstacle{r.In(lang), r.Code()}
}
