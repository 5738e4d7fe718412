package web

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	_ "embed"
	"encoding/base64"
	"html/template"
	"maps"
	"net/http"
	"net/url"
	"strings"

	"github.com/klauspost/compress/gzhttp"

	"github.com/vidriera/storefront-mcp/catalog/words"
	"github.com/vidriera/storefront-mcp/viewbundle"
)

//go:embed base.css
var baseCSS string

var baseSheet = Asset("base.css", viewbundle.Tokens()+baseCSS)

// UsualAccent is the colour of a shop that has chosen none.
const UsualAccent = "#d6156f"

const basePolicy = "default-src 'none'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"

// Page is one answer. Its policy allows no inline script and no style attribute.
type Page struct {
	Template *Template
	Data     any
	Title    string // the shop's name is added
	Status   int    // 200 if zero
	Class    string // of the body: "narrow", "wide" or a style sheet's own

	// Public lets the page be cached and compressed, and Indexed lets search engines list it.
	Public, Indexed bool

	Sheet           string       // in place of the usual style sheet
	Styles, Scripts []string     // addresses from [Asset]; scripts are modules
	CSS             template.CSS // rules for this page alone, which must hold no stranger's text
	ImageOrigins    []string     // where pictures may come from, besides the shop itself
}

// Translation is the same page in another language.
type Translation struct{ Lang, Label, Address string }

type document struct {
	Page
	Brand, Home  string
	Icon         template.URL
	Translations []Translation
}

// Show sends a page. If its template fails, nothing has been sent.
func (r *Request) Show(p Page) error {
	parsed, err := p.Template.in(r.Lang)
	if err != nil {
		return err
	}
	if r.Meta.Accent != "" {
		p.CSS = template.CSS(":root{--accent:"+r.Meta.Accent+"}") + p.CSS // a catalog has only #rrggbb there
	}
	p.Sheet = cmp.Or(p.Sheet, baseSheet)
	var body bytes.Buffer
	err = parsed.Execute(&body, document{
		Page: p, Brand: cmp.Or(r.Meta.Name, r.Lang.Say("web.brand")), Home: r.homeLink(),
		Icon: icon(r.Meta.Accent), Translations: r.translations(),
	})
	if err != nil {
		return err
	}

	p.setHeaders(r.Writer.Header())
	send := http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		w.WriteHeader(cmp.Or(p.Status, http.StatusOK))
		_, _ = body.WriteTo(w) // the visitor may have left
	})
	if p.Public { // the compressed size of a private page could give away its secrets
		send = gzhttp.GzipHandler(send)
	}
	send(r.Writer, r.HTTP)
	return nil
}

func (p Page) setHeaders(header http.Header) {
	sum := sha256.Sum256([]byte(p.CSS))
	policy := basePolicy + "; style-src 'self' 'sha256-" + base64.StdEncoding.EncodeToString(sum[:]) + "'; " +
		strings.Join(append([]string{"img-src 'self' data:"}, p.ImageOrigins...), " ")
	if len(p.Scripts) > 0 {
		policy += "; script-src 'self'"
	}
	if len(p.Scripts) > 0 || p.Public {
		policy += "; connect-src 'self'"
	}
	header.Set("Content-Security-Policy", policy)
	header.Set("Content-Type", "text/html; charset=utf-8")
	if p.Public {
		header.Set("Cache-Control", "no-cache") // Back may show it again, but prices and nights change
		header.Set("Referrer-Policy", "strict-origin-when-cross-origin")
	}
	if p.Indexed {
		header.Del("X-Robots-Tag")
	}
}

// icon draws the brand's mark, which also keeps browsers from asking for /favicon.ico.
func icon(accent string) template.URL {
	return template.URL("data:image/svg+xml," + url.PathEscape(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 8 8">`+
		`<path d="M2 2h6v6H2z" fill="#26359c"/><path d="M0 0h6v6H0z" fill="`+cmp.Or(accent, UsualAccent)+`"/></svg>`))
}

func (r *Request) homeLink() string {
	return r.home + strings.TrimSuffix(r.Link(url.Values{}, r.Lang), "?")
}

func (r *Request) translations() (list []Translation) {
	for _, lang := range words.Languages() {
		if lang != r.Lang.Base() {
			query := maps.Clone(r.Query)
			query.Set("lang", lang.String())
			list = append(list, Translation{lang.String(), lang.Say("web.language"), "?" + query.Encode()})
		}
	}
	return list
}
