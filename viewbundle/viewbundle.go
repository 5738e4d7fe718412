// Package viewbundle holds the in-chat view: an MCP App built from the
// TypeScript in src into one self-contained HTML file.
//
// The built file is committed, so building the server needs only Go. After a
// change to src, run "npm run build" in this folder. A change to the message
// files needs no build, since the server hands them to the page.
package viewbundle

import (
	_ "embed"

	"github.com/vidriera/storefront-mcp/viewbundle/internal/page"
)

var (
	//go:embed dist/catalog.html
	html string
	//go:embed src/styles/tokens.css
	tokens string
	//go:embed src/styles/basics.css
	basics string
	//go:embed dist/site.js
	siteScript string
	//go:embed dist/site.css
	siteSheet string
)

// Settings is what a page knows of the shop before any tool has answered.
type Settings struct {
	Name   string `json:"name,omitempty"`
	Accent string `json:"accent,omitempty"`
	// Languages is a list of what src/words.ts calls a Language, with the shop's own first.
	Languages any `json:"languages"`
}

// HTML returns a shop's view as a complete HTML document.
func HTML(settings Settings) string { return page.WithSettings(html, settings) }

// Basics returns the design tokens and the few rules of all pages that share the view's look. A page
// sets --accent on its root element, and the sheet works out --on-accent, the ink that reads on it.
func Basics() string { return tokens + basics }

// SiteScript returns the website's script, which adds the view's date picker, gallery and maps to
// pages that the server has rendered.
func SiteScript() string { return siteScript }

// SiteSheet returns the website's whole style sheet, which includes the view's.
func SiteSheet() string { return siteSheet }
