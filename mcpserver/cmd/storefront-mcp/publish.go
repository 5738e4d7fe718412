package main

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/booking"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/publish"
)

// publishedEvery is how often a server looks for what another replica has published.
const publishedEvery = 2 * time.Second

// servesPublished reports whether what was published at the desk comes before the sample.
func (f *sharedFlags) servesPublished(reach audience) bool {
	return f.Catalog == "" && reach != thisChat && strings.TrimSpace(f.Database) != ""
}

// firstPublished serves what was last published, if anything was. A shop with a desk does not
// start without knowing, since the sample would take the place of its listings.
func (f *sharedFlags) firstPublished(ctx context.Context, publisher *publish.Publisher, reach audience) error {
	if !f.servesPublished(reach) {
		return nil
	}
	err := publisher.Refresh(ctx)
	if err == nil || f.DeskPassword == "" && errors.Is(err, booking.ErrUnavailable) {
		return nil
	}
	return fmt.Errorf("serving what was published at the desk: %w", err)
}

// admit says why a server cannot run with some settings: to its operator and, where that would
// reach the desk, as a refusal for the manager.
func (f *sharedFlags) admit(meta *catalog.Meta, reach audience) error {
	if reach != anyone {
		return nil
	}
	err := f.needs(meta)
	switch {
	case err == nil || meta.Checkout != catalog.CheckoutRequest:
		return err
	case meta.Contact.Email == "":
		return lack{err, catalog.Refuse("refusal.needsContact")}
	case f.SMTP == "":
		return lack{err, catalog.Refuse("refusal.needsMailServer")}
	}
	return err
}

// lack reads as its error, and unwraps to its refusal.
type lack struct {
	error
	refusal *catalog.Refusal
}

func (l lack) Unwrap() error { return l.refusal }
