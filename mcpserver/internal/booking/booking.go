// Package booking holds, confirms, cancels and expires simulated bookings.
//
// A booking begins as a hold on a listing's nights at a fixed price. Paying confirms it, and
// cancelling releases it. Left alone, both a hold and a confirmed booking expire. Expiry is read
// from the clock, so it needs no background job. Whether its nights are kept from anyone else
// depends on its [Policy].
//
//	held ──> confirmed ──> expired
//	  ├────> cancelled
//	  └────> expired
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

// A booking is live while it is held or confirmed.
const (
	Held      Status = "held"
	Confirmed Status = "confirmed"
	Cancelled Status = "cancelled"
	Expired   Status = "expired"
)

// Live reports whether a booking with this status is still in force.
func (s Status) Live() bool { return s == Held || s == Confirmed }

// Booking is an offer that someone took. Whoever knows its ID can pay or cancel it, so the ID
// stays out of logs.
type Booking struct {
	ID string
	Offer
	Policy    Policy
	Holder    Holder
	Status    Status
	Paid      bool      // it is confirmed, or was until it expired
	ExpiresAt time.Time // when a live booking ends, or when an ended one did
}

// Reference returns a short name for people to quote. It is not enough to find the booking.
func (b Booking) Reference() string { return b.ID[:4] + "-" + b.ID[4:8] }
