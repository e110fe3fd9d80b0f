package rules

import (
	"maps"
	"slices"
	"time"
)

// lateGrace is how long an episode whose records come already overdue stays open for the next.
const lateGrace = 5 * time.Second

func (e *Engine) fire(g *group, at time.Time) {
	g.Fired = true
	g.StartsAt = at
	g.ID = episodeID(g.rule.Rule, g.key, g.began, g.serial)
	delete(g.rule.lapsed, g.key)
	e.changed(g)
	e.findCause(g, at)
	e.explainSymptoms(g, at)
}

// end closes an episode. Its group lingers, in case a late record belongs to it.
func (e *Engine) end(g *group, reason EndReason, at time.Time) {
	if g.Fired {
		e.freeze(g)
		g.EndReason = reason
		g.EndsAt = later(at, later(g.StartsAt, g.LastSeen))
		e.changed(g)
		e.releaseSymptoms(g)
	} else {
		g.episode = &episode{EndsAt: at}
	}
	e.reschedule(g)
}

func (g *group) quietAt() time.Time {
	if g.LastSeen.IsZero() {
		return g.LastSeen
	}
	return later(later(g.LastSeen, g.Deadline), g.StartsAt).Add(g.rule.quiet)
}

func (g *group) escalatesAt() time.Time {
	if g.Escalated || g.rule.escalation.severity == "" {
		return time.Time{}
	}
	return after(g.Deadline, -g.rule.escalation.before)
}

func (e *Engine) escalateIfDue(g *group, now time.Time) {
	if at := g.escalatesAt(); g.firing() && !at.IsZero() && !at.After(later(now, g.clock.now)) {
		g.Escalated = true
		e.changed(g)
	}
}

// due returns when the open episode changes by itself, in its records' time. Zero means never.
func (g *group) due() time.Time {
	switch {
	case g.Count == 0 || g.EndReason != "":
		return time.Time{}
	case !g.Fired:
		at, _ := g.rule.detector.due(g.episode, g.rule.Rule)
		return at
	case !g.escalatesAt().IsZero():
		return g.escalatesAt()
	}
	return g.quietAt()
}

// reschedule sets the group's timer by its clock, which runs ahead of records that come late.
func (e *Engine) reschedule(g *group) {
	wake := g.due()
	switch {
	case g.Count == 0 || g.EndReason != "":
		// The second is for an episode that begins in the same one, whose ID must differ.
		wake = after(g.EndsAt, g.lag+time.Second)
	case !g.Fired || g.waitsInFull() && g.escalatesAt().IsZero():
		wake = after(wake, g.lag)
	case g.escalatesAt().IsZero() && !wake.IsZero():
		wake = later(wake, g.LastSeen.Add(g.lag+min(g.rule.quiet, lateGrace)))
	}
	g.clock.schedule(g, wake)
	g.rule.touch(g)
}

// waitsInFull reports whether records that come already overdue are known to be of trouble that goes on.
func (g *group) waitsInFull() bool { return g.reopened || g.clock.slow && g.lag > g.rule.quiet }

// expire acts on a group's timer.
func (e *Engine) expire(g *group) {
	if g.due().IsZero() {
		g.rule.remove(g)
		return
	}
	// The host may have proved slow since the timer was set.
	e.reschedule(g)
	if g.wake.Before(g.clock.now) {
		e.step(g)
	}
}

// settle brings a group up to a record's time, which its clock may not have reached.
func (e *Engine) settle(g *group, now time.Time) {
	for due := g.due(); !due.IsZero() && due.Before(now); due = g.due() {
		e.step(g)
	}
}

// step makes the change that is due.
func (e *Engine) step(g *group) {
	at := g.due()
	switch {
	case g.Fired && g.escalatesAt().IsZero():
		e.end(g, Quiet, at)
		return
	case g.Fired:
		e.escalateIfDue(g, at)
	default:
		if _, fires := g.rule.detector.due(g.episode, g.rule.Rule); !fires {
			g.rule.remember(g)
			e.end(g, Quiet, at)
			return
		}
		e.fire(g, at)
	}
	e.reschedule(g)
}

func (s *ruleState) pendingAlerts() (alerts []Alert) {
	pending := maps.Clone(s.lapsed)
	for key, g := range s.groups {
		if g.Count == 0 || g.Fired {
			continue
		}
		if earlier := pending[key]; earlier != nil {
			merged := episode{FirstSeen: earlier.FirstSeen}
			merged.absorb(earlier.episode)
			merged.absorb(g.episode)
			merged.Product = g.Product
			g = &group{episode: &merged, key: key, labels: g.labels}
		}
		pending[key] = g
	}
	for _, g := range slices.SortedFunc(maps.Values(pending), byKey) {
		alert := g.alert(s.Rule, g.labels)
		alert.ID = episodeID(s.Rule, g.key, g.FirstSeen, -1)
		alerts = append(alerts, alert)
	}
	return alerts
}
