package journal

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"go.uber.org/goleak"

	"github.com/tocsin/tocsin/internal/ingest/source"
	"github.com/tocsin/tocsin/internal/testenv"
	"github.com/tocsin/tocsin/parser"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

var epoch = time.Date(2024, 3, 1, 12, 0, 0, 0, time.UTC)

// watcher reads a journal as the watch loop does.
type watcher struct {
	*follower
	t        testing.TB
	position []byte
	skipped  time.Duration // The follower's clock runs this far ahead.
}

func watch(t testing.TB, options Options) *watcher {
	t.Helper()
	opened, err := Open(options)
	if err != nil {
		t.Fatal(err)
	}
	w := &watcher{follower: opened.(*follower), t: t}
	w.now = func() time.Time { return time.Now().Add(w.skipped) }
	t.Cleanup(func() { _ = w.Close() })
	return w
}

func resume(t testing.TB, dir string, position []byte) *watcher {
	t.Helper()
	return watch(t, Options{Dir: dir, Positions: map[string][]byte{"journal:" + dir: position}})
}

func (w *watcher) readOnce() (lines []parser.Line, caughtUp bool) {
	batch := w.Poll()[0].Read(source.MaxBatchSize)
	if batch.Position != nil {
		w.position = batch.Position
	}
	return batch.Lines, batch.CaughtUp
}

// drain reads until the journal has caught up, and has given at least some number of lines.
func (w *watcher) drain(atLeast int) (all []parser.Line) {
	w.t.Helper()
	testenv.Eventually(w.t, fmt.Sprintf("%d lines and the journal's end", atLeast), func() bool {
		lines, caughtUp := w.readOnce()
		all = append(all, lines...)
		return caughtUp && len(all) >= atLeast
	})
	return all
}

func (w *watcher) expect(want ...string) {
	w.t.Helper()
	equal(w.t, texts(w.drain(len(want))), want)
}

func (w *watcher) expectGaps(want int) {
	w.t.Helper()
	if status := w.Status(); status.Gaps != want || len(status.Problems) > 0 {
		w.t.Errorf("status = %+v, want %d gaps and no problem", status, want)
	}
}

func texts(lines []parser.Line) (all []string) {
	for _, line := range lines {
		all = append(all, line.Text)
	}
	return all
}

func equal[T any](t testing.TB, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Fatalf("(-want +got):\n%.3000s", diff)
	}
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func wantError(t testing.TB, err error, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if err == nil || !strings.Contains(err.Error(), part) {
			t.Fatalf("error = %v, want one that says %q", err, part)
		}
	}
}

func fromConsul(messages ...string) (entries []testenv.JournalEntry) {
	for _, message := range messages {
		entries = append(entries, testenv.JournalEntry{Unit: "consul.service", Message: message})
	}
	return entries
}

func journalOf(t testing.TB, messages ...string) *testenv.Journal {
	t.Helper()
	j := testenv.NewJournal(t)
	j.Append(fromConsul(messages...)...)
	return j
}

func numbered(from, to int) (messages []string) {
	for i := from; i < to; i++ {
		messages = append(messages, fmt.Sprintf("line %06d", i))
	}
	return messages
}

func TestSelectsByUnitAndTag(t *testing.T) {
	about := func(unit string) map[string]string { return map[string]string{"UNIT": unit} }
	wanted := []testenv.JournalEntry{
		{Unit: "consul.service", Tag: "sh"},
		{Unit: "nomad@client.service"},
		{Unit: "hashicorp-vault.service"},
		{Unit: "venv-salt-minion.service"},
		{Unit: "docker.service", Tag: "vault"},
		{Fields: map[string]string{"_COMM": "salt-master"}},
		{Unit: "init.scope", Tag: "systemd", Fields: about("nomad.service")},
		{Tag: "systemd", Message: "vault.service: Main process exited"},
		{Tag: "kernel", Message: "Out of memory: Killed process 7 (consul)"},
		{Unit: "billing.service"},
		{Tag: "app-7"},
	}
	unwanted := []testenv.JournalEntry{
		{Unit: "ssh.service", Tag: "sshd", Message: "Accepted publickey for consul"},
		{Unit: "consul-template.service"},
		{Unit: "opt-consul.mount"},
		{Unit: "vaultwarden.service"},
		{Unit: "app-watch.service", Tag: "tocsin"},
		{Unit: "init.scope", Tag: "systemd", Fields: about("cron.service")},
		{Tag: "kernel", Message: "Out of memory: Killed process 8 (java)"},
	}
	entries := slices.Concat(unwanted, wanted)
	var want []string
	for i := range entries {
		entries[i].Message += fmt.Sprintf(" #%d", i)
		if i >= len(unwanted) {
			want = append(want, entries[i].Message)
		}
	}
	j := testenv.NewJournal(t)
	j.Append(entries...)
	w := watch(t, Options{Dir: j.Dir, Units: []string{"billing", "app-*"}})
	w.expect(want...)
	w.expectGaps(0)
}

func TestLinesCarryTheEntrysEnvelope(t *testing.T) {
	j := testenv.NewJournal(t)
	j.Append(testenv.JournalEntry{Time: epoch, Host: "n1", Unit: "nomad.service", Tag: "nomad", Stream: "s1", Message: "a\x00\xff\nb"})
	got := watch(t, Options{Dir: j.Dir}).drain(2)
	if got[0].Arrived.IsZero() {
		t.Error("a live line has no time of arrival")
	}
	first := parser.Line{Time: epoch, Host: "n1", Unit: "nomad.service", Tag: "nomad", Stream: "s1", Text: "a\x00\xff", Arrived: got[0].Arrived}
	second := first
	second.Text = "b"
	equal(t, got, []parser.Line{first, second})
}

func TestLookback(t *testing.T) {
	entries := fromConsul("old", "on the limit", "new")
	for i := range entries {
		entries[i].Time = epoch.Add(time.Duration(i) * time.Hour)
	}
	j := testenv.NewJournal(t)
	j.Append(entries...)
	watch(t, Options{Dir: j.Dir, Since: epoch.Add(time.Hour)}).expect("on the limit", "new")

	w := watch(t, Options{Dir: j.Dir, Since: epoch.Add(3 * time.Hour)})
	w.expect()
	beforeAnyEntry := w.position
	j.Append(fromConsul("live")...)
	w.expect("live")
	resume(t, j.Dir, beforeAnyEntry).expect("live")
}

func TestFollowsAppendsAndNewFiles(t *testing.T) {
	j := testenv.NewJournal(t)
	w := watch(t, Options{Dir: j.Dir})
	w.expect()
	wantError(t, w.Status().Problems[0], "no journal files", j.Dir)
	for i, message := range numbered(0, 6) {
		if i%2 == 0 {
			j.Rotate()
		}
		j.Append(fromConsul(message)...)
		w.expect(message)
	}
	w.expectGaps(0)
}

func TestResumesAfterAnyBatch(t *testing.T) {
	want := numbered(0, 3*maxBatchEntries+7)
	j := journalOf(t, want...)
	var got []string
	var position []byte
	for len(got) < len(want) {
		w := resume(t, j.Dir, position)
		testenv.Eventually(t, "a batch", func() bool {
			lines, _ := w.readOnce()
			got = append(got, texts(lines)...)
			return len(lines) > 0
		})
		w.expectGaps(0)
		position = w.position
		must(t, w.Close())
	}
	equal(t, got, want)

	w := resume(t, j.Dir, position)
	w.expect()
	j.Append(fromConsul("later")...)
	w.expect("later")
	w.expectGaps(0)
}

func TestOtherProgramsEntriesMoveThePositionRarely(t *testing.T) {
	j := journalOf(t, "ours")
	w := watch(t, Options{Dir: j.Dir})
	w.expect("ours")
	before := string(w.position)
	j.Append(testenv.JournalEntry{Tag: "cron", Message: "theirs"})
	w.expect()
	equal(t, string(w.position), before)
	w.skipped = quietPositionInterval
	testenv.Eventually(t, "the position to pass the entry", func() bool {
		w.expect()
		return string(w.position) != before
	})
}

func TestUnusableCursorCountsAGapAndReadsOn(t *testing.T) {
	foreign := func(at time.Time) string {
		return fmt.Sprintf("s=%032x;i=5;b=%032x;m=1;t=%x;x=1", 0xa, 0xb, at.UnixMicro())
	}
	for name, test := range map[string]struct {
		cursor string
		want   []string
	}{
		"malformed":              {"--not a cursor", []string{"first", "second"}},
		"cut short":              {foreign(epoch)[:40], []string{"first", "second"}},
		"foreign, among ours":    {foreign(epoch.Add(time.Minute)), []string{"second"}},
		"foreign, after ours":    {foreign(epoch.Add(2 * time.Hour)), nil},
		"foreign, in the future": {foreign(time.Now().AddDate(1, 0, 0)), []string{"first", "second"}},
	} {
		t.Run(name, func(t *testing.T) {
			entries := fromConsul("first", "second")
			entries[0].Time = epoch
			entries[1].Time = epoch.Add(time.Hour)
			j := testenv.NewJournal(t)
			j.Append(entries...)
			w := resume(t, j.Dir, []byte(test.cursor))
			w.expect(test.want...)
			j.Append(fromConsul("live")...)
			w.expect("live")
			w.expectGaps(1)
		})
	}
}

func TestRateLimitNoteCountsAsAGap(t *testing.T) {
	j := testenv.NewJournal(t)
	j.Append(testenv.JournalEntry{Tag: "systemd-journald", Message: "Suppressed 12 messages from cron.service"},
		testenv.JournalEntry{Tag: "systemd-journald", Message: "Suppressed 99 messages from consul.service"})
	w := watch(t, Options{Dir: j.Dir})
	w.expect()
	w.expectGaps(1)
}

func TestOverlongMessageIsCutAndCounted(t *testing.T) {
	j := journalOf(t, strings.Repeat("x", 2*parser.MaxLineLength), "next")
	w := watch(t, Options{Dir: j.Dir})
	w.expect(strings.Repeat("x", parser.MaxLineLength), "next")
	equal(t, w.Status().Truncated, 1)
}

func TestDamagedFileIsAProblemUntilItGoes(t *testing.T) {
	j := journalOf(t, "good")
	bad := filepath.Join(j.Dir, "bad.journal")
	must(t, os.WriteFile(bad, []byte("garbage"), 0o600))
	w := watch(t, Options{Dir: j.Dir})
	w.expect("good")
	wantError(t, w.Status().Problems[0], bad, "not a journal file")
	must(t, os.Remove(bad))
	w.skipped = surveyInterval
	w.expect()
	w.expectGaps(0)
}

func TestOpenRefusesAMissingFolderAndABadPattern(t *testing.T) {
	missing := filepath.Join(t.TempDir(), "missing")
	_, err := Open(Options{Dir: missing})
	wantError(t, err, missing, "no such file")
	_, err = Open(Options{Dir: t.TempDir(), Units: []string{"app["}})
	wantError(t, err, `"app["`)
}

// BenchmarkIdleRead is the cost of one tick of a watch, on a journal with the default 100 files.
func BenchmarkIdleRead(b *testing.B) {
	j := testenv.StartJournald(b, "SystemMaxFileSize=1M")
	for _, line := range numbered(0, 100) {
		j.Rotate()
		j.Log("consul", line)
	}
	w := watch(b, Options{Dir: j.Dir})
	w.drain(1)
	for b.Loop() {
		w.skipped += 100 * time.Millisecond
		w.readOnce()
	}
}
