package desk

import (
	"crypto/sha256"
	"crypto/subtle"
	"net/http"
	"net/url"
	"path"
	"strings"
	"time"

	"github.com/vidriera/storefront-mcp/mcpserver/internal/web"
)

const signInPath = Path + "/sign-in"

var signInPage = web.Parse(files, "signin.html")

// SignInLink returns the address, from the root, that opens a demo's desk.
func SignInLink(key string) string {
	return signInPath + "?" + url.Values{"key": {key}}.Encode()
}

func (v visit) askToSignIn() error {
	if here := v.HTTP.URL.RequestURI(); !v.Posted() && here != Path {
		return v.Redirect(signInPath + "?" + url.Values{"next": {here}}.Encode())
	}
	return v.Redirect(signInPath)
}

func (v visit) signInForm() error {
	switch {
	case v.desk.door.session.GetBool(v.ctx(), signedIn):
		return v.Redirect(v.next())
	case v.desk.DemoKey != "" && v.Query.Has("key"):
		return v.admit(v.Query.Get("key"), v.desk.DemoKey)
	}
	return v.showSignIn(http.StatusOK, "")
}

func (v visit) signIn() error { return v.admit(v.Form.Get("password"), v.desk.Password) }

func (v visit) admit(typed, password string) error {
	door := v.desk.door
	ctx, err := load(v.ctx(), door.browser, v.HTTP)
	if err != nil {
		return err
	}
	line := &door.strangers
	if door.browser.GetBool(ctx, known) {
		line = &door.regulars
	}
	switch right, err := line.try(ctx, func() bool { return samePassword(typed, password) }); {
	case err != nil:
		return v.showSignIn(http.StatusTooManyRequests, v.Lang.Say("desk.signIn.busy"))
	case !right:
		return v.showSignIn(http.StatusUnauthorized, v.Lang.Say("desk.signIn.wrong"))
	}

	if err := grant(ctx, door.browser, known, v.Writer); err != nil {
		return err
	}
	if err := grant(ctx, door.session, signedIn, v.Writer); err != nil {
		return err
	}
	return v.Redirect(v.next())
}

// samePassword takes the same time whatever was typed. It overlooks the spaces that pasting adds.
func samePassword(typed, password string) bool {
	a, b := sha256.Sum256([]byte(strings.TrimSpace(typed))), sha256.Sum256([]byte(strings.TrimSpace(password)))
	return subtle.ConstantTimeCompare(a[:], b[:]) == 1 && strings.TrimSpace(password) != ""
}

// next returns the page that was asked for before signing in, if it is one of the desk's.
func (v visit) next() string {
	u, err := url.Parse(v.Query.Get("next"))
	if err != nil || !strings.HasPrefix(path.Clean(u.Path)+"/", Path+"/") {
		return Path
	}
	return (&url.URL{Path: path.Clean(u.Path), RawQuery: u.Query().Encode()}).String()
}

func (v visit) showSignIn(status int, problem string) error {
	return v.Show(web.Page{Template: signInPage, Title: v.Lang.Say("desk.name"), Status: status, Data: problem})
}

func (v visit) signOut() error {
	session := v.desk.door.session
	if err := session.Destroy(v.ctx()); err != nil {
		return err
	}
	session.WriteSessionCookie(v.ctx(), v.Writer, "", time.Time{})
	return v.Redirect(signInPath)
}
