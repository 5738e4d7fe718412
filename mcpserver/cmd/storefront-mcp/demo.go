package main

import (
	"cmp"
	"context"
	"crypto/rand"
	"fmt"
	"io"
	"log/slog"
	"net"
	"os"
	"path/filepath"

	"github.com/pkg/browser"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/words"
	"github.com/vidriera/storefront-mcp/mcpserver"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/desk"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/shop"
	"github.com/vidriera/storefront-mcp/viewbundle"
	"github.com/vidriera/storefront-mcp/viewbundle/preview"
)

type demoCmd struct {
	Port   *uint16 `env:"STOREFRONT_MCP_PORT,PORT" placeholder:"3000" help:"The loopback port to listen on. The default is 3000, or a free one if that is taken."`
	NoOpen bool    `help:"Do not open a browser."`
}

// Run serves the storefront and the preview page on loopback until it is told to stop.
func (c *demoCmd) Run(ctx context.Context, shared *sharedFlags, logger *slog.Logger) error {
	listener, err := c.listen()
	if err != nil {
		return err
	}
	address := localURL(listener)
	hasOwnPassword := shared.DeskPassword != ""
	server, stop, err := shared.start(ctx, logger, mcpserver.New, address, thisBrowser)
	if err != nil {
		return unlessStopped(ctx, err)
	}
	defer stop()

	var deskLink string
	if hasOwnPassword { // a page that anyone on this machine can open must not get around it
		deskLink = desk.Path
	} else if shared.demoKey != "" {
		deskLink = desk.SignInLink(shared.demoKey)
	}
	page := preview.Handler(func() preview.Options {
		meta, examples := server.Meta(), map[string][]string{}
		for _, lang := range words.Languages() {
			examples[lang.String()] = server.Examples(lang)
		}
		settings := viewbundle.Settings{Name: meta.Name, Accent: meta.Accent, Languages: meta.Locale.Pages("demo")}
		return preview.Options{Settings: settings, Examples: examples, Website: shop.StaysPath, Desk: deskLink}
	})
	logger.Info("listening", "url", address, "version", currentVersion())
	fmt.Printf("\nThe storefront is at %s (Ctrl+C stops it).\n", address)
	fmt.Printf("Its website is at %s%s\n", address, shop.StaysPath)
	if shared.demoKey != "" {
		fmt.Printf("The manager's desk is at %s%s\n", address, desk.SignInLink(shared.demoKey))
	}
	if !c.NoOpen {
		browser.Stdout, browser.Stderr = io.Discard, io.Discard
		go func() { _ = browser.OpenURL(address) }() // with no browser, the address above is enough
	}
	return serve(ctx, logger, listener, server.Handler(mcpserver.Access{}, page))
}

// rehearse gives a demo that takes requests, or has a desk, whatever it was not given: a password,
// a key that opens the desk, and a database that discard removes. Only the flag gives it a database.
// An exported variable may name a real shop's, whose mail the demo would show and never send.
func (f *sharedFlags) rehearse(meta *catalog.Meta) (discard func(), err error) {
	if meta.Checkout != catalog.CheckoutRequest && f.DeskPassword == "" {
		return func() {}, nil
	}
	f.DeskPassword, f.demoKey = cmp.Or(f.DeskPassword, rand.Text()), rand.Text()
	if f.Database != "" && f.Database != os.Getenv(databaseVariable) {
		return func() {}, nil
	}
	folder, err := os.MkdirTemp("", "storefront-demo-")
	f.Database = filepath.Join(folder, "bookings.db")
	return func() { _ = os.RemoveAll(folder) }, err
}

func (c *demoCmd) listen() (net.Listener, error) {
	if c.Port == nil {
		return listenNear(3000)
	}
	return listen(loopback, *c.Port)
}
