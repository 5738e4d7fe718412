package mcpserver

import (
	"bufio"
	"context"
	"io"
	"strings"
	"testing"
	"testing/synctest"
	"time"
)

const (
	newProtocol = `"_meta":{"io.modelcontextprotocol/protocolVersion":"2026-07-28","io.modelcontextprotocol/clientCapabilities":{}}`
	handshake   = `{"jsonrpc":"2.0","id":"hello","method":"initialize","params":{"protocolVersion":"2025-03-26","capabilities":{},"clientInfo":{"name":"test","version":"1"}}}`
	probe       = `{"jsonrpc":"2.0","id":"probe","method":"server/discover","params":{` + newProtocol + `}}`
	listTools   = `{"jsonrpc":"2.0","id":9007199254740993,"method":"tools/list","params":{` + newProtocol + `}}`
)

// stdioClient talks to an endpoint that has no catalog yet. It is for use under synctest.
type stdioClient struct {
	*Endpoint
	t      *testing.T
	in     *io.PipeWriter
	out    *bufio.Reader
	signal func()
	served chan error
}

func newStdioClient(t *testing.T) *stdioClient {
	serverIn, in := io.Pipe()
	out, serverOut := io.Pipe()
	ctx, signal := context.WithCancel(t.Context())
	c := &stdioClient{NewEndpoint("v1", nil), t, in, bufio.NewReader(out), signal, make(chan error, 1)}
	go func() { c.served <- c.ServeStdio(ctx, serverIn, serverOut) }()
	t.Cleanup(func() { in.Close(); out.Close() })
	return c
}

func (c *stdioClient) open() { c.Open(parseCatalog(c.t, testCatalog), Options{}) }

func (c *stdioClient) say(lines ...string) {
	if _, err := io.WriteString(c.in, strings.Join(lines, "\n")+"\n"); err != nil {
		c.t.Fatal(err)
	}
}

func (c *stdioClient) hear(words ...string) {
	c.t.Helper()
	line, _ := c.out.ReadString('\n')
	wantText(c.t, line, words...)
}

// wantExit checks how much of the test's own clock passes before the server returns.
func (c *stdioClient) wantExit(after time.Duration) {
	c.t.Helper()
	start := time.Now()
	if err := <-c.served; err != nil || time.Since(start) != after {
		c.t.Errorf("it returned %v after %v, want nil after %v", err, time.Since(start), after)
	}
}

func TestStdioGreetsBeforeItHasACatalog(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := newStdioClient(t)
		c.say(probe, handshake, batchOf(2), message("tools/list", "{}"))
		c.in.Close()
		c.hear(`"probe"`, "supportedVersions")
		c.hear(`"hello"`, `"protocolVersion":"2025-03-26"`)
		c.hear(`[{"jsonrpc":"2.0","id":"a","result"`)
		time.Sleep(10 * drainTime)
		c.open()
		c.hear("search_listings", `"description"`)
		c.wantExit(0)
	})
}

func TestStdioRefusesASecondHandshake(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := newStdioClient(t)
		c.say(handshake)
		c.hear("serverInfo")
		c.say(handshake)
		c.hear("duplicate")
		c.signal()
		c.wantExit(0)
	})
}

func TestStdioDoesNotTakeANotificationForAnAnswer(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := newStdioClient(t)
		c.say(message("subscriptions/listen", `{"notifications":{},`+newProtocol+`}`), listTools)
		c.in.Close()
		c.hear("acknowledged")
		c.hear(`"id":1,"result"`)
		synctest.Wait()
		c.open()
		c.hear("search_listings")
		c.wantExit(0)
	})
}

func TestStdioDoesNotWaitForACancelledCall(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := newStdioClient(t)
		c.say(listTools, `{"jsonrpc":"2.0","method":"notifications/cancelled","params":{"requestId":9007199254740993}}`)
		c.in.Close()
		go func() { _, _ = io.Copy(io.Discard, c.out) }()
		c.wantExit(0)
	})
}

func TestStdioLeavesAClientThatStopsReading(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := newStdioClient(t)
		c.say(handshake)
		c.in.Close()
		c.wantExit(readTime)

		c = newStdioClient(t)
		c.say(handshake)
		synctest.Wait()
		c.signal()
		c.wantExit(0)
	})
}
