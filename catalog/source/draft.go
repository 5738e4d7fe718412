package source

import (
	"cmp"
	"strings"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/fault"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/table"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/value"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/vocab"
)

// listingReader turns rows into listings, in one pass over a file.
type listingReader struct {
	folder     string // where relative paths start
	uploaded   bool   // whether it may name no path at all
	dates      value.DateReader
	lists      value.ListReader
	labels     value.Labels
	labelTable *catalog.LabelTable
	prices     priceReader
	amenities  amenityReader
	statuses   statusReader
	placed     map[string]bool // whether each column such as "Area" has held a place, by its header
	overlooked fault.Log       // the problems of inactive rows
	types      map[[2]string]catalog.Type

	listings   []catalog.Listing
	ids        map[string]bool // of the active listings
	scores     []listingScore
	currencies map[string]int // how many prices name each currency; "" for those that name none
}

// draft is a listing while its row is being read.
type draft struct {
	catalog.Listing
	catalog.Policies
	catalog.Private
	*listingReader
	row  *row
	till value.Till
	rowAmenities
	rowPrices
}

// rowAmenities are the labels of a row, until all its columns have had their say.
type rowAmenities struct {
	offered, lacked []string
	denied          []string // the amenities that a column such as "No pets" rules out
}

// rowPrices is what the prices of a row say that is needed once the rest has been read.
type rowPrices struct {
	taxation      taxation
	priceCurrency string // the one that its first price names
	onlySeasons   bool   // whether it has no price for the rest of the year
}

func newListingReader(folder string, learned lessons) listingReader {
	return listingReader{
		folder: folder, dates: value.DateReader{Order: learned.order}, labels: value.Labels{}, labelTable: new(catalog.LabelTable),
		prices:    priceReader{headings: map[string]*heading{}, sheets: &sideSheets{}},
		amenities: amenityReader{items: map[string]listedAmenity{}, columns: map[string]amenityColumn{}},
		statuses:  statusReader{settled: learned.statuses, seen: map[string]statusColumn{}},
		types:     map[[2]string]catalog.Type{}, placed: map[string]bool{}, ids: map[string]bool{}, currencies: map[string]int{},
	}
}

// add reads one row, unless it has to be skipped.
func (d *draft) add(r *row, currency catalog.Currency) {
	if r.Fault != nil {
		r.skip("", r.Fault, "")
	} else if label, ok := r.summary(); ok {
		r.skip("", fault.NotListing, label)
	}
	*d = draft{listingReader: d.listingReader, row: r, till: till(currency)}
	if !r.skipped {
		d.readStatus()
		d.takeCalendarLinks()
		d.takeSecrets()
		d.takeContacts()
		d.takeCodesFromCharges()
	}
	for _, f := range fields {
		if f.read != nil && !r.skipped {
			f.read(d, f.name)
		}
	}
	if r.skipped {
		return
	}
	d.ID = strings.Clone(d.ID)
	d.Listing.Policies, d.Listing.Private = catalog.Given(d.Policies), catalog.Given(d.Private)
	d.Amenities, d.Lacks = d.labelTable.Labels(d.offered...), d.labelTable.Labels(d.lacked...)
	if !d.Inactive {
		d.ids[d.ID] = true
	}
	d.listings = append(d.listings, d.Listing)
}

func (d *draft) readBathrooms(field string) {
	if d.Bathrooms = optional(d.row, field, value.Bathrooms); !d.Bathrooms.Known {
		d.Bathrooms = optional(d.row, "bathroomsText", value.Bathrooms)
	}
}

// readBedroomsAndBathrooms reads "3/2.5", where no column of their own has given them.
func (d *draft) readBedroomsAndBathrooms(field string) {
	if d.Bedrooms.Known || d.Bathrooms.Known {
		return
	}
	if both := optional(d.row, field, value.BedroomsAndBathrooms); both.Known {
		d.Bedrooms, d.Bathrooms = catalog.Known(both.Value.Bedrooms), catalog.Known(both.Value.Bathrooms)
	}
}

// readWhereabouts fills in, from a column such as "Location" or "Area", what the others left unsaid.
func (d *draft) readWhereabouts(field string) {
	for _, col := range d.row.columns(field) {
		c := d.row.cell(col)
		if vocab.SaysNothing(c.Text) {
			continue
		}
		w := value.WhereaboutsOf(c)
		if w.Address != "" && d.Place() == "" {
			d.row.complainIn(col, fault.AddressAsPlace, "")
		}
		if !d.Location.Known {
			d.Location = w.Point
		}
		if w.Neighborhood != d.City {
			d.Neighborhood = cmp.Or(d.Neighborhood, w.Neighborhood)
		}
		d.City, d.Address = cmp.Or(d.City, w.City), cmp.Or(d.Address, w.Address)
		d.placed[col.Header] = d.placed[col.Header] || w != value.Whereabouts{}
	}
}

func (b *listingReader) placeType(r *row) catalog.Type {
	let, building := r.first("type").Text, r.first("propertyType").Text
	if t, ok := b.types[[2]string{let, building}]; ok {
		return t
	}
	t := value.CombineTypes(value.KindOfPlace(let), value.KindOfPlace(building), building)
	switch {
	case t != "" && len(b.types) < table.MaxListItems:
		b.types[[2]string{strings.Clone(let), strings.Clone(building)}] = t
	case t != "":
	case !vocab.SaysNothing(let):
		r.complain("type", fault.NotType, let)
	case !vocab.SaysNothing(building):
		r.complain("propertyType", fault.NotType, building)
	}
	return t
}

func location(r *row) (at catalog.Fact[catalog.Point]) {
	lat, lng := optional(r, "lat", value.Latitude), optional(r, "lng", value.Longitude)
	switch {
	case lat.Known && lng.Known:
		at = catalog.Known(catalog.Point{Lat: lat.Value, Lng: lng.Value})
	case lat.Known && vocab.SaysNothing(r.first("lng").Text):
		r.complain("lng", fault.Missing, "")
	case lng.Known && vocab.SaysNothing(r.first("lat").Text):
		r.complain("lat", fault.Missing, "")
	default:
		at = optional(r, "coordinates", value.Coordinates)
	}
	at.Known = at.Value != catalog.Point{} // exports write 0, 0 for no position
	return at
}

// calendar reads the blocked and the unknown nights. If any cannot be read, no night is vouched for.
func (b *listingReader) calendar(r *row) (calendar catalog.Calendar) {
	sound := true
	read := func(field string) (all catalog.Ranges, stated bool) {
		for _, col := range r.columns(field) {
			c := r.cell(col)
			if isNone := c.Text != "" && vocab.Meaning("zero", c.Text) != ""; isNone || vocab.SaysNothing(c.Text) {
				stated = stated || isNone
				continue
			}
			nights, f := b.dates.Nights(c, field == "unknown")
			if f != nil {
				r.complainIn(col, f, c.Text)
				sound = false
			}
			all, stated = append(all, nights...), true
		}
		return catalog.NewRanges(all...), stated
	}
	calendar.Blocked, calendar.Stated = read("blocked")
	calendar.Unknown, _ = read("unknown")
	if !sound {
		calendar.Unknown = catalog.Always
	}
	return calendar
}
