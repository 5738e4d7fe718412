package web

import (
	"cmp"
	"maps"
	"net/url"
	"strings"

	"github.com/vidriera/storefront-mcp/catalog/words"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/args"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/shop"
)

var (
	totalParam  = args.Param{Name: "total", Type: "number"}
	orderParams = args.PlanParams(totalParam)
)

// Order reads an address that [shop.Visit.OrderQuery] made. It reports false for one that is damaged.
func (r *Request) Order() (shop.Order, bool) {
	in := args.ReadQuery(r.Query, orderParams)
	plan := in.Plan(r.Today)
	plan.Nights = 0 // an order is for exact dates
	total, err := r.ShownTotal(in.Float(totalParam))
	return shop.Order{Listing: r.Query.Get("listing"), Plan: plan, Total: total}, cmp.Or(in.Err(), err) == nil && !plan.Dates.From.IsZero()
}

// Translation is the same page in another language.
type Translation struct{ Label, Address, Lang string }

// Translations returns this page in each of the other languages.
func (r *Request) Translations() (list []Translation) {
	for _, lang := range words.Languages() {
		if lang != r.Lang.Base() {
			query := maps.Clone(r.Query)
			query.Set("lang", lang.String())
			list = append(list, Translation{lang.Say("web.language"), "?" + query.Encode(), lang.String()})
		}
	}
	return list
}

// Escape is [url.QueryEscape] for a link that opens another app, which may not read "+" as a space.
func Escape(text string) string { return strings.ReplaceAll(url.QueryEscape(text), "+", "%20") }
