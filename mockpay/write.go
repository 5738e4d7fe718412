package mockpay

import (
	"cmp"
	"crypto/rand"
	_ "embed"
	"html/template"
	"net/http"
	"strconv"
	"sync"
)

var (
	//go:embed page.html
	pageHTML string
	//go:embed page.css
	pageCSS string

	pageTemplate = sync.OnceValue(func() *template.Template { return template.Must(template.New("page").Parse(pageHTML)) })
)

// Write sends the page as one document, under a policy that lets it load and run nothing. Its own
// style sheet builds on baseCSS, which the shop's other pages share.
func (p Page) Write(w http.ResponseWriter, baseCSS string) {
	nonce := rand.Text()
	w.Header().Set("Content-Security-Policy",
		"default-src 'none'; style-src 'nonce-"+nonce+"'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'")
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	if p.Clock != nil {
		w.Header().Set("Refresh", strconv.Itoa(p.Clock.Seconds))
	}
	w.WriteHeader(cmp.Or(p.Status, http.StatusOK))
	_ = pageTemplate().Execute(w, struct { // it fails only if the visitor has left
		Page
		Nonce string
		Style template.CSS
	}{p, nonce, template.CSS(baseCSS + pageCSS)})
}
