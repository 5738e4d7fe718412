package mcpserver

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"net"
	"net/http"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/vidriera/storefront-mcp/mcpserver/internal/photo"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/tools"
)

// pipeListener serves HTTP over connections that buffer nothing, and that follow synctest's clock.
type pipeListener struct {
	net.Listener
	t     *testing.T
	conns chan net.Conn
}

func (l pipeListener) Accept() (net.Conn, error) {
	select {
	case conn := <-l.conns:
		return conn, nil
	case <-l.t.Context().Done():
		return nil, net.ErrClosed
	}
}

func (pipeListener) Close() error { return nil }

func listenOnPipes(t *testing.T, o Options) pipeListener {
	l := pipeListener{t: t, conns: make(chan net.Conn)}
	server := &http.Server{Handler: New(parseCatalog(t, testCatalog), o).Handler(Access{}, nil), ReadHeaderTimeout: time.Minute}
	go func() { _ = server.Serve(l) }()
	return l
}

func posted(body string) string {
	return fmt.Sprintf("POST /mcp HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\nAccept: application/json, text/event-stream\r\nContent-Length: %d\r\n\r\n%s",
		len(body), body)
}

// send sends a request but for its last few bytes, and reads nothing.
func (l pipeListener) send(request string, unsent int) net.Conn {
	client, server := net.Pipe()
	context.AfterFunc(l.t.Context(), func() { client.Close() })
	l.conns <- server
	go fmt.Fprint(client, request[:len(request)-unsent])
	synctest.Wait()
	return client
}

// call returns the status of a whole answer, and how much of the test's own clock it took.
func (l pipeListener) call(request string) string {
	start := time.Now()
	answer, err := http.ReadResponse(bufio.NewReader(l.send(request, 0)), nil)
	if err != nil {
		l.t.Fatal(err)
	}
	defer answer.Body.Close()
	if _, err := io.Copy(io.Discard, answer.Body); err != nil {
		l.t.Fatal(err)
	}
	return fmt.Sprint(answer.StatusCode, " after ", time.Since(start))
}

// anyPhoto has a photo under every id.
type anyPhoto struct{ photo.Store }

func (anyPhoto) PhotoFile(context.Context, photo.ID, bool) ([]byte, error) {
	return make([]byte, 1<<16), nil
}

func TestCostlyRequestsTakeTurns(t *testing.T) {
	view := message("resources/read", `{"uri":"`+tools.ViewURI+`"}`)
	for name, c := range map[string]struct {
		request        string
		unsent, places int
	}{
		"unfinished bodies":       {posted(strings.Repeat(" ", 2*largeBodyBytes) + ping), 1, maxLargeBodies},
		"unread views":            {posted(view), 0, maxLargeAnswers},
		"views, spelled oddly":    {posted(strings.Replace(view, "resources/", `\u0072esources\/`, 1)), 0, maxLargeAnswers},
		"unread batches":          {posted("[" + message("tools/list", "{}") + "]"), 0, maxLargeAnswers},
		"unread batches of views": {posted("[" + view + "]"), 0, maxViewBatches},
		"unread photos":           {"GET " + photo.ID(strings.Repeat("a", 24)).Large() + " HTTP/1.1\r\nHost: localhost\r\n\r\n", 0, maxPhotos},
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				l := listenOnPipes(t, Options{Library: photo.NewLibrary(anyPhoto{})})
				stall := func(n int) {
					for range n {
						l.send(c.request, c.unsent)
					}
				}
				stall(c.places - 1)
				want(t, "with a place free", l.call(c.request), "200 after 0s")
				stall(1)
				want(t, "an ordinary call", l.call(posted(ping)), "200 after 0s")
				want(t, "with every place taken", l.call(c.request), "200 after 1s")
				stall(c.places * 13)
				want(t, "behind a crowd", l.call(c.request), "503 after 10s")
			})
		})
	}
}
