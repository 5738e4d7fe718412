package main

import (
	"context"
	"fmt"
	"os"
	"strings"
	"time"

	"golang.org/x/term"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/sample"
	"github.com/vidriera/storefront-mcp/catalog/source"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/store"
)

func (f *sharedFlags) usesSample() bool { return f.Catalog == "" }

func (f *sharedFlags) usesPostgres() bool { return strings.Contains(f.Database, "://") }

func (f *sharedFlags) sourceOptions() source.Options {
	options := source.Options{
		Catalog: f.Catalog, Settings: f.Settings, Areas: f.Areas, Calendar: f.Calendar, Places: f.Places,
		Currency: f.Currency, Encoding: f.Encoding, Checkout: f.Checkout,
	}
	if f.usesSample() {
		// Yesterday in UTC is never after today in the sample's own zone.
		options.Base = sample.Catalog(catalog.DateOf(time.Now().UTC()).Add(-1))
	}
	return options
}

// load reads a catalog. On a terminal, a long load shows its progress.
func load(ctx context.Context, options source.Options) (*catalog.Catalog, *source.Report, error) {
	if term.IsTerminal(int(os.Stderr.Fd())) {
		const interval = 250 * time.Millisecond
		next, width := time.Now().Add(interval), 0
		options.Progress = func(line string) {
			if time.Now().After(next) {
				next = time.Now().Add(interval)
				width = max(width, len(line))
				fmt.Fprintf(os.Stderr, "\r%-*s", width, line)
			}
		}
		defer func() {
			if width > 0 {
				fmt.Fprintf(os.Stderr, "\r%*s\r", width, "")
			}
		}()
	}
	return source.Load(ctx, options)
}

// verify reports why a server with these flags would not start.
func (f *sharedFlags) verify(ctx context.Context) error {
	store, err := store.Open(f.Database)
	if err != nil {
		return err
	}
	defer store.Close()
	if err := f.checkFile(ctx, store); err != nil {
		return err
	}
	_, _, err = load(ctx, f.sourceOptions())
	return err
}
