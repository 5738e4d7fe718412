package main

import (
	"bytes"
	"context"
	"debug/buildinfo"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
)

// bench is one run: what was built for it, the servers now running, and the results so far.
type bench struct {
	options
	dir      string  // scratch files
	root     string  // the repository
	peers    string  // the folder of the peers' programs
	builds   []build // the first is used everywhere; the second, if any, for a search and the whole visit
	datasets map[string]*dataset
	servers  []*server
	report   report
	failures error
}

// build is our binary as one Go toolchain compiles it.
type build struct{ path, goVersion string }

func (b *bench) path(name string) string { return filepath.Join(b.dir, name) }

func (b *bench) setUp(ctx context.Context) error {
	module, err := output(exec.CommandContext(ctx, "go", "list", "-m", "-f", "{{.Dir}}", "github.com/vidriera/storefront-mcp/smoke"))
	if err != nil {
		return fmt.Errorf("run it from the repository: %w", err)
	}
	node, err := b.preparePeers(ctx, filepath.Join(module, "bench", "peers"))
	if err != nil {
		return err
	}
	b.root = filepath.Dir(module)
	toolchains := []string{os.Getenv("GOTOOLCHAIN")}
	if b.toolchain != "" {
		toolchains = append(toolchains, b.toolchain)
	}
	for _, toolchain := range toolchains {
		if err := b.compile(ctx, toolchain); err != nil {
			return err
		}
	}
	b.report.conditions = fmt.Sprintf("%s, %d cores shared with the load generator; %s, Node.js %s; %d calls in flight; the median of %d rounds of %v.",
		procField("/proc/cpuinfo", "model name"), runtime.NumCPU(), b.builds[0].goVersion, node, b.connections, b.rounds, b.duration)
	return b.saveView(ctx)
}

// preparePeers installs and compiles the peers, and returns the version of Node.js.
func (b *bench) preparePeers(ctx context.Context, source string) (string, error) {
	node, err := output(exec.CommandContext(ctx, "node", "--version"))
	if err != nil || node < "v24" {
		return "", fmt.Errorf("the peers need Node.js 24 or later on the PATH (found %q)", node)
	}
	if _, err := os.Stat(filepath.Join(source, "node_modules")); err != nil {
		log.Print("installing the peers' packages")
		if _, err := output(exec.CommandContext(ctx, "npm", "--prefix", source, "ci", "--ignore-scripts")); err != nil {
			return "", err
		}
	}
	// Node.js could run the TypeScript as it is, but stripping types would count against the
	// peers' start-up time and memory.
	b.peers = filepath.Join(source, "dist")
	_, err = output(exec.CommandContext(ctx, "npm", "--prefix", source, "run", "build"))
	return node, err
}

// compile builds the server as a release is built.
func (b *bench) compile(ctx context.Context, toolchain string) error {
	log.Print("building storefront-mcp")
	path := b.path(fmt.Sprint("storefront-mcp-", len(b.builds)))
	cmd := exec.CommandContext(ctx, "go", "-C", b.root, "build", "-trimpath", "-ldflags=-s -w", "-o", path, "./mcpserver/cmd/storefront-mcp")
	cmd.Env = append(os.Environ(), "CGO_ENABLED=0", "GOTOOLCHAIN="+toolchain)
	if _, err := output(cmd); err != nil {
		return err
	}
	info, err := buildinfo.ReadFile(path)
	if err != nil {
		return err
	}
	b.builds = append(b.builds, build{path, info.GoVersion})
	return nil
}

// saveView gives the peers the very view that we serve.
func (b *bench) saveView(ctx context.Context) error {
	s, err := b.start(ctx, b.ours(b.builds[0], &dataset{name: sample}))
	if err != nil {
		return err
	}
	defer b.stopServers()
	var view struct{ Contents []struct{ Text string } }
	if err := newClient(s.url, 0, 0).readView(&view); err != nil {
		return err
	}
	if len(view.Contents) != 1 {
		return fmt.Errorf("the view has %d contents", len(view.Contents))
	}
	return os.WriteFile(b.path("view.html"), []byte(view.Contents[0].Text), 0o600)
}

// output runs a command and returns what it prints, unless its Stdout is already set.
func output(cmd *exec.Cmd) (string, error) {
	var stdout, stderr bytes.Buffer
	if cmd.Stdout == nil {
		cmd.Stdout = &stdout
	}
	cmd.Stderr = &stderr
	if err := cmd.Run(); err != nil {
		return "", fmt.Errorf("%s: %w\n%s%s", cmd, err, &stdout, &stderr)
	}
	return strings.TrimSpace(stdout.String()), nil
}
