package main

import (
	"context"
	"encoding/json"
	"errors"
	"os"

	"github.com/vidriera/storefront-mcp/catalog/ical"
)

type checkCmd struct {
	JSON bool `name:"json" help:"Print the whole report as JSON."`
}

// Run loads the catalog, reads each of its feeds once, and reports on both.
func (c *checkCmd) Run(ctx context.Context, shared *sharedFlags) error {
	loaded, report, err := load(ctx, shared.sourceOptions())
	if err == nil {
		feeds := ical.NewSync(shared.feedOptions())
		feeds.Follow(ctx, loaded)
		feeds.Refresh(ctx)
		report.AddFeeds(feeds.Statuses())
	}
	if !c.JSON {
		return errors.Join(err, report.WriteText(os.Stdout))
	}
	encoder := json.NewEncoder(os.Stdout)
	encoder.SetIndent("", "  ")
	encoder.SetEscapeHTML(false)
	return errors.Join(err, encoder.Encode(report))
}
