package desk

import (
	"cmp"
	_ "embed"
	"errors"
	"io"
	"net/http"
	"strconv"
	"strings"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/source"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/publish"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/web"
)

const (
	listingsPath = Path + "/listings"
	reviewPath   = listingsPath + "/review"
	settingsPath = Path + "/settings"
)

var (
	//go:embed publish.css
	publishCSS   string
	publishSheet = web.Asset("publish.css", publishCSS)

	listingsPage = parse("listings.html", "draft.html")
	filesPage    = parse("files.html", "report.html")
)

// drafting wraps what only a desk that rules the catalog can do.
func drafting(serve func(visit) error) func(visit) error {
	return func(v visit) error {
		if v.desk.Publisher == nil {
			return v.Redirect(listingsPath)
		}
		return serve(v)
	}
}

// revision returns that of the draft which a form was drawn from.
func (v visit) revision() int64 { return number(v.Form.Get("revision")) }

// number returns -1 for a text that is none.
func number(text string) int64 {
	n, err := strconv.ParseInt(text, 10, 64)
	if err != nil {
		return -1
	}
	return n
}

// showDraft sends one of the pages about the draft.
func (v visit) showDraft(p web.Page, refusal *catalog.Refusal) error {
	p.Styles, p.Status = []string{publishSheet}, cmp.Or(p.Status, statusWith(refusal))
	switch {
	case refusal == nil:
	case errors.Is(refusal, publish.ErrStale):
		p.Status = http.StatusConflict
	case errors.Is(refusal, publish.ErrTooLarge):
		p.Status = http.StatusRequestEntityTooLarge
	}
	return v.show(p)
}

func (v visit) listings() error {
	if v.desk.Publisher != nil {
		return v.showListings(nil)
	}
	var report *reportView
	if v.desk.Files != nil {
		report = v.reportView(v.desk.Files())
	}
	return v.showDraft(web.Page{Template: filesPage, Title: v.Lang.Say("desk.tab.listings"), Data: report}, nil)
}

func (v visit) showListings(refusal *catalog.Refusal) (err error) {
	page := struct {
		publish.Draft
		Versions         []publish.Version
		Refusal          *catalog.Refusal
		MostMB, MostRows int
	}{Refusal: refusal, MostMB: publish.MaxFileMB, MostRows: source.MaxUploadRows}
	if page.Draft, err = v.desk.Publisher.Draft(v.ctx()); err != nil {
		return err
	}
	if page.Versions, err = v.desk.Publisher.Versions(v.ctx()); err != nil {
		return err
	}
	for i := range page.Versions {
		page.Versions[i].At = v.Local(page.Versions[i].At)
	}
	return v.showDraft(web.Page{Template: listingsPage, Title: v.Lang.Say("desk.tab.listings"), Data: page}, refusal)
}

func (v visit) uploadSheet() error {
	in, err := v.receive()
	if err == nil {
		err = v.desk.Publisher.SetSheet(v.ctx(), v.revision(), in, v.Form.Get("encoding"), v.Lang)
	}
	return v.after(err, reviewPath, "uploaded", v.showListings)
}

func (v visit) restore() error {
	err := v.desk.Publisher.Restore(v.ctx(), v.revision(), number(v.Form.Get("version")))
	return v.after(err, reviewPath, "restored", v.showListings)
}

// downloadVersion sends a version's sheet as it was uploaded, or its settings as a settings file.
func (v visit) downloadVersion() error {
	version, err := v.desk.Publisher.Version(v.ctx(), number(v.HTTP.PathValue("number")))
	if err != nil {
		return err
	}
	switch v.HTTP.PathValue("part") {
	case "settings":
		settings := version.Settings.With("id", version.CatalogID).JSON(version.Columns)
		return v.sendFile("settings.json", strings.NewReader(string(settings)))
	case "sheet":
		sheet, err := v.desk.Publisher.Open(v.ctx(), version.Sheet)
		if err != nil {
			return err
		}
		return v.sendFile(version.Sheet.Name, sheet)
	}
	return web.NotFound
}

func (v visit) downloadExample() error {
	return v.sendFile(v.Lang.Say("desk.listings.example.file"), strings.NewReader(source.ExampleWorkbook))
}

func (v visit) sendFile(name string, content io.Reader) error {
	v.Patiently() // for as long as the download takes
	v.Download(name, "application/octet-stream")
	_, _ = io.Copy(v.Writer, content) // the manager may have left
	return nil
}
