package claudeconfig

import (
	"io/fs"
	"os"
	"path/filepath"
	"testing"
)

func TestAnotherUsersConfigurationIsRefused(t *testing.T) {
	const root, ana, bruno = 0, 1000, 1001
	dir := t.TempDir()
	write(t, dir, "c.json", "{}")
	for _, c := range []struct {
		path               string
		user, file, folder int
		refused            bool
	}{
		{"c.json", ana, ana, ana, false},
		{"c.json", root, root, root, false},
		{"c.json", ana, ana, root, false},
		{"c.json", root, ana, root, true},
		{"c.json", root, root, ana, true},
		{"c.json", bruno, ana, root, true},
		{"Claude/new.json", root, root, ana, true},
		{"Claude/new.json", ana, root, ana, false},
	} {
		err := checkOwner(filepath.Join(dir, c.path), c.user, func(info fs.FileInfo) int {
			if info.IsDir() {
				return c.folder
			}
			return c.file
		})
		if (err != nil) != c.refused {
			t.Errorf("%+v: got %v", c, err)
		}
	}
}

func TestASecretMakesTheFilePrivate(t *testing.T) {
	path, withSecret := write(t, t.TempDir(), "c.json", "{}"), shop
	withSecret.Env = map[string]string{"DATABASE": "postgres://ana:secret@127.0.0.1/stays"}
	for _, written := range []bool{true, false} { // the second time, it has the entry already
		if err := os.Chmod(path, 0o664); err != nil {
			t.Fatal(err)
		}
		if got, err := Install(path, withSecret); err != nil || got.Written != written {
			t.Fatalf("got %+v, %v", got, err)
		}
		wantMode(t, path, 0o600)
	}
}
