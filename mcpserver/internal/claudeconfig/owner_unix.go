//go:build unix

package claudeconfig

import (
	"io/fs"
	"syscall"
)

// ownerOf returns the id of a file's user.
func ownerOf(info fs.FileInfo) int { return int(info.Sys().(*syscall.Stat_t).Uid) }
