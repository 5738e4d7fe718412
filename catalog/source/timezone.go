package source

import (
	"cmp"
	"maps"
	"slices"
	"time"

	"github.com/zsefvlol/timezonemapper"

	"github.com/vidriera/storefront-mcp/catalog/source/internal/fault"
)

// settleTimezone decides which day is today for a catalog that does not say: it takes the zone in
// which most listings lie. With no coordinates either, the zone stays nil, which is the machine's.
func (ld *loader) settleTimezone() {
	r := ld.report
	if zone := ld.meta.Timezone; zone != nil {
		r.Timezone, r.TimezoneFrom = zone.String(), "settings"
		return
	}
	counts := map[string]int{}
	for i := range ld.listings {
		if l := &ld.listings[i]; l.Location.Known && !l.Inactive {
			counts[timezonemapper.LatLngToTimezoneString(l.Location.Value.Lat, l.Location.Value.Lng)]++
		}
	}
	names := slices.SortedFunc(maps.Keys(counts), func(a, b string) int { return cmp.Or(counts[b]-counts[a], cmp.Compare(a, b)) })
	for i, name := range names {
		if zone, err := time.LoadLocation(name); err == nil {
			ld.meta.Timezone, r.Timezone, r.TimezoneFrom = zone, name, "coordinates"
			r.effect("timezone-from-coordinates", "zone", name)
			if others := names[i+1:]; len(others) > 0 {
				r.effect("other-timezones", "zones", fault.QuoteSome(others, 6))
			}
			return
		}
	}
	r.Timezone, r.TimezoneFrom = "UTC"+ld.now().Format("-07:00"), "machine"
	r.effect("timezone-from-machine", "zone", r.Timezone)
}
