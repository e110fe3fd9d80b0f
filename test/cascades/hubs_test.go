//go:build e2e

package cascades

import (
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/tidwall/gjson"

	"github.com/tocsin/tocsin/internal/testenv"
)

// tocsinPath is built beforehand, since the namespaces have no module cache.
const tocsinPath = projectDir + "/bin/tocsin"

// watcher is a running `tocsin watch`.
type watcher struct {
	testenv.API
	process *os.Process
}

func startWatcher(t *testing.T, name string, flags ...string) watcher {
	address := testenv.FreeAddress(t)
	output := testenv.Must(os.Create(filepath.Join(logDir, "tocsin-"+name+".out")))
	defer output.Close()
	common := []string{"watch", "--host", name, "--listen", address, "--state-dir", t.TempDir(), "--notify", "incidents"}
	cmd := exec.CommandContext(t.Context(), tocsinPath, append(common, flags...)...)
	cmd.Stdout = output
	cmd.Stderr = output
	must(t, cmd.Start())
	t.Cleanup(func() { _ = cmd.Wait() }) // It has been killed.
	w := watcher{API: testenv.API{T: t, URL: "http://" + address}, process: cmd.Process}
	w.Await("/-/ready")
	return w
}

// TestTwoHubsPageOnceForLostQuorum records nothing. It needs bin/tocsin, which `make hub` builds.
func TestTwoHubsPageOnceForLostQuorum(t *testing.T) {
	inStack(t, func(r *recording) {
		s := r.startStack(options{})
		alertmanager := testenv.StartAlertmanager(t)
		var hubs []watcher
		nodeFlags := []string{"--alertmanager", alertmanager.URL}
		for _, name := range []string{"hub-1", "hub-2"} {
			address := testenv.FreeAddress(t)
			hubs = append(hubs, startWatcher(t, name, "--receive-http", address, "--alertmanager", alertmanager.URL))
			nodeFlags = append(nodeFlags, "--forward", "http://"+address)
		}
		for _, m := range r.machines {
			startWatcher(t, m.name, append(slices.Clone(nodeFlags), "--file", filepath.Join(logDir, m.name+"-*.log"))...)
		}
		killed := s.consulLeaderFirst()[:2]
		r.begin()
		if sent := alertmanager.Notifications(); len(sent) > 0 {
			t.Fatalf("with no fault, Alertmanager sent %s", sent[0].Body)
		}

		for _, m := range killed {
			m.kill(consul)
		}
		testenv.Await(t, "a notification", func() bool { return len(alertmanager.Notifications()) > 0 })
		t.Logf("notified %v after the kill", alertmanager.Notifications()[0].Received.Sub(r.row.InjectedAt))
		// Both hubs send the incident before one dies. Had they labelled it differently, there would be two alerts.
		for _, hub := range hubs {
			testenv.Await(t, "each hub to send the incident", hub.hasSentToAlertmanager)
		}
		must(t, hubs[0].process.Kill())
		time.Sleep(time.Minute)
		for _, m := range killed {
			m.start(consul)
		}
		restarted := time.Now()
		// Some of the symptoms end only when their rules' quiet periods do.
		for deadline := restarted.Add(20 * time.Minute); len(alertmanager.Notifications()) < 2 && time.Now().Before(deadline); {
			time.Sleep(time.Second)
		}
		t.Logf("resolved %v after the restart", time.Since(restarted))
		time.Sleep(calmTime)

		var story []string
		for _, notification := range alertmanager.Notifications() {
			t.Logf("%s", notification.Body)
			for _, alert := range notification.Alerts {
				story = append(story, alert.Status+" "+alert.Labels["culprit"])
			}
		}
		culprit := strings.Join(slices.Sorted(slices.Values(names(killed))), ",")
		if want := []string{"firing " + culprit, "resolved " + culprit}; !slices.Equal(story, want) {
			t.Errorf("Alertmanager notified %q, want %q\nstill open: %s", story, want,
				gjson.GetBytes(hubs[1].Get("/api/v1/incidents"), "#.title"))
		}
	})
}

func (w watcher) hasSentToAlertmanager() bool {
	metrics, _ := w.Try(http.MethodGet, "/metrics", "") // The caller asks again.
	for line := range strings.Lines(string(metrics)) {
		if strings.HasPrefix(line, `tocsin_sink_sent_total{sink="alertmanager`) && !strings.HasSuffix(line, " 0\n") {
			return true
		}
	}
	return false
}
