package rules

import (
	"cmp"
	"math"
	"slices"
	"time"

	"gopkg.in/yaml.v3"
)

const (
	// maxSpikeWindow is the most records that a window holds, and so the highest level that can be passed.
	maxSpikeWindow = 10_000
	// spikeAdapts is how far a level moves toward a higher count that did not fire, once a window.
	spikeAdapts = 0.05
)

// spike fires when a pattern comes much more often than it used to.
type spike struct {
	learn, within time.Duration
	factor        float64
	least         int
}

func (d *decoder) spike(n *yaml.Node) spike {
	m := d.mapping(n, "spike", "learn", "within", "factor", "min_count")
	s := spike{
		learn: d.duration(d.required(m, "learn"), "learn"), within: d.duration(d.required(m, "within"), "within"),
		factor: d.positive(d.required(m, "factor"), "factor"), least: cmp.Or(d.integer(m.values["min_count"], "min_count", 1, maxSpikeWindow), 1),
	}
	if s.factor > 0 && s.factor <= 1 {
		d.fail(m.values["factor"], "factor must be above 1, or the usual level would be a spike")
	}
	return s
}

func (s spike) period() time.Duration { return s.learn }

func (s spike) observe(ep *episode, r *record) verdict {
	if r.Time.IsZero() {
		return ignored
	}
	start := 0
	for start < len(ep.Window) && (r.Time.Sub(ep.Window[start].Time) >= s.within || len(ep.Window)-start >= maxSpikeWindow) {
		start++
	}
	ep.Window = append(ep.Window[start:], hit{Time: r.Time})
	count := float64(len(ep.Window))
	known := &r.study
	needed := max(float64(s.least), s.factor*max(math.Floor(known.Level), 1))
	switch spiking := count >= needed; {
	case known.learning:
		known.Level = max(known.Level, count)
		return tallied
	case ep.Fired && spiking:
	case ep.Fired:
		return ignored // the usual trickle must not keep the alert open
	case spiking:
		// The episode is the window, and not the trickle before it.
		ep.Count = len(ep.Window) - 1
		ep.FirstSeen = ep.Window[0].Time
		ep.Evidence = slices.DeleteFunc(ep.Evidence, func(k keptRecord) bool { return k.Time.Before(ep.FirstSeen) })
		return fires
	case count > known.Level && r.Time.Sub(ep.Holding) >= s.within:
		known.Level = known.Level + spikeAdapts*(count-known.Level)
		ep.Holding = r.Time
	}
	if needed-count >= evidenceEnds {
		return tallied
	}
	return counts
}

func (s spike) due(ep *episode, _ *Rule) (time.Time, bool) {
	return after(ep.LastSeen, s.within), false
}
