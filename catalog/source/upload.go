package source

import (
	"context"
	"errors"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/vidriera/storefront-mcp/catalog/source/internal/fault"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/header"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/table"
	"github.com/vidriera/storefront-mcp/catalog/words"
)

// Limits on uploads. They are lower than those on files, since a small server reads them beside
// the catalog that it is serving.
const (
	MaxUploadRows = 30_000

	maxSheetMB = 64 // once decompressed
	maxMapMB   = 16 // of areas or places, likewise
)

// IgnoreColumn is the meaning of a column that is not to be read.
const IgnoreColumn = header.Ignore

// Upload is a file that came from a browser.
type Upload struct {
	Name string
	Data []byte
}

// IsText reports whether a file that starts with some bytes is neither compressed nor of a binary
// format that a load knows. Four of them are enough.
func IsText(start []byte) bool { return table.InMemory("", start).Format() == table.Text }

// Uploads are files held in memory. Nothing in them can make a load, or the catalog that it
// returns, read a file of this machine. Their report speaks of a form, and not of flags.
type Uploads struct {
	Catalog Upload   // in place of [Options.Catalog]
	Areas   *Upload  // in place of [Options.Areas]
	Places  []Upload // besides [Options.Places]
	// Settings is JSON. Each of its keys replaces that of [Options.Settings].
	Settings []byte
	// Columns gives headers one of the [Fields], or [IgnoreColumn]. The catalog may lack any of them.
	Columns map[string]string
}

// A step hands one input to its reader.
type step func(context.Context) error

type fileReader func(context.Context, table.File) error

func fromPath(path string, read fileReader) step {
	return func(ctx context.Context) error {
		if path == "" {
			return nil
		}
		return table.WithFile(ctx, path, read)
	}
}

func fromUpload(u Upload, mostMB int, read fileReader) step {
	return func(ctx context.Context) error {
		return table.WithBytes(ctx, u.Name, u.Data, func(ctx context.Context, f table.File) error {
			if f.Exceeds(int64(mostMB) << 20) {
				return fault.Refuse("upload-too-big", "most", mostMB)
			}
			return read(ctx, f)
		})
	}
}

// steps returns the inputs in the order that they are read.
func (ld *loader) steps() []step {
	settings, listings, areas := fromPath(ld.Settings, ld.readSettings), fromPath(ld.Catalog, ld.readListings), fromPath(ld.Areas, ld.readAreas)
	var places []step
	for _, path := range ld.Places {
		places = append(places, fromPath(path, ld.readPlaces))
	}
	if u := ld.Uploads; u != nil {
		settings, listings = ld.readUploadedSettings, fromUpload(u.Catalog, maxSheetMB, ld.readListings)
		if u.Areas != nil {
			areas = fromUpload(*u.Areas, maxMapMB, ld.readAreas)
		}
		for _, file := range u.Places {
			places = append(places, fromUpload(file, maxMapMB, ld.readPlaces))
		}
	}
	return append([]step{settings, listings, fromPath(ld.Calendar, ld.readCalendar), areas}, places...)
}

func (ld *loader) readUploadedSettings(ctx context.Context) error {
	if err := fromPath(ld.Settings, ld.addSettings)(ctx); err != nil {
		return err
	}
	if text := ld.Uploads.Settings; text != nil {
		if err := ld.addSettings(ctx, table.InMemory("", text)); err != nil {
			return err
		}
	}
	chosen := ld.Uploads.Columns
	ld.settings.columns = slices.DeleteFunc(ld.settings.columns, func(m header.Mapping) bool { return chosen[m.Header] != "" })
	for _, h := range slices.Sorted(maps.Keys(chosen)) {
		if _, known := fieldKinds[chosen[h]]; known || chosen[h] == IgnoreColumn {
			ld.settings.columns = append(ld.settings.columns, header.Mapping{Field: chosen[h], Header: h})
		}
	}
	return ld.checkSettings()
}

// isFile reports whether a feed would be read from this machine.
func isFile(feed string) bool { return !strings.Contains(feed, "://") || filepath.IsAbs(feed) }

// noteHeaders lists the catalog's columns, even if they were not enough to read it.
func (ld *loader) noteHeaders(err error) {
	headers := ld.headers
	if missing, ok := errors.AsType[*header.MissingError](err); ok && missing.Section == listingSchema.Section {
		headers = missing.Header
	}
	for _, h := range headers {
		if strings.TrimSpace(h) != "" {
			ld.report.Headers = append(ld.report.Headers, shownHeader(h))
		}
	}
}

// say words the message of a key. For an upload, check.upload.<code> takes its place if there is one.
func (r *Report) say(key, code string, values ...any) string {
	if _, reworded := r.Lang.Lookup("check.upload." + code); reworded && r.uploaded {
		key = "check.upload." + code
	}
	return r.Lang.Say(key, values...)
}

// Mistake words an error of [CheckSettings] for beside a form's field: with no key, and no YAML.
func Mistake(err error, lang words.Lang) string {
	cause := fault.Cause(err)
	switch {
	case cause == nil:
	case cause.Code == "unreadable":
		return lang.Say("check.upload.unreadableField", cause.Values()...)
	default:
		err = cause
	}
	return (&Report{Lang: lang, uploaded: true}).sayError(err)
}

// sayError words why nothing was loaded.
func (r *Report) sayError(err error) string {
	phrase, ok := err.(words.Phrase)
	if !ok {
		return err.Error()
	}
	cause := fault.Cause(err)
	if cause == nil {
		return phrase.In(r.Lang)
	}
	reworded := r.say("check.error."+cause.Code, cause.Code, cause.Values()...)
	return strings.Replace(phrase.In(r.Lang), cause.In(r.Lang), reworded, 1)
}
