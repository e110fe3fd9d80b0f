package acceptance

import (
	"encoding/pem"
	"fmt"
	"os"
	"strings"
	"syscall"
	"testing"

	"github.com/tocsin/tocsin/internal/testenv"
	"github.com/tocsin/tocsin/rules"
)

func (n node) write(name, content string) string {
	n.t.Helper()
	must(n.t, os.WriteFile(n.path(name), []byte(content), 0o600))
	return n.path(name)
}

func TestSinksOfAConfigurationFile(t *testing.T) {
	t.Parallel()
	n := newNode(t)
	secure := newReceiver(t)
	slack := newReceiver(t)
	one := testenv.StartAlertmanager(t)
	two := testenv.StartAlertmanager(t)
	secure.StartTLS()
	slack.Start()
	n.write("ca.pem", string(pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: secure.Certificate().Raw})))
	n.write("token", "s3cret-bearer\n")
	n.write("slack-url", slack.URL+"/services/s3cret-path\n")
	w := n.watch("--config", n.write("tocsin.yaml", fmt.Sprintf(`
labels: {datacenter: dc1}
sinks:
  alertmanager: [{url: %q}, {url: %q}, {url: %q}]
  webhook:
    - url: %s
      min_severity: critical
      http_config:
        authorization: {credentials_file: token}
        tls_config: {ca_file: ca.pem}
  slack: [{url_file: slack-url}]
  file: [{path: alerts.jsonl}]
`, "http://"+testenv.FreeAddress(t), one.URL, two.URL, secure.URL)))

	n.log("nomad.log", now("job failed: job=a"), now("disk failed"))
	for _, alertmanager := range []*testenv.Alertmanager{one, two} {
		if got := waitNotified(t, alertmanager, "job-failed", rules.Firing); got.Labels["datacenter"] != "dc1" || got.Labels["job"] != "a" {
			t.Errorf("labels %v", got.Labels)
		}
	}
	w.until("the webhook and Slack", func() bool { return secure.got.String() != "" && strings.Count(slack.got.String(), "\n") == 2 })
	_, metrics := w.get("/metrics")
	w.stop()
	if got := secure.alerts(t); len(got) != 1 || got[0].Labels["alertname"] != "disk-failed" || !strings.HasPrefix(secure.got.String(), "Bearer s3cret-bearer\t") {
		t.Errorf("the webhook got %s", &secure.got)
	}
	if got := decodeAlerts(t, read(t, n.path("alerts.jsonl"))); len(got) != 2 {
		t.Errorf("the file holds %v", got)
	}
	if strings.Contains(w.stderr.String()+metrics+n.savedText(), "s3cret") {
		t.Error("a secret was written down")
	}
}

func (w *watcher) reload(outcome string) {
	w.t.Helper()
	before := strings.Count(w.stderr.String(), outcome)
	must(w.t, w.cmd.Process.Signal(syscall.SIGHUP))
	w.until(outcome, func() bool { return strings.Count(w.stderr.String(), outcome) > before })
}

func TestReloadKeepsStateAndSurvivesABadFile(t *testing.T) {
	t.Parallel()
	n := newNode(t)
	w := n.watch("--config", n.write("tocsin.yaml", ""))
	n.log("consul.log", now("fan stalled: fan=1"), now("fan stalled: fan=2"), now("job failed: job=a"))
	w.waitPrinted("job-failed", rules.Firing)

	n.write("tocsin.yaml", "rules:\n  disabel: [job-failed]\n")
	w.reload("the reload failed")
	if !strings.Contains(w.stderr.String(), `tocsin.yaml:2: unknown key`) || w.metric("tocsin_config_last_reload_successful") != 0 {
		t.Error("the failure is not shown")
	}
	n.log("consul.log", now("job failed: job=a"))
	w.waitCount("job-failed", 2)

	n.write("tocsin.yaml", "sources: {files: [more/*.log]}\nrules:\n  disable: [job-failed]\n  tune:\n    disk-failed: {severity: warning}\n")
	w.reload("reloaded")
	n.log("consul.log", now("fan stalled: fan=3"), now("job failed: job=b"))
	w.waitPrinted("fan-stalled", rules.Firing)
	n.log("more/vault.log", now("disk failed"))
	if got := w.waitPrinted("disk-failed", rules.Firing); got.Severity != rules.Warning {
		t.Errorf("severity %s", got.Severity)
	}
	w.stop()
	w.wantStory("job-failed firing 1", "job-failed resolved 2", "fan-stalled firing 3", "disk-failed firing 1")
}

func TestUnreadableSourceRaisesAnAlertOfItsOwn(t *testing.T) {
	t.Parallel()
	const blind = "tocsin-source-unreadable"
	n := newNode(t)
	missing := n.path("later/minion")
	w := n.watch("--file", missing)
	if got := w.waitPrinted(blind, rules.Firing); !strings.Contains(got.Cause, missing) || w.metric("tocsin_source_up") != 0 {
		t.Errorf("got %+v", got)
	}
	n.log("later/minion", now("disk failed"))
	w.waitPrinted(blind, rules.Resolved)
	w.waitPrinted("disk-failed", rules.Firing)
}
