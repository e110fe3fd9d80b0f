//go:build e2e

package acceptance

import (
	"fmt"
	"os/exec"
	"testing"

	"github.com/tocsin/tocsin/internal/testenv"
	"github.com/tocsin/tocsin/rules"
)

// collectorPath is where `make hub` builds it.
const collectorPath = "../../.tools/otelcol/otelcol"

const collectorConfig = `
receivers:
  filelog:
    include: [%q]
    start_at: beginning
    resource: {host.name: web}
exporters:
  otlphttp:
    endpoint: http://%s
    encoding: %s
    compression: %s
    retry_on_failure: {initial_interval: 200ms, max_interval: 1s}
    sending_queue: {num_consumers: 1}
service:
  telemetry: {metrics: {level: none}}
  pipelines:
    logs: {receivers: [filelog], exporters: [otlphttp]}
`

func TestTheCollectorSendsToAHubThatIsKilled(t *testing.T) {
	const rounds, lines = 3, 500
	for _, way := range [][2]string{{"proto", "gzip"}, {"json", "gzip"}, {"proto", "none"}} {
		t.Run(way[0]+" "+way[1], func(t *testing.T) {
			t.Parallel()
			centre := newNode(t)
			n := newNode(t)
			address := testenv.FreeAddress(t)
			config := n.write("collector.yaml", fmt.Sprintf(collectorConfig, n.path("*.log"), address, way[0], way[1]))
			launch(t, exec.CommandContext(t.Context(), collectorPath, "--config", config))
			hub := centre.hub("--receive-http", address)
			for round := range rounds {
				var batch []string
				for i := range lines {
					batch = append(batch, now(fmt.Sprint("disk failed: try=", round*lines+i)))
				}
				n.log("vault.log", batch...)
				hub.waitCount("disk-failed", (round+1)*lines)
				hub.kill()
				hub = centre.hub("--receive-http", address)
			}
			n.log("vault.log", now("disk replaced"))
			ended := hub.waitPrinted("disk-failed", rules.Resolved)
			if ended.Count != rounds*lines || ended.Labels["host"] != "web" || ended.Labels["product"] != "vault" {
				t.Errorf("the hub counted %d records, with the labels %v", ended.Count, ended.Labels)
			}
		})
	}
}
