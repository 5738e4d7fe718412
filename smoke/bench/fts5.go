package main

import (
	"context"
	"encoding/json"
	"fmt"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"time"
)

// fts5Target compares search itself, with no MCP or HTTP around it: our Go benchmark and the SQLite
// peer answer one file of requests, each on one thread.
func (b *bench) fts5Target(ctx context.Context, d *dataset) error {
	c, requests := newClient("", 0, 0), make([]arguments, 1000)
	for i := range requests {
		requests[i] = c.plainSearch(d)
	}
	file, test := b.path("requests.json"), b.path("search.test")
	text, _ := json.Marshal(requests) // they are plain values
	if err := os.WriteFile(file, text, 0o600); err != nil {
		return err
	}
	if _, err := output(exec.CommandContext(ctx, "go", "-C", b.root, "test", "-c", "-o", test, "./catalog/search")); err != nil {
		return err
	}
	ours := program{name: "ours", argv: []string{test, "-test.run=^$", "-test.bench=Given", "-test.cpu=1", "-test.benchtime=" + b.duration.String()}}
	sqlite := program{argv: []string{"node", filepath.Join(b.peers, "fts5.js"), d.exported, file, fmt.Sprint(b.duration.Milliseconds())}}

	var peer struct {
		Microseconds float64
		Answers      []answer
	}
	ourTime, theirTime, err := alternate(min(b.rounds, 3), func(p program) (time.Duration, error) {
		cmd := p.command(ctx)
		cmd.Env = append(cmd.Env, "STOREFRONT_TEST_REQUESTS="+file)
		printed, err := output(cmd)
		if err != nil {
			return 0, err
		}
		if p.name == ours.name {
			return timeOfBenchmark(printed)
		}
		err = json.Unmarshal([]byte(printed), &peer)
		return time.Duration(peer.Microseconds * float64(time.Microsecond)), err
	}, ours, sqlite)
	if err != nil {
		return err
	}
	if err := b.checkAnswers(ctx, d, requests, peer.Answers); err != nil {
		return err
	}
	b.report.less("Search itself, real listings: time", "SQLite FTS5", span, ourTime, theirTime, 10)
	return nil
}

func timeOfBenchmark(printed string) (time.Duration, error) {
	figure := regexp.MustCompile(`([\d.]+) ns/op`).FindStringSubmatch(printed)
	if figure == nil {
		return 0, fmt.Errorf("no time in %q", printed)
	}
	nanoseconds, err := strconv.ParseFloat(figure[1], 64)
	return time.Duration(nanoseconds), err
}

// checkAnswers checks that SQLite's cards keep to the requests, and that it counts what our server
// does. It knows no synonyms and reads no type from a title, so with those only the sums must be close.
func (b *bench) checkAnswers(ctx context.Context, d *dataset, requests []arguments, answers []answer) error {
	defer b.stopServers()
	s, err := b.start(ctx, b.ours(b.builds[0], d))
	if err != nil {
		return err
	}
	c := newClient(s.url, 0, 0)
	var ours, theirs float64
	for i, a := range requests {
		found, err := c.search(a)
		if err != nil {
			return err
		}
		if !answers[i].fits(a) || a.Amenities == nil && a.Type == "" && answers[i].Matches != found.Matches {
			return fmt.Errorf("%+v: we find %d, and SQLite answers %+v", a, found.Matches, answers[i])
		}
		ours, theirs = ours+float64(found.Matches), theirs+float64(answers[i].Matches)
	}
	if math.Abs(theirs/ours-1) > 0.1 {
		return fmt.Errorf("in all we find %.0f, and SQLite %.0f", ours, theirs)
	}
	return nil
}
