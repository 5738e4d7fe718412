package main

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"
)

// startLimit bounds the wait for a server to load its catalog.
const startLimit = 3 * time.Minute

// program is a server that has not been started.
type program struct {
	name   string
	data   *dataset
	argv   []string
	warmUp time.Duration // under load, before it is measured
}

func (b *bench) ours(with build, d *dataset, flags ...string) program {
	argv := []string{with.path, "http", "--port", "0", "--database", b.path(d.name + ".db")}
	return program{fmt.Sprintf("ours (%s), %s", with.goVersion, d.name), d, slices.Concat(argv, d.flags, flags), b.duration}
}

func (b *bench) peer(name string, d *dataset) program {
	argv := []string{"node", filepath.Join(b.peers, name+".js"), d.exported, b.path("view.html")}
	// Node.js needs thousands of calls to reach its full speed.
	return program{name + ", " + d.name, d, argv, 8 * b.duration}
}

func (p program) command(ctx context.Context) *exec.Cmd {
	cmd := exec.CommandContext(ctx, p.argv[0], p.argv[1:]...)
	cmd.Env = append(os.Environ(), "NODE_ENV=production", "STOREFRONT_MCP_HOST=127.0.0.1", "STOREFRONT_MCP_PAY_PORT=0")
	return cmd
}

// server is a program that is answering HTTP on loopback.
type server struct {
	program
	cmd     *exec.Cmd
	url     string
	startup time.Duration // from spawn to the answer to a first search
}

// start runs a program until the next stopServers.
func (b *bench) start(ctx context.Context, p program) (*server, error) {
	s := &server{program: p, cmd: p.command(ctx)}
	stderr, err := s.cmd.StderrPipe()
	if err != nil {
		return nil, err
	}
	began := time.Now()
	if err := s.cmd.Start(); err != nil {
		return nil, err
	}
	b.servers = append(b.servers, s)
	defer time.AfterFunc(startLimit, func() { _ = s.cmd.Process.Kill() }).Stop()

	var logged strings.Builder
	for lines := bufio.NewScanner(stderr); lines.Scan(); {
		var entry struct{ Msg, URL string }
		if json.Unmarshal(lines.Bytes(), &entry) == nil && entry.Msg == "listening" {
			go func() { _, _ = io.Copy(io.Discard, stderr) }()
			s.url = entry.URL
			_, err := newClient(s.url, 0, 0).search(arguments{Guests: 2})
			s.startup = time.Since(began)
			return s, err
		}
		fmt.Fprintln(&logged, lines.Text())
	}
	return nil, fmt.Errorf("%s did not start:\n%s", p.name, &logged)
}

func (b *bench) stopServers() {
	for _, s := range b.servers {
		kill(s.cmd)
	}
	b.servers = nil
}

func kill(cmd *exec.Cmd) {
	_ = cmd.Process.Kill() // it may have ended already
	_ = cmd.Wait()
}

// cpu returns the user and system time that all the server's threads have used.
func (s *server) cpu() (time.Duration, error) {
	stat, err := os.ReadFile(fmt.Sprintf("/proc/%d/stat", s.cmd.Process.Pid))
	if err != nil {
		return 0, err
	}
	// The command's name, in brackets, may have spaces. utime and stime are the 12th and 13th
	// fields after it, in hundredths of a second.
	fields := strings.Fields(string(stat[bytes.LastIndexByte(stat, ')')+1:]))
	var user, system time.Duration
	_, err = fmt.Sscan(fields[11]+" "+fields[12], &user, &system)
	return (user + system) * time.Second / 100, err
}

// peakMB returns the most memory that the server has had resident.
func (s *server) peakMB() (float64, error) {
	field := procField(fmt.Sprintf("/proc/%d/status", s.cmd.Process.Pid), "VmHWM")
	kB, err := strconv.ParseFloat(strings.TrimSuffix(field, " kB"), 64)
	return kB * 1024 / 1e6, err
}

// procField returns the value on a "name: value" line of a file in /proc, or "".
func procField(file, name string) string {
	text, _ := os.ReadFile(file)
	for line := range strings.Lines(string(text)) {
		if key, value, _ := strings.Cut(line, ":"); strings.TrimSpace(key) == name {
			return strings.TrimSpace(value)
		}
	}
	return ""
}

// firstAnswer spawns a stdio server and times its answer to initialize.
func firstAnswer(ctx context.Context, p program) (time.Duration, error) {
	ctx, cancel := context.WithTimeout(ctx, startLimit)
	defer cancel()
	cmd := p.command(ctx)
	stdin, err := cmd.StdinPipe()
	if err != nil {
		return 0, err
	}
	stdout, err := cmd.StdoutPipe()
	if err != nil {
		return 0, err
	}
	began := time.Now()
	if err := cmd.Start(); err != nil {
		return 0, err
	}
	defer kill(cmd)
	if err := json.NewEncoder(stdin).Encode(request{"2.0", 1, "initialize", initializeParams()}); err != nil {
		return 0, err
	}
	line, err := bufio.NewReader(stdout).ReadString('\n')
	took := time.Since(began)
	if err != nil || !strings.Contains(line, `"serverInfo"`) {
		return 0, fmt.Errorf("%s answered initialize with %q", p.name, line)
	}
	return took, nil
}
