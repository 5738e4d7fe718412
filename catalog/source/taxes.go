package source

import (
	"slices"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/fault"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/table"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/value"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/vocab"
)

// taxes reads [{name: IVA, percent: 16}], or {IVA: 16} for short.
func taxes(v table.Cell, p *fault.Log) ([]catalog.Tax, error) {
	var list table.JSONReader
	var written []map[string]table.Cell
	for item := range list.Items(v.Text) {
		var object table.JSONReader
		fields := map[string]table.Cell{}
		for key, c := range object.Members(item.Text) {
			if !slices.Contains([]string{"name", "percent", "onCleaning"}, vocab.Meaning("key", key)) {
				return nil, fault.Refuse("unknown-tax-key", "key", fault.Quote(key))
			}
			fields[vocab.Meaning("key", key)] = c
		}
		written = append(written, fields)
	}
	if !list.Valid {
		for name, c := range list.Members(v.Text) {
			written = append(written, map[string]table.Cell{"name": {Text: name}, "percent": c})
		}
	}
	if !list.Valid {
		return nil, fault.Refuse("taxes-not-a-list")
	}
	if len(written) > catalog.MaxTaxes {
		return nil, fault.Refuse("too-many-taxes", "limit", catalog.MaxTaxes)
	}

	var all []catalog.Tax
	for i, fields := range written {
		tax := catalog.Tax{Name: value.Line(fields["name"].Text), OnCleaning: true}
		share, doubtful, f := value.Percent(fields["percent"])
		tax.Percent = share
		if tax.Name == "" || f != nil || vocab.Meaning("key", tax.Name) != "" {
			return nil, fault.Refuse("incomplete-tax", "number", i+1)
		}
		if doubtful {
			p.Add("taxes", fault.TinyPercent, false, 0, fields["percent"].Text)
		}
		if c := fields["onCleaning"]; c.Text != "" {
			if tax.OnCleaning, f = value.Answer(c); f != nil {
				return nil, fault.Refuse("not-true-or-false", "key", "onCleaning", "text", fault.Quote(c.Text))
			}
		}
		all = append(all, tax)
	}
	return all, nil
}
