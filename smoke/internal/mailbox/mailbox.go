// Package mailbox is a mail server for tests.
package mailbox

import (
	"fmt"
	"io"
	"mime/quotedprintable"
	"net"
	"net/mail"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/emersion/go-smtp"
)

// Box has all the mail that was delivered.
type Box struct {
	// URL is the server's, as --smtp takes it.
	URL string

	mu               sync.Mutex
	refusal, refused int
	text             map[string][]string // subject and body, by address
}

// Serve starts a server on loopback, and stops it when the test ends.
func Serve(t testing.TB) *Box {
	t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	box := &Box{URL: "smtp://" + listener.Addr().String()}
	server := smtp.NewServer(smtp.BackendFunc(func(*smtp.Conn) (smtp.Session, error) { return &delivery{box: box}, nil }))
	server.ErrorLog = quiet{}
	go func() { _ = server.Serve(listener) }() // until it is closed
	t.Cleanup(func() { _ = server.Close() })
	return box
}

// Has returns an error unless an address has had a mail with some text.
func (b *Box) Has(address, text string) error {
	b.mu.Lock()
	defer b.mu.Unlock()
	if !slices.ContainsFunc(b.text[address], func(mail string) bool { return strings.Contains(mail, text) }) {
		return fmt.Errorf("%s has no mail with %q", address, text)
	}
	return nil
}

// Refuse has the server answer each mail with a failure's code, or take them again after 0.
func (b *Box) Refuse(code int) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.refusal = code
}

// Refused returns how many times a mail was not taken.
func (b *Box) Refused() int {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.refused
}

type delivery struct {
	box *Box
	to  string
}

func (*delivery) Reset()                               {}
func (*delivery) Logout() error                        { return nil }
func (*delivery) Mail(string, *smtp.MailOptions) error { return nil }

func (d *delivery) Rcpt(to string, _ *smtp.RcptOptions) error {
	d.to = to
	return nil
}

func (d *delivery) Data(data io.Reader) error {
	message, err := mail.ReadMessage(data)
	if err != nil {
		return err
	}
	body, err := io.ReadAll(quotedprintable.NewReader(message.Body))
	if err != nil {
		return err
	}
	d.box.mu.Lock()
	defer d.box.mu.Unlock()
	if d.box.refusal != 0 {
		d.box.refused++
		return &smtp.SMTPError{Code: d.box.refusal, Message: "not now"}
	}
	if d.box.text == nil {
		d.box.text = map[string][]string{}
	}
	d.box.text[d.to] = append(d.box.text[d.to], message.Header.Get("Subject")+"\n"+string(body))
	return nil
}

// quiet drops the mail server's complaints about processes that were killed.
type quiet struct{}

func (quiet) Printf(string, ...any) {}
func (quiet) Println(...any)        {}
