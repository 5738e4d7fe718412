package source

import (
	"fmt"
	"strconv"
	"strings"
	"testing"

	"github.com/vidriera/storefront-mcp/catalog"
)

// served loads a column of statuses, one row for each, and returns a letter for each row: S if it
// is served, I if it is inactive, and H if it is held back.
func served(t *testing.T, header string, cells ...string) (string, *Report) {
	t.Helper()
	file := []byte("id,title,price," + header + "\nkept,A,1,\n")
	for i, text := range cells {
		file = fmt.Appendf(file, "%d,A,1,%q\n", i, text)
	}
	c, report := mustLoad(t, inPesos(t, "a.csv", string(file)))
	letters := []byte(strings.Repeat("H", len(cells)))
	for letter, listings := range map[byte][]catalog.Listing{'S': c.Listings, 'I': c.Inactive} {
		for _, l := range listings {
			if i, err := strconv.Atoi(l.ID); err == nil {
				letters[i] = letter
			}
		}
	}
	return string(letters), report
}

func TestStatuses(t *testing.T) {
	for _, tc := range []struct{ header, cells, want string }{
		{"Estatus", "Activo|BAJA - vendido|En remodelación|Ocupado|Rentada|No disponible|Ver con Luis", "SIISSIH"},
		{"Listing Status", "Live|Occupied|DRAFT|Not yet listed|Off-market|Active (sold?)|Not sold|Dirty", "SSIIIHHS"},
		{"Status", "Currently occupied|OK|New|Sin renta|Fuera de operación|Soon to be listed|Ready to list", "SSHIIHI"},
		{"Observaciones", "VENDIDO|Inactivo|Vendido el sofá", "HSS"},
		{"Active", "Y|N|TRUE|0|No - sold in May|Yes, since May|Yes - sold|Inactive", "SISIISHI"},
		{"¿Activo? (sí/no)", "Sí|No|tal vez", "SIH"},
		{"is_archived", "false|true|2026-05-01", "SIH"},
		{"Estatus interno", "Alta|Baja", "SI"},
		{"Activo", "x||✓", "SHS"},
		{"Activo", "x||no", "SSI"},
		// A header that may mean something else counts only as far as its cells show.
		{"Estado", "Jalisco|Baja California Sur|Quintana Roo", "SSS"},
		{"State", "OK|ON|TX", "SSS"},
		{"Estado", "Bueno|A reformar|Vendido|Sin muebles", "SSIS"},
		{"Estado", "Ver con Luis|Activo|De baja", "HSI"},
		{"Publicado", "Airbnb, Booking|Airbnb", "SS"},
		{"Estado", "1|0|1", "SIS"},
		{"Availability", "0|200|35|90", "SSSS"},
		{"availability_365", "0|0|1", "SSS"},
		{"Disponible", "Sí|No", "SI"},
		{"Status (cleaning)", "Pending|Done", "SS"},
		{"Owner status", "Inactive|Late", "SS"},
	} {
		if got, _ := served(t, tc.header, strings.Split(tc.cells, "|")...); got != tc.want {
			t.Errorf("%s with %s gives %s, want %s", tc.header, tc.cells, got, tc.want)
		}
	}
}

func TestStatusesAreCountedAndReported(t *testing.T) {
	_, r := served(t, "Estatus", "BAJA - vendido", "Activo", "Ver con Luis", "En remodelación")
	same(t, []any{2, 2, 1, "!active unknown-status [5]"}, []any{r.Loaded, r.Inactive, r.Skipped, kinds(r)})
	same(t, Effect{Code: "inactive", Text: `2 listings are not served because of their status ("Estatus: BAJA - vendido", "Estatus: En remodelación"): rows 3, 6.`}, r.Effects[0])

	_, r = served(t, "Estado", "Jalisco")
	same(t, []string{"Estado"}, r.Ignored)
}

func TestInactiveRowsNeedNoFixing(t *testing.T) {
	c, r := mustLoad(t, inPesos(t, "a.csv", "id,title,price,guests,Activo,Estado\n1,Sold,9,lots,no,Jalisco\n2,No price,,,no,\n1,Let again,8,2,sí,Jalisco\n3,Kept,7,,,Vendido\n"))
	same(t, []any{"Let again", 1, "Kept"}, []any{c.Listing("1").Title, len(c.Inactive), c.Inactive[0].Title})
	same(t, []any{1, 3, 0, ""}, []any{r.Loaded, r.Inactive, r.Skipped, kinds(r)})
	roundTrip(t, c)
}

// Refusing it would keep the last good catalog, and so the listing, on sale.
func TestCatalogOfInactiveListingsLoads(t *testing.T) {
	c, r := mustLoad(t, inPesos(t, "a.json", `[{"id": 1, "title": "A", "price": 1, "active": false}]`))
	same(t, []any{0, 1, true}, []any{len(c.Listings), r.Inactive, r.Preview == nil})
}

func TestStatusUnderOtherHeaders(t *testing.T) {
	for _, column := range []string{"Baja=Sí", "Status (Jan 2027)=Sold", "Accepting bookings=No", "Estado de la unidad=Baja", "Listing state=unlisted", "Off market=Yes", "Notes=SOLD - do not rent"} {
		header, cell, _ := strings.Cut(column, "=")
		c, _ := mustLoad(t, inPesos(t, "a.csv", "id,title,price,"+header+"\n1,A,100,"+cell+"\n2,B,100,\n"))
		if len(c.Listings) != 1 || c.Listings[0].ID != "2" {
			t.Errorf("%s: %d listings are served", column, len(c.Listings))
		}
	}
}
