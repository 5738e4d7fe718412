package source

import (
	"path/filepath"
	"strings"
	"testing"
)

// TestUntidyRateSheets quotes stays for two from four fictional sheets, each in its country's style.
func TestUntidyRateSheets(t *testing.T) {
	type stay struct {
		id, checkIn string
		nights      int
		want        string
	}
	for name, tc := range map[string]struct {
		settings string
		stays    []stay
	}{
		"uk-cottages": {"currency: GBP\ntaxes: {VAT: 20}", []stay{
			{"RC", "2027-07-10", 7, "930"}, // 895 and the booking fee, with VAT inside
			{"RC", "2027-03-13", 14, "1025"},
			{"RC", "2027-12-18", 7, "1030"},
			{"RC", "2027-07-09", 7, "arrivalDay"},
			{"TB", "2027-05-07", 3, "minNights"},
			{"HF", "2027-05-10", 7, "~1735"}, // its Christmas price is on application
		}},
		"us-beach-houses": {"currency: USD", []stay{
			{"201", "2027-06-05", 7, "6063.68"}, // (4,900 + 350 + 89 + 75) × 1.12
			{"201", "2027-02-02", 3, "1667.68"},
			{"201", "2027-06-06", 7, "arrivalDay"},
			{"201", "2027-01-05", 3, "notice"},
			{"202", "2027-04-09", 3, "~1229.76"}, // 295 + 295 + 189, and holidays with no dates
		}},
		"spanish-rates": {"", []stay{
			{"CB-1", "2027-06-03", 3, "480"}, // 120 + 135 + 135 + 60 + 24 + 6
			{"CB-1", "2027-07-03", 8, "1543"},
			{"CB-1", "2027-07-03", 5, "minNightsOnDate"},
			{"CB-2", "2027-10-04", 3, "876"},
		}},
		"argentine-rates": {"currency: USD\nseasons: {Finde largo: 2-5 abr 2027}", []stay{
			{"BR-1", "2027-01-12", 7, "1270"}, // 4 × 180 + 3 × 170 + 30 + 10
			{"BR-1", "2027-01-12", 4, "minNightsOnDate"},
			{"BR-2", "2027-04-01", 2, "170"},
		}},
	} {
		t.Run(name, func(t *testing.T) {
			o := Options{Catalog: filepath.Join("testdata", name+".csv"), Settings: write(t, "s.yaml", "name: Test\n"+tc.settings+"\n")}
			c, _ := mustLoad(t, o)
			for _, s := range tc.stays {
				same(t, s.id+" "+s.checkIn+": "+s.want, s.id+" "+s.checkIn+": "+stayAt(t, c, s.id, s.checkIn, s.nights))
			}
			same(t, false, strings.Contains(exported(t, c), "SECRET"))
			roundTrip(t, c)
		})
	}
}

func TestCheckSpellsOutSeasonsAndTaxes(t *testing.T) {
	o := inEnglish(inPesos(t, "a.csv", "id,title,price,city,High (15 Dec - 15 Apr),rates,Easter\n1,A,9,Tulum,20,2027-07-01 to 2027-08-01: 5; 2027-08-01 to 2027-08-31: 7,30\n"))
	o.Settings = write(t, "s.yaml", "taxes: [{name: DSA, amount: 3, per: night, city: Tulúm}, {name: ISH, percent: 3, city: Cancún}]\n")
	_, report := mustLoad(t, o)
	var effects []string
	for _, e := range report.Effects {
		effects = append(effects, e.Text)
	}
	for _, want := range []string{
		`Season "High (15 Dec - 15 Apr)": each year, first night 15 Dec and last night 15 Apr.`,
		"first night Thu 1 Jul 2027 and last night Sat 31 Jul 2027; first night Sun 1 Aug 2027 and last night Tue 31 Aug 2027.",
		"The price of 1 listing is an estimate",
		`Nobody pays the tax "ISH": no listing is in "Cancún".`,
		`"DSA" is added for each night, at 1 listing.`,
	} {
		if all := strings.Join(effects, "\n"); !strings.Contains(all, want) {
			t.Errorf("no %q in:\n%s", want, all)
		}
	}
	same(t, "seasonPrice undated-season [2]", kinds(report))
}

func TestCalendarMinimumsAndPrecedence(t *testing.T) {
	o := inPesos(t, "a.csv", "id,title,price,Weekend rate,Min nights,July\n1,A,100,150,2,200\n")
	o.Calendar = write(t, "c.csv", "id,date,available,price,minimum_nights\n1,2027-03-05,t,100,1\n1,2027-03-06,t,,7\n")
	c, _ := mustLoad(t, o)
	same(t, []string{"100", "250", "minNightsOnDate"}, []string{stayAt(t, c, "1", "2027-03-05", 1), stayAt(t, c, "1", "2027-03-05", 2), stayAt(t, c, "1", "2027-03-06", 2)})

	// A newer file replaces the nights that it has, and no others.
	c, _ = mustLoad(t, Options{Catalog: write(t, "a.json", exported(t, c)), Calendar: write(t, "c.csv", "id,date,price\n1,2027-03-06,300\n")})
	same(t, []string{"100", "400"}, []string{stayAt(t, c, "1", "2027-03-05", 1), stayAt(t, c, "1", "2027-03-06", 2)})
}
