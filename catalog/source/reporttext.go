package source

import (
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/words"
)

// WriteText writes the report for a terminal: first what changes totals or availability, then a
// listing as guests see it, then what is kept from them, and last the rest.
func (r *Report) WriteText(w io.Writer) error {
	t := &terminal{lang: r.Lang}
	t.WriteString(r.Headline() + "\n")
	t.section("effects", func() {
		t.findings(r, true)
		t.feeds(r.Feeds, false)
		for _, e := range r.Effects {
			t.item(e.Text)
		}
	})
	t.section("preview", func() { t.preview(r.Preview) })
	t.section("private", func() {
		t.headers("check.private", r.Private)
		t.headers("check.ignored", slices.DeleteFunc(slices.Clone(r.Ignored), isAmong(r.Private)))
	})
	t.section("columns", func() { t.columns(r.Columns) })
	t.section("feeds", func() { t.feeds(r.Feeds, true) })
	if c := r.Calendar; c != nil {
		t.section("calendar", func() {
			t.line(t.lang.Say("check.calendar", "nights", words.New("count.nights", "count", c.Nights),
				"listings", words.New("count.listings", "count", c.Listings), "count", c.Skipped))
			t.columns(c.Columns)
			t.headers("check.ignored", c.Ignored)
		})
	}
	t.section("notes", func() {
		t.findings(r, false)
		for _, note := range slices.Concat(r.MapFiles(), r.Notes) {
			t.item(note)
		}
	})
	_, err := io.WriteString(w, t.String())
	return err
}

// MapFiles returns a sentence on each file of areas or places.
func (r *Report) MapFiles() (all []string) {
	if a := r.Areas; a != nil {
		all = append(all, r.Lang.Say("check.areas", "count", a.Areas, "placed", a.Placed))
	}
	for _, p := range r.Places {
		all = append(all, r.Lang.Say("check.placesFile", "file", p.File, "landmarks", p.Landmarks, "stations", p.Stations, "neighborhoods", p.Neighborhoods,
			"parks", p.Parks, "lines", p.Lines, "nicknames", p.Nicknames, "skipped", p.Skipped))
	}
	return all
}

// Headline sums the report up in a sentence.
func (r *Report) Headline() string {
	if r.Error != "" {
		return r.Lang.Say("check.notLoaded")
	}
	parts := []string{r.Lang.Say("check.loaded", "count", r.Loaded, "currency", r.Currency)}
	if r.Inactive > 0 {
		parts = append(parts, r.Lang.Count("check.inactive", r.Inactive))
	}
	if r.Skipped > 0 {
		parts = append(parts, r.Lang.Count("check.skipped", r.Skipped))
	}
	return strings.Join(parts, "; ") + "."
}

func isAmong(list []string) func(string) bool {
	set := make(map[string]bool, len(list))
	for _, item := range list {
		set[item] = true
	}
	return func(item string) bool { return set[item] }
}

// terminal lays text out in lines that fit a window.
type terminal struct {
	strings.Builder
	lang    words.Lang
	heading string // of a section that has no line yet
}

// section writes a heading, unless nothing comes under it.
func (t *terminal) section(name string, write func()) {
	t.heading = "\n" + t.lang.Say("check.heading."+name) + "\n"
	write()
}

func (t *terminal) line(text string) { t.wrap("  ", "  ", strings.Split(text, " ")) }

func (t *terminal) item(text string) { t.wrap("  • ", "    ", strings.Split(text, " ")) }

// wrap writes pieces with spaces between them, in lines that start with first and then with indent.
func (t *terminal) wrap(first, indent string, pieces []string) {
	const width = 100
	t.WriteString(t.heading + first + pieces[0])
	t.heading = ""
	used := utf8.RuneCountInString(first + pieces[0])
	for _, piece := range pieces[1:] {
		n := utf8.RuneCountInString(piece)
		if used+1+n > width {
			t.WriteString("\n" + indent + piece)
			used = len(indent) + n
		} else {
			t.WriteString(" " + piece)
			used += 1 + n
		}
	}
	t.WriteString("\n")
}

// findings writes the problems and the choices of columns that are important, or the others.
func (t *terminal) findings(r *Report, important bool) {
	const most = 40
	problems := slices.DeleteFunc(slices.Clone(r.Problems), func(p Problem) bool { return p.Important != important })
	for _, p := range problems[:min(len(problems), most)] {
		text := p.In(t.lang)
		if p.Skipped {
			text = t.lang.Say("check.rowsSkipped", "count", p.Count, "problem", text)
		}
		if p.File != "catalog" {
			text = t.lang.Say("check.inFile", "file", "--"+p.File, "problem", text)
		}
		t.item(words.Capital(text) + ".")
		t.wrap("    ", "    ", strings.Split(p.Fix, " "))
	}
	if len(problems) > most {
		t.item(t.lang.Count("check.moreProblems", len(problems)-most))
	}
	for _, c := range r.Choices {
		if c.Important == important {
			t.item(c.Text)
		}
	}
}

// feeds writes the feeds that are healthy, or the others.
func (t *terminal) feeds(all []Feed, healthy bool) {
	for _, feed := range all {
		if feed.OK() == healthy {
			t.item(feed.Text + ".")
		}
	}
}

func (t *terminal) preview(p *Preview) {
	if p == nil {
		return
	}
	const longest = 300
	t.line(catalog.Clip(p.Title, longest) + " (" + p.ID + ")")
	for _, line := range [...]struct{ key, text string }{
		{"plain", strings.Join(p.Facts, " · ")},
		{"plain", catalog.Clean(p.Description)},
		{"amenities", strings.Join(p.Amenities, ", ")},
		{"lacks", strings.Join(p.Lacks, ", ")},
	} {
		if line.text != "" {
			t.line(t.lang.Say("check.preview."+line.key, "text", catalog.Clip(line.text, longest)))
		}
	}
	t.line(t.lang.Count("check.preview.photos", len(p.Photos)))
	t.WriteString("\n")
	t.line(p.Stay)
	labels, amounts := 0, 0
	for _, line := range p.Lines {
		labels, amounts = max(labels, utf8.RuneCountInString(line.Label)), max(amounts, utf8.RuneCountInString(line.Amount))
	}
	for _, line := range p.Lines {
		fmt.Fprintf(t, "    %-*s  %*s\n", labels, line.Label, amounts, line.Amount)
	}
	for _, term := range p.Terms {
		t.line(catalog.Clip(catalog.Clean(term), longest))
	}
}

// headers lists every one of some headers, each of them whole on a line.
func (t *terminal) headers(key string, all []string) {
	if len(all) == 0 {
		return
	}
	pieces := []string{t.lang.Say(key)}
	for _, h := range all {
		pieces = append(pieces, `"`+h+`",`)
	}
	pieces[len(all)] = strings.TrimSuffix(pieces[len(all)], ",")
	t.wrap("  ", "    ", pieces)
}

// columns writes what each header was read as, and in one line those that are a field's own name.
func (t *terminal) columns(read []Column) {
	var asNamed []string
	width := 0
	renamed := slices.DeleteFunc(slices.Clone(read), func(c Column) bool {
		if c.Header == c.Field {
			asNamed = append(asNamed, c.Header)
			return true
		}
		width = max(width, utf8.RuneCountInString(c.Header))
		return false
	})
	for _, c := range renamed {
		t.wrap("  ", "", []string{fmt.Sprintf("%-*s → %s", width, c.Header, FieldName(c.Field).In(t.lang))})
	}
	t.headers("check.asNamed", asNamed)
}
