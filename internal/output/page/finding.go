package page

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/tocsin/tocsin/internal/base/product"
	"github.com/tocsin/tocsin/internal/output/summary"
	"github.com/tocsin/tocsin/internal/output/terminal"
	"github.com/tocsin/tocsin/internal/output/words"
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

// worstFirst orders by severity, then firing before resolved, the nearest deadline, and the latest line.
func worstFirst(a, b rules.Alert) int {
	return cmp.Or(
		mostSevereFirst(a.Severity, b.Severity),
		trueFirst(a.Status == rules.Firing, b.Status == rules.Firing),
		trueFirst(hasOpenDeadline(a), hasOpenDeadline(b)),
		nearestDeadlineFirst(a, b),
		b.LastSeen.Compare(a.LastSeen),
		cmp.Compare(a.Rule, b.Rule),
		cmp.Compare(a.Labels["host"], b.Labels["host"]),
		cmp.Compare(a.ID, b.ID),
	)
}

func mostSevereFirst(a, b rules.Severity) int { return trueFirst(a.AtLeast(b), b.AtLeast(a)) }

func hasOpenDeadline(a rules.Alert) bool { return a.Status == rules.Firing && !a.Deadline.IsZero() }

func nearestDeadlineFirst(a, b rules.Alert) int {
	if !hasOpenDeadline(a) || !hasOpenDeadline(b) {
		return 0
	}
	return a.Deadline.Compare(b.Deadline)
}

// trueFirst is a comparison that sorts true before false.
func trueFirst(a, b bool) int {
	switch {
	case a == b:
		return 0
	case a:
		return -1
	}
	return 1
}

// episodes are alerts of one rule, worst first. There is at least one.
type episodes []rules.Alert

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

// state says in a word or two how the episodes stand.
func (e episodes) state() string {
	switch {
	case e.firing() > 0:
		return "firing"
	case slices.ContainsFunc(e, func(a rules.Alert) bool { return a.EndReason != rules.Recovered }):
		return "went quiet"
	}
	return "recovered"
}

// verdict sums up the scan in a sentence. It is green only when everything was read and nothing was found.
func (p *printer) verdict(findings []finding, pending int) (string, terminal.Ink) {
	stats := p.result.Stats
	incomplete := p.whyIncomplete()
	switch {
	case len(findings) > 0 && incomplete != "":
		return countFindings(findings) + "; there may be more, as " + incomplete + ".", terminal.Bold
	case len(findings) > 0:
		return countFindings(findings) + ".", terminal.Bold
	case incomplete != "":
		return "Incomplete: " + incomplete + ". No alerts in what was read.", terminal.Yellow
	case stats.Recognized == 0 && stats.OutOfRange == 0 && pending == 0:
		return "No verdict: no " + product.AnyTitle + " record was recognised.", terminal.Yellow
	case len(stats.Hosts) == 0 && stats.OutOfRange > 0:
		return "No verdict: no " + product.AnyTitle + " record is within --since and --until.", terminal.Yellow
	case len(p.result.Patterns) > 0:
		const text = "No alerts, but the logs hold warnings or errors that no rule explains"
		return text + andPending(pending) + ".", terminal.Bold
	case pending > 0:
		return fmt.Sprintf("No alerts; %s pending. A longer stretch of the log would show whether it lasted.",
			words.Count(pending, "rule")), terminal.Bold
	}
	return "No alerts: none of the rules matched these logs.", terminal.Green
}

func andPending(pending int) string {
	if pending == 0 {
		return ""
	}
	return "; " + words.Count(pending, "rule") + " pending"
}

// whyIncomplete says why the scan did not see all of its input, if it did not.
func (p *printer) whyIncomplete() string {
	switch {
	case p.result.Interrupted:
		return "the scan was interrupted"
	case len(p.result.Problems) > 0:
		return words.Count(len(p.result.Problems), "input") + " could not be read in full"
	}
	return ""
}

// countFindings counts them by severity, as in "3 findings (1 critical, 2 warning), 1 still firing".
func countFindings(findings []finding) string {
	bySeverity := map[rules.Severity]int{}
	firing := 0
	for _, f := range findings {
		bySeverity[f.episodes[0].Severity]++
		open := f.episodes.firing()
		for _, symptom := range f.symptoms {
			open += symptom.firing()
		}
		firing += min(open, 1)
	}
	var parts []string
	for _, severity := range slices.SortedFunc(maps.Keys(bySeverity), mostSevereFirst) {
		parts = append(parts, words.Number(bySeverity[severity])+" "+string(severity))
	}
	still := words.Number(firing)
	if firing == 0 {
		still = "none"
	}
	return fmt.Sprintf("%s (%s), %s still firing", words.Count(len(findings), "finding"), strings.Join(parts, ", "), still)
}

// unexplained returns the patterns that the baseline lacks, errors before warnings. It also counts the others.
func unexplained(all []rules.Pattern) (patterns []rules.Pattern, inBaseline int) {
	patterns = slices.DeleteFunc(slices.Clone(all), func(p rules.Pattern) bool { return p.InBaseline })
	mild := func(p rules.Pattern) bool { return p.Level == "warn" || p.Level == "info" }
	slices.SortStableFunc(patterns, func(a, b rules.Pattern) int { return trueFirst(!mild(a), !mild(b)) })
	return patterns, len(all) - len(patterns)
}

// isAnomaly reports whether an alert is about a pattern. Such a rule's alerts are unrelated to each other.
func isAnomaly(a rules.Alert) bool { return a.Kind == "novelty" || a.Kind == "spike" }

func (p *printer) when(e episodes) string {
	first, last := e.span()
	return words.Period(first, last, p.zone) + ", " + words.Count(e.records(), "record")
}

// outcome says how an episode ended. One that only went quiet must not pass for one that was fixed.
func (p *printer) outcome(a rules.Alert) string {
	switch {
	case a.Status != rules.Resolved:
		return "still firing where the log ends"
	case a.EndReason != rules.Recovered:
		return "went quiet after that; no recovery was logged"
	case a.EndsAt.IsZero():
		return "recovered"
	}
	return "recovered at " + words.Timestamp(a.EndsAt, p.zone)
}

func (p *printer) deadline(a rules.Alert) []string {
	if a.Deadline.IsZero() {
		return nil
	}
	text := words.Timestamp(a.Deadline, p.zone)
	switch left := a.Deadline.Sub(a.LastSeen); {
	case a.EndReason == rules.Recovered:
		if a.EndsAt.Before(a.Deadline) {
			text += ", averted"
		}
	case left <= 0 || p.result.Stats.Last.After(a.Deadline):
		text += ", which had passed by the end of the logs"
	default:
		text += ", " + words.Roughly(left) + " after the last of these records"
	}
	return []string{text}
}

const maxHosts = 3

type printer struct {
	zone   *time.Location
	result *summary.Result
}
