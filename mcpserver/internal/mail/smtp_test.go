package mail

import (
	"context"
	"errors"
	"io"
	"mime"
	"mime/multipart"
	"net"
	"net/mail"
	"strings"
	"testing"
	"time"

	"github.com/vidriera/storefront-mcp/catalog/words"
)

func TestEncryption(t *testing.T) {
	remote := func(s *Server) { s.loopback = false }
	untrusted := func(s *Server) { s.roots = nil }
	for _, c := range []struct {
		name      string
		relay     *relay
		adjust    []func(*Server)
		encrypted bool
		problem   error
	}{
		{"plain on loopback", &relay{}, nil, false, nil},
		{"STARTTLS on loopback", &relay{startTLS: true}, nil, true, nil},
		{"self-signed on loopback", &relay{startTLS: true}, []func(*Server){untrusted}, false, nil},
		{"STARTTLS", &relay{startTLS: true}, []func(*Server){remote}, true, nil},
		{"smtps", &relay{implicitTLS: true}, []func(*Server){remote}, true, nil},
		{"no STARTTLS", &relay{}, []func(*Server){remote}, false, noTLS},
		{"self-signed", &relay{startTLS: true}, []func(*Server){remote, untrusted}, false, badCertificate},
		{"self-signed smtps", &relay{implicitTLS: true}, []func(*Server){untrusted}, false, badCertificate},
		{"smtps on a plain port", &relay{}, []func(*Server){func(s *Server) { s.implicitTLS = true }}, false, notTLS},
	} {
		t.Run(c.name, func(t *testing.T) {
			server := c.relay.start(t, account)
			for _, adjust := range c.adjust {
				adjust(server)
			}
			_, err := newRig(t).sender(server).Test(t.Context(), words.English)
			want(t, err, c.problem)
			got := c.relay.take()
			if c.problem != nil {
				want(t, c.relay.signIns+len(got), 0)
			} else if len(got) != 1 || got[0].encrypted != c.encrypted || c.relay.signIns != 1 {
				t.Errorf("got %+v after %d sign-ins", got, c.relay.signIns)
			}
		})
	}
}

func TestEachRefusalHasPlainWords(t *testing.T) {
	for problem, server := range map[Problem]Transport{
		"no-server":          nil,
		"unreachable":        down(t),
		"password 535":       new(relay).start(t, "lupe:wrong"+password),
		"needs-password 530": (&relay{answer: refuse("MAIL", 530)}).start(t, account),
		"sender 553":         (&relay{answer: refuse("MAIL", 553)}).start(t, account),
		"turned-away 451":    (&relay{answer: refuse("MAIL", 451)}).start(t, account),
		"deferred 450":       (&relay{answer: refuse("RCPT", 450)}).start(t, account),
		"recipient 550":      (&relay{answer: refuse("RCPT", 550)}).start(t, account),
		"message 554":        (&relay{answer: refuse("DATA", 554)}).start(t, account),
	} {
		to, err := newRig(t).sender(server).Test(t.Context(), words.Spanish)
		want(t, to, manager)
		want(t, err, error(problem))
		for _, lang := range words.Languages() {
			if text := problem.In(lang); !strings.HasSuffix(text, ".") || strings.Contains(text, "{") {
				t.Errorf("%s reads %q", string(problem), text)
			}
		}
	}
	want(t, explain(&net.OpError{Op: "dial", Err: &net.DNSError{IsNotFound: true}}), unknownHost)
}

// down returns a server whose port has just been closed.
func down(t *testing.T) *Server {
	t.Helper()
	listener, server := silent(t)
	check(t, listener.Close())
	return server
}

// silent returns a server that takes connections and says nothing.
func silent(t *testing.T) (net.Listener, *Server) {
	t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	check(t, err)
	t.Cleanup(func() { _ = listener.Close() })
	server, err := ParseServer("smtp://" + account + "@" + listener.Addr().String())
	check(t, err)
	return listener, server
}

func TestASilentServerIsHungUpOn(t *testing.T) {
	for _, timeout := range []time.Duration{50 * time.Millisecond, time.Hour} {
		listener, server := silent(t)
		server.timeout = timeout
		ctx, cancel := context.WithCancel(t.Context())
		hungUp := make(chan error, 1)
		go func() {
			conn, err := listener.Accept()
			if timeout == time.Hour {
				cancel()
			}
			if err == nil {
				_, err = io.Copy(io.Discard, conn)
				err = errors.Join(err, conn.Close())
			}
			hungUp <- err
		}()
		_, err := newRig(t).sender(server).Test(ctx, words.English)
		want(t, err, error(tooSlow))
		check(t, <-hungUp)
		cancel()
	}
}

func TestAMailAsItArrives(t *testing.T) {
	r, relay := newRig(t), new(relay)
	b := r.ask("ana@example.com", words.English, 5)
	from := mail.Address{Address: "avisos@mail.example.org"}
	r.flush(NewSender(r.shop, Options{Outbox: r.store, Transport: relay.start(t, account), From: from}))

	got := relay.take()
	if len(got) != 2 {
		t.Fatalf("got %d mails", len(got))
	}
	for i, headers := range []map[string]string{
		{"To": "<" + manager + ">", "Reply-To": "<ana@example.com>", "Subject": "Nueva solicitud: Casa <Añil> & patio, vie 5 mar 2027", "Content-Language": "es-MX"},
		{"To": "<ana@example.com>", "Reply-To": "<" + manager + ">", "Subject": "We have your request: Casa <Añil> & patio", "Content-Language": "en"},
	} {
		headers["From"], headers["Bcc"], headers["Auto-Submitted"] = `"Casas Lupe" <avisos@mail.example.org>`, "", "auto-generated"
		for name, value := range headers {
			decoded, err := new(mime.WordDecoder).DecodeHeader(got[i].Header.Get(name))
			check(t, err)
			want(t, decoded, value)
		}
		want(t, got[i].hello, "mail.example.org")
		want(t, got[i].from+" <"+got[i].to+">", from.Address+" "+headers["To"])
	}
	for i, holds := range [][2]string{
		{"> <b>typed</b>\r\n> .\r\n", "&lt;b&gt;typed&lt;/b&gt;<br>.<br>"},
		{"\r\nhttps://shop.example/booking?key=" + b.Secret + "&lang=en\r\n", `href="https://shop.example/booking?key=` + b.Secret + `&amp;lang=en"`},
	} {
		kind, params, err := mime.ParseMediaType(got[i].Header.Get("Content-Type"))
		check(t, err)
		want(t, kind, "multipart/alternative")
		parts := multipart.NewReader(got[i].Body, params["boundary"])
		for _, text := range holds {
			part, err := parts.NextPart()
			check(t, err)
			if body, _ := io.ReadAll(part); !strings.Contains(string(body), text) {
				t.Errorf("no %q in\n%s", text, body)
			}
		}
	}
}
