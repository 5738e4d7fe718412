package search_test

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/search"
	"github.com/vidriera/storefront-mcp/catalog/words"
)

// TestChattyRequests checks that a long message gives the filters that it asks for, and no others.
func TestChattyRequests(t *testing.T) {
	file, err := os.ReadFile("testdata/chatty.txt")
	if err != nil {
		t.Fatal(err)
	}
	realData := map[string][3]string{
		"cdmx": {cdmxFile, "MXN", coloniasFile}, "valencia": {"cities/valencia-2025-listings.csv.gz", "EUR"},
		"seattle": {"cities/seattle-2016-listings.csv.gz", "USD"}, "victoria": {"cities/victoria-2021-listings.csv.gz", "CAD"},
	}
	for _, section := range strings.Split(string(file), "\n[")[1:] {
		name, lines, _ := strings.Cut(section, "]\n")
		t.Run(name, func(t *testing.T) {
			ix := sampleIndex()
			if data, ok := realData[name]; ok {
				ix = search.NewIndex(loadReal(t, data[0], data[1], data[2]))
			}
			for line := range strings.Lines(lines) {
				sentence, label, _ := strings.Cut(strings.TrimSpace(line), " |")
				r, err := ix.Search(search.Request{Query: sentence, Lang: words.English}, search.Moment{Today: date("2027-01-04")})
				if faults := disagreements(label, filtersOf(r.Understood.Request)); err != nil || len(faults) > 0 {
					t.Errorf("%s\n  %v %q", sentence, err, faults)
				}
			}
		})
	}
}

// filtersOf writes the filters of a request as the labels name them.
func filtersOf(r search.Request) map[string]string {
	filters := map[string]string{}
	if !r.CheckIn.IsZero() {
		filters["dates"] = r.CheckIn.String()[5:] + ">" + r.CheckOut.String()[5:]
	}
	if r.Nights == int(r.CheckOut-r.CheckIn) {
		r.Nights = 0
	}
	isPets := func(name string) bool {
		return slices.Contains([]string{"pets allowed", "dogs allowed", "large dogs allowed", "cats allowed"}, name)
	}
	if r.Pets > 0 || slices.ContainsFunc(r.Amenities, isPets) {
		filters["pets"] = "y"
	}
	if slices.Contains([]string{"mexico city", "valencia", "seattle"}, catalog.Fold(r.Location)) {
		r.Location = ""
	}
	either := strings.NewReplacer(" or ", ",", " and ", ",", " | ", ",")
	for name, value := range map[string]any{
		"in": either.Replace(r.Location), "near": either.Replace(r.Near), "km": r.MaxKm, "type": r.Type, "sort": r.Sort,
		"guests": r.Guests, "infants": r.Infants, "nights": r.Nights, "bedrooms": r.Bedrooms, "beds": r.Beds, "bathrooms": r.Bathrooms,
		"rating": r.MinRating, "min": int(r.MinPrice / 100), "max": int(r.MaxPrice / 100), "total": int(r.MaxTotal / 100),
		"with": either.Replace(strings.Join(slices.DeleteFunc(r.Amenities, isPets), ",")), "not": strings.Join(r.Exclude, ","),
	} {
		if text := catalog.Fold(fmt.Sprint(value)); text != "" && text != "0" {
			filters[name] = text
		}
	}
	return filters
}

// disagreements lists the filters that a label wants and lacks, or does not want.
func disagreements(label string, filters map[string]string) (faults []string) {
	for condition := range strings.SplitSeq(label, ";") {
		name, want, ok := strings.Cut(strings.TrimSpace(condition), "=")
		name, isOptional := strings.CutPrefix(name, "?")
		got, isSet := filters[name]
		delete(filters, name)
		isList := slices.Contains([]string{"in", "near", "with", "not"}, name)
		agrees := func(value string) bool {
			parts := strings.Split(value, ",")
			return value == "*" || value == got ||
				isList && len(parts) > strings.Count(got, ",") && !slices.ContainsFunc(parts, func(part string) bool { return !strings.Contains(got, part) })
		}
		if ok && (isSet && !slices.ContainsFunc(strings.Split(want, "/"), agrees) || !isSet && !isOptional) {
			faults = append(faults, fmt.Sprintf("%s is %q, want %s", name, got, want))
		}
	}
	for name, got := range filters {
		faults = append(faults, fmt.Sprintf("%s is %q, want none", name, got))
	}
	return faults
}
