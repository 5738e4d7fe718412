package smoke

import (
	"bufio"
	"io"
	"net/http"
	"net/http/cookiejar"
	"net/url"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/vidriera/storefront-mcp/smoke/internal/binary"
)

func TestADemoTakesRequestsWithNothingSetUp(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("a server cannot be asked to stop there")
	}
	t.Parallel()
	home, cmd := t.TempDir(), binary.Command(t, "demo", "--checkout", "request")
	realShop := "STOREFRONT_MCP_DATABASE=" + filepath.Join(home, "shop.db") // which it must not touch
	cmd.Env = append(cmd.Env, realShop, "HOME="+home, "XDG_DATA_HOME="+home, "TMPDIR="+home)
	stdout := must(cmd.StdoutPipe())
	server := binary.Start(t, cmd)
	var link string
	for lines := bufio.NewScanner(stdout); link == "" && lines.Scan(); {
		_, link, _ = strings.Cut(lines.Text(), "desk is at ")
	}

	browser := &http.Client{Jar: must(cookiejar.New(nil))}
	page := func(method, address string, form url.Values) string {
		request := must(http.NewRequest(method, address, strings.NewReader(form.Encode())))
		request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
		response, err := browser.Do(request)
		if err != nil {
			t.Fatal(err)
		}
		defer response.Body.Close()
		return string(must(io.ReadAll(response.Body)))
	}
	c := connect(t, server)
	trip := object{"checkIn": time.Now().AddDate(0, 0, 40).Format(time.DateOnly), "nights": 3}
	found, _ := c.call(t, "search_listings", trip)
	trip["id"] = at(found, "listings", 0, "id")
	detail, _ := c.call(t, "get_listing_detail", trip)
	form := url.Values{"name": {"Ana Prueba"}, "email": {"ana@example.com"}}
	wantText(t, page(http.MethodPost, detail["reserveUrl"].(string), form), "Enviamos tu solicitud")
	wantText(t, page(http.MethodGet, link, nil), "Ana Prueba", "Aceptar")
	wantText(t, page(http.MethodGet, server.URL+"/desk/mail", nil), "Para ana@example.com", "Para ti")

	want(t, "how it exits", server.Stop(), nil)
	if left, _ := os.ReadDir(home); len(left) > 0 {
		t.Errorf("the demo left %v behind", left)
	}
	if _, key, _ := strings.Cut(link, "key="); strings.Contains(server.Logs(), key) {
		t.Error("the desk's key is in the log")
	}
}

func TestADemoKeepsTheDatabaseThatItsFlagNames(t *testing.T) {
	t.Parallel()
	file := filepath.Join(t.TempDir(), "rehearsal.db")
	const password = "a password for the desk"
	server := binary.Serve(t, "demo", "--desk-password", password, "--database", file)
	response, err := http.PostForm(server.URL+"/desk/sign-in", url.Values{"password": {password}}) // which stores a session
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	if _, err := os.Stat(file); err != nil {
		t.Error(err)
	}
}
