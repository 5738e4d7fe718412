package result

import (
	"reflect"
	"slices"

	"github.com/google/jsonschema-go/jsonschema"

	"github.com/vidriera/storefront-mcp/catalog"
)

// Schema returns the output schema of a result's type.
func Schema(r Result) *jsonschema.Schema {
	schema, err := jsonschema.ForType(reflect.TypeOf(r), &jsonschema.ForOptions{TypeSchemas: map[reflect.Type]*jsonschema.Schema{
		reflect.TypeFor[catalog.Date](): {Type: "string"},
		reflect.TypeFor[catalog.Type](): enum(catalog.Apartment, catalog.Loft, catalog.Studio, catalog.House,
			catalog.Room, catalog.SharedRoom, catalog.Hotel, catalog.Entire),
		reflect.TypeFor[Availability](): enum(available, unavailable, unknown),
		reflect.TypeFor[LineKind]():     enum(taxLine),
		reflect.TypeFor[Checkout]():     enum(Simulated, External, ByRequest),
		reflect.TypeFor[Status]():       enum(held, confirmed, cancelled, expired, notSent, requested, accepted, declined),
		reflect.TypeFor[LabelKind]():    enum[LabelKind]("landmark", "station", "neighborhood"),
	}})
	if err != nil {
		panic(err) // the result types are fixed, and a test builds every schema
	}
	loosen(schema)
	return schema
}

func enum[T ~string](values ...T) *jsonschema.Schema {
	schema := &jsonschema.Schema{Type: "string"}
	for _, value := range values {
		schema.Enum = append(schema.Enum, string(value))
	}
	return schema
}

// loosen opens every object, so that fields can be added while hosts hold an older schema, and
// gives each value one type: results never hold null, and some models reject a list of types.
func loosen(s *jsonschema.Schema) {
	if s == nil {
		return
	}
	if i := slices.IndexFunc(s.Types, func(t string) bool { return t != "null" }); i >= 0 {
		s.Type, s.Types = s.Types[i], nil
	}
	s.AdditionalProperties = nil
	loosen(s.Items)
	for _, property := range s.Properties {
		loosen(property)
	}
}
