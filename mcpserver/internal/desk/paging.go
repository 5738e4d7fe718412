package desk

import (
	"maps"
	"strconv"
	"strings"

	"github.com/vidriera/storefront-mcp/catalog"
)

// listingsPerPage is how many listings a page that has one row for each shows.
const listingsPerPage = 25

// pager is what the template "pager" draws. An empty address is left out.
type pager struct{ Previous, Next string }

// offset returns how many rows come before this page's.
func (v visit) offset() int {
	n, _ := strconv.ParseInt(v.Query.Get("offset"), 10, 32)
	return max(int(n), 0)
}

func (v visit) pager(size int, more bool) (p pager) {
	if v.offset() > 0 {
		p.Previous = v.with("offset", strconv.Itoa(max(v.offset()-size, 0)))
	}
	if more {
		p.Next = v.with("offset", strconv.Itoa(v.offset()+size))
	}
	return p
}

// with returns this page's query with one parameter changed.
func (v visit) with(name, value string) string {
	query := maps.Clone(v.Query)
	query.Del("done")
	query.Set(name, value)
	return "?" + query.Encode()
}

// listingPage is some of the listings whose title or id has the words that were searched for.
type listingPage struct {
	Listings   []*catalog.Listing
	Pager      pager
	Search     string
	Searchable bool // there are more than fit a page
}

func (v visit) listingPage() listingPage {
	page := listingPage{Search: catalog.Clip(v.Query.Get("q"), 200), Searchable: len(v.Catalog.Listings) > listingsPerPage}
	wanted, skip := strings.Fields(catalog.Fold(page.Search)), v.offset()
	for i := range v.Catalog.Listings {
		l := &v.Catalog.Listings[i]
		switch {
		case !hasWords(l, wanted):
		case skip > 0:
			skip--
		case len(page.Listings) == listingsPerPage:
			page.Pager = v.pager(listingsPerPage, true)
			return page
		default:
			page.Listings = append(page.Listings, l)
		}
	}
	page.Pager = v.pager(listingsPerPage, false)
	return page
}

func hasWords(l *catalog.Listing, wanted []string) bool {
	if len(wanted) == 0 {
		return true
	}
	text := catalog.Fold(l.Title + " " + l.ID)
	for _, word := range wanted {
		if !strings.Contains(text, word) {
			return false
		}
	}
	return true
}
