//go:build e2e

package cascades

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/tidwall/gjson"

	"github.com/tocsin/tocsin/internal/testenv"
	"github.com/tocsin/tocsin/rules"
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
		r.moreConfig = `log_level = "debug"`
		// A token that expired during the outage would be a second fault, which nothing here puts right.
		s := r.startStack(options{nomadTokenPeriod: time.Hour})
		alertmanager := testenv.StartAlertmanager(t)
		var hubs, nodes []watcher
		config := writeShortQuiets(t)
		nodeFlags := []string{"--alertmanager", alertmanager.URL}
		for _, name := range []string{"hub-1", "hub-2"} {
			address := testenv.FreeAddress(t)
			hubs = append(hubs, startWatcher(t, name, "--config", config, "--receive-http", address, "--alertmanager", alertmanager.URL))
			nodeFlags = append(nodeFlags, "--forward", "http://"+address)
		}
		for _, m := range r.machines {
			flags := append(slices.Clone(nodeFlags), "--file", filepath.Join(logDir, m.name+"-*.log"))
			nodes = append(nodes, startWatcher(t, m.name, flags...))
		}
		killed := s.consulLeaderFirst()[:2]
		r.begin()
		r.expectLittleForwarded(nodes)
		if sent := alertmanager.Notifications(); len(sent) > 0 {
			t.Fatalf("with no fault, Alertmanager sent %s", sent[0].Body)
		}

		for _, m := range killed {
			m.kill(consul)
		}
		killedAt := time.Now()
		testenv.Await(t, "a notification", func() bool { return len(alertmanager.Notifications()) > 0 })
		t.Logf("notified %v after the kill", alertmanager.Notifications()[0].Received.Sub(killedAt))
		// Both hubs send the incident before one dies. Had they labelled it differently, there would be two alerts.
		for _, hub := range hubs {
			testenv.Await(t, "each hub to send the incident", func() bool {
				return hub.metric(`tocsin_sink_sent_total{sink="alertmanager`) > 0
			})
		}
		must(t, hubs[0].process.Kill())
		time.Sleep(calmTime)
		for _, m := range killed {
			m.start(consul)
		}
		restarted := time.Now()
		for deadline := restarted.Add(10 * time.Minute); len(alertmanager.Notifications()) < 2 && time.Now().Before(deadline); {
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

// writeShortQuiets returns a configuration in which no symptom takes a quarter of an hour to end.
func writeShortQuiets(t *testing.T) string {
	config := "rules:\n  tune:\n"
	for _, rule := range testenv.Must(rules.Load(rules.LoadOptions{})).Rules() {
		config += "    " + rule.ID + ": {resolve: {quiet: 90s}}\n"
	}
	return filepath.Join(testenv.Files{"hub.yaml": config}.Write(t), "hub.yaml")
}

// expectLittleForwarded compares what the nodes send to each hub in a calm minute with what the products log.
func (r *recording) expectLittleForwarded(nodes []watcher) {
	const hubs = 2
	perHub := func(metric string) (sum float64) {
		for _, node := range nodes {
			sum += node.metric(metric) / hubs
		}
		return sum
	}
	recordsBefore := perHub("tocsin_forward_sent_total")
	bytesBefore := perHub("tocsin_forward_sent_bytes_total")
	r.stayCalm(time.Minute)
	records := perHub("tocsin_forward_sent_total") - recordsBefore
	logged := ""
	for _, m := range r.machines {
		for product := range m.programs {
			logged += r.sinceMark(m, product)
		}
	}
	lines := strings.Count(logged, "\n")
	r.t.Logf("of %d lines and %d bytes, %.0f records were forwarded, in %.0f bytes with the heartbeats",
		lines, len(logged), records, perHub("tocsin_forward_sent_bytes_total")-bytesBefore)
	if records >= 0.02*float64(lines) {
		r.t.Error("that is 2% or more")
	}
}

// metric returns the sum of the samples whose name and labels begin with prefix.
func (w watcher) metric(prefix string) (sum float64) {
	for line := range strings.Lines(string(w.Get("/metrics"))) {
		if strings.HasPrefix(line, prefix) {
			sum += testenv.Must(strconv.ParseFloat(strings.TrimSpace(line[strings.LastIndexByte(line, ' '):]), 64))
		}
	}
	return sum
}
