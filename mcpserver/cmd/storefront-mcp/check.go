package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"

	"github.com/vidriera/storefront-mcp/catalog/ical"
	"github.com/vidriera/storefront-mcp/catalog/source"
)

type checkCmd struct {
	JSON bool `name:"json" help:"Print the whole report as JSON."`
}

// checkReport is what --json prints.
type checkReport struct {
	*source.Report
	Feeds []ical.Status `json:"feeds,omitempty"`
	Error string        `json:"error,omitempty"`
}

// Run loads the catalog, reads each of its feeds once, and reports on both.
func (c *checkCmd) Run(ctx context.Context, shared *sharedFlags) error {
	loaded, report, err := load(ctx, shared.sourceOptions())
	out := checkReport{Report: report}
	if err == nil {
		feeds := ical.NewSync(shared.feedOptions())
		feeds.Follow(ctx, loaded)
		feeds.Refresh(ctx)
		out.Feeds = feeds.Statuses()
	} else {
		out.Error = err.Error()
	}
	if c.JSON {
		encoder := json.NewEncoder(os.Stdout)
		encoder.SetIndent("", "  ")
		encoder.SetEscapeHTML(false)
		return errors.Join(err, encoder.Encode(out))
	}

	if report != nil {
		err = errors.Join(err, report.WriteText(os.Stdout))
	}
	if len(out.Feeds) > 0 {
		fmt.Println("\nCalendar feeds")
	}
	for _, feed := range out.Feeds {
		fmt.Println(" ", feed)
	}
	return err
}
