// Package header decides which column of a file is which field.
package header

import "github.com/vidriera/storefront-mcp/catalog/source/internal/vocab"

// Schema is the fields that one kind of file can have.
type Schema struct {
	Section string // of names.txt
	Needed  []string
	Kinds   map[string]Kind
	// Instead gives, for a field that can do the job of a needed one, that one.
	Instead map[string]string
	// Guess, if set, is asked about a header that no name fits.
	Guess func(header string) Column
	// Bilingual is whether a header may give its name twice, as in "Nom / Nombre".
	Bilingual bool
}

// Kind is a set of things that are true of a field.
type Kind uint8

// Plain is a field of which none is true.
const Plain Kind = 0

// What can be true of a field.
const (
	Money  Kind = 1 << iota // an amount: its header may name a currency, and takes no other remark
	Terms                   // it changes totals or availability, as Money does
	List                    // it may have several columns
	Prose                   // free text, whose header may add only what remarks.txt allows
	Secret                  // it is never published, so a header marked private may fill it
	Status                  // it says whether a listing is served
	Taken                   // it gives taken nights, which count when they are the owner's too
)

// Has reports whether any of some things is true.
func (k Kind) Has(some Kind) bool { return k&some != 0 }

// Column is a place in a row that holds a field.
type Column struct {
	vocab.Name
	Index      int
	Header     string
	Currencies []string // what the header names, as in "Precio (USD)"
	// Private is whether the header says that the column is not for guests.
	Private bool

	standing standing
}

// Layout gives the columns of each field. Only a [List] has more than one.
type Layout map[string][]Column

// All is the key under which a [Layout] has every column, in order. The Meaning of one that is not
// read is empty, or [Ignore] if the settings leave it out.
const All = "*"

// Ignore is the field of a column that the settings leave out.
const Ignore = "ignore"

// Mapping is a line of the settings' columns.
type Mapping struct{ Field, Header string }
