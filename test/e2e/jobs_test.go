//go:build e2e

package e2e

import (
	"fmt"
	"net"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/tidwall/gjson"

	"github.com/tocsin/tocsin/internal/testenv"
	"github.com/tocsin/tocsin/rules"
)

const (
	watchJob = "../../packaging/nomad/watch.nomad.hcl"
	hubJob   = "../../packaging/nomad/hub.nomad.hcl"
	scanJob  = "../../packaging/nomad/scan.nomad.hcl"
)

func TestWatchJobRegistersInConsul(t *testing.T) {
	inLab(t, func(l *lab) {
		alertmanager := testenv.StartAlertmanager(t)
		consul, consulBlock := l.startConsul()
		nomad := l.startNomad(1, consulBlock, "")
		nomad.runJob(watchJob, "binary="+l.tocsin, "state_dir="+t.TempDir(), fmt.Sprintf("alertmanagers=[%q]", alertmanager.URL))

		watch := discoverWatches(consul, "/v1/health/service/tocsin?passing", "#.Service", 1)[0]
		if !strings.HasSuffix(watch.URL, ":9766") {
			t.Errorf("the service is at %s, want the default port", watch.URL)
		}
		l.journal.Log("consul", blockedRemoval(time.Now()))
		awaitNotified(t, alertmanager, deregisterRule, "firing")
	})
}

func TestWatchJobKeepsItsState(t *testing.T) {
	inLab(t, func(l *lab) {
		const nodes = 2
		nomad := l.startNomad(nodes, "", "")
		// The nodes share a machine, so each needs a port and a folder of its own.
		variables := []string{"binary=" + l.tocsin, "service_provider=nomad", "port=0", "state_dir=" + t.TempDir() + "/${node.unique.name}"}
		logAndCount := func(count int) (episodes []string) {
			nomad.runJob(watchJob, variables...)
			watches := discoverWatches(nomad.API, "/v1/service/tocsin", "@this", nodes)
			l.journal.Log("consul", blockedRemoval(time.Now()))
			for _, watch := range watches {
				testenv.Await(t, fmt.Sprintf("%s to count %d records", watch.URL, count), func() bool {
					open := decodeJSON[[]rules.Alert](t, watch.Get("/api/v1/alerts"))
					i := slices.IndexFunc(open, func(a rules.Alert) bool { return a.Rule == deregisterRule && a.Count == count })
					if i >= 0 {
						episodes = append(episodes, open[i].ID+" since "+open[i].StartsAt.String())
					}
					return i >= 0
				})
			}
			return episodes
		}

		before := logAndCount(1)
		nomad.stopJob("tocsin")
		testenv.Await(t, "the service to go", func() bool { return gjson.GetBytes(nomad.Get("/v1/service/tocsin"), "#").Int() == 0 })
		// With the line gone from the journal, only the saved state can know of it.
		l.journal.Rotate()
		l.journal.Vacuum()
		if left := l.journal.Read("--identifier", "consul"); left != "" {
			t.Fatalf("the journal still holds %q", left)
		}
		if after := logAndCount(2); !slices.Equal(before, after) {
			t.Errorf("the episodes %q became %q", before, after)
		}
	})
}

func TestHubJobRunsAPairThatPagesOnce(t *testing.T) {
	inLab(t, func(l *lab) {
		alertmanager := testenv.StartAlertmanager(t)
		nomad := l.startNomad(3, "", "")
		names := gjson.GetBytes(nomad.Get("/v1/nodes"), "#.Name").Array()
		// The nodes share a machine, so each needs ports and a folder of its own.
		nomad.runJob(hubJob, "binary="+l.tocsin, "service_provider=nomad", "port=0", "receive_port=0",
			fmt.Sprintf("nodes=[%q, %q]", names[0].Str, names[1].Str), "state_dir="+t.TempDir()+"/${node.unique.name}",
			fmt.Sprintf("alertmanagers=[%q]", alertmanager.URL))
		hubs := discoverWatches(nomad.API, "/v1/service/tocsin", "@this", 2)
		flags := []string{"--alertmanager", alertmanager.URL}
		for _, instance := range gjson.ParseBytes(nomad.Get("/v1/service/tocsin-hub")).Array() {
			flags = append(flags, "--forward", "http://"+net.JoinHostPort(instance.Get("Address").Str, instance.Get("Port").Raw))
		}
		l.startWatch(flags...)
		l.journal.Log("consul", blockedRemoval(time.Now()))
		for _, hub := range hubs {
			testenv.Await(t, hub.URL+" to notify", func() bool {
				return regexp.MustCompile(`(?m)^tocsin_sink_sent_total{sink="alertmanager.* 1$`).Match(hub.Get("/metrics"))
			})
		}
		if alerts := alertmanager.Alerts(); len(alerts) != 1 || alerts[0].Labels["alertname"] != "incident" {
			t.Errorf("Alertmanager has %+v, want one incident", alerts)
		}
	})
}

// discoverWatches asks a registry for the instances as Prometheus does, and checks that each can be scraped.
func discoverWatches(registry testenv.API, path, query string, want int) (watches []testenv.API) {
	t := registry.T
	t.Helper()
	var instances []gjson.Result
	testenv.Await(t, fmt.Sprintf("%d instances at %s", want, path), func() bool {
		instances = gjson.GetBytes(registry.Get(path), query).Array()
		return len(instances) == want
	})
	for _, instance := range instances {
		watch := testenv.API{T: t, URL: "http://" + net.JoinHostPort(instance.Get("Address").String(), instance.Get("Port").String())}
		watch.Await("/-/ready")
		if metrics := string(watch.Get("/metrics")); !strings.Contains(metrics, "\ntocsin_build_info{") {
			t.Errorf("%s serves other metrics:\n%s", watch.URL, metrics)
		}
		watches = append(watches, watch)
	}
	return watches
}

// changedMasterKey is a line of a Salt minion's. Three hosts that log it raise fleetRule.
func changedMasterKey(at time.Time) string {
	return at.UTC().Format("2006-01-02 15:04:05,000") + " [salt.crypt       :1363][ERROR   ][14931] The master key has changed, " +
		"the salt master could have been subverted, verify salt master's public key"
}

func TestScanJobEqualsOneScan(t *testing.T) {
	inLab(t, func(l *lab) {
		const shards = 4
		nomad := l.startNomad(2, "", "")
		archive := filepath.Join(t.TempDir(), "the archive")
		l.must(os.CopyFS(archive, os.DirFS("../../testdata/incidents")))
		report := filepath.Join(t.TempDir(), "the report.json")

		var seen []allocation
		runToMerge := func(variables ...string) (merge allocation) {
			nomad.runJob(scanJob, append(variables, "binary="+l.tocsin, fmt.Sprintf("paths=[%q]", archive), "report="+report,
				"format=json", fmt.Sprint("shards=", shards), `scan_args=["--tz", "UTC"]`)...)
			var ended []allocation
			testenv.Await(t, "every shard and the merge to end", func() bool {
				ended = slices.DeleteFunc(nomad.allocations("tocsin-scan", "complete", "failed"), func(a allocation) bool {
					return slices.Contains(seen, a)
				})
				return len(ended) >= shards+1
			})
			seen = append(seen, ended...)
			for _, a := range ended {
				if a.TaskGroup == "merge" {
					merge = a
				} else if a.ClientStatus != "complete" {
					t.Fatalf("a shard failed: %s", nomad.complaints(a))
				}
			}
			return merge
		}
		sameAsOneScan := func() string {
			merged, err := os.ReadFile(report)
			l.must(err)
			single := l.run(l.tocsin, "scan", "--format", "json", "--fail-on", "never", "--tz", "UTC", archive)
			if diff := cmp.Diff(single, string(merged)); diff != "" {
				t.Errorf("report (-one scan +merged):\n%s", diff)
			}
			if left, _ := filepath.Glob(report + ".*"); len(left) > 0 {
				t.Errorf("the job left %q", left)
			}
			return string(merged)
		}

		// These hosts fall to different shards, so that none sees enough of them to raise the alert.
		at := time.Date(2024, 3, 1, 10, 0, 0, 0, time.UTC)
		for _, host := range []string{"minion-a", "minion-b", "minion-c"} {
			l.write(filepath.Join(archive, host, "var/log/salt/minion"), changedMasterKey(at)+"\n")
		}
		if merge := runToMerge(); merge.ClientStatus != "complete" {
			t.Fatalf("the merge failed: %s", nomad.complaints(merge))
		}
		fleet := gjson.Get(sameAsOneScan(), fmt.Sprintf(`..#(rule==%q).collected.host`, fleetRule))
		if want := `["minion-a","minion-b","minion-c"]`; fleet.Raw != want {
			t.Errorf("%s names %s, want %s", fleetRule, fleet.Raw, want)
		}

		// A second run sees the archive as it is now, and its verdict is the merge's status.
		l.write(filepath.Join(archive, "worker-9-consul.log"), blockedRemoval(at)+"\n")
		if merge := runToMerge("fail_on=critical"); merge.ClientStatus != "failed" {
			t.Errorf("with fail_on, the merge is %+v, want failed", merge)
		}
		if !strings.Contains(sameAsOneScan(), "worker-9") {
			t.Error("the second report lacks the new host")
		}
	})
}
