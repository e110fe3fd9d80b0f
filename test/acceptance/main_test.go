package acceptance

import (
	"fmt"
	"os"
	"path/filepath"
	"sync"
	"testing"

	// The import makes `make test` run the tests that use a journal once with each reader.
	_ "github.com/tocsin/tocsin/internal/ingest/journal"
	"github.com/tocsin/tocsin/internal/testenv"
)

// program is built by the first test that needs it, and kept for the others.
var program struct {
	sync.Mutex
	dir, path string
}

func TestMain(m *testing.M) {
	dir, err := os.MkdirTemp("", "tocsin-acceptance-")
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
	defer os.RemoveAll(dir) //nolint:errcheck // the tests are over
	program.dir = dir
	m.Run()
}

func tocsin(t testing.TB) string {
	t.Helper()
	program.Lock()
	defer program.Unlock()
	if program.path == "" {
		path := filepath.Join(program.dir, "tocsin")
		must(t, os.Rename(testenv.BuildTocsin(t), path))
		program.path = path
	}
	return program.path
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
