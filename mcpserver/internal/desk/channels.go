package desk

import (
	_ "embed"
	"net/url"
	"slices"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/web"
)

var (
	//go:embed copy.js
	copyJS string

	copyScript   = web.Asset("copy.js", copyJS)
	channelsPage = parse("channels.html")
)

// A connection is what passes between one listing and the channels.
type connection struct {
	*catalog.Listing
	Address  string // of the calendar that channels import
	ReadAgo  string // empty if none has
	Incoming []incoming
}

// incoming is a channel's calendar that we import.
type incoming struct {
	Name, ReadAgo, Report string
	Healthy               bool
}

func (v visit) connections(listings ...*catalog.Listing) ([]connection, error) {
	ids := make([]string, len(listings))
	for i, l := range listings {
		ids[i] = l.ID
	}
	addresses, err := v.manager().FeedAddresses(v.ctx(), ids)
	if err != nil {
		return nil, err
	}
	connections := make([]connection, len(listings))
	for i, l := range listings {
		connections[i] = connection{Listing: l, Address: addresses[l.ID].URL, ReadAgo: v.ago(addresses[l.ID].ReadAt)}
	}
	if v.FeedStatuses == nil {
		return connections, nil
	}
	for _, feed := range v.FeedStatuses() {
		for _, id := range feed.Listings {
			if i := slices.Index(ids, id); i >= 0 {
				connections[i].Incoming = append(connections[i].Incoming, incoming{channelName(feed.Source), v.ago(feed.ReadAt), feed.In(v.Lang), feed.OK()})
			}
		}
	}
	return connections, nil
}

func (v visit) channels() error {
	page := v.listingPage()
	if l := v.AnyListing(v.Query.Get("id")); l != nil {
		page = listingPage{Listings: []*catalog.Listing{l}}
	}
	connections, err := v.connections(page.Listings...)
	if err != nil {
		return err
	}
	return v.show(web.Page{Template: channelsPage, Title: v.Lang.Say("desk.tab.channels"), Scripts: []string{copyScript}, Data: map[string]any{
		"Page": page, "Connections": connections, "Steps": v.importSteps(),
	}})
}

func (v visit) replaceFeedAddress() error {
	l := v.AnyListing(v.Form.Get("id"))
	if l == nil {
		return web.NotFound
	}
	if err := v.manager().ReplaceFeedAddress(v.ctx(), l.ID); err != nil {
		return err
	}
	return v.done(Path+"/channels?"+url.Values{"id": {l.ID}}.Encode(), "replace")
}

type importSteps struct {
	Channel string
	Steps   []string
}

func (v visit) importSteps() []importSteps {
	return []importSteps{
		{"Airbnb", v.Lang.Items("desk.channels.airbnb")},
		{"Booking.com", v.Lang.Items("desk.channels.booking")},
		{"Vrbo", v.Lang.Items("desk.channels.vrbo")},
	}
}
