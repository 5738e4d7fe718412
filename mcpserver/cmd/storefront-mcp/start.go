package main

import (
	"context"
	"fmt"
	"log/slog"
	"net"
	"runtime"
	"sync"
	"sync/atomic"
	"time"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/ical"
	"github.com/vidriera/storefront-mcp/catalog/source"
	"github.com/vidriera/storefront-mcp/mcpserver"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/booking"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/desk"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/publish"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/store"
)

// An opener makes the server, once its catalog is loaded.
type opener func(*catalog.Catalog, mcpserver.Options) *mcpserver.Server

// start wires up the storefront that stdio, http and demo all serve, and keeps it up to date
// until stop is called.
func (f *sharedFlags) start(ctx context.Context, logger *slog.Logger, open opener, baseURL string, reach audience) (server *mcpserver.Server, stop func(), err error) {
	mailOptions, err := f.mailOptions(reach)
	if err != nil {
		return nil, nil, err
	}
	files := f.sourceOptions()
	watcher := source.NewWatcher(files)
	c, report, err := load(ctx, files)
	if err != nil {
		return nil, nil, err
	}
	discard := func() {}
	if reach == thisBrowser {
		if discard, err = f.rehearse(&c.Meta); err != nil {
			return nil, nil, err
		}
	}
	store, err := store.Open(f.Database)
	if err != nil {
		discard()
		return nil, nil, err
	}
	closeStore := func() { _ = store.Close(); discard() }
	defer func() {
		if err != nil {
			closeStore()
		}
	}()
	serve := func(published *catalog.Catalog, r *source.Report) { c, report = published, r } // until there is a server
	publisher := publish.New(publish.Options{
		Store: store, Files: files, SampleID: c.Meta.ID, Now: time.Now,
		Admit: func(meta *catalog.Meta) error { return f.admit(meta, reach) },
		Serve: func(c *catalog.Catalog, r *source.Report) { serve(c, r) },
	})
	if err := f.firstPublished(ctx, publisher, reach); err != nil {
		return nil, nil, err
	}
	if err := f.admit(&c.Meta, reach); err != nil {
		return nil, nil, err
	}
	tenancy, err := f.settleIn(ctx, logger, store, publisher, c, reach)
	if err != nil {
		return nil, nil, err
	}
	feedOptions := f.feedOptions()
	feedOptions.Logger, feedOptions.Memory = logger, store
	feeds := ical.NewSync(feedOptions)
	feeds.Follow(ctx, c)

	library := f.openLibrary(ctx, store)
	bookings := booking.New(store, f.bookingOptions())
	server = open(c, mcpserver.Options{
		Version:         currentVersion(),
		BaseURL:         baseURL,
		Bookings:        bookings,
		CountBookings:   f.countsBookings(reach),
		Feeds:           feeds.Calendars,
		FeedStatuses:    feeds.Statuses,
		FeedsStaleAfter: f.StaleAfter,
		RereadFeeds:     feeds.Reread,
		HasWebsite:      reach != thisChat,
		Requests:        reach != thisChat,
		HasDesk:         f.DeskPassword != "",
		Library:         library,
		Logger:          logger,
	})
	mailOptions.Outbox = store
	sender := server.MailSender(mailOptions)
	var lastReport atomic.Pointer[source.Report]
	lastReport.Store(report)
	if f.DeskPassword != "" && reach != thisChat {
		options := desk.Options{Password: f.DeskPassword, Sessions: store, Mail: sender, Files: lastReport.Load, DemoKey: f.demoKey}
		if f.usesSample() {
			options.Publisher = publisher
		}
		server.OpenDesk(options)
	}
	logLoad(logger, "catalog loaded", report)
	go releaseMemory(server)

	serve = func(c *catalog.Catalog, report *source.Report) {
		feeds.Follow(ctx, c)
		server.SetCatalog(c)
		go releaseMemory(server)
		logLoad(logger, "catalog reloaded", report)
	}
	reload := func(c *catalog.Catalog, report *source.Report, err error) {
		lastReport.Store(report)
		publisher.FilesChanged(func() {
			if err == nil {
				err = f.admit(&c.Meta, reach)
			}
			if err == nil {
				err = tenancy.renew(ctx, c)
			}
			if err != nil {
				logger.Error("catalog not reloaded; the last good one is still served", "error", err)
				return
			}
			serve(c, report)
		})
	}
	ctx, cancel := context.WithCancel(ctx)
	go feeds.Run(ctx)
	go followLibrary(ctx, logger, library)
	go watcher.Run(ctx, reload)
	go func() {
		if err := store.Check(ctx); err != nil && ctx.Err() == nil {
			logger.Error("bookings will fail until the database is put right", "error", err)
		}
	}()
	var sending sync.WaitGroup
	if mailOptions.Transport != nil && (reach == anyone || f.demoKey != "") { // other demos may share a real shop's outbox
		sending.Go(func() { sendMail(ctx, logger, sender) })
	}
	if reach != thisChat {
		go sweep(ctx, logger, bookings)
	}
	if reach == thisBrowser || reach == anyone && f.DeskPassword != "" {
		go watchChannels(ctx, logger, server, f.Refresh)
	}
	if f.servesPublished(reach) {
		go keepTrying(ctx, logger, publishedEvery, "what was last published at the desk cannot be served for now", publisher.Refresh)
	}
	if f.usesSample() { // its calendars are drawn up from today
		go every(ctx, 24*time.Hour, func() { reload(source.Load(ctx, f.sourceOptions())) })
	}
	if f.Stats > 0 {
		go every(ctx, f.Stats, func() { logStats(logger) })
	}
	return server, func() { cancel(); sending.Wait(); closeStore() }, nil
}

func logLoad(logger *slog.Logger, message string, report *source.Report) {
	logger.Info(message, "listings", report.Loaded, "skipped", report.Skipped)
	warnOfProblems(logger, report)
}

func warnOfProblems(logger *slog.Logger, report *source.Report) {
	if len(report.Problems) > 0 {
		logger.Warn("some rows or values were left out; the check command says why", "skipped", report.Skipped, "problems", len(report.Problems))
	}
}

func logStats(logger *slog.Logger) {
	runtime.GC() // so that the figure is what is in use, not what is yet to be collected
	var memory runtime.MemStats
	runtime.ReadMemStats(&memory)
	logger.Info("stats", "goroutines", runtime.NumGoroutine(), "heapBytes", memory.HeapAlloc)
}

func every(ctx context.Context, interval time.Duration, do func()) {
	for tick := time.Tick(interval); ; {
		select {
		case <-tick:
			do()
		case <-ctx.Done():
			return
		}
	}
}

func localURL(listener net.Listener) string {
	return fmt.Sprintf("http://localhost:%d", listener.Addr().(*net.TCPAddr).Port)
}
