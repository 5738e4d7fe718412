package result

import (
	"cmp"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/search"
	"github.com/vidriera/storefront-mcp/catalog/words"
)

// Summary is the result of summarize_listings. Its prices are those of a night, as on cards.
type Summary struct {
	By         search.Grouping `json:"by"`
	Groups     []Group         `json:"groups"`
	Matches    int             `json:"matches"`
	Low        float64         `json:"low,omitempty"`
	Median     float64         `json:"median,omitempty"`
	High       float64         `json:"high,omitempty"`
	Per        string          `json:"per"`
	Nights     int             `json:"nights,omitempty"`
	Currency   string          `json:"currency"`
	Understood Understood      `json:"understood"`
	Remarks
	Notice Notice `json:"notice,omitempty"`

	currency catalog.Currency
}

// Group is a part of the matches: a search with its arguments finds exactly those.
type Group struct {
	Label     string    `json:"label"`
	Matches   int       `json:"matches"`
	Low       float64   `json:"low"`
	Median    float64   `json:"median"`
	High      float64   `json:"high"`
	Arguments Arguments `json:"arguments"`
}

// NewSummary returns the figures of a search.
func NewSummary(meta *catalog.Meta, found search.Summary, by search.Grouping, lang words.Lang) Summary {
	c := meta.Currency
	s := Summary{
		By: cmp.Or(by, search.ByArea), Groups: make([]Group, len(found.Groups)), Matches: found.Matches,
		Low: c.Decimal(found.Prices.Low), Median: c.Decimal(found.Prices.Median), High: c.Decimal(found.Prices.High),
		Per: "night", Nights: found.Nights, Currency: c.Code, currency: c,
		Understood: newUnderstood(found.Understood, meta),
		Remarks:    NewRemarks(found.Notes, lang),
	}
	for i, g := range found.Groups {
		s.Groups[i] = Group{g.Label, g.Matches, c.Decimal(g.Low), c.Decimal(g.Median), c.Decimal(g.High), argumentsOf(g.Request, meta)}
	}
	if s.By == search.ByArea {
		s.Notice = titlesNotice
	}
	return s
}

func (Summary) limits() (text, structured int) { return 4000, 16000 }

func (s Summary) within(r room) Result {
	s.Understood, s.Remarks = s.Understood.within(r), s.Remarks.within(r)
	// Arguments are exact or absent, so a group can only be dropped whole.
	s.Groups = s.Groups[:min(len(s.Groups), r.of(2*search.MaxGroups))]
	return s
}

func (s Summary) write(t *text) {
	t.say("text.searched", "summary", unquoted(s.Understood.Summary))
	if s.Matches == 0 {
		t.say("text.noMatch")
	} else {
		t.facts("", t.Count("count.listings", s.Matches), s.prices(t.Lang, s.Low, s.Median, s.High))
	}
	t.notes(s.Notes)
	if len(s.Groups) == 0 {
		return
	}
	t.say("text.summaryGroups", "arguments", s.Understood.Arguments.json())
	for _, g := range s.Groups {
		label, own := g.Label, Arguments{Type: g.Arguments.Type}
		switch s.By {
		case search.ByArea:
			label, own = Quoted(label), Arguments{Location: g.Arguments.Location}
		case search.ByWeek:
			own = Arguments{CheckIn: g.Arguments.CheckIn, CheckOut: g.Arguments.CheckOut, Nights: s.Nights}
		case search.ByType:
		}
		t.facts("- ", label, t.Count("count.listings", g.Matches), s.prices(t.Lang, g.Low, g.Median, g.High), own.json())
	}
	if s.By == search.ByArea {
		t.hostNotice()
	}
}

func (s Summary) prices(lang words.Lang, low, median, high float64) string {
	if high == 0 {
		return ""
	}
	short := func(amount float64) string { return s.currency.Short(s.currency.Round(amount), lang) }
	return lang.Say("text.summaryPrices", "low", short(low), "median", short(median), "high", short(high))
}
