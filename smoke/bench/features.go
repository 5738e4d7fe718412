package main

import (
	"context"
	"fmt"
	"io"
	"os"
	"os/exec"
	"slices"
	"sync"
	"time"
)

// stand is one catalog's turn at the features.
type stand struct {
	*bench
	data *dataset
}

// A measurement returns a cell of the table of features.
type measurement func(ctx context.Context, s *stand) (string, error)

// noWriteLimit lifts the limit on bookings a second, which would otherwise be what is measured.
const noWriteLimit = "--booking-rate=1000000"

func (b *bench) measureFeatures(ctx context.Context) {
	features := []struct {
		name, title string
		measure     measurement
	}{
		{"search", "`search_listings`", overHTTP(search)},
		{"sentence", "… a whole sentence in `query`", overHTTP(searchSentence)},
		{"near", "… near a landmark", overHTTP(searchNear)},
		{"typo", "… with a typo in the place", overHTTP(searchTypo)},
		{"empty", "… empty, with alternatives", overHTTP(searchEmpty)},
		{"dated", "… dated, by price", overHTTP(searchDated)},
		{"flexible", "… flexible within a month", overHTTP(searchFlexible)},
		{"areas", "`summarize_listings`, by area", overHTTP(summarize("area"))},
		{"weeks", "… by week", overHTTP(summarize("week"))},
		{"types", "… by type", overHTTP(summarize("type"))},
		{"map", "`get_search_map`", overHTTP(searchMap)},
		{"detail", "`get_listing_detail`, dated", overHTTP(detail)},
		{"runs", "… with `near`, flexible within a month", overHTTP(detailFlexible)},
		{"compare", "`compare_listings`, three, dated", overHTTP(compare)},
		{"content", "`get_listing_content`", overHTTP(content)},
		{"calendar", "`get_listing_calendar`", overHTTP(calendar)},
		{"ping", "`ping`: the SDK and HTTP alone", overHTTP(ping)},
		{"tools", "`tools/list`", overHTTP(listTools)},
		{"view", "`resources/read`, the view", overHTTP(readView)},
		{"booking", "`get_booking`", overHTTP(pollBooking)},
		{"sqlite", "Hold and release, SQLite", overHTTP(holdAndRelease)},
		{"postgres", "Hold and release, PostgreSQL", holdsOnPostgres},
		{"site/home", "Website: home", page(at("/stays"), `href="/stays/`)},
		{"site/search", "… a search", inShop(searchPage)},
		{"site/listing", "… a listing, dated", inShop(listingPage)},
		{"site/sitemap", "… the sitemap's first part", page(at("/sitemap.xml?part=1"), "</urlset>")},
		{"guest/form", "The request form", page(formAddress, `name="email"`)},
		{"guest/post", "… posting it", postingTheForm},
		{"guest/page", "The guest's page", page(guestAddress, guestName)},
		{"desk/home", "Desk: home, with those requests waiting", page(at("/desk"), signedIn)},
		{"desk/bookings", "… bookings", page(at("/desk/bookings"), signedIn)},
		{"desk/calendar", "… calendar", page(at("/desk/calendar"), signedIn)},
		{"desk/channels", "… channels", page(at("/desk/channels"), ".ics")},
		{"desk/listings", "… listings", page(at("/desk/listings"), signedIn)},
		{"desk/accept", "… accepting a request", accepting},
		{"feed", "A listing's outgoing calendar", page(feedAddress, "END:VCALENDAR")},
		{"photo/upload", "Uploading a photo of 12 megapixels", uploadingPhotos},
		{"photo/serve", "… serving it", page(photoAddress, "\xff\xd8")},
		{"publish", "Upload, review and publish", publishing},
		{"check", "`check`", command("check")},
		{"places", "… with `--places`", checkWithPlaces},
		{"export", "`export`", command("export")},
		{"reload", "Reload under load", reload},
	}
	for column, catalog := range catalogs {
		s := &stand{bench: b}
		for _, f := range features {
			b.row(ctx, "feature/"+catalog+"/"+f.name, catalog, func(d *dataset) error {
				s.data = d
				cell, err := f.measure(ctx, s)
				if err == nil {
					b.report.addFeature(f.title, column, cell)
				}
				return err
			})
		}
		b.stopServers()
	}
}

// serve returns a server of a program, and stops any other: the largest catalog takes much memory.
func (s *stand) serve(ctx context.Context, p program) (*server, error) {
	if len(s.servers) == 1 && slices.Equal(s.servers[0].argv, p.argv) {
		return s.servers[0], nil
	}
	s.stopServers()
	return s.start(ctx, p)
}

func overHTTP(op operation, flags ...string) measurement {
	return func(ctx context.Context, s *stand) (string, error) {
		server, err := s.serve(ctx, s.ours(s.builds[0], s.data, append(flags, noWriteLimit)...))
		if err != nil {
			return "", err
		}
		return s.oneRound(ctx, server, op)
	}
}

func (s *stand) oneRound(ctx context.Context, on *server, op operation) (string, error) {
	if _, err := s.loadFor(ctx, s.duration/10, on, op, 0); err != nil {
		return "", err
	}
	f, err := s.loadFor(ctx, s.duration, on, op, 1)
	return fmt.Sprintf("%s · %s/s · p99 %s", span(f.cpu), number(f.perSecond), span(f.p99)), err
}

func holdsOnPostgres(ctx context.Context, s *stand) (string, error) {
	database := os.Getenv("STOREFRONT_TEST_POSTGRES")
	if database == "" {
		return "", fmt.Errorf("%w: STOREFRONT_TEST_POSTGRES is not set", errSkipped)
	}
	return overHTTP(holdAndRelease, "--database", database)(ctx, s)
}

func command(args ...string) measurement {
	return func(ctx context.Context, s *stand) (string, error) {
		cmd := exec.CommandContext(ctx, s.builds[0].path, slices.Concat(args, s.data.flags)...)
		cmd.Stdout = io.Discard
		return timed(func() error {
			_, err := output(cmd)
			return err
		})
	}
}

func checkWithPlaces(ctx context.Context, s *stand) (string, error) {
	stations, err := cityFile("metro-2019.csv")
	if err != nil {
		return "", err
	}
	return command("check", "--places", stations)(ctx, s)
}

// timed does some steps in turn, and returns the median of their times.
func timed(steps ...func() error) (string, error) {
	var times []float64
	for _, step := range steps {
		began := time.Now()
		if err := step(); err != nil {
			return "", err
		}
		times = append(times, microseconds(time.Since(began)))
	}
	return span(percentile(times, 50)), nil
}

// reload renames the storefront in its settings file, which reloads the whole catalog, and
// searches until an answer has the new name. Every search in between must succeed.
func reload(ctx context.Context, s *stand) (string, error) {
	settings := s.path("settings.json")
	rename := func(name string) error { return os.WriteFile(settings, fmt.Appendf(nil, `{"name": %q}`, name), 0o600) }
	if err := rename("Before"); err != nil {
		return "", err
	}
	flags := []string{"--settings", settings}
	if !slices.Contains(s.data.flags, "--catalog") {
		flags = append(flags, "--catalog", s.data.exported)
	}
	server, err := s.serve(ctx, s.ours(s.builds[0], s.data, flags...))
	if err != nil {
		return "", err
	}
	if err := rename("Renamed"); err != nil {
		return "", err
	}

	ctx, cancel := context.WithTimeout(ctx, startLimit)
	defer cancel()
	began := time.Now()
	var took time.Duration
	reloaded := sync.OnceFunc(func() { took = time.Since(began); cancel() })
	f, err := s.load(ctx, server, func(c *client, d *dataset) error {
		found, err := c.search(c.plainSearch(d))
		if err == nil && found.Storefront.Name == "Renamed" {
			reloaded()
		}
		return err
	}, 1)
	if err == nil && took == 0 {
		err = fmt.Errorf("%s did not reload", server.name)
	}
	return fmt.Sprintf("%s · search p99 %s · peak %s", span(microseconds(took)), span(f.p99), megabytes(f.peakMB)), err
}
