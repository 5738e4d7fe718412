package durability

import (
	"bytes"
	"compress/gzip"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"sync"
	"testing"
	"time"

	"github.com/vidriera/storefront-mcp/smoke/internal/binary"
)

func TestPublishingRealListings(t *testing.T) {
	const mostMB, mostWithPhotosMB, listings = 400, 512, 22573
	folder := os.Getenv("STOREFRONT_TEST_DATA")
	if folder == "" {
		t.Skip("STOREFRONT_TEST_DATA is not set")
	}
	packed, err := os.ReadFile(filepath.Join(folder, "cdmx", "listings-2024-03.csv.gz"))
	check(t, err)
	s := newRealShop(t, "")
	r := replica{binary.Serve(t, "http", "--desk-password", deskPassword, "--currency", "MXN")}
	s.signIn(t, r)
	search := func() (int, error) {
		found, err := call[struct{ Matches int }](r, "search_listings", object{})
		return found.Matches, err
	}

	ctx, done := context.WithCancel(t.Context())
	var traveller sync.WaitGroup
	defer traveller.Wait()
	defer done()
	traveller.Go(func() {
		for pace := time.Tick(50 * time.Millisecond); ctx.Err() == nil; <-pace {
			if _, err := search(); err != nil {
				t.Errorf("a search failed meanwhile: %v", err)
				return
			}
		}
	})

	publish := func(round int) error {
		sheet, err := gzip.NewReader(bytes.NewReader(packed))
		if err != nil {
			return err
		}
		return s.publishSheet(r, fmt.Sprintf("listings-%d.csv", round), sheet)
	}
	for round := range 2 { // the second is read beside the first
		check(t, publish(round))
		if matches, err := search(); matches != listings {
			t.Fatalf("%d listings are served: %v", matches, err)
		}
	}
	wantPeak(t, r, mostMB)

	found, err := call[struct{ Listings []struct{ ID string } }](r, "search_listings", object{})
	check(t, err)
	photo := newPhoto(9200, 7000) // the most pixels that are taken
	check(t, errors.Join(together(1+len(found.Listings), func(i int) error {
		if i == 0 {
			return publish(2)
		}
		return s.upload(r, "/desk/photos/upload?id="+found.Listings[i-1].ID, nil, "a.jpg", bytes.NewReader(photo))
	})...))
	wantPeak(t, r, mostWithPhotosMB)
}
