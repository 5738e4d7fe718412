package main

import (
	"context"
	"fmt"

	"github.com/vidriera/storefront-mcp/mcpserver/internal/store"
)

type backupCmd struct {
	File string `arg:"" type:"path" help:"The file to write. It must not exist yet."`
}

// Run copies the database to a file.
func (c *backupCmd) Run(ctx context.Context, shared *sharedFlags) error {
	database, err := store.Open(shared.Database)
	if err != nil {
		return err
	}
	defer database.Close()
	if err := database.Backup(ctx, c.File); err != nil {
		return fmt.Errorf("no backup was made: %w", err)
	}
	fmt.Printf("Saved the database as %s\nIt holds guests' details, so keep it private.\n", c.File)
	return nil
}

type restoreCmd struct {
	File string `arg:"" type:"existingfile" help:"A file that the backup command wrote."`
}

// Run fills the database from a file.
func (c *restoreCmd) Run(ctx context.Context, shared *sharedFlags) error {
	database, err := store.Open(shared.Database)
	if err != nil {
		return err
	}
	defer database.Close()
	if err := database.Restore(ctx, c.File); err != nil {
		return fmt.Errorf("nothing was restored: %w", err)
	}
	fmt.Printf("Restored the database from %s\n", c.File)
	return nil
}
