package mcpserver

import (
	"bytes"
	"context"
	"encoding/json"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"testing"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/shop"
)

var ping = message("ping", "{}")

func batchOf(n int) string {
	var pings []string
	for i := range n {
		pings = append(pings, strings.Replace(ping, `"id":1`, `"id":"`+string(rune('a'+i))+`"`, 1))
	}
	return "[" + strings.Join(pings, ",") + "]"
}

var (
	hugeRequest = toolCall("search_listings", `{"query":"`+strings.Repeat("a", maxRequestBytes)+`"}`)
	deepRequest = toolCall("search_listings", strings.Repeat("[", 1001)+strings.Repeat("]", 1001))
)

func TestHTTP(t *testing.T) {
	r := newRig(t)
	const mcp = testBaseURL + "/mcp"
	for _, c := range []struct {
		method, target, body, origin string
		status                       int
		words                        string
	}{
		{"POST", mcp, ping, "", 200, `"result"`},
		{"POST", "http://localhost:3000/mcp", ping, "http://localhost:3000", 200, `"result"`},
		{"POST", "http://[::1]:3000/mcp", ping, "", 200, `"result"`},
		{"POST", "https://tunnel.example.net/mcp", ping, "https://claude.ai", 200, `"result"`},
		{"POST", mcp, ping, "https://chatgpt.com", 200, `"result"`},
		{"POST", mcp, batchOf(maxBatchCalls), "", 200, `"result"`},
		{"GET", "http://any.example.com/health", "", "", 200, `"listings":4`},
		{"GET", testBaseURL + "/mock-pay", "", "", 200, "Casas Lupe"},
		{"GET", testBaseURL + "/", "", "", 200, mcp},

		{"POST", "http://other.example.com/mcp", ping, "", 403, "--allowed-hosts"},
		{"POST", "http://other.example.com/mcp", ping, "http://other.example.com", 403, "--allowed-hosts"},
		{"GET", "http://other.example.com/mock-pay", "", "", 403, "--allowed-hosts"},
		{"POST", mcp, ping, "https://other.example.com", 403, "--allowed-origins"},
		{"POST", mcp, ping, "null", 403, "--allowed-origins"},
		{"POST", "http://localhost:3000/mcp", ping, "http://localhost:4000", 403, "--allowed-origins"},
		{"GET", mcp, "", "", 405, `"jsonrpc":"2.0"`},
		{"DELETE", mcp, "", "", 405, `"jsonrpc":"2.0"`},
		{"OPTIONS", mcp, "", "https://claude.ai", 405, `"jsonrpc":"2.0"`},
		{"POST", mcp + "/", ping, "", 404, ""},
		{"POST", testBaseURL + "//mcp", ping, "", 404, ""},
		{"GET", testBaseURL + "/.well-known/oauth-protected-resource", "", "", 404, ""},
		{"POST", mcp, hugeRequest, "", 413, "1 MiB"},
		{"POST", mcp, batchOf(maxBatchCalls + 1), "", 400, "limit of 16"},
		{"POST", mcp, batchOf(maxBatchCalls+1) + " x", "", 400, `"code":-32700`},
		{"POST", mcp, `{"jsonrpc":`, "", 400, `{"jsonrpc":"2.0","error":{"code":-32700`},
		{"POST", mcp, `{"id":3,"method":"ping"}`, "", 400, `"id":3,"error":{"code":-32600`},
		{"POST", mcp, message("no/such", "{}"), "", 200, `"id":1,"error":{"code":-32601`},
		{"POST", mcp, deepRequest, "", 400, "nesting depth of 1000"},
	} {
		w := r.send(c.method, c.target, c.body, "Origin", c.origin)
		if w.Code != c.status || !strings.Contains(w.Body.String(), c.words) || w.Header().Get("Access-Control-Allow-Origin") != "" {
			t.Errorf("%s %s from %q: got %d %.200s, want %d with %q and no CORS", c.method, c.target, c.origin, w.Code, w.Body, c.status, c.words)
		}
	}
}

func TestOnlyNamedOriginsGetCORS(t *testing.T) {
	r := newRig(t)
	for origin, expected := range map[string][]any{
		"https://chat.example.com":  {204, "https://chat.example.com", "content-type,mcp-protocol-version", 200, "https://chat.example.com"},
		"https://chatgpt.com":       {405, "", "", 200, ""},
		"https://other.example.com": {403, "", "", 403, ""},
	} {
		preflight := r.send(http.MethodOptions, testBaseURL+"/mcp", "", "Origin", origin,
			"Access-Control-Request-Method", "POST", "Access-Control-Request-Headers", "content-type,mcp-protocol-version")
		call := r.send(http.MethodPost, testBaseURL+"/mcp", ping, "Origin", origin)
		want(t, origin, []any{
			preflight.Code, preflight.Header().Get("Access-Control-Allow-Origin"), preflight.Header().Get("Access-Control-Allow-Headers"),
			call.Code, call.Header().Get("Access-Control-Allow-Origin"),
		}, expected)
	}
}

func TestPayHandlerAnswersOnlyToLoopback(t *testing.T) {
	handler := newRig(t).PayHandler()
	for target, status := range map[string]int{
		"http://localhost:4405/mock-pay": 200, "http://127.0.0.1:4405/mock-pay": 200, testBaseURL + "/mock-pay": 403, "http://localhost:4405/mcp": 404,
	} {
		w := httptest.NewRecorder()
		handler.ServeHTTP(w, httptest.NewRequest(http.MethodGet, target, nil))
		want(t, target, w.Code, status)
	}
}

func TestStdioOutlivesBadLinesAndAnswersBeforeItEnds(t *testing.T) {
	initialize := message("initialize", `{"protocolVersion":"2025-11-25","capabilities":{},"clientInfo":{"name":"test","version":"1"}}`)
	lines := []string{
		initialize + " \r", `{"jsonrpc":"2.0","method":"notifications/initialized"}`, "",
		"not JSON", `{"jsonrpc":"2.0"`, `{"hello":1}`, "[]", ping + ping, hugeRequest, deepRequest, batchOf(maxBatchCalls + 1), batchOf(2),
		strings.Replace(toolCall("start_mock_booking", `{"id":"coy-1"}`), `"id":1`, `"id":2`, 1),
	}
	var out bytes.Buffer
	if err := newRig(t).ServeStdio(t.Context(), strings.NewReader(strings.Join(lines, "\n")), &out); err != nil {
		t.Fatal(err)
	}
	refusals := 0
	for line := range strings.Lines(out.String()) {
		var answer object
		if err := json.Unmarshal([]byte(line), &answer); err != nil {
			t.Fatalf("%v in %s", err, line)
		}
		if answer["error"] != nil {
			refusals++
		}
	}
	want(t, "refusals", refusals, 9)
	wantText(t, out.String(), `"version":"v1.2.3"`, "1 MiB", "nesting depth of 1000", `"status":"held"`)
}

func TestStdioTakesBatchesFromOldClients(t *testing.T) {
	lines := message("initialize", `{"protocolVersion":"2025-03-26","capabilities":{},"clientInfo":{"name":"test","version":"1"}}`) +
		"\n" + batchOf(2) + "\n" + batchOf(3) + "\n[" + ping + "," + ping + "]\n"
	var out bytes.Buffer
	if err := newRig(t).ServeStdio(t.Context(), strings.NewReader(lines), &out); err != nil {
		t.Fatal(err)
	}
	want(t, "results and errors", []int{strings.Count(out.String(), `"result"`), strings.Count(out.String(), `"error"`)}, []int{6, 1})
}

func TestAPanicCostsOneRequest(t *testing.T) {
	var logs bytes.Buffer
	r := newRig(t, func(o *Options) {
		o.Logger = slog.New(slog.NewJSONHandler(&logs, nil))
		o.Feeds = func() map[string]catalog.Calendar { panic("private words") }
	})
	body := r.send(http.MethodPost, testBaseURL+"/mcp", toolCall("get_listing_detail", "{"+march+"}")).Body.String()
	wantText(t, body, shop.Internal.Error())
	wantText(t, logs.String(), "recovered from a panic")
	if strings.Contains(body+logs.String(), "private words") {
		t.Error("the panic's value got out")
	}
	r.call("get_listing_content", `{"id":"coy-1"}`)
}

func TestCallsInFlightAreLimited(t *testing.T) {
	var entered, calls sync.WaitGroup
	blocked, release := context.WithCancel(t.Context())
	r := newRig(t, func(o *Options) {
		o.Feeds = func() map[string]catalog.Calendar {
			entered.Done()
			<-blocked.Done()
			return nil
		}
	})
	entered.Add(maxCallsInFlight)
	for range maxCallsInFlight {
		calls.Go(func() { r.send(http.MethodPost, testBaseURL+"/mcp", toolCall("get_listing_detail", "{"+march+"}")) })
	}
	entered.Wait()
	wantText(t, r.send(http.MethodPost, testBaseURL+"/mcp", ping).Body.String(), "limit of 256 requests in flight")
	want(t, "health", r.send(http.MethodGet, testBaseURL+"/health", "").Code, 200)
	release()
	calls.Wait()
	r.call("search_listings", "{}")
}
