package main

import (
	"context"
	"errors"
	"log/slog"
	"path/filepath"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/store"
)

// settleIn refuses a database that can never serve. To a catalog that has no id it gives the one
// that its bookings are under, and returns that.
func (f *sharedFlags) settleIn(ctx context.Context, logger *slog.Logger, database *store.Store, c *catalog.Catalog, reach audience) (string, error) {
	hasRealBookings := reach == anyone && f.DeskPassword != ""
	if !f.usesPostgres() { // a server may be down for now, but a file will not mend itself
		if err := database.Check(ctx); errors.Is(err, store.ErrForeignFile) || err != nil && hasRealBookings {
			return "", err
		}
	}
	if c.Meta.ID != catalog.DefaultID {
		return "", nil
	}
	id, err := database.Identify(ctx, f.catalogPath(), c)
	switch {
	case err == nil:
		c.Meta.ID = id
	case hasRealBookings: // under a guessed id, taken nights could be offered
		return "", err
	default:
		logger.Warn("this catalog has no id, and may share simulated bookings with another until it restarts", "error", err)
	}
	return id, nil
}

// keepID gives a reloaded catalog that has no id the one that it was given at the start.
func (f *sharedFlags) keepID(ctx context.Context, database *store.Store, c *catalog.Catalog, id string) {
	if c.Meta.ID == catalog.DefaultID && id != "" {
		c.Meta.ID = id
		_ = database.Remember(ctx, f.catalogPath(), c) // if it fails, the next start still knows the path
	}
}

func (f *sharedFlags) catalogPath() string {
	path, _ := filepath.Abs(f.Catalog) // it has been read, so there is a working folder
	return path
}
