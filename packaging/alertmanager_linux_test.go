package packaging

import (
	"encoding/json"
	"fmt"
	"maps"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/tocsin/tocsin/internal/testenv"
)

const exampleRoute = "monitoring/alertmanager.yaml"

func TestRoute(t *testing.T) {
	run(t, "amtool", "check-config", exampleRoute)
	for severity, receiver := range map[string]string{"critical": "pager", "warning": "chat"} {
		run(t, "amtool", "config", "routes", "test", "--config.file", exampleRoute, "--verify.receivers", receiver, "severity="+severity)
	}
}

func TestRouteGroupsAndInhibits(t *testing.T) {
	// The receivers lose their integrations, so that this Alertmanager calls no one.
	routing, _, ok := strings.Cut(read(t, exampleRoute), "\nreceivers:")
	if !ok {
		t.Fatal("the example has no receivers")
	}
	address := testenv.FreeAddress(t)
	serve(t, "prometheus-alertmanager", "--web.listen-address", address, "--cluster.listen-address=", "--storage.path", t.TempDir(),
		"--config.file", write(t, "alertmanager.yaml", routing+"\nreceivers: [{name: chat}, {name: pager}]"))
	url := "http://" + address
	testenv.Eventually(t, "Alertmanager to be ready", func() bool { return get(t, url+"/-/ready") != "" })
	for _, alert := range []string{"token critical a", "token warning a", "token warning b", "token warning c", "disk warning a"} {
		f := strings.Fields(alert)
		run(t, "amtool", "--alertmanager.url", url, "alert", "add", "alertname="+f[0], "severity="+f[1], "host="+f[2], "product=nomad")
	}

	var got map[string]string
	testenv.Eventually(t, "the last alert to be grouped", func() bool {
		var groups []struct {
			Receiver struct{ Name string }
			Labels   map[string]string
			Alerts   []testenv.Alert
		}
		must(t, json.Unmarshal([]byte(get(t, url+"/api/v2/alerts/groups?inhibited=false")), &groups))
		got = map[string]string{}
		for _, group := range groups {
			for _, alert := range group.Alerts {
				got[alert.Labels["alertname"]+" "+alert.Labels["severity"]+" "+alert.Labels["host"]] = fmt.Sprintf("%s, 1 of %d", group.Receiver.Name, len(group.Alerts))
			}
		}
		return got["disk warning a"] != ""
	})
	want := map[string]string{
		"token critical a": "pager, 1 of 1",
		"token warning b":  "chat, 1 of 2",
		"token warning c":  "chat, 1 of 2",
		"disk warning a":   "chat, 1 of 1",
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("the alerts that would notify (-want +got):\n%s", diff)
	}
}

// testTemplate renders a real payload, which has the shape of Alertmanager's template data.
func testTemplate(t *testing.T, payload string) {
	render := func(data string) string {
		return run(t, "amtool", "template", "render", "--template.glob", "monitoring/tocsin.tmpl", "--template.data", write(t, "data.json", data),
			"--template.text", `{{ template "tocsin.title" . }}`+"\n"+`{{ template "tocsin.text" . }}`)
	}
	var group testenv.Notification
	must(t, json.Unmarshal([]byte(payload), &group))
	alert := group.Alerts[0]
	// Slack would read a blank such as <TOKEN> as a link.
	says := maps.Clone(alert.Annotations)
	says["fix"] = strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;").Replace(says["fix"])
	text := render(payload)
	t.Log(text)
	wantAll(t, text, "[FIRING] Nomad's Vault token on nomad-1", "(deadline "+says["deadline"]+")", "Cause: "+says["cause"], "Fix: "+says["fix"], "Evidence: http://127.0.0.1:")

	for range 11 {
		group.Alerts = append(group.Alerts, alert)
	}
	group.Alerts[0].Status = "resolved"
	data, err := json.Marshal(group)
	must(t, err)
	text = render(string(data))
	wantAll(t, text, "[FIRING:11]", "- and others, 11 in all\nResolved:\n- "+says["summary"])
	if hosts, fixes := strings.Count(text, says["summary"]), strings.Count(text, says["fix"]); hosts != 12 || fixes != 1 {
		t.Errorf("want a title, ten firing lines, a resolved one and one fix, got:\n%s", text)
	}
}
