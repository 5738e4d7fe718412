package mail

import (
	"cmp"
	"crypto/x509"
	"errors"
	"net/url"
	"strconv"
	"strings"
	"time"

	"github.com/vidriera/storefront-mcp/catalog"
)

// Server is an SMTP server, and the account on it. Nothing that it prints or returns holds the password.
type Server struct {
	host           string
	port           int
	user, password string
	implicitTLS    bool           // from the first byte, rather than by STARTTLS
	loopback       bool           // nothing leaves this machine, so TLS is optional
	roots          *x509.CertPool // nil for the system's
	timeout        time.Duration  // to connect and sign in, and again to send
}

// errAddress quotes nothing, since a mistyped address can have its password anywhere.
var errAddress = errors.New("--smtp must be smtp://user:password@host:port or smtps://user:password@host:port, with nothing after the port")

// ParseServer reads smtp://user:password@host:port, or smtps://. The user and the password may be
// pasted as the provider gives them, with any of "@/+=:?#", or percent-encoded.
func ParseServer(address string) (*Server, error) {
	scheme, rest, _ := strings.Cut(strings.TrimSpace(address), "://")
	s := &Server{timeout: time.Minute}
	if at := strings.LastIndexByte(rest, '@'); at >= 0 {
		user, password, _ := strings.Cut(rest[:at], ":")
		s.user, s.password, rest = unescape(user), unescape(password), rest[at+1:]
		if s.user == "" || s.password == "" {
			return nil, errAddress
		}
	}
	rest = strings.TrimSuffix(rest, "/")
	u, err := url.Parse("//" + rest)
	if err != nil || u.Host != rest || u.Hostname() == "" {
		return nil, errAddress
	}
	usualPort, known := map[string]string{"smtp": "587", "smtps": "465"}[strings.ToLower(scheme)]
	port, err := strconv.ParseUint(cmp.Or(u.Port(), usualPort), 10, 16)
	if !known || err != nil || port == 0 {
		return nil, errAddress
	}
	s.host, s.port = strings.ToLower(u.Hostname()), int(port)
	s.implicitTLS = strings.EqualFold(scheme, "smtps") || port == 465 // which speaks nothing else (RFC 8314)
	s.loopback = catalog.IsLoopback(s.host)
	return s, nil
}

// unescape undoes percent-encoding. A text that cannot be one is meant as it stands.
func unescape(text string) string {
	if plain, err := url.PathUnescape(text); err == nil {
		return plain
	}
	return text
}

// String returns the host alone.
func (s *Server) String() string { return s.host }
