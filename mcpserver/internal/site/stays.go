package site

import (
	"cmp"
	"encoding/json"
	"maps"
	"net/http"
	"net/url"
	"slices"
	"strconv"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/search"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/args"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/result"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/shop"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/web"
)

// pageSize fills the rows of a grid with one to four columns.
const pageSize = 12

var staysPage = parsePage("stays.html")

type staysData struct {
	frame
	Home          bool
	Heading, Lead string
	Showcase      []card
	Form          searchForm
	Examples      []link

	Count                      string
	Chips, Sorts, Alternatives []link
	Notes                      []string
	Map                        string // the arguments, as JSON, if the matches can be mapped
	Cards                      []card
	Previous, Next, Shown      string
}

type searchForm struct {
	Sentence, CheckIn, CheckOut, Guests string
	Before, Lang, Today                 string
	MostGuests                          int
}

// stays is the home page and every search.
func (v visit) stays() error {
	asked := searchOf(v.Query)
	if v.Query.Has(before) {
		return v.Redirect(v.searchLink(submitted(v.Query)))
	}
	found, request, err := v.search(asked)
	if err != nil {
		return v.offerOthers(web.StatusOf(err), v.Lang.Say("site.refused"), v.Refusal("the search page", err).In(v.Lang))
	}

	heading := v.Lang.Say("site.heading")
	if len(v.cities) == 1 {
		heading = v.Lang.Say("site.headingIn", "city", v.cities[0])
	}
	isFiltered := len(without(asked, "offset")) > 0
	title, canonical := heading, asked
	if isFiltered { // there is no end to such searches, so engines are sent to the whole list
		title, canonical = catalog.Clip(found.Understood.Summary, 120), nil
	}
	data := v.list(found, asked)
	data.frame = v.frame(title, v.Lang.Say("site.description", "listings", data.Count, "brand", v.Brand()), shop.StaysPath, canonical)
	if i := slices.IndexFunc(data.Cards, func(c card) bool { return c.Photo != "" }); i >= 0 {
		data.Image = data.Cards[i].Photo
	}
	if len(asked) == 0 {
		data.Home, data.Heading, data.Lead = true, heading, v.Lang.Say("site.lead")
		data.Showcase = data.Cards[max(0, len(data.Cards)-3):]
	}
	if data.Home || found.Matches == 0 && len(found.Alternatives) == 0 {
		for _, example := range v.examples[v.Lang.Base()] {
			data.Examples = append(data.Examples, link{Label: example, Address: v.searchLink(url.Values{sentence: {example}})})
		}
	}
	v.addRefinements(&data, found, asked)
	v.addPaging(&data, found, asked, request)
	return v.show(staysPage, http.StatusOK, data.frame, &data)
}

// offerOthers says why there is nothing to show, above the search form and some listings. Those
// keep the filters that were asked for if only the trip was at fault, as in a link from last month.
// Otherwise the form forgets them, since it has no field in which to put them right.
func (v visit) offerOthers(status int, heading, lead string) error {
	asked := searchOf(v.Query)
	rest := withoutTrip(asked)
	found, _, err := v.search(rest)
	if err != nil || found.Matches == 0 {
		rest = url.Values{}
		found, _, err = v.search(rest)
	}
	if err != nil {
		return err
	}
	data := v.list(found, asked)
	data.Form.Before = rest.Encode()
	data.frame = v.frame(heading, lead, shop.StaysPath, nil)
	data.Heading, data.Lead, data.Count, data.Indexed = heading, lead, v.Lang.Say("site.others"), false
	return v.show(staysPage, status, data.frame, &data)
}

func (v visit) search(asked url.Values) (found result.Search, request search.Request, err error) {
	in := args.ReadQuery(with(asked, sentenceArgument, asked.Get(sentence)), searchParams)
	request = in.Search(v.Meta.Currency, v.Today)
	if in.Err() != nil {
		return found, request, in.Err()
	}
	request.Page = pageSize
	found, err = v.Search(v.HTTP.Context(), request)
	return found, request, err
}

func (v visit) searchLink(search url.Values) string {
	return v.PageLink(shop.StaysPath, maps.Clone(search))
}

func (v visit) list(found result.Search, asked url.Values) staysData {
	data := staysData{
		Count: v.Lang.Count("count.listings", found.Matches),
		Cards: v.cards(found),
		Form: searchForm{
			Sentence: asked.Get(sentence), CheckIn: asked.Get("checkIn"), CheckOut: asked.Get("checkOut"), Guests: asked.Get("guests"),
			Before: asked.Encode(), Lang: v.LangCode(v.Lang), Today: v.Today.String(), MostGuests: catalog.MaxGuests,
		},
	}
	if len(found.Understood.Filters) == 0 { // nothing was asked, so no card has a reason to give
		for i := range data.Cards {
			data.Cards[i].Why = ""
		}
	}
	return data
}

// addRefinements adds what was understood, and the ways to change it.
func (v visit) addRefinements(data *staysData, found result.Search, asked url.Values) {
	understood := found.Understood.Arguments
	address := addressOf(understood)
	data.Notes = travellerNotes(found.Remarks)
	for _, filter := range found.Understood.Filters {
		data.Chips = append(data.Chips, link{Label: filter.Label, Address: v.searchLink(lifted(address, filter))})
	}
	for _, other := range found.Alternatives {
		data.Alternatives = append(data.Alternatives,
			link{Label: other.Label, Address: v.searchLink(addressOf(other.Arguments)), Remark: v.Lang.Count("count.listings", other.Matches)})
	}
	if found.Matches > 0 && !found.NoMap {
		encoded, _ := json.Marshal(understood) // plain values always encode
		data.Map = string(encoded)
	}
	if found.Matches < 2 {
		return
	}
	sorts := []search.Sort{search.ByRelevance, search.ByPrice, search.ByRating}
	if understood.Near != "" {
		sorts = append(sorts, search.ByDistance)
	}
	for _, sort := range sorts {
		sorted := with(without(asked, "offset"), "sort", string(sort))
		if sort == search.ByRelevance { // it would not outrank an order that the sentence asks for
			sorted = without(address, "sort")
		}
		data.Sorts = append(data.Sorts, link{
			Label:   v.Lang.Say("site.sort." + string(sort)),
			Address: v.searchLink(sorted),
			Current: sort == cmp.Or(understood.Sort, search.ByRelevance),
		})
	}
}

func (v visit) addPaging(data *staysData, found result.Search, asked url.Values, request search.Request) {
	offset, step := request.Offset, cmp.Or(min(request.Limit, pageSize), pageSize)
	pageAt := func(offset int) string {
		if offset <= 0 {
			return v.searchLink(without(asked, "offset"))
		}
		return v.searchLink(with(asked, "offset", strconv.Itoa(offset)))
	}
	if offset > 0 {
		data.Previous = pageAt(min(offset, found.Matches) - step)
	}
	if found.NextOffset > 0 {
		data.Next = pageAt(found.NextOffset)
	}
	if shown := len(found.Listings); shown > 0 {
		data.Shown = v.Lang.Say("view.pageOf", "first", offset+1, "last", offset+shown, "count", found.Matches)
	}
}

func travellerNotes(r result.Remarks) []string {
	if r.TravellerNotes != nil {
		return r.TravellerNotes
	}
	return r.Notes
}
