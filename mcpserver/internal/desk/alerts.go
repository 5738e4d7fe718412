package desk

import (
	"slices"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/booking"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/shop"
)

// alertsShown is how many conflicts, and how many failing feeds, the home page names.
const alertsShown = 5

// alerts is what has gone wrong, for the top of the home page.
type alerts struct {
	Conflicts                  []conflict
	Failing                    []failing
	MoreConflicts, MoreFailing int
	StuckMail                  int
}

type conflict struct {
	Booking, Guest, Title, Channel, Key string
	Nights                              catalog.Range
}

type failing struct{ Listing, Title, Channel, For string }

func (v visit) alerts() (a alerts, err error) {
	troubles, err := v.manager().Troubles(v.ctx())
	if err != nil {
		return a, err
	}
	a.Conflicts = v.conflicts(first(troubles.Conflicts, alertsShown))
	for _, f := range first(troubles.Failing, alertsShown) {
		a.Failing = append(a.Failing, failing{f.Listings[0], v.Title(f.Listings[0]), channelName(f.Source), v.ago(f.Since)})
	}
	a.MoreConflicts, a.MoreFailing = len(troubles.Conflicts)-len(a.Conflicts), len(troubles.Failing)-len(a.Failing)

	backlog, err := v.desk.Mail.Stuck(v.ctx())
	a.StuckMail = backlog.Total
	return a, err
}

// conflictsOf returns those of one booking.
func (v visit) conflictsOf(b booking.Booking) ([]conflict, error) {
	if b.Status != booking.Accepted {
		return nil, nil
	}
	troubles, err := v.manager().Troubles(v.ctx())
	return v.conflicts(slices.DeleteFunc(troubles.Conflicts, func(c shop.Conflict) bool { return c.ID != b.ID })), err
}

func (v visit) conflicts(found []shop.Conflict) (list []conflict) {
	for _, c := range found {
		list = append(list, conflict{c.ID, c.Label, v.Title(c.Listing), channelName(c.Source), c.Key, c.Nights})
	}
	return list
}
