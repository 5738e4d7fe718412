package search

import (
	"cmp"

	"github.com/bits-and-blooms/bitset"

	"github.com/vidriera/storefront-mcp/catalog"
)

// search is the work on one request. Its sets and slices are reused by the next.
type search struct {
	*Index
	query
	today, lastCheckIn catalog.Date
	live               catalog.Live
	notes              notes

	matches, spare, seen *bitset.BitSet
	available, changing  *bitset.BitSet // of a dated search
	arrivals             arrivals
	outlooks             []outlook // by listing; kept from one request to the next
	scores               []float32
	best                 []candidate
	prices, amounts      []catalog.Amount // of a summary: by listing, and of one group
}

func (ix *Index) newScratch() *search {
	return &search{
		Index: ix, outlooks: make([]outlook, len(ix.listings)),
		matches: ix.newSet(), spare: ix.newSet(), seen: ix.newSet(), available: ix.newSet(), changing: ix.newSet(),
	}
}

// start understands a request and finds its matches. The caller must call finish.
func (ix *Index) start(req *Request, now Moment) (*search, error) {
	s, err := ix.read(req, now.Today)
	if err != nil {
		return nil, err
	}
	s.find(now)
	return s, nil
}

func (ix *Index) read(req *Request, today catalog.Date) (*search, error) {
	s := ix.scratch.Get().(*search)
	s.today = today
	if err := s.understand(req); err != nil {
		s.finish()
		return nil, err
	}
	return s, nil
}

// find filters the listings by the query, as they are now.
func (s *search) find(now Moment) {
	if s.isDated() {
		s.lastCheckIn = catalog.LastCheckIn(s.today)
		if now.Live != nil {
			s.live = now.Live(s.horizon().WithBuffer())
		}
		s.findChanging()
	} else if now.Live != nil && s.byNight.withFeeds.Any() {
		s.live = now.Live(catalog.Stay(s.today, 0)) // a listing that its feed has closed must not lead
	}
	s.filter(&s.query)
}

func (s *search) finish() {
	s.query, s.live, s.notes = query{}, catalog.Live{}, s.notes[:0]
	s.arrivals.window = catalog.Range{}
	s.scratch.Put(s)
}

// Search answers a request. An error is a [*catalog.Refusal] that names the argument at fault;
// a request that nothing matches is no error.
func (ix *Index) Search(req Request, now Moment) (Result, error) {
	s, err := ix.start(&req, now)
	if err != nil {
		return Result{}, err
	}
	defer s.finish()

	result := Result{Matches: s.count(), Understood: s.understood()}
	result.Mappable = s.matches.IntersectionCardinality(s.located) > 0
	if req.Offset < result.Matches {
		whole := cmp.Or(req.Page, PageSize)
		page := s.top(req.Offset + cmp.Or(min(req.Limit, whole), whole))[req.Offset:]
		result.Hits = make([]Hit, len(page))
		for i, c := range page {
			result.Hits[i] = s.hit(c, req.Offset+i)
			if c.tier&unstatedKind != 0 {
				s.note(caveat, "note.entireIncluded")
			}
		}
	}
	result.WithinWalk = s.withinWalk()
	s.noteResult(&result, req.Offset)
	// What follows tries other queries, so the matches are gone.
	result.Alternatives = s.textAlternative(result.Matches)
	if result.Matches == 0 {
		result.Alternatives = append(result.Alternatives, s.alternatives()...)
		result.Alternatives = result.Alternatives[:min(len(result.Alternatives), maxAlternatives)]
	}
	result.Notes = s.notes.sorted()
	return result, nil
}

// WalkKm is how far, in a straight line, counts as within a walk: about a quarter of an hour.
const WalkKm = 1

func (s *search) withinWalk() catalog.Fact[int] {
	if s.near == nil || s.matches.None() {
		return catalog.Fact[int]{}
	}
	ruler, n := s.near.Ruler(), 0
	for i := range s.matches.EachSet() {
		if ruler.Km(s.rows[i].at) <= WalkKm {
			n++
		}
	}
	return catalog.Known(n)
}

// hit describes the match at a place in the order, counted from 0.
func (s *search) hit(c candidate, rank int) Hit {
	l := &s.listings[c.listing]
	h := Hit{Listing: l, Party: s.trip(0).Party, PricePerNight: s.nightly(&s.query, uint(c.listing)), Availability: catalog.Unknown}
	if s.nights > 0 {
		o := s.offerFor(&s.query, uint(c.listing), true)
		h.Quote, h.Availability = s.meta.Quote(l, s.trip(o.CheckIn)), o.Availability
		h.PricePerNight = h.Quote.PerNight()
		if s.isDated() {
			h.Stay = catalog.Stay(o.CheckIn, s.nights)
		}
	} else if shortest, _ := s.shortestStay(uint(c.listing)); shortest >= longMinimum {
		h.MinNights = shortest
	}
	if s.near != nil {
		h.DistanceKm = catalog.Known(distanceTo(s.near, l))
	}
	h.Why = s.why(&h, uint(c.listing), rank)
	return h
}
