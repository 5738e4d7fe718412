package mail

import (
	"crypto/tls"
	"errors"
	"net"
	"net/textproto"
	"strconv"
	"strings"

	gomail "github.com/wneessen/go-mail"

	"github.com/vidriera/storefront-mcp/catalog/words"
)

// Problem is why a mail was not sent, in words that are safe to show, log and store. A server's own
// answer can quote an address or a password, so only its number is kept. It is the code of a
// message, and then any such number.
type Problem string

const (
	noServer       Problem = "no-server"
	noContact      Problem = "no-contact"
	waiting        Problem = "waiting"
	unknownHost    Problem = "unknown-host"
	unreachable    Problem = "unreachable"
	tooSlow        Problem = "too-slow"
	noTLS          Problem = "no-tls"
	notTLS         Problem = "not-tls"
	badCertificate Problem = "certificate"
	noSignIn       Problem = "no-sign-in"
	badPassword    Problem = "password"
	needsPassword  Problem = "needs-password"
	badSender      Problem = "sender"
	badRecipient   Problem = "recipient"
	badMessage     Problem = "message"
	deferred       Problem = "deferred" // this mail, for now
	turnedAway     Problem = "turned-away"
	cutOff         Problem = "cut-off"
)

func (p Problem) Error() string { return p.In(words.English) }

// In words the cause, and what to do about it.
func (p Problem) In(l words.Lang) string {
	code, status, _ := strings.Cut(string(p), " ")
	return l.Say("outbox.problem."+code, "status", status)
}

func (p Problem) with(status int) Problem { return p + Problem(" "+strconv.Itoa(status)) }

func (p Problem) is(kind Problem) bool { return strings.HasPrefix(string(p), string(kind)+" ") }

// final reports whether the server will never take this mail, so that trying again only harms the
// sender's standing.
func (p Problem) final() bool { return p.is(badRecipient) || p.is(badMessage) }

// stopsAll reports whether any other mail would fail too.
func (p Problem) stopsAll() bool { return !p.final() && !p.is(deferred) }

// explain replaces an error of the mail library.
func explain(err error) Problem {
	if e, ok := errors.AsType[*gomail.SendError](err); ok {
		return explainAnswer(e)
	}
	if e, ok := errors.AsType[*textproto.Error](err); ok {
		if e.Code == 534 || e.Code == 535 {
			return badPassword.with(e.Code)
		}
		return turnedAway.with(e.Code)
	}
	if _, ok := errors.AsType[*net.DNSError](err); ok {
		return unknownHost
	}
	if _, ok := errors.AsType[*tls.CertificateVerificationError](err); ok {
		return badCertificate
	}
	if _, ok := errors.AsType[tls.RecordHeaderError](err); ok {
		return notTLS
	}
	if e, ok := errors.AsType[net.Error](err); ok && e.Timeout() {
		return tooSlow
	}
	if e, ok := errors.AsType[*net.OpError](err); ok && e.Op == "dial" {
		return unreachable
	}
	switch text := err.Error(); { // the library has no values for these
	case strings.Contains(text, "does not support STARTTLS"):
		return noTLS
	case strings.Contains(text, "SMTP AUTH"), errors.Is(err, gomail.ErrNoSupportedAuthDiscovered):
		return noSignIn
	}
	return cutOff
}

func explainAnswer(e *gomail.SendError) Problem {
	switch status := e.ErrorCode(); {
	case status == 0 && strings.Contains(e.Error(), "i/o timeout"):
		return tooSlow
	case status == 0:
		return cutOff
	case status == 421:
		return turnedAway.with(status)
	case status == 530:
		return needsPassword.with(status)
	case e.IsTemp() && e.Reason == gomail.ErrSMTPMailFrom:
		return turnedAway.with(status)
	case e.IsTemp():
		return deferred.with(status)
	case e.Reason == gomail.ErrSMTPMailFrom:
		return badSender.with(status)
	case e.Reason == gomail.ErrSMTPRcptTo:
		return badRecipient.with(status)
	default:
		return badMessage.with(status)
	}
}
