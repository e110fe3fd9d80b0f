package acceptance

import (
	"errors"
	"log/slog"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/tocsin/tocsin/internal/app/checkpoint"
)

const ownRules = "--rules=testdata/rules"

// node is a machine's log folder and Tocsin's state folder on it.
type node struct {
	t           testing.TB
	logs, state string
}

func newNode(t testing.TB) node {
	t.Helper()
	return node{t: t, logs: t.TempDir(), state: filepath.Join(t.TempDir(), "state")}
}

// flags make a watch follow the node's logs with the tests' own rules.
func (n node) flags(more ...string) []string {
	return append([]string{"--no-builtin", ownRules, "--file", n.path("*.log"), "--state-dir", n.state}, more...)
}

func (n node) watch(more ...string) *watcher {
	n.t.Helper()
	return watch(n.t, n.flags(more...)...)
}

func (n node) path(name string) string { return filepath.Join(n.logs, name) }

func (n node) stateFile() string { return filepath.Join(n.state, "state.db") }

// savedText returns the state file, and then all that is compressed in it.
func (n node) savedText() string {
	n.t.Helper()
	text := read(n.t, n.stateFile())
	// A running watch has its folder locked, so a copy is opened.
	dir := n.t.TempDir()
	must(n.t, os.WriteFile(filepath.Join(dir, "state.db"), []byte(text), 0o600))
	store, err := checkpoint.Open(dir, slog.New(slog.DiscardHandler))
	must(n.t, err)
	state, err := store.Load()
	must(n.t, errors.Join(err, store.Close()))
	if state.Time.IsZero() {
		n.t.Fatal("the state file cannot be read")
	}
	for _, blocks := range []map[string][]byte{state.Engine, state.Delivery} {
		for _, piece := range checkpoint.Unpack(blocks) {
			text += string(piece)
		}
	}
	return text
}

// log appends lines to a log in one write.
func (n node) log(name string, lines ...string) {
	n.t.Helper()
	must(n.t, os.MkdirAll(filepath.Dir(n.path(name)), 0o750))
	file, err := os.OpenFile(n.path(name), os.O_APPEND|os.O_CREATE|os.O_WRONLY, 0o600)
	must(n.t, err)
	_, err = file.WriteString(strings.Join(lines, "\n") + "\n")
	must(n.t, err)
	must(n.t, file.Close())
}

const hclogTime = "2006-01-02T15:04:05.000Z0700"

func at(t time.Time, message string) string {
	return t.UTC().Format(hclogTime) + " [ERROR] agent: " + message
}

func ago(d time.Duration, message string) string { return at(time.Now().Add(-d), message) }

func now(message string) string { return ago(0, message) }

func read(t testing.TB, path string) string {
	t.Helper()
	content, err := os.ReadFile(path)
	must(t, err)
	return string(content)
}
