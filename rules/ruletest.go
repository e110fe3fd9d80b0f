package rules

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	"gopkg.in/yaml.v3"

	"github.com/tocsin/tocsin/parser"
)

// ruleTest is one of the tests in a rule's file.
type ruleTest struct {
	name, log, product string
	line               int
	advance            time.Duration
	want               []expectation
}

// expectation maps the keys that a test states to their values, as [facts] writes them.
type expectation map[string]string

var expectationKeys = []string{
	"severity", "status", "count", "summary", "end_reason", "explained_by",
	"first_seen", "starts_at", "last_seen", "ends_at", "deadline", "labels", "collected",
}

func (d *decoder) test(n *yaml.Node) ruleTest {
	m := d.mapping(n, "a test", "name", "log", "product", "advance", "want")
	test := ruleTest{
		name: d.text(d.required(m, "name"), "name"), log: d.text(d.required(m, "log"), "log"), line: n.Line,
		product: d.choice(m.values["product"], "product", productNames...), advance: d.duration(m.values["advance"], "advance"),
	}
	for _, item := range items(d.required(m, "want")) {
		test.want = append(test.want, d.expectation(item))
	}
	return test
}

func (d *decoder) expectation(n *yaml.Node) expectation {
	want := expectation{}
	m := d.mapping(n, "want", expectationKeys...)
	for _, key := range expectationKeys {
		value := m.values[key]
		switch {
		case value == nil:
		case key == "labels" || key == "collected":
			for name, values := range d.mapping(value, key).values {
				var texts []string
				for _, item := range items(values) {
					texts = append(texts, d.text(item, name))
				}
				want[key+"."+name] = sortedList(texts)
			}
		case key == "severity":
			want[key] = string(d.severity(value))
		case key == "status":
			want[key] = d.choice(value, key, string(Firing), string(Resolved), string(Pending))
		case key == "deadline" || strings.HasSuffix(key, "_at") || strings.HasSuffix(key, "_seen"):
			at, err := time.Parse(time.RFC3339, value.Value)
			want[key] = timeFact(at)
			if err != nil {
				d.fail(value, "%s must be a time such as 2024-05-17T09:30:00Z", key)
			}
		default:
			want[key] = d.text(value, key)
		}
	}
	return want
}

func sortedList(values []string) string {
	return strings.Join(slices.Sorted(slices.Values(values)), ", ")
}

// timeFact is to the second, so that a test need not repeat a stamp's fraction.
func timeFact(t time.Time) string {
	if t.IsZero() {
		return ""
	}
	return t.UTC().Format(time.RFC3339)
}

func facts(a Alert) expectation {
	got := expectation{
		"severity": string(a.Severity), "status": string(a.Status), "count": strconv.Itoa(a.Count), "summary": a.Summary,
		"end_reason": string(a.EndReason), "explained_by": a.ExplainedBy, "first_seen": timeFact(a.FirstSeen),
		"starts_at": timeFact(a.StartsAt), "last_seen": timeFact(a.LastSeen), "ends_at": timeFact(a.EndsAt), "deadline": timeFact(a.Deadline),
	}
	for name, value := range a.Labels {
		got["labels."+name] = value
	}
	for name, values := range a.Collected {
		got["collected."+name] = sortedList(values)
	}
	return got
}

// TestResult is the outcome of one of the tests in a rule's file.
type TestResult struct {
	Name string
	Line int
	Err  error // nil if it passed
}

// Test runs the tests of one of the set's rules. The other rules run too, so they can explain it.
func (s *Set) Test(rule *Rule) []TestResult {
	var results []TestResult
	for _, test := range rule.text().tests {
		results = append(results, TestResult{test.name, test.line, test.check(test.run(s, rule))})
	}
	return results
}

// run returns the rule's episodes in their final state, earliest first.
func (t ruleTest) run(set *Set, rule *Rule) []Alert {
	engine := NewEngine(set)
	var episodes []Alert
	note := func(alerts []Alert) {
		for _, a := range alerts {
			if at := slices.IndexFunc(episodes, func(b Alert) bool { return b.ID == a.ID }); at >= 0 {
				episodes[at] = a
			} else if a.Rule == rule.ID {
				episodes = append(episodes, a)
			}
		}
	}
	ends := map[string]time.Time{}
	p := parser.New(parser.Options{Source: "test", Host: "local", Product: t.product, Location: time.UTC}, func(e *parser.Event) {
		ends[e.Host] = later(ends[e.Host], e.Time)
		note(engine.Observe(e))
	})
	for i, line := range strings.Split(t.log, "\n") {
		p.Add(parser.Line{Text: line, Number: i + 1})
	}
	p.Flush()
	for _, host := range slices.Sorted(maps.Keys(ends)) {
		note(engine.AdvanceHost(host, after(ends[host], t.advance)))
	}
	note(engine.Open())
	if slices.ContainsFunc(t.want, func(want expectation) bool { return want["status"] == string(Pending) }) {
		note(engine.Pending())
	}
	slices.SortStableFunc(episodes, func(a, b Alert) int { return a.FirstSeen.Compare(b.FirstSeen) })
	return episodes
}

func (t ruleTest) check(alerts []Alert) error {
	if len(alerts) != len(t.want) {
		lines := []string{fmt.Sprintf("want %d alerts, got %d", len(t.want), len(alerts))}
		for _, a := range alerts {
			lines = append(lines, fmt.Sprintf("%s %s, count %d, from line %d: %s", a.Status, a.Severity, a.Count, a.Evidence[0].Line, a.Summary))
		}
		if len(alerts) < len(t.want) {
			lines = append(lines, "'tocsin explain' shows why a line does not match")
		}
		return errors.New(strings.Join(lines, "\n"))
	}
	var problems []error
	for i, want := range t.want {
		got := facts(alerts[i])
		if want["status"] == "" && alerts[i].Status == Pending {
			problems = append(problems, fmt.Errorf("alert %d is only pending", i+1))
		}
		for _, key := range slices.Sorted(maps.Keys(want)) {
			if got[key] != want[key] {
				problems = append(problems, fmt.Errorf("alert %d: %s is %s, want %s", i+1, key, cmp.Or(got[key], "absent"), cmp.Or(want[key], "absent")))
			}
		}
	}
	return errors.Join(problems...)
}
