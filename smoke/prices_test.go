package smoke

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

// friday is the second Friday of next February, and day a date counted from it. The binary has the
// machine's clock, so no date is fixed.
func friday() time.Time {
	d := time.Date(time.Now().Year()+1, time.February, 8, 0, 0, 0, 0, time.UTC)
	return d.AddDate(0, 0, int(time.Friday-d.Weekday()+7)%7)
}

func day(offset int) string { return friday().AddDate(0, 0, offset).Format(time.DateOnly) }

func file(t *testing.T, name, content string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func stay(id, checkIn string, nights int, party object) object {
	arguments := object{"id": id, "checkIn": checkIn, "nights": nights}
	maps.Copy(arguments, party)
	return arguments
}

// outcome is a stay's total, with "~" before an estimate, or the code of its refusal.
func outcome(detail object) string {
	if code, ok := detail["problemCode"].(string); ok {
		return code
	}
	if at(detail, "quote", "estimate") == true {
		return fmt.Sprint("~", at(detail, "quote", "total"))
	}
	return fmt.Sprint(at(detail, "quote", "total"))
}

func TestTotalsFollowTheSheet(t *testing.T) {
	year := friday().Year()
	for name, tc := range map[string]struct {
		headers, cells, settings, calendar string
		stay                               object
		want, says                         string
	}{
		"weekend": {headers: "price,Weekend rate", cells: "100,150", stay: stay("1", day(-1), 3, nil), want: "400"},
		"extra guests": {
			headers: "price,Guests included,Extra guest,Cleaning", cells: "50,2,10,20", stay: stay("1", day(0), 2, object{"guests": 4}), want: "160",
		},
		"a discount on the nights alone": {
			headers: "price,Weekly discount,Cleaning", cells: "80,10%,30", settings: "taxes: {Tax: 6}", stay: stay("1", day(0), 10, nil), want: "795",
		},
		"a capped tax that children do not pay": {
			headers: "price", cells: "100", settings: "taxes: [{name: City tax, amount: 4, per: guestNight, maxNights: 7, exemptChildren: true}]",
			stay: stay("1", day(0), 8, object{"adults": 3, "children": 1}), want: "884",
		},
		"a tax as a column": {headers: "price,Tourist tax (pppn)", cells: "100,2.5", stay: stay("1", day(0), 2, object{"guests": 3}), want: "215"},
		"a price with its tax": {
			headers: "Precio con IVA", cells: "1160", settings: "taxes: {IVA: 16}", stay: stay("1", day(0), 1, nil), want: "1160", says: "IVA incluido",
		},
		"the shorter season": {
			headers: "price,rates", cells: fmt.Sprintf("65,%[1]d-02-01 a %[1]d-02-28: 160; %s a %s: 200", year, day(0), day(2)),
			stay: stay("1", day(-1), 2, nil), want: "360",
		},
		"a season's last date": {
			headers: "price,rates", cells: fmt.Sprintf("100,%[1]d-12-20 a %[1]d-12-31: 300; %[2]d-01-01 a %[2]d-01-06: 250", year, year+1),
			stay: stay("1", fmt.Sprint(year, "-12-31"), 1, nil), want: "300",
		},
		"a yearly season":   {headers: "price,rates", cells: "100,15 dic - 15 abr: 2900", stay: stay("1", fmt.Sprint(year, "-04-15"), 1, nil), want: "2900"},
		"a weekend minimum": {headers: "price,Min nights weekend", cells: "100,2", stay: stay("1", day(0), 1, nil), want: "minNightsOnDate", says: day(1)},
		"a changeover day":  {headers: "price,Changeover day", cells: "100,Saturday", stay: stay("1", day(-3), 3, nil), want: "arrivalDay", says: day(1)},
		"a month's minimum": {headers: "price,Min stay", cells: "100,1 month", stay: stay("1", day(0), 1, nil), want: "minNights"},
		"a night's own minimum": {
			headers: "price", cells: "100", calendar: "listing_id,date,available,minimum_nights\n1," + day(0) + ",t,7\n",
			stay: stay("1", day(0), 1, nil), want: "minNightsOnDate",
		},
		"a price that is not read": {headers: "price,Pool heating per day", cells: "100,40", stay: stay("1", day(0), 1, nil), want: "~100"},
	} {
		t.Run(name, func(t *testing.T) {
			args := []string{
				"--catalog", file(t, "a.csv", "id,title,blocked,"+tc.headers+"\n1,Flat,none,"+tc.cells+"\n"),
				"--settings", file(t, "s.yaml", "currency: MXN\n"+tc.settings+"\n"),
			}
			if tc.calendar != "" {
				args = append(args, "--calendar", file(t, "calendar.csv", tc.calendar))
			}
			detail, text := raw(t, overStdio(t, args...), newest).call(t, "get_listing_detail", tc.stay)
			want(t, "outcome", outcome(detail), tc.want)
			wantText(t, text+fmt.Sprint(detail), tc.says)
		})
	}
}

func TestTotalsOfRealSheets(t *testing.T) {
	folder := os.Getenv("STOREFRONT_TEST_DATA")
	if folder == "" {
		t.Skip("STOREFRONT_TEST_DATA is not set")
	}
	ask := func(c client, arguments object) object {
		detail, _ := c.call(t, "get_listing_detail", arguments)
		return detail
	}
	seattle := raw(t, overStdio(t, "--catalog", filepath.Join(folder, "cities", "seattle-2016-listings.csv.gz"), "--currency", "USD"), newest)
	want(t, "Seattle", outcome(ask(seattle, stay("1618842", day(0), 3, object{"guests": 4}))), "445")

	sheet, settings := filepath.Join(folder, "sheets", "caribe.csv"), filepath.Join(folder, "sheets", "caribe.yaml")
	four := object{"guests": 4}
	undated := raw(t, overStdio(t, "--catalog", sheet, "--settings", settings), newest)
	want(t, "with a season undated", outcome(ask(undated, stay("PDC-01", day(0), 4, four))), "~17346")

	holyWeek := fmt.Sprintf("\nseasons: {Semana Santa: %s a %s}\n", day(40), day(47))
	dated := raw(t, overStdio(t, "--catalog", sheet, "--settings", file(t, "s.yaml", strings.TrimSpace(string(must(os.ReadFile(settings))))+holyWeek)), newest)
	detail := ask(dated, stay("PDC-01", day(0), 4, four))
	want(t, "total and deposit", []any{outcome(detail), at(detail, "quote", "deposit")}, []any{"17346", 3000.0})
	want(t, "three nights", outcome(ask(dated, stay("PDC-01", day(0), 3, four))), "minNightsOnDate")
	want(t, "Semana Santa", at(ask(dated, stay("PDC-01", day(44), 4, four)), "quote", "lines", 0, "amount"), 14000.0)
}
