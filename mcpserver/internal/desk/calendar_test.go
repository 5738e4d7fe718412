package desk

import (
	"net/http"
	"regexp"
	"strings"
	"testing"

	"github.com/vidriera/storefront-mcp/mcpserver/internal/booking"
)

const casa1 = "/desk/calendar/listing?id=casa-1&from=2027-03-01"

// marchOf returns the runs of casa-1's first 28 nights of March, each as its length and name.
func marchOf(manager *browser) (runs []string) {
	row := regexp.MustCompile(`(?s)<tbody>.*?</tr>`).FindString(manager.get("/desk/calendar?from=2027-03-01").Body.String())
	for _, cell := range regexp.MustCompile(`colspan="(\d+)">(?:<[^>]*>)+([^<]*)`).FindAllStringSubmatch(row, -1) {
		runs = append(runs, cell[1]+" "+cell[2])
	}
	return runs
}

func TestTheCalendarNamesEachNightsSource(t *testing.T) {
	r := newRig(t)
	manager := r.manager()
	manager.post(r.ask(booking.Guest{Name: "Ana"}, march(2, 5)), "do", "accept")
	beto := r.ask(booking.Guest{Name: "Beto"}, march(9, 12))
	shows(t, manager.follow(manager.post(casa1, "do", "block", "first", "2027-03-04", "last", "2027-03-09", "night", "2027-03-20", "note", "Pintura")),
		"Noches bloqueadas", "Ana", "Pintura 5 mar → 10 mar")
	want(t, "blocked", marchOf(manager),
		[]string{"1 Libre", "3 Ana", "5 Pintura", "2 Beto", "8 Libre", "1 Pintura", "4 Libre", "2 Tu catálogo", "2 Libre"})
	shows(t, manager.get(beto), "No se puede aceptar")

	manager.post(casa1, "do", "free", "night", "2027-03-09", "night", "2027-03-06", "night", "2027-03-20", "night", "2027-03-03", "night", "2027-03-25")
	want(t, "freed", marchOf(manager),
		[]string{"1 Libre", "3 Ana", "1 Pintura", "1 Libre", "2 Pintura", "3 Beto", "13 Libre", "2 Tu catálogo", "2 Libre"})
}

func TestWrongNightsKeepWhatWasTyped(t *testing.T) {
	manager := newRig(t).manager()
	for _, period := range [][2]string{{"", ""}, {"2027-03-05", "2027-03-04"}, {"mañana", ""}, {"", "2027-03-04"}, {"2027-01-01", "2027-01-02"}} {
		w := manager.post(casa1, "do", "block", "first", period[0], "last", period[1], "note", "Pintura")
		want(t, period[0]+" to "+period[1], []any{w.Code, strings.Contains(w.Body.String(), `value="Pintura"`)}, []any{http.StatusUnprocessableEntity, true})
	}
	want(t, "an unknown action", manager.post(casa1, "do", "other", "night", "2027-03-04").Code, http.StatusBadRequest)
	want(t, "an unknown listing", manager.get("/desk/calendar/listing?id=other").Code, http.StatusNotFound)
	want(t, "the last day there is", manager.get("/desk/calendar?from=9999-12-31").Code, http.StatusOK)
}

func TestAMonthBeginsOnItsWeekday(t *testing.T) {
	page := newRig(t).manager().get(casa1).Body.String() // 1 March is a Monday, and Mexico's weeks begin on Sunday
	want(t, "one blank", regexp.MustCompile(`sáb</small><span></span>\s*<label`).MatchString(page), true)
}

func TestManyListingsArePagedAndFound(t *testing.T) {
	r := newRig(t)
	r.shop.SetCatalog(newCatalog(30))
	manager := r.manager()
	shows(t, manager.get("/desk/calendar"), "Casa 25", "Siguientes", "!Casa 26")
	shows(t, manager.get("/desk/calendar?offset=25"), "Casa 26", "Casa 30", "!Siguientes", "!Casa 25")
	shows(t, manager.get("/desk/calendar?q=CASA+27"), "Casa 27", "!Casa 1")
}
