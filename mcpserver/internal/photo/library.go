package photo

import (
	"context"
	"io"
	"maps"
	"slices"
	"sync"
	"sync/atomic"

	"golang.org/x/sync/semaphore"
)

// Store is where photos last, and what replicas share.
type Store interface {
	// AlbumRevision returns a number that grows with each change to any album.
	AlbumRevision(ctx context.Context) (int64, error)
	// AlbumsSince returns the albums that have changed after a revision, emptied ones too.
	AlbumsSince(ctx context.Context, revision int64) (map[Owner]Album, error)
	// EditAlbum replaces an album with what edit makes of it, while no other edit runs. It keeps
	// the files of an id that joins the album, and erases those of any that leaves it.
	EditAlbum(ctx context.Context, owner Owner, joining Files, edit func(Album) (Album, error)) error
	// PhotoFile returns one size of a photo.
	PhotoFile(ctx context.Context, id ID, small bool) ([]byte, error)
}

// maxReading leaves most of the database's connections to bookings while a page's photos load.
const maxReading = 2

// Library is every listing's album. It holds their ids in memory, so a search never waits for the
// database. It is safe for concurrent use.
type Library struct {
	store   Store
	reading *semaphore.Weighted
	albums  atomic.Pointer[map[Owner]Album]

	refreshing sync.Mutex
	revision   int64
}

// NewLibrary returns a library that is empty until [Library.Refresh].
func NewLibrary(store Store) *Library {
	l := &Library{store: store, reading: semaphore.NewWeighted(maxReading)}
	l.albums.Store(&map[Owner]Album{})
	return l
}

// Albums returns those that have photos, as of the last refresh. They are read-only, and a nil
// library has none.
func (l *Library) Albums() map[Owner]Album {
	if l == nil {
		return nil
	}
	return *l.albums.Load()
}

// Refresh reads the albums that have changed. When none has, it costs one query of one row.
func (l *Library) Refresh(ctx context.Context) error {
	l.refreshing.Lock()
	defer l.refreshing.Unlock()
	latest, err := l.store.AlbumRevision(ctx)
	if err != nil || latest == l.revision {
		return err
	}
	albums, since := maps.Clone(l.Albums()), l.revision
	if latest < since { // an older database has taken this one's place
		albums, since = map[Owner]Album{}, 0
	}
	changed, err := l.store.AlbumsSince(ctx, since)
	if err != nil {
		return err
	}
	maps.Copy(albums, changed)
	maps.DeleteFunc(albums, func(_ Owner, a Album) bool { return len(a) == 0 })
	l.albums.Store(&albums)
	l.revision = latest
	return nil
}

// File returns one size of a photo, even of one that this replica has yet to hear of.
func (l *Library) File(ctx context.Context, id ID, small bool) ([]byte, error) {
	if err := l.reading.Acquire(ctx, 1); err != nil {
		return nil, err
	}
	defer l.reading.Release(1)
	return l.store.PhotoFile(ctx, id, small)
}

// Add converts an upload, and puts it last in its album.
func (l *Library) Add(ctx context.Context, owner Owner, upload io.Reader) error {
	if len(l.Albums()[owner]) >= MaxPerListing { // spares the work; the edit has the last word
		return ErrFull
	}
	files, err := receive(ctx, upload)
	if err != nil {
		return err
	}
	id := newID(owner, files)
	return l.edit(ctx, owner, files, func(a Album) (Album, error) { return a.with(id) })
}

// Move gives a photo a new position, counted from 0, if the album still has the [Album.Version]
// that was seen. Otherwise it could undo an order that was chosen elsewhere.
func (l *Library) Move(ctx context.Context, owner Owner, seen string, id ID, position int) error {
	return l.edit(ctx, owner, Files{}, func(a Album) (Album, error) {
		if a.Version() != seen || !slices.Contains(a, id) {
			return nil, ErrChanged
		}
		return slices.Insert(a.without(id), min(max(position, 0), len(a)-1), id), nil
	})
}

// Remove erases a photo, and leaves the others as they now are.
func (l *Library) Remove(ctx context.Context, owner Owner, id ID) error {
	return l.edit(ctx, owner, Files{}, func(a Album) (Album, error) { return a.without(id), nil })
}

func (l *Library) edit(ctx context.Context, owner Owner, joining Files, edit func(Album) (Album, error)) error {
	if err := l.store.EditAlbum(ctx, owner, joining, edit); err != nil {
		return err
	}
	_ = l.Refresh(ctx) // the change is made, and the next refresh will see it
	return nil
}
