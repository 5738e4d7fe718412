package source

import (
	"regexp"
	"slices"
	"strings"

	"github.com/vidriera/storefront-mcp/catalog/source/internal/fault"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/header"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/table"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/value"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/vocab"
)

// amenityReader remembers what the labels and headers of one file mean.
type amenityReader struct {
	items   map[string]listedAmenity
	columns map[string]amenityColumn
}

// listedAmenity is an item of a list. One of its two labels is empty.
type listedAmenity struct{ offered, absent string }

// amenityColumn is a column that says yes or no to one amenity.
type amenityColumn struct {
	label, noun   string // "Acepta mascotas" for a yes, and "Mascotas" for a no
	mayBePassword bool
}

// readAmenities reads the lists, and then the columns of one amenity each, which say more.
func (d *draft) readAmenities(field string) {
	d.Lacks, _ = d.list(d.row, "lacks", value.SplitLabels, d.labels.Get)
	d.Amenities, _ = d.list(d.row, field, value.SplitLabels, func(text string) string {
		item := d.amenities.item(text)
		if item.absent != "" {
			d.Lacks = addLabel(d.Lacks, item.absent)
		}
		return item.offered
	})
	for _, col := range d.row.columns("amenity") {
		if c := d.row.cell(col); !vocab.SaysNothing(c.Text) {
			d.readAmenity(col, c)
		}
	}
}

func (d *draft) readAmenity(col header.Column, c table.Cell) {
	about := d.amenities.column(col.Header)
	if strings.EqualFold(value.Noun(c.Text), about.noun) && c.Text != about.label { // "No pets" under Pets
		if _, denied := value.Denied(c.Text); denied {
			c.Text = "no"
		}
	}
	offer, f := value.Read(c, func(c table.Cell) (value.Offer, *fault.Kind) { return value.OfferOf(c, about.mayBePassword) })
	if f != nil {
		if about.mayBePassword {
			c.Text = ""
		}
		d.row.complainIn(col, f, c.Text)
		return
	}
	d.Amenities = slices.DeleteFunc(d.Amenities, func(listed string) bool {
		return strings.EqualFold(listed, about.label) || strings.EqualFold(listed, about.noun)
	})
	switch {
	case !offer.Has:
		d.Lacks = addLabel(d.Lacks, about.noun)
	case offer.Terms != "":
		d.Amenities = addLabel(d.Amenities, d.labels.Get(about.label+" ("+offer.Terms+")"))
	default:
		d.Amenities = addLabel(d.Amenities, about.label)
	}
}

func addLabel(labels []string, label string) []string {
	if len(labels) >= table.MaxListItems || slices.Contains(labels, label) {
		return labels
	}
	return append(labels, label)
}

func (a *amenityReader) item(text string) listedAmenity {
	item, ok := a.items[text]
	if ok {
		return item
	}
	text = strings.Clone(text)
	item.offered = value.WithoutPassword(value.Line(text))
	if absent, denied := value.Denied(item.offered); denied {
		item = listedAmenity{absent: absent}
	}
	if len(a.items) < value.MaxLabels {
		a.items[text] = item
	}
	return item
}

// question matches what only makes a header a question: "¿Tiene alberca?", "Pool (Y/N)", "has_pool".
var question = regexp.MustCompile(`(?i)^[¿\s]*(?:tiene|hay|cuenta con|con|has|with|is)\s|[¿?:]|[(\[]\s*(?:s[ií]?|y|yes)\s*(?:/|or?)\s*no?\s*[)\]]`)

// programName matches a header such as pets_allowed or petsAllowed, but not WiFi.
var programName = regexp.MustCompile(`^\w+_\w+$|^[a-z]{2,}[A-Z]\w+$`)

func (a *amenityReader) column(name string) amenityColumn {
	col, ok := a.columns[name]
	if ok {
		return col
	}
	label := name
	if programName.MatchString(name) {
		label = strings.Join(vocab.Words(name), " ")
	}
	col.label = value.Line(question.ReplaceAllString(label, ""))
	if !strings.HasPrefix(name, col.label) || label != name {
		col.label = value.Capital(col.label)
	}
	col.noun = value.Noun(col.label)
	col.mayBePassword = slices.Contains(vocab.Tag("guarded", vocab.Words(name)), "password")
	a.columns[name] = col
	return col
}
