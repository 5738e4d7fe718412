package main

import (
	"cmp"
	"context"
	"log/slog"
	"os"
	"time"

	"golang.org/x/term"

	"github.com/vidriera/storefront-mcp/mcpserver"
)

type stdioCmd struct {
	PayPort uint16 `default:"4405" help:"The loopback port of the pay page. If it is taken, a free one is used."`
}

// greetAfter is how long a client waits for the catalog before it is greeted without one. Most
// mistakes in a file show by then, and a host reports best a server that fails before it answers.
// Hosts give up on their first request after as little as 1.7 seconds.
const greetAfter = 250 * time.Millisecond

// Run serves MCP on the standard streams, and the pay page on loopback, until the input ends.
func (c *stdioCmd) Run(ctx context.Context, shared *sharedFlags, logger *slog.Logger) error {
	listener, err := listenNear(c.PayPort)
	if err != nil {
		return err
	}
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()

	endpoint, started := mcpserver.NewEndpoint(currentVersion(), logger), make(chan struct{})
	served := make(chan error, 1)
	go func() {
		select {
		case <-started:
		case <-time.After(greetAfter):
		case <-ctx.Done():
			served <- nil
			return
		}
		served <- endpoint.ServeStdio(ctx, os.Stdin, os.Stdout)
		cancel()
	}()
	server, stop, err := shared.start(ctx, logger, endpoint.Open, cmp.Or(shared.publicURL(), localURL(listener)), thisChat)
	if err != nil {
		return unlessStopped(ctx, err)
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
	close(started)
	return <-served
}
