package desk

import (
	"context"
	"crypto/hmac"
	"crypto/sha256"
	"encoding/hex"
	"net/http"
	"time"

	"github.com/alexedwards/scs/v2"

	"github.com/vidriera/storefront-mcp/mcpserver/internal/web"
)

// How long a browser stays signed in, and how long it is known to have been.
const (
	sessionLife = 30 * 24 * time.Hour
	knownLife   = 365 * 24 * time.Hour
)

// The marks that the two kinds of session hold, so that neither's cookie serves as the other's.
const (
	signedIn = "signedIn"
	known    = "known"
)

// Sessions is where every replica finds who is signed in.
type Sessions interface {
	DeskSession(ctx context.Context, token string, now time.Time) ([]byte, error)
	SaveDeskSession(ctx context.Context, token string, data []byte, expires, now time.Time) error
	EndDeskSession(ctx context.Context, token string) error
}

// A door knows who is signed in, and slows those who guess.
type door struct {
	session, browser *scs.SessionManager
	// Browsers that have signed in before wait in a line of their own, which no stranger can fill.
	strangers, regulars line
}

func newDoor(o Options, secure bool) *door {
	manager := func(cookie string, life time.Duration) *scs.SessionManager {
		m := scs.New()
		m.Store, m.Lifetime = sessionStore{sessions: o.Sessions, password: o.Password}, life
		m.Cookie.Name, m.Cookie.Path, m.Cookie.Secure = cookie, Path, secure
		return m
	}
	return &door{session: manager("storefront_desk", sessionLife), browser: manager("storefront_desk_browser", knownLife)}
}

// load adds to a context the session that a request's cookie names, or else an empty one.
func load(ctx context.Context, m *scs.SessionManager, r *http.Request) (context.Context, error) {
	return m.Load(ctx, web.Cookie(r, m.Cookie.Name))
}

// grant marks a loaded session, under a new token that nobody can have planted.
func grant(ctx context.Context, m *scs.SessionManager, mark string, w http.ResponseWriter) error {
	if err := m.RenewToken(ctx); err != nil {
		return err
	}
	m.Put(ctx, mark, true)
	token, expires, err := m.Commit(ctx)
	if err == nil {
		m.WriteSessionCookie(ctx, w, token, expires)
	}
	return err
}

// sessionStore is an [scs.CtxStore]. It files a session under a digest of its token and the
// password, so a new password finds none, and a copy of the database gives away neither.
type sessionStore struct {
	scs.Store // never called, since scs prefers the methods with a context
	sessions  Sessions
	password  string
}

func (s sessionStore) key(token string) string {
	mac := hmac.New(sha256.New, []byte(s.password))
	mac.Write([]byte(token))
	return hex.EncodeToString(mac.Sum(nil))
}

func (s sessionStore) FindCtx(ctx context.Context, token string) ([]byte, bool, error) {
	data, err := s.sessions.DeskSession(ctx, s.key(token), time.Now())
	return data, data != nil, err
}

func (s sessionStore) CommitCtx(ctx context.Context, token string, data []byte, expires time.Time) error {
	return s.sessions.SaveDeskSession(ctx, s.key(token), data, expires, time.Now())
}

func (s sessionStore) DeleteCtx(ctx context.Context, token string) error {
	return s.sessions.EndDeskSession(ctx, s.key(token))
}
