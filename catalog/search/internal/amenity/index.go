package amenity

import (
	"cmp"
	"slices"
	"sync"

	"github.com/bits-and-blooms/bitset"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/search/internal/fulltext"
	"github.com/vidriera/storefront-mcp/catalog/search/internal/text"
)

// Index says which listings have each amenity, and which say that they lack it. Its sets hold
// positions in the catalog, and callers must not change them.
type Index struct {
	// Draws holds the attractions that some listings have, the rarest first.
	Draws []*Amenity
	// Text is the index of the listings' own words, and of the labels that the vocabulary lacks.
	Text *fulltext.Index

	listings       []catalog.Listing
	unlabelled     *bitset.BitSet // they list no amenity, so nothing is known of them
	sets           []sets         // by amenity
	labels, lacked map[string]*Label
	byWord         map[string][]*Label
	seasonal       []*Label
}

// sets holds the listings of one amenity.
type sets struct {
	has              *bitset.BitSet
	lacks, qualified *bitset.BitSet // mostly empty, so no longer than they need be
	passes           *bitset.BitSet // they have it, or something as good
	affirming        func() affirming
}

// NewIndex reads the labels and the texts of all listings.
func NewIndex(listings []catalog.Listing) *Index {
	v := Known()
	ix := &Index{listings: listings, labels: map[string]*Label{}, lacked: map[string]*Label{}, byWord: map[string][]*Label{}}
	ix.unlabelled = ix.newSet()
	var texts sync.WaitGroup
	defer texts.Wait()
	unknownLabels := make(chan []string, len(listings)) // of each listing in turn
	texts.Go(func() { ix.Text = fulltext.New(listings, func(int) []string { return <-unknownLabels }) })
	for i := range listings {
		var unknown []string
		ix.unlabelled.SetTo(uint(i), listings[i].Amenities.Len() == 0)
		for name := range listings[i].Amenities.All() {
			if l := ix.learn(ix.labels, name, false, i); l.Subject == nil {
				unknown = append(unknown, name)
			}
		}
		unknownLabels <- unknown
		for name := range listings[i].Lacks.All() {
			ix.learn(ix.lacked, name, true, i)
		}
	}
	for _, a := range v.All {
		read := sync.OnceValue(func() affirming { return ix.findAffirming(a) })
		ix.sets = append(ix.sets, sets{ix.newSet(), new(bitset.BitSet), new(bitset.BitSet), ix.newSet(), read})
	}
	for _, labels := range [...]map[string]*Label{ix.labels, ix.lacked} {
		for _, l := range labels {
			ix.apply(l)
		}
	}
	ix.settle()
	return ix
}

func (ix *Index) newSet() *bitset.BitSet { return bitset.New(uint(len(ix.listings))) }

// learn records that a listing has a label, which it reads the first time.
func (ix *Index) learn(labels map[string]*Label, name string, lacking bool, listing int) *Label {
	l := labels[name]
	if l == nil {
		l = ReadLabel(name, lacking)
		labels[name] = l
		for _, word := range l.words {
			ix.byWord[word] = append(ix.byWord[word], l)
		}
		if l.season.months != 0 {
			ix.seasonal = append(ix.seasonal, l)
		}
	}
	l.listings.add(listing, len(ix.listings))
	return l
}

func (ix *Index) apply(l *Label) {
	for _, a := range l.offers {
		ix.grant(a, l)
	}
	for _, a := range l.lacks {
		l.listings.addTo(ix.sets[a.id].lacks)
	}
}

func (ix *Index) grant(a *Amenity, l *Label) {
	l.listings.addTo(ix.sets[a.id].has)
	if l.Qualified {
		l.listings.addTo(ix.sets[a.id].qualified)
	}
	for _, wider := range a.is {
		ix.grant(wider, l)
	}
}

// settle works out who passes a request for each amenity. Where labels disagree, the no wins.
func (ix *Index) settle() {
	v := Known()
	for _, a := range v.All {
		own := &ix.sets[a.id]
		own.has.InPlaceDifference(own.lacks)
		own.passes.InPlaceUnion(own.has)
		for _, served := range a.serves {
			ix.sets[served.id].passes.InPlaceUnion(own.has)
		}
		if a.Draw && own.has.Any() {
			ix.Draws = append(ix.Draws, a)
		}
	}
	// A lift says nothing of the stairs inside, nor a single level of those that lead up to it.
	for i := range ix.Having(v.Named("single level home")).EachSet() {
		if ix.Having(v.Named("elevator")).Test(i) || ix.listings[i].Type == catalog.House {
			ix.Passing(v.Named("step-free access")).Set(i)
		}
	}
	for i, own := range ix.sets {
		own.passes.InPlaceDifference(own.lacks)
		if own.passes.Equal(own.has) { // as for most: one copy will do
			ix.sets[i].passes = own.has
		}
	}
	slices.SortStableFunc(ix.Draws, func(a, b *Amenity) int { return cmp.Compare(ix.Having(a).Count(), ix.Having(b).Count()) })
}

// Having returns the listings whose labels state an amenity.
func (ix *Index) Having(a *Amenity) *bitset.BitSet { return ix.sets[a.id].has }

// Qualified returns the listings with a label that states an amenity and sets some condition on it.
func (ix *Index) Qualified(a *Amenity) *bitset.BitSet { return ix.sets[a.id].qualified }

// Lacking returns the listings whose labels say that they do not have an amenity.
func (ix *Index) Lacking(a *Amenity) *bitset.BitSet { return ix.sets[a.id].lacks }

// Passing returns the listings whose labels satisfy a request for an amenity.
func (ix *Index) Passing(a *Amenity) *bitset.BitSet { return ix.sets[a.id].passes }

// Unlabelled returns the listings that list no amenity.
func (ix *Index) Unlabelled() *bitset.BitSet { return ix.unlabelled }

// DropClosed takes out of a set the listings whose amenity is out of season on any of some nights.
func (ix *Index) DropClosed(set *bitset.BitSet, wanted *Amenity, nights catalog.Range) {
	for _, l := range ix.seasonal {
		if l.offering(wanted) == nil {
			continue
		}
		during := monthsFrom(nights.From.Time().Month(), nights.To.Add(-1).Time().Month())
		for i := range l.listings.all {
			if l.season.closed(ix.listings[i].Location.Value.Lat < 0)&during != 0 {
				set.Clear(i)
			}
		}
	}
}

// offering returns what the label offers that satisfies a request for an amenity, or nil.
func (l *Label) offering(wanted *Amenity) *Amenity {
	if i := slices.IndexFunc(l.offers, func(a *Amenity) bool { return a.satisfies(wanted) }); i >= 0 {
		return l.offers[i]
	}
	return nil
}

// Labels returns what a listing says that it has, and then what it says that it lacks.
func (ix *Index) Labels(listing uint) []*Label {
	l := &ix.listings[listing]
	labels := make([]*Label, 0, l.Amenities.Len()+l.Lacks.Len())
	for name := range l.Amenities.All() {
		labels = append(labels, ix.labels[name])
	}
	for name := range l.Lacks.All() {
		labels = append(labels, ix.lacked[name])
	}
	return labels
}

// Offered returns what a listing's labels state that satisfies a request for an amenity, or nil.
// If that comes with a condition, it returns the label too.
func (ix *Index) Offered(listing uint, wanted *Amenity) (offered *Amenity, qualified *Label) {
	if !ix.Passing(wanted).Test(listing) {
		return nil, nil
	}
	offered = wanted
	if !ix.Having(wanted).Test(listing) {
		i := slices.IndexFunc(Known().All, func(a *Amenity) bool { return slices.Contains(a.serves, wanted) && ix.Having(a).Test(listing) })
		if i < 0 {
			return nil, nil
		}
		offered = Known().All[i]
	}
	if ix.Qualified(offered).Test(listing) {
		labels := ix.Labels(listing)
		qualified = labels[slices.IndexFunc(labels, func(l *Label) bool { return l.Qualified && l.offering(offered) != nil })]
	}
	return offered, qualified
}

// IsOverruled reports whether another of a listing's labels denies all that one offers.
func (ix *Index) IsOverruled(listing uint, l *Label) bool {
	return len(l.offers) > 0 && !slices.ContainsFunc(l.offers, func(a *Amenity) bool { return !ix.Lacking(a).Test(listing) })
}

// Denial returns the label by which a listing lacks an amenity, or nil.
func (ix *Index) Denial(listing uint, a *Amenity) *Label {
	if !ix.Lacking(a).Test(listing) {
		return nil
	}
	labels := ix.Labels(listing)
	return labels[slices.IndexFunc(labels, func(l *Label) bool { return slices.Contains(l.lacks, a) })]
}

// Labelled returns the listings with a label that affirms all the words of a phrase, and means
// whatever the phrase means in the vocabulary. It is nil if there are none.
func (ix *Index) Labelled(phrase []text.Token) (listings *bitset.BitSet) {
	first := slices.IndexFunc(phrase, isContent)
	if first < 0 || ix.byWord[phrase[first].Key] == nil {
		return nil
	}
	meant := Known().mentions(phrase)
	for _, l := range ix.byWord[phrase[first].Key] {
		if !l.affirms(phrase) || slices.ContainsFunc(meant, func(m mention) bool { return l.offering(m.Amenity) == nil }) {
			continue
		}
		if listings == nil {
			listings = ix.newSet()
		}
		l.listings.addTo(listings)
	}
	return listings
}

// LabelWith returns the label of a listing that affirms all the words of a phrase, or "".
func (ix *Index) LabelWith(listing uint, phrase []text.Token) string {
	for name := range ix.listings[listing].Amenities.All() {
		if ix.labels[name].affirms(phrase) {
			return name
		}
	}
	return ""
}

func (l *Label) affirms(phrase []text.Token) bool {
	return !slices.ContainsFunc(phrase, func(t text.Token) bool { return isContent(t) && !slices.Contains(l.words, t.Key) })
}
