package main

import "errors"

// visit is all that a host asks of a server to show a traveller one listing.
func visit(c *client, d *dataset) error {
	if err := c.send("initialize", initializeParams(), nil); err != nil {
		return err
	}
	return errors.Join(
		c.expect(`"serverInfo"`),
		c.send("notifications/initialized", object{}, nil),
		listTools(c, d),
		readView(c, d),
		search(c, d),
		detailOf(c, arguments{ID: pick(c, d.listings...).ID}),
	)
}

func ping(c *client, _ *dataset) error {
	return errors.Join(c.send("ping", object{}, nil), c.expect(`"result"`))
}

func listTools(c *client, _ *dataset) error {
	return errors.Join(c.send("tools/list", object{}, nil), c.expect(`"get_listing_detail"`))
}

func readView(c *client, _ *dataset) error {
	return errors.Join(c.readView(nil), c.expect("/html"))
}

// check calls a tool and tests its answer.
func (c *client) check(tool string, args any, right func(*answer) bool) error {
	got, err := c.call(tool, args)
	if err == nil && !right(got) {
		return c.wrong(args, "not what "+tool+" should answer")
	}
	return err
}

func detailOf(c *client, a arguments) error {
	return c.check("get_listing_detail", a, func(got *answer) bool { return got.Listing.ID == a.ID })
}

func detail(c *client, d *dataset) error {
	a := arguments{ID: pick(c, d.listings...).ID}
	a.CheckIn, a.CheckOut = c.dates(c.between(2, 7))
	return detailOf(c, a)
}

// detailFlexible asks for distances, and for the cheapest runs in a month.
func detailFlexible(c *client, d *dataset) error {
	a := arguments{ID: pick(c, d.listings...).ID, Near: c.landmark(), Nights: c.between(2, 7)}
	a.CheckIn, a.CheckOut = c.dates(30)
	return detailOf(c, a)
}

func summarize(by string) operation {
	return func(c *client, d *dataset) error {
		a := c.plainSearch(d)
		a.By = by
		return c.check("summarize_listings", a, func(got *answer) bool { return (got.Matches > 0) == (len(got.Groups) > 0) })
	}
}

func compare(c *client, d *dataset) error {
	l := d.listings[c.random.IntN(len(d.listings)-2):]
	a := arguments{IDs: []string{l[0].ID, l[1].ID, l[2].ID}}
	a.CheckIn, a.CheckOut = c.dates(c.between(2, 7))
	return c.check("compare_listings", a, func(got *answer) bool { return len(got.Listings) == 3 })
}

func content(c *client, d *dataset) error {
	a := arguments{ID: pick(c, d.listings...).ID}
	return c.check("get_listing_content", a, func(got *answer) bool { return got.ID == a.ID })
}

func calendar(c *client, d *dataset) error {
	a := arguments{ID: pick(c, d.listings...).ID}
	return c.check("get_listing_calendar", a, func(got *answer) bool { return got.ID == a.ID && got.Today != "" })
}

func searchMap(c *client, d *dataset) error {
	return c.check("get_search_map", c.plainSearch(d), func(got *answer) bool { return (got.Matches > 0) == (len(got.Pins) > 0) })
}

// hold books a listing that no other client is booking, since losing a race is not what is timed.
func (c *client) hold(d *dataset) (object, error) {
	share := len(d.bookable) / maxConnections
	l := d.bookable[c.number+maxConnections*c.random.IntN(share)]
	held, err := c.call("start_mock_booking", arguments{ID: l.ID})
	if err != nil {
		return nil, err
	}
	return object{"bookingId": held.BookingID}, c.expect(`"status":"held"`)
}

// holdAndRelease releases at once, to stay under the cap on live bookings.
func holdAndRelease(c *client, d *dataset) error {
	booking, err := c.hold(d)
	if err != nil {
		return err
	}
	return c.check("cancel_mock_booking", booking, func(got *answer) bool { return got.Status == "cancelled" })
}

// pollBooking is what a view does while it waits for the payment.
func pollBooking(c *client, d *dataset) (err error) {
	if c.booking == nil {
		if c.booking, err = c.hold(d); err != nil {
			return err
		}
	}
	return c.check("get_booking", c.booking, func(got *answer) bool { return got.Status == "held" })
}
