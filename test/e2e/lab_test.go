//go:build e2e

package e2e

import (
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/tocsin/tocsin/internal/testenv"
)

// lab is a machine of a test's own: it has only loopback, a journal, and the packaged Tocsin.
type lab struct {
	t       *testing.T
	journal *testenv.Journald
	tocsin  string
}

func inLab(t *testing.T, body func(*lab)) {
	t.Helper()
	testenv.Isolate(t, func() {
		l := &lab{t: t, journal: testenv.StartJournald(t)}
		t.Cleanup(l.showJournalIfFailed)
		packages, _ := filepath.Glob("../../dist/tocsin_*_amd64.deb") // the pattern is sound
		if len(packages) != 1 {
			t.Fatalf("dist/ holds the packages %q; `make package` leaves exactly one", packages)
		}
		root := t.TempDir()
		l.run(testenv.Tool(t, "dpkg-deb"), "--extract", packages[0], root)
		l.tocsin = filepath.Join(root, "usr/bin/tocsin")
		body(l)
	})
}

func (l *lab) showJournalIfFailed() {
	if l.t.Failed() {
		//nolint:noctx // the test's context has ended
		output, err := exec.Command("journalctl", "--directory", l.journal.Dir, "--all", "--lines=400", "--output=short-precise").CombinedOutput()
		l.t.Logf("the end of the journal (error: %v):\n%s", err, output)
	}
}

// run returns the standard output of a program that must succeed.
func (l *lab) run(program string, args ...string) string {
	l.t.Helper()
	var complaint strings.Builder
	cmd := exec.CommandContext(l.t.Context(), program, args...)
	cmd.Stderr = &complaint
	output, err := cmd.Output()
	if err != nil {
		l.t.Fatalf("%v: %v\n%s%s", cmd.Args, err, output, &complaint)
	}
	return string(output)
}

// write appends to a file, and returns its path.
func (l *lab) write(path, text string) string {
	l.t.Helper()
	l.must(os.MkdirAll(filepath.Dir(path), 0o755))
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o644)
	l.must(err)
	_, err = file.WriteString(text)
	l.must(err)
	l.must(file.Close())
	return path
}

func (l *lab) must(err error) {
	l.t.Helper()
	if err != nil {
		l.t.Fatal(err)
	}
}

// startWatch runs a watch with its own output in the journal, and waits until it is ready.
func (l *lab) startWatch(flags ...string) {
	l.t.Helper()
	address := testenv.FreeAddress(l.t)
	l.journal.Serve("tocsin", l.tocsin, append([]string{"watch", "--listen", address, "--state-dir", l.t.TempDir()}, flags...)...)
	testenv.API{T: l.t, URL: "http://" + address}.Await("/-/ready")
}

func decodeJSON[T any](t testing.TB, text []byte) (value T) {
	t.Helper()
	if err := json.Unmarshal(text, &value); err != nil {
		t.Fatalf("%v in %s", err, text)
	}
	return value
}

// blockedRemoval is a line of Consul's that raises deregisterRule at once.
func blockedRemoval(at time.Time) string {
	return hclogTime(at) +
		" [WARN]  agent: Service deregistration blocked by ACLs: service=web-1 accessorID=00000000-0000-0000-0000-000000000002"
}

func hclogTime(at time.Time) string { return at.UTC().Format("2006-01-02T15:04:05.000Z") }

const (
	deregisterRule = "consul-deregister-anonymous-token"
	tokenRule      = "nomad-vault-token-expiring"
	fleetRule      = "salt-fleet-master-key-changed"
)
