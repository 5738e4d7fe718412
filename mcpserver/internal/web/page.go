package web

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	_ "embed"
	"encoding/base64"
	"html/template"
	"net/http"
	"net/url"
	"strings"

	"github.com/vidriera/storefront-mcp/viewbundle"
)

//go:embed base.css
var baseCSS string

// BaseCSS is the style sheet that every page but the website's builds on.
var BaseCSS = viewbundle.Basics() + baseCSS

var baseSheet = Asset("base.css", BaseCSS)

// UsualAccent is the colour of a shop that has chosen none.
const UsualAccent = "#d6156f"

const basePolicy = "default-src 'none'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"

// Page is one answer. Its policy allows no inline script and no style attribute.
type Page struct {
	Template *Template
	Data     any
	Title    string // the shop's name is added
	Status   int    // 200 if zero

	// Public lets the page be cached and compressed, and Indexed lets search engines list it.
	Public, Indexed bool

	Sheet           string   // in place of the usual style sheet
	Styles, Scripts []string // addresses from [Asset]; scripts are modules
	ImageOrigins    []string // where pictures may come from, besides the shop itself
}

type document struct {
	Page
	Brand, Home  string
	Icon         template.URL
	CSS          template.CSS
	Translations []Translation
}

// Show sends a page. If its template fails, nothing has been sent.
func (r *Request) Show(p Page) error {
	parsed, err := p.Template.in(r.Lang)
	if err != nil {
		return err
	}
	p.Sheet = cmp.Or(p.Sheet, baseSheet)
	accent := cmp.Or(r.Meta.Accent, UsualAccent) // a catalog has only #rrggbb there
	d := document{
		Page: p, Brand: r.Brand(), Home: r.PageLink(r.home, nil), Translations: r.Translations(),
		Icon: icon(accent), CSS: template.CSS(":root{--accent:" + accent + "}"),
	}
	var body bytes.Buffer
	if err := parsed.Execute(&body, d); err != nil {
		return err
	}

	d.setHeaders(r.Writer.Header())
	answer := body.Bytes()
	if p.Public { // the compressed size of a private page could give away its secrets
		answer = encoded(r.Writer, r.HTTP, answer, compress)
	}
	r.Writer.WriteHeader(cmp.Or(p.Status, http.StatusOK))
	_, _ = r.Writer.Write(answer) // the visitor may have left
	return nil
}

func (d document) setHeaders(header http.Header) {
	sum := sha256.Sum256([]byte(d.CSS))
	policy := basePolicy + "; style-src 'self' 'sha256-" + base64.StdEncoding.EncodeToString(sum[:]) + "'; " +
		strings.Join(append([]string{"img-src 'self' data:"}, d.ImageOrigins...), " ")
	if len(d.Scripts) > 0 {
		policy += "; script-src 'self'"
	}
	if len(d.Scripts) > 0 || d.Public {
		policy += "; connect-src 'self'"
	}
	header.Set("Content-Security-Policy", policy)
	header.Set("Content-Type", "text/html; charset=utf-8")
	if d.Public {
		header.Set("Cache-Control", "no-cache") // Back may show it again, but prices and nights change
		header.Set("Referrer-Policy", "strict-origin-when-cross-origin")
	}
	if d.Indexed {
		header.Del("X-Robots-Tag")
	}
}

// icon draws the brand's mark, which also keeps browsers from asking for /favicon.ico.
func icon(accent string) template.URL {
	return template.URL("data:image/svg+xml," + url.PathEscape(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 8 8">`+
		`<path d="M2 2h6v6H2z" fill="#26359c"/><path d="M0 0h6v6H0z" fill="`+accent+`"/></svg>`))
}

// Brand returns the shop's name, or a plain word if it has none.
func (r *Request) Brand() string { return cmp.Or(r.Meta.Name, r.Lang.Say("web.brand")) }
