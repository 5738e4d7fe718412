package desk

import (
	"slices"

	"github.com/vidriera/storefront-mcp/catalog"
)

// checklistView is the way from an empty shop to a live one.
type checklistView struct {
	Steps           []checkStep
	Published       bool
	Live            bool // bookings are real
	Pending         bool // there are changes to publish
	Shop, Connector string
}

// A checkStep is named by desk.step.KEY, and explained by that with .hint.
type checkStep struct {
	Key, Address string
	Done, Next   bool
}

// checklist returns what the home page shows of the way to a live shop.
func (v visit) checklist() (*checklistView, error) {
	list := &checklistView{Shop: v.BaseURL + "/", Connector: v.BaseURL + "/mcp", Live: true}
	if v.desk.Publisher == nil {
		return list, nil
	}
	d, err := v.desk.Publisher.Draft(v.ctx())
	if err != nil {
		return nil, err
	}
	published, typed := d.Live.Number > 0, d.Settings.Values
	_, booksHere := v.Checkouts()
	list.Live = v.TakesRequests() || published && !booksHere
	list.Published, list.Pending = published, published && d.Pending
	list.Steps = []checkStep{
		{Key: "settings", Address: settingsPath, Done: published && list.Live || typed["checkout"] == string(catalog.CheckoutRequest) && typed["contact.email"] != ""},
		{Key: "mail", Address: settingsPath + "#contact", Done: d.MailedTo != "" && d.MailedTo == typed["contact.email"]},
		{Key: "sheet", Address: listingsPath, Done: d.Sheet.Digest != ""},
		{Key: "publish", Address: reviewPath, Done: published && list.Live},
		{Key: "photos", Address: Path + "/photos", Done: published && v.HasPhotos()},
	}
	if next := slices.IndexFunc(list.Steps, func(step checkStep) bool { return !step.Done }); next >= 0 {
		list.Steps[next].Next = true
	} else {
		list.Steps = nil
	}
	return list, nil
}
