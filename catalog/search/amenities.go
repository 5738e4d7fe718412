package search

import (
	"cmp"
	"slices"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/search/internal/amenity"
	"github.com/vidriera/storefront-mcp/catalog/words"
)

// Presence is what a listing says of an amenity.
type Presence uint8

// The three things that a listing can say.
const (
	Unstated Presence = iota
	Present
	Absent
)

// Amenities is what a listing has and lacks, in a reader's words. In each list, what travellers
// care most about comes first.
type Amenities struct {
	// Offered and Lacking hold its labels, each once, with whatever the host added to them.
	Offered, Lacking []AmenityLabel
	// Facts holds the same by common names, to set beside another listing's. What it leaves out
	// is unstated.
	Facts []AmenityFact
}

// AmenityLabel is one of a listing's labels.
type AmenityLabel struct {
	// Name stands alone: one that is lacking reads "Sin alberca" or "Alberca en mantenimiento".
	Name string
	Icon string // "other" for a label outside the vocabulary
}

// AmenityFact is what a listing says of one amenity.
type AmenityFact struct {
	Key      string // the same for every listing and language
	Rank     int    // lower for what travellers care more about
	Name     string
	Presence Presence
	// Note is the label, if it says more than yes or no: "Mascotas (solo gatos)".
	Note string
	// Implied is true if the fact only follows from another, as a yes to dogs does from one to pets.
	Implied bool
	// IsOwn is true for a label outside the vocabulary: its Name is the host's words, as any Note is.
	IsOwn bool
}

// Amenities describes the amenities of one of the catalog's listings.
func (ix *Index) Amenities(l *catalog.Listing, lang words.Lang) (all Amenities) {
	listing, _ := ix.positionOf(l.ID)
	labels := ix.amenities.Labels(listing)
	for rank, a := range amenity.Known().All {
		if fact := ix.amenityFact(listing, a, lang); fact.Presence != Unstated {
			fact.Key, fact.Rank, fact.Name = a.Key(), rank, words.Capital(a.Name(lang))
			all.Facts = append(all.Facts, fact)
		}
	}
	slices.SortStableFunc(labels, func(a, b *amenity.Label) int { return cmp.Compare(a.Rank(), b.Rank()) })
	for _, label := range labels {
		list, presence := &all.Offered, Present
		if label.Denies {
			list, presence = &all.Lacking, Absent
		}
		shown := AmenityLabel{Name: labelName(label, lang), Icon: label.Icon()}
		if slices.Contains(*list, shown) || !label.Denies && ix.amenities.IsOverruled(listing, label) {
			continue
		}
		*list = append(*list, shown)
		if label.Subject == nil {
			all.Facts = append(all.Facts, AmenityFact{Key: catalog.Fold(label.Text), Rank: label.Rank(), Name: label.Text, Presence: presence, IsOwn: true})
		}
	}
	return all
}

func (ix *Index) amenityFact(listing uint, a *amenity.Amenity, lang words.Lang) (fact AmenityFact) {
	offered, label := ix.amenities.Offered(listing, a)
	switch {
	case offered == a:
		fact.Presence = Present
	case offered != nil:
		fact = AmenityFact{Presence: Present, Implied: true, Note: words.Capital(offered.Name(lang))}
	case ix.amenities.Lacking(a).Test(listing):
		label = ix.amenities.Denial(listing, a)
		fact = AmenityFact{Presence: Absent, Implied: label.Subject != a}
	}
	if label != nil && label.Qualified {
		fact.Note = labelName(label, lang)
	}
	return fact
}

func labelName(label *amenity.Label, lang words.Lang) string {
	if name := label.In(lang); name != label.Text {
		return words.Capital(name)
	}
	return label.Text
}

// Pets returns whether one of the catalog's listings says that it takes pets, of any kind.
func (ix *Index) Pets(l *catalog.Listing) Presence {
	listing, _ := ix.positionOf(l.ID)
	return ix.amenityFact(listing, amenity.Known().Named("pets allowed"), words.English).Presence
}
