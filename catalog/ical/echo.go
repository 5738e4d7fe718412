package ical

import (
	"cmp"
	"slices"
	"strings"

	"github.com/vidriera/storefront-mcp/catalog"
)

// Claim is the nights that one event takes.
type Claim struct {
	catalog.Range
	Reserved bool `json:"reserved,omitempty"` // it says that it is a guest's stay, not a mere block
}

// saysReserved reports whether a SUMMARY line begins with the word that Airbnb and Vrbo keep for
// their own guests.
func saysReserved(line string) bool {
	_, text, _ := strings.Cut(line, ":")
	first := cmp.Or(catalog.Words(catalog.Clip(text, 40))...)
	return first == "reserved" || first == "reservado" || first == "reservada"
}

// layers are the nights of a feed's claims, grouped by the reading that first had them, oldest first.
type layers []catalog.Ranges

func layerOf(claims []Claim) layers {
	nights := make([]catalog.Range, len(claims))
	for i, claim := range claims {
		nights[i] = claim.Range
	}
	return layers{catalog.NewRanges(nights...)}
}

// after returns the same nights, with those that an earlier reading had too in its layers.
func (l layers) after(earlier layers) (merged layers) {
	left := catalog.NewRanges(slices.Concat(l...)...)
	for _, layer := range slices.Concat(earlier, l) {
		if kept := common(layer, left); len(kept) > 0 {
			merged, left = append(merged, kept), common(left, kept.Complement())
		}
	}
	return merged
}

func common(a, b catalog.Ranges) (both catalog.Ranges) {
	for _, nights := range a {
		both = append(both, b.Within(nights)...)
	}
	return both
}

// Conflicts returns the events by which the feed has given nights of a stay of ours to someone else.
// Ours is all that the channels may have had from us, that stay included.
//
// A channel sends our own stays back as blocks, under new ids and often joined to the blocks beside
// them. Such an echo is no conflict.
func (s Status) Conflicts(stay catalog.Range, ours catalog.Ranges) (found []Claim) {
	for _, claim := range s.reading.Claims {
		shared := claim.Intersect(stay)
		if shared.Nights() > 0 && (claim.Reserved || !s.isEcho(claim.Range, shared, ours)) {
			found = append(found, claim)
		}
	}
	return found
}

// isEcho reports whether each night of a block is ours, or was blocked before it reached the shared ones.
func (s Status) isEcho(block, shared catalog.Range, ours catalog.Ranges) bool {
	history := s.reading.Layers
	arrival := slices.IndexFunc(history, func(layer catalog.Ranges) bool { return layer.Overlaps(shared) })
	if arrival < 0 {
		return false
	}
	for _, strange := range ours.Complement().Within(block) {
		// The notice that a channel asks of its guests is a block from today, which creeps up to the echo.
		isNotice := block.From <= s.today && strange.To <= shared.From
		grewLater := slices.ContainsFunc(history[arrival+1:], func(layer catalog.Ranges) bool { return layer.Overlaps(strange) })
		if history[arrival].Overlaps(strange) || grewLater && !isNotice {
			return false
		}
	}
	return true
}

// MayConflict reports whether [Status.Conflicts] could find one with any stay among some nights of ours.
func (s Status) MayConflict(ours catalog.Ranges) bool {
	free := ours.Complement()
	return slices.ContainsFunc(s.reading.Claims, func(claim Claim) bool {
		return ours.Overlaps(claim.Range) && (claim.Reserved || free.Overlaps(claim.Range))
	})
}
