package rules

import (
	"slices"
	"time"

	"github.com/tocsin/tocsin/parser"
)

// Engine applies a set of rules to events. It is not safe for concurrent use.
//
// Its methods return the alerts that have changed: fired, been raised in severity, gained or lost
// their explanation, or ended. An ended alert fires again, with the same ID, if a record that
// belongs to it comes late.
type Engine struct {
	set    *Set
	states []*ruleState // by the rule's index; nil until it is needed

	clocks  map[string]*clock
	sweepAt int
	leader  *clock // the latest of them
	fleet   clock
	wall    time.Time

	patterns          patternTable
	tutoring, tutored bool // it is reading a baseline, or has been given one

	work    scratch
	labels  []string
	key     []byte
	counted []*group // that have the record in hand already
	changes []change
}

// change is an alert to report. It is written out when the call ends, so it shows any explanation
// that the same record brought.
type change struct {
	group   *group
	episode *episode
	alert   *Alert // if it had to be written out sooner
}

// NewEngine returns an engine that has seen nothing.
func NewEngine(set *Set) *Engine {
	return &Engine{set: set, states: make([]*ruleState, len(set.rules)), clocks: map[string]*clock{}, sweepAt: maxClocks}
}

func (e *Engine) state(rule *Rule) *ruleState {
	if e.states[rule.index] == nil {
		e.states[rule.index] = newRuleState(rule)
	}
	return e.states[rule.index]
}

// Observe takes the next event. Events should come in order of time on each host. The engine keeps
// none of the event's memory.
func (e *Engine) Observe(event *parser.Event) []Alert {
	r := &e.work.record
	r.reset(event)
	host := e.clockOf(event.Host)
	e.hear(host, event.Time)
	e.counted = e.counted[:0]
	e.work.candidates = e.set.filter.candidates(e.work.candidates[:0], r)
	known := false
	for _, i := range e.work.candidates {
		if p := &e.set.probes[i]; !p.learns() && p.matches(r) {
			known = known || !p.rule.learns()
			if !e.tutoring || p.rule.learns() {
				e.apply(p, r, host)
			}
		}
	}
	if !known {
		e.observeUnknown(r, host)
	}
	return e.takeChanges()
}

// observeUnknown takes a record that no rule has a signature for.
func (e *Engine) observeUnknown(r *record, host *clock) {
	r.captures = r.captures[:0]
	if isTrouble(r) {
		r.pattern = e.patterns.of(r)
		r.pattern.count(r)
	}
	for _, i := range e.work.candidates {
		if p := &e.set.probes[i]; p.learns() && p.matches(r) {
			if r.pattern == nil {
				r.pattern = e.patterns.of(r)
			}
			e.apply(p, r, host)
		}
	}
}

func (e *Engine) apply(p *probe, r *record, host *clock) {
	s := e.state(p.rule)
	if idle := len(s.groups) == 0; p.role == roleUntil && len(s.hushes) == 0 || idle && (p.role == roleRecovery || p.role == roleThen) {
		return
	}
	e.labels = s.labelsOf(e.labels[:0], r)
	switch p.role {
	case roleUntil:
		s.endHush(p.suppression, r, e.labels)
	case roleAfter:
		s.beginHush(p.suppression, r, e.labels)
	case roleRecovery:
		for _, g := range e.related(s, r) {
			e.recover(g, r)
		}
	case roleThen:
		for _, g := range e.related(s, r) {
			e.follow(g, r)
		}
	case roleMatch:
		if !s.hushed(r, e.labels) && (!s.learns() || e.study(s, r, host)) {
			e.match(s, r, host)
		}
	}
}

// related returns the open groups that a "then" or a recovery line speaks of.
func (e *Engine) related(s *ruleState, r *record) []*group {
	var groups []*group
	e.key = appendKey(e.key[:0], e.labels)
	if s.groups[string(e.key)] != nil && !slices.Contains(e.labels, "") {
		groups = append(groups, s.groups[string(e.key)])
	} else {
		groups = s.on(r.Host)
	}
	return slices.DeleteFunc(groups, func(g *group) bool {
		if !agree(g.labels, e.labels) || !sameProduct(g.Product, r) || !s.perHost() && !slices.Contains(g.Hosts, r.Host) {
			return true
		}
		e.settle(g, r.Time)
		// A line from before the episode began says nothing of it.
		return g.Count == 0 || g.EndReason != "" || !r.Time.IsZero() && r.Time.Before(g.FirstSeen.Truncate(time.Second))
	})
}

// recover ends an episode. One that spans hosts ends when the last of them has recovered.
func (e *Engine) recover(g *group, r *record) {
	g.Hosts = slices.DeleteFunc(g.Hosts, func(host string) bool { return host == r.Host })
	if len(g.Hosts) > 0 {
		return
	}
	if !g.Fired && g.rule.Kind != "missing" {
		g.EndReason = Recovered
		g.EndsAt = r.Time
		g.rule.remember(g)
	}
	e.end(g, Recovered, r.Time)
}

func (e *Engine) follow(g *group, r *record) {
	switch g.rule.detector.(follower).follow(g.episode, r.Time) {
	case satisfied:
		e.end(g, Recovered, r.Time)
	case fires:
		e.counted = append(e.counted, g)
		e.count(g, r, fires)
	}
}

func (e *Engine) match(s *ruleState, r *record, host *clock) {
	e.key = appendKey(e.key[:0], e.labels)
	g := s.groups[string(e.key)]
	if g == nil {
		if n, ok := s.detector.(novelty); ok && !n.isNews(r) {
			return
		}
		if !s.perHost() {
			host = &e.fleet
		}
		g = s.add(e.labels, host)
		if g == nil {
			return
		}
	}
	e.settle(g, r.Time)
	switch {
	case g.EndReason == Quiet && !r.Time.After(g.EndsAt):
		g.EndReason = ""
		g.EndsAt = time.Time{}
		g.reopened = true
		e.changed(g)
	case g.EndReason != "":
		g.episode = &episode{}
		g.reopened = false
	}
	result := s.detector.observe(g.episode, r)
	if result == satisfied {
		e.end(g, Recovered, r.Time)
		g.episode = &episode{}
		result = s.detector.observe(g.episode, r)
	}
	switch {
	case result == ignored && g.Count == 0 && g.began.IsZero():
		s.remove(g)
	case result == ignored || slices.Contains(e.counted, g):
		e.reschedule(g)
	default:
		e.count(g, r, result)
	}
}

// count adds a record to the group's episode.
func (e *Engine) count(g *group, r *record, result verdict) {
	if g.Count == 0 {
		g.EndsAt = time.Time{} // that was how long the empty group would linger
		g.serial++
		if !g.began.Equal(r.Time) {
			g.serial = 0
			g.began = r.Time
		}
	}
	g.tally(r)
	if result != tallied {
		g.add(g.rule.Rule, r)
	}
	g.lag = 0
	if !r.Time.IsZero() {
		g.lag = max(g.clock.now.Sub(g.LastSeen), 0)
	}
	switch {
	case g.Fired:
		e.reconsiderCause(g, r.Time)
	case result == fires:
		e.fire(g, r.Time)
	}
	e.escalateIfDue(g, r.Time)
	e.reschedule(g)
}

func (e *Engine) changed(g *group) {
	if g.unreported == 0 {
		e.changes = append(e.changes, change{group: g, episode: g.episode})
		g.unreported = len(e.changes)
	}
}

// freeze writes out a waiting change before the episode ends, so that its firing is reported too.
func (e *Engine) freeze(g *group) {
	if g.unreported > 0 {
		e.changes[g.unreported-1].alert = new(g.alert(g.rule.Rule, g.labels))
		g.unreported = 0
	}
}

func (e *Engine) takeChanges() []Alert {
	if len(e.changes) == 0 {
		return nil
	}
	alerts := make([]Alert, len(e.changes))
	for i, c := range e.changes {
		c.episode.unreported = 0
		if c.alert != nil {
			alerts[i] = *c.alert
		} else {
			alerts[i] = c.episode.alert(c.group.rule.Rule, c.group.labels)
		}
	}
	e.changes = nil
	return alerts
}

// Open returns the alerts that are firing, by rule and labels.
func (e *Engine) Open() []Alert {
	var alerts []Alert
	for _, s := range e.states {
		if s == nil {
			continue
		}
		for _, g := range s.all() {
			if g.firing() {
				alerts = append(alerts, g.alert(s.Rule, g.labels))
			}
		}
	}
	return alerts
}

// Pending returns one alert for each group whose matches did not meet their rule's condition, unless
// the group has fired since.
func (e *Engine) Pending() []Alert {
	var alerts []Alert
	for _, s := range e.states {
		if s != nil && s.pending {
			alerts = append(alerts, s.pendingAlerts()...)
		}
	}
	return alerts
}

// Evicted returns, by rule ID, how many groups were dropped because the rule had too many.
func (e *Engine) Evicted() map[string]int {
	evicted := map[string]int{}
	for _, s := range e.states {
		if s != nil && s.evicted > 0 {
			evicted[s.ID] = s.evicted
		}
	}
	return evicted
}
