package desk

import (
	"strings"
	"testing"

	"github.com/vidriera/storefront-mcp/mcpserver/internal/booking"
)

func TestABookedListingKeepsItsID(t *testing.T) {
	r, tab := liveShop(t)
	renumbered := func(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(twoHouses) }
	shows(t, tab.upload(listingsPath, "b.csv", renumbered("casa-1", "sol")), "cambian de clave", "!volverían a venderse")

	tab.post(r.ask(booking.Guest{Name: "Ana Prueba"}, march(10, 12)), "do", "accept")
	tab.post(Path+"/calendar/listing?id=casa-2", "do", "block", "first", "2027-03-20", "last", "2027-03-21")
	for sheet, refusal := range map[string]string{
		renumbered("casa-1", "sol"):                        "«Casa Sol» tiene reservas, solicitudes o bloqueos con la clave casa-1, y ahora lleva sol",
		renumbered("casa-2", "luna"):                       "con la clave casa-2, y ahora lleva luna",
		renumbered("casa-1", "casa-2", "casa-2", "casa-1"): "con la clave casa-1, y ahora lleva casa-2",
	} {
		shows(t, tab.upload(listingsPath, "b.csv", sheet), refusal)
		shows(t, tab.submit(reviewPath, "do", "publish"), refusal, "!Publicado")
	}

	tab.upload(listingsPath, "b.csv", "Clave,Nombre,Precio,Estatus\ncasa-1,Casa Sol,1000,Inactivo\nsol,Casa Sol,1000,Activo\ncasa-2,Luna Nueva,2000,Activo\n")
	tab.publish()
}

func TestARequestOutlivesTheSample(t *testing.T) {
	r := newRig(t)
	request, tab := r.ask(booking.Guest{Name: "Ana Prueba"}, march(10, 12)), r.draftTab()
	tab.save()
	tab.upload(listingsPath, "casas.csv", "Clave,Nombre,Precio\nmar,Casa Mar,900\n")
	tab.publish()
	shows(t, tab.get(request), "Ana Prueba")
}
