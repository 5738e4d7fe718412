package store

import (
	"errors"
	"os"
	"os/user"
	"path/filepath"
	"runtime"
	"strings"
)

// DefaultPath returns storefront-mcp/bookings.db in the user's data folder: %LOCALAPPDATA% on
// Windows, ~/Library/Application Support on macOS, and $XDG_DATA_HOME or ~/.local/share elsewhere.
func DefaultPath() (string, error) {
	folder, underHome := os.Getenv("XDG_DATA_HOME"), ".local/share"
	switch runtime.GOOS {
	case "windows":
		folder, underHome = os.Getenv("LOCALAPPDATA"), "AppData/Local"
	case "darwin":
		folder, underHome = "", "Library/Application Support"
	}
	const file = "storefront-mcp/bookings.db"
	if filepath.IsAbs(folder) {
		return filepath.Join(folder, file), nil
	}
	return inHome(underHome + "/" + file)
}

func resolvePath(database string) (string, error) {
	if database == "" {
		return DefaultPath()
	}
	// A host's config file has no shell to expand it.
	if rest, ok := strings.CutPrefix(filepath.ToSlash(database), "~/"); ok {
		return inHome(rest)
	}
	return filepath.Abs(database)
}

func inHome(path string) (string, error) {
	if home, err := os.UserHomeDir(); err == nil {
		return filepath.Abs(filepath.Join(home, path))
	}
	// Hosts start their servers with few environment variables.
	if u, err := user.Current(); err == nil && u.HomeDir != "" {
		return filepath.Join(u.HomeDir, path), nil
	}
	return "", errors.New("this user has no home folder for the database; give the full path of a file")
}
