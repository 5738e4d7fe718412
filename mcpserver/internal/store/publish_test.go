package store

import (
	"path/filepath"
	"strconv"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/vidriera/storefront-mcp/mcpserver/internal/booking"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/publish"
)

func draftOf(revision int64, digest string) (publish.Draft, map[string][]byte) {
	return publish.Draft{Revision: revision, Contents: publish.Contents{Sheet: publish.File{Digest: digest}}},
		map[string][]byte{digest: []byte("\x00\xff" + digest)}
}

func TestOneOfManyWritersOfADraftWins(t *testing.T) {
	onEachDatabase(t, func(t *testing.T, database string) {
		stores := []*Store{newReplica(t, database, booking.Options{}).store, newReplica(t, database, booking.Options{}).store}
		for revision := range int64(2) { // the first makes the row
			digest := func(i int) string { return "digest-" + strconv.Itoa(int(revision)*10+i+10) }
			var errs [6]error
			var writers sync.WaitGroup
			for i := range errs {
				d, files := draftOf(revision, digest(i))
				writers.Go(func() { errs[i] = stores[i%2].SaveDraft(t.Context(), d, files) })
			}
			writers.Wait()

			saved, err := stores[0].Draft(t.Context())
			check(t, err)
			for i, saving := range errs {
				data, err := stores[1].Upload(t.Context(), digest(i))
				check(t, err)
				won := digest(i) == saved.Sheet.Digest
				if won {
					check(t, saving)
				} else {
					wantError(t, saving, publish.ErrStale)
				}
				if kept := data != nil; kept != won {
					t.Errorf("writer %d: won is %v, but its file is kept is %v", i, won, kept)
				}
			}
		}
	})
}

func TestVersionsAreInABackup(t *testing.T) {
	onEachDatabase(t, func(t *testing.T, database string) {
		s, backup := newReplica(t, database, booking.Options{}).store, filepath.Join(t.TempDir(), "backup.db")
		live, files := draftOf(0, "published")
		check(t, s.SaveDraft(t.Context(), live, files))
		version := publish.Version{Contents: live.Contents, Number: 1, Revision: 1, At: start}
		check(t, s.AddVersion(t.Context(), version))
		next, nextFiles := draftOf(2, "pending")
		check(t, s.SaveDraft(t.Context(), next, nextFiles))
		check(t, s.Backup(t.Context(), backup))

		restored := newReplica(t, newFile(t), booking.Options{}).store
		check(t, restored.Restore(t.Context(), backup))
		versions, err := restored.Versions(t.Context(), publish.KeptVersions)
		check(t, err)
		data, err := restored.Upload(t.Context(), "published")
		check(t, err)
		if diff := cmp.Diff([]any{[]publish.Version{version}, files["published"]}, []any{versions, data}); diff != "" {
			t.Error(diff)
		}
	})
}
