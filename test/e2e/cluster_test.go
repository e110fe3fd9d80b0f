//go:build e2e

package e2e

import (
	"path/filepath"
	"regexp"
	"slices"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/tocsin/tocsin/internal/testenv"
)

var heardOfNotification = regexp.MustCompile(`(?m)^alertmanager_nflog_gossip_messages_propagated_total [1-9]`)

// halvingRenewals raises tokenRule at once. An alert that waits for a cause would be as old as the
// cluster's group_wait when it arrived, and Alertmanager would not wait for the other host's.
func halvingRenewals(at time.Time) string {
	const renewed = " [INFO]  nomad.vault: successfully renewed token: next_renewal="
	return hclogTime(at.Add(-time.Hour)) + renewed + "1h0m0s\n" + hclogTime(at) + renewed + "30m0s"
}

func TestAlertmanagerClusterLosesAMember(t *testing.T) {
	inLab(t, func(l *lab) {
		members := testenv.StartAlertmanagerPair(t)
		logs := t.TempDir()
		hosts := []string{"worker-1", "worker-2"}
		for _, host := range hosts {
			l.startWatch("--host", host, "--file", filepath.Join(logs, host, "*"),
				"--alertmanager", members[0].URL, "--alertmanager", members[1].URL)
		}
		logOnBoth := func(file, line string) {
			for _, host := range hosts {
				l.write(filepath.Join(logs, host, file), line+"\n")
			}
		}

		logOnBoth("consul.log", blockedRemoval(time.Now()))
		awaitNotified(t, members[0], deregisterRule, "firing")
		sender := members[0]
		survivor := members[1]
		if survivor.Notifications()[0].Sender == survivor.URL {
			sender, survivor = survivor, sender
		}
		// A member that dies between notifying and saying so causes a repeat, by Alertmanager's design.
		testenv.Await(t, "the other member to have both alerts, and to hear that they were sent", func() bool {
			return len(survivor.Alerts()) == 2 && heardOfNotification.Match(testenv.API{T: t, URL: survivor.URL}.Get("/metrics"))
		})
		sender.Kill()

		// The survivor's turn to send the first group comes before this one, so a repeat would show.
		logOnBoth("nomad.log", halvingRenewals(time.Now()))
		awaitNotified(t, survivor, tokenRule, "firing")

		type page struct {
			Sender string
			Alerts []string
		}
		var got []page
		for _, notification := range survivor.Notifications() {
			p := page{Sender: notification.Sender}
			for _, alert := range notification.Alerts {
				p.Alerts = append(p.Alerts, alert.Labels["alertname"]+" "+alert.Status+" on "+alert.Labels["host"])
			}
			slices.Sort(p.Alerts)
			got = append(got, p)
		}
		want := []page{
			{sender.URL, []string{deregisterRule + " firing on worker-1", deregisterRule + " firing on worker-2"}},
			{survivor.URL, []string{tokenRule + " firing on worker-1", tokenRule + " firing on worker-2"}},
		}
		if diff := cmp.Diff(want, got); diff != "" {
			t.Errorf("notifications (-want +got):\n%s", diff)
		}
	})
}
