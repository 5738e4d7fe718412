package store

import (
	"bytes"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/vidriera/storefront-mcp/mcpserver/internal/booking"
)

func TestReadsCreateNothing(t *testing.T) {
	database := newFile(t)
	r, ctx := newReplica(t, database, booking.Options{}), t.Context()
	check(t, r.store.Check(ctx))
	r.taken()
	_, err := r.Confirm(ctx, "shop", "AAAAAAAAAAAAAAAAAAAAAAAAAA")
	wantError(t, err, booking.ErrNotFound)
	_, err = r.Replay(ctx, "shop", booking.Key{RequestID: "new"})
	wantError(t, err, booking.ErrNotFound)
	_, err = os.Stat(filepath.Dir(database))
	wantError(t, err, fs.ErrNotExist)
}

func TestFilesArePrivate(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows has no file modes; the user's data folder is private")
	}
	created, touched := newFile(t), filepath.Join(t.TempDir(), "touched.db")
	check(t, os.WriteFile(touched, nil, 0o644))
	want := map[string]fs.FileMode{filepath.Dir(created): 0o700}
	for _, database := range []string{created, touched} {
		newReplica(t, database, booking.Options{}).hold(offer("a", 1, 3))
		want[database], want[database+"-wal"], want[database+"-shm"] = 0o600, 0o600, 0o600
	}
	for path, mode := range want {
		info, err := os.Stat(path)
		check(t, err)
		if info.Mode().Perm() != mode {
			t.Errorf("%s has mode %v; want %v", path, info.Mode().Perm(), mode)
		}
	}
}

func TestAwkwardPaths(t *testing.T) {
	names := []string{"mis reservas ñ.db", "a#b.db", "100%.db", "a%20b&c=d+e.db"}
	if runtime.GOOS != "windows" {
		names = append(names, "what?mode=memory", `back\slash:.db`)
	}
	t.Chdir(t.TempDir())
	for _, name := range names {
		path := filepath.Join(name, name)
		newReplica(t, path, booking.Options{}).hold(offer("a", 1, 3))
		if info, err := os.Stat(path); err != nil || info.Size() == 0 {
			t.Errorf("nothing was written to %q: %v", path, err)
		}
	}
}

func TestWindowsPathsAsURIs(t *testing.T) {
	for path, want := range map[string]string{
		"C:/Users/Ana María/b#1.db": "file:///C:/Users/Ana%20Mar%C3%ADa/b%231.db",
		"//server/share/b.db":       "file:////server/share/b.db",
	} {
		if got := fileURI(path); got != want {
			t.Errorf("fileURI(%q) = %q; want %q", path, got, want)
		}
	}
}

func TestPathsUnderHome(t *testing.T) {
	home := t.TempDir()
	t.Setenv("HOME", home)
	t.Setenv("USERPROFILE", home)
	t.Setenv("LOCALAPPDATA", "")
	t.Setenv("XDG_DATA_HOME", "relative, so ignored")
	if got, err := resolvePath("~/b.db"); err != nil || got != filepath.Join(home, "b.db") {
		t.Errorf("~/b.db is %q, %v", got, err)
	}
	got, err := resolvePath("")
	if err != nil || !strings.HasPrefix(got, home) || !strings.HasSuffix(got, filepath.Join("storefront-mcp", "bookings.db")) {
		t.Errorf("the default is %q, %v", got, err)
	}
}

func TestRefusedFilesAreUntouched(t *testing.T) {
	newer, spreadsheet := newFile(t), filepath.Join(t.TempDir(), "listings.csv")
	check(t, os.WriteFile(spreadsheet, bytes.Repeat([]byte("id,title,price\n"), 100), 0o600))
	r := newReplica(t, newer, booking.Options{})
	r.hold(offer("a", 1, 3))
	r.exec(`INSERT INTO storefront_migrations (version) VALUES (999)`)
	check(t, r.store.Close())

	foreign := &sqliteEngine{path: newFile(t)}
	db, err := foreign.dial(true)
	check(t, err)
	_, err = db.Exec(`CREATE TABLE notes (text TEXT)`)
	check(t, errors.Join(err, db.Close(), os.Chmod(foreign.path, 0o644)))

	for path, cause := range map[string]string{newer: "newer version", spreadsheet: "not a database", foreign.path: "of this program"} {
		info, err := os.Stat(path)
		check(t, err)
		before, err := os.ReadFile(path)
		check(t, err)
		_, err = newReplica(t, path, booking.Options{}).Hold(t.Context(), offer("b", 1, 3), exclusive(booking.Key{}))
		wantSafeError(t, err, cause, filepath.Base(path))
		if after, _ := os.ReadFile(path); !bytes.Equal(before, after) {
			t.Errorf("%s was changed", path)
		}
		if after, _ := os.Stat(path); after.Mode() != info.Mode() {
			t.Errorf("the mode of %s was changed", path)
		}
	}
}

func TestUnusableFolderRecovers(t *testing.T) {
	obstacle := filepath.Join(t.TempDir(), "private-name")
	check(t, os.WriteFile(obstacle, nil, 0o600))
	r := newReplica(t, filepath.Join(obstacle, "b.db"), booking.Options{})
	_, err := r.Hold(t.Context(), offer("a", 1, 3), exclusive(booking.Key{}))
	wantSafeError(t, err, "", "private-name")
	check(t, os.Remove(obstacle))
	r.hold(offer("a", 1, 3))
	r.taken()
}

func TestDeletedFileIsNoticed(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows cannot delete an open file")
	}
	for _, pattern := range []string{"", "*"} { // the database alone, or with its WAL
		database := newFile(t)
		a, b := newReplica(t, database, booking.Options{}), newReplica(t, database, booking.Options{})
		a.hold(offer("a", 1, 3))
		b.taken()
		files, err := filepath.Glob(database + pattern)
		check(t, err)
		for _, file := range files {
			check(t, os.Remove(file))
		}
		held := a.hold(offer("a", 2, 4))
		b.wantStatus(held, booking.Held)
		a.wantStatus(b.hold(offer("a", 1, 2)), booking.Held)
	}
}

func wantSafeError(t *testing.T, err error, cause, secret string) {
	t.Helper()
	wantError(t, err, booking.ErrUnavailable)
	if !strings.Contains(err.Error(), cause) || strings.Contains(err.Error(), secret) {
		t.Errorf("error = %q; want %q and not %q", err, cause, secret)
	}
}

func TestAnErasedGuestIsInNoFile(t *testing.T) {
	database := filepath.Join(t.TempDir(), "shop.db")
	r := newReplica(t, database, booking.Options{})
	_, err := r.Erase(t.Context(), "shop", r.accept(r.request(offer("a", 1, 3), "Zenaida Prueba")).ID)
	check(t, err)
	for _, path := range []string{database, database + "-wal"} {
		data, err := os.ReadFile(path)
		check(t, err)
		same(t, "the name is in "+filepath.Base(path), strings.Contains(strings.ToLower(string(data)), "zenaida"), false)
	}
}
