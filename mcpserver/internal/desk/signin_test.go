package desk

import (
	"maps"
	"net/http"
	"net/http/httptest"
	"net/url"
	"regexp"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"
)

// request returns one that a route answers.
func (r route) request() *http.Request {
	method, path, found := strings.Cut(r.pattern, " ")
	if !found {
		method, path = http.MethodPost, "/desk/unknown"
	}
	path = regexp.MustCompile(`\{.*?\}`).ReplaceAllString(strings.TrimSuffix(path, "{$}"), "1")
	return httptest.NewRequest(method, path, nil)
}

func TestEveryRouteAsksAStrangerToSignIn(t *testing.T) {
	stranger := newRig(t).browser(password)
	stranger.cookies["storefront_desk"] = "made-up"
	for _, r := range routes() {
		if strings.HasSuffix(r.pattern, " "+signInPath) {
			continue
		}
		w := stranger.send(r.request())
		to, _, _ := strings.Cut(w.Header().Get("Location"), "?")
		want(t, r.pattern, []any{w.Code, to, w.Body.String(), w.Header().Get("Cache-Control"), w.Header().Get("X-Frame-Options")},
			[]any{http.StatusSeeOther, signInPath, "", "no-store", "DENY"})
	}
}

func TestEveryPostFromAnotherSiteIsRefused(t *testing.T) {
	manager := newRig(t).manager()
	for _, r := range routes() {
		if req := r.request(); req.Method == http.MethodPost {
			req.Header.Set("Sec-Fetch-Site", "cross-site")
			want(t, r.pattern, manager.send(req).Code, http.StatusForbidden)
		}
	}
}

func TestASessionLastsUntilSignOutOrANewPassword(t *testing.T) {
	r := newRig(t)
	manager := r.manager()
	cookies := maps.Clone(manager.cookies)
	onReplica := func(password string, cookies map[string]string) int {
		b := r.browser(password)
		b.cookies = cookies
		return b.get(Path).Code
	}
	want(t, "on another replica", onReplica(password, cookies), http.StatusOK)
	want(t, "with a new password", onReplica("another long password", cookies), http.StatusSeeOther)
	want(t, "with the browser's cookie for the session's",
		onReplica(password, map[string]string{"storefront_desk": cookies["storefront_desk_browser"]}), http.StatusSeeOther)
	manager.post("/desk/sign-out")
	want(t, "a copy of the cookie, after signing out", onReplica(password, cookies), http.StatusSeeOther)
}

func TestSigningInLeadsOnlyToTheDesk(t *testing.T) {
	b := newRig(t).browser(password)
	for next, to := range map[string]string{
		"/desk/bookings?q=a+b": "/desk/bookings?q=a+b", "https://other.example/desk/x": "/desk/x",
		"": Path, "//other.example": Path, `/\other.example`: Path, "/desk/../mcp": Path, "/desktop": Path,
	} {
		w := b.post(signInPath+"?next="+url.QueryEscape(next), "password", password+" ")
		want(t, next, w.Header().Get("Location"), to)
		for _, c := range w.Result().Cookies() {
			want(t, c.Name, []any{c.HttpOnly, c.Secure, c.SameSite, c.Path}, []any{true, true, http.SameSiteLaxMode, Path})
		}
	}
}

func TestOnlyADemoSignsInByLink(t *testing.T) {
	r := newRig(t)
	b := r.browser(password)
	b.get(SignInLink(password))
	want(t, "a real desk", b.get(Path).Code, http.StatusSeeOther)
	b.desk = Handler(r.shop, Options{Password: password, Sessions: r.store, Mail: r.sender, DemoKey: "key"})
	b.get(SignInLink("other"))
	want(t, "a wrong key", b.get(Path).Code, http.StatusSeeOther)
	b.get(SignInLink("key"))
	want(t, "a demo", b.get(Path).Code, http.StatusOK)
}

func TestTheLanguageIsRemembered(t *testing.T) {
	manager := newRig(t).manager()
	manager.get(Path + "?lang=en")
	want(t, "in English", strings.Contains(manager.get(Path).Body.String(), "Sign out"), true)
}

func TestGuessingIsSlowAndLocksNobodyOut(t *testing.T) {
	regular := newRig(t).manager()
	regular.post("/desk/sign-out")
	synctest.Test(t, func(t *testing.T) {
		newcomer := func() *browser { return &browser{t, regular.desk, map[string]string{}} }

		var guessed atomic.Int32
		var guessers sync.WaitGroup
		for range 200 {
			guessers.Go(func() {
				if newcomer().post(signInPath, "password", "guess").Code == http.StatusUnauthorized {
					guessed.Add(1)
				}
			})
		}
		synctest.Wait()
		began := time.Now()
		want(t, "a known browser", regular.post(signInPath, "password", password).Code, http.StatusSeeOther)
		want(t, "its wait", time.Since(began), 0)
		want(t, "a new browser", newcomer().post(signInPath, "password", password).Code, http.StatusSeeOther)
		want(t, "its wait", time.Since(began), guessPause)

		guessers.Wait()
		if n, most := guessed.Load(), int32(time.Since(began)/guessPause); n == 0 || n > most || n > 20 {
			t.Errorf("%d guesses were looked at in %v", n, time.Since(began))
		}
	})
}
