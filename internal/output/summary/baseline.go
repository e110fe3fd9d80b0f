package summary

import (
	"slices"

	"github.com/tocsin/tocsin/rules"
)

// NotInBaseline returns the first alert of each kind that the baseline does not raise, and the patterns that
// it lacks. Hosts and other labels are not compared, since a canary is another machine than its baseline.
func (r *Result) NotInBaseline() (alerts []rules.Alert, patterns []rules.Pattern) {
	type kind struct {
		rule, product, pattern string
		severity               rules.Severity
	}
	kindOf := func(a rules.Alert) kind {
		return kind{rule: a.Rule, product: a.Labels["product"], pattern: a.Labels["pattern"], severity: a.Severity}
	}
	known := map[kind]bool{}
	for _, a := range r.BaselineAlerts {
		if a.Status != rules.Pending {
			known[kindOf(a)] = true
		}
	}
	for _, a := range r.Alerts {
		// A novelty is listed as its pattern.
		if a.Status != rules.Pending && a.Kind != "novelty" && !known[kindOf(a)] {
			known[kindOf(a)] = true
			alerts = append(alerts, a)
		}
	}
	return alerts, slices.DeleteFunc(slices.Clone(r.Patterns), func(p rules.Pattern) bool { return p.InBaseline })
}
