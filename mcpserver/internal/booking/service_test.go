package booking_test

import (
	"errors"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/words"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/booking"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/store"
)

// What depends on the database is tested in store, on each of them.

func newService(t *testing.T, now *time.Time) *booking.Service {
	store, err := store.Open(filepath.Join(t.TempDir(), "bookings.db"))
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { store.Close() })
	return booking.New(store, booking.Options{Now: func() time.Time { return *now }})
}

func offer(listing, checkIn, checkOut string) booking.Offer {
	from, _ := catalog.ParseDate(checkIn)
	to, _ := catalog.ParseDate(checkOut)
	return booking.Offer{Catalog: "shop", Listing: listing, CheckIn: from, CheckOut: to}
}

func TestRateLimit(t *testing.T) {
	now, ctx := time.Now(), t.Context()
	s := newService(t, &now)
	hold := func(n int, requestID string, want error) booking.Booking {
		t.Helper()
		b, err := s.Hold(ctx, offer(strconv.Itoa(n), "2027-03-01", "2027-03-02"), exclusive(booking.Key{RequestID: requestID}))
		if !errors.Is(err, want) {
			t.Fatalf("hold %d: error = %v; want %v", n, err, want)
		}
		return b
	}
	ids := map[string]bool{}
	for n := range 200 {
		id := hold(n, strconv.Itoa(n), nil).ID
		if len(id) < 26 || ids[id] {
			t.Fatalf("id %q is short or repeated", id)
		}
		ids[id] = true
		hold(n, "", booking.ErrTaken) // losing writes nothing, so it is free
	}
	hold(200, "", booking.ErrRateLimited)

	// A flood of holds stops neither a repeat nor a payment.
	if b, err := s.Confirm(ctx, "shop", hold(0, "0", nil).ID); err != nil || b.Status != booking.Confirmed {
		t.Errorf("Confirm = %q, %v", b.Status, err)
	}
	now = now.Add(time.Second / booking.DefaultRate)
	hold(200, "", nil)
	hold(201, "", booking.ErrRateLimited)
}

func TestInvalidOffers(t *testing.T) {
	s := newService(t, new(time.Now()))
	for _, o := range []booking.Offer{
		offer("a", "2027-03-01", "2027-03-01"),
		offer("a", "2027-03-02", "2027-03-01"),
		offer("a", "2027-03-01", "2028-03-01"), // 366 nights
		offer("", "2027-03-01", "2027-03-05"),
		offer("a\x00", "2027-03-01", "2027-03-05"),
		offer("\xff", "2027-03-01", "2027-03-05"),
		offer(strings.Repeat("a", 1001), "2027-03-01", "2027-03-05"),
	} {
		if _, err := s.Hold(t.Context(), o, exclusive(booking.Key{})); !errors.Is(err, booking.ErrInvalid) {
			t.Errorf("Hold(%.20q, %s, %s) = %v; want ErrInvalid", o.Listing, o.CheckIn, o.CheckOut, err)
		}
	}
}

func TestStoredLabelsAreReadableInAnyLanguage(t *testing.T) {
	label := booking.NewText(words.New("quote.cleaning"), "es-ES", words.Languages()...)
	got := []string{label.In(""), label.In("es-ES"), label.In("en-GB"), label.In("zu")}
	if diff := cmp.Diff([]string{"Limpieza", "Limpieza", "Cleaning", "Cleaning"}, got); diff != "" {
		t.Error(diff)
	}
}

func exclusive(key booking.Key) booking.Terms {
	return booking.Terms{Policy: booking.Exclusive, Key: key}
}
