package smoke

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/vidriera/storefront-mcp/smoke/internal/binary"
)

func TestLinksUseThePublicAddress(t *testing.T) {
	for base, env := range map[string][]string{
		"https://stays.example.org":  {"PUBLIC_BASE_URL=https://stays.example.org/", "RENDER_EXTERNAL_URL=https://render.example.org"},
		"https://render.example.org": {"RENDER_EXTERNAL_URL=https://render.example.org"},
	} {
		cmd := binary.Command(t, "http")
		cmd.Env = append(cmd.Env, env...)
		held, _ := connect(t, binary.Start(t, cmd)).call(t, "start_mock_booking", object{"id": "coy-014"})
		wantText(t, held["payUrl"].(string), base+"/mock-pay?")
	}
}

func TestPretendBookingsCountByDefaultOnlyForOneUserOnTheSample(t *testing.T) {
	own := []string{"--catalog", tempFile(t, "casas.csv", spreadsheet), "--currency", "MXN"}
	serve := func(args ...string) client { return connect(t, binary.Serve(t, args...)) }
	for _, c := range []struct {
		name, id string
		client   client
		counts   bool
	}{
		{"stdio", "coy-014", raw(t, overStdio(t), newest), true},
		{"demo", "coy-014", serve("demo", "--no-open"), true},
		{"http", "coy-014", serve("http"), false},
		{"http, when asked", "coy-014", serve("http", "--count-bookings"), true},
		{"stdio with a catalog", "007", raw(t, overStdio(t, own...), newest), false},
	} {
		first, _ := c.client.call(t, "start_mock_booking", object{"id": c.id})
		second, _ := c.client.call(t, "start_mock_booking", object{"id": c.id})
		want(t, c.name+": the second hold has to take other dates", first["checkIn"] != second["checkIn"], c.counts)
	}
}

func TestReload(t *testing.T) {
	t.Parallel()
	path := tempFile(t, "casas.csv", spreadsheet)
	server := binary.Serve(t, "http", "--catalog", path, "--currency", "MXN")
	wantText(t, server.Logs(), `"listings":1,"skipped":1`)
	matches := func() any {
		found, _ := connect(t, server).call(t, "search_listings", object{})
		return found["matches"]
	}

	write(t, path, spreadsheet+"009;Casa nueva;Centro;2;900\n")
	server.WaitForLog(t, "catalog reloaded")
	want(t, "matches after a change", matches(), 2.0)

	write(t, path, "this is no table")
	server.WaitForLog(t, "catalog not reloaded")
	want(t, "matches after a broken file", matches(), 2.0)
}

func TestLogsAreStructuredAndHoldNothingPrivate(t *testing.T) {
	server := binary.Serve(t, "http")
	c := connect(t, server)
	c.call(t, "search_listings", object{"query": "zanahoria"})
	c(t, "tools/call", object{"name": "get_booking", "arguments": object{"zanahoria": 1}})
	overHTTP(server, "2025-11-25")(t, object{"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": object{"name": "zanahoria"}})
	held, _ := c.call(t, "start_mock_booking", object{"id": "coy-014", "requestId": "zanahoria-0123456789"})
	open(t, held["payUrl"].(string)).press(t, "Pagar")
	want(t, "exit", server.Stop(), nil)

	for line := range strings.Lines(server.Logs()) {
		if !json.Valid([]byte(line)) || strings.Contains(line, "zanahoria") || strings.Contains(line, held["bookingId"].(string)) {
			t.Errorf("logged: %s", line)
		}
	}
}

func TestDatabaseIsMadeOnlyForABooking(t *testing.T) {
	path := filepath.Join(t.TempDir(), "new", "bookings.db")
	c := connect(t, binary.Serve(t, "http", "--database", path))
	c.call(t, "get_listing_calendar", object{"id": "coy-014"})
	_, err := os.Stat(path)
	want(t, "absent before a booking", os.IsNotExist(err), true)

	c.call(t, "start_mock_booking", object{"id": "coy-014"})
	if mode := must(os.Stat(path)).Mode().Perm(); runtime.GOOS != "windows" && mode != 0o600 {
		t.Errorf("the file's mode is %v", mode)
	}
}

func dial(t testing.TB, server *binary.Server) net.Conn {
	conn := must(net.Dial("tcp", strings.TrimPrefix(server.URL, "http://")))
	t.Cleanup(func() { conn.Close() })
	return conn
}

func TestSIGTERMDrains(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows has no SIGTERM")
	}
	server := binary.Serve(t, "http")
	const body = `{"jsonrpc":"2.0","id":1,"method":"tools/call","params":{"name":"start_mock_booking","arguments":{"id":"coy-014"}}}`
	conn := dial(t, server)
	answers := bufio.NewReader(conn)
	fmt.Fprintf(conn, "POST /mcp HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\n"+
		"Accept: application/json, text/event-stream\r\nExpect: 100-continue\r\nContent-Length: %d\r\n\r\n", len(body))
	wantText(t, must(answers.ReadString('\n')), "100 Continue") // the request is now in progress

	stopped := make(chan error)
	go func() { stopped <- server.Stop() }()
	server.WaitForLog(t, "shutting down")
	fmt.Fprint(conn, body)
	wantText(t, string(must(io.ReadAll(answers))), "200 OK", `"status":"held"`)
	want(t, "exit", <-stopped, nil)
}

func TestSlowClientsAreDropped(t *testing.T) {
	t.Parallel()
	server := binary.Serve(t, "http")
	slowHeaders, slowBody := dial(t, server), dial(t, server)
	fmt.Fprint(slowHeaders, "POST /mcp HTTP/1.1\r\nHost: local")
	fmt.Fprint(slowBody, "POST /mcp HTTP/1.1\r\nHost: localhost\r\nContent-Length: 100\r\n\r\n{")

	_, _ = io.Copy(io.Discard, slowHeaders) // returns only once the server hangs up
	wantText(t, string(must(io.ReadAll(slowBody))), http.StatusText(http.StatusRequestTimeout))
	wantText(t, open(t, server.URL+"/health").html, `"ok"`)
}
