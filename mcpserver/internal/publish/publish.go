// Package publish is how a catalog goes live with no files: from what a manager uploads and types.
//
// A shop has one [Draft]. Uploads, settings and corrections change only the draft, and publishing
// makes it a [Version]. A version keeps what was uploaded, not what was understood, so every
// replica reads it with the loader that the check command uses.
package publish

import (
	"cmp"
	"context"
	"runtime/debug"
	"sync"
	"time"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/source"
	"github.com/vidriera/storefront-mcp/catalog/words"
)

// KeptVersions is how many versions can be restored or downloaded.
const KeptVersions = 10

// ErrStale refuses a change that was made on a draft which has changed since.
var ErrStale = catalog.Refuse("refusal.staleDraft")

// Store keeps the draft, the versions and their files. A write fails with [ErrStale], and changes
// nothing, unless the stored draft still has the revision that it names.
type Store interface {
	Draft(ctx context.Context) (Draft, error)
	// SaveDraft also stores new files, by digest, and drops those that nothing names.
	SaveDraft(ctx context.Context, d Draft, files map[string][]byte) error
	// AddVersion also drops all but the last [KeptVersions].
	AddVersion(ctx context.Context, v Version) error
	// Versions returns the newest, and those before it up to a limit.
	Versions(ctx context.Context, limit int) ([]Version, error)
	// Upload returns a file's bytes, or nil if it has been dropped.
	Upload(ctx context.Context, digest string) ([]byte, error)
	// Identify returns the id that the bookings of a catalog with none are kept under.
	Identify(ctx context.Context, path string, c *catalog.Catalog) (string, error)
	// BookedTitles returns the listings with real bookings, requests or blocks to come, each with
	// the title that it had at the latest of them.
	BookedTitles(ctx context.Context, catalogID string, now time.Time) (map[string]string, error)
}

// Version is what was published at one time.
type Version struct {
	Contents
	Number    int64     `json:"number"`
	Revision  int64     `json:"revision"`  // of the draft that it was
	CatalogID string    `json:"catalogId"` // the same in all, since bookings hang on it
	At        time.Time `json:"at"`
	Listings  int       `json:"listings"`
}

// Options configure a [Publisher].
type Options struct {
	Store Store
	// Files are the operator's flags and files, which lie beneath what the manager gives.
	Files source.Options
	// SampleID is that of the catalog which is served until the first version.
	SampleID string
	// Admit says why a catalog with some settings cannot be served, or returns nil.
	Admit func(*catalog.Meta) error
	// Serve puts a catalog before travellers.
	Serve func(*catalog.Catalog, *source.Report)
	Now   func() time.Time
}

// Publisher edits the draft, publishes it, and serves what any replica has published. It is safe
// for concurrent use.
type Publisher struct {
	options Options

	// loading is held while a sheet is read, so that memory holds one catalog besides the live one.
	loading sync.Mutex
	live    *catalog.Catalog // nil until a version is served
	tried   time.Time        // when the version that was last read was published
	number  int64            // and its number
}

// New returns a publisher that has served nothing yet.
func New(o Options) *Publisher { return &Publisher{options: o} }

// Versions returns those that are kept, the live one first.
func (p *Publisher) Versions(ctx context.Context) ([]Version, error) {
	return p.options.Store.Versions(ctx, KeptVersions)
}

// newest returns the live version, or the zero one.
func (p *Publisher) newest(ctx context.Context) (Version, error) {
	versions, err := p.options.Store.Versions(ctx, 1)
	if len(versions) == 0 {
		return Version{}, err
	}
	return versions[0], err
}

// Refresh serves the newest version, unless it is being served. Call it every few seconds.
func (p *Publisher) Refresh(ctx context.Context) error {
	defer p.lock()()
	return p.refresh(ctx)
}

// IsLive reports whether a version is being served.
func (p *Publisher) IsLive() bool {
	defer p.lock()()
	return p.live != nil
}

// FilesChanged has the next [Publisher.Refresh] read the live version again. If there is none, it
// calls otherwise, during which none can come.
func (p *Publisher) FilesChanged(otherwise func()) {
	defer p.lock()()
	p.number = 0
	if p.live == nil {
		otherwise()
	}
}

func (p *Publisher) refresh(ctx context.Context) error {
	v, err := p.newest(ctx)
	if err != nil || v.Number == 0 || v.Number == p.number && v.At.Equal(p.tried) {
		return err
	}
	uploads, err := p.fetch(ctx, v.Contents, nil)
	if err != nil {
		return err
	}
	p.number, p.tried = v.Number, v.At // one that does not load will not load next time either
	c, report, err := p.load(ctx, uploads, v.Encoding, words.English)
	if err != nil {
		return err
	}
	if err := p.options.Admit(&c.Meta); err != nil {
		return err
	}
	p.serve(v, c, report)
	return nil
}

func (p *Publisher) serve(v Version, c *catalog.Catalog, report *source.Report) {
	c.Meta.ID = v.CatalogID
	p.live, p.number, p.tried = c, v.Number, v.At
	p.options.Serve(c, report)
}

// Publish makes the draft live, if it is still the revision that the manager looked at.
func (p *Publisher) Publish(ctx context.Context, revision int64, lang words.Lang) error {
	defer p.lock()()
	last, err := p.newest(ctx)
	if err != nil || last.Number > 0 && last.Revision == revision { // the button was pressed twice
		return err
	}
	d, err := p.draftAt(ctx, revision)
	if err != nil {
		return err
	}
	if !d.Pending || d.Sheet.Digest == "" {
		return catalog.Refuse("refusal.nothingToPublish")
	}
	uploads, err := p.fetch(ctx, d.Contents, nil)
	if err != nil {
		return err
	}
	c, report, err := p.load(ctx, uploads, d.Encoding, lang)
	if err != nil {
		return unreadable(report)
	}
	if err := p.options.Admit(&c.Meta); err != nil {
		return err
	}

	v := Version{
		Contents: d.Contents, Number: last.Number + 1, Revision: revision,
		CatalogID: last.CatalogID, At: p.options.Now(), Listings: len(c.Listings),
	}
	if last.Number == 0 {
		if v.CatalogID, err = p.firstID(ctx, c); err != nil {
			return err
		}
	}
	if err := p.CheckIDs(ctx, v.CatalogID, p.live, c); err != nil {
		return err
	}
	if err := p.options.Store.AddVersion(ctx, v); err != nil {
		return err
	}
	p.serve(v, c, report)
	return nil
}

// firstID returns the id for all versions: one that already has bookings to come, if any has. The
// shop may have been served from a file before, or have taken requests with the sample.
func (p *Publisher) firstID(ctx context.Context, c *catalog.Catalog) (id string, err error) {
	if id = c.Meta.ID; id == catalog.DefaultID {
		if id, err = p.options.Store.Identify(ctx, "desk", c); err != nil {
			return "", err
		}
	}
	for _, candidate := range []string{id, p.options.SampleID} {
		if booked, err := p.options.Store.BookedTitles(ctx, candidate, p.options.Now()); err != nil || len(booked) > 0 {
			return candidate, err
		}
	}
	return id, nil
}

// fetch reads the files of some contents from the store, but for those that are fresh.
func (p *Publisher) fetch(ctx context.Context, c Contents, fresh map[string][]byte) (*source.Uploads, error) {
	var failures error
	read := func(f File) source.Upload {
		data, isFresh := fresh[f.Digest]
		if !isFresh && f.Digest != "" && failures == nil {
			data, failures = p.stored(ctx, f)
		}
		return source.Upload{Name: f.Name, Data: data}
	}
	uploads := &source.Uploads{Catalog: read(c.Sheet), Settings: c.Settings.JSON(nil), Columns: c.Columns}
	if c.Areas.Digest != "" {
		uploads.Areas = new(read(c.Areas))
	}
	for _, f := range c.Places {
		uploads.Places = append(uploads.Places, read(f))
	}
	return uploads, failures
}

func (p *Publisher) stored(ctx context.Context, f File) ([]byte, error) {
	data, err := p.options.Store.Upload(ctx, f.Digest)
	if err == nil && data == nil {
		return nil, ErrStale
	}
	return data, err
}

func (p *Publisher) load(ctx context.Context, u *source.Uploads, encoding string, lang words.Lang) (*catalog.Catalog, *source.Report, error) {
	// What the last load left behind is freed first: on top of it, a large one could double the process.
	if len(u.Catalog.Data) > 1<<20 {
		debug.FreeOSMemory()
	}
	o := p.sourceOptions(u, lang)
	o.Encoding = cmp.Or(encoding, o.Encoding)
	return source.Load(ctx, o)
}

func (p *Publisher) sourceOptions(u *source.Uploads, lang words.Lang) source.Options {
	o := p.options.Files
	o.Uploads, o.Base, o.Now = u, nil, p.options.Now
	o.Lang = words.Lang(lang.String()) // left empty, it would be the sheet's and not the reader's
	return o
}

func (p *Publisher) lock() (unlock func()) {
	p.loading.Lock()
	return p.loading.Unlock
}

func unreadable(report *source.Report) error {
	return catalog.Refuse("refusal.unreadableUpload", "cause", report.Error)
}
