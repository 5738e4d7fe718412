// Package booking holds, confirms, cancels and expires simulated bookings.
//
// A booking begins as a hold on a listing's nights at a fixed price. Paying confirms it, and
// cancelling releases it. Left alone, both a hold and a confirmed booking expire. Expiry is read
// from the clock, so it needs no background job.
//
//	held ──> confirmed ──> expired
//	  ├────> cancelled
//	  └────> expired
//
// Dates are ISO strings ("2027-03-10"), and check-out is free for the next guest.
package booking

import (
	"errors"
	"fmt"
	"strings"
	"time"
	"unicode/utf8"
)

// The errors of a [Service], for [errors.Is]. None holds an id, a path or a password.
var (
	ErrNotFound      = errors.New("no such booking")
	ErrTaken         = errors.New("another booking has some of those nights")
	ErrRequestReused = errors.New("the request id was already used with other arguments")
	ErrFull          = errors.New("too many live bookings")
	ErrRateLimited   = errors.New("too many new bookings")
	ErrInvalid       = errors.New("the offer cannot be booked")
	ErrUnavailable   = errors.New("the bookings database is unavailable")
)

// Text is one phrase in Spanish and in English.
type Text struct {
	ES string `json:"es"`
	EN string `json:"en"`
}

// Line is one row of a quote, in minor units. A discount is negative.
type Line struct {
	Label  Text  `json:"label"`
	Amount int64 `json:"amount"`
}

// Quote is the itemised price of a stay, in minor units.
type Quote struct {
	Nights   int    `json:"nights"`
	Lines    []Line `json:"lines"`
	Total    int64  `json:"total"`
	Currency string `json:"currency"`
	Digits   int    `json:"digits"`           // decimal places of the currency
	Symbol   string `json:"symbol,omitempty"` // written before an amount, such as "$"
}

// Offer is a priced stay. Stores keep it as JSON, so its field names must not change.
type Offer struct {
	Catalog  string `json:"catalog"`
	Listing  string `json:"listing"`
	Title    string `json:"title"`
	Place    string `json:"place,omitempty"`
	CheckIn  string `json:"checkIn"`
	CheckOut string `json:"checkOut"`
	Guests   int    `json:"guests"`
	Quote    Quote  `json:"quote"`
}

// Status is where a booking stands.
type Status string

// A booking is live, and keeps its nights from others, while it is held or confirmed.
const (
	Held      Status = "held"
	Confirmed Status = "confirmed"
	Cancelled Status = "cancelled"
	Expired   Status = "expired"
)

// Live reports whether a booking with this status keeps its nights.
func (s Status) Live() bool { return s == Held || s == Confirmed }

// Booking is an offer that someone took. Whoever knows its ID can pay or cancel it, so the ID
// stays out of logs.
type Booking struct {
	ID string
	Offer
	Status    Status
	ExpiresAt time.Time // when a live booking ends, or when an ended one did
}

// Key makes [Service.Hold] repeatable. A Key with no RequestID is no key.
type Key struct {
	RequestID string
	Arguments string // a fingerprint of what the caller sent
}

// Span is the nights of one live booking.
type Span struct{ Listing, CheckIn, CheckOut string }

const (
	maxNights = 365
	// maxName keeps a catalog and a listing id together within a PostgreSQL index entry.
	maxName = 1000
)

// Nights lists the dates from check-in to the eve of check-out.
func (o Offer) Nights() ([]string, error) {
	from, errFrom := time.Parse(time.DateOnly, o.CheckIn)
	to, errTo := time.Parse(time.DateOnly, o.CheckOut)
	if errFrom != nil || errTo != nil {
		return nil, fmt.Errorf("%w: dates must be written as YYYY-MM-DD", ErrInvalid)
	}
	if !to.After(from) || to.After(from.AddDate(0, 0, maxNights)) {
		return nil, fmt.Errorf("%w: a stay is from 1 to %d nights", ErrInvalid, maxNights)
	}
	var nights []string
	for night := from; night.Before(to); night = night.AddDate(0, 0, 1) {
		nights = append(nights, night.Format(time.DateOnly))
	}
	return nights, nil
}

func (o Offer) validate() error {
	for _, name := range [...]string{o.Catalog, o.Listing} {
		if name == "" || len(name) > maxName || !utf8.ValidString(name) || strings.ContainsRune(name, 0) {
			return fmt.Errorf("%w: catalog and listing ids are text of 1 to %d bytes", ErrInvalid, maxName)
		}
	}
	_, err := o.Nights()
	return err
}
