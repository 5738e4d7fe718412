package source

import (
	"context"
	"io/fs"
	"os"
	"time"

	"github.com/vidriera/storefront-mcp/catalog"
)

const (
	pollEvery = 200 * time.Millisecond
	// settleTime is how long files must stay the same before they are served: longer than the
	// pauses of a slow copy, and short enough to serve a change within five seconds.
	settleTime = 3 * time.Second
	// readAfter is when a change is read. That is early, so that reading adds nothing to the wait.
	readAfter = time.Second
)

// Watcher loads a catalog again when its files change. Calendar feeds are not among them.
type Watcher struct {
	options Options
	paths   [4]string
	files   [4]fs.FileInfo // nil for one that is absent
}

// NewWatcher notes the state of the files. Call it before the first [Load], so that no change
// falls between the two.
func NewWatcher(o Options) *Watcher {
	w := &Watcher{options: o, paths: [...]string{o.Catalog, o.Settings, o.Areas, o.Calendar}}
	w.poll()
	return w
}

// Run calls changed with the result of a new load each time that the files have changed and then
// stopped changing. It returns when ctx ends.
func (w *Watcher) Run(ctx context.Context, changed func(*catalog.Catalog, *Report, error)) {
	if w.paths == [4]string{} {
		<-ctx.Done()
	}
	for pause(ctx) {
		if !w.poll() {
			continue
		}
		if r := w.loadSettled(ctx); ctx.Err() == nil {
			changed(r.catalog, r.report, r.err)
		}
	}
}

// loadSettled returns a load that began after the files' last change, once that is old enough.
func (w *Watcher) loadSettled(ctx context.Context) result {
	var loaded *result
	for changedAt := time.Now(); pause(ctx); {
		switch quiet := time.Since(changedAt); {
		case w.poll():
			changedAt, loaded = time.Now(), nil
		case loaded == nil && quiet >= readAfter:
			loaded = new(load(ctx, w.options))
		case loaded != nil && quiet >= settleTime:
			return *loaded
		}
	}
	return result{report: &Report{}, err: ctx.Err()}
}

// poll reports whether any file differs from the last time.
func (w *Watcher) poll() (changed bool) {
	for i, path := range w.paths {
		if path == "" {
			continue
		}
		was := w.files[i]
		now, _ := os.Stat(path) // the load that follows reports a file that is gone
		w.files[i] = now
		if was == nil || now == nil {
			changed = changed || was != now
			continue
		}
		same := os.SameFile(was, now) && was.Size() == now.Size() && was.ModTime().Equal(now.ModTime()) && was.Mode() == now.Mode()
		changed = changed || !same
	}
	return changed
}

// pause waits for the next poll. It returns false if ctx ends first.
func pause(ctx context.Context) bool {
	select {
	case <-ctx.Done():
		return false
	case <-time.After(pollEvery):
		return true
	}
}
