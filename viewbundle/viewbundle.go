// Package viewbundle holds the in-chat view: an MCP App built from the
// TypeScript in src into one self-contained HTML file.
//
// The built file is committed, so building the server needs only Go. After a
// change to src, run "npm run build" in this folder.
package viewbundle

import _ "embed"

var (
	//go:embed dist/catalog.html
	html string
	//go:embed src/styles/tokens.css
	tokens string
)

// Tokens returns the style sheet of the design tokens, for pages that share the view's look. A page
// sets --accent on its root element, and the sheet works out --on-accent, the ink that reads on it.
func Tokens() string { return tokens }

// HTML returns the view as a complete HTML document.
func HTML() string { return html }
