package booking

import (
	"hash/maphash"
	"time"
)

// queues make the holds of one listing take turns within a process. Listings may share a queue.
type queues struct {
	seed  maphash.Seed
	heads [64]chan struct{}
}

func newQueues() *queues {
	q := &queues{seed: maphash.MakeSeed()}
	for i := range q.heads {
		q.heads[i] = make(chan struct{}, 1)
	}
	return q
}

// enter waits for a listing's turn. Turns only save work, so after a second it goes on without
// one, and waits on a hung database do not add up.
func (q *queues) enter(listing string) (leave func()) {
	head := q.heads[maphash.String(q.seed, listing)%uint64(len(q.heads))]
	select {
	case head <- struct{}{}:
		return func() { <-head }
	case <-time.After(time.Second):
		return func() {}
	}
}
