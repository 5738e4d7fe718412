package site

import (
	"encoding/base64"
	"encoding/json"
	"html/template"
	"net/http"
	"strings"

	"github.com/vidriera/storefront-mcp/mcpserver/internal/booking"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/shop"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/web"
)

var chatPage, contactPage = parsePage("chat.html"), parsePage("contact.html")

// chat shows how to add the shop to an assistant.
func (v visit) chat() error {
	endpoint := v.BaseURL + mcpPath
	name := web.Escape(v.Brand())
	forCode, _ := json.Marshal(object{"name": v.Brand(), "type": "http", "url": endpoint}) // text always encodes
	forCursor, _ := json.Marshal(object{"url": endpoint})
	f := v.frame(v.Lang.Say("site.chat"), v.Lang.Say("site.chat.lead", "brand", v.Brand()), chatPath, nil)
	return v.show(chatPage, http.StatusOK, f, struct {
		frame
		Drawing  string
		Apps     []contactLink
		Examples []string
	}{f, drawingOf(v.Brand()), []contactLink{
		{"Claude", template.URL("https://claude.ai/customize/connectors?modal=add-custom-connector&connectorName=" + name + "&connectorUrl=" + web.Escape(endpoint))},
		{"VS Code", template.URL("vscode:mcp/install?" + web.Escape(string(forCode)))},
		{"Cursor", template.URL("cursor://anysphere.cursor-deeplink/mcp/install?name=" + name + "&config=" + web.Escape(base64.StdEncoding.EncodeToString(forCursor)))},
	}, v.examples[v.Lang.Base()]})
}

// contact shows how to reach the manager, and what becomes of a visitor's data under these settings.
func (v visit) contact() error {
	f := v.frame(v.Lang.Say("site.contact"), v.Lang.Say("site.contact.lead", "brand", v.Brand()), contactPath, nil)
	return v.show(contactPage, http.StatusOK, f, struct {
		frame
		Manager string
		Ways    []contactLink
		Privacy []term
	}{f, v.Meta.Contact.Name, contactLinks(v.Request), v.privacy()})
}

func (v visit) privacy() []term {
	say := v.Lang.Say
	var others []string
	for _, origin := range v.origins {
		if _, host, _ := strings.Cut(origin, "://"); origin != shop.Origin(v.BaseURL) {
			others = append(others, host)
		}
	}
	pictures := say("site.privacy.noOthers")
	if others != nil {
		pictures = say("site.privacy.others", "sites", v.Lang.And(others...))
	}
	terms := []term{{say("site.privacy.browsing"), say("site.privacy.browsing.text")}, {say("site.privacy.pictures"), pictures}}
	switch {
	case v.TakesRequests():
		terms = append(terms, term{say("site.privacy.requests"), say("site.privacy.requests.text",
			"afterStay", v.Lang.Duration(booking.KeptAfterStay), "afterRefusal", v.Lang.Duration(booking.KeptAfterRefusal))})
	case v.booksHere:
		terms = append(terms, term{say("site.privacy.simulated"), say("site.privacy.simulated.text")})
	}
	if v.booksElsewhere {
		terms = append(terms, term{say("site.privacy.elsewhere"), say("site.privacy.elsewhere.text")})
	}
	return append(terms, term{say("site.privacy.chat"), say("site.privacy.chat.text")})
}
