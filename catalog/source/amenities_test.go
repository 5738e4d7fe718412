package source

import (
	"fmt"
	"strings"
	"testing"
)

func TestAmenitiesHaveThreeStates(t *testing.T) {
	for _, tc := range []struct{ header, cell, has, lacks, problem string }{
		{"Mascotas", "No", "", "Mascotas", ""},
		{"Mascotas", "", "", "", ""},
		{"¿Se aceptan mascotas?", "No se permiten", "", "Mascotas", ""},
		{"petsAllowed", "false", "", "Pets", ""},
		{"Pet policy", "No pets", "", "Pets", ""},
		{"Pets", "Sorry, not allowed", "", "Pets", ""},
		{"Pets", "Not allowed (allergies)", "", "Pets", ""},
		{"Pets", "We do not allow pets", "", "Pets", ""},
		{"Pool", "None", "", "Pool", ""},
		{"Elevator", "No (3rd floor walk-up)", "", "Elevator", ""},
		{"Pets", "Allowed", "Pets", "", ""},
		{"Elevator", "Stairs only", "", "", "not-yes-or-no"},
		{"Pool", "Being built", "", "", "not-yes-or-no"},
		{"Piscina", "Municipal a 2 km", "", "", "not-yes-or-no"},
		{"Washer", "Laundromat nearby", "", "", "not-yes-or-no"},
		{"Pets", "Big dogs not welcome", "", "", "not-yes-or-no"},
		{"Parking", "0", "", "Parking", ""},
		{"Mascotas", "Sí, solo perros chicos", "Mascotas (solo perros chicos)", "", ""},
		{"Pets", "Cats only", "Pets (Cats only)", "", ""},
		{"Pool", "Heated (extra €150/wk)", "Pool (Heated, extra €150/wk)", "", ""},
		{"Pool", "Outdoor, not heated", "Pool (Outdoor, not heated)", "", ""},
		{"Pool", "Closed until May 2027", "Pool (Closed until May 2027)", "", ""},
		{"Estacionamiento", "Sin costo", "Estacionamiento (Sin costo)", "", ""},
		{"Pets", "No cats", "", "", "not-yes-or-no"},
		{"Pets", "No, only service dogs", "", "", "not-yes-or-no"},
		{"Mascotas", "Preguntar", "", "", "not-yes-or-no"},
		{"Wifi", "CasaSol / SECRET123", "Wifi", "", ""},
		{"Wifi", "SECRET words", "Wifi", "", ""},
		{"Internet", "Sí, SECRET", "Internet", "", ""},
		{"Wifi", "Gratis", "Wifi (Gratis)", "", ""},
		{"Wifi", "Averiado, SECRET", "", "", "not-yes-or-no"},
		{"Parking", "Garage - code SECRET", "Parking (Garage)", "", ""},
		{"Garage", "Yes 4471#", "Garage", "", ""},
		{"Pets", "SECRET cats only call 555 0100", "", "", "secret-in-answer"},
		{"Amenidades", "A/C, sin alberca, Pets: no, No stairs, Pool (closed for repairs)", "A/C|No stairs|Pool (closed for repairs)", "Alberca|Pets", ""},
		{"Amenities", "Wifi (password: SECRET), Wifi: Coral / SECRET, Smart lock, Wifi – 50 Mbps", "Wifi|Wifi|Smart lock|Wifi – 50 Mbps", "", ""},
		{"Amenities", "HAIR_DRYER, KITCHEN, HDTV, iPad", "Hair dryer|Kitchen|HDTV|iPad", "", ""},
		{"lacks", "Elevador, Cuna", "", "Elevador|Cuna", ""},
	} {
		t.Run(tc.header+"="+tc.cell, func(t *testing.T) {
			c, r := mustLoad(t, inPesos(t, "a.csv", fmt.Sprintf("id,title,price,%s\n1,A,1,%q\n", tc.header, tc.cell)))
			l, problem := c.Listings[0], ""
			for _, p := range r.Problems {
				problem += p.Kind
			}
			same(t, [3]string{tc.has, tc.lacks, tc.problem}, [3]string{strings.Join(l.Amenities.Texts(), "|"), strings.Join(l.Lacks.Texts(), "|"), problem})
			wantNoSecret(t, c, r, "SECRET")
		})
	}
}

func TestColumnSaysMoreThanTheList(t *testing.T) {
	c, _ := mustLoad(t, inPesos(t, "a.csv", "id,title,price,Amenidades,Alberca,Acepta mascotas\n1,A,1,\"alberca, Mascotas, Horno\",En mantenimiento,No\n"))
	l := c.Listings[0]
	same(t, [][]string{{"Horno", "Alberca (En mantenimiento)"}, {"Mascotas"}}, [][]string{l.Amenities.Texts(), l.Lacks.Texts()})
}
