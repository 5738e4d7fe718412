package catalog

import (
	"cmp"
	"math"
	"slices"
)

// Limits on a listing, in bytes. Results keep to their own size limits because of them.
const (
	MaxIDBytes  = 100
	MaxURLBytes = 2000
)

// MaxFees is the most fees that a listing may have.
const MaxFees = 12

// Listing is one place to stay. Only ID, Title and Price are required: an empty string, a nil
// slice and an unset [Fact] mean that the catalog does not say.
type Listing struct {
	// The fields that a dated search reads for every listing come first, to share cache lines.
	Price           Amount // a night, before taxes
	WeekendPrice    Amount // 0 for the same
	CleaningFee     Amount // once a stay
	ExtraGuestFee   Amount // for each night, and each guest beyond GuestsIncluded
	GuestsIncluded  int    // 0 stands for one
	PetFee          Amount // once a stay, when there are pets
	Deposit         Amount // refundable, and never part of a total
	WeeklyDiscount  Percent
	MonthlyDiscount Percent
	Fees            []Fee
	Taxes           []Tax // its own; see [Meta.TaxesOf]
	taxes           []Tax // what [Meta.TaxesOf] returns, once [New] has asked it

	MinNights         int      // 0 for no minimum
	WeekendMinNights  int      // for an arrival on a weekend night; 0 for the same
	MaxNights         int      // 0 for no maximum
	NoticeDays        int      // between booking and arriving
	BookingWindowDays int      // the most between booking and arriving; 0 for no limit
	BufferNights      int      // free on each side of a taken night; at most [MaxBufferNights]
	ArrivalDays       Weekdays // zero for any
	Estimate          bool     // it has a price or a stay rule that could not be read
	PetEstimate       bool     // it says that pets cost more, and no fee says how much
	Inactive          bool     // it is not served; see [Catalog.Inactive]

	CalendarRates *CalendarRates // nil for none
	Rates         Rates
	Calendar      Calendar
	Feeds         []string // iCal URLs and absolute file paths; secret

	ID          string
	Title       string
	Description string
	Type        Type

	Neighborhood string
	Borough      string
	City         string
	Location     Fact[Point] // public: [New] snaps it to a grid
	TrueLocation Point       // set by [New]; private

	Guests    Fact[int]
	Bedrooms  Fact[int]
	Beds      Fact[int]
	Bathrooms Fact[float64]
	Amenities Labels // the catalog's own labels
	Lacks     Labels // the labels of amenities that it states it does not have

	Photos  []string
	Rating  Fact[float64] // out of 5
	Reviews Fact[int]
	Host    Host
	// FreeNights is how many nights of the coming year were free when the catalog was made. It names
	// no dates, so it only ranks.
	FreeNights Fact[int]

	BookingURL string // the operator's checkout; see [Meta.CheckoutURL]

	Policies Optional[Policies]
	Private  Optional[Private]
}

// IsEstimate reports whether the host must confirm what a party pays.
func (l *Listing) IsEstimate(pets int) bool { return l.Estimate || l.PetEstimate && pets > 0 }

// Policies is what a host wants known before anyone books, in their own words.
type Policies struct {
	CheckInTime, CheckOutTime string
	HouseRules                string
	CancellationPolicy        string
	License                   string
	AreaDescription           string
}

// Private is what no traveller is shown.
type Private struct {
	Address, ArrivalNotes string
}

// IsIn reports whether the listing names a city, or a part of one, as where it is.
func (l *Listing) IsIn(city string) bool {
	name := Words(city)
	return slices.Equal(name, Words(l.City)) || slices.Equal(name, Words(l.Borough)) || l.City == "" && slices.Equal(name, Words(l.Neighborhood))
}

// Place returns the most specific name that the listing gives for where it is.
func (l *Listing) Place() string { return cmp.Or(l.Neighborhood, l.Borough, l.City) }

// Host is whoever receives the guests.
type Host struct {
	Name string
}

// Fact is a value that a catalog may leave out. The zero value is unknown, which differs from
// a known zero: a studio has 0 bedrooms.
type Fact[T any] struct {
	Value T
	Known bool
}

// Known returns a fact that the catalog states.
func Known[T any](value T) Fact[T] { return Fact[T]{value, true} }

// Ptr returns the value, or nil if it is unknown, for optional JSON fields.
func (f Fact[T]) Ptr() *T {
	if !f.Known {
		return nil
	}
	return new(f.Value)
}

// Optional holds a large value that many catalogs leave out, in the room of a pointer.
type Optional[T comparable] struct{ value *T }

// Given returns an optional value. A zero one takes no memory.
func Given[T comparable](value T) Optional[T] {
	var zero T
	if value == zero {
		return Optional[T]{}
	}
	return Optional[T]{new(value)}
}

// Get returns the value, which is zero if it was left out.
func (o Optional[T]) Get() (value T) {
	if o.value == nil {
		return value
	}
	return *o.value
}

// Equal reports whether both have the same value.
func (o Optional[T]) Equal(other Optional[T]) bool { return o.Get() == other.Get() }

// Point is a position in degrees.
type Point struct{ Lat, Lng float64 }

// Valid reports whether p is on the globe.
func (p Point) Valid() bool { return math.Abs(p.Lat) <= 90 && math.Abs(p.Lng) <= 180 }

// Hundredths rounds a rating or a distance to the two decimals with which it is shown and compared.
func Hundredths(x float64) float64 { return math.Round(x*100) / 100 }
