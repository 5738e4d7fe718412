package desk

import "github.com/vidriera/storefront-mcp/mcpserver/internal/web"

var homePage = parse("home.html", "checklist.html")

func (v visit) home() error {
	checklist, err := v.checklist()
	if err != nil {
		return err
	}
	return v.show(web.Page{Template: homePage, Title: v.Lang.Say("desk.name"), Data: struct{ Checklist any }{checklist}})
}
