package browser

import (
	"encoding/json"
	"fmt"
	"maps"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"testing"
	"time"
)

type fields = map[string]any

// A catalogFile is an operator's catalog JSON.
type catalogFile struct {
	Meta     fields   `json:"meta"`
	Listings []fields `json:"listings"`
}

// fileDemo serves a catalog whose photos and checkout are on a loopback site.
func fileDemo(t testing.TB, catalog func(site string) catalogFile, flags ...string) *demo {
	t.Helper()
	site, path := operatorSite(t), filepath.Join(t.TempDir(), "catalog.json")
	file := catalog(site)
	if err := file.write(path); err != nil {
		t.Fatal(err)
	}
	d := sampleDemo(t, append(flags, "--catalog", path)...)
	d.site, d.file, d.path = site, file, path
	return d
}

func operatorSite(t testing.TB) string {
	site := httptest.NewServer(http.HandlerFunc(serveOperatorSite))
	t.Cleanup(site.Close)
	return site.URL
}

func (c catalogFile) write(path string) error {
	text, err := json.Marshal(c)
	if err != nil {
		return err
	}
	if err := os.WriteFile(path+".new", text, 0o600); err != nil {
		return err
	}
	// The server waits for a file that was written just now to settle.
	saved := time.Now().Add(-time.Minute)
	if err := os.Chtimes(path+".new", saved, saved); err != nil {
		return err
	}
	return os.Rename(path+".new", path)
}

// change sets some fields of a listing, and waits until the server has them.
func (d *demo) change(id string, changes fields) {
	d.t.Helper()
	for _, listing := range d.file.Listings {
		if listing["id"] == id {
			maps.Copy(listing, changes)
		}
	}
	d.publish()
}

// withdraw deletes a listing, and waits until the server has noticed.
func (d *demo) withdraw(id string) {
	d.t.Helper()
	d.file.Listings = slices.DeleteFunc(d.file.Listings, func(listing fields) bool { return listing["id"] == id })
	d.publish()
}

// publish saves the file under a new shop name, by which it can tell that the server has read it.
func (d *demo) publish() {
	d.t.Helper()
	d.editions++
	name := "Edición " + strconv.Itoa(d.editions)
	d.file.Meta["name"] = name
	d.must(d.file.write(d.path))
	d.must(until(func() error {
		if got := d.call("search_listings", arguments{})["storefront"].(fields)["name"]; got != name {
			return fmt.Errorf("the server still has %v", got)
		}
		return nil
	}))
}
