package main

import (
	"context"
	"log/slog"
	"time"

	"github.com/vidriera/storefront-mcp/mcpserver/internal/photo"
)

// libraryInterval is how soon a replica shows a change to photos that was made on another.
const libraryInterval = 2 * time.Second

// openLibrary returns the uploaded photos, or nil for a shop with no desk to upload them at.
func (f *sharedFlags) openLibrary(ctx context.Context, store photo.Store) *photo.Library {
	if f.DeskPassword == "" {
		return nil
	}
	library := photo.NewLibrary(store)
	_ = library.Refresh(ctx) // followLibrary tries again, and logs
	return library
}

// followLibrary keeps a library, if there is one, up to date until ctx ends.
func followLibrary(ctx context.Context, logger *slog.Logger, library *photo.Library) {
	if library != nil {
		keepTrying(ctx, logger, libraryInterval, "changes to photos cannot be read for now", library.Refresh)
	}
}
