package page

import (
	"cmp"
	"maps"
	"slices"

	"github.com/tocsin/tocsin/rules"
)

// arrangeAlerts puts each alert under its incident, among the others, or among the pending.
func (v *view) arrangeAlerts() {
	byIncident := map[string][]*rules.Alert{}
	for i := range v.result.Alerts {
		if a := &v.result.Alerts[i]; a.Status != rules.Pending {
			byIncident[a.Incident] = append(byIncident[a.Incident], a)
		}
	}
	for i, incident := range v.inOrder() {
		v.Incidents = append(v.Incidents, v.incident(incident, byIncident[incident.ID], i >= listLength))
		delete(byIncident, incident.ID)
	}
	v.openTheOnlyOne()
	v.Others = v.groups("others", slices.Concat(slices.Collect(maps.Values(byIncident))...), nil)
	var pending []*rules.Alert
	for _, a := range v.result.Pending() {
		pending = append(pending, &a)
	}
	v.Pending = v.groups("pending", pending, nil)
}

// inOrder returns the incidents worst first. For a watch, those that have ended follow, latest first.
func (v *view) inOrder() []rules.Incident {
	if v.Live == nil {
		return v.result.Incidents
	}
	return slices.SortedStableFunc(slices.Values(v.result.Incidents), func(a, b rules.Incident) int {
		return cmp.Or(cmp.Compare(a.Status, b.Status), b.EndsAt.Compare(a.EndsAt))
	})
}

// openTheOnlyOne unfolds an incident that has no rival. Several stay folded, and so make their own index.
func (v *view) openTheOnlyOne() {
	var current []int
	for i, incident := range v.Incidents {
		if v.counts(incident.Status) && incident.Severity.AtLeast(rules.Warning) {
			current = append(current, i)
		}
	}
	if len(current) == 1 {
		v.Incidents[current[0]].Open = true
	}
}

// counts reports whether something of this status bears on the verdict. To a watch, what has ended is history.
func (v *view) counts(status rules.Status) bool { return v.Live == nil || status == rules.Firing }

// listChoices finds what the filters offer. A host that logged nothing is offered too, if it is a culprit.
func (v *view) listChoices() {
	hosts := slices.Clone(v.result.Stats.Hosts)
	products := slices.Clone(v.result.Stats.Products)
	for i := range v.result.Alerts {
		hosts = append(hosts, hostsOf(&v.result.Alerts[i])...)
		products = append(products, v.result.Alerts[i].Labels["product"])
	}
	for _, incident := range v.result.Incidents {
		for _, culprit := range incident.Culprits {
			hosts = append(hosts, culprit.Host)
		}
	}
	v.Hosts = distinct(hosts)
	v.Products = distinct(products)
}

// distinct sorts names, and drops the repeated and the empty.
func distinct(names []string) []string {
	slices.Sort(names)
	return slices.DeleteFunc(slices.Compact(names), func(name string) bool { return name == "" })
}
