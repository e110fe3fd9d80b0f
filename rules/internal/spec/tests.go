package spec

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"gopkg.in/yaml.v3"

	"github.com/tocsin/tocsin/internal/base/product"
	"github.com/tocsin/tocsin/internal/base/yamlcheck"
	"github.com/tocsin/tocsin/rules/alert"
)

// Test is one of a rule's tests. Package ruletest runs it.
type Test struct {
	Name, Log, Product string
	File               string
	Line               int
	Advance            time.Duration
	// Want has an entry for each alert that the log must raise.
	Want []Facts
}

// Facts are what can be stated of an alert, by the key that a test uses, such as "labels.host".
type Facts map[string]string

var expectationKeys = []string{
	"severity", "status", "count", "summary", "end_reason", "explained_by",
	"first_seen", "starts_at", "last_seen", "ends_at", "deadline", "labels", "collected", "error",
	"cause", "fix", "likely_cause",
}

func (d *decoder) tests(list *yaml.Node) (tests []Test) {
	for _, n := range yamlcheck.Items(list) {
		m := d.Mapping(n, "a test", "name", "log", "product", "advance", "want")
		test := Test{
			Name:    d.Text(d.Required(m, "name"), "name"),
			Log:     d.Text(d.Required(m, "log"), "log"),
			Product: d.Choice(m.Values["product"], "product", product.Names...),
			Advance: d.Duration(m.Values["advance"], "advance"),
			File:    d.File,
			Line:    n.Line,
		}
		for _, item := range yamlcheck.Items(d.Required(m, "want")) {
			test.Want = append(test.Want, d.expectation(item))
		}
		tests = append(tests, test)
	}
	return tests
}

func (d *decoder) expectation(n *yaml.Node) Facts {
	want := Facts{}
	m := d.Mapping(n, "want", expectationKeys...)
	for _, key := range expectationKeys {
		value := m.Values[key]
		switch {
		case value == nil:
		case key == "labels" || key == "collected" || key == "error":
			for name, values := range d.Mapping(value, key).Values {
				var texts []string
				for _, item := range yamlcheck.Items(values) {
					texts = append(texts, d.Text(item, name))
				}
				want[key+"."+name] = sortedList(texts)
			}
		case key == "severity":
			want[key] = string(d.severity(value))
		case key == "status":
			want[key] = d.Choice(value, key, string(alert.Firing), string(alert.Resolved), string(alert.Pending))
		case key == "deadline" || strings.HasSuffix(key, "_at") || strings.HasSuffix(key, "_seen"):
			at, err := time.Parse(time.RFC3339, value.Value)
			want[key] = timeFact(at)
			if err != nil {
				d.Fail(value, "%s must be a time such as 2024-05-17T09:30:00Z", key)
			}
		default:
			want[key] = d.Text(value, key)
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

// FactsOf returns all that a test could state of an alert.
func FactsOf(a alert.Alert) Facts {
	got := Facts{
		"severity":     string(a.Severity),
		"status":       string(a.Status),
		"count":        strconv.Itoa(a.Count),
		"summary":      a.Summary,
		"end_reason":   string(a.EndReason),
		"explained_by": a.ExplainedBy,
		"first_seen":   timeFact(a.FirstSeen),
		"starts_at":    timeFact(a.StartsAt),
		"last_seen":    timeFact(a.LastSeen),
		"ends_at":      timeFact(a.EndsAt),
		"deadline":     timeFact(a.Deadline),

		"cause":           a.Cause,
		"fix":             a.Fix,
		"error.operation": a.Error.Operation,
		"error.target":    a.Error.Target,
		"error.reason":    a.Error.Reason,
		"error.kind":      a.Error.Kind,
	}
	if a.LikelyCause != nil {
		got["likely_cause"] = a.LikelyCause.Cause
	}
	for name, value := range a.Labels {
		got["labels."+name] = value
	}
	for name, values := range a.Collected {
		got["collected."+name] = sortedList(values)
	}
	return got
}
