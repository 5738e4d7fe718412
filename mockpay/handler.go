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
	"strings"
	"sync"
	"time"
)

// MaxForm is the limit, in bytes, on a posted form, which holds one short field.
const MaxForm = 4 << 10

// The page's one cookie holds [Page.Visitor].
const (
	cookieName = "storefront_holder"
	cookieLife = 7 * 24 * time.Hour
)

// Request is what a browser sent. All of it is a stranger's text.
type Request struct {
	Query, Form url.Values
	Visitor     string // what an earlier page gave as [Page.Visitor]
}

// Checkout decides what the page says.
type Checkout interface {
	// Show answers a GET, and must change nothing.
	Show(ctx context.Context, r Request) Page
	// Submit answers a form that was posted from the page itself.
	Submit(ctx context.Context, r Request) Page
	// Refuse words the status of a request that was turned away: 400, 403, 405 or 413.
	Refuse(r Request, status int) Page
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
	p := h.answer(r)
	cookie := &http.Cookie{
		Name: cookieName, Value: p.Visitor, MaxAge: int(cookieLife.Seconds()), HttpOnly: true,
		SameSite: http.SameSiteLaxMode, // the link is opened from a chat, which is another site
		Secure:   strings.HasPrefix(r.Header.Get("Origin"), "https:"),
	}
	if p.Visitor != "" && cookie.Valid() == nil {
		http.SetCookie(w, cookie)
	}
	h.send(w, p)
}

func (h *handler) answer(r *http.Request) Page {
	request := Request{Query: r.URL.Query()}
	if cookie, err := r.Cookie(cookieName); err == nil {
		request.Visitor = cookie.Value
	}
	switch {
	case r.Method == http.MethodGet, r.Method == http.MethodHead:
		return h.checkout.Show(r.Context(), request)
	case r.Method != http.MethodPost:
		return h.checkout.Refuse(request, http.StatusMethodNotAllowed)
	case h.origins.Check(r) != nil:
		return h.checkout.Refuse(request, http.StatusForbidden)
	}
	err := r.ParseForm()
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		return h.checkout.Refuse(request, http.StatusRequestEntityTooLarge)
	} else if err != nil {
		return h.checkout.Refuse(request, http.StatusBadRequest)
	}
	request.Form = r.PostForm
	return h.checkout.Submit(r.Context(), request)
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
