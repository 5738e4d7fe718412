package desk

import "github.com/vidriera/storefront-mcp/catalog"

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
	Booking, Guest, Title, Channel string
	Nights                         catalog.Range
}

type failing struct{ Listing, Title, Channel, For string }

func (v visit) alerts() (a alerts, err error) {
	troubles, err := v.manager().Troubles(v.ctx())
	if err != nil {
		return a, err
	}
	for _, c := range troubles.Conflicts[:min(len(troubles.Conflicts), alertsShown)] {
		a.Conflicts = append(a.Conflicts, conflict{c.ID, c.Label, v.title(c.Listing), channelName(c.Source), c.Nights})
	}
	for _, f := range troubles.Failing[:min(len(troubles.Failing), alertsShown)] {
		a.Failing = append(a.Failing, failing{f.Listings[0], v.title(f.Listings[0]), channelName(f.Source), v.ago(f.Since)})
	}
	a.MoreConflicts, a.MoreFailing = len(troubles.Conflicts)-len(a.Conflicts), len(troubles.Failing)-len(a.Failing)

	backlog, err := v.desk.Mail.Stuck(v.ctx())
	a.StuckMail = backlog.Total
	return a, err
}

// title returns a listing's title or, if it has left the catalog, its id.
func (v visit) title(id string) string {
	if l := v.AnyListing(id); l != nil {
		return l.Title
	}
	return id
}
