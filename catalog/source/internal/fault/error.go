package fault

import (
	"errors"
	"strconv"

	"github.com/vidriera/storefront-mcp/catalog/words"
)

// Error is why a file was refused. It is worded for its reader as a [words.Phrase].
type Error struct {
	Code   string // its message is check.error.<code>
	values []any
}

// New returns an [Error]. Its values are as for [words.Lang.Say], and one may be an error, which
// it then wraps.
func New(code string, values ...any) *Error { return &Error{code, values} }

// Refuse is [New] for a function that returns an error.
func Refuse(code string, values ...any) error { return New(code, values...) }

// In words the error.
func (e *Error) In(l words.Lang) string { return l.Say("check.error."+e.Code, e.values...) }

func (e *Error) Error() string { return e.In(words.English) }

func (e *Error) Unwrap() error {
	for _, v := range e.values {
		if err, ok := v.(error); ok {
			return err
		}
	}
	return nil
}

// At puts a place, which is a text or a phrase, before an error.
func At(place any, err error) error { return Refuse("at", "place", place, "cause", err) }

// AtRow puts a row of a table before an error.
func AtRow(number int, err error) error {
	return At(words.New("check.place.row", "number", strconv.Itoa(number)), err)
}

// AtLine puts a line of a text before an error.
func AtLine(number int, err error) error {
	return At(words.New("check.place.line", "number", strconv.Itoa(number)), err)
}

// AtSheet puts a sheet of a workbook before an error.
func AtSheet(name string, err error) error {
	return At(words.New("check.place.sheet", "name", Quote(name)), err)
}

// Values returns those that the error was made with.
func (e *Error) Values() []any { return e.values }

// Cause returns an error without the places that were put before it, or nil if it is not ours.
func Cause(err error) *Error {
	for ; err != nil; err = errors.Unwrap(err) {
		if e, ok := err.(*Error); ok && e.Code != "at" { //nolint:errorlint // the loop unwraps
			return e
		}
	}
	return nil
}

// CodeOf returns the code of an error's cause, or "" if it has none.
func CodeOf(err error) string {
	if cause := Cause(err); cause != nil {
		return cause.Code
	}
	return ""
}
