package desk

import (
	"cmp"
	"slices"
	"strings"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/source"
	"github.com/vidriera/storefront-mcp/catalog/words"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/shop"
)

// A page shows no more of a report's problems and columns.
const mostProblems, mostColumns = 60, 300

// reportView is a report in the order that a manager should read it.
type reportView struct {
	*source.Report
	First, Rest []finding // what changes totals or availability, and what does not
	Table       []columnRow
	Unread      []string // the ignored columns that are not private
	Photo       string   // of the preview
}

type finding struct {
	Text, Fix string
	Problem   bool
}

type columnRow struct{ Header, Meaning string }

func (v visit) reportView(r *source.Report) *reportView {
	view := &reportView{Report: r}
	add := func(important bool, f finding) {
		f.Text = sentence(f.Text)
		if important {
			view.First = append(view.First, f)
		} else {
			view.Rest = append(view.Rest, f)
		}
	}
	for _, p := range first(r.Problems, mostProblems) {
		text := p.In(r.Lang)
		if p.Skipped {
			text = r.Lang.Say("check.rowsSkipped", "count", p.Count, "problem", text)
		}
		add(p.Important, finding{text, p.Fix, true})
	}
	if more := len(r.Problems) - mostProblems; more > 0 {
		add(true, finding{Text: r.Lang.Count("desk.report.moreProblems", more), Problem: true})
	}
	for _, c := range first(r.Choices, mostProblems) {
		add(c.Important, finding{Text: c.Text})
	}
	for _, e := range r.Effects {
		add(true, finding{Text: e.Text})
	}
	for _, text := range slices.Concat(r.MapFiles(), r.Notes) {
		add(false, finding{Text: text})
	}

	meanings := map[string][]string{}
	for _, c := range r.Columns {
		meanings[c.Header] = append(meanings[c.Header], source.FieldName(c.Field).In(v.Lang))
	}
	for _, header := range first(r.Headers, mostColumns) {
		view.Table = append(view.Table, columnRow{header, v.Lang.And(meanings[header]...)})
		if meanings[header] == nil && !slices.Contains(r.Private, header) {
			view.Unread = append(view.Unread, header)
		}
	}
	if p := r.Preview; p != nil {
		if photos := v.Photos(&catalog.Listing{ID: p.ID, Photos: p.Photos}); len(photos) > 0 {
			view.Photo = photos[0].Small
		}
	}
	return view
}

// ImageOrigins returns where the page's one picture comes from.
func (r *reportView) ImageOrigins() []string {
	if r == nil || r.Photo == "" {
		return nil
	}
	return []string{shop.Origin(r.Photo)}
}

// Cause returns why nothing was loaded.
func (r *reportView) Cause() string { return strings.TrimSuffix(r.Error, ".") + "." }

// option is one of a select's.
type option struct{ Value, Label string }

// meanings returns all that a column can be, by name.
func (v visit) meanings() (all []option) {
	for _, field := range source.Fields() {
		all = append(all, option{field, words.Capital(source.FieldName(field).In(v.Lang))})
	}
	slices.SortFunc(all, func(a, b option) int { return cmp.Compare(catalog.Fold(a.Label), catalog.Fold(b.Label)) })
	return append([]option{{source.IgnoreColumn, v.Lang.Say("desk.review.ignore")}}, all...)
}

func first[T any](list []T, most int) []T { return list[:min(len(list), most)] }

func sentence(text string) string { return strings.TrimSuffix(words.Capital(text), ".") + "." }
