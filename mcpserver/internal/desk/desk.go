// Package desk is the manager's pages: a thin adapter over the shop, behind a password.
//
// A page is one file, with its template beside it, and one line in [routes].
package desk

import (
	"net/http"
	"strings"

	"github.com/vidriera/storefront-mcp/catalog/source"
	"github.com/vidriera/storefront-mcp/catalog/words"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/mail"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/publish"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/shop"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/web"
)

// Path is where the desk is served, with all that is under it.
const Path = "/desk"

// languageCookie keeps the language that a browser last asked for, so that links need not name it.
const languageCookie = "storefront_desk_lang"

// Options configure the desk.
type Options struct {
	Password string
	Sessions Sessions
	Mail     *mail.Sender
	// Publisher keeps the catalog. If it is nil the files rule, and Files reports on their last load.
	Publisher *publish.Publisher
	Files     func() *source.Report
	// DemoKey, which only a demo has, opens the desk from its [SignInLink].
	DemoKey string
}

// A route is a page or what one of its forms does.
type route struct {
	pattern string // as for [http.ServeMux]
	serve   func(visit) error
	tab     string // the key of its name in the menu, if it is there; pages under its path belong to it
	demoTab bool   // only a demo has it in the menu
	maxForm int64  // if not the usual
	open    bool   // to those who have not signed in
}

// routes lists all that the desk serves, in the order of the menu.
func routes() []route {
	return []route{
		{pattern: "GET /desk", serve: visit.home, tab: "desk.tab.home"},
		{pattern: "GET /desk/calendar", serve: visit.calendar, tab: "desk.tab.calendar"},
		{pattern: "GET /desk/calendar/listing", serve: visit.listingCalendar},
		{pattern: "POST /desk/calendar/listing", serve: visit.changeNights},
		{pattern: "GET /desk/bookings", serve: visit.bookings, tab: "desk.tab.bookings"},
		{pattern: "GET /desk/bookings.csv", serve: visit.downloadBookings},
		{pattern: "GET /desk/bookings/dismiss", serve: visit.dismissForm},
		{pattern: "POST /desk/bookings/dismiss", serve: visit.dismiss},
		{pattern: "GET /desk/bookings/{id}", serve: visit.booking},
		{pattern: "POST /desk/bookings/{id}", serve: visit.decide},
		{pattern: "GET /desk/channels", serve: visit.channels, tab: "desk.tab.channels"},
		{pattern: "POST /desk/channels", serve: visit.replaceFeedAddress},
		{pattern: "GET /desk/photos", serve: visit.photos},
		{pattern: "GET /desk/photos/listing", serve: visit.album},
		{pattern: "POST /desk/photos/listing", serve: visit.editAlbum},
		{pattern: "POST /desk/photos/upload", serve: visit.uploadPhotos, maxForm: maxPhotosForm},
		{pattern: "GET /desk/photos/upload", serve: visit.album},
		{pattern: "GET /desk/listings", serve: visit.listings, tab: "desk.tab.listings"},
		{pattern: "POST /desk/listings", serve: drafting(visit.uploadSheet), maxForm: maxUploadForm},
		{pattern: "GET /desk/listings/example", serve: visit.downloadExample},
		{pattern: "GET /desk/listings/review", serve: drafting(visit.review)},
		{pattern: "POST /desk/listings/review", serve: drafting(visit.revise)},
		{pattern: "POST /desk/listings/restore", serve: drafting(visit.restore)},
		{pattern: "GET /desk/listings/versions/{number}/{part}", serve: drafting(visit.downloadVersion)},
		{pattern: "GET /desk/settings", serve: visit.settings, tab: "desk.tab.settings"},
		{pattern: "POST /desk/settings", serve: visit.saveSettings, maxForm: 4 * web.MaxForm},
		{pattern: "POST /desk/settings/map", serve: drafting(visit.uploadMapFile), maxForm: maxUploadForm},
		{pattern: "POST /desk/settings/map/remove", serve: drafting(visit.removeMapFile)},
		{pattern: "GET /desk/mail", serve: visit.mail, tab: "desk.tab.mail", demoTab: true},
		{pattern: "POST /desk/mail", serve: visit.unstickMail},

		{pattern: "GET /desk/sign-in", serve: visit.signInForm, open: true},
		{pattern: "POST /desk/sign-in", serve: visit.signIn, open: true},
		{pattern: "POST /desk/sign-out", serve: visit.signOut},
		{pattern: "GET /desk/{$}", serve: func(v visit) error { return v.Redirect(Path) }},
		{pattern: "/", serve: func(visit) error { return web.NotFound }},
	}
}

type desk struct {
	Options
	shop *shop.Shop
	door *door
}

// A visit is one request to the desk.
type visit struct {
	*web.Request
	desk *desk
}

// Handler returns the desk of a shop.
func Handler(s *shop.Shop, o Options) http.Handler {
	d := &desk{Options: o, shop: s, door: newDoor(o, strings.HasPrefix(s.BaseURL, "https:"))}
	mux := http.NewServeMux()
	for _, r := range routes() {
		mux.HandleFunc(r.pattern, func(w http.ResponseWriter, req *http.Request) { d.serve(r, w, req) })
	}
	return mux
}

func (d *desk) serve(r route, w http.ResponseWriter, req *http.Request) {
	ctx, err := load(req.Context(), d.door.session, req)
	switch {
	case err != nil:
		r = route{serve: func(visit) error { return err }}
	case !r.open && !d.door.session.GetBool(ctx, signedIn):
		r = route{serve: visit.askToSignIn}
	default:
		req = req.WithContext(ctx)
	}
	var remembered words.Lang
	if lang, ok := words.Parse(web.Cookie(req, languageCookie)); ok {
		remembered = lang
	}
	web.Handler{Shop: d.shop, Home: Path, MaxForm: r.maxForm, Lang: remembered, Serve: func(req *web.Request) error {
		if req.Query.Get("lang") != "" {
			req.SetCookie(languageCookie, req.Lang.Base().String(), Path, knownLife)
		}
		return r.serve(visit{req, d})
	}}.ServeHTTP(w, req)
}
