package store

import (
	"bytes"
	"errors"
	"image"
	"image/png"
	"io"
	"path/filepath"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/vidriera/storefront-mcp/mcpserver/internal/booking"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/photo"
)

var casa = photo.Owner{Catalog: "shop", Listing: "casa"}

func upload(t *testing.T, width int) io.Reader {
	var file bytes.Buffer
	check(t, png.Encode(&file, image.NewGray(image.Rect(0, 0, width, 8))))
	return &file
}

func wantAlbum(t *testing.T, library *photo.Library, want photo.Album) {
	t.Helper()
	check(t, library.Refresh(t.Context()))
	if diff := cmp.Diff(want, library.Albums()[casa]); diff != "" {
		t.Fatalf("album (-want +got):\n%s", diff)
	}
}

func TestReplicasShareAlbums(t *testing.T) {
	onEachDatabase(t, func(t *testing.T, database string) {
		ctx := t.Context()
		here := photo.NewLibrary(newReplica(t, database, booking.Options{}).store)
		there := photo.NewLibrary(newReplica(t, database, booking.Options{}).store)
		var adding sync.WaitGroup
		for i, library := range []*photo.Library{here, there, here} {
			file := upload(t, 8+i)
			adding.Go(func() {
				if err := library.Add(ctx, casa, file); err != nil {
					t.Error(err)
				}
			})
		}
		adding.Wait()
		check(t, here.Refresh(ctx))
		seen := here.Albums()[casa]
		if len(seen) != 3 {
			t.Fatalf("three uploads at once left %v", seen)
		}
		wantError(t, there.Add(ctx, casa, upload(t, 8)), photo.ErrDuplicate)

		check(t, here.Move(ctx, casa, seen.Version(), seen[2], 0))
		wantError(t, there.Move(ctx, casa, seen.Version(), seen[1], 0), photo.ErrChanged)
		wantAlbum(t, there, photo.Album{seen[2], seen[0], seen[1]})

		check(t, there.Remove(ctx, photo.Owner{Catalog: "shop", Listing: "other"}, seen[0]))
		_, err := here.File(ctx, seen[0], true)
		check(t, err)
		for _, id := range seen {
			check(t, there.Remove(ctx, casa, id))
			_, err := here.File(ctx, id, false)
			wantError(t, err, booking.ErrNotFound)
		}
		wantAlbum(t, here, nil)
	})
}

func TestAFullAlbumTakesNoMore(t *testing.T) {
	database := newReplica(t, newFile(t), booking.Options{}).store
	full := make(photo.Album, photo.MaxPerListing)
	for i := range full {
		full[i] = photo.ID(rune('A' + i))
	}
	files := photo.Files{Small: []byte{1}, Large: []byte{2}}
	check(t, database.EditAlbum(t.Context(), casa, files, func(photo.Album) (photo.Album, error) { return full, nil }))
	if err := photo.NewLibrary(database).Add(t.Context(), casa, upload(t, 8)); !errors.Is(err, photo.ErrFull) {
		t.Errorf("a replica that has not refreshed got %v", err)
	}
}

func TestPhotosAreInBackups(t *testing.T) {
	onEachDatabase(t, func(t *testing.T, database string) {
		ctx, backup := t.Context(), filepath.Join(t.TempDir(), "backup.db")
		original := newReplica(t, newFile(t), booking.Options{}).store
		before := photo.NewLibrary(original)
		check(t, before.Add(ctx, casa, upload(t, 900)))
		check(t, original.Backup(ctx, backup))

		restored := newReplica(t, database, booking.Options{}).store
		check(t, restored.Restore(ctx, backup))
		after, album := photo.NewLibrary(restored), before.Albums()[casa]
		wantAlbum(t, after, album)
		for _, small := range []bool{true, false} {
			want, err := before.File(ctx, album[0], small)
			check(t, err)
			if got, err := after.File(ctx, album[0], small); err != nil || !bytes.Equal(got, want) {
				t.Errorf("got %d bytes and %v, want the %d that were stored", len(got), err, len(want))
			}
		}
	})
}
