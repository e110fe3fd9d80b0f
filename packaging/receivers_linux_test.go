package packaging

import (
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/tidwall/gjson"

	"github.com/tocsin/tocsin/internal/testenv"
	"github.com/tocsin/tocsin/rules"
	"github.com/tocsin/tocsin/sinks"
)

// maxPagerDutyEvent is the size past which Alertmanager takes all the details out of an event.
const maxPagerDutyEvent = 512_000

// shippedRoute is a real Alertmanager that runs the example, and the stand-ins for Slack and PagerDuty.
type shippedRoute struct {
	sink sinks.Sink

	mu     sync.Mutex
	latest map[string]string // This has the last body that each path got.
}

func (r *shippedRoute) ServeHTTP(w http.ResponseWriter, request *http.Request) {
	body, _ := io.ReadAll(request.Body)
	r.mu.Lock()
	defer r.mu.Unlock()
	r.latest[request.URL.Path] = string(body)
	fmt.Fprint(w, "ok")
}

func (r *shippedRoute) await(t *testing.T, path, phrase string) (body string) {
	t.Helper()
	testenv.Eventually(t, phrase+" at "+path, func() bool {
		r.mu.Lock()
		defer r.mu.Unlock()
		body = r.latest[path]
		return strings.Contains(body, phrase)
	})
	return body
}

// startShippedRoute changes only the example's waits, the secrets' folder and PagerDuty's address. The
// configuration, the secrets and Alertmanager's working folder are three different places.
func startShippedRoute(t *testing.T) *shippedRoute {
	route := &shippedRoute{latest: map[string]string{}}
	far := httptest.NewServer(route)
	t.Cleanup(far.Close)
	secrets := filepath.Dir(write(t, "slack-url", far.URL+"/slack"))
	must(t, os.WriteFile(filepath.Join(secrets, "pagerduty-key"), []byte("the-key"), 0o600))
	example := strings.NewReplacer(
		"/etc/alertmanager", secrets, "group_wait: 30s", "group_wait: 1s", "group_interval: 5m", "group_interval: 1s",
	).Replace(read(t, exampleRoute))
	config := write(t, "alertmanager.yaml", example+"global: {pagerduty_url: "+far.URL+"/pagerduty}\n")
	must(t, os.WriteFile(filepath.Join(filepath.Dir(config), "tocsin.tmpl"), []byte(read(t, "monitoring/tocsin.tmpl")), 0o600))

	address := testenv.FreeAddress(t)
	serve(t, "prometheus-alertmanager", "--web.listen-address", address, "--cluster.listen-address=",
		"--storage.path", t.TempDir(), "--config.file", config)
	testenv.Eventually(t, "Alertmanager to be ready", func() bool { return get(t, "http://"+address+"/-/ready") != "" })
	var err error
	route.sink, err = sinks.NewAlertmanager("http://"+address, sinks.HTTPOptions{})
	must(t, err)
	return route
}

func outage(hosts int, severity rules.Severity) []rules.Alert {
	alerts := make([]rules.Alert, hosts)
	for i := range alerts {
		host := fmt.Sprintf("<!here>-%d", i)
		alerts[i] = rules.Alert{
			ID:       host,
			Rule:     "raft-no-leader",
			Severity: severity,
			Status:   rules.Firing,
			Labels:   map[string]string{"host": host, "product": "consul"},
			Summary:  "No leader on " + host,
			Cause:    "Fewer than <quorum> servers answer.",
			Fix:      "stop && start >log",
			Evidence: []rules.Evidence{{Text: strings.Repeat("No cluster leader. ", 120)}},
		}
	}
	return alerts
}

func TestAPageForAnOutageKeepsItsDiagnosis(t *testing.T) {
	for _, hosts := range []int{297, 5000} {
		t.Run(fmt.Sprint(hosts), func(t *testing.T) {
			route := startShippedRoute(t)
			must(t, route.sink.Send(t.Context(), outage(hosts, rules.Critical)))
			event := route.await(t, "/pagerduty", fmt.Sprintf("[FIRING:%d]", hosts))
			t.Logf("the event has %d bytes", len(event))
			if len(event) > maxPagerDutyEvent {
				t.Errorf("the event has %d bytes", len(event))
			}
			wantAll(t, gjson.Get(event, "routing_key").Str, "the-key")
			wantAll(t, gjson.Get(event, "payload.summary").Str, "No leader on <!here>-")
			wantAll(t, gjson.Get(event, "payload.custom_details.diagnosis").Str,
				"Cause: Fewer than <quorum> servers answer.", "Fix: stop && start >log", "No cluster leader.")
			wantAll(t, gjson.Get(event, "payload.custom_details.firing").Str, fmt.Sprintf("and others, %d in all", hosts))
		})
	}
}

func TestTheRouteEscapesTextForSlack(t *testing.T) {
	route := startShippedRoute(t)
	must(t, route.sink.Send(t.Context(), outage(1, rules.Warning)))
	message := gjson.Get(route.await(t, "/slack", "FIRING"), "attachments.0")
	wantAll(t, message.Get("text").Str, "on &lt;!here&gt;-0", "than &lt;quorum&gt; servers", "stop &amp;&amp; start &gt;log")
	for name, value := range message.Map() {
		if strings.ContainsAny(value.Str, "<>") {
			t.Errorf("%s is not escaped: %s", name, value.Str)
		}
	}
}
