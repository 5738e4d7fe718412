package mail

import (
	"bytes"
	"crypto/tls"
	"crypto/x509"
	"io"
	"log"
	"net"
	"net/http/httptest"
	"net/mail"
	"sync"
	"testing"

	"github.com/emersion/go-sasl"
	"github.com/emersion/go-smtp"
)

const (
	account  = "lupe@example.org:s3+c/r=e@t"
	password = "s3+c/r=e@t"
)

// A relay is a real SMTP server on loopback. Set its fields before it starts.
type relay struct {
	startTLS, implicitTLS bool
	// answer, if set, may refuse or delay a command: MAIL, RCPT or DATA.
	answer func(command, address string) error

	mu       sync.Mutex
	received []received
	signIns  int
}

type received struct {
	*mail.Message
	hello, from, to string
	encrypted       bool
}

// start returns the relay's address as the shop would have it, with its certificate trusted.
func (r *relay) start(t *testing.T, account string) *Server {
	t.Helper()
	donor := httptest.NewTLSServer(nil) // for its certificate, which is good for 127.0.0.1
	donor.Close()
	secure := &tls.Config{Certificates: donor.TLS.Certificates}
	server := smtp.NewServer(smtp.BackendFunc(func(c *smtp.Conn) (smtp.Session, error) { return &session{relay: r, conn: c}, nil }))
	server.AllowInsecureAuth, server.ErrorLog = true, log.New(io.Discard, "", 0)
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	check(t, err)
	scheme := "smtp://"
	if r.implicitTLS {
		scheme, listener = "smtps://", tls.NewListener(listener, secure)
	} else if r.startTLS {
		server.TLSConfig = secure
	}
	go func() { _ = server.Serve(listener) }()
	t.Cleanup(func() { _ = server.Close() })

	s, err := ParseServer(scheme + account + "@" + listener.Addr().String())
	check(t, err)
	s.roots = x509.NewCertPool()
	s.roots.AddCert(donor.Certificate())
	return s
}

// take returns what has arrived since it was last called.
func (r *relay) take() (all []received) {
	r.mu.Lock()
	defer r.mu.Unlock()
	all, r.received = r.received, nil
	return all
}

func (r *relay) recipients() (all []string) {
	for _, m := range r.take() {
		all = append(all, m.to)
	}
	return all
}

type session struct {
	relay    *relay
	conn     *smtp.Conn
	from, to string
}

func (s *session) AuthMechanisms() []string { return []string{sasl.Plain} }

func (s *session) Auth(string) (sasl.Server, error) {
	return sasl.NewPlainServer(func(_, user, password string) error {
		s.relay.mu.Lock()
		defer s.relay.mu.Unlock()
		s.relay.signIns++
		if user+":"+password != account {
			return &smtp.SMTPError{Code: 535, Message: "no such password as " + password}
		}
		return nil
	}), nil
}

func (s *session) answer(command, address string) error {
	if s.relay.answer == nil {
		return nil
	}
	return s.relay.answer(command, address)
}

func (s *session) Mail(from string, _ *smtp.MailOptions) error {
	s.from = from
	return s.answer("MAIL", from)
}

func (s *session) Rcpt(to string, _ *smtp.RcptOptions) error {
	s.to += to
	return s.answer("RCPT", to)
}

func (s *session) Data(r io.Reader) error {
	data, err := io.ReadAll(r)
	if err != nil {
		return err
	}
	message, err := mail.ReadMessage(bytes.NewReader(data))
	if err != nil {
		return err
	}
	_, encrypted := s.conn.TLSConnectionState()
	s.relay.mu.Lock()
	s.relay.received = append(s.relay.received, received{message, s.conn.Hostname(), s.from, s.to, encrypted})
	s.relay.mu.Unlock()
	return s.answer("DATA", s.to)
}

func (s *session) Reset() { s.to = "" }

func (*session) Logout() error { return nil }

// refuse answers one command with a code, and quotes the address as real servers do.
func refuse(command string, code int) func(string, string) error {
	return func(asked, address string) error {
		if asked != command {
			return nil
		}
		return &smtp.SMTPError{Code: code, Message: "not for " + address}
	}
}
