package catalog_test

import (
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/vidriera/storefront-mcp/catalog"
)

func TestCalendarRatesGiveBackWhatTheyKeep(t *testing.T) {
	day := catalog.NewDate(2027, 3, 1)
	rates := []catalog.Rate{
		{Range: catalog.Stay(day, 2), Price: 900},
		{Range: catalog.Stay(day+2, 1), Price: 900, MinNights: 3},
		{Range: catalog.Stay(day+3, 1), Price: 950, MinNights: 3},
		{Range: catalog.Stay(day+4, 1), MinNights: 32767},
		{Range: catalog.Stay(day+9, 1), Price: 950, WeekendPrice: 1200, ArrivalDays: 1 << 6},
		{Range: catalog.Stay(day+11, 1), Price: 950},
		{Range: catalog.Stay(catalog.MaxDate-1, 1), Price: catalog.MaxAmount},
	}
	nightByNight := append([]catalog.Rate{{Range: catalog.Stay(day, 1), Price: 900}, {Range: catalog.Stay(day+1, 1), Price: 900}}, rates[1:]...)
	if diff := cmp.Diff(rates, slices.Collect(catalog.NewCalendarRates(nightByNight...).All())); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}
