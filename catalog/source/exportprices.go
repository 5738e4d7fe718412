package source

import (
	"slices"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/value"
)

type pricesJSON struct {
	Price           float64    `json:"price"`
	WeekendPrice    float64    `json:"weekendPrice,omitzero"`
	CleaningFee     float64    `json:"cleaningFee,omitzero"`
	GuestsIncluded  int        `json:"guestsIncluded,omitzero"`
	ExtraGuestFee   float64    `json:"extraGuestFee,omitzero"`
	PetFee          float64    `json:"petFee,omitzero"`
	Fees            []feeJSON  `json:"fees,omitempty"`
	Taxes           []taxJSON  `json:"taxes,omitempty"`
	Deposit         float64    `json:"deposit,omitzero"`
	WeeklyDiscount  float64    `json:"weeklyDiscount,omitzero"`
	MonthlyDiscount float64    `json:"monthlyDiscount,omitzero"`
	Rates           []rateJSON `json:"rates,omitempty"`
	CalendarRates   []rateJSON `json:"calendarRates,omitempty"`
	Estimate        bool       `json:"estimate,omitzero"`
}

func exportPrices(l *catalog.Listing, c catalog.Currency) pricesJSON {
	out := pricesJSON{
		Price: c.Decimal(l.Price), WeekendPrice: c.Decimal(l.WeekendPrice), CleaningFee: c.Decimal(l.CleaningFee),
		GuestsIncluded: l.GuestsIncluded, ExtraGuestFee: c.Decimal(l.ExtraGuestFee), PetFee: c.Decimal(l.PetFee),
		Taxes: exportTaxes(l.Taxes, c), Deposit: c.Decimal(l.Deposit),
		WeeklyDiscount: l.WeeklyDiscount.Float(), MonthlyDiscount: l.MonthlyDiscount.Float(),
		Rates: exportRates(l.Rates.Stated(), c), CalendarRates: exportRates(slices.Collect(l.CalendarRates.All()), c), Estimate: l.Estimate,
	}
	if out.Rates == nil { // with none to come before, they are plain rates, which every reader knows
		out.Rates, out.CalendarRates = out.CalendarRates, nil
	}
	for _, fee := range l.Fees {
		out.Fees = append(out.Fees, feeJSON{fee.Name, c.Decimal(fee.Amount), fee.Per, fee.Taxed})
	}
	return out
}

type feeJSON struct {
	Name   string      `json:"name"`
	Amount float64     `json:"amount"`
	Per    catalog.Per `json:"per,omitzero"`
	Taxed  bool        `json:"taxed"`
}

type taxJSON struct {
	Name             string      `json:"name"`
	Percent          *float64    `json:"percent,omitzero"`
	OnCleaning       *bool       `json:"onCleaning,omitzero"`
	Amount           float64     `json:"amount,omitzero"`
	Per              catalog.Per `json:"per,omitzero"`
	Included         bool        `json:"included,omitzero"`
	MaxNights        int         `json:"maxNights,omitzero"`
	ExemptFromNights int         `json:"exemptFromNights,omitzero"`
	ExemptChildren   bool        `json:"exemptChildren,omitzero"`
	City             string      `json:"city,omitzero"`
}

func exportTaxes(taxes []catalog.Tax, c catalog.Currency) (all []taxJSON) {
	for _, t := range taxes {
		out := taxJSON{
			Name: t.Name, Included: t.Included, MaxNights: t.MaxNights,
			ExemptFromNights: t.ExemptFromNights, ExemptChildren: t.ExemptChildren, City: t.City,
		}
		if t.Amount > 0 {
			out.Amount, out.Per = c.Decimal(t.Amount), t.Per
		} else {
			out.Percent, out.OnCleaning = new(t.Percent.Float()), new(t.OnCleaning)
		}
		all = append(all, out)
	}
	return all
}

type rateJSON struct {
	From         string   `json:"from"`
	To           string   `json:"to"`
	Price        float64  `json:"price,omitzero"`
	WeekendPrice float64  `json:"weekendPrice,omitzero"`
	MinNights    int16    `json:"minNights,omitzero"`
	ArrivalDays  []string `json:"arrivalDays,omitempty"`
}

func exportRates(rates []catalog.Rate, c catalog.Currency) (all []rateJSON) {
	for _, r := range rates {
		out := rateJSON{Price: c.Decimal(r.Price), WeekendPrice: c.Decimal(r.WeekendPrice), MinNights: r.MinNights, ArrivalDays: dayNames(r.ArrivalDays)}
		if r.IsYearly() {
			out.From, out.To = r.Season.From.String(), r.Season.To.String()
		} else {
			out.From, out.To = r.From.String(), r.To.String()
		}
		all = append(all, out)
	}
	return all
}

func dayNames(days catalog.Weekdays) (names []string) {
	for _, day := range days.Days() {
		names = append(names, value.DayNames[day])
	}
	return names
}

type rulesJSON struct {
	MinNights         int      `json:"minNights,omitzero"`
	WeekendMinNights  int      `json:"weekendMinNights,omitzero"`
	MaxNights         int      `json:"maxNights,omitzero"`
	ArrivalDays       []string `json:"arrivalDays,omitempty"`
	NoticeDays        int      `json:"noticeDays,omitzero"`
	BufferNights      int      `json:"bufferNights,omitzero"`
	BookingWindowDays int      `json:"bookingWindowDays,omitzero"`
}

func exportRules(l *catalog.Listing) rulesJSON {
	return rulesJSON{l.MinNights, l.WeekendMinNights, l.MaxNights, dayNames(l.ArrivalDays), l.NoticeDays, l.BufferNights, l.BookingWindowDays}
}

type policiesJSON struct {
	CheckInTime        string `json:"checkInTime,omitzero"`
	CheckOutTime       string `json:"checkOutTime,omitzero"`
	HouseRules         string `json:"houseRules,omitzero"`
	CancellationPolicy string `json:"cancellationPolicy,omitzero"`
	License            string `json:"license,omitzero"`
	AreaDescription    string `json:"areaDescription,omitzero"`
	Address            string `json:"address,omitzero"`
	ArrivalNotes       string `json:"arrivalNotes,omitzero"`
}

func exportPolicies(l *catalog.Listing) policiesJSON {
	policies, private := l.Policies.Get(), l.Private.Get()
	return policiesJSON{
		policies.CheckInTime, policies.CheckOutTime, asHTML(policies.HouseRules), asHTML(policies.CancellationPolicy), asHTML(policies.License),
		asHTML(policies.AreaDescription), asHTML(private.Address), asHTML(private.ArrivalNotes),
	}
}
