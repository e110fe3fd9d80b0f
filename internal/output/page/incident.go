package page

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"github.com/tocsin/tocsin/internal/output/words"
	"github.com/tocsin/tocsin/rules"
	"github.com/tocsin/tocsin/rules/alert"
)

// namedHosts is how many hosts a sentence names.
const namedHosts = 3

type incidentView struct {
	rules.Incident
	Open, Later bool
	Groups      []alertGroup
	// Shown counts the alerts in Groups. Missing counts those that a bound has left out.
	Shown, Missing int

	members []*rules.Alert
	page    *view
}

// step is a moment of an incident's story.
type step struct {
	Time, Offset string
	// The sentence is in three parts, so that the host stands out in it.
	Lead, Host, Rest string
	AtFault          bool
}

func (v *view) incident(incident rules.Incident, members []*rules.Alert, later bool) incidentView {
	groups := v.groups(incident.ID, members, &incident)
	for _, group := range groups {
		group.Alerts[0].Later = later
	}
	return incidentView{
		Incident: incident,
		Later:    later,
		Groups:   groups,
		Shown:    len(members),
		Missing:  max(len(incident.Alerts)-len(members), 0),
		members:  members,
		page:     v,
	}
}

func (i incidentView) Headline() string { return i.page.inZone(i.Title) }

func (i incidentView) Advice() advice { return i.page.advice(i.Cause, i.Fix, i.Links) }

// Scope says when it was, how it stands and how far it reached.
func (i incidentView) Scope() string {
	when := words.Period(i.StartsAt, cmp.Or(i.EndsAt, i.StartsAt), i.page.zone)
	if i.Status == rules.Firing && !i.StartsAt.IsZero() {
		when = "since " + when
	}
	scope := when + " · " + words.Count(i.Shown+i.Missing, "alert")
	if len(i.Hosts) > 0 {
		scope += " on " + words.ListUpTo(i.Hosts, namedHosts)
	}
	return scope
}

// State is "firing", "ended", or "went quiet" if no recovery was logged. That must not pass for a repair.
func (i incidentView) State() string {
	switch {
	case i.Status == rules.Firing:
		return "firing"
	case slices.ContainsFunc(i.members, func(a *rules.Alert) bool { return a.EndReason == rules.Recovered }):
		return "ended"
	}
	return "went quiet"
}

// Deadline describes the nearest deadline that still stands, and whose it is.
func (i incidentView) Deadline() string {
	var nearest *rules.Alert
	for _, a := range i.members {
		if a.Status == rules.Firing && !a.Deadline.IsZero() && (nearest == nil || a.Deadline.Before(nearest.Deadline)) {
			nearest = a
		}
	}
	if nearest == nil {
		return ""
	}
	return "Deadline on " + words.Place(*nearest) + ": " + i.page.deadline(nearest)
}

// CulpritHosts are matched by the host filter, since a culprit often raises no alert.
func (i incidentView) CulpritHosts() (hosts []string) {
	for _, culprit := range i.Culprits {
		hosts = append(hosts, culprit.Host)
	}
	return distinct(hosts)
}

// FormerIDs are those of the incidents that were merged into this one.
func (i incidentView) FormerIDs() []string {
	if i.page.Live == nil {
		return nil
	}
	return i.page.Live.FormerIDs[i.ID]
}

func (i incidentView) Before() []step { return i.steps(i.Changes) }
func (i incidentView) Events() []step { return i.steps(i.Timeline) }

// steps dates each moment, and measures it from the incident's first sign.
func (i incidentView) steps(moments []alert.Moment) (steps []step) {
	first := i.StartsAt
	if len(i.Timeline) > 0 {
		first = i.Timeline[0].Time
	}
	zone := i.page.zone
	culprits := i.CulpritHosts()
	for _, m := range moments {
		s := step{Host: m.Host, AtFault: slices.Contains(culprits, m.Host)}
		s.Lead, s.Rest = aroundHost(i.page.inZone(m.What), m)
		if !m.Time.IsZero() && !first.IsZero() {
			s.Time = m.Time.In(zone).Format(time.TimeOnly)
			s.Offset = offset(m.Time.Unix() - first.Unix())
			const dayAndZone = time.DateOnly + " MST"
			if m.Time.In(zone).Format(dayAndZone) != i.StartsAt.In(zone).Format(dayAndZone) {
				s.Time = m.Time.In(zone).Format("Jan 2 15:04:05 MST")
			}
		}
		steps = append(steps, s)
	}
	return steps
}

// aroundHost returns the text before and after a moment's host. If the text does not name it, it is put first.
func aroundHost(text string, m alert.Moment) (lead, rest string) {
	if m.Host == "" {
		return text, ""
	}
	done := 0
	for word := range strings.SplitSeq(text, " ") {
		if strings.TrimRight(word, ":,.)") == m.Host {
			return text[:done], text[done+len(m.Host):]
		}
		done += len(word) + 1
	}
	if m.Product == "" {
		return "", ": " + text
	}
	return "", " (" + m.Product + "): " + text
}

// offset writes seconds as in "+1m5s", and none as nothing.
func offset(seconds int64) string {
	if seconds == 0 {
		return ""
	}
	text := (time.Duration(seconds) * time.Second).String()
	if rest, negative := strings.CutPrefix(text, "-"); negative {
		return "−" + rest
	}
	return "+" + text
}
