package engine

import (
	"maps"
	"slices"
	"time"

	"github.com/tocsin/tocsin/rules/alert"
	"github.com/tocsin/tocsin/rules/internal/detect"
	"github.com/tocsin/tocsin/rules/internal/spec"
)

// symptomTail is how long a symptom may outlast its cause before it counts as trouble of its own.
const symptomTail = time.Minute

// firingAt reports whether the group is firing at a time that its own clock may not have reached.
func (g *group) firingAt(at time.Time) bool {
	return g.episode.firing() && (g.quietAt().IsZero() || !g.quietAt().Before(at))
}

// label returns the group's value of a label, or "" if it has none.
func (g *group) label(name string) string {
	if i := slices.Index(g.rule.GroupBy, name); i >= 0 {
		return g.labels[i]
	}
	return ""
}

// inScope reports whether two groups on one host share what an edge asks. An unknown value excludes nothing.
func inScope(edge spec.Edge, a, b *group) bool {
	cause := a
	if a.rule != edge.Cause {
		cause = b
	}
	return compatible(a.label(spec.TaskLabel), b.label(spec.TaskLabel)) &&
		compatible(cause.episode.Product, edge.CauseProduct) &&
		(edge.Scope == spec.SameHost || compatible(a.episode.Product, b.episode.Product))
}

// across returns the firing groups at the other end of one of g's edges, in a fixed order.
func (e *Engine) across(edge spec.Edge, g *group) []*group {
	other := edge.Cause
	if g.rule == edge.Cause {
		other = edge.Symptom
	}
	s := e.states[other.Index]
	if s == nil || edge.Cause.PerHost() && !edge.Symptom.PerHost() {
		return nil
	}
	candidates := maps.Values(s.groups)
	switch {
	case edge.Scope == spec.SameTask && slices.Equal(g.rule.GroupBy, other.GroupBy):
		// A host may have thousands of tasks, so they are not searched.
		candidates = slices.Values([]*group{s.groups[g.key]})
	case edge.Cause.PerHost():
		candidates = s.on(g.label("host"))
	}
	var found []*group
	for candidate := range candidates {
		if candidate != nil && candidate.episode.firing() && inScope(edge, g, candidate) {
			found = append(found, candidate)
		}
	}
	slices.SortFunc(found, byKey)
	return found
}

// explain derives g's explanation from the causes that are firing. Of several, it keeps the one that it has.
func (e *Engine) explain(g *group, at time.Time) {
	ep := g.episode
	var by string
	var severity alert.Severity
	for _, edge := range g.rule.Causes() {
		for _, cause := range e.across(edge, g) {
			if !cause.firingAt(at) {
				continue
			}
			if edge.Written {
				e.link(cause.episode, ep)
			}
			if by == "" || cause.rule.ID == ep.ExplainedBy {
				by = cause.rule.ID
			}
			if own := cause.episode.severity(cause.rule); own.AtLeast(severity) {
				severity = own
			}
		}
	}
	ep.CauseEnded = time.Time{}
	if by != ep.ExplainedBy || severity != ep.ExplainedSeverity {
		ep.ExplainedBy = by
		ep.ExplainedSeverity = severity
		e.changed(g)
	}
}

// explainSymptoms tells the symptoms of a cause that it is firing, or has become more severe.
func (e *Engine) explainSymptoms(cause *group, at time.Time) {
	for _, edge := range cause.rule.Symptoms() {
		for _, g := range e.across(edge, cause) {
			if g.firingAt(at) {
				e.explain(g, at)
				e.reschedule(g)
			}
		}
	}
}

// releaseSymptoms starts the tail of the symptoms of a cause that has ended.
func (e *Engine) releaseSymptoms(cause *group) {
	for _, edge := range cause.rule.Symptoms() {
		for _, g := range e.across(edge, cause) {
			if g.episode.ExplainedBy != "" {
				g.episode.CauseEnded = detect.Later(g.episode.CauseEnded, cause.episode.EndsAt)
				e.reschedule(g)
			}
		}
	}
}

// tailEndsAt returns when the explanation of a group that stays silent is next derived. Zero means that no
// cause has ended. A symptom whose records stopped with its cause is over, and must not page while it waits
// out its quiet period. One that lasts in silence, such as a seal, stands alone after that long.
func (g *group) tailEndsAt() time.Time {
	end := detect.After(g.episode.CauseEnded, symptomTail)
	if end.IsZero() {
		return end
	}
	return detect.Later(end, g.episode.LastSeen.Add(spec.DefaultQuiet))
}

// reconsiderCause brings a symptom's causes, and then its tail, up to the time of its latest record.
func (e *Engine) reconsiderCause(g *group, at time.Time) {
	if g.episode.ExplainedBy == "" {
		return
	}
	for _, edge := range g.rule.Causes() {
		for _, cause := range e.across(edge, g) {
			if cause.clock == g.clock {
				e.settle(cause, at)
			}
		}
	}
	if end := detect.After(g.episode.CauseEnded, symptomTail); !end.IsZero() && end.Before(at) {
		e.explain(g, at)
	}
}

// recheckExplanation is for a restored group, whose cause may have been dropped or changed with its rule.
func (e *Engine) recheckExplanation(g *group) {
	ep := g.episode
	if !ep.firing() || ep.ExplainedBy == "" {
		return
	}
	i := slices.IndexFunc(g.rule.Causes(), func(edge spec.Edge) bool { return edge.Cause.ID == ep.ExplainedBy })
	if i >= 0 && ep.ExplainedSeverity == "" {
		// Format 1 did not store the severity.
		ep.ExplainedSeverity = g.rule.Causes()[i].Cause.Severity
	}
	if i < 0 || ep.CauseEnded.IsZero() {
		e.explain(g, ep.StartsAt)
		e.reschedule(g)
	}
}
