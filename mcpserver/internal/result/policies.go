package result

import (
	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/words"
)

// Policies is what a host wants known before anyone books, in their own words.
type Policies struct {
	CheckInTime        string `json:"checkInTime,omitempty"`
	CheckOutTime       string `json:"checkOutTime,omitempty"`
	HouseRules         string `json:"houseRules,omitempty"`
	CancellationPolicy string `json:"cancellationPolicy,omitempty"`
	License            string `json:"license,omitempty"`
	AreaDescription    string `json:"areaDescription,omitempty"`
}

func (p Policies) within(r room) Policies {
	return Policies{
		CheckInTime:        r.clip(p.CheckInTime, 200),
		CheckOutTime:       r.clip(p.CheckOutTime, 200),
		HouseRules:         r.clip(p.HouseRules, 1500),
		CancellationPolicy: r.clip(p.CancellationPolicy, 1500),
		License:            r.clip(p.License, 200),
		AreaDescription:    r.clip(p.AreaDescription, 700),
	}
}

func (p Policies) write(t *text) {
	t.hostWords("text.checkInTime", p.CheckInTime)
	t.hostWords("text.checkOutTime", p.CheckOutTime)
	t.hostWords("text.cancellationPolicy", p.CancellationPolicy)
	t.hostWords("text.houseRules", p.HouseRules)
	t.hostWords("text.license", p.License)
	t.hostWords("text.areaDescription", p.AreaDescription)
}

// arrivalRules words what a listing asks of the day on which a stay begins, outside any season.
func arrivalRules(l *catalog.Listing, lang words.Lang) (rules []string) {
	if l.WeekendMinNights > max(l.MinNights, 1) {
		rules = append(rules, lang.Count("rule.weekendMinNights", l.WeekendMinNights))
	}
	if l.ArrivalDays != 0 {
		rules = append(rules, lang.Say("rule.arrivalDays", "days", l.ArrivalDays))
	}
	if l.NoticeDays > 0 {
		rules = append(rules, lang.Count("rule.notice", l.NoticeDays))
	}
	if l.BookingWindowDays > 0 {
		rules = append(rules, lang.Count("rule.bookingWindow", l.BookingWindowDays))
	}
	return rules
}
