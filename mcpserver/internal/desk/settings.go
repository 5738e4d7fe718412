package desk

import (
	"cmp"
	"errors"
	"maps"
	"net/http"
	"strings"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/booking"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/mail"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/publish"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/shop"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/web"
)

var settingsPage = parse("settings.html", "draft.html")

// settingsView is the page. Typed, Mistakes, Refusal and MailProblem are set by a post that failed.
type settingsView struct {
	Typed       *publish.Settings
	Mistakes    publish.Mistakes
	Refusal     *catalog.Refusal
	MailProblem mail.Problem

	publish.Draft
	FormRevision   int64
	Locked         bool // the files rule
	Sections       map[string][]control
	Taxes, Seasons []entry
	Worked         workedTotal
}

// Label returns the key of the message that names the field of a mistake.
func (settingsView) Label(field string) string {
	return "desk.setting." + strings.TrimRight(field, ".0123456789")
}

// workedTotal is the bill of a stay with round figures, to check the taxes by.
type workedTotal struct {
	Night string
	shop.Bill
}

func (v visit) settings() error { return v.showSettings(settingsView{}) }

func (v visit) showSettings(page settingsView) (err error) {
	meta := v.Meta
	page.Locked = v.desk.Publisher == nil
	if !page.Locked {
		if page.Draft, err = v.desk.Publisher.Draft(v.ctx()); err != nil {
			return err
		}
		if meta, err = v.draftMeta(page.Draft); err != nil {
			return err
		}
	}
	page.FormRevision = page.Revision
	if page.Typed != nil && (page.Refusal == nil || !page.Refusal.Is(publish.ErrStale)) { // only a warning lets it overwrite
		page.FormRevision = v.revision()
	}
	shown := *cmp.Or(page.Typed, new(v.startingSettings(page, meta)))
	page.Sections, page.Worked = v.controls(shown, page.Mistakes), v.workedTotal(meta)
	page.Taxes, page.Seasons = entries("taxes", shown.Taxes, catalog.MaxTaxes, page.Mistakes), entries("seasons", shown.Seasons, mostSeasons, page.Mistakes)

	p := web.Page{Template: settingsPage, Title: v.Lang.Say("desk.tab.settings"), Data: page}
	if page.Mistakes != nil {
		p.Status = http.StatusUnprocessableEntity
	}
	return v.showDraft(p, page.Refusal)
}

// draftMeta returns what the draft's settings come to. Those of a live shop that has never had
// any typed are what its sheet says.
func (v visit) draftMeta(d publish.Draft) (*catalog.Meta, error) {
	if d.Live.Number > 0 && !d.Pending {
		return v.Meta, nil
	}
	meta, err := v.desk.Publisher.Meta(v.ctx(), d.Settings, v.Lang)
	if _, unreadable := errors.AsType[*catalog.Refusal](err); unreadable { // the form must open for them to be put right
		return &catalog.Meta{Currency: v.Meta.Currency}, nil
	}
	return meta, err
}

// startingSettings returns what was saved or, until the form has been, what is known and usual.
func (v visit) startingSettings(page settingsView, meta *catalog.Meta) publish.Settings {
	if page.Settings.Values["checkout"] != "" {
		return page.Settings
	}
	s := publish.SettingsOf(meta)
	usual := publish.Texts{"accent": web.UsualAccent, "checkout": string(catalog.CheckoutSimulated), "locale": usualLocale}
	if !page.Locked {
		delete(s.Values, "timezone") // it may only have been inferred
		usual["checkout"] = string(catalog.CheckoutRequest)
	}
	if !page.Locked && page.Live.Number == 0 {
		delete(s.Values, "currency") // a guess would relabel the prices
		usual["locale"] = v.Lang.Say("desk.setting.locale.usual")
	}
	for key, value := range usual {
		s.Values[key] = cmp.Or(s.Values[key], value)
	}
	maps.Copy(s.Values, page.Settings.Values)
	return s
}

func (v visit) workedTotal(meta *catalog.Meta) workedTotal {
	const night, cleaning, nights, adults = 1000, 300, 2, 2
	l := &catalog.Listing{Price: meta.Currency.Round(night), CleaningFee: meta.Currency.Round(cleaning)}
	for _, tax := range meta.Taxes {
		l.City = cmp.Or(l.City, tax.City)
	}
	offer := booking.NewOffer(meta, l, catalog.Trip{Party: catalog.Party{Adults: adults}}.On(catalog.Stay(v.Today, nights)))
	return workedTotal{meta.Currency.Format(l.Price, v.Lang), v.Bill(offer.Quote)}
}

// saveSettings saves the form and, if its button says so, tries the mail with it.
func (v visit) saveSettings() error {
	if v.desk.Publisher == nil {
		return v.testMail(v.Meta)
	}
	typed := settingsIn(v.Form)
	err := v.desk.Publisher.SetSettings(v.ctx(), v.revision(), typed, v.Lang)
	if mistakes, ok := errors.AsType[publish.Mistakes](err); ok {
		return v.showSettings(settingsView{Typed: &typed, Mistakes: mistakes})
	}
	if err != nil || v.Form.Get("do") != "mail" {
		return v.after(err, settingsPath, "settings", func(refusal *catalog.Refusal) error {
			return v.showSettings(settingsView{Typed: &typed, Refusal: refusal})
		})
	}
	meta, err := v.desk.Publisher.Meta(v.ctx(), typed, v.Lang)
	if err != nil {
		return err
	}
	return v.testMail(meta)
}

func (v visit) testMail(meta *catalog.Meta) error {
	to, err := v.desk.Mail.TestWith(v.ctx(), meta, v.Lang)
	if problem, ok := errors.AsType[mail.Problem](err); ok {
		return v.showSettings(settingsView{MailProblem: problem})
	} else if err != nil {
		return err
	}
	if v.desk.Publisher != nil {
		_ = v.desk.Publisher.NoteMailed(v.ctx(), v.revision()+1, to) // it only ticks the checklist
	}
	return v.done(settingsPath, "testMail")
}

func (v visit) uploadMapFile() error {
	in, err := v.receive()
	switch {
	case err != nil:
	case v.Form.Get("kind") == "areas":
		err = v.desk.Publisher.SetAreas(v.ctx(), v.revision(), in, v.Lang)
	default:
		err = v.desk.Publisher.AddPlaces(v.ctx(), v.revision(), in, v.Lang)
	}
	return v.after(err, settingsPath, "settings", v.refuseInSettings)
}

func (v visit) removeMapFile() error {
	return v.after(v.desk.Publisher.Detach(v.ctx(), v.revision(), v.Form.Get("digest")), settingsPath, "settings", v.refuseInSettings)
}

func (v visit) refuseInSettings(refusal *catalog.Refusal) error {
	return v.showSettings(settingsView{Refusal: refusal})
}
