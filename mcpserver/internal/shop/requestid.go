package shop

import (
	"bytes"
	"crypto/rand"
	"crypto/sha256"
	"encoding/base32"
	"encoding/binary"
	"strings"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/booking"
)

// A requestID is random, and also spells out its trip. Nothing is stored until the form is sent,
// and yet any replica can say what an id is for, and tell a mistyped one from one not yet sent.
type requestID struct {
	Random                          [16]byte
	CheckIn                         uint16 // days since idEpoch
	Nights                          uint16
	Adults, Children, Infants, Pets uint8
	Listing                         [6]byte // the start of a digest of its id, mixed with one of the rest
}

var idEpoch = catalog.NewDate(2020, 1, 1)

func (id requestID) bytes() []byte {
	data, _ := binary.Append(nil, binary.BigEndian, id) // it fails only for a type of no fixed size
	return data
}

// mixed turns a listing's digest into the Listing field, and back.
func (id requestID) mixed(digest [6]byte) [6]byte {
	id.Listing = [6]byte{}
	for i, b := range shortDigest(id.bytes()) {
		digest[i] ^= b
	}
	return digest
}

func shortDigest(data []byte) [6]byte {
	sum := sha256.Sum256(data)
	return [6]byte(sum[:])
}

func newRequestID(listing string, t catalog.Trip) string {
	id := requestID{
		CheckIn: uint16(t.CheckIn - idEpoch), Nights: uint16(t.Nights),
		Adults: uint8(t.Adults), Children: uint8(t.Children), Infants: uint8(t.Infants), Pets: uint8(t.Pets),
	}
	rand.Read(id.Random[:])
	id.Listing = id.mixed(shortDigest([]byte(listing)))
	return base32.StdEncoding.EncodeToString(id.bytes())
}

// unsent returns the request that an id from [newRequestID] would make now. It has no status.
func (v *Visit) unsent(text string) (booking.Booking, error) {
	text = strings.ToUpper(strings.TrimSpace(text))
	var id requestID
	data, err := base32.StdEncoding.DecodeString(text)
	if err != nil || binary.Read(bytes.NewReader(data), binary.BigEndian, &id) != nil || len(data) != binary.Size(id) {
		return booking.Booking{}, booking.ErrNotFound
	}
	l := v.byDigest()[id.mixed(id.Listing)]
	t, err := v.trip(Plan{
		Dates: catalog.Stay(idEpoch.Add(int(id.CheckIn)), int(id.Nights)),
		Party: catalog.Party{Adults: int(id.Adults), Children: int(id.Children), Infants: int(id.Infants), Pets: int(id.Pets)},
	})
	if l == nil || err != nil {
		return booking.Booking{}, booking.ErrNotFound
	}
	return booking.Booking{ID: text, Offer: booking.NewOffer(v.Meta, l, t), Policy: booking.Request}, nil
}

func listingsByDigest(c *catalog.Catalog) map[[6]byte]*catalog.Listing {
	listings := make(map[[6]byte]*catalog.Listing, len(c.Listings))
	for i := range c.Listings {
		listings[shortDigest([]byte(c.Listings[i].ID))] = &c.Listings[i]
	}
	return listings
}
