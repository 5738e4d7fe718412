package main

import (
	"fmt"
	"io/fs"
	"iter"
	"strings"

	"github.com/vidriera/storefront-mcp/catalog"
)

// colonia is a neighbourhood that has listings.
type colonia struct {
	prefix, name, borough string
	pesos                 int      // a night in a whole place with one bedroom
	passages              []string // about the area, for any of its listings
}

// draft is a listing as the data files state it, completed step by step. Its exported fields are
// what the sample reads.
type draft struct {
	catalog.Listing
	catalog.Policies
	Amenities, Lacks []string

	colonia  *colonia
	building string // "lift", "stairs" or "house"

	fine, plain bool // dearer or cheaper than its neighbours
	monthly     bool // let only by the month
	overnight   bool // for a stopover or a concert, so with no minimum stay
	fresh       bool // has had no guests yet
}

// readDrafts reads the listings files, whose layout is described at the top of the first.
func readDrafts() ([]*draft, error) {
	var (
		drafts []*draft
		place  *colonia
		counts = map[string]int{}
	)
	for fields := range records("data/listings-*.txt") {
		var err error
		switch kind, rest, _ := strings.Cut(fields[0], " "); {
		case kind == "=" && len(fields) == 4:
			place = &colonia{prefix: rest, name: fields[1], borough: fields[2]}
			_, err = fmt.Sscan(fields[3], &place.pesos)
		case kind == ">" && place != nil:
			place.passages = append(place.passages, rest)
		case len(fields) == 3 && place != nil:
			counts[place.prefix]++
			d := &draft{colonia: place}
			d.ID = fmt.Sprintf("%s-%03d", place.prefix, counts[place.prefix])
			d.Title, d.Description = fields[1], fields[2]
			d.Neighborhood, d.Borough, d.City = place.name, place.borough, "Ciudad de México"
			err = d.readFacts(fields[0])
			drafts = append(drafts, d)
		default:
			err = fmt.Errorf("unexpected line of %d fields", len(fields))
		}
		if err != nil {
			return nil, fmt.Errorf("%s: %w", fields[0], err)
		}
	}
	return drafts, nil
}

func (d *draft) readFacts(facts string) error {
	var (
		bedrooms, beds, guests int
		bathrooms              float64
		at                     catalog.Point
	)
	_, err := fmt.Sscanf(facts, "%s %s %d/%d/%f/%d %f,%f", &d.Type, &d.building, &bedrooms, &beds, &bathrooms, &guests, &at.Lat, &at.Lng)
	if err != nil {
		return err
	}
	d.Bedrooms, d.Beds, d.Bathrooms = catalog.Known(bedrooms), catalog.Known(beds), catalog.Known(bathrooms)
	d.Guests, d.Location = catalog.Known(guests), catalog.Known(at)
	for _, flag := range strings.Fields(facts)[4:] {
		switch name, value, _ := strings.Cut(flag, "="); name {
		case "fine":
			d.fine = true
		case "plain":
			d.plain = true
		case "monthly":
			d.monthly = true
		case "overnight":
			d.overnight = true
		case "new":
			d.fresh = true
		case "host":
			d.Host.Name = value
		default:
			return fmt.Errorf("unknown flag %q", flag)
		}
	}
	return nil
}

// records yields the fields of each line of the matching data files, except blanks and comments.
func records(pattern string) iter.Seq[[]string] {
	return func(yield func([]string) bool) {
		names, _ := fs.Glob(data, pattern) // fails only on a malformed pattern
		for _, name := range names {
			text, _ := data.ReadFile(name) // embedded, and just listed
			for line := range strings.Lines(string(text)) {
				line = strings.TrimSpace(line)
				if line != "" && line[0] != '#' && !yield(strings.Split(line, " | ")) {
					return
				}
			}
		}
	}
}
