package words

import (
	"strings"
	"time"
)

// Clock writes a time of day. It names the zone, since the reader may be in another.
func (l Lang) Clock(t time.Time) string {
	zone, _ := t.Zone()
	if strings.IndexAny(zone, "+-") == 0 {
		zone = "UTC" + zone
	}
	return t.Format("15:04") + "\u00a0" + zone
}

// Moment writes a day with its time.
func (l Lang) Moment(t time.Time) string {
	return l.Say("date.moment", "date", l.Date("date.long", t), "time", l.Clock(t))
}

// Duration writes a length of time in its largest sensible unit, to the nearest one.
func (l Lang) Duration(d time.Duration) string {
	in := func(unit time.Duration) int { return int(d.Round(unit) / unit) }
	switch {
	case d >= 72*time.Hour:
		return l.Count("count.days", in(24*time.Hour))
	case d >= 2*time.Hour:
		return l.Count("count.hours", in(time.Hour))
	case d >= time.Minute:
		return l.Count("count.minutes", in(time.Minute))
	}
	return l.Count("count.seconds", max(in(time.Second), 1))
}
