package page

import (
	"cmp"
	"slices"

	"github.com/tocsin/tocsin/internal/output/summary"
	"github.com/tocsin/tocsin/internal/output/words"
	"github.com/tocsin/tocsin/rules"
)

// fullAlerts is how many alerts of a group have all of their evidence. The others have their first and last record.
const fullAlerts = 20

// alertGroup is alerts of one kind. Its first stands for them all until the reader asks for the rest.
type alertGroup struct {
	ID     string
	Alerts []alertView
}

type alertView struct {
	*rules.Alert
	Root, Open, Later bool

	brief    bool
	incident *rules.Incident
	page     *view
}

// groups sorts alerts into groups: an incident's root first, then the most severe, then the earliest.
// incident is nil if they belong to none.
func (v *view) groups(id string, alerts []*rules.Alert, incident *rules.Incident) (groups []alertGroup) {
	isRoot := func(a *rules.Alert) bool { return incident != nil && a.ID == incident.Root }
	slices.SortFunc(alerts, func(a, b *rules.Alert) int {
		return cmp.Or(
			summary.TrueFirst(isRoot(a), isRoot(b)),
			summary.MostSevereFirst(a.Severity, b.Severity),
			cmp.Compare(a.Status, b.Status), // An alert that has ended must not stand for one that is firing.
			a.FirstSeen.Compare(b.FirstSeen),
			cmp.Compare(a.ID, b.ID),
		)
	})
	type kind struct{ rule, pattern string }
	index := map[kind]int{}
	for _, a := range alerts {
		key := kind{rule: a.Rule, pattern: a.Labels["pattern"]}
		if _, seen := index[key]; !seen {
			index[key] = len(groups)
			groups = append(groups, alertGroup{ID: "like-" + shortHash(id, key.rule, key.pattern)})
		}
		group := &groups[index[key]]
		group.Alerts = append(group.Alerts, alertView{
			Alert:    a,
			Root:     isRoot(a),
			Open:     incident != nil && a == alerts[0],
			Later:    len(group.Alerts) > 0,
			brief:    len(group.Alerts) >= fullAlerts,
			incident: incident,
			page:     v,
		})
	}
	return groups
}

// hostsOf returns an alert's hosts. A fleet-wide alert has none unless it collects them.
func hostsOf(a *rules.Alert) []string {
	if host := a.Labels["host"]; host != "" {
		return []string{host}
	}
	return a.Collected["host"]
}

func (a alertView) Hosts() []string  { return hostsOf(a.Alert) }
func (a alertView) Place() string    { return words.Place(*a.Alert) }
func (a alertView) When() string     { return words.Period(a.FirstSeen, a.LastSeen, a.page.zone) }
func (a alertView) Due() string      { return a.page.deadline(a.Alert) }
func (a alertView) Plot() *plot      { return a.page.plot(a.Alert) }
func (a alertView) Headline() string { return a.page.inZone(a.Summary) }

// Tentative reports whether to name only the rule. A pending alert's summary would state as a fact what a rolling
// restart also logs.
func (a alertView) Tentative() bool { return a.Status == rules.Pending && !a.page.OpenTheRest }

// Grade is the severity, or "pending" for what has not fired.
func (a alertView) Grade() string {
	if a.Status == rules.Pending {
		return string(rules.Pending)
	}
	return string(a.Severity)
}

// Advice is empty if the incident has said the same already.
func (a alertView) Advice() advice {
	if a.incident != nil && a.incident.Cause == a.Cause && a.incident.Fix == a.Fix {
		return advice{}
	}
	return a.page.advice(a.Cause, a.Fix, a.Links)
}

// Outcome says how the episode ended. One that only went quiet must not pass for one that was fixed.
func (a alertView) Outcome() string {
	switch {
	case a.Status == rules.Pending:
		return "not enough to fire"
	case a.Status == rules.Firing:
		return "firing"
	case a.EndReason != rules.Recovered:
		return "went quiet, with no recovery logged"
	case a.EndsAt.IsZero():
		return "recovered"
	}
	return "recovered at " + words.Timestamp(a.EndsAt, a.page.zone)
}

// Records returns the evidence to show.
func (a alertView) Records() []rules.Evidence {
	if !a.brief || len(a.Evidence) <= 2 {
		return a.Evidence
	}
	return []rules.Evidence{a.Evidence[0], a.Evidence[len(a.Evidence)-1]}
}

// deadline says when an alert's deadline is, and whether it has passed. It is empty if there is none.
func (v *view) deadline(a *rules.Alert) string {
	if a.Deadline.IsZero() {
		return ""
	}
	text := words.Timestamp(a.Deadline, v.zone)
	left := a.Deadline.Sub(v.end)
	switch {
	case a.EndReason == rules.Recovered && a.EndsAt.Before(a.Deadline):
		return text + ", averted"
	case v.Live != nil && left <= 0:
		return text + ", which has passed"
	case v.Live != nil:
		return text + ", in " + words.Roughly(left)
	case v.end.IsZero():
		return text
	case left <= 0:
		return text + ", which had passed by the end of the logs"
	}
	return text + ", " + words.Roughly(left) + " after the end of the logs"
}
