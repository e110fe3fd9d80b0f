package acceptance

import (
	"fmt"
	"net"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/tocsin/tocsin/internal/testenv"
	"github.com/tocsin/tocsin/rules"
)

func TestLastLineAlertsWithoutAnother(t *testing.T) {
	t.Parallel()
	n := newNode(t)
	alertmanager := testenv.StartAlertmanager(t)
	w := n.watch("--alertmanager", alertmanager.URL)

	n.log("consul.log", now("disk failed"))
	got := waitNotified(t, alertmanager, "disk-failed", rules.Firing)
	if got.Labels["host"] != "node-1" || got.Labels["product"] != "consul" || got.Labels["severity"] != "critical" {
		t.Errorf("labels %v", got.Labels)
	}

	n.log("consul.log", now("disk failed"))
	w.waitCount("disk-failed", 2)

	n.log("consul.log", now("disk replaced"))
	waitNotified(t, alertmanager, "disk-failed", rules.Resolved)
	w.stop()
	w.wantStory("disk-failed firing 1", "disk-failed resolved 2")
}

func TestClockEndsAQuietEpisode(t *testing.T) {
	t.Parallel()
	n := newNode(t)
	w := n.watch()
	n.log("vault.log", now("door opened"))
	if got := w.waitPrinted("door-opened", rules.Resolved); got.EndReason != rules.Quiet {
		t.Errorf("ended as %q", got.EndReason)
	}
	w.wantStory("door-opened firing 1", "door-opened resolved 1")
}

func TestHistorySendsOnlyWhatIsStillOpen(t *testing.T) {
	t.Parallel()
	n := newNode(t)
	n.log("consul.log",
		ago(5*time.Hour, "fan stalled"), ago(5*time.Hour-time.Second, "fan stalled"), ago(5*time.Hour-2*time.Second, "fan stalled"),
		ago(3*time.Hour, "disk failed"), ago(2*time.Hour, "disk replaced"),
		ago(90*time.Minute, "door opened"),
		ago(time.Hour, "disk failed"), ago(time.Minute, "disk failed"))

	w := n.watch("--lookback=4h")
	w.stop()
	w.wantStory("disk-failed firing 2")
}

func TestBacklogsAreMergedByTime(t *testing.T) {
	t.Parallel()
	n := newNode(t)
	n.watch().stop()
	n.log("consul-a.log", now("agent started"))
	n.log("consul-b.log", now("agent started"))
	n.watch().stop()

	// Read one after the other, in either order, these logs would show backups that never finished.
	var a, b []string
	start := time.Now().Add(-20 * time.Hour)
	for i := range 200 {
		then := start.Add(time.Duration(i) * 5 * time.Minute)
		a = append(a, at(then, "backup started"))
		for range 50 {
			b = append(b, at(then.Add(time.Second), "copying"))
		}
		b = append(b, at(then.Add(30*time.Second), "backup finished"))
	}
	n.log("consul-a.log", append(a, now("disk failed"))...)
	n.log("consul-b.log", b...)

	w := n.watch()
	w.stop()
	w.wantStory("disk-failed firing 1")
}

func TestRecordThatReachesTheJournalTwiceCountsOnce(t *testing.T) {
	t.Parallel()
	journal := testenv.NewJournal(t)
	journal.Append(testenv.JournalEntry{Host: "web-1", Unit: "consul.service", Tag: "consul", Message: now("agent started")})
	w := watch(t, "--no-builtin", ownRules, "--journal-dir", journal.Dir)

	for _, line := range []string{ago(time.Second, "disk failed"), now("disk failed"), now("disk replaced")} {
		journal.Append(
			testenv.JournalEntry{Host: "web-1", Unit: "consul.service", Tag: "consul", Stream: strings.Repeat("a", 32), Message: line},
			testenv.JournalEntry{Host: "web-1", Unit: "consul.service", Tag: "consul", Message: strings.SplitN(line, "] ", 2)[1]})
	}
	if got := w.waitPrinted("disk-failed", rules.Resolved); got.Count != 2 || got.Labels["host"] != "web-1" {
		t.Errorf("count %d on %v, want 2 on web-1", got.Count, got.Labels)
	}
}

func TestTextOutputIsSafeForATerminal(t *testing.T) {
	t.Parallel()
	n := newNode(t)
	w := n.watch("--format=text")
	n.log("consul.log", now("disk failed \x1b]0;title\a"), now("disk replaced"))
	w.until("the recovery to be printed", func() bool { return strings.Contains(strings.ToLower(w.stdout.String()), "resolved") })
	got := w.stdout.String()
	for _, want := range []string{"CRITICAL", "A disk on node-1 has failed", "Nothing needs fixing.", "disk failed"} {
		if !strings.Contains(got, want) {
			t.Errorf("%q is missing", want)
		}
	}
	if strings.ContainsAny(got, "\x1b\a") {
		t.Errorf("control characters in %q", got)
	}
}

func TestBlockedStandardOutputDelaysNoAlert(t *testing.T) {
	t.Parallel()
	n := newNode(t)
	alertmanager := testenv.StartAlertmanager(t)
	unread, pipe, err := os.Pipe()
	must(t, err)
	defer pipe.Close()
	cmd := watchCommand(t, n.flags("--alertmanager", alertmanager.URL)...)
	cmd.Stdout = pipe
	w := launch(t, cmd)
	w.waitReady()

	var overflow []string
	for i := range 300 {
		overflow = append(overflow, now(fmt.Sprintf("job failed: job=j%d", i)))
	}
	n.log("nomad.log", append(overflow, now("disk failed"))...)
	waitNotified(t, alertmanager, "disk-failed", rules.Firing)

	must(t, unread.Close())
	n.log("nomad.log", now("disk replaced"))
	waitNotified(t, alertmanager, "disk-failed", rules.Resolved)
	w.stop()
}

func TestSystemdIsToldOfReadinessLifeAndTheEnd(t *testing.T) {
	t.Parallel()
	socket := filepath.Join(program.dir, fmt.Sprint("notify-", time.Now().UnixNano())) // a socket's path must be short
	systemd, err := net.ListenUnixgram("unixgram", &net.UnixAddr{Name: socket})
	must(t, err)
	defer systemd.Close() //nolint:errcheck // it was only read
	waitTold := func(want string) {
		t.Helper()
		must(t, systemd.SetReadDeadline(time.Now().Add(time.Minute)))
		for message := make([]byte, 1024); ; {
			size, err := systemd.Read(message)
			must(t, err)
			if strings.Contains(string(message[:size]), want) {
				return
			}
		}
	}
	cmd := watchCommand(t, newNode(t).flags()...)
	cmd.Env = append(cmd.Env, "NOTIFY_SOCKET="+socket, "WATCHDOG_USEC=2000000")
	w := launch(t, cmd)

	waitTold("READY=1")
	waitTold("WATCHDOG=1")
	waitTold("WATCHDOG=1")
	w.stop()
	waitTold("STOPPING=1")
}

func TestMistakesOnTheCommandLineAreRefused(t *testing.T) {
	t.Parallel()
	taken, err := new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:0")
	must(t, err)
	defer taken.Close()
	for flag, want := range map[string]string{
		"--alertmanager=ftp://127.0.0.1":    "--alertmanager",
		"--webhook=ftp://127.0.0.1":         "--webhook",
		"--file=[":                          "[",
		"--lookback=soon":                   "45d",
		"--rules=testdata/absent":           "testdata/absent",
		"--listen=" + taken.Addr().String(): "--listen",
		"consul.log":                        "--file",
	} {
		w := launch(t, watchCommand(t, newNode(t).flags(flag)...))
		if code := w.exitCode(); code != 2 || !strings.Contains(w.stderr.String(), want) {
			t.Errorf("%s: exit code %d and %q, want 2 and a word on %s", flag, code, &w.stderr, want)
		}
	}
}
