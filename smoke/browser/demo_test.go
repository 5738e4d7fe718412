package browser

import (
	"encoding/json"
	"fmt"
	"net/url"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"
	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/vidriera/storefront-mcp/smoke/internal/binary"
)

func TestMain(m *testing.M) {
	defer func() { stopChromium() }()
	binary.Main(m)
}

// A demo is a server of its own, and a tab for its demo page. The test fails if
// the view requests anything but photos, or the page anything but its server.
type demo struct {
	*tab
	chat, view document
	url        string
	// site is the origin of the operator's photos and checkout, if there is one.
	site, otherSite string
	// file is the catalog being served from path, unless that is the sample.
	file     catalogFile
	path     string
	editions int
}

// sampleDemo serves the sample catalog, unless the flags name another.
func sampleDemo(t testing.TB, flags ...string) *demo {
	t.Helper()
	b := newTab(t)
	server := binary.Serve(t, append([]string{"demo"}, flags...)...)
	d := &demo{tab: b, chat: document{b, 0}, view: document{b, 2}, url: server.URL}
	t.Cleanup(func() {
		port := server.URL[strings.LastIndex(server.URL, ":"):]
		for _, e := range d.sent() {
			under := func(prefix string) bool { return strings.HasPrefix(e.Request.URL, prefix) }
			own := e.DocumentURL != "about:srcdoc" && (under("http://localhost"+port+"/") || under("http://127.0.0.1"+port+"/"))
			photo := e.Type == "Image" && (under("data:") || under(server.URL+"/photos/") || under(d.site+"/photos/") || under(d.otherSite+"/photos/"))
			if !own && !photo {
				t.Errorf("%s requested %s", e.DocumentURL, e.Request.URL)
			}
		}
	})
	return d
}

// open loads the page with a query's switches, over Spanish and the light theme.
func (d *demo) open(switches ...string) {
	d.t.Helper()
	d.visit(d.url + "/?" + strings.Join(append(switches, "lang=es", "theme=light"), "&"))
}

// asking is the switch that starts the chat with a sentence.
func asking(sentence string) string { return "q=" + url.QueryEscape(sentence) }

type arguments = map[string]any

// calling is the switch that starts the chat with a model's tool call.
func calling(tool string, args arguments) string {
	text, err := json.Marshal(args)
	if err != nil {
		panic(err)
	}
	return "tool=" + tool + "&args=" + url.QueryEscape(string(text))
}

// say types a sentence into the chat.
func (d *demo) say(sentence string) {
	d.t.Helper()
	d.chat.click("textbox", "…")
	d.press(sentence, kb.Enter)
}

// toggle clicks one of the page's fault switches.
func (d *demo) toggle(fault string) {
	d.t.Helper()
	if !value[bool](d.chat, `document.querySelector(".controls details").open`) {
		d.chat.click("DisclosureTriangle", "Simular fallas…")
	}
	d.chat.click("checkbox", fault)
}

// on waits until the view shows a screen, with nothing left to load.
func (d *demo) on(screen string) {
	d.t.Helper()
	d.view.awaitTrue(fmt.Sprintf(`document.querySelector('main[data-screen=%q][aria-busy="false"]')`, screen))
}

// cards returns the titles of the cards on screen.
func (d *demo) cards() []string {
	d.t.Helper()
	return value[[]string](d.view, `[...document.querySelectorAll(".card-title")].map(title => title.textContent)`)
}

// total reads the total of a detail, a booking or the pay page, as "5,989.50".
func (d document) total() string {
	d.t.Helper()
	return d.read(`(?m)^Total\s+\$([\d,.]+)`)
}

// modelKnows waits until the context that the view sent holds each text.
func (d *demo) modelKnows(texts ...string) {
	d.t.Helper()
	for _, text := range texts {
		d.chat.awaitTrue(fmt.Sprintf(`document.querySelector('[aria-label="Contexto que envió la vista"]').textContent.includes(%q)`, text))
	}
}

// calls returns the arguments of each call that the page has made to a tool.
func (d *demo) calls(tool string) []arguments {
	var calls []arguments
	for _, e := range d.sent() {
		var message struct {
			Params struct {
				Name      string
				Arguments arguments
			}
		}
		for _, body := range e.Request.PostDataEntries {
			if json.Unmarshal(body.Bytes, &message) == nil && message.Params.Name == tool {
				calls = append(calls, message.Params.Arguments)
			}
		}
	}
	return calls
}

// call calls a tool from outside the browser, as another traveller's chat would.
func (d *demo) call(tool string, args arguments) map[string]any {
	d.t.Helper()
	client := mcp.NewClient(&mcp.Implementation{Name: "another chat", Version: "1"}, nil)
	session, err := client.Connect(d.t.Context(), &mcp.StreamableClientTransport{Endpoint: d.url + "/mcp"}, nil)
	d.must(err)
	defer session.Close()
	result, err := session.CallTool(d.t.Context(), &mcp.CallToolParams{Name: tool, Arguments: args})
	d.must(err)
	structured, ok := result.StructuredContent.(map[string]any)
	if result.IsError || !ok {
		text, _ := json.Marshal(result.Content)
		d.t.Fatalf("%s failed: %s", tool, text)
	}
	return structured
}
