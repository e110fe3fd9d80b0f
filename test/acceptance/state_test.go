package acceptance

import (
	"compress/gzip"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/tocsin/tocsin/internal/testenv"
	"github.com/tocsin/tocsin/rules"
)

func TestStateFileOfFormat1Opens(t *testing.T) {
	t.Parallel()
	n := newNode(t)
	must(t, os.MkdirAll(n.state, 0o700))
	saved := read(t, filepath.Join(projectData, "state", "format-1.db"))
	must(t, os.WriteFile(n.stateFile(), []byte(saved), 0o600))

	// The file holds the first line of a renewal series, dated 2100 so that it never lapses, an open
	// alert, and a change that standard output has not accepted.
	w := watch(t, "--file", n.path("*.log"), "--state-dir", n.state)
	n.log("nomad.log", "2100-01-17T00:00:00.000Z [INFO]  nomad.vault: successfully renewed token: next_renewal=192h0m0s")
	if got := w.waitPrinted("nomad-vault-token-expiring", rules.Firing); got.Count != 2 || got.Evidence[0].Time.Day() != 1 {
		t.Errorf("got %+v", got)
	}
	if got := w.waitPrinted("consul-deregister-anonymous-token", rules.Firing); got.Collected["service"][0] != "web-1" {
		t.Errorf("got %+v", got)
	}
	if strings.Contains(w.stderr.String(), "corrupt") {
		t.Error("the file was set aside")
	}
}

// TestEverythingInAStateFileOfFormat1Survives resumes the watch that testdata/state/format-1-full/make.py
// killed. It logs what each stored thing is waiting for, and looks only at what the watch then does.
func TestEverythingInAStateFileOfFormat1Survives(t *testing.T) {
	t.Parallel()
	far := newReceiver(t)
	far.Start()
	dir := unpackFullState(t, far.URL)
	continueFullStateLogs(t, dir)

	cmd := watchCommand(t, "--config=tocsin.yaml", "--no-builtin", "--rules=rules", "--state-dir=.")
	cmd.Dir = dir
	w := launch(t, cmd)
	w.waitReady()
	w.waitPrinted("backup-unfinished", rules.Firing)
	crash := w.waitPrinted("job-crashed", rules.Firing).Evidence[0].Text
	if want := read(t, filepath.Join(dir, "logs", "nomad.log")); crash+"\n" != want {
		t.Errorf("the held record became %q, want %q", crash, want)
	}
	w.until("the journal's new entry", func() bool {
		return slices.ContainsFunc(w.open(), func(a rules.Alert) bool { return a.Labels["log"] == "journal" && a.Count > 2 })
	})
	// The renewal ends the alert only because it moves the deadline that the saved series implies.
	if lease := w.waitPrinted("lease-shrinking", rules.Resolved); lease.ID != "c14dae2c96c1662b" {
		t.Errorf("the lease's alert has the ID %s", lease.ID)
	}
	if spike := w.waitPrinted("pattern-spike", rules.Firing); spike.Count != 8 {
		t.Errorf("the spike fired at record %d, want twice the learned level of 4", spike.Count)
	}
	open := w.open()
	w.stop()

	var got []string
	for _, alert := range open {
		got = append(got, brief(alert))
	}
	slices.Sort(got)
	want := []string{
		// A waiting missing rule, and a cause.
		"backup-unfinished cf2122b47a21a5a6 x1: A backup has not finished",
		"disk-failed 5c6178f60229bf1c x1: A disk on node-1 has failed",
		// A threshold that was waiting, and one that was firing.
		"fan-stalled 33ac5f783b475522 x3: Fan 2 keeps stalling",
		"fan-stalled 47d171be56570791 x4: Fan 1 keeps stalling",
		// The parser held this record's first lines, and the log's position was past them.
		"job-crashed 9a31b61f9d236922 x1: A job has crashed",
		// Each log had two such lines and has one more. A lost position would count the first two again.
		"line-counted 3f1ef5461e3469b5 x3: Lines were counted in the active log",
		"line-counted 501eb436bedf1802 x3: Lines were counted in the journal log",
		"line-counted c69f52de0a2ce1d4 x3: Lines were counted in the rotated log",
		// The link that went down during the suppression has no alert.
		"link-down 8f4ced137a8cdc7e x1: Link eth0 is down",
		// The clock of node-3 says that its day of learning is over. The widget is known, and so is the queue's
		// template, so neither is new.
		"pattern-new bc094d146ad51135 x1: New: agent: gasket is leaking",
		"pattern-spike abde27df9bfcb6ce x8: More frequent: agent: widget is loose",
		// A fleet-wide group had two of its three hosts.
		"power-lost c24a76d8e8a1bf35 x3: Several hosts have lost power",
		"write-failed 36711e2b28a6e55b x1: Writes fail on node-3",
		"write-failed 822f9c0de81647a2 x2: Writes fail on node-1, explained by disk-failed",
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("open alerts (-want +got):\n%s", diff)
	}

	// The door's episode had ended, so nothing but the outboxes knew of it. The symptom on node-3 was being
	// held back for a cause, and a file is never sent an alert again just because it is open.
	var filed []string
	for _, alert := range decodeAlerts(t, read(t, filepath.Join(dir, "out", "alerts.jsonl"))) {
		filed = append(filed, fmt.Sprint(alert.Rule, " ", alert.Labels["host"], " ", alert.Status))
	}
	for _, change := range []string{"door-opened node-1 firing", "door-opened node-1 resolved", "write-failed node-3 firing"} {
		if !slices.Contains(filed, change) {
			t.Errorf("the file lacks %q: %q", change, filed)
		}
	}
	var alertmanager, webhook string
	for request := range strings.Lines(far.got.String()) {
		if strings.HasPrefix(request, "\t[") {
			alertmanager += request
		} else {
			webhook += request
		}
	}
	const (
		door       = "b06dfd4e3f26d3f4"
		failedDisk = "5c6178f60229bf1c"
		explained  = "822f9c0de81647a2"
	)
	if !strings.Contains(alertmanager, door) || strings.Contains(alertmanager, explained) {
		t.Errorf("Alertmanager should get the door and no explained symptom; it got:\n%s", alertmanager)
	}
	// The webhook had been told of the disk before the watch was killed.
	// Each request names its alert three times: in the alert, in its link and in the common annotations.
	if strings.Count(webhook, door) != 6 || strings.Contains(webhook, failedDisk) || strings.Contains(webhook, explained) {
		t.Errorf("the webhook should get the door's two changes and no old news; it got:\n%s", webhook)
	}
}

// brief describes an alert in one line.
func brief(alert rules.Alert) string {
	text := fmt.Sprintf("%s %s x%d: %s", alert.Rule, alert.ID, alert.Count, alert.Summary)
	if alert.ExplainedBy != "" {
		text += ", explained by " + alert.ExplainedBy
	}
	return text
}

// unpackFullState returns a folder as the killed watch left it, with its sinks' requests going to proxyURL.
func unpackFullState(t *testing.T, proxyURL string) string {
	t.Helper()
	dir := t.TempDir()
	must(t, os.CopyFS(dir, os.DirFS(filepath.Join(projectData, "state", "format-1-full"))))
	must(t, os.Mkdir(filepath.Join(dir, "out"), 0o700))
	must(t, os.Mkdir(filepath.Join(dir, "journal"), 0o700))

	config := filepath.Join(dir, "tocsin.yaml")
	must(t, os.WriteFile(config, []byte(strings.ReplaceAll(read(t, config), "PROXY", proxyURL)), 0o600))

	compressed, err := gzip.NewReader(strings.NewReader(read(t, filepath.Join(dir, "journal.gz"))))
	must(t, err)
	journal, err := io.ReadAll(compressed)
	must(t, err)
	must(t, os.WriteFile(filepath.Join(dir, "journal", "saved.journal"), journal, 0o600))
	return dir
}

// continueFullStateLogs writes what was logged while no watch ran, ten days after the saved logs.
func continueFullStateLogs(t *testing.T, dir string) {
	t.Helper()
	n := node{t: t, logs: filepath.Join(dir, "logs")}
	later := time.Date(2024, time.March, 11, 0, 0, 0, 0, time.UTC)
	log := func(name string, messages ...string) {
		for _, message := range messages {
			later = later.Add(time.Second)
			n.log(name, at(later, message))
		}
	}
	log("consul.log.1", "line counted: log=rotated")
	log("consul.log", "line counted: log=active", "fan stalled: fan=1", "fan stalled: fan=2", "write failed")
	log("consul.log", "link down: link=suppressed", "agent started", "link down: link=eth0")
	log("consul.log", "the queue of backup has no worker")
	log("consul.log", slices.Repeat([]string{"widget is loose"}, 8)...)
	log("consul.log", "power lost", "lease renewed: ttl=2m")

	// This is the only new record of node-3, so only its saved clock can tell how long its log is.
	n.log("fleet.log", later.Format(hclogTime)+" node-3 consul[1]: "+at(later, "gasket is leaking"))

	// Two records that agree move a host's clock, here past the hundred years that the backup may take.
	for _, stamp := range []string{"2200-01-01T00:00:00Z", "2200-01-01T00:00:01Z"} {
		n.log("fleet.log", stamp+" node-2 consul[1]: "+stamp+" [INFO]  agent: still here")
	}

	journal := testenv.NewJournal(t)
	journal.Dir = filepath.Join(dir, "journal")
	journal.Append(testenv.JournalEntry{
		Time:    later,
		Host:    "node-1",
		Unit:    "consul.service",
		Message: "[ERROR] agent: line counted: log=journal",
	})
}

func TestWatchKeepsWhatItLearned(t *testing.T) {
	t.Parallel()
	n := newNode(t)
	flags := []string{"--file", n.path("*.log"), "--state-dir", n.state}
	n.log("consul.log", ago(72*time.Hour, "widget 1 is loose"), ago(time.Hour, "widget 2 is loose"))
	watch(t, flags...).stop()

	n.write("consul.log", "")
	w := watch(t, flags...)
	n.log("consul.log", now("widget 3 is loose"), now("widget 3 is on fire"))
	if got := w.waitPrinted("unknown-error-new", rules.Firing); !strings.HasSuffix(got.Summary, "widget <*> is on fire") {
		t.Errorf("got %s", got.Summary)
	}
	w.stop()
	w.wantStory("unknown-error-new firing 1")
}
