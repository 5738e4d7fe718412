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

	"github.com/modelcontextprotocol/go-sdk/jsonrpc"
	"github.com/modelcontextprotocol/go-sdk/mcp"
)

// ServeStdio speaks MCP on a pair of streams until the input ends or ctx does. Calls that were
// read before the end of the input are still answered.
func (e *Endpoint) ServeStdio(ctx context.Context, in io.Reader, out io.Writer) error {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	gate := &lineGate{in: bufio.NewReader(in), answers: newAnswers(ctx, out, e.opened, stop)}
	for {
		err := e.mcp.Run(ctx, &mcp.IOTransport{Reader: io.NopCloser(gate), Writer: gate.answers})
		switch {
		case ctx.Err() != nil:
			return nil // being told to stop is not a failure
		case err != nil || gate.handshake == nil:
			return err
		}
		gate.beginSession()
	}
}

// lineGate stands between the input and the SDK, which ends the connection at the first line
// that it cannot read, and drops the answers that are due when the input ends. The gate answers
// such a line with an error, and holds back the end of the input.
type lineGate struct {
	in      *bufio.Reader
	answers *answers
	unread  []byte // what is left of the line being passed on

	called      bool // with anything but a ping
	initialized bool
	batches     bool // whether the client's protocol version has them
	// handshake is an initialize that follows a probe such as server/discover. The SDK takes the probe
	// for the handshake and would refuse a second, so this one ends the session and begins the next.
	handshake []byte
}

func (g *lineGate) Read(p []byte) (int, error) {
	for len(g.unread) == 0 {
		if g.handshake != nil {
			g.answers.drain()
			return 0, io.EOF
		}
		line, err := g.readLine()
		if len(bytes.TrimSpace(line)) > 0 {
			g.admit(line)
		} else if err != nil {
			g.answers.finish()
			return 0, err
		}
	}
	n := copy(p, g.unread)
	g.unread = g.unread[n:]
	return n, nil
}

func (g *lineGate) beginSession() {
	line := g.handshake
	g.handshake, g.called = nil, false
	g.admit(line)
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
	requests, isBatch, refusal := g.check(line)
	if refusal != nil {
		_ = g.answers.send(errorLine(line, refusal)) // the SDK's next write fails too
		return
	}
	if isBatch {
		g.answers.drain() // the SDK cannot take a batch with an id that an unanswered one has
	} else if len(requests) == 1 && requests[0].Method == "initialize" && g.called && !g.initialized {
		g.handshake = line
		return
	}
	for _, req := range requests {
		g.note(req)
	}
	g.unread = append(bytes.TrimSpace(line), '\n')
}

// check returns the calls and notifications in a line, or why the SDK must not see it.
func (g *lineGate) check(line []byte) (requests []*jsonrpc.Request, isBatch bool, refusal *jsonrpc.Error) {
	messages, refusal := checkMessage(line)
	if refusal != nil {
		return nil, false, refusal
	}
	isBatch = messages != nil
	if !isBatch {
		messages = []json.RawMessage{line}
	}

	var calls []jsonrpc.ID
	for _, raw := range messages {
		message, err := jsonrpc.DecodeMessage(raw)
		if err != nil || !json.Valid(raw) {
			return nil, isBatch, malformed(line, fmt.Sprint(err))
		}
		req, isRequest := message.(*jsonrpc.Request)
		if isBatch && (!g.batches || isRequest && slices.Contains(calls, req.ID)) {
			return nil, isBatch, malformed(line, "A batch needs distinct ids, and protocol 2025-03-26 or older.")
		}
		if isRequest {
			requests = append(requests, req)
		}
		if isRequest && req.IsCall() {
			calls = append(calls, req.ID)
		}
	}
	return requests, isBatch, nil
}

// note follows what a request changes: the answers that are due, and whether batches are allowed.
// They are to a client whose one handshake names a version that has them.
func (g *lineGate) note(req *jsonrpc.Request) {
	var params struct {
		ProtocolVersion string
		RequestID       json.RawMessage
	}
	switch req.Method {
	case "initialize":
		_ = json.Unmarshal(req.Params, &params) // the SDK reports bad parameters
		g.batches = !g.called && (params.ProtocolVersion == "2025-03-26" || params.ProtocolVersion == "2024-11-05")
		g.initialized = true
	case "notifications/cancelled":
		_ = json.Unmarshal(req.Params, &params)
		g.answers.settle(parseID(params.RequestID))
	}
	if req.IsCall() {
		g.answers.expect(req.ID)
		g.called = g.called || req.Method != "ping"
	}
}
