package main

import (
	"bytes"
	"fmt"
	"io"
	"os"
	"os/exec"
	"runtime/debug"
	"slices"
	"strings"
	"testing"
)

const blockedLine = `2024-03-01T10:00:00.100Z [WARN]  agent: Check deregistration blocked by ACLs: check=a accessorID="anonymous token"` + "\n"

// pipedScan is a scan that is reading its standard input.
type pipedScan struct {
	*exec.Cmd
	t              *testing.T
	stdin          io.WriteCloser
	stdout, stderr bytes.Buffer
}

func startPipedScan(t *testing.T) *pipedScan {
	t.Helper()
	s := &pipedScan{Cmd: exec.CommandContext(t.Context(), "tocsin", "scan"), t: t}
	s.Stdout = &s.stdout
	s.Stderr = &s.stderr
	var err error
	if s.stdin, err = s.StdinPipe(); err != nil {
		t.Fatal(err)
	}
	if err := s.Start(); err != nil {
		t.Fatal(err)
	}
	return s
}

// write returns when all but a pipe's capacity has been read.
func (s *pipedScan) write(text string) {
	s.t.Helper()
	if _, err := io.WriteString(s.stdin, text); err != nil {
		s.t.Fatal(err)
	}
}

func (s *pipedScan) expectAlert(status int, note string) {
	s.t.Helper()
	err := s.Wait()
	if s.ProcessState.ExitCode() != status || !strings.Contains(s.stdout.String(), "consul-deregister-anonymous-token") ||
		!strings.Contains(s.stderr.String(), note) {
		s.t.Errorf("got %v, want status %d, the alert and %q:\n%s%s", err, status, note, &s.stdout, &s.stderr)
	}
}

func TestScanOfA300MBLineTakesUnder100MiB(t *testing.T) {
	s := startPipedScan(t)
	megabyte := strings.Repeat("x", 1e6)
	for range 300 {
		s.write(megabyte)
	}
	s.write("\n" + blockedLine + strings.Repeat("[INFO]  agent: idle\n", 50_000))
	// The peak that wait(2) reports would include this process's own.
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", s.Process.Pid))
	if err != nil {
		t.Fatal(err)
	}
	_, peak, _ := strings.Cut(string(status), "VmHWM:")
	limit := 100 << 10
	// The race detector keeps a shadow of all memory.
	if info, _ := debug.ReadBuildInfo(); slices.Contains(info.Settings, debug.BuildSetting{Key: "-race", Value: "true"}) {
		limit *= 2
	}
	var kiB int
	if _, err := fmt.Sscan(peak, &kiB); err != nil || kiB >= limit {
		t.Errorf("peak memory: %d KiB, %v", kiB, err)
	}
	t.Logf("peak memory: %d KiB", kiB)
	s.stdin.Close()
	s.expectAlert(1, "1 long line cut at 1 MiB")
}

func TestCtrlCPrintsWhatTheScanHasFound(t *testing.T) {
	s := startPipedScan(t)
	s.write(blockedLine + strings.Repeat("[INFO]  agent: idle\n", 50_000))
	if err := s.Process.Signal(os.Interrupt); err != nil {
		t.Fatal(err)
	}
	s.expectAlert(2, "interrupted")
}
