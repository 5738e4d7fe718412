package mcpserver

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"sync"
	"time"

	"github.com/modelcontextprotocol/go-sdk/jsonrpc"
	"github.com/modelcontextprotocol/go-sdk/mcp"
)

// drainTime is how long calls may take to finish once the input has ended.
const drainTime = 5 * time.Second

// ServeStdio speaks MCP on a pair of streams until the input ends or ctx does. Calls that were
// read before the end of the input are still answered.
func (s *Server) ServeStdio(ctx context.Context, in io.Reader, out io.Writer) error {
	gate := &lineGate{in: bufio.NewReader(in), out: out, answered: make(chan struct{}, 1)}
	err := s.mcp.Run(ctx, &mcp.IOTransport{Reader: gate, Writer: gate})
	if ctx.Err() != nil {
		return nil //nolint:nilerr // being told to stop is not a failure
	}
	return err
}

// lineGate stands between the streams and the SDK, which ends the connection at the first line
// that it cannot read, and drops the answers that are due when the input ends. The gate answers
// such a line with an error, and holds back the end of the input.
type lineGate struct {
	in      *bufio.Reader
	unread  []byte // what is left of the line being passed on
	batches bool   // whether the client's protocol version has them
	called  bool

	mu       sync.Mutex // guards out and due
	out      io.Writer
	due      int // lines that have not had their answer
	answered chan struct{}
}

func (g *lineGate) Read(p []byte) (int, error) {
	for len(g.unread) == 0 {
		line, err := g.readLine()
		if len(bytes.TrimSpace(line)) > 0 {
			g.admit(line)
		} else if err != nil {
			g.drain()
			return 0, err
		}
	}
	n := copy(p, g.unread)
	g.unread = g.unread[n:]
	return n, nil
}

// readLine returns the next line, of which it keeps little more than the limit.
func (g *lineGate) readLine() ([]byte, error) {
	var line []byte
	for {
		part, err := g.in.ReadSlice('\n')
		if len(line) <= maxRequestBytes {
			line = append(line, part...)
		}
		if !errors.Is(err, bufio.ErrBufferFull) {
			return line, err
		}
	}
}

func (g *lineGate) admit(line []byte) {
	hasCall, refusal := g.check(line)
	g.mu.Lock()
	defer g.mu.Unlock()
	if refusal != nil {
		_, _ = g.out.Write(errorLine(line, refusal))
		return
	}
	if hasCall {
		g.due++
	}
	g.unread = append(bytes.TrimSpace(line), '\n')
}

// check reports whether a line expects an answer, or why the SDK must not see it.
func (g *lineGate) check(line []byte) (hasCall bool, refusal *jsonrpc.Error) {
	messages, refusal := checkMessage(line)
	isBatch := messages != nil
	if refusal != nil {
		return false, refusal
	} else if isBatch {
		g.drain() // the SDK cannot take a batch with an id that an unanswered one has
	} else {
		messages = []json.RawMessage{line}
	}

	var calls []jsonrpc.ID
	for _, raw := range messages {
		message, err := jsonrpc.DecodeMessage(raw)
		if err != nil || !json.Valid(raw) {
			return false, malformed(line, fmt.Sprint(err))
		}
		req, isRequest := message.(*jsonrpc.Request)
		if isBatch && (!g.batches || isRequest && slices.Contains(calls, req.ID)) {
			return false, malformed(line, "A batch needs distinct ids, and protocol 2025-03-26 or older.")
		}
		if isRequest && req.IsCall() {
			calls = append(calls, req.ID)
			g.noteVersion(req)
		}
	}
	return len(calls) > 0, nil
}

// noteVersion allows batches to a client whose one handshake, before all else, names a version that has them.
func (g *lineGate) noteVersion(call *jsonrpc.Request) {
	if call.Method == "initialize" {
		var params struct{ ProtocolVersion string }
		_ = json.Unmarshal(call.Params, &params) // the SDK reports bad parameters
		g.batches = !g.called && (params.ProtocolVersion == "2025-03-26" || params.ProtocolVersion == "2024-11-05")
	}
	g.called = g.called || call.Method != "ping"
}

// drain waits for the answers that are due.
func (g *lineGate) drain() {
	deadline := time.After(drainTime)
	for {
		g.mu.Lock()
		due := g.due
		g.mu.Unlock()
		if due <= 0 {
			return
		}
		select {
		case <-g.answered:
		case <-deadline:
			return
		}
	}
}

// Write sends one line from the SDK. This server makes no requests, so each is an answer.
func (g *lineGate) Write(line []byte) (int, error) {
	g.mu.Lock()
	defer g.mu.Unlock()
	g.due--
	select {
	case g.answered <- struct{}{}:
	default:
	}
	return g.out.Write(line)
}

// Close does nothing: the streams belong to the caller.
func (g *lineGate) Close() error { return nil }
