package mcpserver

import (
	"encoding/json"
	"net/http"
	"strings"
	"testing"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/vidriera/storefront-mcp/mcpserver/internal/tools"
)

// newPlainRig returns a server that leaves its results as the SDK made them.
func newPlainRig(t testing.TB) *rig {
	plain := newRig(t)
	plain.mcp = mcp.NewServer(&mcp.Implementation{Name: Name, Version: "v1.2.3"}, &mcp.ServerOptions{SetCacheable: setCacheLifetime})
	plain.Server.tools = tools.Register(plain.mcp, plain.shop)
	plain.SetCatalog(parseCatalog(t, testCatalog))
	return plain
}

func BenchmarkFlatten(b *testing.B) {
	for name, body := range map[string]string{
		"view":   message("resources/read", `{"uri":"`+tools.ViewURI+`"}`),
		"search": toolCall("search_listings", `{"guests":2}`),
	} {
		for kind, r := range map[string]*rig{"flat": newRig(b), "plain": newPlainRig(b)} {
			b.Run(name+"/"+kind, func(b *testing.B) {
				for b.Loop() {
					r.send(http.MethodPost, testBaseURL+"/mcp", body)
				}
			})
		}
	}
}

func TestFlatResultsEqualTheSDKs(t *testing.T) {
	flat, plain := newRig(t), newPlainRig(t)
	const newMeta = `"params":{"_meta":{"io.modelcontextprotocol/protocolVersion":"2026-07-28","io.modelcontextprotocol/clientCapabilities":{}},`
	for _, c := range []struct{ method, name, body string }{
		{"tools/call", "search_listings", toolCall("search_listings", `{"location":"Coyoacán"}`)},
		{"tools/call", "start_mock_booking", toolCall("start_mock_booking", `{"id":"coy-1","checkIn":"2027-09-24","checkOut":"2027-09-26"}`)},
		{"resources/read", tools.ViewURI, message("resources/read", `{"uri":"`+tools.ViewURI+`"}`)},
	} {
		for version, body := range map[string]string{"2025-11-25": c.body, "2026-07-28": strings.Replace(c.body, `"params":{`, newMeta, 1)} {
			answer := func(r *rig) (decoded object) {
				w := r.send(http.MethodPost, testBaseURL+"/mcp", body, "Mcp-Protocol-Version", version, "Mcp-Method", c.method, "Mcp-Name", c.name)
				if err := json.Unmarshal(randomID.ReplaceAll(w.Body.Bytes(), nil), &decoded); err != nil || decoded["result"] == nil {
					t.Fatalf("%s: got %.300s", c.name, w.Body)
				}
				return decoded
			}
			want(t, c.name+" under "+version, answer(flat), answer(plain))
		}
	}
}
