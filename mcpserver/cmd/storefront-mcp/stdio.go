package main

import (
	"cmp"
	"context"
	"log/slog"
	"os"

	"golang.org/x/term"
)

type stdioCmd struct {
	PayPort uint16 `default:"4405" help:"The loopback port of the pay page. If it is taken, a free one is used."`
}

// Run serves MCP on the standard streams, and the pay page on loopback, until the input ends.
func (c *stdioCmd) Run(ctx context.Context, shared *sharedFlags, logger *slog.Logger) error {
	listener, err := listenNear(c.PayPort)
	if err != nil {
		return err
	}
	server, stop, err := shared.start(ctx, logger, cmp.Or(shared.publicURL(), localURL(listener)), thisChat)
	if err != nil {
		return err
	}
	defer stop()

	if term.IsTerminal(int(os.Stdin.Fd())) {
		logger.Info("waiting for an MCP host on standard input; to try the storefront yourself, run the demo command")
	}
	logger.Info("pay page listening", "url", localURL(listener))
	go func() {
		if err := serve(ctx, logger, listener, server.PayHandler()); err != nil {
			logger.Error("pay page stopped", "error", err)
		}
	}()
	return server.ServeStdio(ctx, os.Stdin, os.Stdout)
}
