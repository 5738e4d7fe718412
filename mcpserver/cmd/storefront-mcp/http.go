package main

import (
	"cmp"
	"context"
	"fmt"
	"log/slog"

	"github.com/vidriera/storefront-mcp/mcpserver"
)

type httpCmd struct {
	Host           string   `default:"0.0.0.0" help:"The address to listen on."`
	Port           uint16   `default:"3000" env:"STOREFRONT_MCP_PORT,PORT" help:"The port to listen on."`
	AllowedHosts   []string `placeholder:"NAME" help:"Host names to answer to, besides loopback and the public address."`
	AllowedOrigins []string `placeholder:"ORIGIN" help:"Web origins that may call /mcp from a browser. Our own, Claude and ChatGPT need no naming."`
}

// Run serves HTTP until it is told to stop.
func (c *httpCmd) Run(ctx context.Context, shared *sharedFlags, logger *slog.Logger) error {
	access := mcpserver.Access{Hosts: c.AllowedHosts, Origins: c.AllowedOrigins}
	if err := access.Validate(); err != nil {
		return fmt.Errorf("--allowed-hosts or --allowed-origins: %w", err)
	}
	listener, err := listen(c.Host, c.Port)
	if err != nil {
		return err
	}
	baseURL := cmp.Or(shared.publicURL(), localURL(listener))
	server, stop, err := shared.start(ctx, logger, mcpserver.New, baseURL, anyone)
	if err != nil {
		return unlessStopped(ctx, err)
	}
	defer stop()

	access.Hosts, access.Origins = append(access.Hosts, baseURL, renderURL()), append(access.Origins, baseURL)
	logger.Info("listening", "url", localURL(listener), "publicUrl", baseURL, "version", currentVersion())
	return serve(ctx, logger, listener, server.Handler(access, nil))
}
