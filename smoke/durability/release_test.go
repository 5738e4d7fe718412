package durability

import (
	"context"
	"database/sql"
	"encoding/json"
	"math"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/jackc/pgx/v5/pgconn"
	_ "modernc.org/sqlite"
)

// The files of an earlier release, and when it wrote them. See testdata/README.md.
var (
	releaseDir  = filepath.Join("testdata", "47e5d7f")
	releaseTime = time.Date(2027, 1, 4, 12, 11, 0, 0, time.UTC)
)

const week = 7 * 24 * time.Hour

// releaseAge is in whole weeks, which keeps each date's weekday.
var releaseAge = week * time.Duration(math.Floor(float64(time.Since(releaseTime))/float64(week)))

var (
	isoDate    = regexp.MustCompile(`\b20\d\d-\d\d-\d\d`)
	feedDate   = regexp.MustCompile(`\b20\d{6}\b`)
	unixMillis = regexp.MustCompile(`\b1\d{12}\b`)
)

// moveDates adds a duration to every date and time in a text.
func moveDates(t *testing.T, text string, by time.Duration) string {
	for layout, pattern := range map[string]*regexp.Regexp{time.DateOnly: isoDate, "20060102": feedDate} {
		text = pattern.ReplaceAllStringFunc(text, func(written string) string {
			day, err := time.Parse(layout, written)
			check(t, err)
			return day.Add(by).Format(layout)
		})
	}
	return unixMillis.ReplaceAllStringFunc(text, func(written string) string {
		millis, err := strconv.ParseInt(written, 10, 64)
		check(t, err)
		return strconv.FormatInt(millis+by.Milliseconds(), 10)
	})
}

// A release is a folder with the files of an earlier release, as if written within the last week.
type release string

func copyRelease(t *testing.T) release {
	r := release(t.TempDir())
	feed, err := json.Marshal(r.path("feed.ics"))
	check(t, err)
	files, err := os.ReadDir(releaseDir)
	check(t, err)
	for _, file := range files {
		data, err := os.ReadFile(filepath.Join(releaseDir, file.Name()))
		check(t, err)
		text := moveDates(t, string(data), releaseAge)
		replaceFile(t, r.path(file.Name()), strings.ReplaceAll(text, `"/srv/mirlo/feed.ics"`, string(feed)))
	}
	return r
}

func (r release) path(name string) string { return filepath.Join(string(r), name) }

func (r release) read(t *testing.T, name string) []byte {
	data, err := os.ReadFile(r.path(name))
	check(t, err)
	return data
}

// restore loads the release's dump into an empty database, and returns the bookings in it.
func (r release) restore(t *testing.T, database string) (bookings []storedBooking) {
	if strings.HasPrefix(database, "postgres") {
		ctx := context.Background()
		conn, err := pgconn.Connect(ctx, database)
		check(t, err)
		defer conn.Close(ctx)
		check(t, conn.Exec(ctx, string(r.read(t, "postgres.sql"))).Close())
		check(t, json.Unmarshal(r.read(t, "postgres.json"), &bookings))
		return bookings
	}
	db, err := sql.Open("sqlite", database)
	check(t, err)
	defer db.Close()
	// A dump leaves out the journal mode.
	_, err = db.Exec("PRAGMA journal_mode = WAL;\n" + string(r.read(t, "sqlite.sql")))
	check(t, err)
	check(t, json.Unmarshal(r.read(t, "sqlite.json"), &bookings))
	return bookings
}

// A storedBooking is a booking as the release made and reported it.
type storedBooking struct {
	Name, PayPath   string
	Request, Result object
}

// wantKept compares decoded JSON. Today's may have more fields than the release's.
func wantKept(t *testing.T, what string, then, now any) {
	t.Helper()
	added := cmp.FilterPath(func(p cmp.Path) bool {
		field, ok := p.Last().(cmp.MapIndex)
		if !ok {
			return false
		}
		before, _ := field.Values()
		return !before.IsValid()
	}, cmp.Ignore())
	if diff := cmp.Diff(then, now, added); diff != "" {
		t.Errorf("%s (-then +now):\n%s", what, diff)
	}
}
