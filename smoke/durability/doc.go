// Package durability tests bookings through the real binary, with several processes on one
// database: races, kill -9 and outages, on SQLite and on PostgreSQL.
//
// PostgreSQL is the server that STOREFRONT_TEST_POSTGRES names. The tests that stop a server
// start their own, and need initdb. The soak, and the crowd of stalled clients, run only when
// the soak is given a duration:
//
//	STOREFRONT_TEST_SOAK=5m go test -count=1 -v -run 'Soak|Crowd' ./smoke/durability
package durability
