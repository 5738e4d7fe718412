package smoke

import (
	"bytes"
	"encoding/json"
	"net"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/vidriera/storefront-mcp/smoke/internal/binary"
)

const spreadsheet = "Clave;Nombre;Colonia;Capacidad;Precio por noche\n007;Casa del Sol;Centro;4;$1.500\n008;Sin precio;Centro;2;\n"

func write(t testing.TB, path, content string) string {
	t.Helper()
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func tempFile(t testing.TB, name, content string) string {
	return write(t, filepath.Join(t.TempDir(), name), content)
}

// run runs the binary to its end, with no input.
func run(t testing.TB, args ...string) (stdout, stderr string, status int) {
	var out, errs bytes.Buffer
	cmd := binary.Command(t, args...)
	cmd.Stdout, cmd.Stderr = &out, &errs
	_ = cmd.Run()
	return out.String(), errs.String(), cmd.ProcessState.ExitCode()
}

func takenPort(t testing.TB) string {
	listener := must(net.Listen("tcp", "127.0.0.1:0"))
	t.Cleanup(func() { listener.Close() })
	return strconv.Itoa(listener.Addr().(*net.TCPAddr).Port)
}

func TestBadInputGetsAMessage(t *testing.T) {
	port := takenPort(t)
	for _, c := range []struct {
		args  []string
		words string
	}{
		{[]string{"--catalog", "missing.csv"}, "missing.csv"},
		{[]string{"--catalog", tempFile(t, "empty.csv", ""), "--currency", "MXN"}, "empty"},
		{[]string{"http", "--catalog", tempFile(t, "cut.json", `{"listings": [{"id"`)}, "cut.json"},
		{[]string{"check", "--catalog", tempFile(t, "casas.csv", spreadsheet)}, "--currency"},
		{[]string{"http", "--port", port}, "--port"},
		{[]string{"demo", "--port", port}, "--port"},
		{[]string{"http", "--port", "99999"}, "--port"},
		{[]string{"http", "--public-base-url", "example.org"}, "PUBLIC_BASE_URL"},
		{[]string{"http", "--public-base-url", "https://example.org/mcp"}, "without the /mcp"},
		{[]string{"http", "--allowed-hosts", "*.example.org"}, "in full"},
		{[]string{"http", "--allowed-origins", "chat.example.org"}, "https://"},
		{[]string{"--hold=-1m"}, "--hold"},
		{[]string{"--booking-rate=0"}, "--booking-rate"},
		{[]string{"install", "--print", "--database", t.TempDir()}, "--database"},
		{[]string{"--database", "mysql://user:hunter2@localhost/db"}, "postgres://"},
		{[]string{"serve"}, "--help"},
	} {
		stdout, stderr, status := run(t, c.args...)
		if status != 1 || !strings.Contains(stderr, c.words) || strings.Contains(stderr, "goroutine") || strings.Contains(stdout+stderr, "hunter2") {
			t.Errorf("%v: status %d and %q, want 1 and %q", c.args, status, stderr, c.words)
		}
	}
}

func TestCheckAndExport(t *testing.T) {
	flags := []string{"--catalog", tempFile(t, "casas.csv", spreadsheet), "--currency", "MXN"}
	stdout, _, status := run(t, append([]string{"check"}, flags...)...)
	want(t, "status", status, 0)
	wantText(t, stdout, "Precio por noche", "simuladas")

	stdout, _, _ = run(t, append([]string{"check", "--json"}, flags...)...)
	var report struct{ Loaded, Skipped int }
	want(t, "JSON", json.Unmarshal([]byte(stdout), &report), nil)
	want(t, "loaded and skipped", []int{report.Loaded, report.Skipped}, []int{1, 1})

	for _, flags := range [][]string{flags, nil} {
		exported, _, _ := run(t, append([]string{"export"}, flags...)...)
		wantText(t, exported, `"listings"`)
		again, _, _ := run(t, "export", "--catalog", tempFile(t, "catalog.json", exported))
		want(t, "the export of an export is the same", again == exported, true)
	}
}

func TestStdioFindsAFreePayPort(t *testing.T) {
	port := takenPort(t)
	held, _ := raw(t, overStdio(t, "--pay-port", port), newest).call(t, "start_mock_booking", object{"id": "coy-014"})
	page := open(t, held["payUrl"].(string))
	if page.url.Port() == port {
		t.Errorf("the pay page claims port %s, which is taken", port)
	}
}

func TestBlankSettingsAreUnset(t *testing.T) {
	cmd := binary.Command(t, "check", "--areas", "${user_config.areas}")
	cmd.Env = append(cmd.Env, "STOREFRONT_MCP_CATALOG=${user_config.catalog}", "STOREFRONT_MCP_HOLD=")
	wantText(t, string(must(cmd.Output())), "220")
}
