package catalog

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/vidriera/storefront-mcp/catalog/words"
)

func yearly(from, to string) Season {
	return Season{must(ParseMonthDay(from)), must(ParseMonthDay(to))}
}

func tripOf(from, to string, p Party) Trip { return Trip{Party: p}.On(span(from, to)) }

func TestTotals(t *testing.T) {
	feb := func(nights int, p Party) Trip { return Trip{day("2027-02-11"), nights, p} } // a Thursday
	winter := Listing{Price: 100, Rates: NewRates(Rate{Season: yearly("12-15", "04-16"), Price: 2900})}
	for name, c := range map[string]struct {
		meta    Meta
		listing Listing
		trip    Trip
		total   Amount
	}{
		"weekend":         {Meta{}, Listing{Price: 100, WeekendPrice: 150}, feb(3, Party{}), 400},
		"another weekend": {Meta{WeekendNights: WeekdaysOf(time.Thursday)}, Listing{Price: 100, WeekendPrice: 150}, feb(3, Party{}), 350},
		"extra guests":    {Meta{}, Listing{Price: 50, GuestsIncluded: 2, ExtraGuestFee: 10, CleaningFee: 20}, feb(2, Party{Adults: 2, Children: 2, Infants: 1}), 160},
		"one pet fee":     {Meta{}, Listing{Price: 100, PetFee: 30, Deposit: 500}, feb(2, Party{Pets: 2}), 230},
		"capped tax": {
			Meta{Taxes: []Tax{{Amount: 4, Per: PerGuestNight, MaxNights: 7, ExemptChildren: true}}},
			Listing{Price: 100}, feb(8, Party{Adults: 3, Children: 1}), 884,
		},
		"net of an included tax": {
			Meta{Taxes: []Tax{{Percent: percent(16), Included: true}, {Percent: percent(5)}}}, Listing{Price: 1160}, feb(1, Party{}), 1210,
		},
		"a rate inside another": {
			Meta{}, Listing{Price: 65, Rates: NewRates(Rate{Range: span("2027-02-01", "2027-03-01"), Price: 160}, Rate{Range: span("2027-02-12", "2027-02-15"), Price: 200})},
			feb(2, Party{}), 360,
		},
		"a season's price on its weekend": {Meta{}, Listing{Price: 100, WeekendPrice: 150, Rates: winter.Rates}, feb(2, Party{}), 5800},
		"a season's end":                  {Meta{}, winter, tripOf("2029-04-15", "2029-04-17", Party{}), 3000},
		"its end in a leap year":          {Meta{}, winter, tripOf("2028-04-15", "2028-04-17", Party{}), 3000},
		"a whole year of it":              {Meta{}, winter, tripOf("2027-01-01", "2028-01-01", Party{}), 122*2900 + 243*100},
	} {
		want(t, name, c.meta.Quote(&c.listing, c.trip).Total, c.total)
	}
}

func TestEveryChargeHasItsLine(t *testing.T) {
	meta := Meta{Taxes: []Tax{{Name: "IVA", Percent: percent(16), OnCleaning: true, Included: true}, {Name: "Tasa", Amount: 2_00, Per: PerGuestNight}}}
	l := Listing{
		Price: 1160_00, GuestsIncluded: 2, ExtraGuestFee: 58_00, CleaningFee: 116_00, PetFee: 232_00, Deposit: 900_00, Guests: Known(4),
		Fees: []Fee{{"Resort", 50_00, PerNight, false}, {"Toallas", 11_60, PerGuest, true}},
	}
	party := Party{Adults: 3, Children: 1, Pets: 1}
	q := meta.Quote(&l, Trip{Nights: 2, Party: party})
	want(t, "lines", inSpanish(meta.Lines(q)), []worded{
		{"2 noches", 2320_00}, {"2 huéspedes extra", 232_00}, {"Limpieza", 116_00}, {"Cuota por mascota", 232_00}, {"Resort", 100_00}, {"Toallas", 46_40}, {"Tasa", 16_00},
	})
	want(t, "included", inSpanish(meta.IncludedTaxes(q)), []worded{{"IVA incluido (16%)", 406_40}})
	want(t, "total and deposit", []Amount{q.Total, q.Deposit}, []Amount{3062_40, 900_00})
	want(t, "a night, cleaning and the rest", []Amount{meta.NightlyPrice(&l, party), meta.CleaningPrice(&l, party), meta.OtherStayFees(&l, party)}, []Amount{1334_00, 116_00, 278_40})
	want(t, "what changes the price", meta.PartyPricing(&l), PartyPricing{Guests: true, Pets: true})
	meta.Taxes[1].ExemptChildren = true
	want(t, "children too", meta.PartyPricing(&l).Children, true)
	want(t, "nothing does", taxed.PartyPricing(&flat), PartyPricing{})
}

func TestTaxesByCityAndListing(t *testing.T) {
	meta := Meta{Taxes: []Tax{{Name: "ISH", Percent: 6, City: "Cancún"}, {Name: "IVA", Percent: 16}, {Name: "ISH", Percent: 3}}}
	c := New(meta, []Listing{
		{ID: "a", City: "CANCUN"}, {ID: "b", City: "Tulum"}, {ID: "c", City: "Cancún", Taxes: []Tax{{Name: "iva", Percent: 8}, {Name: "Eco", Percent: 1}}}, {ID: "d"},
	}, nil)
	var got []string
	for i := range c.Listings {
		said := []string{fmt.Sprint(c.Listings[i].Estimate)}
		for _, tax := range c.Meta.TaxesOf(&c.Listings[i]) {
			said = append(said, fmt.Sprint(tax.Name, tax.Percent))
		}
		got = append(got, strings.Join(said, " "))
	}
	want(t, "taxes", got, []string{"false IVA16 ISH6", "false IVA16 ISH3", "false ISH6 iva8 Eco1", "true IVA16 ISH3"})
}

func TestConflictingRates(t *testing.T) {
	a, shifted, later := span("2027-03-01", "2027-03-05"), span("2027-03-03", "2027-03-07"), span("2027-03-05", "2027-03-09")
	for name, c := range map[string]struct {
		rates     []Rate
		conflicts int
	}{
		"two prices":        {[]Rate{{Range: shifted, Price: 1}, {Range: a, Price: 2}}, 1},
		"the same price":    {[]Rate{{Range: a, Price: 1}, {Range: shifted, Price: 1}}, 0},
		"different things":  {[]Rate{{Range: a, Price: 1}, {Range: shifted, MinNights: 2}}, 0},
		"one after another": {[]Rate{{Range: a, Price: 1}, {Range: later, Price: 2}}, 0},
		"one is shorter":    {[]Rate{{Range: a, Price: 1}, {Range: Stay(a.From, 1), Price: 2}}, 0},
		"over New Year":     {[]Rate{{Season: yearly("12-30", "01-03"), MinNights: 2}, {Season: yearly("01-01", "01-05"), MinNights: 3}}, 1},
		"apart each year":   {[]Rate{{Season: yearly("12-30", "01-03"), Price: 2}, {Season: yearly("01-03", "01-07"), Price: 3}}, 0},
	} {
		want(t, name, len(NewRates(c.rates...).Conflicts()), c.conflicts)
	}
}

func TestARefusalNamesItsRuleAndOthersAreOffered(t *testing.T) {
	today, booked := day("2027-02-01"), Calendar{Stated: true, Blocked: Ranges{span("2027-02-20", "2027-02-22")}}
	for _, c := range []struct {
		listing       Listing
		stay, nearest Range
		says          string
	}{
		{Listing{WeekendMinNights: 2}, span("2027-02-12", "2027-02-13"), span("2027-02-12", "2027-02-14"), "Arriving on Fri 12 Feb 2027, the minimum stay is 2 nights."},
		{Listing{ArrivalDays: WeekdaysOf(time.Sunday, time.Saturday)}, span("2027-02-11", "2027-02-14"), span("2027-02-13", "2027-02-16"), "On those dates, arrivals are only on Saturday or Sunday."},
		{Listing{NoticeDays: 3}, span("2027-02-03", "2027-02-05"), span("2027-02-04", "2027-02-06"), "It needs 3 days' notice: the earliest arrival is Thu 4 Feb 2027."},
		{Listing{BookingWindowDays: 7}, span("2027-02-09", "2027-02-10"), span("2027-02-08", "2027-02-09"), "It can be booked up to 7 days ahead: the latest arrival is Mon 8 Feb 2027."},
		{Listing{BufferNights: 1}, span("2027-02-22", "2027-02-24"), span("2027-02-23", "2027-02-25"), "It needs 1 free night between stays, and those dates are next to another booking."},
		{Listing{BufferNights: 1}, span("2027-02-19", "2027-02-21"), span("2027-02-17", "2027-02-19"), "Those dates are already taken."},
		{Listing{}, span("2027-01-31", "2027-02-02"), span("2027-02-01", "2027-02-03"), "Sun 31 Jan 2027 has already passed. Choose other dates."},
	} {
		v := vacancy(c.listing, booked, today)
		want(t, "refusal", v.StayRefusal(Trip{}.On(c.stay)).In(words.English), c.says)
		want(t, c.says, v.NearestStays(c.stay, 1), []Range{c.nearest})
	}
	example := func(l Listing) Range {
		stay, _ := vacancy(l, booked, today).ExampleStay(0)
		return stay
	}
	want(t, "an example on an arrival day", example(Listing{ArrivalDays: WeekdaysOf(time.Monday)}), span("2027-02-08", "2027-02-10"))
	want(t, "an example before any Friday", example(Listing{BookingWindowDays: 2}), span("2027-02-03", "2027-02-05"))
}

func TestCompleteParty(t *testing.T) {
	for _, c := range []struct {
		guests int
		stated Party
		says   string
	}{
		{0, Party{}, ""},
		{3, Party{Pets: 1}, "3 guests and 1 pet"},
		{3, Party{Children: 1}, "2 adults and 1 child"},
		{4, Party{Adults: 2, Infants: 1}, "2 adults, 2 children and 1 infant"},
		{0, Party{Children: 2}, "1 adult and 2 children"},
		{2, Party{Children: 2}, "partyDisagrees"},
		{2, Party{Adults: 3}, "partyDisagrees"},
		{2, Party{Adults: 2, Children: 1}, "partyDisagrees"},
		{0, Party{Adults: 200, Children: 1}, "partyTooLarge"},
	} {
		party, err := CompleteParty(c.guests, c.stated)
		says := party.In(words.English)
		if refusal, ok := errors.AsType[*Refusal](err); ok {
			says = refusal.Code()
		}
		want(t, fmt.Sprint(c.guests, c.stated), says, c.says)
	}
}

func TestInactiveListingsAreKeptButNotServed(t *testing.T) {
	c := New(Meta{}, []Listing{{ID: "sold", Inactive: true}, {ID: "open"}}, nil)
	want(t, "served, found and kept", []any{len(c.Listings), c.Listing("sold") == nil, c.Listing("open").ID, c.Inactive[0].ID}, []any{1, true, "open", "sold"})
}
