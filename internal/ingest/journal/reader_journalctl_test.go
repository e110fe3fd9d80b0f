//go:build !(sdjournal && linux && cgo)

package journal

import "testing"

func TestKilledJournalctlIsReplaced(t *testing.T) {
	j := journalOf(t, "before")
	w := watch(t, Options{Dir: j.Dir})
	w.expect("before")
	w.reader.(*commandReader).child.cancel()
	j.Append(fromConsul("after")...)
	w.expect("after")
	w.expectGaps(0)
}

func TestMissingJournalctlIsExplained(t *testing.T) {
	j := journalOf(t, "unseen")
	t.Setenv("PATH", t.TempDir())
	_, err := Open(Options{Dir: j.Dir})
	wantError(t, err, "journalctl", "install systemd")
}
