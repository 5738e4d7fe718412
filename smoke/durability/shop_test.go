package durability

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/vidriera/storefront-mcp/smoke/internal/binary"
)

// places are the ids of the test catalog's listings. Each has a neighbourhood of the same name to
// itself, so a search can single it out.
var places = []string{"Almendro", "Bugambilia", "Cedro", "Durazno", "Encino", "Fresno", "Girasol", "Huizache", "Jacaranda", "Limonero", "Magnolia", "Nopal"}

const basePrice, cleaningFee = 1000, 200

type object = map[string]any

// A shop is a catalog file and a database, which any number of replicas serve.
type shop struct {
	id, catalog, database string
	feeds                 map[string]string // by listing
}

func newShop(t *testing.T, database string) *shop {
	s := &shop{id: "durability", catalog: filepath.Join(t.TempDir(), "catalog.json"), database: database}
	s.publish(t, basePrice)
	return s
}

// publish writes the catalog with every night at one price.
func (s *shop) publish(t *testing.T, price int) {
	var listings []object
	for _, id := range places {
		l := object{"id": id, "title": "Casa " + id, "neighborhood": id, "guests": 2, "price": price, "cleaningFee": cleaningFee}
		if feed, ok := s.feeds[id]; ok {
			l["calendars"] = []string{feed}
		} else {
			l["blocked"] = []object{}
		}
		listings = append(listings, l)
	}
	data, err := json.Marshal(object{"meta": object{"id": s.id, "currency": "MXN"}, "listings": listings})
	check(t, err)
	replaceFile(t, s.catalog, string(data))
}

func replaceFile(t *testing.T, path, text string) {
	check(t, os.WriteFile(path+".new", []byte(text), 0o600))
	check(t, os.Rename(path+".new", path))
}

// serve starts one more process. Its bookings count, and its rate limit is out of the way.
func (s *shop) serve(t *testing.T, flags ...string) replica {
	return replica{binary.Serve(t, slices.Concat(
		[]string{"http", "--catalog", s.catalog, "--database", s.database, "--booking-rate", "100000", "--count-bookings"}, flags)...)}
}

// A stay is some nights of a listing, in days after firstDay.
type stay struct {
	listing  string
	from, to int
}

var firstDay = time.Now().UTC().AddDate(0, 0, 7)

func date(day int) string { return firstDay.AddDate(0, 0, day).Format(time.DateOnly) }

func (s stay) overlaps(other stay) bool {
	return s.listing == other.listing && s.from < other.to && other.from < s.to
}

// nthStay returns one of thousands of stays that do not overlap.
func nthStay(n int) stay {
	from := n / len(places) * 2
	return stay{places[n%len(places)], from, from + 2}
}

func wantPrivateLogs(t *testing.T, r replica, secrets ...string) {
	t.Helper()
	logs := r.Logs()
	for _, secret := range secrets {
		if strings.Contains(logs, secret) {
			t.Errorf("the logs hold %q:\n%s", secret, logs)
			return
		}
	}
}
