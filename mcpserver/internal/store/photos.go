package store

import (
	"context"
	"database/sql"
	"slices"
	"strings"

	"github.com/vidriera/storefront-mcp/mcpserver/internal/photo"
)

// AlbumRevision implements [photo.Store].
func (s *Store) AlbumRevision(ctx context.Context) (int64, error) {
	return readOne[int64](ctx, s, `SELECT revision FROM storefront_album_revision`)
}

// AlbumsSince implements [photo.Store].
func (s *Store) AlbumsSince(ctx context.Context, revision int64) (map[photo.Owner]photo.Album, error) {
	albums := map[photo.Owner]photo.Album{}
	scan := func(rows *sql.Rows) (owner photo.Owner, err error) {
		var ids string
		err = rows.Scan(&owner.Catalog, &owner.Listing, &ids)
		albums[owner] = photo.ParseAlbum(ids)
		return owner, err
	}
	_, err := read(ctx, s, scan, `SELECT catalog, listing, photos FROM storefront_albums WHERE revision > $1`, revision)
	return albums, err
}

// EditAlbum implements [photo.Store].
func (s *Store) EditAlbum(ctx context.Context, owner photo.Owner, joining photo.Files, edit func(photo.Album) (photo.Album, error)) error {
	return s.transact(ctx, func(ctx context.Context, tx *sql.Tx) error {
		var revision int64
		err := tx.QueryRowContext(ctx, `
			INSERT INTO storefront_album_revision (id, revision) VALUES (1, 1)
			ON CONFLICT (id) DO UPDATE SET revision = storefront_album_revision.revision + 1
			RETURNING revision`).Scan(&revision)
		if err != nil {
			return err
		}
		stored, err := collect(ctx, tx, scanOne[string], `SELECT photos FROM storefront_albums WHERE catalog = $1 AND listing = $2`,
			owner.Catalog, owner.Listing)
		if err != nil {
			return err
		}
		before := photo.ParseAlbum(strings.Join(stored, " "))
		after, err := edit(before)
		if err != nil {
			return err
		}
		if err := keepFilesOf(ctx, tx, before, after, joining); err != nil {
			return err
		}
		_, err = tx.ExecContext(ctx, `
			INSERT INTO storefront_albums (catalog, listing, photos, revision) VALUES ($1, $2, $3, $4)
			ON CONFLICT (catalog, listing) DO UPDATE SET photos = excluded.photos, revision = excluded.revision`,
			owner.Catalog, owner.Listing, after.Text(), revision)
		return err
	})
}

// keepFilesOf stores the files of a photo that has joined an album, and erases those of one that has left.
func keepFilesOf(ctx context.Context, tx *sql.Tx, before, after photo.Album, joining photo.Files) (err error) {
	for _, id := range slices.Concat(before, after) {
		switch {
		case !slices.Contains(after, id):
			_, err = tx.ExecContext(ctx, `DELETE FROM storefront_photos WHERE id = $1`, string(id))
		case !slices.Contains(before, id):
			_, err = tx.ExecContext(ctx, `INSERT INTO storefront_photos (id, small, large) VALUES ($1, $2, $3)`, string(id), joining.Small, joining.Large)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// PhotoFile implements [photo.Store]. An unknown id gives [booking.ErrNotFound].
func (s *Store) PhotoFile(ctx context.Context, id photo.ID, small bool) ([]byte, error) {
	column := "large"
	if small {
		column = "small"
	}
	return first(read(ctx, s, scanOne[[]byte], `SELECT `+column+` FROM storefront_photos WHERE id = $1`, string(id)))
}
