package main

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/go-json-experiment/json"

	"github.com/vidriera/storefront-mcp/catalog"
)

const seed = 1325

// generate returns the sample's listings, one to a line.
func generate() ([]byte, error) {
	drafts, err := readDrafts()
	if err != nil {
		return nil, err
	}
	dice := rand.New(rand.NewPCG(seed, seed))
	if err := dealAmenities(drafts, dice); err != nil {
		return nil, err
	}
	var hosts []string
	for fields := range records("data/hosts.txt") {
		hosts = append(hosts, fields...)
	}
	for _, d := range drafts {
		d.drawTerms(dice)
		d.drawReviews(dice)
		if d.Host.Name == "" {
			d.Host.Name = pick(dice, hosts...)
		}
	}
	addPassages(drafts, dice)
	addNotes(drafts, dice)
	for _, d := range drafts {
		d.drawCharges(dice)
		d.drawStayRules(dice)
		d.drawPolicies(dice)
	}

	lines := make([][]byte, len(drafts))
	for i, d := range drafts {
		if lines[i], err = json.Marshal(d, json.OmitZeroStructFields(true)); err != nil {
			return nil, err
		}
	}
	return fmt.Appendf(nil, "[\n%s\n]\n", bytes.Join(lines, []byte(",\n"))), nil
}

// addPassages gives each passage about a colonia to one of its listings, unless that would repeat
// what the listing says. Neighbours are shown side by side, so no passage is used twice.
func addPassages(drafts []*draft, dice *rand.Rand) {
	for _, i := range dice.Perm(len(drafts)) {
		d := drafts[i]
		j := slices.IndexFunc(d.colonia.passages, func(passage string) bool { return !d.repeats(passage) })
		if j >= 0 {
			d.Description += "\n\n" + d.colonia.passages[j]
			d.colonia.passages = slices.Delete(d.colonia.passages, j, j+1)
		}
	}
}

// repeats reports whether a passage has a long word, other than the colonia's name, that the
// listing already uses.
func (d *draft) repeats(passage string) bool {
	own, place := catalog.Words(d.Title+" "+d.Description), catalog.Words(d.Neighborhood)
	return slices.ContainsFunc(catalog.Words(passage), func(word string) bool {
		return len(word) > 5 && slices.Contains(own, word) && !slices.Contains(place, word)
	})
}

// addNotes gives each practical note to two listings of which it is true, in different boroughs.
func addNotes(drafts []*draft, dice *rand.Rand) {
	open := slices.Clone(drafts)
	for fields := range records("data/notes.txt") {
		dice.Shuffle(len(open), func(i, j int) { open[i], open[j] = open[j], open[i] })
		borough := ""
		for range 2 {
			i := slices.IndexFunc(open, func(d *draft) bool {
				return d.is(fields[0]) && d.is("home") && d.Borough != borough && !d.repeats(fields[1])
			})
			if i < 0 {
				break
			}
			open[i].Description += "\n\n" + fields[1]
			borough = open[i].Borough
			open = slices.Delete(open, i, i+1)
		}
	}
}
