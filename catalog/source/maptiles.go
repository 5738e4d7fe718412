package source

import (
	"strings"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/fault"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/table"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/value"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/vocab"
)

type tilesJSON struct {
	URL    string `json:"url"`
	Credit string `json:"credit"`
}

// mapTiles reads {url: "https://…/{z}/{x}/{y}.png", credit: "© …"}.
func mapTiles(c table.Cell, _ *fault.Log) (catalog.MapTiles, error) {
	var tiles catalog.MapTiles
	var object table.JSONReader
	for key, v := range object.Members(c.Text) {
		switch vocab.Meaning("tiles", key) {
		case "url":
			// Templates written for Leaflet may offer several hosts, and images for dense screens.
			tiles.URL = catalog.SafeURL(strings.NewReplacer("{s}", "a", "{r}", "").Replace(v.Text))
		case "credit":
			tiles.Credit = value.Line(value.WithoutHTML(v.Text))
		default:
			return tiles, fault.Refuse("not-tiles")
		}
	}
	filled := strings.NewReplacer("{z}", "", "{x}", "", "{y}", "").Replace(tiles.URL)
	hasAll := strings.Contains(tiles.URL, "{z}") && strings.Contains(tiles.URL, "{x}") && strings.Contains(tiles.URL, "{y}")
	if !hasAll || strings.Contains(filled, "{") || tiles.Credit == "" {
		return tiles, fault.Refuse("not-tiles")
	}
	return tiles, nil
}

func yesOrNo(c table.Cell, _ *fault.Log) (bool, error) {
	yes, f := value.Answer(c)
	if f != nil {
		return false, fault.Refuse("not-a-switch", "text", fault.Quote(c.Text))
	}
	return yes, nil
}
