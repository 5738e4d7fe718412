package durability

import (
	cryptorand "crypto/rand"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/google/go-cmp/cmp"
)

// look checks what a search or a detail says of a stay, and returns its availability. In an
// outage, unknown is right too.
func (s *soak) look(nights stay, allowed ...string) (string, error) {
	request, asked := replica.search, time.Now()
	if rand.IntN(2) == 0 {
		request = replica.detail
	}
	seen, err := ask(s.simulated, func(r replica) (sighting, error) { return request(r, nights) })
	switch {
	case err != nil:
		return "", err
	case seen.Availability == "unknown" && s.outageSince(asked):
		s.count("unknown in an outage")
		return "", s.checkTotal(nights, seen.Total, asked)
	case !slices.Contains(allowed, seen.Availability):
		return "", fmt.Errorf("%v is %s; want %v", nights, seen.Availability, allowed)
	case seen.Availability == "unavailable":
		return seen.Availability, nil
	}
	return seen.Availability, s.checkTotal(nights, seen.Total, asked)
}

// browse looks at the listings that nobody books.
func (s *soak) browse() error {
	from := rand.IntN(20)
	nights := stay{[]string{fileFed, urlFed, browsed}[rand.IntN(3)], from, from + 1 + rand.IntN(4)}
	allowed := map[string][]string{fileFed: {"available", "unknown"}, urlFed: {"unknown"}, browsed: {"available"}}[nights.listing]
	if nights.overlaps(fedBlock) {
		allowed = []string{"unavailable"} // a broken feed keeps its last blocks
	}
	seen, err := s.look(nights, allowed...)
	switch {
	case nights.overlaps(fedBlock) && seen == "" && err == nil:
		return errors.New("an outage hid a feed's block")
	case nights.listing == fileFed && seen == "unknown":
		s.count("unknown by a bad feed")
	case nights.listing == fileFed && seen == "available":
		s.count("available by a feed")
	}
	return err
}

// hold keeps its request id across retries, so its answer is the truth about the request.
func (s *soak) hold(nights stay) (booking, error) {
	requestID, asked := cryptorand.Text(), time.Now()
	b, err := ask(s.simulated, func(r replica) (booking, error) { return r.hold(nights, requestID) })
	if err != nil {
		return b, err
	}
	if b.Status != "held" || b.CheckIn != date(nights.from) || b.CheckOut != date(nights.to) {
		return b, fmt.Errorf("holding %v gave %+v", nights, b)
	}
	return b, s.checkTotal(nights, b.Quote.Total, asked)
}

// contend asks for the night that every other contender wants this second.
func (s *soak) contend() error {
	night := int(time.Now().Unix()%100)*5 + 2
	b, err := s.hold(stay{contested, night - rand.IntN(2), night + 1 + rand.IntN(2)})
	if errors.Is(err, errTaken) {
		return nil
	} else if err != nil {
		return err
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if rival := s.winners[night]; rival.ExpiresAt.After(time.Now()) {
		return fmt.Errorf("a double booking: %+v and %+v", rival, b)
	}
	s.winners[night] = b
	s.counts["contests won"]++
	return nil
}

// A traveller is the only one to book a listing, and so knows what each answer about it must be.
type traveller struct {
	*soak
	listing string
	random  *rand.Rand
	kept    []keptBooking
}

type keptBooking struct {
	booking
	nights stay
}

// mostKept stays well within what the store keeps of ended bookings, however long the soak.
const mostKept = 2000

func newTraveller(s *soak, listing string, seed uint64) *traveller {
	return &traveller{soak: s, listing: listing, random: rand.New(rand.NewPCG(seed, 0))}
}

// lapses reports whether a booking had surely not ended by now, and whether it surely had when
// a request began. Results give expiry to the second.
func (k keptBooking) lapses(began time.Time) (notYet, already bool) {
	return time.Now().Before(k.ExpiresAt), began.After(k.ExpiresAt.Add(time.Second))
}

func (tr *traveller) step() error {
	from, began := tr.random.IntN(300), time.Now()
	nights := stay{tr.listing, from, from + 1 + tr.random.IntN(4)}
	seen, err := tr.look(nights, "available", "unavailable")
	if err != nil {
		return err
	}
	b, err := tr.hold(nights)
	refused := errors.Is(err, errTaken)
	if err != nil && !refused {
		return err
	}

	taken, free := false, true // both stay false if a booking in the way ended meanwhile
	for _, k := range tr.kept {
		if k.Status == "confirmed" && k.nights.overlaps(nights) {
			notYet, already := k.lapses(began)
			taken, free = taken || notYet, free && already
		}
	}
	switch {
	case taken && (seen == "available" || !refused), free && (seen == "unavailable" || refused):
		return fmt.Errorf("%v: taken is %t, yet it was shown as %q and refused is %t", nights, taken, seen, refused)
	case refused:
		tr.count("refused as taken")
		return tr.verify(tr.kept[tr.random.IntN(len(tr.kept))])
	}
	return tr.settle(b, nights)
}

// settle pays for a hold or cancels it.
func (tr *traveller) settle(held booking, nights stay) error {
	want, request := "cancelled", replica.cancel
	if tr.random.IntN(2) == 0 {
		want, request = "confirmed", replica.get
		if err := tr.simulated.do(func(r replica) error { return r.pay(held) }); err != nil {
			return err
		}
	}
	b, err := ask(tr.simulated, func(r replica) (booking, error) { return request(r, held) })
	if err != nil {
		return err
	}
	if b.Status != want || b.Quote != held.Quote {
		return fmt.Errorf("%+v became %+v; want it %s", held, b, want)
	}
	tr.count(want)
	tr.kept = append(tr.kept[max(len(tr.kept)+1-mostKept, 0):], keptBooking{b, nights})
	return nil
}

// verify checks that an acknowledged booking is still there, and has changed only by expiring.
func (tr *traveller) verify(k keptBooking) error {
	began := time.Now()
	got, err := ask(tr.simulated, func(r replica) (booking, error) { return r.get(k.booking) })
	if err != nil {
		return fmt.Errorf("a lost booking: %w", err)
	}
	if notYet, already := k.lapses(began); k.Status == "confirmed" && (already || !notYet && got.Status == "expired") {
		k.Status = "expired"
	}
	if diff := cmp.Diff(k.booking, got, anyReplica); diff != "" {
		return fmt.Errorf("a booking changed:\n%s", diff)
	}
	return nil
}
