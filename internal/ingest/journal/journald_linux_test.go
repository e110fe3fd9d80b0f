package journal

import (
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"syscall"
	"testing"

	"github.com/tocsin/tocsin/internal/testenv"
)

func TestRotationAndVacuumLoseNothingThatWasRead(t *testing.T) {
	j := testenv.StartJournald(t)
	w := watch(t, Options{Dir: j.Dir})
	for round := range 4 {
		lines := numbered(round*200, round*200+200)
		j.Log("consul", lines[:100]...)
		j.Rotate()
		j.Log("consul", lines[100:]...)
		w.expect(lines...)
		j.Vacuum()
	}
	w.expect()
	w.expectGaps(0)
}

func TestRotationBySize(t *testing.T) {
	j := testenv.StartJournald(t, "SystemMaxFileSize=1M")
	w := watch(t, Options{Dir: j.Dir})
	w.expect()
	lines := numbered(0, 8000)
	j.Log("nomad", lines...)
	w.expect(lines...)
	w.expectGaps(0)
	if archived, _ := filepath.Glob(j.Dir + "/*/*@*"); len(archived) == 0 {
		t.Error("journald never rotated")
	}
}

func TestResumeAfterVacuum(t *testing.T) {
	for name, test := range map[string]struct {
		lost []string
		gaps int
	}{"only what was read has gone": {nil, 0}, "unread entries have gone": {[]string{"lost"}, 1}} {
		t.Run(name, func(t *testing.T) {
			j := testenv.StartJournald(t)
			j.Log("vault", "read")
			w := watch(t, Options{Dir: j.Dir})
			w.expect("read")
			must(t, w.Close())
			for _, line := range test.lost {
				j.Log("vault", line)
			}
			j.Rotate()
			j.Log("vault", "kept")
			j.Vacuum()
			w = resume(t, j.Dir, w.position)
			w.expect("kept")
			w.expectGaps(test.gaps)
		})
	}
}

// A vacuum empties files that the reader has mapped, which is what raises SIGBUS.
func TestVacuumUnderAReaderThatIsBehind(t *testing.T) {
	j := testenv.StartJournald(t)
	written := numbered(0, 10*maxBatchEntries)
	j.Log("consul", written...)
	w := watch(t, Options{Dir: j.Dir})
	var got []string
	testenv.Eventually(t, "the first batch", func() bool {
		lines, _ := w.readOnce()
		got = texts(lines)
		return len(got) > 0
	})
	for _, line := range []string{"lost", "kept"} {
		j.Rotate()
		j.Vacuum()
		j.Log("consul", line)
	}
	testenv.Eventually(t, "the entry after the vacuum", func() bool {
		got = append(got, texts(w.drain(0))...)
		return slices.Contains(got, "kept")
	})
	equal(t, got, slices.Concat(written[:len(got)-1], []string{"kept"}))
	w.expectGaps(1)
}

func TestJoinsALineThatJournaldCut(t *testing.T) {
	j := testenv.StartJournald(t, "LineMax=2K")
	long := strings.Repeat("0123456789", 700)
	j.Log("consul", long, "short")
	watch(t, Options{Dir: j.Dir}).expect(long, "short")
}

func TestSystemJournal(t *testing.T) {
	const inside = "TOCSIN_TEST_HAS_OWN_JOURNALD"
	if os.Getenv(inside) != "" {
		w := watch(t, Options{})
		equal(t, w.Name(), "journal")
		w.expect("ours")
		w.expectGaps(0)
		return
	}
	j := testenv.StartJournald(t)
	j.Log("sshd", "theirs")
	j.Log("salt-minion", "ours")
	self, err := os.Executable()
	must(t, err)
	cmd := j.Command(self, "-test.v", "-test.run=^TestSystemJournal$")
	cmd.Env = append(os.Environ(), inside+"=1")
	if output, err := cmd.CombinedOutput(); err != nil || !strings.Contains(string(output), "--- PASS") {
		t.Fatalf("%v\n%s", err, output)
	}
}

// withoutPrivilege runs f on a thread that is subject to file modes, even if the test runs as root.
func withoutPrivilege(t *testing.T, j *testenv.Journal, f func()) {
	t.Helper()
	if os.Geteuid() == 0 {
		must(t, os.Chmod(filepath.Dir(j.Dir), 0o755))
		must(t, os.Chmod(j.Dir, 0o755))
		runtime.LockOSThread()
		defer runtime.UnlockOSThread()
		const nobody = 65534
		must(t, syscall.Setfsuid(nobody))
		defer func() { must(t, syscall.Setfsuid(0)) }()
	}
	f()
}

func TestLackOfPermissionNamesTheGroup(t *testing.T) {
	j := journalOf(t, "before")
	w := watch(t, Options{Dir: j.Dir})
	w.expect("before")
	j.Append(fromConsul("hidden")...)

	must(t, os.Chmod(j.Path(), 0))
	withoutPrivilege(t, j, func() {
		_, err := Open(Options{Dir: j.Dir})
		wantError(t, err, j.Path(), "group systemd-journal")
		_, _, err = readFiles(j.Dir)
		wantError(t, err, j.Path(), "group systemd-journal")
		w.skipped = surveyInterval
		w.expect()
		wantError(t, w.Status().Problems[0], j.Path(), "group systemd-journal")
	})

	must(t, os.Chmod(j.Path(), 0o640))
	w.expect("hidden")
	w.expectGaps(0)
}
