package booking

import (
	"crypto/sha256"
	"encoding/hex"
)

// Policy is what a booking means to everyone else. A booking keeps the one that it was made under,
// and each policy has a limit of its own on live bookings.
type Policy string

// Private and Exclusive bookings are simulated. The others are real.
const (
	// Private touches nobody else. It takes no night, and at the limit the oldest gives way.
	Private Policy = "private"
	// Exclusive takes its nights while it is live, and at the limit a new one is refused.
	Exclusive Policy = "exclusive"
	// Request takes its nights once the manager accepts it, from any simulated booking too.
	Request Policy = "request"
	// Block is nights that the manager has closed. It has no guest or price, and begins accepted.
	Block Policy = "block"
)

// Real reports whether bookings under the policy are more than a simulation.
func (p Policy) Real() bool { return p == Request || p == Block }

// Terms are how a booking is to be made.
type Terms struct {
	Policy Policy
	Buffer int // free nights that an exclusive booking needs between it and any other
	Holder Holder
	Key    Key
}

// Holder ties one traveller's bookings together. The zero value is nobody in particular.
type Holder string

// HolderOf returns the holder who knows a secret, which cannot be worked back from it.
func HolderOf(secret string) Holder { return Holder(digest(secret)) }

// Key makes [Service.Hold] repeatable. A Key with no RequestID is no key.
type Key struct {
	RequestID string
	Arguments string // a fingerprint of what the caller sent
}

func (k Key) digest() Key {
	if k.RequestID == "" {
		return Key{}
	}
	return Key{digest(k.RequestID), digest(k.Arguments)}
}

// digest lets a store keep text of any length and bytes without learning it.
func digest(text string) string {
	if text == "" {
		return ""
	}
	sum := sha256.Sum256([]byte(text))
	return hex.EncodeToString(sum[:16])
}
