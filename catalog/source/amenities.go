package source

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/vidriera/storefront-mcp/catalog/source/internal/fault"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/header"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/table"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/term"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/value"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/vocab"
	"github.com/vidriera/storefront-mcp/catalog/words"
)

// amenityReader remembers what the labels and headers of one file mean.
type amenityReader struct {
	items   map[string]listedAmenity
	columns map[string]amenityColumn
}

// listedAmenity is an item of a list. One of its two labels is empty.
type listedAmenity struct {
	offered, absent string
	petsCost        bool
}

// amenityColumn is a column that says yes or no to one amenity.
type amenityColumn struct {
	label, noun   string // "Acepta mascotas" for a yes, and "Mascotas" for a no
	mayBePassword bool
	// A column such as "No pets" or "Max pets" can only say that the amenity is absent: the first
	// with a yes, and the second with a 0.
	onlyDenies, deniesWithYes bool
}

// readAmenities reads the lists, and then the columns of one amenity each, which say more.
func (d *draft) readAmenities(field string) {
	d.lacked, _ = d.list(d.row, "lacks", value.SplitLabels, d.labels.Get)
	d.offered, _ = d.list(d.row, field, value.SplitLabels, func(text string) string {
		item := d.amenities.item(text)
		if item.absent != "" {
			d.lacked = addLabel(d.lacked, item.absent)
		}
		d.PetEstimate = d.PetEstimate || item.petsCost
		return item.offered
	})
	for _, col := range d.row.columns("amenity") {
		if c := d.row.cell(col); !vocab.SaysNothing(c.Text) || strings.EqualFold(c.Text, "none") {
			d.readAmenity(col, c)
		}
	}
	d.offered = slices.DeleteFunc(d.offered, func(label string) bool {
		isDenied := func(noun string) bool { return strings.EqualFold(value.Noun(label), noun) }
		return slices.ContainsFunc(d.denied, isDenied)
	})
}

func (d *draft) readAmenity(col header.Column, c table.Cell) {
	about := d.amenities.column(col.Header)
	if value.HasDigit(c.Text) && saysDuty(col.Header+" "+c.Text, "mandatory") { // a fee that everyone pays
		d.doubt(col, fault.UnreadTerms, "")
	}
	offer, f := value.Read(c, func(c table.Cell) (value.Offer, *fault.Kind) {
		return value.OfferOf(c, about.noun, about.mayBePassword)
	})
	if f != nil {
		if about.mayBePassword || f == fault.SecretInAnswer {
			c.Text = ""
		}
		d.row.complainIn(col, f, c.Text)
		return
	}
	if about.onlyDenies {
		if offer.Has == about.deniesWithYes {
			d.lacked, d.denied = addLabel(d.lacked, about.noun), append(d.denied, about.noun)
		}
		return
	}
	d.offered = slices.DeleteFunc(d.offered, func(listed string) bool {
		return strings.EqualFold(listed, about.label) || strings.EqualFold(listed, about.noun)
	})
	switch {
	case !offer.Has:
		d.lacked = addLabel(d.lacked, about.noun)
	case offer.Terms != "":
		label := d.labels.Get(about.label + " (" + offer.Terms + ")")
		d.offered = addLabel(d.offered, label)
		d.PetEstimate = d.PetEstimate || value.PetsCost(label)
	default:
		d.offered = addLabel(d.offered, about.label)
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
	item.offered = value.WithoutPassword(value.Line(inWords(text)))
	item.petsCost = value.PetsCost(item.offered)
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

// programName matches pets_allowed, petsAllowed, HAIR_DRYER and KITCHEN, but not WiFi, iPad or HDTV.
var programName = regexp.MustCompile(`^[A-Za-z]+_\w+$|^(?:[a-z]{2,}|Pets|Has|Is)[A-Z][a-z]{3,}\w*$|^[A-Z]{5,}$`)

// inWords turns a name from a program into one for people.
func inWords(name string) string {
	if strings.Contains(name, " ") || !programName.MatchString(name) {
		return name
	}
	return words.Capital(strings.Join(vocab.Words(name), " "))
}

func (a *amenityReader) column(name string) amenityColumn {
	col, ok := a.columns[name]
	if !ok {
		col = newAmenityColumn(name)
		a.columns[name] = col
	}
	return col
}

// howMany matches what makes a header a count: "Max pets", "No. de mascotas".
var howMany = regexp.MustCompile(`(?i)^(?:no\.|no (?:of|de) )|\b(?:m[aá]x(?:im[a-z]+)?|l[ií]mite?)\b`)

func newAmenityColumn(name string) (col amenityColumn) {
	kept := slices.DeleteFunc(strings.Fields(question.ReplaceAllString(inWords(strings.TrimSpace(name)), "")), func(word string) bool { return vocab.Meaning("offer", word) == "filler" })
	col.label = value.Line(cmp.Or(strings.TrimPrefix(strings.Join(kept, " "), "de "), name))
	if !strings.HasPrefix(name, col.label) {
		col.label = words.Capital(col.label)
	}
	if usual := vocab.Meaning("label", col.label); !strings.EqualFold(usual, col.label) {
		col.label = cmp.Or(usual, col.label)
	}
	col.noun = value.Noun(col.label)
	col.mayBePassword = slices.Contains(vocab.Tag("guarded", vocab.Words(name)), "password")
	if rest := howMany.ReplaceAllString(col.label, ""); rest != col.label {
		said := vocab.Words(rest)
		at := slices.IndexFunc(said, func(word string) bool { return term.Read(word).Has(term.Pet) })
		if at >= 0 && term.Read(rest).IsPlain(term.Pet) {
			col.noun, col.onlyDenies = cmp.Or(vocab.Meaning("label", said[at]), words.Capital(said[at])), true
		}
	} else if absent, denied := value.Denied(cmp.Or(vocab.Meaning("ban", col.label), col.label)); denied {
		col.noun, col.onlyDenies, col.deniesWithYes = absent, true, true
	}
	return col
}
