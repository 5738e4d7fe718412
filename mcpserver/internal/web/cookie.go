package web

import (
	"net/http"
	"strings"
	"time"
)

// Cookie returns the value of a request's cookie, or "".
func Cookie(r *http.Request, name string) string {
	cookie, err := r.Cookie(name)
	if err != nil {
		return ""
	}
	return cookie.Value
}

// SetCookie has the browser keep a value out of any script's reach: for a time or, given none,
// until it closes. It comes along when a link is opened from a chat, which is another site.
func (r *Request) SetCookie(name, value, path string, life time.Duration) {
	cookie := &http.Cookie{
		Name: name, Value: value, Path: path, MaxAge: int(life.Seconds()),
		HttpOnly: true, SameSite: http.SameSiteLaxMode, Secure: strings.HasPrefix(r.BaseURL, "https:"),
	}
	if value != "" && cookie.Valid() == nil {
		http.SetCookie(r.Writer, cookie)
	}
}
