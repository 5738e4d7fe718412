package main

import (
	"context"
	"errors"
	"log/slog"
	netmail "net/mail"
	"strings"
	"time"

	"github.com/vidriera/storefront-mcp/mcpserver/internal/mail"
)

// mailOptions reads --smtp and --mail-from. Only a public server sends: a demo keeps its mail for a page.
func (f *sharedFlags) mailOptions(reach audience) (o mail.Options, err error) {
	if reach == thisChat {
		return o, nil
	}
	if strings.TrimSpace(f.MailFrom) != "" {
		from, err := netmail.ParseAddress(f.MailFrom)
		if err != nil {
			return o, errors.New("--mail-from must be one address, such as stays@example.org or \"Casa Azul <stays@example.org>\"")
		}
		o.From = *from
	}
	switch {
	case reach == thisBrowser:
		o.Transport = new(mail.Postbox)
	case f.SMTP != "":
		o.Transport, err = mail.ParseServer(f.SMTP)
	}
	return o, err
}

// sendMail sends mail as it falls due, until ctx ends. It begins with all that has failed before,
// since a restart is how a wrong server or password is put right.
func sendMail(ctx context.Context, logger *slog.Logger, sender *mail.Sender) {
	_ = sender.Retry(ctx) // without it, mail only waits its turn
	keepTrying(ctx, logger, time.Second, "the outbox cannot be read for now", sender.Flush)
}
