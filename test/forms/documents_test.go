package forms

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/tocsin/tocsin/internal/app/scan"
	"github.com/tocsin/tocsin/internal/testenv"
	"github.com/tocsin/tocsin/parser"
	"github.com/tocsin/tocsin/rules"
)

// eachRecord writes the incident's records in a format, whose arguments are the text, the time and the
// time in nanoseconds.
func eachRecord(format, separator string) string {
	var records []string
	for i, text := range strings.Split(strings.ReplaceAll(incident, "\n2024", "\x002024"), "\x00") {
		at := start.Add(time.Duration(i) * time.Minute)
		records = append(records, fmt.Sprintf(format, testenv.Must(json.Marshal(text)), at.Format(time.RFC3339Nano), at.UnixNano()))
	}
	return strings.Join(records, separator)
}

func pretty(document string) string {
	return string(testenv.Must(json.MarshalIndent(json.RawMessage(document), "", "  "))) + "\n"
}

func documents() map[string]files {
	const (
		otlpStart = `{"resourceLogs":[{"resource":{"attributes":[{"key":"host.name","value":{"stringValue":"web"}},` +
			`{"key":"service.name","value":{"stringValue":"consul"}}]},"scopeLogs":[{"scope":{},"logRecords":[`
		otlpRecord = `{"observedTimeUnixNano":"%[3]d","body":{"stringValue":%[1]s}}`
		otlpEnd    = `]}]}]}`
		lokiStart  = `{"status":"success","data":{"resultType":"streams","result":[` +
			`{"stream":{"host":"db","unit":"nomad.service"},"values":[["1709287200000000000","started"]]},` +
			`{"stream":{"host":"web","unit":"consul.service"},"values":[`
		hit = `{"_index":"logs","_source":{"@timestamp":%[2]q,"host":{"name":"web"},"process":{"name":"consul"},"message":%[1]s}}`
	)
	own := inJSON()
	otlp := otlpStart + eachRecord(otlpRecord, ",") + otlpEnd
	loki := lokiStart + reversedList(eachRecord(`["%[3]d",%[1]s]`, "\n")) + `]}],"stats":{}}}`
	forms := map[string]files{
		"array":                     {"web-consul.json": "[" + strings.Join(own, ",") + "]"},
		"pretty array":              {"web-consul.json": pretty("[" + strings.Join(own, ",") + "]")},
		"pretty records":            {"web-consul.json": pretty(own[0]) + pretty(own[1]) + pretty(own[2])},
		"array of wrappers":         {"consul.json": "[" + eachRecord(`{"host":"web","message":%[1]s}`, ",") + "]"},
		"configuration above a log": {"web-consul.log": pretty(`{"server":true}`) + incident},
	}
	for name, text := range map[string]string{
		"OTLP":                      otlp,
		"OTLP, pretty":              pretty(otlp),
		"OTLP, one a line":          eachRecord(otlpStart+otlpRecord+otlpEnd, "\n") + "\n",
		"OTLP, no time in the line": strings.NewReplacer("2024-03-01T10:00:00.100Z ", "", "2024-03-01T10:01:00.100Z ", "", "2024-03-01T10:02:00.100Z ", "").Replace(otlp),
		"Loki":                      loki,
		"Loki, pretty":              pretty(loki),
		"logcli":                    eachRecord(`{"labels":{"host":"web","job":"consul"},"line":%[1]s,"timestamp":%[2]q}`, "\n") + "\n",
		"VictoriaLogs":              eachRecord(`{"_time":%[2]q,"_stream":"{}","_msg":%[1]s,"hostname":"web","app_name":"consul"}`, "\n") + "\n",
		"Elasticsearch":             `{"took":3,"_shards":{"total":1},"hits":{"total":{"value":3},"hits":[` + eachRecord(hit, ",") + `]}}`,
		"elasticdump":               eachRecord(hit, "\n") + "\n",
	} {
		forms[name] = files{"export.json": text, "settings.json": pretty(`{"servers":[{"name":"a"}]}`)}
	}
	return forms
}

func reversedList(lines string) string {
	return strings.ReplaceAll(strings.TrimSpace(reversed(lines+"\n")), "\n", ",")
}

// bundles are trimmed from what Consul 1.7, Nomad 1.3 and Nomad 1.11 wrote. Each dump quotes a matching line.
func bundles() map[string]files {
	dump := blocked(30, "quoted")
	first, rest, _ := strings.Cut(incident, "\n")
	agent := `{"Config":{"NodeName":"web"}}`
	return map[string]files{
		"old Consul":             {"d/1709287200/consul.log": first + "\n", "d/1709287260/consul.log": rest, "d/1709287200/metrics.json": dump, "d/agent.json": agent},
		"new Consul":             {"d/consul.log": incident, "d/2024-03-01T10-00-00Z/goroutine.prof": dump, "d/listpeers.json": dump, "d/agent.json": agent},
		"Consul and its own log": {"d/consul.log": incident, "d/agent.json": agent, "web-consul.log": incident},
	}
}

func packedAndNot(forms map[string]files) map[string]files {
	all := maps.Clone(forms)
	for name, form := range forms {
		all[name+", packed"] = files{"debug.tar.gz": testenv.Gzip(form.Tar())}
	}
	return all
}

var scanAndWatch = map[string]func(*testing.T, *rules.Set, string) []rules.Alert{"scan": scanned, "watch": watched}

// parsed returns the distinct records about a service that `tocsin parse` prints, in order of time.
func parsed(t *testing.T, dir string) (records []string) {
	t.Helper()
	testenv.Must(scan.Events(t.Context(), scan.Options{Paths: []string{dir}, Location: time.UTC}, func(e *parser.Event) error {
		if service, ok := e.Field("service"); ok {
			records = append(records, fmt.Sprintf("%s %s %s %s %s", e.Time.Format(time.TimeOnly), e.Host, e.Product, e.Level, service))
		}
		return nil
	}))
	slices.Sort(records)
	return slices.Compact(records)
}

func TestOneIncidentInEveryDocumentAndBundle(t *testing.T) {
	set := testenv.Must(rules.Load(rules.LoadOptions{Files: map[string]string{"blocked.yaml": blockedRule}, NoBuiltin: true}))
	want := scanned(t, set, files{"web-consul.log": incident}.Write(t))
	forms := documents()
	maps.Copy(forms, packedAndNot(bundles()))
	for name, form := range forms {
		t.Run(name+"/parse", func(t *testing.T) {
			got := parsed(t, form.Write(t))
			if diff := cmp.Diff([]string{"10:00:00 web consul warn a", "10:01:00 web consul warn b", "10:02:00 web consul warn c"}, got); diff != "" {
				t.Errorf("(-want +got):\n%s", diff)
			}
		})
		for driver, read := range scanAndWatch {
			t.Run(name+"/"+driver, func(t *testing.T) {
				if diff := cmp.Diff(want, read(t, set, form.Write(t)), cmpopts.IgnoreFields(rules.Evidence{}, "Source", "Line", "Text", "Before", "After")); diff != "" {
					t.Errorf("(-want +got):\n%s", diff)
				}
			})
		}
	}
}

func TestHostsInBundlesAndPods(t *testing.T) {
	const rule = `{id: seen, severity: warning, summary: s, match: {text: {contains: [Restart within policy, Exit Code, sealed]}}}`
	const (
		sealed = "2024-03-01T10:00:00.100Z [INFO]  core: vault is sealed\n"
		header = "2024-03-01T10:00:01.004Z [INFO]  client.alloc_runner.task_runner: "
		exit   = header + `Task event: alloc_id=a1 task=web type=Terminated msg="Exit Code: 1" failed=false` + "\n"
		update = `{"Topic":"Allocation","FilterKeys":null,"Payload":{"Allocation":{"ID":"a1","NodeName":"nc1","TaskStates":{"web":{"Events":[` +
			`{"Type":"Restarting","Time":1709287200000000000,"RestartReason":"Restart within policy","StartDelay":1000000000},` +
			`{"Type":"Terminated","Time":1709287201000000000,"DisplayMessage":"Exit Code: 1"}]}}}}}` + "\n"
		nodes = `[{"ID":"0942bd37","Name":"nc1"}]`
	)
	located := strings.NewReplacer("client.", "taskrunner/task_runner.go:1451: client.", ".004Z", ".005Z").Replace(exit)
	set := testenv.Must(rules.Load(rules.LoadOptions{Files: map[string]string{"seen.yaml": rule}, NoBuiltin: true}))
	for want, form := range map[string]files{
		"vs1 vault 1": {"d/vault.log": sealed, "d/host_info.json": `[{"host":{"hostname":"vs1"}}]`, "d/2024-03-01T10-00-00Z/goroutines.txt": sealed},
		"nc1 nomad 2": {
			"d/client/0942bd37/monitor.log": located, "d/client/0942bd37/monitor_export.log": exit,
			"d/cluster/nodes.json": nodes, "d/cluster/eventstream.json": update + update, "d/cluster/vault-sys-health.json": sealed,
		},
		"nc1 nomad 1":          {"d/client/0942bd37/monitor.log": exit, "d/nomad/0000/nodes.json": nodes},
		"ns1 nomad 1":          {"d/server/ns1.global/monitor.log": exit, "d/cluster/agent-self.json": `{"member":{}}`},
		"ns2 nomad 1":          {"d/server/leader/monitor.log": exit, "d/nomad/0000/operator-raft.json": `{"Servers":[{"Node":"ns2.eu","Leader":true}]}`},
		"prod/vault-0 vault 1": {"pods/prod_vault-0_5c1e07aa-07d1-4c5b-9c3e-5b1f6f0d2a77/vault/0.log": "2024-03-01T10:00:00.1Z stderr F " + sealed},
	} {
		for name, form := range packedAndNot(map[string]files{want: form}) {
			for driver, read := range scanAndWatch {
				t.Run(name+"/"+driver, func(t *testing.T) {
					var got []string
					for _, a := range read(t, set, form.Write(t)) {
						got = append(got, fmt.Sprint(a.Labels["host"], " ", a.Labels["product"], " ", a.Count))
					}
					if strings.Join(got, ", ") != want {
						t.Errorf("got %q", got)
					}
				})
			}
		}
	}
}
