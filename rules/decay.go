package rules

import (
	"slices"
	"time"

	"gopkg.in/yaml.v3"
)

const (
	// decayFall is the share of its value that a sample must have lost.
	decayFall = 0.25
	// The implied deadline stands still if it moves by no more than the larger of these. Leases are in
	// whole seconds, and clocks drift.
	decaySlack      = 2 * time.Second
	decaySlackShare = 0.1

	maxSamples = 64
	// farthest keeps an absurd value from overflowing a time.Duration.
	farthest = 100 * 365 * 24 * 3600
)

// decay fires when a value runs down toward a fixed moment.
type decay struct {
	field  string
	factor float64
}

func (d *decoder) decay(n *yaml.Node) decay {
	m := d.mapping(n, "decay", "field", "factor")
	return decay{d.text(d.required(m, "field"), "field"), d.positive(d.required(m, "factor"), "factor")}
}

func (d decay) deadline(s Sample) time.Time {
	return s.Time.Add(time.Duration(min(d.factor*s.Seconds, farthest) * float64(time.Second)))
}

// move returns how far the deadline has moved since an earlier sample, or zero if it stands still.
func (d decay) move(from, to Sample) time.Duration {
	moved := d.deadline(to).Sub(d.deadline(from))
	if moved.Abs() <= max(decaySlack, time.Duration(decaySlackShare*float64(to.Time.Sub(from.Time)))) {
		return 0
	}
	return moved
}

func (d decay) observe(ep *episode, r *record) verdict {
	text, _ := r.field(d.field)
	value, ok := loggedDuration(text)
	if !ok || value < 0 || r.Time.IsZero() || r.Time.Before(ep.LastSeen) {
		return ignored
	}
	sample := Sample{r.Time, value.Seconds()}
	result := counts
	var moved time.Duration
	if ep.Fired && len(ep.Samples) > 0 {
		moved = d.move(ep.Samples[len(ep.Samples)-1], sample)
	}
	switch {
	case len(ep.Samples) == 0:
		ep.Anchor = sample
	case moved > 0, !ep.Fired && d.move(ep.Anchor, sample) != 0:
		return satisfied
	case sample.Seconds <= (1-decayFall)*ep.Anchor.Seconds && sample.Seconds < ep.Anchor.Seconds:
		result = fires
	}
	if len(ep.Samples) == maxSamples {
		ep.Samples = slices.Delete(ep.Samples, maxSamples/2, maxSamples/2+1)
	}
	ep.Samples = append(ep.Samples, sample)
	// A move to earlier may be the first sample of a sound, short-lived replacement. The next one will tell.
	if (ep.Fired || result == fires) && moved == 0 {
		ep.Deadline = d.deadline(sample).Truncate(time.Second)
	}
	return result
}

func (d decay) due(ep *episode, rule *Rule) (time.Time, bool) {
	return later(ep.LastSeen, d.deadline(ep.Anchor)).Add(rule.quiet), false
}
