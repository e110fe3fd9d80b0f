package acceptance

import (
	"encoding/json"
	"fmt"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/tocsin/tocsin/internal/testenv"
	"github.com/tocsin/tocsin/rules"
)

func (w *watcher) incidents() (incidents []rules.Incident) {
	w.t.Helper()
	_, body := w.get("/api/v1/incidents")
	must(w.t, json.Unmarshal([]byte(body), &incidents))
	return incidents
}

// lostQuorum is the last two minutes of three hosts that have lost the servers beech and cedar.
func lostQuorum(t *testing.T, n node) {
	t.Helper()
	for name, address := range map[string]string{"ash": "10.0.0.1", "beech": "10.0.0.2", "cedar": "10.0.0.3"} {
		server := fmt.Sprintf(`[INFO]  agent.server: Adding LAN server: server="%s (Addr: tcp/%s:8300) (DC: dc1)"`, name, address)
		n.log("fleet.log", fromHost("ash", 10*time.Minute, server))
	}
	for age := 2 * time.Minute; age > 0; age -= 10 * time.Second {
		for i, host := range []string{"ash", "web", "db"} {
			refused := fmt.Sprintf(`[ERROR] agent.client: RPC failed to server: error="dial tcp 10.0.0.%d:8300: connect: connection refused"`, 2+i%2)
			n.log("fleet.log", fromHost(host, age, strings.Replace(refused, `"dial`, `"failed to get conn: dial`, 1)))
			n.log("fleet.log", fromHost(host, age, `[ERROR] agent: Coordinate update error: error="No cluster leader"`))
		}
	}
}

func fromHost(host string, age time.Duration, text string) string {
	stamp := time.Now().Add(-age).UTC().Format("2006-01-02T15:04:05.000Z")
	return fmt.Sprintf("%s %s consul[1]: %[1]s %[3]s", stamp, host, text)
}

func TestAnOutageIsOneNotificationAlsoAcrossAKill(t *testing.T) {
	t.Parallel()
	n := newNode(t)
	alertmanager := testenv.StartAlertmanager(t)
	lostQuorum(t, n)
	flags := []string{"--file", n.path("fleet.log"), "--state-dir", n.state, "--notify=incidents", "--alertmanager", alertmanager.URL}
	w := watch(t, flags...)
	page := waitNotified(t, alertmanager, "incident", rules.Firing)
	if page.Labels["culprit"] != "beech,cedar" || page.Annotations["summary"] != "Consul lost quorum: beech and cedar stopped" {
		t.Errorf("got %v: %s", page.Labels, page.Annotations["summary"])
	}
	live := w.incidents()
	var scanned rules.Incident
	out := testenv.Must(exec.CommandContext(t.Context(), tocsin(t), "scan", "--format=incidents", "--fail-on=never", n.path("fleet.log")).Output())
	must(t, json.Unmarshal(out, &scanned))
	if diff := cmp.Diff([]rules.Incident{scanned}, live); diff != "" {
		t.Errorf("scan and watch differ:\n%s", diff)
	}

	w.waitMetric("tocsin_checkpoint_last_success_timestamp_seconds", 1)
	w.kill()
	w = watch(t, flags...)
	if diff := cmp.Diff(live, w.incidents()); diff != "" {
		t.Errorf("the restart changed the incident:\n%s", diff)
	}
	w.waitMetric("tocsin_sink_sent_total", 1)
	if alerts := alertmanager.Alerts(); len(alerts) != 1 || alerts[0].Fingerprint != page.Fingerprint {
		t.Errorf("Alertmanager holds %v", alerts)
	}
	if len(w.open()) < 3 {
		t.Errorf("the incident should hold an alert for each host, and has %d", len(w.open()))
	}
}

func TestMergedShardsGiveTheIncidentsOfOneScan(t *testing.T) {
	t.Parallel()
	const logs = "../../testdata/cascades/two-stacks"
	run := func(args ...string) string {
		return string(testenv.Must(exec.CommandContext(t.Context(), tocsin(t), args...).Output()))
	}
	var parts []string
	for shard := range 3 {
		parts = append(parts, filepath.Join(t.TempDir(), "part"))
		run("scan", fmt.Sprintf("--shard=%d/3", shard), "-o", parts[shard], logs)
	}
	format := []string{"--format=incidents", "--fail-on=never"}
	whole := run(slices.Concat([]string{"scan", logs}, format)...)
	if merged := run(slices.Concat([]string{"merge"}, parts, format)...); merged != whole || whole == "" {
		t.Errorf("one scan:\n%s\nmerged:\n%s", whole, merged)
	}
}
