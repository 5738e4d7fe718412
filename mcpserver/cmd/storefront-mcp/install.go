package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/vidriera/storefront-mcp/mcpserver"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/claudeconfig"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/store"
)

type installCmd struct {
	Config string `help:"Claude Desktop's configuration file, if it is not in the usual place." type:"path" placeholder:"PATH"`
	Print  bool   `help:"Print the entry and leave the configuration as it is."`
}

// Run adds this binary, with the shared flags that were given, to Claude Desktop.
func (c *installCmd) Run(ctx context.Context, shared *sharedFlags) error {
	paths, err := c.paths()
	if err != nil {
		return fmt.Errorf("nothing was installed: %w", err)
	}
	// Claude Desktop would only say "server disconnected", so find out now.
	if err := shared.verify(ctx); err != nil {
		return fmt.Errorf("nothing was installed: %w", err)
	}
	args, err := shared.arguments()
	if err != nil {
		return err
	}
	command, err := lastingExecutable()
	if err != nil {
		return err
	}
	server := desktopEntry(command, args)
	if c.Print {
		config, err := claudeconfig.Merge(nil, server)
		if err != nil {
			return err
		}
		_, err = os.Stdout.Write(config)
		return err
	}

	for _, path := range paths {
		change, err := claudeconfig.Install(path, server)
		switch {
		case err != nil:
			return err
		case !change.Written:
			fmt.Printf("storefront-mcp is already in %s\n", path)
		case change.Backup == "":
			fmt.Printf("Added storefront-mcp to %s\n", path)
		default:
			fmt.Printf("Added storefront-mcp to %s\nThe earlier file is saved as %s\n", path, change.Backup)
		}
	}
	fmt.Printf("It runs %s\nQuit Claude Desktop and open it again, then ask it for a place to stay.\n", command)
	return nil
}

// paths returns the configuration files to change, all of which are this user's.
func (c *installCmd) paths() (paths []string, err error) {
	switch {
	case c.Print:
	case c.Config != "":
		paths = []string{c.Config}
	default:
		paths, err = claudeconfig.Paths()
	}
	for _, path := range paths {
		err = errors.Join(err, claudeconfig.CheckOwner(path))
	}
	return paths, err
}

func lastingExecutable() (string, error) {
	executable, err := os.Executable()
	if err != nil {
		return "", err
	}
	database, err := store.DefaultPath()
	if err != nil {
		return "", err
	}
	return claudeconfig.LastingPath(executable, filepath.Join(filepath.Dir(database), "bin"))
}

// desktopEntry passes a database URL in the environment: it may hold a password, and arguments
// show in the list of processes.
func desktopEntry(command string, args []string) claudeconfig.Server {
	server := claudeconfig.Server{Name: mcpserver.Name, Command: command, Env: map[string]string{databaseVariable: ""}}
	for _, arg := range args {
		if database, ok := strings.CutPrefix(arg, "--database="); ok && strings.Contains(database, "://") {
			server.Env[databaseVariable] = database
		} else {
			server.Args = append(server.Args, arg)
		}
	}
	return server
}
