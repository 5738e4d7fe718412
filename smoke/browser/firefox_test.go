package browser

import (
	"bufio"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"

	"github.com/vidriera/storefront-mcp/smoke/internal/binary"
)

func TestFromASentenceToAPaidBookingInFirefox(t *testing.T) {
	t.Parallel()
	f := startFirefox(t)
	chat, view, pay := frame{f, 0, 0}, frame{f, 0, 2}, frame{f, 1, 0}
	chat.visit(binary.Serve(t, "demo").URL + "/?lang=es&" + asking(coyoacan))
	view.click(".card-title")
	view.click(`[aria-busy="false"] [data-open="dates"]`)
	view.click(`[aria-label="Mes siguiente"]`)
	view.click(`[data-date][aria-disabled="false"]`)
	view.click(`[data-date][data-can="end"]`)
	total := view.read(`document.querySelector('[aria-busy="false"] .quote .total dd').firstChild.data`)
	// The ink on the accent is worked out by the style sheet.
	view.read(`getComputedStyle(document.querySelector(".primary")).color === "color(srgb-linear 1 1 1)"`)

	view.click(".primary")
	view.click(`[data-status="held"] .primary`)
	pay.read(fmt.Sprintf("document.body.innerText.includes(%s)", total))
	pay.clickWhere(`[...document.querySelectorAll("button")].find(button => button.innerText.includes("Pagar"))`)
	pay.read(`document.body.innerText.includes("Reserva confirmada")`)
	f.must(f.send("browsingContext.close", arguments{"context": pay.id()}, nil))
	view.read(fmt.Sprintf(`document.querySelector('[data-status="confirmed"]').innerText.includes(%s)`, total))
}

// firefoxPreferences keep the browser from reaching anything but loopback.
const firefoxPreferences = `user_pref("network.dns.disabled", true);
user_pref("network.proxy.type", 0);
user_pref("network.trr.mode", 5);
user_pref("ui.prefersReducedMotion", 1);`

// A firefox is a session of WebDriver BiDi, which takes one command at a time.
type firefox struct {
	t    *testing.T
	conn *websocket.Conn
	sent int
}

func startFirefox(t *testing.T) *firefox {
	t.Helper()
	path, err := exec.LookPath("firefox-esr")
	if err != nil {
		path, err = exec.LookPath("firefox")
	}
	if err != nil {
		skipUnlessCI(t, errors.New("no Firefox: install firefox-esr"))
	}
	f, profile := &firefox{t: t}, t.TempDir()
	f.must(os.WriteFile(filepath.Join(profile, "user.js"), []byte(firefoxPreferences), 0o600))
	cmd := exec.Command(path, "--headless", "--no-remote", "--profile", profile, "--remote-debugging-port", "0")
	cmd.Env = append(os.Environ(), "HOME="+profile)
	log, err := cmd.StderrPipe()
	f.must(err)
	f.must(cmd.Start())
	kill := time.AfterFunc(patience, func() { _ = cmd.Process.Kill() })
	t.Cleanup(func() {
		kill.Reset(patience)
		if f.conn == nil || f.send("browser.close", arguments{}, nil) != nil {
			kill.Reset(0)
		}
		_ = cmd.Wait() // however it ends, its profile can then be removed
		kill.Stop()
	})

	address := ""
	for lines := bufio.NewScanner(log); address == "" && lines.Scan(); {
		_, address, _ = strings.Cut(lines.Text(), "WebDriver BiDi listening on ")
	}
	kill.Stop()
	go func() { _, _ = io.Copy(io.Discard, log) }()
	f.conn, _, err = websocket.Dial(t.Context(), address+"/session", nil) //nolint:bodyclose // the library closes it
	f.must(err)
	f.conn.SetReadLimit(-1)
	f.must(f.send("session.new", arguments{"capabilities": arguments{}}, nil))
	return f
}

func (f *firefox) must(err error) {
	f.t.Helper()
	if err != nil {
		f.t.Fatal(err)
	}
}

func (f *firefox) send(method string, params arguments, result any) error {
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	f.sent++
	if err := wsjson.Write(ctx, f.conn, arguments{"id": f.sent, "method": method, "params": params}); err != nil {
		return err
	}
	reply := struct {
		Error, Message string
		Result         any
	}{Result: result}
	if err := wsjson.Read(ctx, f.conn, &reply); err != nil {
		return err
	}
	if reply.Error != "" {
		return fmt.Errorf("%s: %s: %s", method, reply.Error, reply.Message)
	}
	return nil
}

// A frame is a document at some depth of one of Firefox's tabs.
type frame struct {
	*firefox
	tab, depth int
}

// id returns the frame's browsing context, or "" while it has none.
func (f frame) id() string {
	type node struct {
		Context  string
		Children []node
	}
	var tree struct{ Contexts []node }
	f.must(f.send("browsingContext.getTree", arguments{}, &tree))
	nodes := tree.Contexts[min(f.tab, len(tree.Contexts)):]
	for depth := 0; len(nodes) > 0; depth++ {
		if depth == f.depth {
			return nodes[0].Context
		}
		nodes = nodes[0].Children
	}
	return ""
}

func (f frame) visit(url string) {
	f.t.Helper()
	f.must(f.send("browsingContext.setViewport", arguments{"context": f.id(), "viewport": arguments{"width": 1000, "height": 1400}}, nil))
	f.must(f.send("browsingContext.navigate", arguments{"context": f.id(), "url": url, "wait": "complete"}, nil))
}

type remoteValue struct {
	Type, SharedID string
	Value          json.RawMessage
}

// await waits until a script gives something other than false or nothing.
func (f frame) await(script string) remoteValue {
	f.t.Helper()
	var outcome struct{ Result remoteValue }
	f.must(until(func() error {
		outcome.Result = remoteValue{}
		params := arguments{"expression": "(async () => await (" + script + ") || null)()", "target": arguments{"context": f.id()}, "awaitPromise": true}
		err := f.send("script.evaluate", params, &outcome)
		if err == nil && outcome.Result.Value == nil {
			return fmt.Errorf("still nothing from %s", script)
		}
		return err
	}))
	return outcome.Result
}

// read returns what a script comes to give, as JSON.
func (f frame) read(script string) string {
	f.t.Helper()
	return string(f.await(script).Value)
}

func (f frame) click(selector string) {
	f.t.Helper()
	f.clickWhere(fmt.Sprintf("document.querySelector(%q)", selector+`:not([aria-disabled="true"])`))
}

// clickWhere clicks the element that a script finds, as [document.click] does.
func (f frame) clickWhere(script string) {
	f.t.Helper()
	mouse := func(actions ...arguments) error {
		source := arguments{"type": "pointer", "id": "mouse", "actions": actions}
		return f.send("input.performActions", arguments{"context": f.id(), "actions": []arguments{source}}, nil)
	}
	f.must(until(func() error {
		element := f.await("(window.aim = " + script + `, aim?.scrollIntoView({block: "nearest"}), aim)`)
		origin := arguments{"type": "element", "element": arguments{"sharedId": element.SharedID}}
		if err := mouse(arguments{"type": "pointerMove", "x": 0, "y": 0, "origin": origin}); err != nil {
			return err
		}
		if f.read(settled+`.then(() => String(aim.matches(":hover") && (`+awaitClick+`).call(aim)))`) != `"true"` {
			return fmt.Errorf("the mouse is not over %s", script)
		}
		f.must(mouse(arguments{"type": "pointerDown", "button": 0}, arguments{"type": "pointerUp", "button": 0}))
		if f.read(`String(window.aim?.missed)`) == `"true"` {
			return fmt.Errorf("the click missed %s", script)
		}
		return nil
	}))
}
