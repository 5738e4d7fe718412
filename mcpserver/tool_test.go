package mcpserver

import (
	"encoding/json"
	"flag"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/sample"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/tools"
)

var update = flag.Bool("update", false, "rewrite the tool snapshots in testdata")

func (r *rig) tools() []object {
	var list struct{ Tools []object }
	r.rpc(message("tools/list", "{}"), &list)
	return list.Tools
}

// The view's TypeScript types are generated from these snapshots.
func TestToolSnapshots(t *testing.T) {
	var list struct{ Tools []json.RawMessage }
	newRig(t).rpc(message("tools/list", "{}"), &list)
	for _, raw := range list.Tools {
		var tool struct{ Name string }
		if err := json.Unmarshal(raw, &tool); err != nil {
			t.Fatal(err)
		}
		got, err := json.MarshalIndent(raw, "", "  ")
		if err != nil {
			t.Fatal(err)
		}
		path := filepath.Join("testdata", "tools", tool.Name+".json")
		if *update {
			if err := os.WriteFile(path, append(got, '\n'), 0o644); err != nil {
				t.Fatal(err)
			}
		}
		saved, _ := os.ReadFile(path)
		want(t, path+"; if the change is meant, run go test . -update", string(got)+"\n", string(saved))
	}
	files, _ := filepath.Glob(filepath.Join("testdata", "tools", "*.json"))
	want(t, "snapshots", len(files), len(list.Tools))
}

func TestEveryToolKeepsTheRules(t *testing.T) {
	var forModel []string
	modelBytes := 0
	for _, tool := range newRigOn(t, sample.Catalog(catalog.NewDate(2027, 1, 2))).tools() {
		name := tool["name"].(string)
		for _, path := range [][]any{
			{"title"}, {"description"}, {"outputSchema", "properties"}, {"inputSchema", "properties", "lang"},
			{"annotations", "readOnlyHint"}, {"annotations", "destructiveHint"}, {"annotations", "idempotentHint"}, {"annotations", "openWorldHint"},
		} {
			if at(tool, path...) == nil {
				t.Errorf("%s lacks %v", name, path)
			}
		}
		for argument, schema := range at(tool, "inputSchema", "properties").(object) {
			if kind, _ := at(schema, "type").(string); kind == "" || kind == "object" {
				t.Errorf("%s: %s is not flat, with one type", name, argument)
			}
		}
		whole := string(mustEncode(tool))
		for _, banned := range []string{"$schema", "$ref", "additionalProperties", `"null"`} {
			if strings.Contains(whole, banned) {
				t.Errorf("%s has %s, which some hosts reject", name, banned)
			}
		}
		if slices.Contains(at(tool, "_meta", "ui", "visibility").([]any), "model") {
			forModel = append(forModel, name)
			modelBytes += len(tool["description"].(string)) + len(mustEncode(tool["inputSchema"]))
			want(t, name+" readOnlyHint", at(tool, "annotations", "readOnlyHint"), true)
			var view any = tools.ViewURI
			if name == "summarize_listings" {
				view = nil
			}
			want(t, name+" view", at(tool, "_meta", "ui", "resourceUri"), view)
			want(t, name+" view, for older hosts", at(tool, "_meta", "ui/resourceUri"), view)
			want(t, name+" view, for ChatGPT", at(tool, "_meta", "openai/outputTemplate"), view)
		}
	}
	want(t, "tools that the model sees", forModel, []string{"compare_listings", "get_booking", "get_listing_detail", "search_listings", "summarize_listings"})
	t.Logf("the model reads %d bytes of descriptions and input schemas", modelBytes)
	if modelBytes >= 7000 {
		t.Errorf("that is over the budget of 7,000")
	}
}

func TestAnotherCatalogShowsItsOwnBrand(t *testing.T) {
	r := newRigOn(t, parseCatalog(t, `{"meta": {"name": "Lakeside Cabins", "currency": "CAD"},
		"listings": [{"id": "1", "title": "Loon cabin", "city": "Kenora", "price": 120}]}`))
	var view object
	r.rpc(message("resources/read", `{"uri":"`+tools.ViewURI+`"}`), &view)
	everything := string(mustEncode([]any{r.tools(), view, r.call("search_listings", "{}").data})) +
		r.send("GET", testBaseURL+"/mock-pay", "").Body.String()

	wantText(t, everything, "Lakeside Cabins", "Kenora", "CAD")
	for _, word := range []string{"Vidriera", "Mexico City", "Ciudad de México", "CDMX", "Coyoacán"} {
		if strings.Contains(everything, word) {
			t.Errorf("%q appears over another catalog", word)
		}
	}
}

func TestViewPolicyFollowsTheCatalog(t *testing.T) {
	r := newRig(t)
	domains := func() any {
		var view object
		r.rpc(message("resources/read", `{"uri":"`+tools.ViewURI+`"}`), &view)
		want(t, "how long a host may keep the policy", view["ttlMs"], 1000.0)
		want(t, "MIME type", at(view, "contents", 0, "mimeType"), "text/html;profile=mcp-app")
		meta := at(view, "contents", 0, "_meta")
		want(t, "display modes", at(meta, "ui", "availableDisplayModes"), []any{"inline", "fullscreen"})
		want(t, "ChatGPT's policy", at(meta, "openai/widgetCSP", "resource_domains"), at(meta, "ui", "csp", "resourceDomains"))
		return at(meta, "ui", "csp", "resourceDomains")
	}
	want(t, "origins", domains(), []any{"https://fastly.picsum.photos", "https://fotos.example.org", "https://picsum.photos"})

	r.SetCatalog(parseCatalog(t, `{"meta": {"currency": "EUR"}, "listings": [{"id": "1", "title": "T", "price": 1}]}`))
	want(t, "origins after a reload", domains(), []any{})
}
