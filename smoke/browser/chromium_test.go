package browser

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/log"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/cdproto/target"
	"github.com/chromedp/chromedp"
)

// patience bounds every wait. It is long because only a failing test spends it.
const patience = 60 * time.Second

var (
	errNoBrowser = errors.New("no browser: install Chromium, or set STOREFRONT_TEST_BROWSER to one")
	stopChromium = func() {}
)

// chromium starts the one browser that all tests share.
var chromium = sync.OnceValues(func() (context.Context, error) {
	path, err := browserPath()
	if err != nil {
		return nil, err
	}
	// The driver adds --no-sandbox when, and only when, it runs as root.
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(path),
		chromedp.StartTimeout(patience),
		chromedp.DisableGPU,
		chromedp.NoFirstRun,
		chromedp.Flag("disable-background-networking", true),
		chromedp.Flag("disable-component-update", true),
		chromedp.Flag("disable-sync", true),
		chromedp.Flag("disable-quic", true),
		chromedp.Flag("no-proxy-server", true),
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1"),
		// With all of a tab's frames in one process, one connection reaches them
		// all. Origins, sandboxes and policies are enforced just the same.
		chromedp.Flag("disable-site-isolation-trials", true),
		// The WebUI features load the browser's own toolbar anew for each tab, at more cost than our page.
		chromedp.Flag("disable-features", "IsolateSandboxedIframes,Translate,"+
			"InitialWebUI,WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,WebUIReloadButton"),
		chromedp.Flag("font-render-hinting", "none"),
		chromedp.Flag("hide-scrollbars", true),
	)
	allocator, stop := chromedp.NewExecAllocator(context.Background(), options...)
	ctx, closeBrowser := chromedp.NewContext(allocator)
	stopChromium = func() {
		_ = chromedp.Cancel(ctx) // a browser that does not close is killed next
		closeBrowser()
		stop()
	}
	return ctx, chromedp.Do(ctx)
})

func browserPath() (string, error) {
	if path := os.Getenv("STOREFRONT_TEST_BROWSER"); path != "" {
		return exec.LookPath(path)
	}
	for _, name := range []string{
		"google-chrome", "google-chrome-stable", "chromium", "chromium-browser", "chrome",
		"/Applications/Google Chrome.app/Contents/MacOS/Google Chrome", `C:\Program Files\Google\Chrome\Application\chrome.exe`,
	} {
		if path, err := exec.LookPath(name); err == nil {
			return path, nil
		}
	}
	return "", errNoBrowser
}

// skipUnlessCI skips a test that lacks a tool, except where tools must be present.
func skipUnlessCI(t testing.TB, lack error) {
	t.Helper()
	if os.Getenv("CI") == "true" {
		t.Fatal(lack)
	}
	t.Skip(lack)
}

func needBrowser(t testing.TB) context.Context {
	t.Helper()
	ctx, err := chromium()
	if errors.Is(err, errNoBrowser) {
		skipUnlessCI(t, err)
	}
	if err != nil {
		t.Fatalf("starting the browser: %v", err)
	}
	return ctx
}

// A tab is a browser tab, and a record of what happened in any of its frames.
// An uncaught exception or a CSP violation fails the test.
type tab struct {
	t   testing.TB
	ctx context.Context
	// blocked is set by a test that expects the policy to block something.
	blocked string
	// front is the tab that shows in this one's window, which its popups share.
	front *atomic.Pointer[tab]

	mu       sync.Mutex
	worlds   map[cdp.FrameID]runtime.ExecutionContextID
	requests []*network.EventRequestWillBeSent
	problems []string
}

func newTab(t testing.TB, options ...chromedp.ContextOption) *tab {
	t.Helper()
	b := &tab{t: t, front: new(atomic.Pointer[tab]), worlds: map[cdp.FrameID]runtime.ExecutionContextID{}}
	ctx, closeTab := chromedp.NewContext(needBrowser(t), append(options, chromedp.WithListener(b.record))...)
	b.ctx = ctx
	t.Cleanup(func() {
		defer closeTab()
		b.mu.Lock()
		defer b.mu.Unlock()
		for _, problem := range b.problems {
			if b.blocked == "" || !strings.Contains(problem, b.blocked) {
				t.Errorf("in the browser: %s", problem)
			}
		}
	})
	b.must(chromedp.Do(ctx)) // opens the tab, which must not depend on a context with a timeout
	command(b, emulation.SetFocusEmulationEnabled, emulation.SetFocusEmulationEnabledParams{Enabled: true})
	b.resize(1280, 900)
	return b
}

func (b *tab) record(event any) {
	b.mu.Lock()
	defer b.mu.Unlock()
	switch e := event.(type) {
	case *runtime.EventExecutionContextCreated:
		var world struct {
			IsDefault bool
			FrameID   string
		}
		if json.Unmarshal(e.Context.AuxData, &world) == nil && world.IsDefault {
			b.worlds[cdp.FrameID(world.FrameID)] = e.Context.ID
		}
	case *network.EventRequestWillBeSent:
		b.requests = append(b.requests, e)
	case *runtime.EventExceptionThrown:
		b.problems = append(b.problems, exception(e.ExceptionDetails).Error())
	case *log.EventEntryAdded:
		if e.Entry.Source == "security" && e.Entry.Level == "error" {
			b.problems = append(b.problems, e.Entry.Text)
		}
	}
}

func exception(details *runtime.ExceptionDetails) error {
	if details.Exception == nil {
		return errors.New(details.Text)
	}
	return fmt.Errorf("%s %s", details.Text, details.Exception.Description)
}

func (b *tab) must(err error) {
	b.t.Helper()
	if err != nil {
		b.t.Fatal(err)
	}
}

// use brings the tab to the front, and returns a context for one step in it. A tab behind another draws one
// frame a second at best.
func (b *tab) use() (context.Context, context.CancelFunc) {
	ctx, cancel := context.WithTimeout(b.ctx, patience)
	if b.front.Swap(b) != b {
		_, _ = chromedp.Call(ctx, page.BringToFront, cdp.Empty{}) // if the tab is gone, the step says so
	}
	return ctx, cancel
}

// try sends one DevTools command.
func try[P, R any](b *tab, name cdp.Command[P, R], params P) (R, error) {
	ctx, cancel := b.use()
	defer cancel()
	return chromedp.Call(ctx, name, params)
}

// command sends one DevTools command that has no reason to fail.
func command[P, R any](b *tab, name cdp.Command[P, R], params P) R {
	b.t.Helper()
	result, err := try(b, name, params)
	b.must(err)
	return result
}

func (b *tab) do(actions ...chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	ctx, cancel := b.use()
	defer cancel()
	b.must(chromedp.Do(ctx, actions...))
}

// until retries check, and returns its last complaint if patience runs out first.
func until(check func() error) error {
	deadline, tick := time.After(patience), time.Tick(30*time.Millisecond)
	for {
		err := check()
		if err == nil {
			return nil
		}
		select {
		case <-deadline:
			return err
		case <-tick:
		}
	}
}

func (b *tab) visit(url string) {
	b.t.Helper()
	b.do(chromedp.Navigate(url))
}

func (b *tab) resize(width, height int64) {
	b.t.Helper()
	b.do(chromedp.EmulateViewport(width, height))
}

// prefer emulates a user's setting, such as "prefers-reduced-motion".
func (b *tab) prefer(feature, value string) {
	b.t.Helper()
	command(b, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{
		Features: []*emulation.MediaFeature{{Name: feature, Value: value}},
	})
}

// press types keys into whatever has the focus.
func (b *tab) press(keys ...string) {
	b.t.Helper()
	b.do(chromedp.KeyEvent(strings.Join(keys, "")))
}

func (b *tab) screenshot() []byte {
	b.t.Helper()
	return command(b, page.CaptureScreenshot, page.CaptureScreenshotParams{}).Data
}

func (b *tab) sent() []*network.EventRequestWillBeSent {
	b.mu.Lock()
	defer b.mu.Unlock()
	return slices.Clone(b.requests)
}

// popup returns the tab that an action opens.
func (b *tab) popup(action func()) document {
	b.t.Helper()
	// The driver also reports the tabs that other tests open.
	self := chromedp.FromContext(b.ctx).Target.TargetID
	opened := chromedp.WaitNewTarget(b.ctx, func(info *target.Info) bool { return info.OpenerID == self && info.URL != "" })
	action()
	select {
	case id := <-opened:
		popup := newTab(b.t, chromedp.WithTargetID(id))
		popup.front = b.front
		b.front.Store(popup)
		return document{tab: popup}
	case <-time.After(patience):
		b.t.Fatal("no tab was opened")
		return document{}
	}
}
