package result

import (
	"strings"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/search"
	"github.com/vidriera/storefront-mcp/catalog/words"
)

// Checkout says where a listing is booked.
type Checkout string

// The kinds of checkout.
const (
	Simulated Checkout = "simulated"
	External  Checkout = "external"
	ByRequest Checkout = "request"
)

// Detail is the result of get_listing_detail.
type Detail struct {
	Listing  Listing      `json:"listing"`
	Currency string       `json:"currency"`
	Today    catalog.Date `json:"today"`
	Checkout Checkout     `json:"checkout"`
	CheckIn  catalog.Date `json:"checkIn,omitempty"`
	CheckOut catalog.Date `json:"checkOut,omitempty"`
	Party
	Controls     PartyControls `json:"party"`
	Availability Availability  `json:"availability,omitempty"`
	Quote        *Quote        `json:"quote,omitempty"`
	ReserveURL   string        `json:"reserveUrl,omitempty"`
	BookingID    string        `json:"bookingId,omitempty" jsonschema:"the id that a request sent from reserveUrl will have"`
	Obstacle
	NearestDates  []Dates    `json:"nearestDates,omitempty"`
	CheapestDates []Dates    `json:"cheapestDates,omitempty"`
	Distances     []Distance `json:"distances,omitempty"`
	Remarks
	Storefront Storefront `json:"storefront"`
	Notice     Notice     `json:"notice"`

	meta *catalog.Meta
}

// Listing is a card with the rest of a listing's facts.
type Listing struct {
	Card
	Description     string   `json:"description,omitempty"`
	Borough         string   `json:"borough,omitempty"`
	City            string   `json:"city,omitempty"`
	Lat             *float64 `json:"lat,omitempty"`
	Lng             *float64 `json:"lng,omitempty"`
	Beds            *int     `json:"beds,omitempty"`
	Bathrooms       *float64 `json:"bathrooms,omitempty"`
	Amenities       []string `json:"amenities,omitempty"`
	MoreAmenities   int      `json:"moreAmenities,omitempty"`
	Lacks           []string `json:"lacks,omitempty"`
	Host            *Host    `json:"host,omitempty"`
	MaxNights       int      `json:"maxNights,omitempty"`
	WeeklyDiscount  float64  `json:"weeklyDiscount,omitempty"`
	MonthlyDiscount float64  `json:"monthlyDiscount,omitempty"`
	ArrivalRules    []string `json:"arrivalRules,omitempty"`
	Deposit         float64  `json:"deposit,omitempty"`
	Policies
}

// Host is whoever receives the guests.
type Host struct {
	Name string `json:"name"`
}

// NewDetail returns a listing's detail for the trip that the candidate describes.
func NewDetail(meta *catalog.Meta, l *catalog.Listing, c Candidate, amenities search.Amenities, lang words.Lang) Detail {
	d := Detail{
		Listing: Listing{
			Card:            c.Card,
			Description:     l.Description,
			Amenities:       names(amenities.Offered),
			Lacks:           names(amenities.Lacking),
			Borough:         l.Borough,
			City:            l.City,
			Beds:            l.Beds.Ptr(),
			Bathrooms:       l.Bathrooms.Ptr(),
			MaxNights:       l.MaxNights,
			WeeklyDiscount:  l.WeeklyDiscount.Brief().Float(),
			MonthlyDiscount: l.MonthlyDiscount.Brief().Float(),
			ArrivalRules:    arrivalRules(l, lang),
			Deposit:         meta.Currency.Decimal(l.Deposit),
			Policies:        Policies(l.Policies.Get()),
		},
		Currency:     meta.Currency.Code,
		CheckIn:      c.CheckIn,
		CheckOut:     c.CheckOut,
		Availability: c.Availability,
		Quote:        c.Quote,
		Obstacle:     c.Obstacle,
		Storefront:   newStorefront(meta),
		Notice:       listingNotice.about(c.Card),
		meta:         meta,
	}
	if l.Location.Known {
		d.Listing.Lat, d.Listing.Lng = new(l.Location.Value.Lat), new(l.Location.Value.Lng)
	}
	if l.Host.Name != "" {
		d.Listing.Host = &Host{catalog.Clip(l.Host.Name, 80)}
	}
	return d
}

func names(labels []search.AmenityLabel) []string {
	list := make([]string, len(labels))
	for i, label := range labels {
		list[i] = label.Name
	}
	return list
}

func (Detail) limits() (text, structured int) { return 6000, 16000 }

func (d Detail) within(r room) Result {
	l := &d.Listing
	l.Card, l.Policies = l.Card.within(r, wholeTitle), l.Policies.within(r)
	l.Description = r.clip(l.Description, 2500)
	l.Borough, l.City = r.clip(l.Borough, 80), r.clip(l.City, 80)
	amenities := r.clipAll(l.Amenities, 120, 100)
	l.Amenities, l.MoreAmenities = amenities, len(l.Amenities)-len(amenities)
	l.Lacks = r.clipAll(l.Lacks, 40, 100)
	d.Remarks = d.Remarks.within(r)
	if r == 0 {
		d.ReserveURL, d.BookingID = "", ""
	}
	return d
}

func (d Detail) write(t *text) {
	l, currency := d.Listing, d.meta.Currency
	t.line(l.heading())
	t.facts("", l.URL)
	t.facts("", sayWhere(t.Lang, l.Type, l.Neighborhood, l.Borough, l.City), l.rating(t.Lang))
	t.facts("", count(t.Lang, l.Guests, "count.guests"), count(t.Lang, l.Bedrooms, "count.bedrooms"),
		count(t.Lang, l.Beds, "count.beds"), sayBathrooms(t.Lang, l.Bathrooms))
	price := l.price(currency, t.Lang)
	if l.WithTaxes {
		price = t.Say("text.withTaxes", "price", price)
	}
	t.facts("", price, l.caveats(t.Lang))
	t.facts("", append(l.stayRules(t.Lang), l.ArrivalRules...)...)
	d.writeTrip(t)
	writeDistances(t, d.Distances)
	t.notes(d.Notes)
	l.write(t)
	if l.Host != nil {
		t.hostWords("text.host", l.Host.Name)
	}
	t.hostWords("text.amenities", strings.Join(l.Amenities, "; "))
	if l.MoreAmenities > 0 {
		t.say("text.moreAmenities", "count", l.MoreAmenities)
	}
	t.hostWords("text.lacks", strings.Join(l.Lacks, "; "))
	t.hostWords("text.description", l.Description)
	t.hostNotice()
}

func (d Detail) writeTrip(t *text) {
	if d.CheckIn.IsZero() {
		t.say("text.sendDates", "today", catalog.SayToday(d.Today))
		t.facts("", d.say(t.Lang))
	} else {
		t.facts("", d.Listing.stay().In(t.Lang), d.say(t.Lang), d.Availability.label(t.Lang))
	}
	t.facts("", d.Problem)
	if len(d.NearestDates) > 0 {
		t.line(SayNearestDates(d.NearestDates, d.meta.Currency, t.Lang))
	}
	if len(d.CheapestDates) > 0 {
		t.line(sayDates("text.cheapestDates", d.CheapestDates, d.meta.Currency, t.Lang))
	}
	if d.Quote != nil {
		d.Quote.write(t, d.meta.Currency)
	} else {
		writeDeposit(t, d.meta.Currency, d.Listing.Deposit)
	}
	switch {
	case d.ReserveURL == "":
	case d.Checkout == External:
		t.say("text.bookWithHost", "url", d.ReserveURL)
	case d.Checkout == ByRequest:
		t.say("text.bookByRequest", "url", d.ReserveURL, "id", d.BookingID)
	default:
		t.say("text.bookSimulated", "url", d.ReserveURL)
	}
}

func (l Listing) stayRules(lang words.Lang) []string {
	var rules []string
	if l.MinNights > 0 {
		rules = append(rules, lang.Count("text.minNights", l.MinNights))
	}
	if l.MaxNights > 0 && l.MaxNights < catalog.MaxNights {
		rules = append(rules, lang.Count("text.maxNights", l.MaxNights))
	}
	if l.WeeklyDiscount > 0 {
		rules = append(rules, lang.Say("text.weeklyDiscount", "percent", l.WeeklyDiscount))
	}
	if l.MonthlyDiscount > 0 {
		rules = append(rules, lang.Say("text.monthlyDiscount", "percent", l.MonthlyDiscount))
	}
	return rules
}

func sayBathrooms(lang words.Lang, n *float64) string {
	if n == nil {
		return ""
	}
	return lang.Say("count.bathrooms", "count", *n)
}
