package search

import (
	"hash/maphash"
	"math"
	"strings"
	"unicode"

	"github.com/vidriera/storefront-mcp/catalog"
)

// reviewsBehind returns how many reviews a listing's rating rests on. A rating with no count is
// taken to rest on a few; one with a count of zero rests on nothing.
func reviewsBehind(l *catalog.Listing) int {
	const few = 3
	switch {
	case !l.Rating.Known:
		return 0
	case !l.Reviews.Known:
		return few
	}
	return l.Reviews.Value
}

// weighRatings pulls each rating towards a modest one, as if every listing had some more reviews
// of that score, so that 4.9 from a hundred guests beats 5.0 from two.
func (ix *Index) weighRatings() {
	const priorReviews, highestPrior = 10, 4.6
	sum, rated := 0.0, 0.0
	for i := range ix.listings {
		if l := &ix.listings[i]; reviewsBehind(l) > 0 {
			sum, rated = sum+l.Rating.Value, rated+1
		}
	}
	ix.merits = make([]float32, len(ix.listings))
	prior := min(sum/max(rated, 1), highestPrior)
	for i := range ix.listings {
		l := &ix.listings[i]
		reviews := float64(reviewsBehind(l))
		ix.merits[i] = float32((l.Rating.Value*reviews + prior*priorReviews) / (reviews + priorReviews))
		if reviews > 0 {
			ix.rows[i].rating = ix.merits[i]
		}
		if !l.Rating.Known {
			ix.merits[i] += float32(math.Log1p(float64(l.Reviews.Value)) / 50) // guests keep coming
		}
		if l.Type == catalog.SharedRoom {
			ix.merits[i] -= 0.2 // few want a bunk without saying so
		}
	}
}

// findTwins groups the units of one building or one advertisement: those with the same title but
// for its numbers, and those with the same size and price at the same spot or with the same
// description. A group is named by its first listing.
func (ix *Index) findTwins() {
	type likeness struct {
		text, place string
		lat, lng    int32
		price       catalog.Amount
		guests      int
	}
	const cellsPerDegree, telling = 1000, 80
	seed, first := maphash.MakeSeed(), make(map[uint64]int32, 2*len(ix.listings)) // by the hash of a likeness
	for i := range ix.listings {
		l := &ix.listings[i]
		likenesses := append(make([]likeness, 0, 3), likeness{text: titleStem(l.Title), place: l.Place()})
		if at := l.Location.Value; l.Location.Known {
			likenesses = append(likenesses, likeness{
				text: l.Host.Name, price: l.Price, guests: l.Guests.Value,
				lat: int32(math.Round(at.Lat * cellsPerDegree)), lng: int32(math.Round(at.Lng * cellsPerDegree)),
			})
		}
		if len(l.Description) > telling {
			likenesses = append(likenesses, likeness{text: l.Description, place: l.Place()})
		}
		group := int32(i)
		var hashes [3]uint64
		for j, like := range likenesses {
			hashes[j] = maphash.Comparable(seed, like)
			if earlier, ok := first[hashes[j]]; ok {
				group = min(group, earlier)
			}
		}
		for _, hash := range hashes[:len(likenesses)] {
			first[hash] = group
		}
		ix.rows[i].twins = group
	}
}

// titleStem drops from a title what numbers a unit: "Loft Alameda 3-B" is "loftalameda".
func titleStem(title string) string {
	var stem strings.Builder
	stem.Grow(len(title))
	for word := range strings.FieldsFuncSeq(title, func(r rune) bool { return !unicode.IsLetter(r) }) {
		if len(word) > 1 && strings.Trim(word, "IVX") != "" {
			for _, r := range word {
				stem.WriteRune(unicode.ToLower(r))
			}
		}
	}
	return stem.String()
}

// doubtPrices marks the prices that are too far from those of like listings to be believed: most are
// typing slips, rooms listed as whole flats, or a way to keep guests off. A few listings prove nothing.
func (ix *Index) doubtPrices() {
	const enough, cheaper, dearer, largest = 30, 4, 10, 4
	type peers struct {
		typ      catalog.Type
		bedrooms int
	}
	peersOf := func(l *catalog.Listing) peers {
		if isA(l.Type, catalog.Entire) {
			return peers{catalog.Entire, min(max(l.Bedrooms.Value, 1), largest)}
		}
		return peers{typ: l.Type}
	}
	prices := map[peers][]catalog.Amount{}
	for i := range ix.listings {
		group := peersOf(&ix.listings[i])
		prices[group] = append(prices[group], ix.rows[i].nightly)
	}
	usual := map[peers]catalog.Amount{}
	for group, all := range prices {
		if len(all) >= enough && group.typ != "" {
			usual[group] = median(all)
		}
	}
	for i := range ix.listings {
		r, usual := &ix.rows[i], usual[peersOf(&ix.listings[i])]
		r.oddPrice = usual > 0 && (r.nightly*cheaper < usual || r.nightly > usual*dearer)
	}
}
