package main

import (
	"context"
	"fmt"
	"go/version"
	"time"
)

// measureTargets compares us with the peers, and with ourselves on larger catalogs.
func (b *bench) measureTargets(ctx context.Context) {
	for _, target := range []struct {
		name, catalog string
		measure       func(context.Context, *dataset) error
	}{
		{"search", sample, b.searchTarget},
		{"2026", sample, b.search2026Target},
		{"visit", sample, b.visitTarget},
		{"real", realFile, b.realTarget},
		{"fts5", realFile, b.fts5Target},
		{"tenfold", tenfold, b.tenfoldTarget},
		{"stdio", sample, b.stdioTarget},
	} {
		b.row(ctx, "target/"+target.name, target.catalog, func(d *dataset) error { return target.measure(ctx, d) })
	}
}

func (b *bench) searchTarget(ctx context.Context, d *dataset) error {
	f, err := b.race(ctx, "Search", search, append(b.everyBuild(d), b.peer("usual", d), b.peer("tuned", d))...)
	if err != nil {
		return err
	}
	usual, tuned := f[len(b.builds)], f[len(b.builds)+1]
	b.report.less("Search, sample: CPU", "usual", span, f[0].cpu, usual.cpu, 7)
	for i, with := range b.builds {
		times := 2.3
		if with.hasFastJSON() {
			times = 3
		}
		b.report.less("Search, sample, "+with.goVersion+": CPU", "tuned", span, f[i].cpu, tuned.cpu, times)
	}
	b.report.less("Search, sample: peak memory", "usual", megabytes, f[0].peakMB, usual.peakMB, 4)
	return nil
}

func (b *bench) everyBuild(d *dataset) (programs []program) {
	for _, with := range b.builds {
		programs = append(programs, b.ours(with, d))
	}
	return programs
}

// hasFastJSON reports whether a build has Go 1.27's encoder, which halves the SDK's time on the view.
func (with build) hasFastJSON() bool { return version.Compare(with.goVersion, "go1.27") >= 0 }

func (b *bench) search2026Target(ctx context.Context, d *dataset) error {
	f, err := b.race(ctx, "Search, "+protocol2026, search2026, b.ours(b.builds[0], d), b.peer("tuned", d))
	if err != nil {
		return err
	}
	b.report.less("Search under protocol "+protocol2026+": CPU", "tuned", span, f[0].cpu, f[1].cpu, 2.5)
	return nil
}

func (b *bench) visitTarget(ctx context.Context, d *dataset) error {
	f, err := b.race(ctx, "Whole visit", visit, append(b.everyBuild(d), b.peer("usual", d))...)
	if err != nil {
		return err
	}
	for i, with := range b.builds {
		add, times := b.report.atMost, 1.0
		if with.hasFastJSON() {
			add, times = b.report.less, 2
		}
		add("Whole visit, "+with.goVersion+": CPU", "usual", span, f[i].cpu, f[len(b.builds)].cpu, times)
	}
	return nil
}

func (b *bench) realTarget(ctx context.Context, d *dataset) error {
	small, err := b.dataset(ctx, sample)
	if err != nil {
		return err
	}
	f, err := b.race(ctx, "Search, real listings", search, b.ours(b.builds[0], d), b.peer("tuned", d), b.ours(b.builds[0], small))
	if err != nil {
		return err
	}
	name := fmt.Sprintf("Search, %s real listings: ", number(float64(len(d.listings))))
	b.report.atLeast(name+"calls a second", "ours, sample", number, f[0].perSecond, f[2].perSecond, 1.0/3)
	b.report.less(name+"CPU", "tuned", span, f[0].cpu, f[1].cpu, 30)
	return nil
}

func (b *bench) tenfoldTarget(ctx context.Context, d *dataset) error {
	ten, one := b.ours(b.builds[0], d), b.ours(b.builds[0], b.datasets[realFile])
	loadTen, loadOne, err := alternate(min(b.rounds, 3), func(p program) (time.Duration, error) {
		defer b.stopServers()
		s, err := b.start(ctx, p)
		if err != nil {
			return 0, err
		}
		return s.startup, nil
	}, ten, one)
	if err != nil {
		return err
	}
	f, err := b.race(ctx, "Search, ten times the listings", search, ten, one)
	if err != nil {
		return err
	}
	b.report.atMost("Ten times the listings: load time", "ours, real", span, loadTen, loadOne, 11)
	b.report.atMost("Ten times the listings: peak memory", "ours, real", megabytes, f[0].peakMB, f[1].peakMB, 11)
	b.report.atMost("Ten times the listings: peak memory", "a budget", megabytes, f[0].peakMB, 520, 1)
	b.report.atMost("Ten times the listings: search CPU", "ours, real", span, f[0].cpu, f[1].cpu, 11)
	return nil
}

func (b *bench) stdioTarget(ctx context.Context, d *dataset) error {
	stdio := program{name: "ours", argv: []string{b.builds[0].path, "stdio", "--database", b.path("stdio.db")}}
	ours, usual, err := alternate(3*b.rounds, func(p program) (time.Duration, error) { return firstAnswer(ctx, p) },
		stdio, b.peer("usual-stdio", d))
	if err != nil {
		return err
	}
	b.report.less("stdio: spawn to first answer", "usual", span, ours, usual, 8)
	return nil
}
