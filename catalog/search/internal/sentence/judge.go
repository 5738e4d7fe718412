package sentence

import (
	_ "embed"
	"sync"

	"github.com/vidriera/storefront-mcp/catalog/search/internal/maxent"
)

// Judge gives the odds of a question's answers.
type Judge func(Question) maxent.Odds

//go:generate go test ../.. -run TestTrain -train -timeout 30m
//go:embed weights.txt
var weightsFile string

var weights = sync.OnceValue(func() maxent.Model {
	model, err := maxent.Parse(weightsFile, Answers)
	if err != nil {
		panic(err) // the file is built in
	}
	return model
})

func judgeByWeights(q Question) maxent.Odds { return weights().Weigh(q.Clues, q.Answers) }

// verdict is an answer, and whether it is so likely that no note need tell of it.
type verdict struct {
	answer
	isSure bool
}

// The odds that an answer must reach.
const (
	toApply   = 0.5  // with all the others that filter
	toRuleOut = 0.6  // more, since the thing may have been required
	toBeSure  = 0.95 // with those that give much the same search
)

// alike lists the answers that give much the same search as another.
var alike = [maxent.MaxLabels][]answer{
	ignored: {preferred}, preferred: {ignored}, asked: {nearby, wholeParty}, nearby: {asked}, wholeParty: {asked},
}

func decide(odds maxent.Odds, answers []answer) verdict {
	best := odds.Best(answers)
	if odds[ignored]+odds[preferred] > 1-toApply || best == refused && odds[refused] < toRuleOut {
		best = odds.Best([]answer{ignored, preferred})
	}
	sum := odds[best]
	for _, other := range alike[best] {
		sum += odds[other]
	}
	return verdict{best, sum >= toBeSure}
}
