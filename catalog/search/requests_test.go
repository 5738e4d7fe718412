package search_test

import (
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"os"
	"reflect"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/search"
)

var update = flag.Bool("update", false, "rewrite the expected readings in testdata")

// TestRequests checks how each request of a file is understood. A line is a sentence, or a Request
// as JSON; the indented lines after it are its explicit arguments and its notes.
func TestRequests(t *testing.T) {
	for name, index := range map[string]func(*testing.T) *search.Index{
		"sample":   func(*testing.T) *search.Index { return sampleIndex() },
		"tulum":    func(*testing.T) *search.Index { return search.NewIndex(tulum()) },
		"boroughs": func(t *testing.T) *search.Index { return search.NewIndex(loadReal(t, cdmxFile, "MXN", "")) },
		"colonias": func(t *testing.T) *search.Index { return search.NewIndex(loadReal(t, cdmxFile, "MXN", coloniasFile)) },
		"valencia": func(t *testing.T) *search.Index {
			return search.NewIndex(loadReal(t, "cities/valencia-2025-listings.csv.gz", "EUR", ""))
		},
		"seattle": func(t *testing.T) *search.Index {
			return search.NewIndex(loadReal(t, "cities/seattle-2016-listings.csv.gz", "USD", ""))
		},
	} {
		t.Run(name, func(t *testing.T) {
			ix, path := index(t), "testdata/"+name+".txt"
			want, err := os.ReadFile(path)
			if err != nil {
				t.Fatal(err)
			}
			var got strings.Builder
			for line := range strings.Lines(string(want)) {
				if strings.HasPrefix(line, "\t") {
					continue
				}
				got.WriteString(line)
				if line != "\n" && line[0] != '#' {
					got.WriteString(reading(t, ix, parseRequest(t, strings.TrimSpace(line))))
				}
			}
			if *update {
				if err := os.WriteFile(path, []byte(got.String()), 0o644); err != nil {
					t.Fatal(err)
				}
			} else if diff := cmp.Diff(string(want), got.String()); diff != "" {
				t.Errorf("%s (-want +got; -update rewrites it):\n%s", path, diff)
			}
		})
	}
}

func parseRequest(t testing.TB, line string) (req search.Request) {
	if !strings.HasPrefix(line, "{") {
		return search.Request{Query: line}
	}
	if err := json.Unmarshal([]byte(line), &req); err != nil {
		t.Fatalf("%s: %v", line, err)
	}
	return req
}

func reading(t *testing.T, ix *search.Index, req search.Request) string {
	_, err := ix.Search(req, now)
	if refusal, ok := errors.AsType[*catalog.Refusal](err); ok {
		return "\trefused: " + refusal.ForModel(req.Lang) + "\n"
	}
	r := checkConsistent(t, ix, req, now)
	var arguments []string
	for field, value := range reflect.ValueOf(r.Understood.Request).Fields() {
		if !value.IsZero() && field.Name != "Lang" {
			arguments = append(arguments, fmt.Sprintf("%s=%v", field.Name, value))
		}
	}
	if r.Matches == 0 {
		arguments = append(arguments, "no matches")
	}
	return "\t" + strings.Join(append([]string{"= " + strings.Join(arguments, "; ")}, notes(r)...), "\n\t") + "\n"
}

// tulum is a manager's few houses, with no coordinates and no city.
func tulum() *catalog.Catalog {
	var listings []catalog.Listing
	for i, name := range strings.Fields("Ceiba Chechén Zapote Jabín Ramón Chacá Copal Guayacán Caoba Cedro Palma Mangle") {
		listings = append(listings, catalog.Listing{
			ID: name, Title: "Casa " + name, Description: "En la selva, a diez minutos de la playa.", Type: catalog.House,
			Neighborhood: []string{"Aldea Zamá", "La Veleta", "Centro", "Región 15"}[i%4],
			Guests:       catalog.Known(2 + i), Price: catalog.Amount(2000_00 + 300_00*i),
			Amenities: catalog.NewLabels([][]string{{"Alberca privada", "A/C"}, {"Toallas de alberca", "Cenote privado"}, {"WiFi 200 Mbps", "No mascotas"}}[i%3]...),
		})
	}
	c := newCatalog(listings...)
	c.Meta.Name = "Casas Tulum"
	return c
}
