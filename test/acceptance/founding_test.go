package acceptance

import (
	"encoding/json"
	"io"
	"net/http"
	"net/http/httptest"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/tocsin/tocsin/internal/testenv"
	"github.com/tocsin/tocsin/rules"
)

const saltTime = "2006-01-02 15:04:05,000"

var loggedTime = regexp.MustCompile(`\d{4}-\d\d-\d\d[T ]\d\d:\d\d:\d\d[.,]\d{3}(Z|[+-]\d{4})?`)

// recorded returns an incident's lines, moved in time so that the last is at end.
func recorded(t testing.TB, name, layout string, end time.Time) []string {
	t.Helper()
	text := read(t, "../../testdata/incidents/"+name)
	parse := func(stamp string) time.Time {
		logged, err := time.Parse(layout, stamp)
		must(t, err)
		return logged
	}
	stamps := loggedTime.FindAllString(text, -1)
	shift := end.Sub(parse(stamps[len(stamps)-1]))
	text = loggedTime.ReplaceAllStringFunc(text, func(stamp string) string { return parse(stamp).Add(shift).UTC().Format(layout) })
	return strings.Split(strings.TrimSuffix(text, "\n"), "\n")
}

func TestFoundingIncidentsReachAlertmanagerAndAgreeWithScan(t *testing.T) {
	t.Parallel()
	n := newNode(t)
	journal := testenv.NewJournal(t)
	alertmanager := testenv.StartAlertmanager(t)
	write := func(host, unit string, lines ...string) {
		var entries []testenv.JournalEntry
		for _, line := range lines {
			entries = append(entries, testenv.JournalEntry{Host: host, Unit: unit + ".service", Tag: unit, Stream: strings.Repeat("a", 32), Message: line})
		}
		journal.Append(entries...)
	}
	write("consul-1", "consul", ago(time.Hour, "agent started"))
	w := watch(t, "--journal-dir", journal.Dir, "--file", n.path("*.log"), "--state-dir", n.state, "--alertmanager", alertmanager.URL)

	// The Consul and Salt episodes end by a quarter of an hour of quiet, which is nearly over.
	end := time.Now().Add(-15*time.Minute + 25*time.Second)
	write("consul-1", "consul", recorded(t, "consul-1-consul.log", hclogTime, end)...)
	write("nomad-1", "nomad", recorded(t, "nomad-1-nomad.log", hclogTime, time.Now())...)
	n.log("salt-minion.log", recorded(t, "web01-salt-minion.log", saltTime, end)...)

	founding := map[string]string{"consul-deregister-anonymous-token": "consul-1", "nomad-vault-token-expiring": "nomad-1", "salt-master-key-changed": "node-1"}
	for rule, host := range founding {
		severity := "critical"
		if rule == "salt-master-key-changed" {
			// One minion wakes no one. The fleet's rule does.
			severity = "warning"
		}
		got := waitNotified(t, alertmanager, rule, rules.Firing)
		if got.Labels["host"] != host || got.Labels["severity"] != severity || !strings.HasPrefix(rule, got.Labels["product"]+"-") {
			t.Errorf("labels %v", got.Labels)
		}
		for _, name := range []string{"summary", "cause", "fix", "evidence"} {
			if got.Annotations[name] == "" {
				t.Errorf("%s has no %s", rule, name)
			}
		}
	}
	if w.metric(`tocsin_alerts_open{rule="nomad-vault-token-expiring"`) != 1 || w.metric(`tocsin_alert_deadline_timestamp_seconds{host="nomad-1"`) < float64(end.Unix()) {
		t.Error("the metrics lack the open alert or its deadline")
	}
	write("nomad-1", "nomad", time.Now().UTC().Format(hclogTime)+" [INFO]  nomad.vault: successfully renewed token: next_renewal=36h0m0s")
	for rule := range founding {
		waitNotified(t, alertmanager, rule, rules.Resolved)
	}
	w.stop()
	for _, notification := range alertmanager.Notifications() {
		if rule := notification.Alerts[0].Labels["alertname"]; founding[rule] == "" {
			t.Errorf("%s notified too", rule)
		}
	}

	// A scan does not know that the quiet has passed, and names a journal's files.
	shared := func(alerts []rules.Alert) map[string]rules.Alert {
		byID := map[string]rules.Alert{}
		for _, a := range alerts {
			a.Status = ""
			a.EndsAt = time.Time{}
			a.EndReason = ""
			for i := range a.Evidence {
				if a.Labels["host"] != "node-1" {
					a.Evidence[i].Source = ""
					a.Evidence[i].Line = 0
				}
			}
			if founding[a.Rule] != "" {
				byID[a.ID] = a
			}
		}
		return byID
	}
	want := shared(scan(t, journal.Dir, n.path("salt-minion.log")))
	if diff := cmp.Diff(want, shared(w.printed()), ignoreNeighbours); diff != "" || len(want) != len(founding) {
		t.Errorf("%d alerts (-scan +watch):\n%s", len(want), diff)
	}
}

// receiver is a webhook's far end.
type receiver struct {
	*httptest.Server
	got transcript // a line for each request: its Authorization header and its body
}

func newReceiver(t testing.TB) *receiver {
	t.Helper()
	r := &receiver{}
	r.Server = httptest.NewUnstartedServer(http.HandlerFunc(func(_ http.ResponseWriter, request *http.Request) {
		body, _ := io.ReadAll(request.Body)
		_, _ = r.got.Write(slices.Concat([]byte(request.Header.Get("Authorization")+"\t"+strings.TrimSpace(string(body))), []byte("\n")))
	}))
	t.Cleanup(r.Close)
	return r
}

func (r *receiver) alerts(t testing.TB) (alerts []testenv.NotifiedAlert) {
	t.Helper()
	for line := range strings.Lines(r.got.String()) {
		var notification testenv.Notification
		_, body, _ := strings.Cut(line, "\t")
		must(t, json.Unmarshal([]byte(body), &notification))
		alerts = append(alerts, notification.Alerts...)
	}
	return alerts
}
