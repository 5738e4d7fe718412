package binary

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"regexp"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"
)

// patience bounds each wait. It is generous, since it only matters when a test is failing.
const patience = time.Minute

// Server is a running `http` or `demo` command.
type Server struct {
	// URL is its address, such as http://localhost:41234.
	URL string

	cmd    *exec.Cmd
	log    logBuffer
	exited chan struct{}
	err    error // how it exited
}

// Serve runs the binary with a command and its flags, such as "demo", on a free loopback port.
// It returns once the server is listening, and kills it when the test ends.
func Serve(t testing.TB, args ...string) *Server {
	t.Helper()
	return Start(t, Command(t, args...))
}

// Start is [Serve] for a [Command] that the test has adjusted.
func Start(t testing.TB, cmd *exec.Cmd) *Server {
	t.Helper()
	s := &Server{cmd: cmd, exited: make(chan struct{}), log: logBuffer{grew: make(chan struct{})}}
	cmd.Stderr = &s.log
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	go func() {
		s.err = cmd.Wait()
		close(s.exited)
	}()
	t.Cleanup(s.Kill)
	s.URL = s.WaitForLog(t, `"msg":"listening","url":"([^"]+)"`)[1]
	return s
}

// Logs returns what the server has written to standard error so far.
func (s *Server) Logs() string {
	text, _ := s.log.read()
	return text
}

// WaitForLog waits until the logs match a regular expression, and returns the submatches.
func (s *Server) WaitForLog(t testing.TB, pattern string) []string {
	t.Helper()
	wanted, deadline := regexp.MustCompile(pattern), time.After(patience)
	for over := false; ; {
		text, grew := s.log.read()
		if match := wanted.FindStringSubmatch(text); match != nil {
			return match
		}
		if over {
			t.Fatalf("the server never logged %s:\n%s", pattern, text)
		}
		select {
		case <-grew:
		case <-s.exited:
			over = true
		case <-deadline:
			over = true
		}
	}
}

// PeakMB returns the most memory that the server has held, or 0 where the system does not say.
func (s *Server) PeakMB() int {
	status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", s.cmd.Process.Pid))
	_, rest, _ := strings.Cut(string(status), "VmHWM:")
	var kibibytes int
	_, _ = fmt.Sscan(rest, &kibibytes)
	return kibibytes * 1024 / 1e6
}

// Stop sends SIGTERM and returns how the server exited. Windows has no such signal, and kills it.
func (s *Server) Stop() error {
	if s.cmd.Process.Signal(syscall.SIGTERM) != nil {
		s.Kill()
		return nil
	}
	defer time.AfterFunc(patience, s.Kill).Stop()
	<-s.exited
	return s.err
}

// Kill ends the server at once, as kill -9 does.
func (s *Server) Kill() {
	_ = s.cmd.Process.Kill()
	<-s.exited
}

type logBuffer struct {
	mu   sync.Mutex
	text bytes.Buffer
	grew chan struct{} // closed at the next write
}

func (b *logBuffer) Write(p []byte) (int, error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	close(b.grew)
	b.grew = make(chan struct{})
	return b.text.Write(p)
}

func (b *logBuffer) read() (string, <-chan struct{}) {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.text.String(), b.grew
}
