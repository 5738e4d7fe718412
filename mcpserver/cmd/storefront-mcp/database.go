package main

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"path/filepath"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/booking"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/publish"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/store"
)

// databaseVariable stands for --database in the environment.
const databaseVariable = "STOREFRONT_MCP_DATABASE"

// A tenancy keeps a catalog that comes from files with its bookings, whatever becomes of the files.
type tenancy struct {
	store     *store.Store
	publisher *publish.Publisher
	logger    *slog.Logger
	path, id  string
	isReal    bool             // a guest's booking may be at stake
	isGiven   bool             // the catalog states no id, and has one from the database
	served    *catalog.Catalog // the last that was let in
}

// settleIn refuses a database that can never serve, and a catalog that would lose sight of its real
// bookings. To one that has no id it gives the one that its bookings are under.
func (f *sharedFlags) settleIn(ctx context.Context, logger *slog.Logger, database *store.Store, publisher *publish.Publisher, c *catalog.Catalog, reach audience) (*tenancy, error) {
	t := &tenancy{store: database, publisher: publisher, logger: logger, path: f.catalogPath(), isReal: reach == anyone && f.DeskPassword != ""}
	if err := f.checkFile(ctx, database); errors.Is(err, store.ErrForeignFile) || err != nil && t.isReal {
		return nil, err
	}
	if publisher.IsLive() { // its id was settled when it was first published
		return t, nil
	}
	if c.Meta.ID == catalog.DefaultID {
		id, err := database.Identify(ctx, t.path, c)
		switch {
		case err == nil:
			c.Meta.ID, t.isGiven = id, true
		case t.isReal: // under a guessed id, taken nights could be offered
			return nil, fmt.Errorf("--database: %w", err)
		default:
			logger.Warn("this catalog has no id, and may share simulated bookings with another until it restarts", "error", err)
		}
	} else if t.isReal {
		if former, _ := database.FormerID(ctx, c); former != "" { // one that states its id starts with the database down
			return nil, fmt.Errorf("this shop has real bookings from when it had no id, which %q would hide: take id out of its settings", c.Meta.ID)
		}
	}
	t.id = c.Meta.ID
	return t, t.letIn(ctx, c)
}

// checkFile says why a SQLite file cannot serve. A server may be down for now, but a file will not mend itself.
func (f *sharedFlags) checkFile(ctx context.Context, database *store.Store) error {
	if f.usesPostgres() {
		return nil
	}
	if err := database.Check(ctx); err != nil {
		return fmt.Errorf("--database: %w", err)
	}
	return nil
}

// renew gives a reloaded catalog the id that it had, or says why it must not be served.
func (t *tenancy) renew(ctx context.Context, c *catalog.Catalog) error {
	isUnnamed := t.isGiven && c.Meta.ID == catalog.DefaultID
	if isUnnamed {
		c.Meta.ID = t.id
	}
	if t.isReal && c.Meta.ID != t.id {
		return fmt.Errorf("its id has changed to %q, which would hide its bookings", c.Meta.ID)
	}
	if err := t.letIn(ctx, c); err != nil {
		return err
	}
	if isUnnamed {
		_ = t.store.Remember(ctx, t.path, c) // if it fails, the next start still knows the path
	}
	return nil
}

func (t *tenancy) letIn(ctx context.Context, c *catalog.Catalog) error {
	if !t.isReal {
		return nil
	}
	// A database that is down must not hold a new price up.
	if err := t.publisher.CheckIDs(ctx, c.Meta.ID, t.served, c); err != nil && !errors.Is(err, booking.ErrUnavailable) {
		return err
	}
	if stranded, _ := t.publisher.Stranded(ctx, c); len(stranded) > 0 {
		t.logger.Warn("some listings with stays, requests or blocks to come are not in the catalog; if one has a new id, its nights are on sale again", "ids", stranded)
	}
	t.served = c
	return nil
}

func (f *sharedFlags) catalogPath() string {
	path, _ := filepath.Abs(f.Catalog) // it has been read, so there is a working folder
	return path
}
