package engine

import "github.com/tocsin/tocsin/rules/alert"

// change is an alert to report. It is written out when the call ends, so it shows any explanation
// that the same record brought.
type change struct {
	group   *group
	episode *episode
	frozen  *alert.Alert // set if it had to be written out sooner
}

// changed notes that the group's episode is to be reported.
func (e *Engine) changed(g *group) {
	if ep := g.episode; !ep.hasChange {
		ep.hasChange = true
		ep.changeIndex = len(e.changes)
		e.changes = append(e.changes, change{group: g, episode: ep})
	}
}

// freeze writes out a waiting change before the episode ends, so that its firing is reported too.
func (e *Engine) freeze(g *group) {
	if ep := g.episode; ep.hasChange {
		e.changes[ep.changeIndex].frozen = new(g.toAlert())
		ep.hasChange = false
	}
}

// takeChanges returns the alerts that have changed since it was last called.
func (e *Engine) takeChanges() []alert.Alert {
	e.correlator.Advance(e.fleet.now)
	countedBy := e.current.countedBy
	e.current.countedBy = countedBy[:0]
	if len(e.changes) == 0 && len(e.links) == 0 {
		return nil
	}
	alerts := make([]alert.Alert, len(e.changes))
	for i, c := range e.changes {
		c.episode.hasChange = false
		if c.frozen != nil {
			alerts[i] = *c.frozen
		} else {
			alerts[i] = c.episode.toAlert(c.group.rule, c.group.labels)
		}
	}
	e.correlate(alerts, countedBy)
	e.changes = nil
	e.correlator.Advance(e.fleet.now)
	return alerts
}
