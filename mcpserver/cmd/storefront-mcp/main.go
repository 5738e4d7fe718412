// Command storefront-mcp serves a short-term rental storefront to an AI chat, over MCP.
// It holds flags and wiring only; run it with --help for its commands.
package main

import (
	"context"
	"fmt"
	"log/slog"
	"os"
	"os/signal"
	"runtime/debug"
	"strings"
	"syscall"

	"github.com/alecthomas/kong"

	"github.com/vidriera/storefront-mcp/mcpserver"
)

const envPrefix = "STOREFRONT_MCP"

// version is set by release builds, with -ldflags "-X main.version=…".
var version string

type cli struct {
	Shared  sharedFlags      `embed:""`
	Version kong.VersionFlag `help:"Print the version." env:"-"`

	Stdio   stdioCmd   `cmd:"" default:"withargs" help:"Serve MCP on standard input and output (the default)."`
	HTTP    httpCmd    `cmd:"" name:"http" help:"Serve MCP at /mcp, with the website and, given a password, the desk."`
	Demo    demoCmd    `cmd:"" help:"Try the storefront in a browser, with no model or account."`
	Check   checkCmd   `cmd:"" help:"Report what a catalog holds, what was skipped and how to fix it."`
	Export  exportCmd  `cmd:"" help:"Print the catalog as catalog JSON."`
	Backup  backupCmd  `cmd:"" help:"Copy the whole database to a new file, while servers go on using it."`
	Restore restoreCmd `cmd:"" help:"Fill an empty database from a backup."`
	Install installCmd `cmd:"" help:"Add this program, with the flags given, to Claude Desktop."`
}

func main() {
	if err := run(); err != nil {
		fmt.Fprintf(os.Stderr, "%s: %v\n", mcpserver.Name, err)
		os.Exit(1)
	}
}

func run() error {
	var flags cli
	arguments := dropUnsetValues(os.Args[1:])
	command, err := newParser(&flags).Parse(arguments)
	if err != nil {
		return fmt.Errorf("%w (see --help)", err)
	}

	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	context.AfterFunc(ctx, stop) // a second signal ends the process at once
	command.BindTo(ctx, (*context.Context)(nil))
	logger := slog.New(slog.NewJSONHandler(os.Stderr, nil))
	manageMemory(logger)
	return command.Run(&flags.Shared, logger)
}

func newParser(flags *cli) *kong.Kong {
	return kong.Must(flags,
		kong.Name(mcpserver.Name),
		kong.Description("A short-term rental storefront for AI chats. With no --catalog it serves a fictional sample."),
		kong.DefaultEnvars(envPrefix),
		kong.Vars{"version": mcpserver.Name + " " + currentVersion()},
		kong.ConfigureHelp(kong.HelpOptions{Compact: true}),
	)
}

func currentVersion() string {
	if version != "" {
		return version
	}
	if info, ok := debug.ReadBuildInfo(); ok && strings.HasPrefix(info.Main.Version, "v") {
		return info.Main.Version
	}
	return "devel"
}

// dropUnsetValues unsets our empty variables, and what Claude Desktop passes for a bundle's
// setting that the user left blank: its placeholder, as literal text.
func dropUnsetValues(arguments []string) []string {
	const placeholder = "${user_config."
	for _, variable := range os.Environ() {
		name, value, _ := strings.Cut(variable, "=")
		if (strings.HasPrefix(name, envPrefix+"_") || name == "PORT") && (value == "" || strings.HasPrefix(value, placeholder)) {
			_ = os.Unsetenv(name)
		}
	}
	for i, argument := range arguments {
		arguments[i], _, _ = strings.Cut(argument, placeholder)
	}
	return arguments
}
