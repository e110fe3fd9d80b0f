package report

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/tocsin/tocsin/rules"
)

// finding is all that one rule has to say: the unit that a report prints once.
type finding struct {
	episodes episodes
	symptoms []episodes // by rule, worst first
}

// episodes are alerts of one rule, worst first. There is at least one.
type episodes []rules.Alert

// arrange sorts alerts into findings, with symptoms under their cause, and pending episodes by rule.
func arrange(alerts []rules.Alert) (findings []finding, pending []episodes) {
	var fired, waiting []rules.Alert
	for _, alert := range slices.SortedFunc(slices.Values(alerts), worstFirst) {
		if alert.Status != rules.Pending {
			fired = append(fired, alert)
		} else if alert.EndReason != rules.Recovered { // a blip that is known to be over is no news
			waiting = append(waiting, alert)
		}
	}
	waiting = withoutEchoes(waiting, fired)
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
		findings = append(findings, finding{group, groupBy(symptoms[group[0].Rule], ruleOf)})
	}
	return findings, groupBy(waiting, ruleOf)
}

// withoutEchoes drops the pending episodes whose every record an alert cites already.
func withoutEchoes(pending, fired []rules.Alert) []rules.Alert {
	cited := map[rules.Evidence]bool{}
	for _, alert := range fired {
		for _, record := range alert.Evidence {
			cited[record] = true
		}
	}
	return slices.DeleteFunc(pending, func(a rules.Alert) bool {
		return len(a.Evidence) > 0 && !slices.ContainsFunc(a.Evidence, func(record rules.Evidence) bool { return !cited[record] })
	})
}

// causes maps a rule on a host to the rule that explains it there, or to "" if it has an episode that
// nothing explains. The host of a fleet-wide rule is "".
type causes map[ruleOnHost]string

type ruleOnHost struct{ rule, host string }

func indexCauses(alerts []rules.Alert) causes {
	index := causes{}
	for _, alert := range alerts {
		key := ruleOnHost{alert.Rule, alert.Labels["host"]}
		if _, seen := index[key]; !seen || alert.ExplainedBy == "" {
			index[key] = alert.ExplainedBy
		}
	}
	return index
}

// root follows explained_by to a rule that nothing explains. An alert whose cause is not in the
// report has none, and so is printed in full.
func (c causes) root(alert rules.Alert) (rule string, ok bool) {
	rule = alert.ExplainedBy
	for range len(c) {
		next, found := c[ruleOnHost{rule, alert.Labels["host"]}]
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

// worstFirst orders by severity, then firing before resolved, the nearest deadline, and the latest line.
func worstFirst(a, b rules.Alert) int {
	return cmp.Or(
		trueFirst(a.Severity.AtLeast(b.Severity), b.Severity.AtLeast(a.Severity)),
		trueFirst(a.Status == rules.Firing, b.Status == rules.Firing),
		trueFirst(looming(a), looming(b)),
		nearestDeadlineFirst(a, b),
		b.LastSeen.Compare(a.LastSeen),
		cmp.Compare(a.Rule, b.Rule),
		cmp.Compare(a.Labels["host"], b.Labels["host"]),
		cmp.Compare(a.ID, b.ID),
	)
}

func looming(a rules.Alert) bool { return a.Status == rules.Firing && !a.Deadline.IsZero() }

func nearestDeadlineFirst(a, b rules.Alert) int {
	if !looming(a) || !looming(b) {
		return 0
	}
	return a.Deadline.Compare(b.Deadline)
}

func trueFirst(a, b bool) int {
	switch {
	case a == b:
		return 0
	case a:
		return -1
	}
	return 1
}

// groupBy keeps the order of the alerts, within groups and between them.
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

// placeOf names what an alert is about, as in "worker-1 (nomad, task=web)".
func placeOf(a rules.Alert) string {
	var details []string
	if product := a.Labels["product"]; product != "" {
		details = append(details, product)
	}
	for _, name := range slices.Sorted(maps.Keys(a.Labels)) {
		if name != "host" && name != "product" && a.Labels[name] != "" {
			details = append(details, name+"="+a.Labels[name])
		}
	}
	if len(details) == 0 {
		return hostOf(a)
	}
	return hostOf(a) + " (" + strings.Join(details, ", ") + ")"
}

func (e episodes) hosts() []string {
	var hosts []string
	for _, group := range groupBy(e, hostOf) {
		hosts = append(hosts, hostOf(group[0]))
	}
	return hosts
}

func (e episodes) records() (n int) {
	for _, alert := range e {
		n += alert.Count
	}
	return n
}

func (e episodes) firing() (n int) {
	for _, alert := range e {
		if alert.Status == rules.Firing {
			n++
		}
	}
	return n
}

// span returns the times of the first and last records, which are zero if the log has none.
func (e episodes) span() (first, last time.Time) {
	for _, alert := range e {
		if !alert.FirstSeen.IsZero() && (first.IsZero() || alert.FirstSeen.Before(first)) {
			first = alert.FirstSeen
		}
		if alert.LastSeen.After(last) {
			last = alert.LastSeen
		}
	}
	return first, last
}
