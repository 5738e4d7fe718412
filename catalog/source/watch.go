package source

import (
	"context"
	"io/fs"
	"os"
	"slices"
	"time"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/fault"
	"github.com/vidriera/storefront-mcp/catalog/words"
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
	paths   []string
	files   []fs.FileInfo // nil for one that is absent
	texts   []version
}

// NewWatcher notes the state of the files. Call it before the first [Load], so that no change
// falls between the two.
func NewWatcher(o Options) *Watcher {
	w := newWatcher(o)
	for i, text := range w.readTexts(context.Background()) {
		w.texts[i].served = text
	}
	return w
}

func newWatcher(o Options) *Watcher {
	paths := slices.DeleteFunc(append([]string{o.Catalog, o.Settings, o.Areas, o.Calendar}, o.Places...), func(path string) bool { return path == "" })
	w := &Watcher{options: o, paths: paths, files: make([]fs.FileInfo, len(paths)), texts: make([]version, len(paths))}
	w.poll()
	return w
}

// Run calls changed with the result of a new load each time that the files have changed and then
// stopped changing. A file that seems cut short is an error. It returns when ctx ends.
func (w *Watcher) Run(ctx context.Context, changed func(*catalog.Catalog, *Report, error)) {
	if len(w.paths) == 0 {
		<-ctx.Done()
	}
	for pause(ctx) {
		if !w.poll() {
			continue
		}
		var texts [][]byte
		r := w.settled(ctx, func() result {
			texts = w.readTexts(ctx)
			return load(ctx, w.options)
		})
		if ctx.Err() != nil {
			return
		}
		if r.err == nil {
			if err := w.admit(texts); err != nil {
				r = refused(&Report{}, r.report.Lang, err)
			}
		}
		changed(r.catalog, r.report, r.err)
	}
}

func (w *Watcher) readTexts(ctx context.Context) (texts [][]byte) {
	for _, path := range w.paths {
		encoding := w.options.Encoding
		if path == w.options.Settings {
			encoding = ""
		}
		texts = append(texts, textOf(ctx, path, encoding))
	}
	return texts
}

// admit takes the files' texts as those that are served, unless one seems cut short.
func (w *Watcher) admit(texts [][]byte) (first error) {
	for i, text := range texts {
		if w.files[i] == nil {
			continue
		}
		if err := w.texts[i].admit(text, w.files[i].ModTime(), w.paths[i] == w.options.Catalog); err != nil && first == nil {
			first = fault.At(w.paths[i], err)
		}
	}
	for i := 0; first == nil && i < len(texts); i++ {
		w.texts[i] = version{served: texts[i]}
	}
	return first
}

// settled returns a load that began after the files' last change, once that is old enough.
func (w *Watcher) settled(ctx context.Context, load func() result) result {
	var loaded *result
	for changedAt := time.Now(); pause(ctx); {
		switch quiet := time.Since(changedAt); {
		case w.poll():
			changedAt, loaded = time.Now(), nil
		case loaded == nil && quiet >= readAfter:
			loaded = new(load())
		case loaded != nil && quiet >= settleTime:
			return *loaded
		}
	}
	return refused(&Report{}, words.English, ctx.Err())
}

// poll reports whether any file differs from the last time.
func (w *Watcher) poll() (changed bool) {
	for i, path := range w.paths {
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
