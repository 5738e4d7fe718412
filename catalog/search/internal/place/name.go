package place

import (
	"slices"
	"strings"

	"github.com/vidriera/storefront-mcp/catalog/search/internal/text"
	"github.com/vidriera/storefront-mcp/catalog/words"
)

// abbreviations gives the key of the word that each stands for.
var abbreviations = map[string]string{
	"nte": "nort", "pte": "ponient", "ote": "orient", "sta": "santa", "sto": "santo", "sn": "san", "cd": "ciudad", "gral": "general",
	"av": "avenida", "avda": "avenida", "ampl": "ampliacion", "secc": "seccion", "mt": "mount",
}

// Expand spells out, in place, the abbreviations that names of places have. The atlas expects it
// of the tokens that it is given.
func Expand(tokens []text.Token) []text.Token {
	for i := range tokens {
		if key, ok := abbreviations[tokens[i].Key]; ok {
			tokens[i].Key = key
		}
	}
	return tokens
}

// nameTokens returns the tokens that a name is known by, with no links and no marks.
func nameTokens(name string) []text.Token {
	return slices.DeleteFunc(Expand(text.Split(name)), func(t text.Token) bool { return t.Kind == text.Mark || text.IsLink(t.Key) })
}

func keyOf(tokens []text.Token) string {
	if len(tokens) == 1 {
		return tokens[0].Key
	}
	var key strings.Builder
	for i, t := range tokens {
		if i > 0 {
			key.WriteByte(' ')
		}
		key.WriteString(t.Key)
	}
	return key.String()
}

// familyOf strips what tells apart the sections of one place: "Polanco V Sección" is Polanco, and
// "Lower Queen Anne" is Queen Anne.
func familyOf(name []text.Token) []text.Token {
	for len(name) > 1 {
		first, last := name[0], name[len(name)-1]
		switch {
		case last.Kind == text.Number || isSection(last.Key) || isSide(last.Key):
			name = name[:len(name)-1]
		case isSide(first.Key) || slices.Contains([]string{"ampliacion", "barrio", "pueblo", "colonia", "col"}, first.Key):
			name = name[1:]
		default:
			return name
		}
	}
	return name
}

func isSection(key string) bool {
	return slices.Contains([]string{"seccion", "centro", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ra", "da", "ta"}, key)
}

func isSide(key string) bool {
	return slices.Contains([]string{
		"nort", "sur", "orient", "ponient", "este", "oest", "north", "south", "east", "west",
		"northeast", "northwest", "southeast", "southwest", "upper", "lower", "mid", "central",
	}, key)
}

// kindOf returns the kind of place that a word announces, and whether it is such a word.
func kindOf(key string) (Kind, bool) {
	switch key {
	case "colonia", "col", "barrio", "barri", "neighborhood", "neighbourhood", "fraccionamiento", "fracc":
		return Neighborhood, true
	case "alcaldia", "alc", "delegacion", "borough", "distrito", "municipio", "municipality", "comuna":
		return Borough, true
	case "ciudad", "city":
		return City, true
	case "metro", "estacion", "station", "subt", "subway", "stop", "metrobu":
		return Station, true
	case "museo", "museum", "estadio", "stadium", "monumento", "monument", "mercado", "market", "parqu", "park",
		"plaza", "squar", "hospital", "universidad", "university", "campu", "avenida", "avenu", "ave", "glorieta", "mall":
		return Landmark, true
	case "zona", "area", "district", "rumbo", "sector":
		return 0, true
	}
	return 0, false
}

// kindWord is what tells a place from another of the same name.
func (a *Atlas) kindWord(kind Kind, lang words.Lang) string {
	switch {
	case kind == Neighborhood && a.inCapital:
		return "colonia"
	case kind == Neighborhood:
		return lang.Pick("barrio", "neighborhood")
	case kind == Borough && a.inCapital:
		return lang.Pick("alcaldía", "borough of")
	case kind == Borough:
		return lang.Pick("distrito", "borough of")
	}
	return lang.Pick("ciudad de", "city of")
}

// From returns the place's name after "de" or "from", with the article that Spanish gives it.
func (p *Place) From(lang words.Lang) string {
	if lang == words.English {
		return "from " + p.label[lang.PairIndex()]
	}
	if !p.IsPoint() && !strings.HasPrefix(p.label[lang.PairIndex()], "Centro") {
		return "de " + p.label[lang.PairIndex()]
	}
	switch first, _, _ := strings.Cut(p.label[lang.PairIndex()], " "); first {
	case "Metro", "Paseo", "Zócalo", "Ángel", "Palacio", "Bosque", "Museo", "Aeropuerto", "Estadio", "Parque", "Monumento", "Auditorio", "World", "Castillo", "Templo",
		"Barrio", "Colegio", "Kiosco", "Centro", "centro", "Complejo", "Zoológico", "Acuario", "Jardín", "Desierto", "Mercado", "Autódromo", "Teatro",
		"Frontón", "Campo", "Senado", "Hospital", "Instituto", "Tec", "Tren", "Papalote", "IPN", "ITAM", "MUAC":
		return "del " + p.label[lang.PairIndex()]
	case "Basílica", "Alameda", "Catedral", "Torre", "Casa", "Biblioteca", "Cineteca", "Fuente", "Diana", "Glorieta", "Central", "Arena", "Embajada",
		"Cámara", "Universidad", "UAM", "TAPO", "Zona":
		return "de la " + p.label[lang.PairIndex()]
	}
	return "de " + p.label[lang.PairIndex()]
}
