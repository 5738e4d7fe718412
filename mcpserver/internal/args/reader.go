package args

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/segmentio/encoding/json"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/words"
)

// Reader reads the arguments of one call. Its methods return the zero value for an argument
// that is unset or unusable, and [Reader.Err] reports the first that was unusable.
type Reader struct {
	Lang words.Lang // empty if none was asked for

	values map[string]value
	err    error
}

// value is a JSON value, with strings already unquoted.
type value struct {
	text   string
	quoted bool
}

func (v *value) UnmarshalJSON(data []byte) error {
	v.quoted = data[0] == '"'
	if !v.quoted {
		v.text = string(data)
		return nil
	}
	err := json.Unmarshal(data, &v.text)
	v.text = catalog.Clean(v.text)
	return err
}

func (v value) unset() bool { return v.text == "" || v.text == "null" || v.text == "[]" }

func (v value) isNumber() bool { return !v.quoted && strings.Trim(v.text, "0123456789.eE+-") == "" }

// String shows the value in a message.
func (v value) String() string {
	if v.quoted {
		return fmt.Sprintf("%q", catalog.Clip(v.text, 40))
	}
	return catalog.Clip(catalog.Clean(v.text), 40)
}

// Read checks the raw arguments of a call against the tool's parameters.
func Read(raw []byte, params []Param) *Reader {
	r := new(Reader)
	var inner string
	if len(raw) > 0 && raw[0] == '"' && json.Unmarshal(raw, &inner) == nil {
		raw = []byte(inner)
	}
	if len(raw) > 0 && json.Unmarshal(raw, &r.values) != nil {
		r.refuse("refusal.badArguments", "names", names(params))
		return r
	}
	maps.DeleteFunc(r.values, func(_ string, v value) bool { return v.unset() })
	if asked, ok := r.values[Lang.Name]; ok {
		r.Lang, _ = words.Parse(asked.text)
	}
	delete(r.values, Lang.Name)

	known := 0
	for _, p := range params {
		if _, ok := r.values[p.Name]; ok {
			known++
		}
	}
	if known < len(r.values) {
		r.refuseUnknown(params)
	}
	for _, p := range params {
		if _, ok := r.values[p.Name]; p.Required && !ok {
			r.refuse("refusal.missingArgument", "name", p.Name)
		}
	}
	return r
}

// Err returns a [catalog.Refusal] for the first argument that could not be read.
func (r *Reader) Err() error { return r.err }

func (r *Reader) refuse(key string, values ...any) {
	if r.err == nil {
		r.err = catalog.Refuse(key, values...)
	}
}

// expect refuses a value, saying what the argument takes.
func (r *Reader) expect(p Param, key string, values ...any) {
	r.refuse("refusal.badArgument", "name", p.Name, "expected", words.New(key, values...), "got", r.values[p.Name].String())
}

func (r *Reader) refuseUnknown(params []Param) {
	for _, name := range slices.Sorted(maps.Keys(r.values)) {
		if !slices.ContainsFunc(params, func(p Param) bool { return p.Name == name }) {
			r.refuse("refusal.unknownArgument", "name", catalog.Clip(catalog.Clean(name), 40), "names", names(params))
			return
		}
	}
}

func names(params []Param) string {
	var list []string
	for _, p := range withLang(params) {
		list = append(list, p.Name)
	}
	return strings.Join(list, ", ")
}
