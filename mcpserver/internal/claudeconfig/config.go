// Package claudeconfig adds a server to Claude Desktop's configuration and leaves the rest of
// the file as it was.
package claudeconfig

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Server is an entry under "mcpServers".
type Server struct {
	Name    string
	Command string
	Args    []string
	// Env is merged into the entry's own "env". An empty value removes the variable, and any other is a secret.
	Env map[string]string
}

func (s Server) hasSecret() bool {
	return slices.ContainsFunc(slices.Collect(maps.Values(s.Env)), func(value string) bool { return value != "" })
}

// Change says what [Install] did.
type Change struct {
	Written bool   // false if the file already had the entry
	Backup  string // where the earlier content went; empty if there was none
}

// Install puts s in the configuration file at path, creating the file if need be. It saves the
// earlier content in a new backup, and does not touch a file that it cannot parse. A file that
// gets a secret becomes private.
func Install(path string, s Server) (Change, error) {
	target, err := followLinks(path)
	if err != nil {
		return Change{}, err
	}
	before, mode, err := read(target)
	if err != nil {
		return Change{}, err
	}
	after, err := Merge(before, s)
	if err != nil {
		return Change{}, fmt.Errorf("%s was left as it is: %w. Correct it and run install again, or use --print and paste the entry in", path, err)
	}
	unchanged := bytes.Equal(before, after)
	switch {
	case unchanged && s.hasSecret():
		return Change{}, os.Chmod(target, mode&private)
	case unchanged:
		return Change{}, nil
	case s.hasSecret():
		mode &= private
	}
	change := Change{Written: true}
	if len(before) > 0 {
		// Beside the link, since its target may be in a repository of dotfiles.
		change.Backup, err = backUp(path, before)
		if err != nil {
			return Change{}, fmt.Errorf("%s was left as it is, because a backup could not be made: %w", path, err)
		}
	}
	return change, replaceFile(target, after, mode)
}

// Merge returns config with s in it, indented as Claude Desktop writes it. Keys keep their
// order and values their spelling. An empty config gives a file with s alone.
func Merge(config []byte, s Server) ([]byte, error) {
	// Notepad and PowerShell put a byte order mark on what they save.
	config, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), config)
	if err != nil {
		return nil, err
	}
	if err := checkSyntax(config); err != nil {
		return nil, err
	}
	root, err := parseObject(config, "the file")
	if err != nil {
		return nil, err
	}
	servers, err := root.child("mcpServers")
	if err != nil {
		return nil, err
	}
	entry, err := servers.child(s.Name)
	if err != nil {
		return nil, err
	}
	env, err := entry.child("env")
	if err != nil {
		return nil, err
	}

	for _, name := range slices.Sorted(maps.Keys(s.Env)) {
		if s.Env[name] == "" {
			env.remove(name)
		} else {
			env.set(name, encode(s.Env[name]))
		}
	}
	entry.set("command", encode(s.Command))
	entry.set("args", encode(append([]string{}, s.Args...)))
	if len(env) == 0 {
		entry.remove("env")
	} else {
		entry.set("env", env.json())
	}
	servers.set(s.Name, entry.json())
	root.set("mcpServers", servers.json())

	var out bytes.Buffer
	if err := json.Indent(&out, root.json(), "", "  "); err != nil {
		return nil, err
	}
	return append(out.Bytes(), '\n'), nil
}

// checkSyntax names the line of the first mistake in a file that is neither blank nor JSON.
func checkSyntax(config []byte) error {
	if len(bytes.TrimSpace(config)) == 0 {
		return nil
	}
	err := json.Unmarshal(config, new(json.RawMessage))
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		line := 1 + bytes.Count(config[:max(syntax.Offset-1, 0)], []byte("\n"))
		return fmt.Errorf("line %d is not valid JSON (%w)", line, err)
	}
	return err
}

// Paths returns the configuration files that Claude Desktop reads for this user. There are two
// where both of its Windows builds have been installed.
func Paths() ([]string, error) {
	dir, err := os.UserConfigDir()
	if err != nil {
		return nil, fmt.Errorf("cannot tell where Claude Desktop's configuration is (%w): name the file with --config", err)
	}
	return paths(dir, os.Getenv("LOCALAPPDATA")), nil
}

func paths(configDir, localAppData string) []string {
	var dirs []string
	if localAppData != "" {
		// The MSIX build has a private copy of %APPDATA%. The pattern is valid, so Glob cannot fail.
		packages, _ := fs.Glob(os.DirFS(localAppData), "Packages/Claude_*")
		for _, p := range packages {
			dirs = append(dirs, filepath.Join(localAppData, p, "LocalCache", "Roaming"))
		}
	}
	var all, existing []string
	for _, dir := range append(dirs, configDir) {
		path := filepath.Join(dir, "Claude", "claude_desktop_config.json")
		all = append(all, path)
		if _, err := os.Lstat(path); err == nil {
			existing = append(existing, path)
		}
	}
	if len(existing) == 0 {
		return all[:1]
	}
	return existing
}
