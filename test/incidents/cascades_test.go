package incidents

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/tocsin/tocsin/internal/app/scan"
	"github.com/tocsin/tocsin/internal/testenv"
	"github.com/tocsin/tocsin/rules"
)

const cascades = "../../testdata/cascades"

// recording is a line of the cascades' index.
type recording struct {
	ID     string
	Faults []fault
}

// fault must be blamed on all of its culprits, and on nothing beyond those and Also.
type fault struct{ Culprits, Also []string }

func (f fault) fits(incident rules.Incident) bool {
	names := blamed(incident)
	isMissing := func(name string) bool { return !slices.Contains(names, name) }
	isWrong := func(name string) bool { return !slices.Contains(slices.Concat(f.Culprits, f.Also), name) }
	return f.Culprits == nil || !slices.ContainsFunc(f.Culprits, isMissing) && !slices.ContainsFunc(names, isWrong)
}

func eachRecording(t *testing.T, test func(t *testing.T, r recording, logs []string)) {
	for line := range bytes.Lines(testenv.Must(os.ReadFile(cascades + "/index.jsonl"))) {
		var r recording
		if err := json.Unmarshal(line, &r); err != nil {
			t.Fatal(err)
		}
		t.Run(r.ID, func(t *testing.T) {
			t.Parallel()
			test(t, r, testenv.Must(filepath.Glob(filepath.Join(cascades, r.ID, "*"))))
		})
	}
}

func (r recording) check(t *testing.T, incidents []rules.Incident) {
	t.Helper()
	left := serious(incidents)
	right := len(left) == len(r.Faults)
	for _, f := range r.Faults {
		at := slices.IndexFunc(left, f.fits)
		right = right && at >= 0
		if at >= 0 {
			left = slices.Delete(left, at, at+1)
		}
	}
	if !right {
		t.Errorf("want one incident for each of %v", r.Faults)
		for _, incident := range serious(incidents) {
			t.Logf("got %s %v", incident.Title, blamed(incident))
		}
	}
}

func TestEachFaultIsOneIncidentWithItsCulprits(t *testing.T) {
	eachRecording(t, func(t *testing.T, r recording, logs []string) {
		result := testenv.Must(scan.Run(t.Context(), builtin(), scan.Options{Paths: logs}))
		r.check(t, result.Incidents)
		for _, alert := range result.Alerts {
			var holders []string
			for _, incident := range result.Incidents {
				if slices.Contains(incident.Alerts, alert.ID) {
					holders = append(holders, incident.ID)
				}
			}
			if alert.Status != rules.Pending && !slices.Equal(holders, []string{alert.Incident}) {
				t.Errorf("%s says that it is in %q, and is in %q", alert.Summary, alert.Incident, holders)
			}
		}
	})
}

func TestAMachineWhoseLogsAreAbsentIsStillBlamed(t *testing.T) {
	dead := []string{
		"consul-follower-killed", "consul-followers-killed", "consul-leader-frozen", "consul-leader-partitioned",
		"nomad-quorum-lost", "two-stacks", "worker-partitioned", "consul-certificate-expired", "vault-active-killed",
		"nomad-server-killed",
	}
	eachRecording(t, func(t *testing.T, r recording, logs []string) {
		if !slices.Contains(dead, r.ID) {
			return
		}
		logs = slices.DeleteFunc(logs, func(path string) bool {
			host, _, _ := strings.Cut(filepath.Base(path), "-")
			return slices.ContainsFunc(r.Faults, func(f fault) bool { return slices.Contains(f.Culprits, host) })
		})
		r.check(t, testenv.Must(scan.Run(t.Context(), builtin(), scan.Options{Paths: logs})).Incidents)
	})
}

func TestEachFaultIsOnePageAlsoAcrossRestarts(t *testing.T) {
	eachRecording(t, func(t *testing.T, r recording, logs []string) {
		records := recordsOf(t, scan.Options{Paths: logs})
		straight := replay(t, records, 80*time.Second, 0)
		r.check(t, straight.incidents)
		if len(straight.pages()) != len(r.Faults) {
			t.Errorf("%d faults gave these notices:\n%s", len(r.Faults), strings.Join(told(straight.notices), "\n"))
		}
		straight.mustEqual(t, replay(t, records, 80*time.Second, len(records)/7))
	})
}
