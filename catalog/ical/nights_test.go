package ical

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding/unicode"

	"github.com/vidriera/storefront-mcp/catalog"
)

var today = catalog.NewDate(2027, 1, 2)

func mustZone(t testing.TB, name string) *time.Location {
	t.Helper()
	zone, err := time.LoadLocation(name)
	if err != nil {
		t.Fatal(err)
	}
	return zone
}

// calendar wraps components, whose lines are separated by " | ".
func calendar(components ...string) string {
	return strings.ReplaceAll("BEGIN:VCALENDAR | VERSION:2.0 | "+strings.Join(components, "")+"END:VCALENDAR | ", " | ", "\r\n")
}

func vevent(lines string) string { return "BEGIN:VEVENT | " + lines + " | END:VEVENT | " }

func stay(from, to string) string {
	return vevent("DTSTART;VALUE=DATE:" + from + " | DTEND;VALUE=DATE:" + to + " | SUMMARY:Reserved for Casilda")
}

// show writes ranges as "03-10/03-14", with the year only if it is not 2027.
func show(ranges catalog.Ranges) string {
	var parts []string
	for _, r := range ranges {
		parts = append(parts, r.From.String()+"/"+r.To.String())
	}
	return strings.ReplaceAll(strings.Join(parts, " "), "2027-", "")
}

const customZone = "BEGIN:VTIMEZONE | TZID:(UTC+01:00) Amsterdam\\, Berlin | " +
	"BEGIN:STANDARD | DTSTART:16010101T030000 | TZOFFSETFROM:+0200 | TZOFFSETTO:+0100 | RRULE:FREQ=YEARLY;BYDAY=-1SU;BYMONTH=10 | END:STANDARD | " +
	"BEGIN:DAYLIGHT | DTSTART:16010101T020000 | TZOFFSETFROM:+0100 | TZOFFSETTO:+0200 | RRULE:FREQ=YEARLY;BYDAY=-1SU;BYMONTH=3 | END:DAYLIGHT | " +
	"END:VTIMEZONE | "

const fridays = "UID:a | DTSTART;VALUE=DATE:20270305 | DTEND;VALUE=DATE:20270307 | RRULE:FREQ=WEEKLY;COUNT=3"

// nightCases are read for a catalog in Mexico City, six hours behind UTC.
var nightCases = []struct{ name, components, want string }{
	{"no events", "", ""},
	{"all day", stay("20270310", "20270314"), "03-10/03-14"},
	{"back to back", stay("20270314", "20270316") + stay("20270310", "20270314"), "03-10/03-16"},
	{"ends as it starts", stay("20270310", "20270310"), "03-10/03-11"},
	{"until the end of time", stay("20270310", "99991231"), "03-10/9999-12-31"},
	{"no end", vevent("DTSTART;VALUE=DATE:20270310"), "03-10/03-11"},
	{"dates not marked as such", vevent("DTSTART:20270310 | DTEND:2027-03-12"), "03-10/03-12"},
	{"a date is in no zone", vevent("DTSTART;TZID=Asia/Tokyo;VALUE=DATE:20270310"), "03-10/03-11"},
	{"lower case", "begin:vevent | dtstart;tzid=Asia/Tokyo:20270310t090000 | end:Vevent | ", "03-09/03-10"},
	{"days", vevent("DTSTART;VALUE=DATE:20270310 | DURATION:P3D"), "03-10/03-13"},
	{"weeks", vevent("DTSTART;VALUE=DATE:20270310 | DURATION:P2W"), "03-10/03-24"},
	{"hours", vevent("DTSTART:20270310T150000 | DURATION:P1DT20H"), "03-10/03-12"},

	{"check-in to check-out", vevent("DTSTART:20270310T150000 | DTEND:20270312T110000"), "03-10/03-12"},
	{"within a day", vevent("DTSTART:20270310T100000 | DTEND:20270310T120000"), "03-10/03-11"},
	{"to midnight", vevent("DTSTART:20270310T000000 | DTEND:20270312T000000"), "03-10/03-12"},
	{"through a day", vevent("DTSTART:20270310T000000 | DTEND:20270312T235959"), "03-10/03-13"},
	{"UTC", vevent("DTSTART:20270311T020000Z | DTEND:20270313T030000Z"), "03-10/03-12"},
	{"IANA zone", vevent(`DTSTART;TZID="Europe/Madrid":20270311T050000 | DTEND;TZID=Europe/Madrid:20270313T120000`), "03-10/03-13"},
	{"a registry's zone", vevent("DTSTART;TZID=/mozilla.org/20050126_1/Asia/Tokyo:20270311T090000") + vevent("DTSTART;TZID=/Asia/Tokyo:20270321T090000"), "03-10/03-11 03-20/03-21"},
	{"a leap second", vevent("DTSTART:20270629T210000Z | DTEND:20270630T235960Z"), "06-29/06-30"},
	{"a repeated hour is the first", vevent("DTSTART;TZID=Europe/Madrid:20271031T023000 | RRULE:FREQ=DAILY;COUNT=2 | EXDATE:20271031T003000Z"), "10-31/11-01"},
	{"Windows zone", vevent("DTSTART;TZID=Tokyo Standard Time:20270311T090000"), "03-10/03-11"},
	{"defined zone in winter", customZone + vevent(`DTSTART;TZID="(UTC+01:00) Amsterdam, Berlin":20270311T073000`), "03-11/03-12"},
	{"defined zone in summer", vevent(`DTSTART;TZID="(UTC+01:00) Amsterdam, Berlin":20270711T073000`) + customZone, "07-10/07-11"},
	{"Outlook's all day", vevent("DTSTART;TZID=Tokyo Standard Time:20270310T000000 | DTEND;TZID=Tokyo Standard Time:20270312T000000 | X-MICROSOFT-CDO-ALLDAYEVENT:TRUE"), "03-10/03-12"},

	{"cancelled", vevent("DTSTART:20270310 | STATUS:CANCELLED"), ""},
	{"tentative", vevent("DTSTART:20270310 | STATUS:TENTATIVE"), "03-10/03-11"},
	{"shown as free", vevent("DTSTART:20270310 | TRANSP:TRANSPARENT"), "03-10/03-11"},
	{"revised", vevent("UID:a | SEQUENCE:2 | DTSTART:20270320") + vevent("UID:a | SEQUENCE:1 | DTSTART:20270310"), "03-20/03-21"},
	{"cancelled later", vevent("UID:a | DTSTART:20270310") + vevent("UID:a | SEQUENCE:1 | STATUS:CANCELLED"), ""},
	{"one UID for all", vevent("UID:a | DTSTART:20270310") + vevent("UID:a | DTSTART:20270320"), "03-10/03-11 03-20/03-21"},
	{"an alarm's duration", vevent("DTSTART:20270310 | BEGIN:VALARM | DURATION:P5D | END:VALARM"), "03-10/03-11"},
	{"a task", "BEGIN:VTODO | DTSTART:20270310 | END:VTODO | ", ""},
	{"unfolded text", vevent("DESCRIPTION:one | two \"three | DTSTART:20270310"), "03-10/03-11"},

	{"count", vevent(fridays), "03-05/03-07 03-12/03-14 03-19/03-21"},
	{"until a date", vevent("DTSTART:20270305T200000 | RRULE:FREQ=WEEKLY;UNTIL=20270312;"), "03-05/03-06 03-12/03-13"},
	{"until an instant", vevent("DTSTART:20270305T200000 | RRULE:FREQ=WEEKLY;UNTIL=20270313T015959Z"), "03-05/03-06"},
	{"days until a midnight in the east", vevent("DTSTART;VALUE=DATE:20270305 | RRULE:FREQ=WEEKLY;UNTIL=20270311T230000Z"), "03-05/03-06 03-12/03-13"},
	{"days until a midnight in the west", vevent("DTSTART;VALUE=DATE:20270305 | RRULE:FREQ=DAILY;UNTIL=20270306T060000Z"), "03-05/03-07"},
	{"days until the end of one", vevent("DTSTART;VALUE=DATE:20270305 | RRULE:FREQ=DAILY;UNTIL=20270306T235959Z"), "03-05/03-07"},
	{"parts in any order", vevent("DTSTART:20270301 | RRULE:COUNT=2;BYDAY=+1MO;FREQ=MONTHLY"), "03-01/03-02 04-05/04-06"},
	{"weeks from Monday", vevent("DTSTART:20270803 | RRULE:FREQ=WEEKLY;INTERVAL=2;COUNT=3;BYDAY=TU,SU"), "08-03/08-04 08-08/08-09 08-17/08-18"},
	{"weeks from Sunday", vevent("DTSTART:20270803 | RRULE:FREQ=WEEKLY;INTERVAL=2;COUNT=3;BYDAY=TU,SU;WKST=SU"), "08-03/08-04 08-15/08-16 08-17/08-18"},
	{"a position counts from the week's start", vevent("DTSTART:20270303 | RRULE:FREQ=WEEKLY;BYDAY=MO,WE,FR;BYSETPOS=2;COUNT=2"), "03-03/03-04 03-10/03-11"},
	{"the start counts", vevent("DTSTART:20270303 | RRULE:FREQ=WEEKLY;BYDAY=FR;COUNT=2"), "03-03/03-04 03-05/03-06"},
	{"last weekday", vevent("DTSTART:20270129 | RRULE:FREQ=MONTHLY;BYDAY=MO,TU,WE,TH,FR;BYSETPOS=-1;COUNT=3"), "01-29/01-30 02-26/02-27 03-31/04-01"},
	{"short months", vevent("DTSTART:20270131 | RRULE:FREQ=MONTHLY;COUNT=2"), "01-31/02-01 03-31/04-01"},
	{"leap days", vevent("DTSTART:20240229 | RRULE:FREQ=YEARLY"), "2024-02-29/2024-03-01 2028-02-29/2028-03-01"},
	{"for ever", vevent("DTSTART:20100101 | RRULE:FREQ=DAILY"), "2010-01-01/2031-02-03"},
	{"never again", vevent("DTSTART:20270310 | RRULE:FREQ=DAILY;BYMONTH=2;BYMONTHDAY=30"), "03-10/03-11"},
	{"across summer time", vevent("DTSTART;TZID=Europe/Madrid:20270322T073000 | RRULE:FREQ=WEEKLY;COUNT=2"), "03-22/03-23 03-28/03-29"},
	{"a check-out event", stay("20270310", "20270314") + vevent("DTSTART:20270314T110000 | DTEND:20270314T120000"), "03-10/03-14"},
	{"a check-out event, first and in UTC", vevent("DTSTART:20270314T180000Z | DURATION:PT1H") + vevent("DTSTART:20270310T150000 | DTEND:20270314T110000"), "03-10/03-14"},
	{"a check-out event and the next stay", stay("20270310", "20270314") + vevent("DTSTART:20270314T110000") + stay("20270314", "20270315"), "03-10/03-15"},
	{"an evening after a stay", stay("20270310", "20270314") + vevent("DTSTART:20270314T200000 | DURATION:PT1H"), "03-10/03-15"},
	{"a working day after a stay", stay("20270310", "20270314") + vevent("DTSTART:20270314T090000 | DURATION:PT9H"), "03-10/03-15"},
	{"mornings with no stay", vevent("DTSTART:20270314T110000 | DURATION:PT1H | RRULE:FREQ=DAILY;COUNT=2"), "03-14/03-16"},
	{"moved, then deleted", vevent(fridays+" | EXDATE;VALUE=DATE:20270312") + vevent("UID:a | RECURRENCE-ID;VALUE=DATE:20270312 | DTSTART;VALUE=DATE:20270315"), "03-05/03-07 03-19/03-21"},
	{
		"deleted only in an older version",
		vevent(fridays+" | EXDATE;VALUE=DATE:20270312") + vevent(fridays+" | SEQUENCE:1") + vevent("UID:a | RECURRENCE-ID;VALUE=DATE:20270312 | DTSTART;VALUE=DATE:20270315"),
		"03-05/03-07 03-15/03-16 03-19/03-21",
	},
	{"excluded", vevent(fridays + " | EXDATE;VALUE=DATE:20270305,20270319"), "03-12/03-14"},
	{"excluded in UTC", vevent("DTSTART:20270305T200000 | RRULE:FREQ=DAILY;COUNT=3 | EXDATE:20270307T020000Z"), "03-05/03-06 03-07/03-08"},
	{"excluded by date", vevent("DTSTART:20270305T200000 | RRULE:FREQ=DAILY;COUNT=3 | EXDATE;VALUE=DATE:20270306"), "03-05/03-06 03-07/03-08"},
	{"added", vevent("DTSTART:20270305 | DTEND:20270307 | RDATE;VALUE=DATE:20270401 | RDATE;VALUE=DATE:20270501"), "03-05/03-07 04-01/04-03 05-01/05-03"},
	{"added by date", vevent("DTSTART:20270305T200000 | RDATE;VALUE=DATE:20270401"), "03-05/03-06 04-01/04-02"},
	{"periods", vevent("DTSTART:20270305T150000 | RDATE;VALUE=PERIOD:20270401T210000Z/P2D,20270501T210000Z/20270504T170000Z"), "03-05/03-06 04-01/04-03 05-01/05-04"},
	{"one moved", vevent("UID:a | RECURRENCE-ID;VALUE=DATE:20270312 | DTSTART:20270315") + vevent(fridays), "03-05/03-07 03-15/03-16 03-19/03-21"},
	{"one cancelled", vevent(fridays) + vevent("UID:a | RECURRENCE-ID:20270312 | STATUS:CANCELLED"), "03-05/03-07 03-19/03-21"},
	{"another series' change", vevent(fridays) + vevent("UID:b | RECURRENCE-ID:20270312 | STATUS:CANCELLED"), "03-05/03-07 03-12/03-14 03-19/03-21"},
	{"the rest moved", vevent(fridays) + vevent("UID:a | RECURRENCE-ID;RANGE=THISANDFUTURE:20270312 | DTSTART:20270313"), "03-05/03-07 03-13/03-14 03-20/03-21"},
	{"the rest cancelled", vevent(fridays) + vevent("UID:a | RECURRENCE-ID;RANGE=THISANDFUTURE:20270312 | STATUS:CANCELLED"), "03-05/03-07"},
}

func TestNights(t *testing.T) {
	mexico := mustZone(t, "America/Mexico_City")
	for _, c := range nightCases {
		t.Run(c.name, func(t *testing.T) {
			got, err := parse([]byte(calendar(c.components)), mexico, today)
			if err != nil || got.BadEvents > 0 || show(got.Blocked) != c.want {
				t.Errorf("got %q, %q, %v; want %q", show(got.Blocked), got.Named, err, c.want)
			}
		})
	}
}

func TestNightsInOtherZones(t *testing.T) {
	for _, c := range []struct {
		name       string
		zone       *time.Location
		feed, want string
	}{
		{"the event's own", nil, vevent("DTSTART;TZID=Asia/Tokyo:20270311T050000"), "03-11/03-12"},
		{"the feed's", nil, "X-WR-TIMEZONE:America/Bogota | " + vevent("DTSTART:20270311T020000Z"), "03-10/03-11"},
		{"a midnight that is skipped", mustZone(t, "America/Santiago"), vevent("DTSTART:20270905T000000"), "09-05/09-06"},
	} {
		got, err := parse([]byte(calendar(c.feed)), c.zone, today)
		if err != nil || show(got.Blocked) != c.want {
			t.Errorf("%s: got %q, %v; want %q", c.name, show(got.Blocked), err, c.want)
		}
	}
}

func TestEachCalendarDefinesItsOwnZones(t *testing.T) {
	at := func(offset, start string) string {
		return calendar("BEGIN:VTIMEZONE | TZID:Ours | BEGIN:STANDARD | DTSTART:19700101T000000 | TZOFFSETFROM:"+offset+
			" | TZOFFSETTO:"+offset+" | END:STANDARD | END:VTIMEZONE | ", vevent("DTSTART;TZID=Ours:"+start))
	}
	got, err := parse([]byte(at("+0900", "20270311T090000")+at("-0600", "20270321T090000")), mustZone(t, "America/Mexico_City"), today)
	if want := "03-10/03-11 03-21/03-22"; err != nil || show(got.Blocked) != want {
		t.Errorf("got %q, %v; want %q", show(got.Blocked), err, want)
	}
}

func TestWaysOfSaving(t *testing.T) {
	clean := calendar(stay("20270310", "20270314"))
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(clean)
	for name, text := range map[string]string{
		"BOM":             "\ufeff" + clean,
		"UTF-16":          utf16,
		"LF":              strings.ReplaceAll(clean, "\r", ""),
		"blank lines":     "\n" + strings.ReplaceAll(clean, "\r\n", " \r\n\r\n"),
		"no last newline": strings.TrimSpace(clean),
		"folded":          strings.NewReplacer("DTEND", "DT\r\n END", "0310", "03\r\n\t10").Replace(clean),
		"Latin-1 text":    strings.ReplaceAll(clean, "Casilda", "Mu\xf1oz"),
		"two calendars":   calendar(stay("20270310", "20270312")) + calendar(stay("20270312", "20270314")),
		"a trailer":       clean + "<!-- cached -->",
	} {
		got, err := parse([]byte(text), nil, today)
		if err != nil || got.BadEvents > 0 || show(got.Blocked) != "03-10/03-14" {
			t.Errorf("%s: got %q, %q, %v", name, show(got.Blocked), got.Named, err)
		}
	}
}

func TestBrokenFeeds(t *testing.T) {
	for text, want := range map[string]error{
		"":                                      errEmpty,
		" \r\n":                                 errEmpty,
		"<!DOCTYPE html>\n<p>Log in":            errWebPage,
		`{"error": "gone"}`:                     errNotCalendar,
		calendar("BEGIN:VEVENT | "):             errMalformed,
		calendar("DTSTART:1 | END:VEVENT | "):   errMalformed,
		calendar(vevent(vevent("UID:a") + "X")): errMalformed,
		calendar(strings.Repeat("BEGIN:X | ", 9)): errMalformed,
	} {
		if _, err := parse([]byte(text), nil, today); !errors.Is(err, want) {
			t.Errorf("%q: got %v, want %v", text, err, want)
		}
	}
}

func TestAFeedCutAnywhereIsBroken(t *testing.T) {
	whole := strings.TrimSpace(calendar(stay("20270310", "20270314"), stay("20270410", "20270414")))
	for end := range len(whole) {
		if _, err := parse([]byte(whole[:end]), nil, today); err == nil {
			t.Errorf("accepted %q", whole[:end])
		}
	}
}

func TestBadEvents(t *testing.T) {
	const repeats = "DTSTART:20270601 | RRULE:"
	for _, c := range []struct{ lines, want string }{
		{"DTSTART:20270601 | DTEND:20270227", "(from 2027-06-01 to 2027-02-27) ends before it starts"},
		{"DTSTART:20270601 | DURATION:-P1D", "(from 2027-06-01) ends before it starts"},
		{"DTSTART:20270601 | DURATION:Casilda", "(from 2027-06-01) has a duration that cannot be read"},
		{"DTEND:20270601", "(to 2027-06-01) has no start"},
		{"DTSTART:Casilda", "has a date that cannot be read"},
		{"DTSTART:20270230", "has a date that cannot be read"},
		{"DTSTART:20270601 | EXDATE:soon", "(from 2027-06-01) has a date that cannot be read"},
		{"DTSTART:20270601 | DTEND 20270605", "(from 2027-06-01) has a malformed or repeated line"},
		{"DTSTART:20270601 | DTSTART:20270701", "(from 2027-06-01) has a malformed or repeated line"},
		{"DTSTART;TZID=Casilda:20270601T150000", "(from 2027-06-01) is in an unknown time zone"},
		{"DTSTART;TZID=Local:20270601T150000", "(from 2027-06-01) is in an unknown time zone"},
		{repeats + "FREQ=SECONDLY", "(from 2027-06-01) repeats more often than daily"},
		{repeats + "FREQ=HOURLY;INTERVAL=2;BYHOUR=1", "(from 2027-06-01) repeats more often than daily"},
		{repeats + "COUNT=2", "(from 2027-06-01) has a recurrence rule that cannot be followed"},
		{repeats + "FREQ=Casilda", "(from 2027-06-01) has a recurrence rule that cannot be followed"},
		{repeats + "FREQ=MONTHLY;BYDAY=53MO", "(from 2027-06-01) has a recurrence rule that cannot be followed"},
		{repeats + "FREQ=MONTHLY;BYDAY=MO,1TU", "(from 2027-06-01) has a recurrence rule that cannot be followed"},
		{repeats + "FREQ=WEEKLY;INTERVAL=9223372036854775807", "(from 2027-06-01) has a recurrence rule that cannot be followed"},
	} {
		got, err := parse([]byte(calendar(stay("20270310", "20270314"), vevent("SUMMARY:Casilda | "+c.lines))), nil, today)
		if diff := cmp.Diff("[event 2 "+c.want+"]", fmt.Sprint(got.Named)); err != nil || diff != "" {
			t.Errorf("%s: %v\n%s", c.lines, err, diff)
		}
		if !strings.HasPrefix(show(got.Blocked), "03-10/03-14") {
			t.Errorf("%s: the good event was lost: %q", c.lines, show(got.Blocked))
		}
	}
}

func TestFreeBusyIsNotTakenForFree(t *testing.T) {
	got, err := parse([]byte(calendar("BEGIN:VFREEBUSY | FREEBUSY:20270310T000000Z/P3D | END:VFREEBUSY | ")), nil, today)
	if err != nil || got.BadEvents != 1 {
		t.Errorf("got %+v, %v; want a bad event", got, err)
	}
}

// costlyFeeds are as large as a download may be.
func costlyFeeds() map[string]string {
	fill := func(component string) string {
		return calendar(strings.Repeat(component, maxFetchBytes/len(component)), stay("20270310", "20270314"))
	}
	return map[string]string{
		"never matches": fill(vevent("DTSTART:20270101 | RRULE:FREQ=DAILY;BYMONTH=2;BYMONTHDAY=30")),
		"no such place": fill(vevent("DTSTART:20270101 | RRULE:FREQ=YEARLY;BYDAY=MO;BYSETPOS=" + strings.Repeat("99,", 80) + "99")),
		"for centuries": fill(vevent("DTSTART:16010101T120000 | RRULE:FREQ=DAILY;BYHOUR=1,2,3,4,5,6,7,8")),
		"parameters":    fill(vevent("DTSTART" + strings.Repeat(";A=1", 10_000) + ":20270101")),
	}
}

func TestWorkIsBounded(t *testing.T) {
	for name, feed := range costlyFeeds() {
		got, err := parse([]byte(feed), nil, today)
		if err != nil || got.BadEvents == 0 || len(got.Named) > maxNamedEvents || !got.Blocked.Overlaps(catalog.Stay(catalog.NewDate(2027, 3, 10), 1)) {
			t.Errorf("%s: %v, %d bad events, named %q; want some bad, and the plain stay blocked", name, err, got.BadEvents, got.Named)
		}
	}
}

func TestRealFeeds(t *testing.T) {
	dir := os.Getenv("STOREFRONT_TEST_DATA")
	if dir == "" {
		t.Skip("STOREFRONT_TEST_DATA is not set")
	}
	for _, c := range []struct{ file, from, to, want string }{
		{"airbnb.ics", "2025-10-01", "2025-11-20", "28 events: 2025-10-20/2025-11-04 2025-11-08/2025-11-11 2025-11-14/2025-11-17 []"},
		{"booking.ics", "2026-01-01", "2029-01-01", "7 events: 2026-08-22/2026-08-31 2026-09-05/2026-09-07 2026-09-11/2026-09-13 " +
			"2026-09-19/2026-09-20 2026-09-21/2026-09-24 2026-10-09/2026-10-11 02-01/2028-02-22 []"},
		{"booking-long-block.ics", "2026-01-01", "2029-01-01", "1 events: 2026-08-22/2028-02-22 []"},
		{"vrbo.ics", "2020-10-01", "2021-01-01", "7 events: 2020-10-13/2020-10-24 2020-11-15/2020-12-06 []"},
		{"google-moved-event.ics", "2021-11-01", "2022-02-01", "2 events: 2021-11-26/2021-11-27 2021-12-17/2021-12-18 2022-01-28/2022-01-29 []"},
		{"end-before-start.ics", "2025-01-01", "2026-01-01", "3 events: 2025-02-26/2025-02-27 2025-04-03/2025-05-25 " +
			"[event 3 (from 2025-06-01 to 2025-02-27) ends before it starts]"},
	} {
		data, err := os.ReadFile(filepath.Join(dir, "ical", c.file))
		if err != nil {
			t.Fatal(err)
		}
		from, _ := catalog.ParseDate(c.from)
		to, _ := catalog.ParseDate(c.to)
		found, err := parse(data, nil, from)
		got := fmt.Sprintf("%d events: %s %v", found.Events, show(found.Blocked.Within(catalog.Range{From: from, To: to})), found.Named)
		if err != nil || got != c.want {
			t.Errorf("%s: %v\n got %s\nwant %s", c.file, err, got, c.want)
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, c := range nightCases {
		f.Add(calendar(c.components))
	}
	mexico := mustZone(f, "America/Mexico_City")
	f.Fuzz(func(t *testing.T, text string) {
		got, err := parse([]byte(text), mexico, today)
		if err != nil && !errors.As(err, new(problem)) {
			t.Errorf("an error that is not safe to show: %v", err)
		}
		var last catalog.Date
		for _, r := range got.Blocked {
			if r.From <= last || r.To <= r.From || r.To > catalog.MaxDate {
				t.Errorf("not a set of nights: %v", got.Blocked)
			}
			last = r.To
		}
	})
}

func BenchmarkParse(b *testing.B) {
	feeds := costlyFeeds()
	feeds["100 stays"] = calendar(strings.Repeat(stay("20270310", "20270314"), 100))
	for name, feed := range feeds {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				if _, err := parse([]byte(feed), nil, today); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
