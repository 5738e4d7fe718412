package site

import (
	"cmp"
	"net/url"
	"slices"
	"strings"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/shop"
)

// SEP-2127 reserves the card's path beneath the MCP endpoint. A client that knows only the domain
// finds it through the AI Catalog.
const (
	mcpPath        = "/mcp"
	serverCardPath = mcpPath + "/server-card"
	aiCatalogPath  = "/.well-known/ai-catalog.json"
	serverCardType = "application/mcp-server-card+json"
	serverName     = "storefront-mcp"
	cardTextBytes  = 100
)

type object = map[string]any

func (v visit) serverCard() error {
	labels := strings.Split(v.domain(), ".")
	slices.Reverse(labels)
	return v.sendToAnyOrigin(serverCardType, object{
		"$schema":     "https://static.modelcontextprotocol.io/schemas/v1/server-card.schema.json",
		"name":        strings.Join(labels, ".") + "/" + serverName,
		"version":     cmp.Or(v.Version, "0"),
		"title":       catalog.Clip(v.Brand(), cardTextBytes),
		"description": catalog.Clip(v.Lang.Say("site.card"), cardTextBytes),
		"websiteUrl":  v.BaseURL + shop.StaysPath,
		"remotes":     []object{{"type": "streamable-http", "url": v.BaseURL + mcpPath}},
	})
}

func (v visit) aiCatalog() error {
	return v.sendToAnyOrigin("application/ai-catalog+json", object{
		"specVersion": "1.0",
		"entries": []object{{
			"identifier":  "urn:air:" + v.domain() + ":" + serverName,
			"displayName": v.Brand(),
			"type":        serverCardType,
			"url":         v.BaseURL + serverCardPath,
		}},
	})
}

func (v visit) domain() string {
	base, err := url.Parse(v.BaseURL)
	if err != nil {
		return "localhost"
	}
	return strings.ReplaceAll(base.Hostname(), ":", "-") // a name cannot hold the colons of IPv6
}

func (v visit) sendToAnyOrigin(mediaType string, document object) error {
	header := v.Writer.Header()
	header.Set("Access-Control-Allow-Origin", "*")
	header.Set("Access-Control-Allow-Methods", "GET")
	header.Set("Access-Control-Allow-Headers", "Content-Type")
	return v.sendJSON(mediaType, anHour, document)
}
