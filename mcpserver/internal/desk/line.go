package desk

import (
	"context"
	"slices"
	"sync"
	"time"
)

const (
	// guessPause is how long a wrong password keeps the next one from being looked at.
	guessPause = 500 * time.Millisecond
	// longestWait is how long a password waits to be looked at before its sender is told to try again.
	longestWait = 8 * time.Second
)

// A line has passwords checked one at a time, so guessing in parallel is no faster. It remembers
// no failure, and the newest arrival goes first, so guesses that have piled up keep nobody out.
type line struct {
	mu      sync.Mutex
	busy    bool
	waiting []chan struct{}
}

// try runs check in its turn. Its error means that the turn did not come in time.
func (l *line) try(ctx context.Context, check func() bool) (bool, error) {
	if err := l.enter(ctx); err != nil {
		return false, err
	}
	defer l.leave()
	right := check()
	if !right {
		time.Sleep(guessPause) // even if the sender has hung up
	}
	return right, nil
}

func (l *line) enter(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, longestWait)
	defer cancel()
	turn := l.join()
	select {
	case <-turn:
		return nil
	case <-ctx.Done():
	}

	l.mu.Lock()
	defer l.mu.Unlock()
	place := slices.Index(l.waiting, turn)
	if place < 0 {
		return nil // the turn came at the same moment
	}
	l.waiting = slices.Delete(l.waiting, place, place+1)
	return ctx.Err()
}

// join returns a channel that is closed when the turn comes.
func (l *line) join() chan struct{} {
	l.mu.Lock()
	defer l.mu.Unlock()
	turn := make(chan struct{})
	if l.busy {
		l.waiting = append(l.waiting, turn)
	} else {
		close(turn)
	}
	l.busy = true
	return turn
}

func (l *line) leave() {
	l.mu.Lock()
	defer l.mu.Unlock()
	last := len(l.waiting) - 1
	l.busy = last >= 0
	if l.busy {
		close(l.waiting[last])
		l.waiting = l.waiting[:last]
	}
}
