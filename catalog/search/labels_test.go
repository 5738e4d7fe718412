package search_test

import (
	"cmp"
	"fmt"
	"math"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/search"
	"github.com/vidriera/storefront-mcp/catalog/search/internal/sentence"
	"github.com/vidriera/storefront-mcp/catalog/words"
)

// example is a sentence with the filters that it asks for. testdata/chatty.txt explains the format.
type example struct {
	section, text string
	conditions    []condition
}

type condition struct {
	name       string
	values     []string // any of which will do
	isOptional bool
}

type filter struct{ name, value string }

var labelledToday = date("2027-01-04")

func readExamples(t testing.TB, path string) (all []example) {
	file, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	section := ""
	for line := range strings.Lines(string(file)) {
		text, label, ok := strings.Cut(strings.TrimSpace(line), " |")
		if !ok || text[0] == '#' {
			if name, ok := strings.CutPrefix(text, "["); ok {
				section = strings.TrimSuffix(name, "]")
			}
			continue
		}
		e := example{section: section, text: text}
		for field := range strings.SplitSeq(label, ";") {
			name, values, ok := strings.Cut(strings.TrimSpace(field), "=")
			name, isOptional := strings.CutPrefix(name, "?")
			for value := range strings.SplitSeq(values, ",") {
				if ok {
					e.conditions = append(e.conditions, condition{name, strings.Split(value, "/"), isOptional})
				}
			}
		}
		all = append(all, e)
	}
	return all
}

// allowUsualNames lets each place and amenity of a label also go by the name that a search gives it.
func (e *example) allowUsualNames(ix *search.Index) {
	for i, c := range e.conditions {
		name := c.values[0]
		req, ok := map[string]search.Request{
			"in": {Location: name}, "near": {Near: name}, "with": {Amenities: []string{name}}, "like": {Prefer: []string{name}}, "not": {Exclude: []string{name}},
		}[c.name]
		if !ok || name == "*" {
			continue
		}
		req.Lang = words.English
		understood, _, _ := ix.Understand(req, labelledToday, nil)
		for _, f := range filtersOf(understood, nil) {
			e.conditions[i].values = append(e.conditions[i].values, f.value)
		}
	}
}

// faults reads the sentence, and lists the filters that it lacks and those that it should not give.
func (e *example) faults(ix *search.Index, judge sentence.Judge) (faults []fault) {
	understood, notes, err := ix.Understand(search.Request{Query: e.text, Lang: words.English}, labelledToday, judge)
	if err != nil {
		return []fault{{name: "error", got: err.Error()}}
	}
	filters := e.restate(filtersOf(understood, notes))
	left := slices.Clone(filters)
	for _, c := range e.conditions {
		left = slices.DeleteFunc(left, c.accepts)
		if !c.isOptional && !slices.ContainsFunc(filters, c.accepts) {
			faults = append(faults, fault{name: c.name, want: c.values[0]})
		}
	}
	for _, f := range left {
		if i := slices.IndexFunc(faults, func(m fault) bool { return m.name == f.name && m.got == "" }); i >= 0 && !isList(f.name) {
			faults[i].got = f.value
		} else {
			faults = append(faults, fault{name: f.name, got: f.value})
		}
	}
	return faults
}

type fault struct{ name, got, want string }

func (f fault) String() string {
	return fmt.Sprintf("%s is %q, want %s", f.name, f.got, cmp.Or(f.want, "none"))
}

func isList(name string) bool {
	return slices.Contains([]string{"in", "near", "with", "like", "not", "type"}, name)
}

func (c condition) accepts(f filter) bool {
	return c.name == f.name && slices.ContainsFunc(c.values, func(want string) bool {
		switch {
		case want == "*", want == f.value, f.value == "*":
			return true
		case c.name == "window":
			return fitsWindow(f.value, want)
		case isList(c.name):
			return c.name != "type" && (strings.Contains(f.value, want) || strings.Contains(want, f.value))
		}
		within := map[string]float64{"monthly": 0.08, "km": 0.03, "nights": 0.04}[c.name]
		return math.Abs(number(f.value)/number(want)-1) <= within
	})
}

func number(s string) float64 {
	n, _ := strconv.ParseFloat(s, 64)
	return n
}

// fitsWindow reports whether some dates are those of a loose period, give or take a few days.
func fitsWindow(dates, window string) bool {
	const slack, year = 4, 365
	daysApart := func(a, b string) int {
		from, _ := catalog.ParseDate("2027-" + a)
		to, _ := catalog.ParseDate("2027-" + b)
		return (int(to-from)+year+year/2)%year - year/2
	}
	from, to, _ := strings.Cut(dates, ">")
	first, last, _ := strings.Cut(window, ">")
	return daysApart(first, from) >= -slack && (daysApart(to, last) >= -slack || daysApart(first, from) <= slack)
}

// restate puts filters as the label does, where that has a loose period, a rough price or a month's.
func (e *example) restate(filters []filter) []filter {
	const month = 30
	has := func(name string) bool {
		return slices.ContainsFunc(e.conditions, func(c condition) bool { return c.name == name })
	}
	value := func(name string) float64 {
		if i := slices.IndexFunc(filters, func(f filter) bool { return f.name == name }); i >= 0 {
			return number(filters[i].value)
		}
		return 0
	}
	nights, isRough := cmp.Or(value("nights"), value("stay")), math.Abs(value("max")/value("min")-1.5) < 0.02
	var restated []filter
	for _, f := range filters {
		switch {
		case f.name == "unlocated" && has("in") && !has("near"):
			f.name = "in"
		case f.name == "unlocated":
			f.name = "near"
		case (f.name == "dates" || f.name == "window") && has("window"):
			f.name = "window"
		case f.name == "stay" && has("nights") && value("nights") == 0:
			f.name = "nights"
		case f.name == "stay", f.name == "window", f.name == "nights" && has("monthly") && !has("nights") && nights < 2*month, f.name == "min" && has("about") && isRough:
			continue
		case f.name == "max" && has("about") && isRough:
			f = filter{"about", fmt.Sprint(math.Round((value("min") + value("max")) / 2))}
		case f.name == "max" && has("monthly"):
			f = filter{"monthly", fmt.Sprint(value("max") * month)}
		case f.name == "total" && has("monthly"):
			f = filter{"monthly", fmt.Sprint(value("total") * month / nights)}
		}
		restated = append(restated, f)
	}
	return restated
}

// filtersOf writes the filters of a request as the labels name them. What was read and could not be
// applied, for lack of a landmark's position or of the stay's length, counts too.
func filtersOf(r search.Request, notes []words.Message) (filters []filter) {
	add := func(name string, value any) {
		if text := catalog.Fold(fmt.Sprint(value)); text != "" && text != "0" {
			filters = append(filters, filter{name, text})
		}
	}
	if !r.CheckIn.IsZero() {
		add("dates", r.CheckIn.String()[5:]+">"+r.CheckOut.String()[5:])
		add("stay", int(r.CheckOut-r.CheckIn))
	}
	if r.Nights != int(r.CheckOut-r.CheckIn) {
		add("nights", r.Nights)
	}
	add("km", r.MaxKm)
	add("sort", r.Sort)
	add("guests", r.Guests)
	add("infants", r.Infants)
	add("bedrooms", r.Bedrooms)
	add("beds", r.Beds)
	add("bathrooms", r.Bathrooms)
	add("rating", r.MinRating)
	add("min", int(r.MinPrice/100))
	add("max", int(r.MaxPrice/100))
	add("total", int(r.MaxTotal/100))
	if r.Pets > 0 {
		add("pets", "y")
	}
	addAll := func(name string, values ...string) {
		for _, value := range values {
			for part := range strings.SplitSeq(either.Replace(catalog.Fold(value)), ",") {
				switch {
				case name == "with" && slices.Contains([]string{"pets allowed", "dogs allowed", "large dogs allowed", "cats allowed"}, part):
					add("pets", "y")
				case name != "in" || !slices.Contains([]string{"mexico city", "valencia", "seattle", "victoria"}, part):
					add(name, part)
				}
			}
		}
	}
	addAll("in", r.Location)
	addAll("near", r.Near)
	addAll("type", r.Type)
	addAll("with", r.Amenities...)
	addAll("like", r.Prefer...)
	addAll("not", r.Exclude...)
	for _, note := range notes {
		quoted := strings.Trim(fmt.Sprint(append(note.Values, "", "")[1]), "“”")
		switch note.Key {
		case "note.placeUnlocated":
			add("unlocated", quoted)
		case "note.nothingToExclude":
			add("not", quoted)
		case "note.radiusNeedsPlace":
			add("km", "*")
		case "note.nightsMissing":
			add("window", "*")
		case "note.totalNeedsNights":
			add("total", "*")
		}
	}
	return filters
}

var either = strings.NewReplacer(" or ", ",", " and ", ",", " | ", ",")
