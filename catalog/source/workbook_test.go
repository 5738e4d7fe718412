package source

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/xuri/excelize/v2"

	"github.com/vidriera/storefront-mcp/catalog"
)

// workbook writes sheets given as a name on one line, and rows of cells parted by "|". An ISO date
// becomes a date of the workbook's own.
func workbook(t *testing.T, settings string, sheets ...string) Options {
	t.Helper()
	f := excelize.NewFile()
	defer f.Close()
	for _, sheet := range sheets {
		name, rows, _ := strings.Cut(sheet, "\n")
		_, err := f.NewSheet(name)
		must(t, err)
		for y, row := range strings.Split(rows, "\n") {
			var cells []any
			for text := range strings.SplitSeq(row, "|") {
				if date, err := time.Parse(time.DateOnly, text); err == nil {
					cells = append(cells, date)
				} else {
					cells = append(cells, text)
				}
			}
			must(t, f.SetSheetRow(name, fmt.Sprint("A", y+1), &cells))
		}
	}
	must(t, f.DeleteSheet("Sheet1"))
	out, err := f.WriteToBuffer()
	must(t, err)
	return inEnglish(Options{Catalog: write(t, "a.xlsx", out.String()), Settings: write(t, "s.yaml", "currency: EUR\n"+settings)})
}

// stayAt gives the total of a stay for two, or why it cannot be had, and "~" before an estimate.
func stayAt(t *testing.T, c *catalog.Catalog, id, checkIn string, nights int) string {
	t.Helper()
	day, err := catalog.ParseDate(checkIn)
	must(t, err)
	l, trip := c.Listing(id), catalog.Trip{CheckIn: day, Nights: nights, Party: catalog.Party{Adults: 2}}
	vacancy := c.Meta.Vacancy(l, l.Calendar, catalog.NewDate(2027, time.January, 4))
	if refusal := vacancy.StayRefusal(trip); refusal != nil {
		return strings.TrimPrefix(refusal.Key, "refusal.")
	}
	q := c.Meta.Quote(l, trip)
	if q.Estimate {
		return fmt.Sprint("~", c.Meta.Currency.Decimal(q.Total))
	}
	return fmt.Sprint(c.Meta.Currency.Decimal(q.Total))
}

const twoFlats = "Propiedades\nClave|Nombre|Precio|Check-in|Check-out\nA-1|Casa Sol|100|15:00|11:00\nA-2|Mar Azul|80|15:00|11:00"

func TestSeasonsSheets(t *testing.T) {
	for name, tc := range map[string]struct {
		sheets []string
		want   string // for the nights of 30 and 31 August
	}{
		"a row for each listing, first in the workbook": {[]string{
			"Temporadas\nClave|Nombre|Desde|Hasta|Precio\nA-1|Verano|2027-07-01|2027-08-31|200\nmar azul|Verano|01/07/2027|30/08/2027|150", twoFlats}, "400 230"},
		"for all but one": {[]string{twoFlats,
			"Hoja 2\nTemporadas 2027\nTemporada|Propiedad|Fechas|Tarifa|Mín. noches\nAlta|Todas|1 jul - 31 ago|200|2\nAlta|A-2|1 jul - 31 ago|150|"}, "400 300"},
		"its rules hold for all": {[]string{twoFlats,
			"Seasons\nProperty|From|To|Price|Min nights\n|1 Jul|31 Aug||3\nA-1, A-2|1 Jul|31 Aug|150|"}, "minNightsOnDate minNightsOnDate"},
		"a column for each listing": {[]string{twoFlats, "Rates\nSeason|Start|End|A-1|Mar Azul|Notes\nHigh|1 Jul|31 Aug|200|150|busy"}, "400 300"},
		"a surcharge":               {[]string{twoFlats, "Temporadas\nTemporada|Desde|Hasta|Incremento\nAlta|1 jul|31 ago|50%"}, "300 240"},
		"only dates": {[]string{"Casas\nClave|Nombre|Baja|Alta|Fiestas del pueblo\nA-1|Casa Sol|100|200|300\nA-2|Mar Azul|80|150|",
			"Temporadas\nTemporada|Desde|Hasta\nAlta|1 jul|31 ago\nFiestas del pueblo|31 ago|2 sep"}, "500 230"},
		"all the prices": {[]string{"Casas\nClave|Nombre\nA-1|Casa Sol\nA-2|Mar Azul",
			"Tarifas\nTemporada|Desde|Hasta|A-1|A-2\nAlta|1 jul|30 ago|200|150\nBaja|||100|80"}, "300 230"},
		"a misspelt listing":  {[]string{twoFlats, "Rates\nSeason|Start|End|A-1|Mar Asul\nHigh|1 Jul|31 Aug|200|150"}, "400 ~160"},
		"a price not read":    {[]string{twoFlats, "Rates\nProperty|Start|End|Price|Cleaning fee\nA-1|1 Jul|31 Aug|200|50"}, "~400 160"},
		"dates not read":      {[]string{twoFlats, "Rates\nProperty|Start|End|Price\nA-1|1 Jul|31 Aug|200\nA-2|Easter||90"}, "400 ~160"},
		"a sheet not read":    {[]string{twoFlats, "Tarifas 2027\nEn verano todo cuesta el doble"}, "~200 ~160"},
		"a sheet of the rest": {[]string{twoFlats, "Gastos\nDesde|Hasta|Importe\n1 jul|31 ago|900"}, "200 160"},
		"season columns on a sheet of their own": {[]string{"Casas\nClave|Nombre|Recámaras\nA-1|Casa Sol|2\nA-2|Mar Azul|1",
			"Tarifas\nPrecios por noche\nPropiedad|Baja|Alta (jul-ago)|Limpieza\nA-2|80|150|10\nCasa Sol|100|200|20"}, "420 310"},
	} {
		t.Run(name, func(t *testing.T) {
			c, _ := mustLoad(t, workbook(t, "", tc.sheets...))
			same(t, tc.want, stayAt(t, c, "A-1", "2027-08-30", 2)+" "+stayAt(t, c, "A-2", "2027-08-30", 2))
			roundTrip(t, c)
		})
	}
}

func TestWeeksByTheirFirstDay(t *testing.T) {
	c, report := mustLoad(t, workbook(t, "", "Cottages\nRef|Name|Changeover\nRC|Rose Cottage|Saturday",
		"Prices 2027\nWeek commencing|Rose Cottage\n2027-07-03|€895\n2027-07-10|€1,050"))
	same(t, []string{"895", "1945", "minNights", "arrivalDay", ""}, []string{
		stayAt(t, c, "RC", "2027-07-03", 7), stayAt(t, c, "RC", "2027-07-03", 14), stayAt(t, c, "RC", "2027-07-03", 3), stayAt(t, c, "RC", "2027-07-04", 7), kinds(report),
	})
}

func TestReservationsSheet(t *testing.T) {
	c, report := mustLoad(t, workbook(t, "", `Reservas
ID|Propiedad|Huésped|Entrada|Salida|Noches|Total|Estado
1|A-1|SECRET Ana|2027-03-10|2027-03-14||400|Confirmada
2|casa sol|SECRET Luis|03/04/2027 15:00||2|200|Pendiente
3|A-1|SECRET Eva|20/03/2027|25/03/2027||500|Cancelada
4|SECRET Juan|A-1|2027-03-01|2027-03-02||100|
5||SECRET Sin casa|2027-03-20|2027-03-22|||
||TOTAL||||1200|`, twoFlats+"\nA-3|Otra|1||\nA-4|Más|1||", "A-3\nGuest|Arrival|Departure\nSECRET Bo|2027-03-05|2027-03-06\nSECRET Al|SECRET soon|2027-03-09"))
	april := catalog.Stay(catalog.NewDate(2027, time.April, 3), 2)
	doubted := catalog.Ranges{march(20, 22)}
	same(t, catalog.Calendar{Stated: true, Blocked: catalog.Ranges{march(10, 14), april}, Unknown: doubted}, c.Listing("A-1").Calendar)
	same(t, catalog.Calendar{Stated: true, Unknown: doubted}, c.Listing("A-2").Calendar)
	same(t, catalog.Calendar{Stated: true, Blocked: catalog.Ranges{march(5, 6)}, Unknown: catalog.Always}, c.Listing("A-3").Calendar)
	same(t, "blocked unknown-listing [6 5]; blocked not-a-date [3]", kinds(report))
	var text strings.Builder
	must(t, report.WriteText(&text))
	same(t, false, strings.Contains(text.String()+exported(t, c), "SECRET"))
}
