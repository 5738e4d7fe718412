// Package web is the kit for every page that the server renders: the website, the request form, the
// pay page and the desk. It has their layout, style sheet, headers, form guards and error pages.
//
// A page is a function and a template:
//
//	var helloPage = web.Parse(files, "hello.html") // {{define "main"}}<h1>{{say "key" "name" .}}</h1>{{end}}
//
//	web.Handler{Shop: s, Serve: func(r *web.Request) error {
//		return r.Show(web.Page{Template: helloPage, Title: r.Lang.Say("key"), Data: "Ana"})
//	}}
package web

import (
	"cmp"
	"errors"
	"net/http"
	"net/url"
	"strings"
	"unicode/utf8"

	"github.com/vidriera/storefront-mcp/catalog/words"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/shop"
)

// MaxForm is the usual limit, in bytes, on what is posted.
const MaxForm = 32 << 10

// Handler guards a request, hands it to Serve, and shows a page for any error. It takes GET, HEAD
// and POST, and refuses a POST that comes from another site.
type Handler struct {
	Shop  *shop.Shop
	Serve func(*Request) error
	// MaxForm replaces the usual [MaxForm].
	MaxForm int64
	// Home is where the brand and the error pages lead: "/" if empty.
	Home string
	// Lang is the reader's language when the address names none: the shop's if empty.
	Lang words.Lang
	// TurnAway, if set, answers a request that the guards refuse, in place of the usual error page.
	TurnAway func(r *Request, status int) error
}

// Request is one visit to a page. All text in Query and Form is valid UTF-8 with no NUL.
type Request struct {
	*shop.Visit
	HTTP   *http.Request
	Writer http.ResponseWriter
	Query  url.Values
	// Form has the posted fields. A multipart body is left unread, for the page to read from HTTP.
	Form url.Values
	home string
}

// Posted reports whether the request is a POST. No other may change anything.
func (r *Request) Posted() bool { return r.HTTP.Method == http.MethodPost }

// Redirect sends the browser on to an address, so that reloading repeats nothing.
func (r *Request) Redirect(address string) error {
	r.Writer.Header().Set("Location", address)
	r.Writer.WriteHeader(http.StatusSeeOther)
	return nil
}

func (h Handler) ServeHTTP(w http.ResponseWriter, req *http.Request) {
	r := &Request{HTTP: req, Writer: w, Query: req.URL.Query(), home: cmp.Or(h.Home, "/")}
	if asked := r.Query.Get("lang"); asked != "" {
		h.Lang, _ = words.Parse(asked)
	}
	r.Visit = h.Shop.Visit(h.Lang)
	setPrivate(w.Header())

	err := h.read(r)
	if err == nil {
		err = h.Serve(r)
	} else if h.TurnAway != nil {
		err = h.TurnAway(r, StatusOf(err))
	}
	if err != nil {
		r.showError(err)
	}
}

// setPrivate gives the headers that every answer starts with, be it a page, a redirect or a file.
func setPrivate(header http.Header) {
	header.Set("Cache-Control", "no-store")
	header.Set("Content-Security-Policy", basePolicy)
	header.Set("Referrer-Policy", "same-origin") // with no-referrer, browsers would post "Origin: null"
	header.Set("X-Content-Type-Options", "nosniff")
	header.Set("X-Frame-Options", "DENY")
	header.Set("X-Robots-Tag", "noindex")
}

func (h Handler) read(r *Request) error {
	if !isText(r.Query) || !isText(url.Values{"": {r.HTTP.URL.Path}}) {
		return Status(http.StatusBadRequest)
	}
	if r.HTTP.Method == http.MethodGet || r.HTTP.Method == http.MethodHead {
		return nil
	}
	if !r.Posted() {
		r.Writer.Header().Set("Allow", "GET, HEAD, POST")
		return Status(http.StatusMethodNotAllowed)
	}

	var origins http.CrossOriginProtection
	// A proxy may have rewritten Host. With no public address, only the request's own host is trusted.
	_ = origins.AddTrustedOrigin(shop.Origin(h.Shop.BaseURL))
	if origins.Check(r.HTTP) != nil {
		return Status(http.StatusForbidden)
	}

	r.HTTP.Body = http.MaxBytesReader(r.Writer, r.HTTP.Body, cmp.Or(h.MaxForm, MaxForm))
	err := r.HTTP.ParseForm()
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		return err
	}
	r.Form = r.HTTP.PostForm
	if err != nil || !isText(r.Form) {
		return Status(http.StatusBadRequest)
	}
	return nil
}

func isText(values url.Values) bool {
	for _, list := range values {
		for _, value := range list {
			if !utf8.ValidString(value) || strings.ContainsRune(value, 0) {
				return false
			}
		}
	}
	return true
}
