package rules

import "time"

// symptomTail is how long a symptom may outlast its cause before it counts as trouble of its own.
const symptomTail = time.Minute

// firingAt does not trust a group's status alone, since its clock may be behind the given time.
func (g *group) firingAt(at time.Time) bool {
	return g.firing() && (g.quietAt().IsZero() || !g.quietAt().Before(at))
}

// reach returns the groups of a rule that share a host with g. A cause that spans hosts reaches all.
func (e *Engine) reach(g *group, other *Rule, otherIsCause bool) []*group {
	s := e.states[other.index]
	switch {
	case s == nil:
		return nil
	case g.rule.perHost() && (other.perHost() || otherIsCause):
		return s.on(g.rule.hostOf(g.labels))
	case !g.rule.perHost() && (!other.perHost() || !otherIsCause):
		return s.all()
	}
	return nil
}

// findCause reports whether something that is firing explains g.
func (e *Engine) findCause(g *group, at time.Time) bool {
	for _, rule := range g.rule.causes {
		for _, cause := range e.reach(g, rule, true) {
			if cause.firingAt(at) {
				e.explain(g, rule.ID)
				return true
			}
		}
	}
	return false
}

func (e *Engine) explain(g *group, cause string) {
	g.CauseEnded = (time.Time{})
	if g.ExplainedBy != cause {
		g.ExplainedBy = cause
		e.changed(g)
	}
}

func (e *Engine) explainSymptoms(cause *group, at time.Time) {
	for _, rule := range cause.rule.symptoms {
		for _, g := range e.reach(cause, rule, false) {
			if g.firingAt(at) && (g.ExplainedBy == "" || !g.CauseEnded.IsZero()) {
				e.explain(g, cause.rule.ID)
			}
		}
	}
}

func (e *Engine) releaseSymptoms(cause *group) {
	for _, rule := range cause.rule.symptoms {
		for _, g := range e.reach(cause, rule, false) {
			if g.firing() && g.ExplainedBy == cause.rule.ID {
				g.CauseEnded = cause.EndsAt
			}
		}
	}
}

// reconsiderCause is called for each further record of a firing episode.
func (e *Engine) reconsiderCause(g *group, at time.Time) {
	if g.ExplainedBy == "" {
		return
	}
	rule := e.set.byID[g.ExplainedBy]
	if rule != nil && g.CauseEnded.IsZero() {
		for _, cause := range e.reach(g, rule, true) {
			if cause.clock == g.clock {
				e.settle(cause, at)
			}
		}
	}
	if outlasted := rule == nil || !g.CauseEnded.IsZero() && at.Sub(g.CauseEnded) > symptomTail; outlasted && !e.findCause(g, at) {
		e.explain(g, "")
	}
}
