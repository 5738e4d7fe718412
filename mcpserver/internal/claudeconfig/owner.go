package claudeconfig

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
)

// superuser owns the folders that everyone shares, such as /tmp.
const superuser = 0

// CheckOwner refuses a configuration that is another user's, or lies in another user's folder.
// Written by root it would be closed to them, and would name root's own folders.
func CheckOwner(path string) error { return checkOwner(path, os.Geteuid(), ownerOf) }

func checkOwner(path string, user int, ownerOf func(fs.FileInfo) int) error {
	for ; path != filepath.Dir(path); path = filepath.Dir(path) {
		info, err := os.Stat(path)
		if err != nil {
			continue // it is yet to be made, or Install will say what is wrong
		}
		if owner := ownerOf(info); owner != user && owner != superuser {
			return fmt.Errorf("%s belongs to another user: run install as that user, without sudo", path)
		}
		if info.IsDir() {
			break
		}
	}
	return nil
}
