package rules

import "time"

// sequence fires when a match is followed by "then".
type sequence struct{ within time.Duration }

func (sequence) observe(ep *episode, r *record) verdict {
	ep.Armed = later(ep.Armed, r.Time)
	return counts
}

func (s sequence) follow(ep *episode, at time.Time) verdict {
	if at.Sub(ep.Armed) > s.within && !ep.Armed.IsZero() {
		return ignored
	}
	return fires
}

func (s sequence) due(ep *episode, _ *Rule) (time.Time, bool) {
	return after(ep.Armed, s.within), false
}
