package engine

import (
	"time"

	"github.com/tocsin/tocsin/rules/internal/spec"
)

// symptomTail is how long a symptom may outlast its cause before it counts as trouble of its own.
const symptomTail = time.Minute

// firingAt reports whether the group is firing at a time that its own clock may not have reached.
func (g *group) firingAt(at time.Time) bool {
	return g.episode.firing() && (g.quietAt().IsZero() || !g.quietAt().Before(at))
}

// groupsInScope returns the groups of a rule that share a host with g. A cause that spans hosts reaches all.
func (e *Engine) groupsInScope(g *group, other *spec.Rule, otherIsCause bool) []*group {
	s := e.states[other.Index]
	switch {
	case s == nil:
		return nil
	case g.rule.PerHost() && (other.PerHost() || otherIsCause):
		return s.on(g.owner.hostOf(g.labels))
	case !g.rule.PerHost() && (!other.PerHost() || !otherIsCause):
		return s.all()
	}
	return nil
}

// findCause looks for a firing alert that explains g, and reports whether it found one.
func (e *Engine) findCause(g *group, at time.Time) bool {
	for _, rule := range g.rule.Causes {
		for _, cause := range e.groupsInScope(g, rule, true) {
			if cause.firingAt(at) {
				e.explain(g, rule.ID)
				return true
			}
		}
	}
	return false
}

// explain records the ID of the rule that explains g, or with "" that none does.
func (e *Engine) explain(g *group, cause string) {
	g.episode.CauseEnded = time.Time{}
	if g.episode.ExplainedBy != cause {
		g.episode.ExplainedBy = cause
		e.changed(g)
	}
}

// explainSymptoms marks the firing alerts that a newly fired cause explains.
func (e *Engine) explainSymptoms(cause *group, at time.Time) {
	for _, rule := range cause.rule.Symptoms {
		for _, g := range e.groupsInScope(cause, rule, false) {
			if g.firingAt(at) && (g.episode.ExplainedBy == "" || !g.episode.CauseEnded.IsZero()) {
				e.explain(g, cause.rule.ID)
			}
		}
	}
}

// releaseSymptoms tells the symptoms of a cause that it has ended.
func (e *Engine) releaseSymptoms(cause *group) {
	for _, rule := range cause.rule.Symptoms {
		for _, g := range e.groupsInScope(cause, rule, false) {
			if g.episode.firing() && g.episode.ExplainedBy == cause.rule.ID {
				g.episode.CauseEnded = cause.episode.EndsAt
			}
		}
	}
}

// reconsiderCause lets a symptom stand alone once its records go on well after its cause has ended.
func (e *Engine) reconsiderCause(g *group, at time.Time) {
	if g.episode.ExplainedBy == "" {
		return
	}
	rule := e.set.ByID[g.episode.ExplainedBy]
	if rule != nil && g.episode.CauseEnded.IsZero() {
		for _, cause := range e.groupsInScope(g, rule, true) {
			if cause.clock == g.clock {
				e.settle(cause, at)
			}
		}
	}
	causeEnded := g.episode.CauseEnded
	outlasted := rule == nil || !causeEnded.IsZero() && at.Sub(causeEnded) > symptomTail
	if outlasted && !e.findCause(g, at) {
		e.explain(g, "")
	}
}
