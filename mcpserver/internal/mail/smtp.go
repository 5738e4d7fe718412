package mail

import (
	"context"
	"crypto/tls"
	"errors"
	"net"
	"net/mail"
	"strconv"
	"strings"

	gomail "github.com/wneessen/go-mail"
)

// Send implements [Transport], on a connection of its own.
func (s *Server) Send(ctx context.Context, l Letter) error {
	message, err := l.message()
	if err != nil {
		return err
	}
	if !s.loopback {
		return s.deliver(ctx, message, gomail.TLSMandatory)
	}
	err = s.deliver(ctx, message, gomail.TLSOpportunistic)
	if errors.Is(err, badCertificate) && !s.implicitTLS { // a machine's own mail server usually signs its own
		return s.deliver(ctx, message, gomail.NoTLS)
	}
	return err
}

func (s *Server) deliver(ctx context.Context, message *gomail.Msg, policy gomail.TLSPolicy) error {
	connected, hangUp := context.WithCancel(ctx)
	defer hangUp()
	secure := &tls.Config{ServerName: s.host, RootCAs: s.roots}
	options := []gomail.Option{
		gomail.WithPort(s.port), gomail.WithTimeout(s.timeout), gomail.WithoutNoop(),
		// RFC 5321 wants a full domain name here. The library would give the machine's, which seldom is one.
		gomail.WithHELO(domainOf(message.GetFrom()[0])),
		gomail.WithTLSPolicy(policy), gomail.WithTLSConfig(secure),
		// Once it has connected, the library heeds no context, and leaves a failed connection open.
		gomail.WithDialContextFunc(func(ctx context.Context, _, _ string) (net.Conn, error) {
			conn, err := s.dial(ctx, secure)
			if err == nil {
				context.AfterFunc(connected, func() { _ = conn.Close() })
			}
			return conn, err
		}),
	}
	if s.implicitTLS {
		options = append(options, gomail.WithSSL())
	}
	if s.user != "" {
		options = append(options, gomail.WithUsername(s.user), gomail.WithPassword(s.password),
			gomail.WithOpportunisticSMTPAuth(gomail.SMTPAuthPlain, gomail.SMTPAuthLogin))
	}
	client, err := gomail.NewClient(s.host, options...)
	if err == nil {
		err = client.DialAndSendWithContext(ctx, message)
	}
	switch {
	case message.IsDelivered(): // a failed goodbye must not send it twice
		return nil
	case ctx.Err() != nil:
		return tooSlow
	}
	return explain(err)
}

func (s *Server) dial(ctx context.Context, secure *tls.Config) (net.Conn, error) {
	address := net.JoinHostPort(s.host, strconv.Itoa(s.port))
	if s.implicitTLS {
		return (&tls.Dialer{Config: secure}).DialContext(ctx, "tcp", address)
	}
	return new(net.Dialer).DialContext(ctx, "tcp", address)
}

func (l Letter) message() (*gomail.Msg, error) {
	html, err := l.html()
	if err != nil {
		return nil, err
	}
	m := gomail.NewMsg(gomail.WithNoDefaultUserAgent())
	m.FromMailAddress(&l.From)
	m.ToMailAddress(&mail.Address{Address: l.To})
	if l.ReplyTo != "" {
		m.ReplyToMailAddress(&mail.Address{Address: l.ReplyTo})
	}
	m.Subject(l.Subject)
	m.SetDateWithValue(l.At)
	m.SetMessageIDWithValue(l.ID + "@" + domainOf(&l.From))
	m.SetGenHeader(gomail.HeaderContentLang, l.Lang.String())
	m.SetGenHeader("Auto-Submitted", "auto-generated") // so that no out-of-office reply answers it
	m.SetBodyString(gomail.TypeTextPlain, l.Text())
	m.AddAlternativeString(gomail.TypeTextHTML, html)
	return m, nil
}

func domainOf(a *mail.Address) string { return a.Address[strings.LastIndexByte(a.Address, '@')+1:] }
