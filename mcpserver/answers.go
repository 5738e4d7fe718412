package mcpserver

import (
	"bytes"
	"context"
	"encoding/json"
	"io"
	"sync"
	"time"

	"github.com/modelcontextprotocol/go-sdk/jsonrpc"
)

// Once the input has ended, calls have drainTime to finish, and the client readTime to take each answer.
const (
	drainTime = 5 * time.Second
	readTime  = 2 * time.Second
)

// answers is the output of a server on stdio. It knows which calls are still to be answered, and
// does not let a client that has stopped reading keep the process alive.
type answers struct {
	ctx        context.Context
	stop       func() // ends ctx
	opened     <-chan struct{}
	inputEnded chan struct{}
	endInput   func() // closes inputEnded

	writing sync.Mutex
	out     io.Writer

	mu      sync.Mutex
	due     map[jsonrpc.ID]int
	settled chan struct{}
}

func newAnswers(ctx context.Context, out io.Writer, opened <-chan struct{}, stop func()) *answers {
	inputEnded := make(chan struct{})
	return &answers{
		ctx: ctx, stop: stop, opened: opened, out: out,
		inputEnded: inputEnded, endInput: sync.OnceFunc(func() { close(inputEnded) }),
		due: map[jsonrpc.ID]int{}, settled: make(chan struct{}, 1),
	}
}

func (a *answers) expect(id jsonrpc.ID) {
	a.mu.Lock()
	defer a.mu.Unlock()
	a.due[id]++
}

// settle notes that a call was answered or cancelled.
func (a *answers) settle(id jsonrpc.ID) {
	a.mu.Lock()
	defer a.mu.Unlock()
	a.due[id]--
	if a.due[id] <= 0 {
		delete(a.due, id)
	}
	select {
	case a.settled <- struct{}{}:
	default:
	}
}

func (a *answers) areDue() bool {
	a.mu.Lock()
	defer a.mu.Unlock()
	return len(a.due) > 0
}

// drain waits for the answers that are due. The time that the catalog takes to load does not count.
func (a *answers) drain() {
	var deadline <-chan time.Time
	for opened := a.opened; a.areDue(); {
		select {
		case <-a.settled:
		case <-opened:
			opened, deadline = nil, time.After(drainTime)
		case <-deadline:
			return
		case <-a.ctx.Done():
			return
		}
	}
}

// finish is [answers.drain] at the end of the input.
func (a *answers) finish() {
	a.endInput()
	a.drain()
}

// Write sends one line from the SDK: an answer, a batch of them or a notification.
func (a *answers) Write(line []byte) (int, error) {
	if err := a.send(line); err != nil {
		return 0, err
	}
	for _, id := range answeredIDs(line) {
		a.settle(id)
	}
	return len(line), nil
}

// Close does nothing: the stream belongs to the caller.
func (a *answers) Close() error { return nil }

// send writes from a goroutine of its own, since a write to a full pipe cannot be interrupted.
func (a *answers) send(line []byte) error {
	sent := make(chan error, 1)
	go func() {
		a.writing.Lock()
		defer a.writing.Unlock()
		_, err := a.out.Write(line)
		sent <- err
	}()
	var deadline <-chan time.Time
	for inputEnded := a.inputEnded; ; {
		select {
		case err := <-sent:
			return err
		case <-inputEnded:
			inputEnded, deadline = nil, time.After(readTime)
		case <-deadline:
			a.stop()
		case <-a.ctx.Done():
			return a.ctx.Err()
		}
	}
}

// answeredIDs returns the ids in a line from the SDK. It reads no further into a message than its id.
func answeredIDs(line []byte) (ids []jsonrpc.ID) {
	var batch []json.RawMessage
	if line[0] != '[' || json.Unmarshal(line, &batch) != nil {
		batch = []json.RawMessage{line}
	}
	for _, message := range batch {
		members := json.NewDecoder(bytes.NewReader(message))
		for _, err := members.Token(); err == nil && members.More(); {
			var value json.RawMessage
			name, _ := members.Token()
			err = members.Decode(&value)
			if name == "id" {
				ids = append(ids, parseID(value))
				break
			}
		}
	}
	return ids
}

// parseID reads an id as the SDK does. One that is not valid is no call's.
func parseID(raw json.RawMessage) jsonrpc.ID {
	return requestIn([]byte(`{"jsonrpc":"2.0","method":"ping","id":` + string(raw) + `}`)).ID
}
