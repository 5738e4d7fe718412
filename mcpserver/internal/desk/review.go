package desk

import (
	"errors"
	"maps"
	"net/http"
	"slices"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/booking"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/publish"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/web"
)

// mostChanges is how many listings, or bookings, of each kind of change are named.
const mostChanges = 20

var reviewPage = parse("review.html", "report.html", "draft.html")

type reviewView struct {
	publish.Review
	View        *reportView
	Refusal     *catalog.Refusal
	Lack        *catalog.Refusal // what must be put right before publishing
	Renumbering *catalog.Refusal // the same, but in the sheet
	Groups      []changeGroup
	Changed     string // the settings that differ
	Stranded    []strandedStay
	AllStranded int
	Corrections []option // each header, and what it was said to be
	Meanings    []option
	Currencies  []string // if one must be chosen
}

// changeGroup is the listings that change in one way.
type changeGroup struct {
	Summary string
	Lines   []option // a title, and its price
	More    int
}

// strandedStay is a booking or a request at a listing that would be removed.
type strandedStay struct {
	booking.Entry
	Title   string
	Waiting bool
}

func (v visit) review() error { return v.showReview(nil) }

func (v visit) showReview(refusal *catalog.Refusal) error {
	r, err := v.desk.Publisher.Review(v.ctx(), v.Lang)
	if err != nil {
		return err
	}
	if r.Report == nil {
		return v.Redirect(listingsPath)
	}
	page := reviewView{Review: r, View: v.reportView(r.Report), Refusal: refusal, Meanings: v.meanings()}
	page.Lack, _ = errors.AsType[*catalog.Refusal](r.Obstacle)
	page.Renumbering = refusalOf(r.WrongIDs)
	if slices.Contains([]string{"no-currency", "mixed-currencies", "currencies-disagree"}, r.Report.ErrorCode) {
		page.Currencies = usualCurrencies
	}
	for _, header := range slices.Sorted(maps.Keys(r.Columns)) {
		for _, meaning := range page.Meanings {
			if meaning.Value == r.Columns[header] {
				page.Corrections = append(page.Corrections, option{header, meaning.Label})
			}
		}
	}
	if r.Changes != nil {
		page.Groups, page.Changed = v.changeGroups(r.Changes, r.Meta.Currency), v.settingNames(r.Changes.Settings)
		stranded, err := v.stranded(r.Changes.Removed)
		if err != nil {
			return err
		}
		page.Stranded, page.AllStranded = first(stranded, mostChanges), len(stranded)
	}
	return v.showDraft(web.Page{Template: reviewPage, Title: v.Lang.Say("desk.review"), Data: page, ImageOrigins: page.View.ImageOrigins()}, refusal)
}

func (v visit) changeGroups(c *publish.Changes, currency catalog.Currency) (groups []changeGroup) {
	add := func(key string, changes []publish.Change, price func(before, after string) string) {
		if len(changes) == 0 {
			return
		}
		g := changeGroup{Summary: v.Lang.Count(key, len(changes)), More: max(len(changes)-mostChanges, 0)}
		for _, change := range first(changes, mostChanges) {
			g.Lines = append(g.Lines, option{change.Title, price(v.Meta.Currency.Format(change.Before, v.Lang), currency.Format(change.After, v.Lang))})
		}
		groups = append(groups, g)
	}
	nothing := func(_, _ string) string { return "" }
	add("desk.changes.removed", c.Removed, nothing)
	add("desk.changes.repriced", c.Repriced, func(before, after string) string {
		if before == after {
			return v.Lang.Say("desk.changes.otherPrice")
		}
		return before + " → " + after
	})
	add("desk.changes.added", c.Added, func(_, after string) string { return after })
	add("desk.changes.edited", c.Edited, nothing)
	return groups
}

func (v visit) settingNames(keys []string) string {
	var names []string
	for _, key := range keys {
		names = append(names, v.Lang.Say("desk.setting."+key))
	}
	return v.Lang.And(names...)
}

// stranded returns the stays to come, and the waiting requests, at some listings.
func (v visit) stranded(removed []publish.Change) (stays []strandedStay, err error) {
	if len(removed) == 0 {
		return nil, nil
	}
	titles := map[string]string{}
	for _, change := range removed {
		titles[change.ID] = change.Title
	}
	ahead := catalog.Range{From: v.Today, To: v.Today.Add((catalog.MaxYearsAhead + 1) * 366)}
	for _, status := range []booking.Status{booking.Accepted, booking.Requested} {
		entries, err := v.Bookings.Entries(v.ctx(), v.Meta.ID, status, nil, ahead)
		if err != nil {
			return nil, err
		}
		for _, e := range entries {
			if title, gone := titles[e.Listing]; gone && e.Policy != booking.Block {
				stays = append(stays, strandedStay{e, title, status == booking.Requested})
			}
		}
	}
	return stays, nil
}

// revise does what a button of the review says.
func (v visit) revise() error {
	p, revision := v.desk.Publisher, v.revision()
	d, err := p.Draft(v.ctx())
	if err != nil {
		return err
	}
	switch v.Form.Get("do") {
	case "publish":
		return v.after(p.Publish(v.ctx(), revision, v.Lang), Path, "published", v.showReview)
	case "discard":
		return v.after(p.Restore(v.ctx(), revision, d.Live.Number), listingsPath, "discarded", v.showReview)
	case "correct":
		return v.after(p.Correct(v.ctx(), revision, v.Form.Get("header"), v.Form.Get("field")), reviewPath, "corrected", v.showReview)
	case "currency":
		err := p.SetSettings(v.ctx(), revision, d.Settings.With("currency", v.Form.Get("currency")), v.Lang)
		if _, mistaken := errors.AsType[publish.Mistakes](err); !mistaken {
			return v.after(err, reviewPath, "corrected", v.showReview)
		}
	}
	return web.Status(http.StatusBadRequest)
}
