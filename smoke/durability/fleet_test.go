package durability

import (
	"errors"
	"math/rand/v2"
	"sync/atomic"
	"testing"
	"time"
)

// A fleet is the replicas of one shop in the soak. Only the last is ever killed.
type fleet struct {
	soak     *soak
	start    func(t *testing.T, flags ...string) replica
	replicas [3]atomic.Pointer[replica]
}

func (s *soak) newFleet(t *testing.T, start func(*testing.T, ...string) replica) *fleet {
	f := &fleet{soak: s, start: start}
	for i := range f.replicas {
		f.startReplica(t, i)
	}
	s.fleets = append(s.fleets, f)
	return f
}

func (f *fleet) startReplica(t *testing.T, i int) {
	// Simulated bookings end soon, so that the number of live ones levels off.
	f.replicas[i].Store(new(f.start(t, "--hold=20s", "--keep=8s", "--refresh=1s", "--stale-after=2s", "--stats="+statsEvery.String())))
}

func (f *fleet) replica(i int) replica { return *f.replicas[i].Load() }

func (s *soak) killReplicas(t *testing.T) {
	for _, f := range s.fleets {
		last := len(f.replicas) - 1
		f.replica(last).Kill()
		f.startReplica(t, last)
	}
}

// ask sends a request to any replica, as a load balancer would. It tries again only after a
// failure that one of the test's own faults explains.
func ask[T any](f *fleet, request func(replica) (T, error)) (answer T, err error) {
	var explained bool
	err = keepTrying(func(error) bool { return explained }, func() error {
		i, asked := rand.IntN(len(f.replicas)), time.Now()
		answer, err = request(f.replica(i))
		explained = errors.Is(err, errNoAnswer) && i == len(f.replicas)-1 || errors.Is(err, errDatabaseDown) && f.soak.outageSince(asked)
		f.soak.count("calls")
		if explained {
			f.soak.count("retried")
		}
		return err
	})
	return answer, err
}

// do is [ask] for a request with no answer.
func (f *fleet) do(request func(replica) error) error {
	_, err := ask(f, func(r replica) (any, error) { return nil, request(r) })
	return err
}
