package durability

import (
	"bytes"
	"compress/gzip"
	"context"
	"fmt"
	"io"
	"mime/multipart"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"strconv"
	"sync"
	"testing"
	"time"

	"github.com/vidriera/storefront-mcp/smoke/internal/binary"
)

func (s *realShop) upload(t *testing.T, r replica, revision int, name string, sheet io.Reader) {
	var body bytes.Buffer
	form := multipart.NewWriter(&body)
	check(t, form.WriteField("revision", strconv.Itoa(revision)))
	file, err := form.CreateFormFile("file", name)
	check(t, err)
	_, err = io.Copy(file, sheet)
	check(t, err)
	check(t, form.Close())
	response, err := s.desk.Post(r.URL+"/desk/listings", form.FormDataContentType(), &body)
	check(t, err)
	defer response.Body.Close()
	if response.StatusCode != http.StatusSeeOther {
		t.Fatalf("the upload got %s", response.Status)
	}
}

func TestPublishingRealListings(t *testing.T) {
	const mostMB, listings = 400, 22573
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

	for round := range 2 { // the second is read beside the first
		sheet, err := gzip.NewReader(bytes.NewReader(packed))
		check(t, err)
		s.upload(t, r, 2*round, fmt.Sprintf("listings-%d.csv", round), sheet)
		review, err := s.desk.Get(r.URL + "/desk/listings/review")
		check(t, err)
		check(t, review.Body.Close())
		_, err = s.submit(r, "/desk/listings/review", url.Values{"do": {"publish"}, "revision": {strconv.Itoa(2*round + 1)}})
		check(t, err)
		if matches, err := search(); matches != listings {
			t.Fatalf("%d listings are served: %v", matches, err)
		}
	}
	peak := r.PeakMB()
	t.Logf("peak memory: %d MB", peak)
	if peak > mostMB {
		t.Errorf("want at most %d MB", mostMB)
	}
}
