package value

import (
	"github.com/vidriera/storefront-mcp/catalog/source/internal/table"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/vocab"
)

// Member is a key of a JSON object, with its value.
type Member struct {
	Key string
	table.Cell
}

// Members returns those of an object that have a value.
func Members(c table.Cell) (all []Member, ok bool) {
	var object table.JSONReader
	for key, value := range object.Members(c.Text) {
		if value.Text != "" {
			all = append(all, Member{key, value})
		}
	}
	return all, object.Valid
}

// Objects reads a list of objects that have names, or one such object. {IVA: 16} is short for
// [{name: IVA, <short>: 16}], and {IVA: {percent: 16}} for the same.
func Objects(c table.Cell, short string) (objects [][]Member, ok bool) {
	if members, ok := Members(c); ok {
		for _, m := range members {
			if vocab.Meaning("key", m.Key) == "name" {
				return [][]Member{members}, true
			}
			inner, isObject := Members(m.Cell)
			if !isObject {
				inner = []Member{{short, m.Cell}}
			}
			objects = append(objects, append(inner, Member{"name", table.Cell{Text: m.Key}}))
		}
		return objects, true
	}
	var list table.JSONReader
	for item := range list.Items(c.Text) {
		members, ok := Members(item)
		if !ok {
			return nil, false
		}
		objects = append(objects, members)
	}
	return objects, list.Valid
}
