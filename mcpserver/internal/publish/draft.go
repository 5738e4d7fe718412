package publish

import (
	"bytes"
	"context"
	"encoding/json"
	"slices"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/source"
	"github.com/vidriera/storefront-mcp/catalog/words"
)

const (
	// MaxPlacesFiles is how many files of places a shop can have.
	MaxPlacesFiles = 8
	maxCorrections = 500
)

// Contents is all that a catalog is made from.
type Contents struct {
	Sheet    File              `json:"sheet,omitzero"`
	Encoding string            `json:"encoding,omitempty"` // of the sheet
	Columns  map[string]string `json:"columns,omitempty"`  // the manager's corrections, as in [source.Uploads]
	Settings Settings          `json:"settings"`
	Areas    File              `json:"areas,omitzero"`
	Places   []File            `json:"places,omitempty"`
}

func (c Contents) equal(other Contents) bool {
	ours, _ := json.Marshal(c)
	theirs, _ := json.Marshal(other)
	return bytes.Equal(ours, theirs)
}

// Draft is what the manager is working on. Each change names the Revision that it was made on.
type Draft struct {
	Contents
	MailedTo string `json:"mailedTo,omitempty"` // where a test mail last went

	Revision int64   `json:"-"`
	Live     Version `json:"-"` // zero if nothing has been published
	Pending  bool    `json:"-"` // whether the draft differs from it
}

// Draft returns the draft as it stands.
func (p *Publisher) Draft(ctx context.Context) (Draft, error) {
	d, err := p.options.Store.Draft(ctx)
	if err != nil {
		return d, err
	}
	d.Live, err = p.newest(ctx)
	d.Pending = !d.equal(d.Live.Contents)
	return d, err
}

func (p *Publisher) draftAt(ctx context.Context, revision int64) (Draft, error) {
	d, err := p.Draft(ctx)
	if err == nil && d.Revision != revision {
		return d, ErrStale
	}
	return d, err
}

// edit changes the draft, and stores with it the files that are new.
func (p *Publisher) edit(ctx context.Context, revision int64, files map[string][]byte, change func(*Draft) error) error {
	d, err := p.draftAt(ctx, revision)
	if err != nil {
		return err
	}
	if err := change(&d); err != nil {
		return err
	}
	return p.options.Store.SaveDraft(ctx, d, files)
}

// mendable are the codes of the errors that a currency or a column's meaning can put right.
var mendable = []string{"no-currency", "mixed-currencies", "currencies-disagree", "missing-listing-column", "two-columns", "cost-or-price", "nothing-usable"}

// SetSheet puts listings in the draft, unless no choice at the desk could make them readable.
func (p *Publisher) SetSheet(ctx context.Context, revision int64, in Incoming, encoding string, lang words.Lang) error {
	defer p.lock()()
	return p.edit(ctx, revision, in.byDigest(), func(d *Draft) error {
		d.Sheet, d.Encoding = in.File, encoding
		uploads, err := p.fetch(ctx, d.Contents, in.byDigest())
		if err != nil {
			return err
		}
		if _, report, err := p.load(ctx, uploads, encoding, lang); err != nil && !slices.Contains(mendable, report.ErrorCode) {
			return unreadable(report)
		}
		return nil
	})
}

// SetAreas puts outlines of neighbourhoods in the draft, if they can be read.
func (p *Publisher) SetAreas(ctx context.Context, revision int64, in Incoming, lang words.Lang) error {
	return p.attach(ctx, revision, in, lang, func(c *Contents) { c.Areas = in.File })
}

// AddPlaces puts landmarks and the like in the draft, in place of any file of the same name.
func (p *Publisher) AddPlaces(ctx context.Context, revision int64, in Incoming, lang words.Lang) error {
	return p.attach(ctx, revision, in, lang, func(c *Contents) {
		c.Places = slices.DeleteFunc(c.Places, func(f File) bool { return f.Name == in.Name || f.Digest == in.Digest })
		c.Places = append(c.Places, in.File)
	})
}

func (p *Publisher) attach(ctx context.Context, revision int64, in Incoming, lang words.Lang, change func(*Contents)) error {
	defer p.lock()()
	return p.edit(ctx, revision, in.byDigest(), func(d *Draft) error {
		change(&d.Contents)
		if len(d.Places) > MaxPlacesFiles {
			return catalog.Refuse("refusal.tooManyPlacesFiles", "most", MaxPlacesFiles)
		}
		uploads, err := p.fetch(ctx, Contents{Areas: d.Areas, Places: d.Places}, in.byDigest())
		if err != nil {
			return err
		}
		if _, report, err := p.loadExample(ctx, uploads, d.Settings, lang); err != nil {
			return unreadable(report)
		}
		return nil
	})
}

// Detach takes a file of areas or places out of the draft.
func (p *Publisher) Detach(ctx context.Context, revision int64, digest string) error {
	return p.edit(ctx, revision, nil, func(d *Draft) error {
		if d.Areas.Digest == digest {
			d.Areas = File{}
		}
		d.Places = slices.DeleteFunc(d.Places, func(f File) bool { return f.Digest == digest })
		return nil
	})
}

// Correct says what a column means, in this sheet and the next. An empty field withdraws that.
func (p *Publisher) Correct(ctx context.Context, revision int64, header, field string) error {
	return p.edit(ctx, revision, nil, func(d *Draft) error {
		delete(d.Columns, header)
		if field == "" {
			return nil
		}
		isField := field == source.IgnoreColumn || slices.Contains(source.Fields(), field)
		if header == "" || !isField || len(d.Columns) >= maxCorrections {
			return catalog.Refuse("refusal.notACorrection")
		}
		if d.Columns == nil {
			d.Columns = map[string]string{}
		}
		d.Columns[header] = field
		return nil
	})
}

// SetSettings replaces the draft's settings, or fails with [Mistakes].
func (p *Publisher) SetSettings(ctx context.Context, revision int64, s Settings, lang words.Lang) error {
	if mistakes := s.check(lang); len(mistakes) > 0 {
		return mistakes
	}
	if _, report, err := p.loadExample(ctx, &source.Uploads{}, s, lang); err != nil {
		return unreadable(report)
	}
	return p.edit(ctx, revision, nil, func(d *Draft) error {
		d.Settings = s
		return nil
	})
}

// NoteMailed remembers that a test mail went to an address.
func (p *Publisher) NoteMailed(ctx context.Context, revision int64, to string) error {
	return p.edit(ctx, revision, nil, func(d *Draft) error {
		d.MailedTo = to
		return nil
	})
}

// Restore makes the draft what a version was, settings and all.
func (p *Publisher) Restore(ctx context.Context, revision, number int64) error {
	return p.edit(ctx, revision, nil, func(d *Draft) error {
		v, err := p.Version(ctx, number)
		d.Contents = v.Contents
		return err
	})
}

// Version returns one of those that are kept.
func (p *Publisher) Version(ctx context.Context, number int64) (Version, error) {
	versions, err := p.Versions(ctx)
	if err != nil {
		return Version{}, err
	}
	at := slices.IndexFunc(versions, func(v Version) bool { return v.Number == number })
	if at < 0 {
		return Version{}, catalog.Refuse("refusal.unknownVersion")
	}
	return versions[at], nil
}
