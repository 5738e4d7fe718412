package browser

import (
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/chromedp/cdproto/accessibility"
	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/dom"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"
	"github.com/google/go-cmp/cmp"
)

// A document is one frame of a tab, looked up afresh at each step. Its elements
// are found as a screen reader finds them: by role and accessible name. In a
// name, "…" stands for any text.
type document struct {
	*tab
	// depth is 0 for the page, and 2 for the view in the newest sandbox.
	depth int
}

func (d document) frame() (cdp.FrameID, error) {
	frames, err := try(d.tab, page.GetFrameTree, cdp.Empty{})
	if err != nil {
		return "", err
	}
	tree := frames.FrameTree
	for range d.depth {
		if len(tree.ChildFrames) == 0 {
			return "", errors.New("there is no view")
		}
		tree = tree.ChildFrames[len(tree.ChildFrames)-1]
	}
	return tree.Frame.ID, nil
}

func (d document) world() (runtime.ExecutionContextID, error) {
	frame, err := d.frame()
	if err != nil {
		return 0, err
	}
	d.mu.Lock()
	defer d.mu.Unlock()
	if id, ok := d.worlds[frame]; ok {
		return id, nil
	}
	return 0, errors.New("the frame has not loaded")
}

// tryValue runs JavaScript, waiting for it if it is a promise.
func tryValue[T any](d document, script string) (v T, err error) {
	world, err := d.world()
	if err != nil {
		return v, err
	}
	r, err := try(d.tab, runtime.Evaluate, runtime.EvaluateParams{
		Expression: script, ContextID: world, ReturnByValue: new(true), AwaitPromise: new(true),
	})
	switch {
	case err != nil:
		return v, err
	case r.ExceptionDetails != nil:
		return v, exception(r.ExceptionDetails)
	case r.Result.Value == nil:
		return v, nil
	}
	return v, json.Unmarshal(r.Result.Value, &v)
}

// value returns the value of a script, once it runs without throwing.
func value[T any](d document, script string) (v T) {
	d.t.Helper()
	d.await(func() (err error) {
		v, err = tryValue[T](d, script)
		return err
	})
	return v
}

// await waits for check to pass, or fails the test with what the document says.
func (d document) await(check func() error) {
	d.t.Helper()
	if err := until(check); err != nil {
		text, _ := d.text() // the first error is the one to report
		d.t.Fatalf("%v\nThe document says:\n%s", err, text)
	}
}

// awaitTrue waits for a JavaScript condition.
func (d document) awaitTrue(condition string) {
	d.t.Helper()
	d.await(func() error {
		if holds, err := tryValue[bool](d, "Boolean("+condition+")"); err != nil || holds {
			return err
		}
		return fmt.Errorf("still false: %s", condition)
	})
}

func (d document) text() (string, error) {
	return tryValue[string](d, `document.body.innerText.replaceAll("\u00a0", " ")`)
}

// see waits until the document shows each text, in any letter case.
func (d document) see(texts ...string) {
	d.t.Helper()
	for _, text := range texts {
		d.read("(?i)" + regexp.QuoteMeta(text))
	}
}

// read waits until the document's text matches, and returns the pattern's last group.
func (d document) read(pattern string) (found string) {
	d.t.Helper()
	re := regexp.MustCompile(pattern)
	d.await(func() error {
		text, err := d.text()
		match := re.FindStringSubmatch(text)
		if match == nil {
			return errors.Join(fmt.Errorf("no text matches %s", pattern), err)
		}
		found = match[len(match)-1]
		return nil
	})
	return found
}

type element struct {
	name string
	node cdp.BackendNodeID
}

// elements returns those that match, in the document's order. It reads the whole tree because Chromium
// never answers a query of a frame that it is not drawing, such as one that has only just been added.
func (d document) elements(role, name string) ([]element, error) {
	frame, err := d.frame()
	if err != nil {
		return nil, err
	}
	tree, err := try(d.tab, accessibility.GetFullAXTree, accessibility.GetFullAXTreeParams{FrameID: frame})
	if err != nil || len(tree.Nodes) == 0 {
		return nil, err
	}
	byID := map[accessibility.NodeID]*accessibility.Node{}
	for _, node := range tree.Nodes {
		byID[node.NodeID] = node
	}
	wanted := regexp.MustCompile("^" + strings.ReplaceAll(regexp.QuoteMeta(name), "…", ".*") + "$")
	var found []element
	var visit func(*accessibility.Node)
	visit = func(node *accessibility.Node) {
		if name := spoken(node.Name); !node.Ignored && spoken(node.Role) == role && wanted.MatchString(name) {
			found = append(found, element{name, node.BackendDOMNodeID})
		}
		for _, id := range node.ChildIDs {
			if child, ok := byID[id]; ok {
				visit(child)
			}
		}
	}
	visit(tree.Nodes[0])
	return found, nil
}

// spoken returns a role or a name, with single spaces.
func spoken(v *accessibility.Value) string {
	var text string
	if v == nil || json.Unmarshal(v.Value, &text) != nil {
		return ""
	}
	return strings.Join(strings.Fields(text), " ")
}

func (d document) first(role, name string) (element, error) {
	found, err := d.elements(role, name)
	if len(found) > 0 {
		return found[0], nil
	}
	others, _ := d.elements(role, "…") // only to improve the message
	return element{}, errors.Join(fmt.Errorf("no %s named %q among %v", role, name, others), err)
}

// find waits for an element, and returns its whole name.
func (d document) find(role, name string) string {
	d.t.Helper()
	var e element
	d.await(func() (err error) {
		e, err = d.first(role, name)
		return err
	})
	return e.name
}

// expect waits until the elements that match are exactly those named.
func (d document) expect(role, name string, want ...string) {
	d.t.Helper()
	d.await(func() error {
		found, err := d.elements(role, name)
		var got []string
		for _, e := range found {
			got = append(got, e.name)
		}
		if diff := cmp.Diff(want, got); diff != "" {
			return fmt.Errorf("each %s named %q (-want +got):\n%s", role, name, diff)
		}
		return err
	})
}

// require fails unless a JavaScript function returns true for the element, as `this`.
func (d document) require(e element, function, complaint string) error {
	node, err := try(d.tab, dom.ResolveNode, dom.ResolveNodeParams{BackendNodeID: e.node})
	if err != nil {
		return err
	}
	r, err := try(d.tab, runtime.CallFunctionOn, runtime.CallFunctionOnParams{
		ObjectID: node.Object.ObjectID, FunctionDeclaration: function, ReturnByValue: new(true), AwaitPromise: new(true),
	})
	if err != nil || string(r.Result.Value) == "true" {
		return err
	}
	return fmt.Errorf("%q %s", e.name, complaint)
}

// settled is a promise that resolves once pending changes have been drawn.
const settled = `new Promise(done => requestAnimationFrame(() => requestAnimationFrame(() => setTimeout(done))))`

func (d document) centre(e element) ([]float64, error) {
	if _, err := try(d.tab, dom.ScrollIntoViewIfNeeded, dom.ScrollIntoViewIfNeededParams{BackendNodeID: e.node}); err != nil {
		return nil, err
	}
	box, err := try(d.tab, dom.GetContentQuads, dom.GetContentQuadsParams{BackendNodeID: e.node})
	if err != nil || len(box.Quads) == 0 {
		return nil, errors.Join(fmt.Errorf("%q is not drawn", e.name), err)
	}
	q := box.Quads[0]
	return []float64{(q[0] + q[4]) / 2, (q[1] + q[5]) / 2}, nil
}

// aim moves the mouse onto an element, and fails unless it is enabled, uncovered and still.
func (d document) aim(role, name string) (e element, at []float64, err error) {
	if e, err = d.first(role, name); err != nil {
		return e, nil, err
	}
	if at, err = d.centre(e); err != nil {
		return e, nil, err
	}
	d.do(chromedp.MouseEvent(input.DispatchMouseEventTypeMouseMoved, at[0], at[1]))
	ready := `async function () { await ` + settled + `; return this.matches(":hover:not(:disabled, [aria-disabled=true])") }`
	if err := d.require(e, ready, "is disabled or covered"); err != nil {
		return e, nil, err
	}
	if after, err := d.centre(e); err != nil || !slices.Equal(at, after) {
		return e, nil, errors.Join(fmt.Errorf("%q keeps moving", e.name), err)
	}
	return e, at, nil
}

// point waits until the mouse is on an element.
func (d document) point(role, name string) (x, y float64) {
	d.t.Helper()
	var at []float64
	d.await(func() (err error) {
		_, at, err = d.aim(role, name)
		return err
	})
	return at[0], at[1]
}

// awaitClick is a function that marks its `this` as missed until a click lands on it.
const awaitClick = `function () { this.missed = true; this.addEventListener("click", () => this.missed = false, true); return true }`

// click clicks again if the page has moved the element from under the mouse, as a person would.
func (d document) click(role, name string) {
	d.t.Helper()
	d.await(func() error {
		e, at, err := d.aim(role, name)
		if err != nil {
			return err
		}
		if err := d.require(e, awaitClick, "takes no listener"); err != nil {
			return err
		}
		d.do(chromedp.MouseClickXY(at[0], at[1]))
		if d.require(e, `function () { return this.missed }`, "was clicked") == nil { // its page may be gone by now
			return fmt.Errorf("the click missed %q", e.name)
		}
		return nil
	})
}

// push clicks a button.
func (d document) push(name string) {
	d.t.Helper()
	d.click("button", name)
}

// focus puts the keyboard's focus on an element.
func (d document) focus(role, name string) {
	d.t.Helper()
	d.await(func() error {
		e, err := d.first(role, name)
		if err != nil {
			return err
		}
		return d.require(e, `function () { this.focus(); return this.matches(":focus") }`, "takes no focus")
	})
}
