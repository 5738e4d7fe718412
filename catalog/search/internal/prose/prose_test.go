package prose

import (
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestDenied(t *testing.T) {
	for sentence, want := range map[string]string{
		"No parties, smoking or pets":                            "parties smoking pets",
		"No se permiten fiestas ni despedidas de soltero":        "fiestas despedidas de soltero",
		"No está permitido: fumar, fiestas":                      "fumar fiestas",
		"Piso sin ascensor con terraza":                          "ascensor",
		"No cuenta con elevador pero sí con jardín":              "elevador",
		"No elevator, the terrace looks over the whole bay":      "elevator",
		"No elevator, pets welcome":                              "elevator",
		"No smoking on the terrace":                              "smoking",
		"We don't allow parties":                                 "allow parties",
		"Parties, events and smoking are not allowed":            "Parties events smoking",
		"Piso con terraza, prohibido fumar":                      "fumar",
		"Las despedidas están prohibidas":                        "despedidas",
		"Abstenerse grupos y despedidas":                         "grupos despedidas",
		"Mascotas: no":                                           "Mascotas",
		"Pool (temporarily closed)":                              "Pool",
		"Alberca en mantenimiento":                               "Alberca",
		"Flat with a garden, the lift is out of order":           "lift",
		"A quiet smoke-free home":                                "smoke",
		"Pool (closed on Mondays)":                               "",
		"Not far from the beach":                                 "",
		"Estacionamiento cerrado":                                "",
		"Not only quiet":                                         "",
		"Estacionamiento sin costo":                              "",
		"Loft No. 5 luminoso":                                    "",
		"Mantenimiento incluido, wifi free":                      "",
		"Sin ruido y a dos calles tienes el mercado y el parque": "ruido",
	} {
		var got []string
		for _, w := range Read(sentence) {
			if w.Denied && w.Cue == None {
				got = append(got, sentence[w.Start:w.End])
			}
		}
		if diff := cmp.Diff(want, strings.Join(got, " ")); diff != "" {
			t.Errorf("%s (-want +got):\n%s", sentence, diff)
		}
	}
}

func TestIsNearby(t *testing.T) {
	for sentence, want := range map[string]bool{
		"Close to shops, bars and a gym": true, "gym two blocks away": true, "A 5 minutos del gym": true,
		"Close to shops, with a gym": false, "Loft with gym near Reforma": false, "Sauna and gym, near the park": false,
	} {
		words := Read(sentence)
		i := slices.IndexFunc(words, func(w Word) bool { return sentence[w.Start:w.End] == "gym" })
		if got := IsNearby(words, i, i); got != want {
			t.Errorf("%s: nearby = %v", sentence, got)
		}
	}
}
