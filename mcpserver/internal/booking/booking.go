// Package booking is the life of a booking: a priced stay, under one [Policy] or another.
//
// A simulated booking begins as a hold. Paying confirms it, and cancelling releases it. Left
// alone, both a hold and a confirmed booking expire.
//
//	held ──> confirmed ──> expired
//	  ├────> cancelled
//	  └────> expired
//
// A real one begins as a request, which takes no night until the manager accepts it. It is kept
// apart from simulated ones, has a history, and is never purged.
//
//	requested ──> accepted ──> cancelled
//	  └─────────> declined, cancelled or expired
//
// Expiry is read from the clock, so a status is right whether or not [Service.Sweep] has run.
package booking

import (
	"errors"
	"time"

	"github.com/vidriera/storefront-mcp/catalog"
)

// The refusals of a [Service], for [errors.Is]. None holds an id, a path or a password.
var (
	ErrNotFound      = catalog.Refuse("refusal.bookingNotFound")
	ErrTaken         = catalog.Refuse("refusal.taken")
	ErrRequestReused = catalog.Refuse("refusal.requestReused")
	ErrFull          = catalog.Refuse("refusal.bookingsFull")
	ErrRateLimited   = catalog.Refuse("refusal.bookingRate")
)

// ErrInvalid is for an offer that no catalog could have made.
var ErrInvalid = errors.New("the offer cannot be booked")

// ErrUnavailable is a refusal to whoever asked, and in a log the start of its cause.
var ErrUnavailable error = unavailable{}

type unavailable struct{}

func (unavailable) Error() string { return "the bookings database is unavailable" }

func (unavailable) Unwrap() error { return catalog.Refuse("refusal.bookingsUnavailable") }

// Status is where a booking stands.
type Status string

// Held and Confirmed are for simulated bookings; Requested, Accepted and Declined, for real ones.
const (
	Held      Status = "held"
	Confirmed Status = "confirmed"
	Requested Status = "requested"
	Accepted  Status = "accepted"
	Declined  Status = "declined"
	Cancelled Status = "cancelled"
	Expired   Status = "expired"
)

// Live reports whether a booking with this status is still in force.
func (s Status) Live() bool { return s == Held || s == Confirmed || s == Requested || s == Accepted }

// Booking is an offer that someone took. Whoever knows its ID can see it and, if it is simulated,
// pay or cancel it, so the ID stays out of logs.
type Booking struct {
	ID string
	Offer
	Policy    Policy
	Holder    Holder
	Status    Status
	Paid      bool      // it is confirmed, or was until it expired; if real, the manager's mark
	ExpiresAt time.Time // when a live booking ends, or when an ended one did; if accepted, its check-out day

	// The rest is for real bookings.
	Guest    Guest
	Secret   string // the key to the guest's page
	Note     string // the manager's: their last message to the guest, or what a block is for
	SentAt   time.Time
	RemindAt time.Time // when to remind the manager of it; zero if there is no need
	EraseAt  time.Time // when the guest's details go; zero while it waits, and once they have gone
	Serial   int64     // higher for a later booking; the store sets it
}

// at returns the booking as it stands at a time.
func (b Booking) at(now time.Time) Booking {
	if b.Status.Live() && b.Status != Accepted && !now.Before(b.ExpiresAt) {
		b.Status = Expired
	}
	return b
}

// Reference returns a short name for people to quote. It is not enough to find the booking.
func (b Booking) Reference() string { return b.ID[:4] + "-" + b.ID[4:8] }
