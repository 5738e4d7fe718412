package main

import (
	"cmp"
	"compress/gzip"
	"context"
	"encoding/csv"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
)

// The catalogs that are measured.
const (
	sample   = "sample"
	realFile = "real"
	tenfold  = "tenfold"
)

var catalogs = []string{sample, realFile, tenfold}

var errSkipped = errors.New("skipped")

// dataset is a catalog, and what requests about it are drawn from.
type dataset struct {
	name     string
	flags    []string // what makes storefront-mcp load it
	sheet    string   // what a manager would upload; empty if the desk takes none so large
	exported string   // the file that the peers load

	listings  []listing
	bookable  []listing // those that take a stay of any length from two nights to a week
	boroughs  []string  // one for each listing, so that popular places are asked for more
	amenities []string  // the commonest labels
}

type listing struct {
	ID                    string
	Neighborhood, Borough string
	MinNights, MaxNights  int
	Amenities             []string
}

// dataset prepares a catalog when a row first needs it.
func (b *bench) dataset(ctx context.Context, name string) (*dataset, error) {
	if d := b.datasets[name]; d != nil {
		return d, nil
	}
	file, err := cityFile("listings-2024-03.csv.gz")
	if err != nil && name != sample {
		return nil, err
	}
	d := &dataset{name: name}
	switch name {
	case sample:
		err = b.export(ctx, d)
		d.sheet = d.exported
	case realFile:
		d.sheet, d.flags = file, []string{"--catalog", file, "--currency", "MXN"}
		err = b.export(ctx, d)
	case tenfold:
		d, err = b.dataset(ctx, realFile)
		if err == nil {
			d = new(*d) // the same requests suit it
			d.name, d.sheet, d.flags = name, "", []string{"--catalog", b.path("tenfold.csv.gz"), "--currency", "MXN"}
			err = multiply(file, b.path("tenfold.csv.gz"), 10)
		}
	}
	if err != nil {
		return nil, err
	}
	b.datasets[name] = d
	return d, nil
}

// cityFile returns the path of a file of Mexico City's public data.
func cityFile(name string) (string, error) {
	folder := os.Getenv("STOREFRONT_TEST_DATA")
	if folder == "" {
		return "", fmt.Errorf("%w: STOREFRONT_TEST_DATA is not set", errSkipped)
	}
	return filepath.Join(folder, "cdmx", name), nil
}

// export saves the catalog as JSON for the peers, and learns its listings.
func (b *bench) export(ctx context.Context, d *dataset) error {
	text, err := output(exec.CommandContext(ctx, b.builds[0].path, append([]string{"export"}, d.flags...)...))
	if err != nil {
		return err
	}
	var catalog struct{ Listings []listing }
	if err := json.Unmarshal([]byte(text), &catalog); err != nil {
		return err
	}
	count, colonias := map[string]int{}, map[string]bool{}
	for _, l := range catalog.Listings {
		d.boroughs = append(d.boroughs, cmp.Or(l.Borough, l.Neighborhood))
		if l.Borough != "" {
			colonias[l.Neighborhood] = true
		}
		for _, label := range l.Amenities {
			count[label]++
		}
		l.Amenities = nil // or the load generator's garbage collector would keep scanning them
		d.listings = append(d.listings, l)
		if l.MinNights <= 2 && (l.MaxNights == 0 || l.MaxNights >= 7) {
			d.bookable = append(d.bookable, l)
		}
	}
	// A name with two readings could have the servers do different work.
	d.boroughs = slices.DeleteFunc(d.boroughs, func(name string) bool { return colonias[name] })
	labels := slices.SortedFunc(maps.Keys(count), func(a, b string) int { return cmp.Or(count[b]-count[a], cmp.Compare(a, b)) })
	d.amenities = labels[:min(len(labels), 12)]
	d.exported = b.path(d.name + ".json")
	return os.WriteFile(d.exported, []byte(text), 0o600)
}

// multiply writes a gzipped CSV file that has each row of another several times, under new ids.
func multiply(from, to string, times int) error {
	in, err := os.Open(from)
	if err != nil {
		return err
	}
	defer in.Close()
	unzipped, err := gzip.NewReader(in)
	if err != nil {
		return err
	}
	rows, err := csv.NewReader(unzipped).ReadAll()
	if err != nil {
		return err
	}
	if len(rows) == 0 || !slices.Contains(rows[0], "id") {
		return fmt.Errorf("%s has no id column", from)
	}
	id := slices.Index(rows[0], "id")

	out, err := os.Create(to)
	if err != nil {
		return err
	}
	zipped, _ := gzip.NewWriterLevel(out, gzip.BestSpeed) // a valid level
	w := csv.NewWriter(zipped)
	err = w.WriteAll(rows)
	for range times - 1 {
		for _, row := range rows[1:] {
			row[id] += "x"
		}
		err = errors.Join(err, w.WriteAll(rows[1:]))
	}
	return errors.Join(err, zipped.Close(), out.Close())
}
