// Package ical turns iCalendar feeds (RFC 5545), in files or at URLs, into the nights that a
// listing has taken. A [Sync] keeps them up to date, and [Write] makes a feed of our own.
//
// An event takes the nights from the day it starts to the day it ends, in the catalog's time
// zone, and at least one, unless it is a short one on a stay's last morning. Every event counts
// unless it is cancelled: tentative ones, and those shown as "free", which is how Google Calendar
// creates all-day events.
//
// A feed vouches for its other nights, up to a year after it was read, only while it is recent
// and all of it is understood apart from events that are plainly over. Otherwise what it is known
// to block stays blocked, and the rest is unknown.
//
// A feed's URL is a secret and its events can name guests, so no log line, error or [Status]
// holds more than the URL's domain and an event's position and dates.
package ical
