package desk

import (
	"context"
	"embed"
	"strings"
	"time"

	"github.com/vidriera/storefront-mcp/mcpserver/internal/shop"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/web"
)

var (
	//go:embed *.html
	files embed.FS
	//go:embed desk.css
	deskCSS string

	deskSheet = web.Asset("desk.css", deskCSS)
)

// parse returns a page inside the desk's frame. Its files define "page", where dot is [web.Page.Data].
func parse(names ...string) *web.Template {
	return web.Parse(files, append([]string{"frame.html"}, names...)...)
}

type tab struct {
	Label, Address string
	Current        bool
}

type frame struct {
	Tabs []tab
	Done string
	Data any
}

// show sends a page whose template came from [parse].
func (v visit) show(p web.Page) error {
	f := frame{Tabs: v.tabs(), Data: p.Data}
	f.Done, _ = v.Lang.Lookup("desk.done." + v.Query.Get("done"))
	p.Data, p.Styles = f, append([]string{deskSheet}, p.Styles...)
	return v.Show(p)
}

func (v visit) tabs() (tabs []tab) {
	here := strings.Replace(v.HTTP.URL.Path, Path+"/photos", listingsPath, 1) // photos are part of the catalog
	for _, r := range routes() {
		if r.tab != "" && (v.desk.DemoKey != "" || !r.demoTab) {
			_, path, _ := strings.Cut(r.pattern, " ")
			tabs = append(tabs, tab{v.Lang.Say(r.tab), path, here == path || path != Path && strings.HasPrefix(here, path+"/")})
		}
	}
	return tabs
}

func (v visit) ctx() context.Context { return v.HTTP.Context() }

func (v visit) manager() shop.Manager { return shop.Manager{Visit: v.Visit} }

// ago returns how long it has been since a time, or nothing for the zero one.
func (v visit) ago(t time.Time) string {
	if t.IsZero() {
		return ""
	}
	return v.Lang.Duration(v.Time.Sub(t))
}
