package rules

import "time"

// missing fires when a match is not followed by "then". A heartbeat is both: as "then" it ends the
// episode, and as a match it begins the next.
type missing struct{ within time.Duration }

func (missing) observe(ep *episode, r *record) verdict {
	if ep.Armed.IsZero() {
		ep.Armed = r.Time
	}
	return counts
}

func (missing) follow(*episode, time.Time) verdict { return satisfied }

func (m missing) due(ep *episode, _ *Rule) (time.Time, bool) { return after(ep.Armed, m.within), true }
