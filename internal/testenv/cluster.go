package testenv

import (
	"encoding/json"
	"testing"
	"time"
)

// clusterWait is how long a group gathers alerts, and how long the second member leaves it to the
// first. It is ample for a busy machine.
const clusterWait = 10 * time.Second

// StartAlertmanagerPair starts a cluster of two, and waits until it has settled. Both notify the same
// receiver, so the Notifications of either are those of the cluster.
func StartAlertmanagerPair(t testing.TB) [2]*Alertmanager {
	t.Helper()
	hook := startReceiver(t)
	var members [2]*Alertmanager
	var join []string
	for i := range members {
		gossip := FreeAddress(t)
		members[i] = startAlertmanager(t, hook, clusterWait, append(join,
			"--cluster.listen-address="+gossip,
			"--cluster.advertise-address="+gossip,
			"--cluster.gossip-interval=50ms",
			"--cluster.peer-timeout="+clusterWait.String())...)
		join = []string{"--cluster.peer=" + gossip}
	}
	Eventually(t, "the cluster to settle", func() bool {
		return members[0].settledPeers() == 2 && members[1].settledPeers() == 2
	})
	return members
}

// settledPeers counts the members that this one knows, itself included, once it has settled.
func (a *Alertmanager) settledPeers() int {
	a.t.Helper()
	body, err := a.get("/api/v2/status")
	if err != nil {
		a.t.Fatal(err)
	}
	var status struct {
		Cluster struct {
			Status string
			Peers  []struct{}
		}
	}
	if err := json.Unmarshal(body, &status); err != nil {
		a.t.Fatalf("Alertmanager's status: %v", err)
	}
	if status.Cluster.Status != "ready" {
		return 0
	}
	return len(status.Cluster.Peers)
}
