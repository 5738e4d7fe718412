package site

import (
	"html/template"
	"maps"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"sync/atomic"
	"weak"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/words"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/shop"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/web"
	"github.com/vidriera/storefront-mcp/viewbundle"
)

const (
	chatPath    = "/chat"
	contactPath = "/contact"
	wordsPath   = "/words.json"
)

var (
	siteSheet  = web.Asset("site.css", viewbundle.SiteSheet())
	siteScript = web.Asset("site.js", viewbundle.SiteScript())
)

// Website returns the website's pages and files, by their routes.
func Website(s *shop.Shop) map[string]http.Handler {
	var latest atomic.Pointer[overview]
	routes := map[string]http.Handler{drawingPath + "{name}": http.HandlerFunc(serveDrawing)}
	for route, serve := range map[string]func(visit) error{
		shop.StaysPath:              visit.stays,
		shop.StaysPath + "/{id:.*}": visit.listing,
		chatPath:                    visit.chat,
		contactPath:                 visit.contact,
		wordsPath:                   visit.words,
		robotsPath:                  visit.robots,
		sitemapPath:                 visit.sitemap,
		serverCardPath:              visit.serverCard,
		aiCatalogPath:               visit.aiCatalog,
	} {
		routes[route] = web.Handler{Shop: s, Home: shop.StaysPath, Serve: func(r *web.Request) error {
			o := latest.Load()
			if o == nil || o.edition.Value() != r.Edition {
				o = newOverview(r.Visit)
				latest.Store(o)
			}
			return serve(visit{r, o})
		}}
	}
	return routes
}

// NotFound answers an address that leads nowhere: with a page, if it was a browser that asked.
func NotFound(s *shop.Shop) http.Handler {
	page := web.Handler{Shop: s, Home: shop.StaysPath, Serve: func(*web.Request) error { return web.NotFound }}
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Method == http.MethodGet && strings.Contains(r.Header.Get("Accept"), "text/html") {
			page.ServeHTTP(w, r)
		} else {
			http.NotFound(w, r)
		}
	})
}

// A visit is one request to the website.
type visit struct {
	*web.Request
	*overview
}

// An overview is what takes a pass over the whole catalog, and so is worked out once for each.
type overview struct {
	edition                   weak.Pointer[shop.Edition]
	origins                   []string
	booksElsewhere, booksHere bool
	indexed                   bool // false if all its bookings are simulated
	examples                  map[words.Lang][]string
	cities                    []string // the first two that listings name
}

func newOverview(v *shop.Visit) *overview {
	o := &overview{edition: weak.Make(v.Edition), origins: v.ImageOrigins(), examples: map[words.Lang][]string{}}
	o.booksElsewhere, o.booksHere = v.Checkouts()
	o.indexed = o.booksElsewhere || v.TakesRequests()
	for _, lang := range words.Languages() {
		o.examples[lang] = v.Index().Examples(v.Meta.Locale.For(lang))
	}
	for i := range v.Catalog.Listings {
		if city := v.Catalog.Listings[i].City; city != "" && len(o.cities) < 2 && !slices.Contains(o.cities, city) {
			o.cities = append(o.cities, city)
		}
	}
	return o
}

// A link is a label that leads somewhere, with a remark beside it.
type link struct {
	Label, Address, Remark string
	Current                bool
}

// frame is what every page of the website has around its own content.
type frame struct {
	Name, Summary string
	Image         string // for a link's preview
	Structured    any    // JSON-LD

	Brand, Canonical, Locale    string
	Languages                   []link
	Stays, Chat, Contact, Words string
	Endpoint                    string // for a chat
	Indexed, Simulated          bool
}

// frame returns the frame of the page that search engines should know by a path and a query.
func (v visit) frame(title, description, path string, query url.Values) frame {
	address := func(lang words.Lang) string {
		translated := *v.Visit
		translated.Lang = lang
		return v.BaseURL + translated.PageLink(path, maps.Clone(query))
	}
	f := frame{
		Name: title, Summary: description,
		Brand: v.Brand(), Canonical: address(v.Lang), Locale: strings.ReplaceAll(v.Lang.Locale(), "-", "_"),
		Languages: []link{{Label: "x-default", Address: address(v.Meta.Locale)}},
		Stays:     v.PageLink(shop.StaysPath, nil), Chat: v.PageLink(chatPath, nil), Contact: v.PageLink(contactPath, nil),
		Words:    v.PageLink(wordsPath, nil),
		Endpoint: v.BaseURL + mcpPath,
		Indexed:  v.indexed, Simulated: !v.indexed,
	}
	for _, lang := range slices.Sorted(maps.Keys(v.examples)) {
		f.Languages = append(f.Languages, link{Label: lang.String(), Address: address(lang)})
	}
	return f
}

func parsePage(name string) *web.Template { return web.Parse(files, name, "frame.html") }

// show sends a page whose data holds the frame f.
func (v visit) show(t *web.Template, status int, f frame, data any) error {
	return v.Show(web.Page{
		Template: t, Data: data, Title: f.Name, Status: status, Public: true, Indexed: f.Indexed,
		Sheet: siteSheet, Scripts: []string{siteScript}, ImageOrigins: v.origins,
	})
}

// icon draws one of the view's icons.
func icon(name string) template.HTML { return template.HTML(viewbundle.Icon(name)) }

// joined joins the facts that are known.
func joined(facts ...string) string { return strings.Join(catalog.Stated(facts...), " · ") }
