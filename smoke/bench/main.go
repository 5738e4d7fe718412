// Command bench measures storefront-mcp beside two Node.js servers of the same catalog and view,
// and its search beside SQLite FTS5, and prints Markdown tables. It needs Linux, for /proc, and
// Node.js 24. From the repository:
//
//	go run ./smoke/bench
//	go run ./smoke/bench -run 'search|visit' -duration 300ms -rounds 1
//
// The rows on real listings need STOREFRONT_TEST_DATA, a folder with Inside Airbnb's Mexico City
// listings as cdmx/listings-2024-03.csv.gz, and the city's stations as cdmx/metro-2019.csv. The
// PostgreSQL row needs STOREFRONT_TEST_POSTGRES. All traffic stays on loopback. A row with a wrong
// answer is left out and fails the run; a missed target is only reported.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"os/signal"
	"regexp"
	"runtime"
	"syscall"
	"time"
)

type options struct {
	only        *regexp.Regexp
	duration    time.Duration
	rounds      int
	connections int
	toolchain   string
}

func main() {
	log.SetFlags(0)
	o := options{only: regexp.MustCompile("")}
	flag.TextVar(o.only, "run", o.only, "run only the rows that match this `regexp`; they are named like target/visit and feature/real/typo")
	flag.DurationVar(&o.duration, "duration", time.Second, "length of one round")
	flag.IntVar(&o.rounds, "rounds", 5, "rounds for each server in a comparison; the median is reported")
	flag.IntVar(&o.connections, "connections", 8, "calls in flight")
	flag.StringVar(&o.toolchain, "toolchain", "", "also measure a search and the whole visit on a build with this GOTOOLCHAIN, such as go1.27.3")
	flag.Parse()
	if err := run(o); err != nil {
		log.Fatal("bench: ", err)
	}
}

func run(o options) error {
	if runtime.GOOS != "linux" {
		return errors.New("it reads CPU time and memory from /proc, so it needs Linux")
	}
	if o.duration <= 0 || o.rounds < 1 || o.connections < 1 || o.connections > maxConnections {
		return fmt.Errorf("-duration and -rounds must be positive, and -connections from 1 to %d", maxConnections)
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	dir, err := os.MkdirTemp("", "storefront-bench-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	if err := os.Setenv("TMPDIR", dir); err != nil { // a killed server leaves its temporary files
		return err
	}

	b := &bench{options: o, dir: dir, datasets: map[string]*dataset{}}
	defer b.stopServers()
	if err := b.setUp(ctx); err != nil {
		return err
	}
	b.measureTargets(ctx)
	b.measureFeatures(ctx)
	b.report.write(os.Stdout)
	return errors.Join(b.failures, ctx.Err())
}

// row measures one row on a catalog, if -run selects it.
func (b *bench) row(ctx context.Context, name, catalog string, measure func(*dataset) error) {
	if !b.only.MatchString(name) || ctx.Err() != nil {
		return
	}
	log.Print(name)
	d, err := b.dataset(ctx, catalog)
	if err == nil {
		err = measure(d)
	}
	if errors.Is(err, errSkipped) {
		b.report.addSkipped(err)
	} else if err != nil {
		b.failures = errors.Join(b.failures, fmt.Errorf("%s: %w", name, err))
	}
}
