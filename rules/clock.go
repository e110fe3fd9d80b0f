package rules

import (
	"container/heap"
	"maps"
	"slices"
	"strings"
	"time"
)

// maxClocks is how many hosts are followed before those with no group are forgotten.
const maxClocks = 50_000

// clock is one host's time, or the fleet's, and the groups that wait on it.
type clock struct {
	host  string
	now   time.Time
	first time.Time // that its log shows, from which a learning period counts
	// One record's time may be wrong, so the clock follows the earlier of the last two.
	last, agreed time.Time
	heard        bool          // since the wall clock last moved
	ahead        time.Duration // of the wall clock
	// slow means that its records keep coming the same time behind the wall clock, unlike a backlog's.
	slow   bool
	pace   pace
	timers timers
	groups int
}

func (c *clock) begin(at time.Time) {
	if c.first.IsZero() || at.Before(c.first) && c.first.Sub(at) < longQuiet {
		c.first = at
	}
}

// schedule sets when the group is next looked at. A zero time means never.
func (c *clock) schedule(g *group, wake time.Time) {
	g.wake = wake
	switch {
	case g.slot >= 0 && wake.IsZero():
		heap.Remove(&c.timers, g.slot)
	case g.slot >= 0:
		heap.Fix(&c.timers, g.slot)
	case !wake.IsZero():
		heap.Push(&c.timers, g)
	}
}

type timers []*group

func (t timers) Len() int           { return len(t) }
func (t timers) Less(i, j int) bool { return t[i].wake.Before(t[j].wake) }

func (t timers) Swap(i, j int) {
	t[i], t[j] = t[j], t[i]
	t[i].slot, t[j].slot = i, j
}

func (t *timers) Push(g any) {
	g.(*group).slot = len(*t)
	*t = append(*t, g.(*group))
}

func (t *timers) Pop() any {
	last := len(*t) - 1
	g := (*t)[last]
	(*t)[last], *t, g.slot = nil, (*t)[:last], -1
	return g
}

func (e *Engine) clockOf(host string) *clock {
	c := e.clocks[host]
	if c == nil {
		if len(e.clocks) >= e.sweepAt {
			maps.DeleteFunc(e.clocks, func(_ string, c *clock) bool { return c.groups == 0 })
			e.sweepAt = len(e.clocks) + maxClocks
		}
		c = &clock{host: strings.Clone(host), now: e.wall}
		e.clocks[c.host] = c
	}
	return c
}

// hear moves a host's clock by one of its records.
func (e *Engine) hear(c *clock, at time.Time) {
	if at.IsZero() {
		return
	}
	c.agreed = at
	if c.last.Before(at) {
		c.agreed = c.last
	}
	c.last = at
	c.heard = true
	c.begin(at)
	e.advanceHost(c, c.agreed)
}

// advanceHost also moves the fleet's clock, which is the second latest of the hosts', so that no one
// host can move it.
func (e *Engine) advanceHost(c *clock, now time.Time) {
	if !now.After(c.now) {
		return
	}
	e.run(c, now)
	switch {
	case len(e.clocks) == 1:
		e.leader = c
		e.run(&e.fleet, now)
	case e.leader == nil || e.leader == c:
		e.leader = c
	case now.After(e.leader.now):
		e.run(&e.fleet, e.leader.now)
		e.leader = c
	default:
		e.run(&e.fleet, now)
	}
}

func (e *Engine) run(c *clock, now time.Time) {
	c.now = later(c.now, now)
	for len(c.timers) > 0 && c.timers[0].wake.Before(c.now) {
		e.expire(c.timers[0])
	}
}

// AdvanceHost says that a host's log has reached a time, and returns the alerts that this changes.
func (e *Engine) AdvanceHost(host string, now time.Time) []Alert {
	c := e.clockOf(host)
	c.begin(now.UTC())
	e.advanceHost(c, now.UTC())
	return e.takeChanges()
}

// Advance says that it is now that time everywhere, and returns the alerts that this changes. Call it
// only when every log has been read to its end.
func (e *Engine) Advance(now time.Time) []Alert {
	e.wall = now.UTC().Round(0)
	for _, c := range e.clocks {
		if c.heard {
			e.followDrift(c)
		}
		e.run(c, e.wall.Add(c.ahead))
	}
	e.run(&e.fleet, e.wall)
	changes := e.takeChanges()
	slices.SortStableFunc(changes, func(a, b Alert) int { return strings.Compare(a.ID, b.ID) })
	return changes
}

// pace is how far behind the wall clock a host's latest record once was. It is a stored format.
type pace struct {
	At     time.Time     `json:"at,omitzero"`
	Behind time.Duration `json:"behind,omitempty"`
}

func (c *clock) keepPace(wall time.Time) {
	const jitter = 2 * time.Second
	if passed := wall.Sub(c.pace.At); passed > 2*jitter {
		behind := wall.Sub(c.last)
		c.slow = !c.pace.At.IsZero() && (behind-c.pace.Behind).Abs() <= min(jitter+passed/10, time.Minute)
		c.pace = pace{wall, behind}
	}
}

// followDrift lets a host whose clock is fast keep its own time, and come back when that is set right.
func (e *Engine) followDrift(c *clock) {
	const setBack = time.Minute
	c.keepPace(e.wall)
	c.heard = false
	c.ahead = max(c.agreed.Sub(e.wall), 0)
	if now := e.wall.Add(c.ahead); c.now.Sub(now) > setBack {
		c.now = now
		for _, g := range slices.Clone(c.timers) {
			g.lag = 0
			e.reschedule(g)
		}
	}
}
