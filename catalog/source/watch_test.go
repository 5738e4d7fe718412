package source

import (
	"context"
	"fmt"
	"os"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/vidriera/storefront-mcp/catalog"
)

// These tests run on synctest's clock: their sleeps take no time.

// watching starts a watcher. The function that it returns waits five seconds and gives what was
// delivered since its last call: a count of listings with the storefront's name, or "error".
func watching(t *testing.T, o Options) (delivered func() []string) {
	t.Helper()
	w := NewWatcher(o)
	results := make(chan string, 100)
	go w.Run(t.Context(), func(c *catalog.Catalog, _ *Report, err error) {
		if err != nil {
			results <- "error"
		} else {
			results <- fmt.Sprint(len(c.Listings), c.Meta.Name)
		}
	})
	return func() (all []string) {
		time.Sleep(5 * time.Second)
		for len(results) > 0 {
			all = append(all, <-results)
		}
		return all
	}
}

func TestSlowWriteIsServedOnceWhole(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		o := inPesos(t, "a.csv", cleanCSV)
		delivered := watching(t, o)
		same(t, nil, delivered())

		f, err := os.Create(o.Catalog)
		must(t, err)
		// Every piece leaves a file that would load.
		for _, piece := range []string{"id,title,price\n1,A,1", "500\n", "2,B,1\n", "3,C,1\n"} {
			time.Sleep(2500 * time.Millisecond)
			_, err = f.WriteString(piece)
			must(t, err)
		}
		must(t, f.Close())
		same(t, []string{"3"}, delivered())
		same(t, nil, delivered())
	})
}

func TestBrokenFileIsReportedOnceAndRecovers(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		o := inPesos(t, "a.csv", cleanCSV)
		o.Settings = write(t, "s.yaml", "name: A")
		delivered := watching(t, o)

		must(t, os.WriteFile(o.Catalog, []byte("oops"), 0o600))
		same(t, []string{"error"}, delivered())
		must(t, os.Remove(o.Catalog))
		same(t, []string{"error"}, delivered())
		same(t, nil, delivered())
		must(t, os.Rename(write(t, "new.csv", cleanCSV), o.Catalog))
		same(t, []string{"2A"}, delivered())
		must(t, os.WriteFile(o.Settings, []byte("name: Bee"), 0o600))
		same(t, []string{"2Bee"}, delivered())
	})
}

func TestLoadStartsAgainIfTheFileChanges(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		o := inPesos(t, "a.csv", "id,title,price\n"+strings.Repeat("1,A,1\n", progressRows))
		o.Progress = func(string) { must(t, os.WriteFile(o.Catalog, []byte(cleanCSV), 0o600)) }
		c, _ := mustLoad(t, o)
		same(t, cleanListings, c.Listings)
	})
}

func TestWatcherWithNoFilesEndsWithItsContext(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ctx, cancel := context.WithTimeout(t.Context(), time.Hour)
		defer cancel()
		NewWatcher(Options{}).Run(ctx, func(*catalog.Catalog, *Report, error) { t.Error("nothing changed") })
		same(t, true, ctx.Err() != nil)
	})
}
