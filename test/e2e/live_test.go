//go:build e2e

package e2e

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/tidwall/gjson"

	"github.com/tocsin/tocsin/internal/testenv"
	"github.com/tocsin/tocsin/rules"
)

// The task starts only once Nomad has got it a token from Vault.
const webJob = `
job "web" {
  datacenters = ["dc1"]
  group "web" {
    network {
      port "http" {}
    }
    task "web" {
      driver = "raw_exec"
      config {
        command = "/bin/sleep"
        args    = ["infinity"]
      }
      vault { policies = ["default"] }
      service {
        name = "web"
        port = "http"
      }
    }
  }
}
`

const (
	// maxTTL leaves half of itself, after the renewal that gives the token away, for the alert and the fix.
	maxTTL            = 100 * time.Second
	deadlineTolerance = 5 * time.Second
)

func TestLiveIncidents(t *testing.T) {
	inLab(t, func(l *lab) {
		alertmanager := testenv.StartAlertmanager(t)
		l.startWatch("--alertmanager", alertmanager.URL, "--format", "json")

		consul, consulBlock := l.startConsul()
		vault := l.startVault()
		nomad := l.startNomad(1, consulBlock+vaultBlock(""), vaultBlock(testenv.VaultTokenForNomad(vault, 30*time.Second)))
		web := runAndStopWeb(l, nomad, consul)
		testenv.Await(t, "three renewals of the sound token", func() bool {
			return strings.Count(l.journal.Read("--identifier", "nomad"), "successfully renewed token") >= 3
		})
		alerts := l.printedAlerts()
		sent := alertmanager.Notifications()
		if len(alerts) > 0 || len(sent) > 0 {
			t.Fatalf("the healthy start raised %+v, and %d notifications", alerts, len(sent))
		}

		provoked := time.Now()
		// The agent no longer knows this service or its token, and tries to remove it at its next full sync.
		consul.Put("/v1/catalog/register", fmt.Sprintf(
			`{"Node": "consul-1", "SkipNodeUpdate": true, "Address": "127.0.0.11", "Service": {"ID": %q, "Service": "web"}}`, web))
		token := mortalToken(vault, maxTTL)
		nomad.reload(vaultBlock(token))

		warning, received := awaitNotified(t, alertmanager, tokenRule, "firing")
		expiry := expireTime(vault, token) // fails if the token is dead
		deadline, err := time.Parse(time.RFC3339, warning.Annotations["deadline"])
		l.must(err)
		t.Logf("the deadline was %v from Vault's expire_time, and the webhook had it %v before", deadline.Sub(expiry), expiry.Sub(received))
		if deadline.Sub(expiry).Abs() > deadlineTolerance || !received.Before(expiry) {
			t.Errorf("at %v the alert gave the deadline %v, for a token that dies at %v", received, deadline, expiry)
		}

		fixed := time.Now()
		nomad.reload(vaultBlock(testenv.VaultTokenForNomad(vault, 72*time.Hour)))
		ended, received := awaitNotified(t, alertmanager, tokenRule, "resolved")
		if ended.Fingerprint != warning.Fingerprint || received.Before(fixed) || ended.Annotations["end_reason"] != "recovered" {
			t.Errorf("after a fix at %v, got %+v at %v; want the same alert, recovered", fixed, ended, received)
		}

		stale, _ := awaitNotified(t, alertmanager, deregisterRule, "firing")
		if !strings.Contains(stale.Annotations["evidence"], web) {
			t.Errorf("the evidence does not name the service %s: %+v", web, stale)
		}

		// By now a false alarm that was waiting for a timer, or for its cause, has had time to come out.
		for _, alert := range l.printedAlerts() {
			if alert.Rule != tokenRule && alert.Rule != deregisterRule || alert.StartsAt.Before(provoked) {
				t.Errorf("false alarm: %+v", alert)
			}
		}
		if len(l.printedAlerts()) == 0 {
			t.Error("watch printed no alert, so its silence at the start shows nothing")
		}
	})
}

// runAndStopWeb takes a service through its whole life, and returns the ID that it had in Consul.
func runAndStopWeb(l *lab, nomad *nomadCluster, consul testenv.API) (id string) {
	l.t.Helper()
	registered := func() string { return gjson.GetBytes(consul.Get("/v1/catalog/service/web"), "0.ServiceID").String() }
	nomad.runJob(l.hclFile(webJob))
	testenv.Await(l.t, "web to be registered", func() bool { id = registered(); return id != "" })
	nomad.stopJob("web")
	testenv.Await(l.t, "web to be deregistered", func() bool { return registered() == "" })
	return id
}

// printedAlerts returns all that watch has printed, of any severity.
func (l *lab) printedAlerts() (alerts []rules.Alert) {
	l.t.Helper()
	for line := range strings.Lines(l.journal.Read("--identifier", "tocsin")) {
		if strings.HasPrefix(line, "{") {
			alerts = append(alerts, decodeJSON[rules.Alert](l.t, []byte(line)))
		}
	}
	return alerts
}

// awaitNotified returns the first alert of a rule and status to reach the webhook, and when it did.
func awaitNotified(t *testing.T, from *testenv.Alertmanager, rule, status string) (found testenv.NotifiedAlert, received time.Time) {
	t.Helper()
	testenv.Await(t, rule+" to reach the webhook as "+status, func() bool {
		for _, notification := range from.Notifications() {
			for _, alert := range notification.Alerts {
				if alert.Labels["alertname"] == rule && alert.Status == status {
					found = alert
					received = notification.Received
					return true
				}
			}
		}
		return false
	})
	return found, received
}
