// Package args declares a tool's arguments and reads them as models really send them: "2" for
// 2, null or "" for unset, an array inside a string. What cannot be read is refused with a
// message that names the argument and says what to send.
package args

import (
	"slices"

	"github.com/google/jsonschema-go/jsonschema"

	"github.com/vidriera/storefront-mcp/catalog/words"
)

// Limits on any argument.
const (
	MaxTextChars = 200
	MaxItems     = 20
	MaxItemChars = 100
)

// Param declares one argument. The same value gives its schema and reads it.
type Param struct {
	Name     string
	Type     string // a JSON Schema type; an array always holds strings
	About    string
	Enum     []string
	Required bool
	Min, Max int // the range of an integer; for a string, Max replaces MaxTextChars
}

// Lang is the argument that every tool takes, without declaring it.
var Lang = Param{Name: "lang", Type: "string", Enum: languages(), About: "The traveller's language."}

func languages() (codes []string) {
	for _, lang := range words.Languages() {
		codes = append(codes, lang.String())
	}
	return codes
}

func withLang(params []Param) []Param { return append(slices.Clip(params), Lang) }

// Bare returns parameters without their descriptions, for a tool that refers to another's.
func Bare(params []Param) []Param {
	bare := slices.Clone(params)
	for i := range bare {
		bare[i].About = ""
	}
	return bare
}

// Schema returns the flat input schema of a tool. It states no bounds and allows other
// properties, so that a validating host lets a call through to our clearer refusal.
func Schema(params []Param) *jsonschema.Schema {
	schema := &jsonschema.Schema{Type: "object", Properties: map[string]*jsonschema.Schema{}}
	for _, p := range withLang(params) {
		property := &jsonschema.Schema{Type: p.Type, Description: p.About}
		if p.Type == "array" {
			property.Items = &jsonschema.Schema{Type: "string"}
		}
		for _, value := range p.Enum {
			property.Enum = append(property.Enum, value)
		}
		if p.Required {
			schema.Required = append(schema.Required, p.Name)
		}
		schema.Properties[p.Name] = property
		schema.PropertyOrder = append(schema.PropertyOrder, p.Name)
	}
	return schema
}
