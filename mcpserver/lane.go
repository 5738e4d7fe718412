package mcpserver

import (
	"context"
	"net/http"
	"sync"
	"sync/atomic"
	"time"
)

// A lane bounds how many requests of a costly kind are in memory at once. The others wait, which
// costs next to nothing, and a client that dawdles while they do loses its place.
type lane struct {
	places  chan struct{}
	waiting atomic.Int32
}

func newLane(places int) *lane { return &lane{places: make(chan struct{}, places)} }

// enter waits for a place, and reports whether it got one in time.
func (l *lane) enter(ctx context.Context) bool {
	l.waiting.Add(1)
	defer l.waiting.Add(-1)
	select {
	case l.places <- struct{}{}:
		return true
	case <-time.After(maxLaneWait):
	case <-ctx.Done():
	}
	return false
}

func (l *lane) leave() { <-l.places }

// hurry watches a read or a write until done is called. If it lasts while others wait, hurry ends
// it by moving its deadline to now.
func (l *lane) hurry(setDeadline func(time.Time) error) (done func()) {
	finished := make(chan struct{})
	var watching sync.WaitGroup
	watching.Go(func() {
		for tick := time.Tick(lanePatience); ; {
			select {
			case <-finished:
				return
			case now := <-tick:
				if l.waiting.Load() > 0 {
					_ = setDeadline(now) // without one, the server's own timeouts end it
				}
			}
		}
	})
	return func() {
		close(finished)
		watching.Wait()
	}
}

// closeCrowded sets the headers of an answer to a client that got no place.
func closeCrowded(w http.ResponseWriter) {
	w.Header().Set("Retry-After", "5")
	w.Header().Set("Connection", "close") // or the server would first wait for the rest of the body
}

// hurried returns a writer whose client may not keep others waiting for a lane, if it holds one.
func hurried(w http.ResponseWriter, held *lane) http.ResponseWriter {
	if held == nil {
		return w
	}
	return hurriedWriter{w, held}
}

type hurriedWriter struct {
	http.ResponseWriter
	lane *lane
}

func (w hurriedWriter) Unwrap() http.ResponseWriter { return w.ResponseWriter }

func (w hurriedWriter) Write(answer []byte) (int, error) {
	done := w.lane.hurry(http.NewResponseController(w).SetWriteDeadline)
	defer done()
	return w.ResponseWriter.Write(answer)
}
