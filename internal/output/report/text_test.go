package report

import (
	"strings"
	"testing"
	"time"

	"github.com/tocsin/tocsin/internal/output/summary"
	"github.com/tocsin/tocsin/internal/output/terminal"
	"github.com/tocsin/tocsin/rules"
)

func alert(rule string, severity rules.Severity, status rules.Status) rules.Alert {
	return rules.Alert{
		Rule: rule, Severity: severity, Status: status, Count: 1, Labels: map[string]string{"host": "web"},
		Summary: "summary of " + rule, Cause: "cause of " + rule, Fix: "fix of " + rule,
	}
}

func text(t *testing.T, records int64, alerts ...rules.Alert) string {
	t.Helper()
	var out strings.Builder
	result := &summary.Result{Alerts: alerts, Stats: summary.Stats{Records: records, Recognized: records, Hosts: []string{"web"}}}
	if err := Text(&out, result, terminal.Style{}, time.UTC); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func TestPendingRulesAreExplainedOnlyForAnExcerpt(t *testing.T) {
	for records, want := range map[int64]bool{3: true, 199: true, 200: false} {
		got := text(t, records, alert("slow", rules.Warning, rules.Pending))
		if !strings.Contains(got, "slow") || strings.Contains(got, "summary of slow") != want || strings.Contains(got, "cause of slow") != want || strings.Contains(got, "fix of slow") != want {
			t.Errorf("%d records, want the cause and fix: %t\n%s", records, want, got)
		}
	}
}

func TestWorstComesFirstAndSymptomsFoldUnderTheirCause(t *testing.T) {
	symptom := alert("symptom", rules.Critical, rules.Firing)
	symptom.ExplainedBy = "root"
	got := text(t, 3, alert("minor", rules.Warning, rules.Firing), symptom, alert("root", rules.Critical, rules.Firing))
	rest := got
	for _, want := range []string{"summary of root", "Explains  symptom (critical)", "summary of minor", "2 findings"} {
		var found bool
		_, rest, found = strings.Cut(rest, want)
		if !found {
			t.Fatalf("%q is missing or out of order:\n%s", want, got)
		}
	}
	if strings.Contains(got, "fix of symptom") {
		t.Errorf("the symptom is printed in full:\n%s", got)
	}
}

func TestEveryPartOfAnAlertIsCleaned(t *testing.T) {
	const bad = "\x1b[2J\u009b"
	a := rules.Alert{
		Rule: bad, Severity: rules.Critical, Status: rules.Firing, Labels: map[string]string{"host": bad, "product": bad, bad: bad},
		Summary: bad, Cause: bad, Fix: bad + "\n\n    " + bad, Links: []string{bad}, Collected: map[string][]string{bad: {bad}},
		Evidence: []rules.Evidence{{Source: bad, Text: bad}},
	}
	pending := a
	pending.Status = rules.Pending
	var asJSON strings.Builder
	if err := JSON(&asJSON, []rules.Alert{a}); err != nil {
		t.Fatal(err)
	}
	for _, got := range []string{text(t, 3, a, a, pending), text(t, 3, pending), asJSON.String()} {
		if strings.ContainsAny(got, "\x1b\u009b") || !strings.Contains(got, `[2J\u009b`) {
			t.Errorf("got %q", got)
		}
	}
}

func TestAFiringSymptomKeepsItsFindingFiring(t *testing.T) {
	symptom := alert("symptom", rules.Critical, rules.Firing)
	symptom.ExplainedBy = "root"
	if got := text(t, 3, symptom, alert("root", rules.Critical, rules.Resolved)); !strings.Contains(got, "1 still firing") {
		t.Errorf("the verdict leaves out the symptom:\n%s", got)
	}
}
