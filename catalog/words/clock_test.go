package words_test

import (
	"testing"
	"time"

	"github.com/vidriera/storefront-mcp/catalog/words"
)

func TestTimes(t *testing.T) {
	morning := time.Date(2027, 1, 2, 9, 5, 0, 0, time.FixedZone("-03", -3*60*60))
	for got, want := range map[string]string{
		words.English.Moment(morning):              "Saturday 2 Jan 2027, 09:05\u00a0UTC-03",
		words.Spanish.Moment(morning.UTC()):        "sábado 2 ene 2027, 12:05\u00a0UTC",
		words.Spanish.Duration(0):                  "1 segundo",
		words.Spanish.Duration(90 * time.Minute):   "90 minutos",
		words.English.Duration(24 * time.Hour):     "24 hours",
		words.English.Duration(7 * 24 * time.Hour): "7 days",
	} {
		if got != want {
			t.Errorf("got %q; want %q", got, want)
		}
	}
}
