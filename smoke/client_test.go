package smoke

import (
	"bufio"
	"bytes"
	"encoding/json"
	"io"
	"maps"
	"net/http"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/vidriera/storefront-mcp/smoke/internal/binary"
)

func TestMain(m *testing.M) { binary.Main(m) }

// object is decoded JSON.
type object = map[string]any

// newest is the protocol version that has no handshake, and carries its details on each request.
const newest = "2026-07-28"

// client is one way of talking to a server: it sends a request and returns the result.
type client func(t testing.TB, method string, params object) object

// exchange carries one raw message, and returns the answer unless the message is a notification.
type exchange func(t testing.TB, message object) []byte

func overStdio(t testing.TB, args ...string) exchange {
	cmd := binary.Command(t, args...)
	in, out := must(cmd.StdinPipe()), bufio.NewReader(must(cmd.StdoutPipe()))
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		in.Close()
		if err := cmd.Wait(); err != nil {
			t.Errorf("at the end of its input the server exited with: %v", err)
		}
	})
	return func(_ testing.TB, message object) []byte {
		must(in.Write(append(must(json.Marshal(message)), '\n')))
		if message["id"] == nil {
			return nil
		}
		return must(out.ReadBytes('\n'))
	}
}

func overHTTP(server *binary.Server, version string) exchange {
	return func(t testing.TB, message object) []byte {
		req := must(http.NewRequest(http.MethodPost, server.URL+"/mcp", bytes.NewReader(must(json.Marshal(message)))))
		req.Header.Set("Content-Type", "application/json")
		req.Header.Set("Accept", "application/json, text/event-stream")
		req.Header.Set("Mcp-Protocol-Version", version)
		req.Header.Set("Mcp-Method", message["method"].(string))
		for _, key := range []string{"name", "uri"} {
			if name, ok := at(message, "params", key).(string); ok {
				req.Header.Set("Mcp-Name", name)
			}
		}
		res, err := http.DefaultClient.Do(req)
		if err != nil {
			t.Fatal(err)
		}
		defer res.Body.Close()
		if message["id"] != nil {
			want(t, "content type", res.Header.Get("Content-Type"), "application/json")
		}
		want(t, "session", res.Header.Get("Mcp-Session-Id"), "")
		return must(io.ReadAll(res.Body))
	}
}

// raw speaks one version of the protocol with no SDK.
func raw(t testing.TB, send exchange, version string) client {
	info, id := object{"name": "smoke", "version": "1"}, 0
	c := func(t testing.TB, method string, params object) object {
		t.Helper()
		if version == newest {
			params = maps.Clone(params)
			params["_meta"] = object{
				"io.modelcontextprotocol/protocolVersion":    version,
				"io.modelcontextprotocol/clientInfo":         info,
				"io.modelcontextprotocol/clientCapabilities": object{},
			}
		}
		id++
		body := send(t, object{"jsonrpc": "2.0", "id": id, "method": method, "params": params})
		var answer struct {
			ID     int
			Result object
		}
		if err := json.Unmarshal(body, &answer); err != nil || answer.Result == nil || answer.ID != id {
			t.Fatalf("%s: got %.500s", method, body)
		}
		if version == newest {
			want(t, method+" result type", answer.Result["resultType"], "complete")
			want(t, method+" server", at(answer.Result, "_meta", "io.modelcontextprotocol/serverInfo", "name"), "storefront-mcp")
			if method != "tools/call" {
				life := 300000.0
				if method == "resources/read" {
					life = 1000 // the view's policy names the photos' sites, which a reload may change
				}
				want(t, method+" cache fields", []any{answer.Result["ttlMs"], answer.Result["cacheScope"]}, []any{life, "public"})
			}
		} else {
			want(t, method+" result type", answer.Result["resultType"], nil)
		}
		return answer.Result
	}

	var greeting object
	if version == newest {
		greeting = c(t, "server/discover", object{})
	} else {
		greeting = c(t, "initialize", object{"protocolVersion": version, "capabilities": object{}, "clientInfo": info})
		want(t, "negotiated version", greeting["protocolVersion"], version)
		send(t, object{"jsonrpc": "2.0", "method": "notifications/initialized"})
	}
	want(t, "UI extension", at(greeting, "capabilities", "extensions", "io.modelcontextprotocol/ui", "mimeTypes", 0), "text/html;profile=mcp-app")
	return c
}

// official speaks through the SDK's client.
func official(t testing.TB, transport mcp.Transport) client {
	session := must(mcp.NewClient(&mcp.Implementation{Name: "smoke", Version: "1"}, nil).Connect(t.Context(), transport, nil))
	t.Cleanup(func() { session.Close() })
	return func(t testing.TB, method string, params object) (result object) {
		var answer any
		switch method {
		case "tools/list":
			answer = must(session.ListTools(t.Context(), nil))
		case "resources/read":
			answer = must(session.ReadResource(t.Context(), &mcp.ReadResourceParams{URI: params["uri"].(string)}))
		default:
			answer = must(session.CallTool(t.Context(), &mcp.CallToolParams{Name: params["name"].(string), Arguments: params["arguments"]}))
		}
		if err := json.Unmarshal(must(json.Marshal(answer)), &result); err != nil {
			t.Fatal(err)
		}
		return result
	}
}

// connect is the client for tests that are not about the transport.
func connect(t testing.TB, server *binary.Server) client {
	return raw(t, overHTTP(server, newest), newest)
}

// call returns both forms of a tool's result, which must not be an error.
func (c client) call(t testing.TB, name string, arguments object) (data object, text string) {
	t.Helper()
	result := c(t, "tools/call", object{"name": name, "arguments": arguments})
	text, _ = at(result, "content", 0, "text").(string)
	if result["isError"] == true {
		t.Fatalf("%s %v: %s", name, arguments, text)
	}
	return result["structuredContent"].(object), text
}

// at follows a path of keys and indexes into decoded JSON. It returns nil for what is absent.
func at(value any, path ...any) any {
	for _, step := range path {
		if list, ok := value.([]any); ok && step.(int) < len(list) {
			value = list[step.(int)]
		} else if fields, ok := value.(object); ok {
			value = fields[step.(string)]
		} else {
			return nil
		}
	}
	return value
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func want(t testing.TB, what string, got, want any) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("%s (-want +got):\n%s", what, diff)
	}
}

func wantText(t testing.TB, text string, words ...string) {
	t.Helper()
	for _, word := range words {
		if !strings.Contains(text, word) {
			t.Errorf("want %q in:\n%.3000s", word, text)
		}
	}
}
