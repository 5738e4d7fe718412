package mockpay

import (
	"bytes"
	"cmp"
	"context"
	"crypto/rand"
	_ "embed"
	"errors"
	"html/template"
	"net/http"
	"net/url"
	"strconv"
	"sync"
)

// MaxForm is the limit, in bytes, on a posted form, which holds one short field.
const MaxForm = 4 << 10

// Checkout decides what the page says. The query and the form are a stranger's text.
type Checkout interface {
	// Show answers a GET, and must change nothing.
	Show(ctx context.Context, query url.Values) Page
	// Submit answers a form that was posted from the page itself.
	Submit(ctx context.Context, query, form url.Values) Page
	// Refuse words the status of a request that was turned away: 400, 403, 405 or 413.
	Refuse(query url.Values, status int) Page
}

// Options configure [Handler].
type Options struct {
	// Tokens is the style sheet that defines the page's colours and fonts.
	Tokens string
	// TrustedOrigin is the public address's origin, such as "https://example.com". Forms posted
	// from it are accepted even when a proxy has rewritten the Host header.
	TrustedOrigin string
}

var (
	//go:embed page.html
	pageHTML string
	//go:embed page.css
	pageCSS string

	pageTemplate = sync.OnceValue(func() *template.Template { return template.Must(template.New("page").Parse(pageHTML)) })
)

type handler struct {
	checkout Checkout
	style    template.CSS
	origins  http.CrossOriginProtection
}

// Handler returns the page, which belongs at [Path].
func Handler(checkout Checkout, o Options) http.Handler {
	h := &handler{checkout: checkout, style: template.CSS(o.Tokens + pageCSS)}
	_ = h.origins.AddTrustedOrigin(o.TrustedOrigin) // without one, only the request's own host is trusted
	return h
}

func (h *handler) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	r.Body = http.MaxBytesReader(w, r.Body, MaxForm)
	h.send(w, h.answer(r))
}

func (h *handler) answer(r *http.Request) Page {
	query := r.URL.Query()
	switch {
	case r.Method == http.MethodGet, r.Method == http.MethodHead:
		return h.checkout.Show(r.Context(), query)
	case r.Method != http.MethodPost:
		return h.checkout.Refuse(query, http.StatusMethodNotAllowed)
	case h.origins.Check(r) != nil:
		return h.checkout.Refuse(query, http.StatusForbidden)
	}
	err := r.ParseForm()
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		return h.checkout.Refuse(query, http.StatusRequestEntityTooLarge)
	} else if err != nil {
		return h.checkout.Refuse(query, http.StatusBadRequest)
	}
	return h.checkout.Submit(r.Context(), query, r.PostForm)
}

func (h *handler) send(w http.ResponseWriter, p Page) {
	nonce := rand.Text()
	header := w.Header()
	header.Set("Content-Security-Policy",
		"default-src 'none'; style-src 'nonce-"+nonce+"'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'")
	// With no-referrer, browsers would post "Origin: null".
	header.Set("Referrer-Policy", "same-origin")
	header.Set("Cache-Control", "no-store")
	header.Set("X-Frame-Options", "DENY")
	header.Set("X-Content-Type-Options", "nosniff")
	header.Set("X-Robots-Tag", "noindex")
	if p.Redirect != "" {
		header.Set("Location", p.Redirect)
		w.WriteHeader(http.StatusSeeOther)
		return
	}
	switch p.Status {
	case http.StatusMethodNotAllowed:
		header.Set("Allow", "GET, HEAD, POST")
	case http.StatusTooManyRequests, http.StatusServiceUnavailable:
		header.Set("Retry-After", "5")
	}
	if p.Clock != nil {
		header.Set("Refresh", strconv.Itoa(p.Clock.Seconds))
	}

	var body bytes.Buffer
	document := struct {
		Page
		Nonce string
		Style template.CSS
	}{p, nonce, h.style}
	if err := pageTemplate().Execute(&body, document); err != nil {
		panic(err) // the template is embedded, and a buffer takes every write
	}
	header.Set("Content-Type", "text/html; charset=utf-8")
	w.WriteHeader(cmp.Or(p.Status, http.StatusOK))
	_, _ = body.WriteTo(w) // the visitor may have left
}
