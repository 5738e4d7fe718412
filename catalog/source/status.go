package source

import (
	"slices"
	"strings"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/fault"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/header"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/value"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/vocab"
)

// statusColumn is what the cells of one column have said of whether their listings are for rent.
type statusColumn struct {
	// plain is whether its header can mean nothing else. "Estado" is as often a state.
	plain                         bool
	clear, unclear, ticks, blanks int
	answers                       int // of the clear ones, those that are not ticks
	zeros                         int // and those that may be a no, or a count
}

// holdsStatus reports whether the column is plainly about that: by its header, or by half its cells.
func (s statusColumn) holdsStatus() bool { return s.plain || s.clear > 0 && s.clear >= s.unclear }

// isTicked reports whether the column only ticks the active rows, so that a blank may be a no.
func (s statusColumn) isTicked() bool { return s.holdsStatus() && s.ticks > 0 && s.answers == 0 }

// statusReader reads the statuses of one file, in one pass over it.
type statusReader struct {
	settled map[string]statusColumn // by header, from an earlier pass
	seen    map[string]statusColumn

	rows   []int    // the inactive ones
	values []string // the first few ways in which they say so
}

// learned returns the columns, if another pass that knew them would hold more rows back.
func (s *statusReader) learned() map[string]statusColumn {
	for _, col := range s.seen {
		if !col.plain && col.holdsStatus() && col.unclear+col.zeros > 0 || col.isTicked() && col.blanks > 0 {
			return s.seen
		}
	}
	return nil
}

// read reports whether any column of a field says that the row is inactive. If one should say and
// cannot be read, the row is held back.
func (s *statusReader) read(r *row, field string) (inactive bool) {
	for _, col := range r.layout[field] {
		c, tally := r.cell(col), s.seen[col.Header]
		tally.plain = field != "state"
		switch status := value.StatusOf(c, field != "inactive"); {
		case vocab.SaysNothing(c.Text):
			tally.blanks++
			if s.settled[col.Header].isTicked() {
				r.skipIn(col, fault.UntickedStatus, "")
			}
		case status == value.Unclear, status == value.Unrelated && tally.plain:
			tally.unclear++
			if tally.plain || s.settled[col.Header].holdsStatus() {
				r.skipIn(col, fault.UnknownStatus, c.Text)
			}
		case status == value.Active, status == value.Inactive:
			tally.clear++
			if field != "inactive" && vocab.Meaning("tick", c.Text) != "" {
				tally.ticks++
			} else {
				tally.answers++
			}
			if status == value.Inactive && !tally.plain && vocab.IsDigits(c.Text) && !s.settled[col.Header].holdsStatus() {
				tally.zeros++
			} else if status == value.Inactive {
				inactive = true
				s.noteValue(col.Header, c.Text)
			}
		}
		s.seen[col.Header] = tally
	}
	return inactive
}

func (s *statusReader) noteValue(header, text string) {
	const most = 6
	if len(s.values) == most {
		return
	}
	if said := header + ": " + text; !slices.Contains(s.values, said) {
		s.values = append(s.values, said)
	}
}

// readStatus comes before the other fields, since nothing else that is wrong in an inactive row
// needs fixing.
func (d *draft) readStatus() {
	for _, field := range [...]string{"active", "inactive", "state"} {
		d.Inactive = d.statuses.read(d.row, field) || d.Inactive
	}
	d.Inactive = d.isWrittenOff() || d.Inactive
	if d.row.usesDefault("active") && d.row.first("state").Text+d.row.first("inactive").Text == "" {
		active := optional(d.row, "active", value.Answer)
		d.Inactive = active.Known && !active.Value
	}
	d.Inactive = d.Inactive && !d.row.skipped
	if d.Inactive {
		d.statuses.rows = append(d.statuses.rows, d.row.Number)
		d.row.problems = &d.overlooked
	} else {
		d.noticeStrayStatus()
	}
}

// isWrittenOff reads a yes under "Baja", which over an amount is the low season.
func (d *draft) isWrittenOff() bool {
	for _, col := range d.row.ownColumns("seasonPrice") {
		c := d.row.cell(col)
		if !value.HasDigit(c.Text) && vocab.Meaning("answer", c.Text) == "yes" && vocab.Meaning("rental status", col.Header) == "inactive" {
			d.statuses.noteValue(col.Header, c.Text)
			return true
		}
	}
	return false
}

// noticeStrayStatus looks in the columns that are not read for a cell such as "Vendido". Any other
// status could be that of a contract or a licence, so it is only pointed out.
func (d *draft) noticeStrayStatus() {
	const shortest, longest = len("sold"), len("dado de baja")
	for _, col := range d.row.columns(header.All) {
		if col.Meaning != "" {
			continue
		}
		text, _, _ := strings.Cut(d.row.cell(col).Text, " - ") // "SOLD - do not rent"
		if len(text) < shortest || len(text) > longest || value.HasDigit(text) {
			continue
		}
		switch vocab.Meaning("stray status", text) {
		case "sold":
			d.row.skipIn(col, fault.StrayStatus, text)
		case "inactive":
			d.row.complainIn(col, fault.StrayStatus, text)
		}
	}
}

// withoutReplaced drops each inactive listing whose id another has: a flat that was sold, and is
// now on the sheet again.
func withoutReplaced(listings []catalog.Listing, ids map[string]bool) []catalog.Listing {
	return slices.DeleteFunc(listings, func(l catalog.Listing) bool {
		if !l.Inactive {
			return false
		}
		replaced := ids[l.ID]
		ids[l.ID] = true
		return replaced
	})
}
