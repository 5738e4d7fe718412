//go:build !unix

package claudeconfig

import "io/fs"

// ownerOf takes every file for the system's: on Windows, a new file inherits its folder's rights.
func ownerOf(fs.FileInfo) int { return superuser }
