package search

import (
	"reflect"
	"slices"
	"strings"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/search/internal/sentence"
	"github.com/vidriera/storefront-mcp/catalog/words"
)

// urgency orders notes.
type urgency uint8

const (
	decisive urgency = iota // why nothing matches
	ignored                 // something asked for was not applied
	guessed                 // something was read in one of several ways
	caveat
)

type note struct {
	urgency
	message words.Message
}

type notes []note

// note tells the reader something, once. The key and its values are those of [words.New].
func (s *search) note(u urgency, key string, values ...any) {
	message := words.New(key, values...)
	if !slices.ContainsFunc(s.notes, func(n note) bool { return n.message.Key == key && reflect.DeepEqual(n.message, message) }) {
		s.notes = append(s.notes, note{u, message})
	}
}

// sorted returns the most urgent notes, in order.
func (n notes) sorted() (messages []words.Message) {
	const most = 6
	slices.SortStableFunc(n, func(a, b note) int { return int(a.urgency) - int(b.urgency) })
	for _, note := range n[:min(len(n), most)] {
		messages = append(messages, note.message)
	}
	return messages
}

func (s *search) noteCorrection(typed, read string) {
	s.note(guessed, "note.corrected", "typed", s.quote(typed), "read", read)
}

// noteLeftovers quotes what a sentence says that was not applied as it was said.
func (s *search) noteLeftovers(said *sentence.Reading) {
	if len(said.Unread) > 0 {
		s.note(ignored, "note.unread", "text", s.quoteAll(said.Unread))
	}
	if len(said.Asides) > 0 {
		s.note(ignored, "note.aside", "text", s.quoteAll(said.Asides))
	}
	if len(said.Guessed.Conditions) > 0 {
		s.note(guessed, "note.conditionTaken", "text", s.quoteAll(said.Guessed.Conditions))
	}
	if len(said.Guessed.Refusals) > 0 {
		s.note(guessed, "note.refusalTaken", "text", s.quoteAll(said.Guessed.Refusals))
	}
	if len(said.Guessed.RuledOut) > 0 {
		s.note(guessed, "note.ruledOut", "text", s.quoteAll(said.Guessed.RuledOut))
	}
	if len(said.Softened) > 0 {
		s.note(guessed, "note.onlyRanks", "text", s.quoteAll(said.Softened))
	}
	for _, c := range said.Corrections {
		s.noteCorrection(c[0], c[1])
	}
}

// noteResult adds what only the matches show.
func (s *search) noteResult(r *Result, offset int) {
	const farKm = 3
	if r.Matches == 0 {
		s.noteUnstated()
		return
	}
	if len(r.Hits) == 0 {
		s.note(decisive, "note.noMore", "offset", offset, "count", r.Matches)
		return
	}
	if s.live.BookingsUnknown {
		s.note(decisive, "note.bookingsUnknown")
	} else if s.isDated() && slices.ContainsFunc(r.Hits, func(h Hit) bool { return h.Availability == catalog.Unknown }) {
		s.note(caveat, "note.availabilityUnknown")
	}
	if km := r.Hits[0].DistanceKm.Value; offset == 0 && s.order() == ByDistance && km > farKm {
		s.note(guessed, "note.firstIsFar", "distance", distanceText(km, s.lang))
	}
	s.noteKeywords()
}

// noteUnstated explains an empty result that comes from what the catalog leaves out or lacks.
func (s *search) noteUnstated() {
	if guests := s.guests; guests.isStated() && guests.atLeast(s.party.Guests()).None() {
		s.note(decisive, "note.largest", "count", len(guests)-2)
	}
	if len(s.types) > 0 && s.filter(&query{types: s.types}) == 0 {
		s.note(decisive, "note.noneOfType", "type", s.quote(strings.ToLower(s.typesLabel())))
	}
	if s.near != nil && s.near.Center.Known {
		if s.located.None() {
			s.note(decisive, "note.coordinatesUnstated")
		} else if s.filter(&query{near: s.near}) == 0 {
			s.note(decisive, "note.noneNear", "place", s.near.Label(s.lang), "coverage", s.coverageSentence())
		}
	}
}
