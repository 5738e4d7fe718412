package source

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/fault"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/header"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/scan"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/vocab"
)

// Report says what a load understood and what it left out. It never holds a calendar's URL.
type Report struct {
	Loaded   int             `json:"loaded"`
	Skipped  int             `json:"skipped"`
	Currency string          `json:"currency,omitempty"`
	Columns  []Column        `json:"columns"`
	Ignored  []string        `json:"ignored"`
	Calendar *CalendarReport `json:"calendar,omitempty"`
	Areas    *AreasReport    `json:"areas,omitempty"`
	Problems []Problem       `json:"problems"`
	Notes    []string        `json:"notes"`
}

// Column says which field a column of the file became.
type Column = header.Use

// CalendarReport describes the calendar file.
type CalendarReport struct {
	Nights   int      `json:"nights"`
	Listings int      `json:"listings"`
	Skipped  int      `json:"skipped"`
	Columns  []Column `json:"columns"`
	Ignored  []string `json:"ignored"`
}

// AreasReport describes the areas file.
type AreasReport struct {
	Areas  int `json:"areas"`
	Placed int `json:"placed"` // listings that lie in one
}

// Problem is all that is wrong in the same way.
type Problem = fault.Problem

func (r *Report) note(format string, args ...any) {
	r.Notes = append(r.Notes, fmt.Sprintf(format, args...))
}

func (r *Report) noteSheets(s *scan.Scanner) {
	if len(s.OtherSheets) > 0 {
		r.note("Only the sheet %s was read, not %s.", fault.Quote(s.Sheet), fault.QuoteSome(s.OtherSheets, 5))
	}
}

// advise adds what an operator should know about the catalog as a whole.
func (r *Report) advise(c *catalog.Catalog) {
	about := func(is func(*catalog.Listing) bool, format string) {
		n := 0
		for i := range c.Listings {
			if is(&c.Listings[i]) {
				n++
			}
		}
		if n == len(c.Listings) {
			r.note(format, "")
		} else if n > 0 {
			r.note(format, " for "+fault.Plural(n, "listing"))
		}
	}
	hasFees := slices.ContainsFunc(r.Columns, func(c Column) bool { return c.Field == "cleaningFee" })
	if at := slices.IndexFunc(r.Ignored, mentionsCleaning); at >= 0 && !hasFees {
		r.note("No cleaning fee is charged. If %s is one, call it Limpieza or Cleaning fee.", fault.Quote(r.Ignored[at]))
	}
	about(func(l *catalog.Listing) bool { return l.Place() == "" },
		"The place is unknown%s, and travellers search by it. Add a column called Colonia, Neighborhood or City.")
	about(func(l *catalog.Listing) bool { return !l.Guests.Known },
		"The capacity is unknown%s, and a search for a number of guests needs it. Add a column called Huéspedes or Guests.")
	about(func(l *catalog.Listing) bool { return !c.Meta.HasCheckout(l) },
		"Bookings are only simulated%s. To take real ones, set bookingUrl to your own checkout or WhatsApp link.")
	about(func(l *catalog.Listing) bool { return !l.Calendar.Stated && len(l.Feeds) == 0 },
		"Availability is unknown%s. Add iCal links in a calendars column, blocked dates, or a --calendar file.")
	if len(c.Meta.Taxes) == 0 {
		r.note("No taxes are added. If your prices do not include them, list them under taxes in --settings.")
	}
}

func mentionsCleaning(header string) bool {
	return slices.ContainsFunc(vocab.Words(header), func(word string) bool { return vocab.Meaning("listing", word) == "cleaningFee" })
}

// finish completes the report of a load, which gave no catalog if it failed.
func (r *Report) finish(c *catalog.Catalog) {
	if c != nil {
		r.Currency = c.Meta.Currency.Code
		r.advise(c)
	}
	// JSON readers get empty lists rather than null.
	r.Columns, r.Ignored = append([]Column{}, r.Columns...), append([]string{}, r.Ignored...)
	r.Problems, r.Notes = append([]Problem{}, r.Problems...), append([]string{}, r.Notes...)
}

// WriteText writes the report for a person. Long lists are cut short.
func (r *Report) WriteText(w io.Writer) error {
	var b strings.Builder
	if r.Currency == "" { // the load failed
		b.WriteString("The catalog was not loaded")
	} else {
		fmt.Fprintf(&b, "Loaded %s, priced in %s", fault.Plural(r.Loaded, "listing"), r.Currency)
	}
	if r.Skipped > 0 {
		fmt.Fprintf(&b, "; skipped %s", fault.Plural(r.Skipped, "row"))
	}
	b.WriteString(".\n")
	writeColumns(&b, "Columns", r.Columns, r.Ignored)
	if c := r.Calendar; c != nil {
		heading := fmt.Sprintf("Calendar: %s of %s; skipped %s", fault.Plural(c.Nights, "night"), fault.Plural(c.Listings, "listing"), fault.Plural(c.Skipped, "row"))
		writeColumns(&b, heading, c.Columns, c.Ignored)
	}
	if a := r.Areas; a != nil {
		fmt.Fprintf(&b, "\nAreas: %d, which hold %d of the %s.\n", a.Areas, a.Placed, fault.Plural(r.Loaded, "listing"))
	}

	const mostProblems = 20
	if len(r.Problems) > 0 {
		b.WriteString("\nProblems\n")
	}
	for _, p := range r.Problems[:min(len(r.Problems), mostProblems)] {
		b.WriteString("  ")
		if p.File != "catalog" {
			b.WriteString("In the " + p.File + " file: ")
		}
		if p.Skipped {
			b.WriteString(fault.Plural(p.Count, "row") + " skipped: ")
		}
		fmt.Fprintf(&b, "%s\n    %s\n", p.Summary(), p.Fix)
	}
	if more := fault.AndMore(len(r.Problems) - mostProblems); more != "" {
		b.WriteString(" " + more + "; --json lists them all\n")
	}
	if len(r.Notes) > 0 {
		b.WriteString("\nNotes\n  " + strings.Join(r.Notes, "\n  ") + "\n")
	}
	_, err := io.WriteString(w, b.String())
	return err
}

func writeColumns(b *strings.Builder, heading string, used []Column, ignored []string) {
	const mostUsed, mostIgnored = 40, 12
	if len(used)+len(ignored) == 0 {
		return
	}
	b.WriteString("\n" + heading + "\n")
	var same []string
	width := 0
	renamed := slices.DeleteFunc(slices.Clone(used[:min(len(used), mostUsed)]), func(c Column) bool {
		if c.Header == c.Field {
			same = append(same, c.Field)
			return true
		}
		width = max(width, len([]rune(c.Header)))
		return false
	})
	for _, c := range renamed {
		fmt.Fprintf(b, "  %-*s → %s\n", width, c.Header, c.Field)
	}
	if len(same) > 0 {
		b.WriteString("  As named: " + strings.Join(same, ", ") + fault.AndMore(len(used)-mostUsed) + "\n")
	}
	if len(ignored) > 0 {
		b.WriteString("  Ignored: " + fault.QuoteSome(ignored, mostIgnored) + "\n")
	}
}
