package viewbundle

import (
	_ "embed"
	"encoding/json"
	"maps"
	"strings"
	"sync"
	"unicode/utf16"
)

//go:embed dist/art.json
var artJSON []byte

type artwork struct {
	Icons    map[string]string
	Palettes []map[string]string
	Scenes   [][]string // a few takes of each, as SVG with the names of its colours in braces
}

var art = sync.OnceValue(func() (a artwork) {
	if err := json.Unmarshal(artJSON, &a); err != nil {
		panic("viewbundle: dist/art.json is damaged: " + err.Error())
	}
	return a
})

// Icon returns one of the view's icons as an SVG element, or a plain tick for an unknown name.
func Icon(name string) string {
	strokes, ok := art().Icons[name]
	if !ok {
		strokes = art().Icons["other"]
	}
	return `<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d="` + strokes + `"/></svg>`
}

// DrawingOf returns the number of the [Drawing] that stands in for a listing's photo. It has the
// scene and the colours that src/walls/compose.ts gives the same id, so a traveller knows it again.
func DrawingOf(id string) int {
	a, random := art(), randomFrom(id)
	pick := func(n int) int { return int(random() * float64(n)) }
	scene, colouring := pick(len(a.Scenes)), 2*pick(len(a.Palettes))
	if random() < 0.35 {
		colouring++
	}
	takes := len(a.Scenes[0])
	return (scene*takes+pick(takes))*2*len(a.Palettes) + colouring
}

// Drawing returns a drawing as an SVG file, and false if none has that number.
func Drawing(number int) (string, bool) {
	a := art()
	colourings, takes := 2*len(a.Palettes), len(a.Scenes[0])
	take, colouring := number/colourings, number%colourings
	if number < 0 || take >= len(a.Scenes)*takes {
		return "", false
	}
	palette := maps.Clone(a.Palettes[colouring/2])
	if colouring%2 == 1 {
		palette["wall"], palette["second"] = palette["second"], palette["wall"]
	}
	svg := a.Scenes[take/takes][take%takes]
	for name, colour := range palette {
		svg = strings.ReplaceAll(svg, "{"+name+"}", colour)
	}
	return svg, true
}

// randomFrom gives the numbers that its namesake in src/walls/compose.ts does.
func randomFrom(seed string) func() float64 {
	state := uint32(0x811c9dc5)
	for _, unit := range utf16.Encode([]rune(seed)) {
		state = (state ^ uint32(unit)) * 0x01000193
	}
	return func() float64 {
		state += 0x9e3779b9
		bits := (state ^ state>>16) * 0x85ebca6b
		bits = (bits ^ bits>>13) * 0xc2b2ae35
		return float64(bits^bits>>16) / (1 << 32)
	}
}
