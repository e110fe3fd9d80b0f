package packaging

import (
	"encoding/json"
	"regexp"
	"strings"
	"testing"

	"gopkg.in/yaml.v3"
)

const healthRules = "monitoring/prometheus-rules.yaml"

type promRule struct {
	Alert string `yaml:"alert"`
	Expr  string `yaml:"expr"`
}

type promGroup struct {
	Name  string     `yaml:"name"`
	Rules []promRule `yaml:"rules"`
}

type promFile struct {
	Groups []promGroup `yaml:"groups"`
}

func alertingRules(t *testing.T) []promRule {
	var file promFile
	must(t, yaml.Unmarshal([]byte(read(t, healthRules)), &file))
	if len(file.Groups) != 1 || len(file.Groups[0].Rules) == 0 {
		t.Fatalf("want one group of rules, got %v", file)
	}
	return file.Groups[0].Rules
}

// dashboardQueries returns the panels' queries as rules, with Grafana's variables filled in.
func dashboardQueries(t *testing.T) (queries []promRule) {
	var dashboard struct {
		Panels []struct {
			Title   string
			Targets []struct{ Expr string }
		}
	}
	must(t, json.Unmarshal([]byte(read(t, "monitoring/grafana-dashboard.json")), &dashboard))
	variables := strings.NewReplacer("$job", "tocsin", "$instance", ".*", "$__rate_interval", "1m")
	for _, panel := range dashboard.Panels {
		for i, target := range panel.Targets {
			queries = append(queries, promRule{regexp.MustCompile(`\W`).ReplaceAllString(panel.Title, "_") + strings.Repeat("_", i), variables.Replace(target.Expr)})
		}
	}
	if len(queries) == 0 {
		t.Fatal("the dashboard has no queries")
	}
	return queries
}

func TestAlertingRules(t *testing.T) {
	const tests = "monitoring/prometheus-rules_test.yaml"
	run(t, "promtool", "check", "rules", "--lint-fatal", healthRules)
	run(t, "promtool", "test", "rules", tests)
	for _, rule := range alertingRules(t) {
		if !strings.Contains(read(t, tests), `alertname="`+rule.Alert+`"`) {
			t.Errorf("no test makes %s fire", rule.Alert)
		}
		if !strings.Contains(read(t, "../docs/monitoring.md"), "`"+rule.Alert+"`") {
			t.Errorf("docs/monitoring.md does not list %s", rule.Alert)
		}
	}
}

func TestDashboardQueriesParse(t *testing.T) {
	text, err := yaml.Marshal(promFile{[]promGroup{{"dashboard", dashboardQueries(t)}}})
	must(t, err)
	run(t, "promtool", "check", "rules", write(t, "dashboard.yaml", string(text)))
}

func testMetrics(t *testing.T, metrics string) {
	check := command(t, "promtool", "check", "metrics")
	check.Stdin = strings.NewReader(metrics)
	output(t, check)

	var (
		metricName = regexp.MustCompile(`\b(?:tocsin|process|go)_\w+`)
		labelList  = regexp.MustCompile(`\b(?:by|without) \(([^)]*)\)|(\w+)=~?"`)
	)
	for _, query := range append(alertingRules(t), dashboardQueries(t)...) {
		samples := `{job="", instance=""}` // Prometheus adds these
		for _, name := range metricName.FindAllString(query.Expr, -1) {
			sample := regexp.MustCompile(`(?m)^` + name + `[ {].*`).FindString(metrics)
			samples += sample
			if sample == "" {
				t.Errorf("%s uses the metric %s, which watch does not serve", query.Alert, name)
			}
		}
		for _, list := range labelList.FindAllStringSubmatch(query.Expr, -1) {
			for label := range strings.SplitSeq(list[1]+list[2], ", ") {
				if !regexp.MustCompile(`\b` + label + `="`).MatchString(samples) {
					t.Errorf("%s uses the label %s, which its metrics lack", query.Alert, label)
				}
			}
		}
	}
	// TocsinCannotNotify picks sinks by the beginning of their names.
	wantAll(t, metrics, `tocsin_sink_sent_total{sink="webhook:`)
}
