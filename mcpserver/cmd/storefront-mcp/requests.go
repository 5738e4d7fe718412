package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/mcpserver"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/booking"
)

// minPasswordChars is the shortest password of the desk.
const minPasswordChars = 12

// needs reports all that a public server lacks to run with some settings, or nil.
func (f *sharedFlags) needs(meta *catalog.Meta) error {
	var missing []string
	need := func(lacks bool, what string) {
		if lacks {
			missing = append(missing, what)
		}
	}
	requests, desk := meta.Checkout == catalog.CheckoutRequest, f.DeskPassword != ""
	need(requests && meta.Contact.Email == "", "contact.email in the settings: where requests are mailed to")
	need(requests && f.SMTP == "", "--smtp: the mail server, as smtp://user:password@host:port")
	need((requests || desk) && utf8.RuneCountInString(f.DeskPassword) < minPasswordChars,
		fmt.Sprintf("--desk-password: %d characters or more, to sign in at /desk", minPasswordChars))
	need((requests || desk) && strings.TrimSpace(f.Database) == "", "--database: a SQLite file or a postgres:// URL that outlasts a deploy")
	switch {
	case len(missing) == 0:
		return nil
	case requests:
		return errors.New("taking booking requests needs:\n  " + strings.Join(missing, "\n  "))
	}
	return errors.New("the desk needs:\n  " + strings.Join(missing, "\n  "))
}

// sweep reminds of, expires and erases real bookings on time, until ctx ends.
func sweep(ctx context.Context, logger *slog.Logger, bookings *booking.Service) {
	interval := min(max(bookings.Options().AnswerWithin/10, 100*time.Millisecond), 10*time.Second)
	keepTrying(ctx, logger, interval, "requests cannot be expired or erased for now", bookings.Sweep)
}

// watchChannels looks for conflicts and failing feeds, until ctx ends.
func watchChannels(ctx context.Context, logger *slog.Logger, server *mcpserver.Server, refresh time.Duration) {
	const usual = 10 * time.Second
	keepTrying(ctx, logger, min(cmp.Or(refresh, usual), usual), "conflicts with the channels cannot be looked for now", server.WatchChannels)
}

// keepTrying does a job at intervals, and logs only the first of a run of failures.
func keepTrying(ctx context.Context, logger *slog.Logger, interval time.Duration, complaint string, job func(context.Context) error) {
	failing := false
	every(ctx, interval, func() {
		err := job(ctx)
		if err != nil && !failing && ctx.Err() == nil {
			logger.Error(complaint, "error", err)
		}
		failing = err != nil
	})
}
