package source

import (
	"bufio"
	"html"
	"io"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/area"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/table"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/value"
)

// Export writes a catalog as catalog JSON, one listing to a line. Loading it gives the same
// catalog. It includes the calendar URLs, which are secrets.
func Export(w io.Writer, c *catalog.Catalog) error {
	e := exporter{out: bufio.NewWriterSize(w, table.BufferBytes)}
	e.write("{\n\"meta\": ", exportMeta(&c.Meta))
	e.array("listings", len(c.Listings)+len(c.Inactive), func(i int) any {
		if i >= len(c.Listings) {
			return exportListing(&c.Inactive[i-len(c.Listings)], c.Meta.Currency)
		}
		return exportListing(&c.Listings[i], c.Meta.Currency)
	})
	if len(c.Areas) > 0 {
		e.array("areas", len(c.Areas), func(i int) any { return exportArea(c.Areas[i]) })
	}
	if len(c.Places) > 0 {
		e.array("places", len(c.Places), func(i int) any { return exportPlace(c.Places[i]) })
	}
	e.text("\n}\n")
	if e.err != nil {
		return e.err
	}
	return e.out.Flush()
}

// exporter writes until the first error.
type exporter struct {
	out *bufio.Writer
	err error
}

func (e *exporter) text(text string) {
	if e.err == nil {
		_, e.err = e.out.WriteString(text)
	}
}

func (e *exporter) write(before string, value any) {
	e.text(before)
	if e.err == nil {
		e.err = json.MarshalWrite(e.out, value, jsontext.AllowInvalidUTF8(true), json.Deterministic(true))
	}
}

func (e *exporter) array(name string, n int, item func(int) any) {
	e.text(",\n\"" + name + "\": [")
	for i, before := 0, "\n"; i < n && e.err == nil; i, before = i+1, ",\n" {
		e.write(before, item(i))
	}
	e.text("\n]")
}

type metaJSON struct {
	ID           string    `json:"id,omitzero"`
	Name         string    `json:"name,omitzero"`
	Accent       string    `json:"accent,omitzero"`
	Currency     string    `json:"currency"`
	Locale       string    `json:"locale,omitzero"`
	Timezone     string    `json:"timezone,omitzero"`
	Taxes        []taxJSON `json:"taxes,omitempty"`
	BookingURL   string    `json:"bookingUrl,omitzero"`
	PhotoOrigins []string  `json:"photoOrigins,omitempty"`

	WeekendNights []string           `json:"weekendNights,omitempty"`
	ChildUnder    int                `json:"childUnder,omitzero"`
	ExchangeRates map[string]float64 `json:"exchangeRates,omitempty"`

	Checkout            catalog.Checkout `json:"checkout,omitempty"`
	Contact             contactJSON      `json:"contact,omitzero"`
	PaymentInstructions string           `json:"paymentInstructions,omitempty"`
	PaymentURL          string           `json:"paymentUrl,omitempty"`

	FeedHorizonDays int       `json:"feedHorizonDays,omitzero"`
	ExactLocations  bool      `json:"exactLocations,omitzero"`
	MapTiles        tilesJSON `json:"mapTiles,omitzero"`
}

func exportMeta(m *catalog.Meta) metaJSON {
	out := metaJSON{ID: m.ID, Name: m.Name, Accent: m.Accent, Currency: m.Currency.Code, Locale: string(m.Locale), BookingURL: m.BookingURL, PhotoOrigins: m.PhotoOrigins}
	out.Checkout, out.Contact = m.Checkout, contactJSON(m.Contact)
	out.PaymentInstructions, out.PaymentURL = m.PaymentInstructions, m.PaymentURL
	out.FeedHorizonDays = m.FeedHorizonDays
	out.ExactLocations, out.MapTiles = m.ExactLocations, tilesJSON(m.MapTiles)
	if m.Timezone != nil {
		out.Timezone = m.Timezone.String()
	}
	out.Taxes, out.WeekendNights = exportTaxes(m.Taxes, m.Currency), dayNames(m.WeekendNights)
	out.ChildUnder, out.ExchangeRates = m.ChildUnder, m.ExchangeRates
	return out
}

type listingJSON struct {
	ID           string       `json:"id"`
	Title        string       `json:"title"`
	Active       *bool        `json:"active,omitzero"`
	Description  string       `json:"description,omitzero"`
	Type         catalog.Type `json:"type,omitzero"`
	Neighborhood string       `json:"neighborhood,omitzero"`
	Borough      string       `json:"borough,omitzero"`
	City         string       `json:"city,omitzero"`
	Lat          *float64     `json:"lat,omitzero"`
	Lng          *float64     `json:"lng,omitzero"`
	Guests       *int         `json:"guests,omitzero"`
	Bedrooms     *int         `json:"bedrooms,omitzero"`
	Beds         *int         `json:"beds,omitzero"`
	Bathrooms    *float64     `json:"bathrooms,omitzero"`
	Amenities    []string     `json:"amenities,omitempty"`
	Lacks        []string     `json:"lacks,omitempty"`
	Photos       []string     `json:"photos,omitempty"`
	Rating       *float64     `json:"rating,omitzero"`
	Reviews      *int         `json:"reviews,omitzero"`
	FreeNights   *int         `json:"freeNights,omitzero"`
	Host         hostJSON     `json:"host,omitzero"`
	pricesJSON
	rulesJSON
	policiesJSON
	Blocked    []rangeJSON `json:"blocked,omitzero"` // an empty list says that all nights are free
	Unknown    []rangeJSON `json:"unknown,omitempty"`
	Calendars  []string    `json:"calendars,omitempty"`
	BookingURL string      `json:"bookingUrl,omitzero"`
}

type hostJSON struct {
	Name string `json:"name"`
}

type rangeJSON struct {
	From string `json:"from,omitzero"`
	To   string `json:"to,omitzero"`
}

func exportListing(l *catalog.Listing, currency catalog.Currency) *listingJSON {
	out := &listingJSON{
		ID: l.ID, Title: asHTML(l.Title), Description: asHTML(l.Description), Type: l.Type,
		Neighborhood: l.Neighborhood, Borough: l.Borough, City: l.City,
		Guests: l.Guests.Ptr(), Bedrooms: l.Bedrooms.Ptr(), Beds: l.Beds.Ptr(), Bathrooms: l.Bathrooms.Ptr(),
		Amenities: l.Amenities.Texts(), Lacks: l.Lacks.Texts(), Photos: l.Photos, Rating: l.Rating.Ptr(), Reviews: l.Reviews.Ptr(), FreeNights: l.FreeNights.Ptr(), Host: hostJSON(l.Host),
		pricesJSON: exportPrices(l, currency), rulesJSON: exportRules(l), policiesJSON: exportPolicies(l),
		Calendars: l.Feeds, BookingURL: l.BookingURL,
	}
	if l.Inactive {
		out.Active = new(false)
	}
	if l.Location.Known {
		out.Lat, out.Lng = &l.TrueLocation.Lat, &l.TrueLocation.Lng
	}
	if l.Calendar.Stated {
		out.Blocked = []rangeJSON{}
	}
	for _, r := range l.Calendar.Blocked {
		out.Blocked = append(out.Blocked, rangeJSON{From: r.From.String(), To: r.To.String()})
	}
	for _, r := range l.Calendar.Unknown {
		var open rangeJSON
		if !r.From.IsZero() {
			open.From = r.From.String()
		}
		if r.To != catalog.MaxDate {
			open.To = r.To.String()
		}
		out.Unknown = append(out.Unknown, open)
	}
	return out
}

// asHTML escapes the rare text that would be taken for markup when it is loaded again.
func asHTML(text string) string {
	if value.WithoutHTML(text) != text {
		return html.EscapeString(text)
	}
	return text
}

func exportArea(a catalog.Area) area.Outline {
	o := area.Outline{Name: a.Name, Rings: make([][]area.Position, len(a.Rings))}
	for i, ring := range a.Rings {
		for _, p := range ring {
			o.Rings[i] = append(o.Rings[i], area.Position{p.Lng, p.Lat})
		}
	}
	return o
}
