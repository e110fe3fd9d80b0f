// Package testenv gives tests the real programs that Tocsin works with. Servers listen on loopback
// only, and everything ends with the test that started it.
package testenv

import (
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

// patience is generous because it is spent only by a failing test, or on a very busy machine.
const patience = time.Minute

// Tool returns the path of the first of the named programs that is installed, and fails the test
// if none is.
func Tool(t testing.TB, names ...string) string {
	t.Helper()
	for _, name := range names {
		// An ordinary user's PATH lacks these folders.
		for _, dir := range []string{"", "/usr/sbin", "/sbin", "/usr/lib/systemd", "/lib/systemd"} {
			if path, err := exec.LookPath(filepath.Join(dir, name)); err == nil {
				return path
			}
		}
	}
	t.Fatalf("%s is not installed; `make test` installs what the tests need", strings.Join(names, " or "))
	return ""
}

// Eventually waits until cond holds, and fails the test if it never does. It calls cond on the
// caller's goroutine.
func Eventually(t testing.TB, what string, cond func() bool) {
	t.Helper()
	poll(t, what, patience, 10*time.Millisecond, cond)
}

// Await is Eventually for what takes minutes, or costs a process to ask about.
func Await(t testing.TB, what string, cond func() bool) {
	t.Helper()
	poll(t, what, 3*patience, 250*time.Millisecond, cond)
}

func poll(t testing.TB, what string, limit, interval time.Duration, cond func() bool) {
	t.Helper()
	deadline := time.Now().Add(limit)
	for !cond() {
		if time.Now().After(deadline) {
			t.Fatalf("gave up after %v waiting for: %s", limit, what)
		}
		time.Sleep(interval)
	}
}
