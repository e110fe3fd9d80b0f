package acceptance

import (
	"fmt"
	"math/rand/v2"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	bolt "go.etcd.io/bbolt"

	"github.com/tocsin/tocsin/internal/testenv"
	"github.com/tocsin/tocsin/rules"
)

// ignoreNeighbours leaves out the records around evidence, of which a watch has only those that it had read.
var ignoreNeighbours = cmpopts.IgnoreFields(rules.Evidence{}, "Before", "After")

func TestRestartNeitherForgetsNorRepeats(t *testing.T) {
	t.Parallel()
	n := newNode(t)
	w := n.watch()
	n.log("consul.log", now("fan stalled: fan=1"), now("fan stalled: fan=2"), now("disk failed"))
	w.waitPrinted("disk-failed", rules.Firing)
	w.stop()

	must(t, os.Remove(n.path("consul.log")))
	n.log("consul.log", now("fan stalled: fan=3"))
	w = n.watch()
	w.waitCount("disk-failed", 1)
	w.stop()
	w.wantStory("fan-stalled firing 3")
}

func TestEpisodeThatPassedWhileDownStillNotifies(t *testing.T) {
	t.Parallel()
	n := newNode(t)
	alertmanager := testenv.StartAlertmanager(t)
	n.log("consul.log", ago(time.Hour, "agent started"))
	n.watch("--alertmanager", alertmanager.URL).stop()

	n.log("consul.log", ago(30*time.Minute, "disk failed"), ago(20*time.Minute, "disk replaced"))
	w := n.watch("--alertmanager", alertmanager.URL)
	waitNotified(t, alertmanager, "disk-failed", rules.Firing)
	w.stop()
	w.wantStory("disk-failed firing 1", "disk-failed resolved 1")
}

func TestLogAddedAtARestartSendsOnlyWhatIsStillOpen(t *testing.T) {
	t.Parallel()
	n := newNode(t)
	n.log("more/vault.log", ago(3*time.Hour, "disk failed"), ago(2*time.Hour, "disk replaced"), ago(time.Hour, "job failed: job=a"))
	n.watch().stop()

	w := n.watch("--file", n.path("more/vault.log"))
	w.stop()
	w.wantStory("job-failed firing 1")
}

func TestAlertRaisedInAnOutageArrivesAfterItAndARestart(t *testing.T) {
	t.Parallel()
	n := newNode(t)
	alertmanager := testenv.StartAlertmanager(t)
	alertmanager.Stop()
	w := n.watch("--alertmanager", alertmanager.URL)
	n.log("consul.log", now("disk failed"), now("disk replaced"))
	w.waitPrinted("disk-failed", rules.Resolved)
	w.waitMetric("tocsin_sink_failures_total", 1)
	w.waitMetric("tocsin_sink_queue_alerts", 1)
	w.stop()

	alertmanager.Start()
	n.watch("--alertmanager", alertmanager.URL)
	waitNotified(t, alertmanager, "disk-failed", rules.Firing)
}

func TestKillsAtRandomLeaveTheAlertsThatScanGives(t *testing.T) {
	t.Parallel()
	const kills = 200
	n := newNode(t)
	random := rand.New(rand.NewPCG(4, 200))
	logs := []string{"consul.log", "nomad.log", "vault.log"}
	clock := time.Now().Add(-time.Hour)
	write := func(records int) {
		for range records {
			clock = clock.Add(time.Duration(1+random.IntN(500)) * time.Millisecond)
			n.log(logs[random.IntN(len(logs))], at(clock, []string{
				"disk failed", "disk failed:\n  error=\n  | bad sector\n  | giving up", "disk replaced", "fan stalled",
				fmt.Sprint("job failed: job=", random.IntN(5)), "all is well", "all is well",
			}[random.IntN(7)]))
		}
	}
	for _, name := range logs {
		n.log(name, at(clock, "agent started"))
	}
	n.watch().stop()

	got := map[string]rules.Alert{}
	var w *watcher
	for range kills {
		write(random.IntN(10))
		w = launch(t, watchCommand(t, n.flags()...))
		if random.IntN(3) > 0 {
			w.waitReady()
			write(random.IntN(10))
		}
		// The pause chooses the moment of the kill. Nothing depends on its length.
		time.Sleep(time.Duration(random.ExpFloat64() * float64(60*time.Millisecond)))
		w.kill()
		for _, alert := range w.printed() {
			got[alert.ID] = alert
		}
	}
	w = n.watch()
	open := w.open()
	w.stop()
	for _, alert := range append(w.printed(), open...) {
		got[alert.ID] = alert
	}

	want := map[string]rules.Alert{}
	for _, alert := range scan(t, "--no-builtin", ownRules, n.path(logs[0]), n.path(logs[1]), n.path(logs[2])) {
		want[alert.ID] = alert
	}
	if diff := cmp.Diff(want, got, ignoreNeighbours); diff != "" || len(want) < 50 {
		t.Errorf("%d episodes (-scan +watch):\n%s", len(want), diff)
	}
}

func TestSecondWatchOnOneStateFolderIsRefused(t *testing.T) {
	t.Parallel()
	n := newNode(t)
	n.watch()
	second := launch(t, watchCommand(t, n.flags()...))
	if code := second.exitCode(); code != 2 || !strings.Contains(second.stderr.String(), "in use by another") {
		t.Errorf("exit code %d", code)
	}
}

func TestCorruptStateIsSetAsideAndRebuilt(t *testing.T) {
	t.Parallel()
	n := newNode(t)
	n.log("consul.log", ago(time.Hour, "disk failed"))
	n.watch().stop()
	must(t, os.Truncate(n.stateFile(), 5000))

	w := n.watch()
	w.waitSaid("state.db.corrupt")
	w.stop()
	w.wantStory("disk-failed firing 1")
}

func TestStateOfANewerVersionIsRefusedUntouched(t *testing.T) {
	t.Parallel()
	n := newNode(t)
	n.watch().stop()
	db, err := bolt.Open(n.stateFile(), 0o600, nil)
	must(t, err)
	must(t, db.Update(func(tx *bolt.Tx) error { return tx.Bucket([]byte("tocsin")).Put([]byte("format"), []byte("99")) }))
	must(t, db.Close())
	before := read(t, n.stateFile())

	w := launch(t, watchCommand(t, n.flags()...))
	if code := w.exitCode(); code != 2 || !strings.Contains(w.stderr.String(), "newer Tocsin") {
		t.Errorf("exit code %d", code)
	}
	if read(t, n.stateFile()) != before {
		t.Error("the state file changed")
	}
}

func TestFullDiskStopsNeitherDetectionNorDelivery(t *testing.T) {
	t.Parallel()
	n := newNode(t)
	alertmanager := testenv.StartAlertmanager(t)
	cmd := watchCommand(t, n.flags("--alertmanager", alertmanager.URL)...)
	cmd.Path = testenv.Tool(t, "prlimit")
	cmd.Args = append([]string{cmd.Path, "--fsize=100"}, cmd.Args...)
	w := launch(t, cmd)
	w.waitReady()

	n.log("consul.log", now("disk failed"))
	waitNotified(t, alertmanager, "disk-failed", rules.Firing)
	w.waitSaid("cannot save")
	w.waitMetric("tocsin_checkpoint_failures_total", 1)
}

func TestNoSecretReachesStateOrOutput(t *testing.T) {
	t.Parallel()
	const token, password = "hvs.CAESIK3mQ9xT2vLp7RwZ8bYn4JcD6fHs", "hunter2hunter2"
	n := newNode(t)
	w := n.watch("--alertmanager", "http://tocsin:"+password+"@"+testenv.FreeAddress(t), "--webhook", "http://"+testenv.FreeAddress(t)+"/"+password)
	n.log("vault.log", now("disk failed: token="+token), now("fan stalled: token="+token), now("last line: token="+token))
	w.waitMetric("tocsin_sink_failures_total", 2)
	_, metrics := w.get("/metrics")
	_, alerts := w.get("/api/v1/alerts")
	w.stop()

	if !strings.Contains(n.savedText(), "disk-failed") {
		t.Error("the state file does not hold the alert in a form that this test can search")
	}
	for name, text := range map[string]string{
		"the state file": n.savedText(), "standard output": w.stdout.String(), "standard error": w.stderr.String(),
		"/metrics": metrics, "/api/v1/alerts": alerts,
	} {
		if strings.Contains(text, token) || strings.Contains(text, password) {
			t.Errorf("%s holds a secret", name)
		}
	}
}
