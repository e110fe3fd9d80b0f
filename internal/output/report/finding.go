package report

import (
	"cmp"
	"slices"

	"github.com/tocsin/tocsin/rules"
)

// finding is one rule's alerts with the symptoms that they explain. A report prints each finding once.
type finding struct {
	episodes episodes
	symptoms []episodes // They are grouped by rule, worst first.
}

// arrange sorts alerts into findings, with symptoms under their cause, and pending episodes by rule.
func arrange(alerts []rules.Alert) (findings []finding, pending []episodes) {
	var fired, waiting []rules.Alert
	for _, alert := range slices.SortedFunc(slices.Values(alerts), worstFirst) {
		if alert.Status != rules.Pending {
			fired = append(fired, alert)
		} else if alert.EndReason != rules.Recovered { // A blip that is known to be over is no news.
			waiting = append(waiting, alert)
		}
	}
	waiting = withoutCited(waiting, fired)
	causes := indexCauses(fired)
	var primary []rules.Alert
	symptoms := map[string][]rules.Alert{}
	for _, alert := range fired {
		if root, ok := causes.root(alert); ok {
			symptoms[root] = append(symptoms[root], alert)
		} else {
			primary = append(primary, alert)
		}
	}
	for _, group := range groupBy(primary, ruleOf) {
		findings = append(findings, finding{episodes: group, symptoms: groupBy(symptoms[group[0].Rule], ruleOf)})
	}
	return findings, groupBy(waiting, ruleOf)
}

// withoutCited drops the pending episodes whose every record an alert cites already.
func withoutCited(pending, fired []rules.Alert) []rules.Alert {
	cited := map[rules.Evidence]bool{}
	for _, alert := range fired {
		for _, record := range alert.Evidence {
			cited[record] = true
		}
	}
	return slices.DeleteFunc(pending, func(a rules.Alert) bool {
		uncited := slices.ContainsFunc(a.Evidence, func(record rules.Evidence) bool { return !cited[record] })
		return len(a.Evidence) > 0 && !uncited
	})
}

// causes maps a rule on a host to the rule that explains it there, or to "" if it has an episode that
// nothing explains. The host of a fleet-wide rule is "".
type causes map[ruleOnHost]string

type ruleOnHost struct{ rule, host string }

func indexCauses(alerts []rules.Alert) causes {
	index := causes{}
	for _, alert := range alerts {
		key := ruleOnHost{rule: alert.Rule, host: alert.Labels["host"]}
		if _, seen := index[key]; !seen || alert.ExplainedBy == "" {
			index[key] = alert.ExplainedBy
		}
	}
	return index
}

// root follows explained_by to a rule that nothing explains. An alert whose cause is not in the
// report has no root, and so is printed in full.
func (c causes) root(alert rules.Alert) (rule string, ok bool) {
	rule = alert.ExplainedBy
	for range len(c) {
		next, found := c[ruleOnHost{rule: rule, host: alert.Labels["host"]}]
		if !found {
			next, found = c[ruleOnHost{rule: rule}]
		}
		if !found || next == "" {
			return rule, found
		}
		rule = next
	}
	return "", false
}

// groupBy groups alerts by a key. It keeps their order, within groups and between them.
func groupBy(alerts []rules.Alert, key func(rules.Alert) string) []episodes {
	var groups []episodes
	index := map[string]int{}
	for _, alert := range alerts {
		name := key(alert)
		if _, seen := index[name]; !seen {
			index[name] = len(groups)
			groups = append(groups, nil)
		}
		groups[index[name]] = append(groups[index[name]], alert)
	}
	return groups
}

func ruleOf(a rules.Alert) string { return a.Rule }
func hostOf(a rules.Alert) string { return cmp.Or(a.Labels["host"], "fleet-wide") }
