package photo

import (
	"crypto/sha256"
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// Path is where photos are served.
const Path = "/photos/"

// An ID names one photo of one listing. It is a digest of its files, so an address never changes content.
type ID string

func newID(owner Owner, files Files) ID {
	digest := sha256.New()
	_, _ = fmt.Fprintf(digest, "%q %q %s%s", owner.Catalog, owner.Listing, files.Small, files.Large) // a hash never fails
	return ID(fmt.Sprintf("%x", digest.Sum(nil)[:12]))
}

// Large returns the path of the size for a gallery.
func (id ID) Large() string { return Path + string(id) + ".jpg" }

// Small returns the path of the size for a card.
func (id ID) Small() string { return Path + string(id) + "-small.jpg" }

var pathPattern = regexp.MustCompile(`^` + Path + `([0-9a-f]{24})(-small)?\.jpg$`)

// ParsePath reads what [ID.Large] or [ID.Small] returned.
func ParsePath(path string) (id ID, small, ok bool) {
	parts := pathPattern.FindStringSubmatch(path)
	if parts == nil {
		return "", false, false
	}
	return ID(parts[1]), parts[2] != "", true
}

// Owner is the listing that an album belongs to, by ids, which outlast any version of the catalog.
type Owner struct{ Catalog, Listing string }

// An Album is a listing's photos, in order.
type Album []ID

// Version tells one state of an album from any other.
func (a Album) Version() string {
	sum := sha256.Sum256(fmt.Append(nil, a))
	return fmt.Sprintf("%x", sum[:8])
}

// Text writes an album as [ParseAlbum] reads it.
func (a Album) Text() string { return strings.Trim(fmt.Sprint(a), "[]") }

// ParseAlbum reads ids that have spaces between them.
func ParseAlbum(text string) (a Album) {
	for id := range strings.FieldsSeq(text) {
		a = append(a, ID(id))
	}
	return a
}

func (a Album) with(id ID) (Album, error) {
	switch {
	case slices.Contains(a, id):
		return nil, ErrDuplicate
	case len(a) >= MaxPerListing:
		return nil, ErrFull
	}
	return slices.Concat(a, Album{id}), nil
}

func (a Album) without(id ID) Album {
	return slices.DeleteFunc(slices.Clone(a), func(other ID) bool { return other == id })
}
