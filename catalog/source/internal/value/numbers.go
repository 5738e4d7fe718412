package value

import (
	"math"
	"strconv"
	"strings"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/fault"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/table"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/vocab"
)

// ExactIntegers is where a spreadsheet, which keeps fifteen digits, starts to round.
const ExactIntegers = 1e15

// decimal reads a number that has no thousands marks, with a decimal point or comma.
func decimal(s string) (float64, bool) {
	// ParseFloat also takes words such as "inf", and hexadecimal.
	if strings.ContainsFunc(s, func(r rune) bool { return !vocab.IsDigit(r) && !strings.ContainsRune(".,+-eE", r) }) {
		return 0, false
	}
	n, err := strconv.ParseFloat(strings.Replace(s, ",", ".", 1), 64)
	return n, err == nil
}

// grouped reads a number that may have thousands marks and a currency beside it.
func grouped(c table.Cell) (catalog.Price, bool) {
	if c.Kind == table.NumberCell || vocab.IsDigits(strings.TrimSuffix(c.Text, ".0")) || strings.ContainsAny(c.Text, "eE") {
		if n, ok := decimal(c.Text); ok {
			return catalog.Price{Units: n}, true
		}
	}
	price, err := catalog.ParsePrice(c.Text)
	return price, err == nil
}

// withoutUnit drops the words around a number that only repeat what it counts: "hasta 4 personas".
func withoutUnit(text, unit string) string {
	if vocab.IsDigit(rune(text[0])) && vocab.IsDigit(rune(text[len(text)-1])) {
		return text
	}
	text = catalog.Fold(text)
	for _, prefix := range [...]string{"hasta ", "up to "} {
		text = strings.TrimPrefix(text, prefix)
	}
	if end := strings.LastIndexFunc(text, vocab.IsDigit) + 1; vocab.Meaning("unit", text[end:]) == unit {
		return text[:end]
	}
	return text
}

// count returns a reader of whole numbers within bounds.
func count(unit string, least, most float64) Reader[int] {
	return func(c table.Cell) (int, *fault.Kind) {
		c.Text = withoutUnit(c.Text, unit)
		n, ok := grouped(c)
		if !ok || n.Units != math.Trunc(n.Units) || n.Units < least || n.Units > most || n.Currencies != nil || strings.Contains(c.Text, "$") {
			return 0, fault.NotCount
		}
		return int(n.Units), nil
	}
}

// Readers of counts.
var (
	Nights  = count("nights", 0, math.MaxInt32)
	Reviews = count("reviews", 0, math.MaxInt32)
)

// Percent reads "10" and "10%" alike. It is doubtful if it may have been meant as a fraction.
func Percent(c table.Cell) (p catalog.Percent, doubtful bool, f *fault.Kind) {
	text, signed := strings.CutSuffix(catalog.Fold(c.Text), "%")
	n, ok := decimal(strings.TrimSpace(text))
	p, err := catalog.NewPercent(n)
	if !ok && vocab.Meaning("zero", c.Text) == "" || err != nil || p.Float() == 100 {
		return 0, false, fault.NotPercent
	}
	return p, !signed && n > 0 && n < 1, nil
}

// Score is a rating before the scale of its column is known.
type Score struct {
	Value float64
	OutOf float64 // 0 unless the cell says it
}

// Rating reads "4.8", "9/10" or "96%".
func Rating(c table.Cell) (Score, *fault.Kind) {
	text := withoutUnit(c.Text, "rating")
	var s Score
	for _, scale := range [...]struct {
		suffix string
		outOf  float64
	}{{"/5", 5}, {" de 5", 5}, {" out of 5", 5}, {"/10", 10}, {" de 10", 10}, {" out of 10", 10}, {"/100", 100}, {"%", 100}} {
		if number, ok := strings.CutSuffix(strings.Replace(text, "/ ", "/", 1), scale.suffix); ok {
			text, s.OutOf = strings.TrimSpace(number), scale.outOf
			break
		}
	}
	var ok bool
	if s.Value, ok = decimal(text); !ok || s.Value < 0 || s.Value > 100 || s.OutOf > 0 && s.Value > s.OutOf {
		return s, fault.NotRating
	}
	return s, nil
}

// degrees returns a reader of a latitude or a longitude, given the letters of its hemispheres.
func degrees(limit float64, positive, negative string) Reader[float64] {
	return func(c table.Cell) (float64, *fault.Kind) {
		n, ok := decimal(c.Text)
		if !ok {
			n, ok = markedDegrees(c.Text, positive, negative)
		}
		if !ok || math.Abs(n) > limit {
			return 0, fault.NotCoordinate
		}
		return n, nil
	}
}

// markedDegrees reads "−99.16", "(99.16)", "99.16-" and "99.16° W".
func markedDegrees(text, positive, negative string) (float64, bool) {
	text = catalog.Fold(strings.ReplaceAll(text, "º", "°"))
	first, last := strings.IndexFunc(text, vocab.IsDigit), strings.LastIndexFunc(text, vocab.IsDigit)
	if first < 0 {
		return 0, false
	}
	n, ok := decimal(text[first : last+1])
	switch mark := strings.Trim(text[:first], "' ") + strings.Trim(text[last+1:], "° "); {
	case mark == "" || mark == positive:
		return n, ok
	case mark == "-" || mark == "−" || mark == "–" || mark == "()" || len(mark) == 1 && strings.Contains(negative, mark):
		return -n, ok
	}
	return 0, false
}

// Latitude reads degrees north.
func Latitude(c table.Cell) (float64, *fault.Kind) { return degrees(90, "n", "s")(c) }

// Longitude reads degrees east.
func Longitude(c table.Cell) (float64, *fault.Kind) { return degrees(180, "e", "wo")(c) }

// Coordinates reads "19.4194, -99.1622", as map sites copy it.
func Coordinates(c table.Cell) (catalog.Point, *fault.Kind) {
	// A JSON pair is left alone: GeoJSON puts the longitude first, and most other things do not.
	for _, separator := range [...]string{";", ", ", ",", " "} {
		if parts := strings.Split(strings.Trim(c.Text, "()"), separator); len(parts) == 2 && !vocab.IsDigits(parts[1]) {
			lat, latFault := Latitude(table.Cell{Text: strings.TrimSpace(parts[0])})
			lng, lngFault := Longitude(table.Cell{Text: strings.TrimSpace(parts[1])})
			if latFault == nil && lngFault == nil {
				return catalog.Point{Lat: lat, Lng: lng}, nil
			}
		}
	}
	return catalog.Point{}, fault.NotCoordinate
}
