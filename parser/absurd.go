package parser

import "time"

// timeline is what a host's emitted records show of its time.
type timeline struct {
	last     time.Time
	rejected time.Time // the last record's own time, if that was not believed
}

func far(a, b int64) bool { return max(a-b, b-a) > nearby }

// atEpoch reports whether a time is that of a clock which was never set.
func atEpoch(unix int64) bool { return unix < nearby }

// impossible reports whether a record cannot have been written at that time.
func (c *calendar) impossible(unix int64, arrived time.Time) bool {
	return atEpoch(unix) || unix > max(c.reference, arrived.Unix())+futureSlack
}

// suspect reports whether a timed record stands out from its host's earlier ones. Two records in a row
// that agree show a clock that was really changed.
func (r *record) suspect() bool {
	seen := &r.origin.clock.timeline
	at := r.Time.Unix()
	return far(at, seen.last.Unix()) && far(at, seen.rejected.Unix()) && (atEpoch(at) || !seen.last.IsZero())
}

// nextOfHost returns the first held record after the ith that has the same host and a time of its own.
func (p *Parser) nextOfHost(i int) *record {
	clock := p.held.at(i).origin.clock
	for i++; i < p.held.length; i++ {
		if r := p.held.at(i); r.origin.clock == clock && !r.Time.IsZero() {
			return r
		}
	}
	return nil
}

// believedTime returns the time of the ith held record or, if that is absurd, a better one.
func (p *Parser) believedTime(i int) time.Time {
	r := p.held.at(i)
	if !r.suspect() {
		return r.Time
	}
	at := r.Time.Unix()
	neighbour := r.origin.clock.timeline.last
	next := p.nextOfHost(i)
	switch {
	case next != nil && !far(at, next.Time.Unix()):
		return r.Time
	case neighbour.IsZero() && next != nil:
		neighbour = next.Time
	case neighbour.IsZero():
		neighbour = r.arrived.UTC()
	case next != nil && far(neighbour.Unix(), next.Time.Unix()), next == nil && !p.calendar.impossible(at, r.arrived):
		return r.Time
	}
	if r.outer.kind != noStamp {
		calendar := p.calendar
		if !neighbour.IsZero() {
			calendar.previous = neighbour.Unix()
		}
		outer := calendar.outerTime(r.outer, r.origin.clock)
		if !far(outer.Unix(), neighbour.Unix()) || next == nil && !calendar.impossible(outer.Unix(), r.arrived) {
			return outer
		}
	}
	if neighbour.IsZero() {
		return r.Time
	}
	return neighbour
}

// settleTime gives the oldest record the time that it is emitted with.
func (p *Parser) settleTime(r *record) {
	switch {
	case r.lender > 0:
		r.Time = p.believedTime(r.lender)
	case r.Time.IsZero():
		r.Time = p.lastTime
		p.untimed--
	default:
		var rejected time.Time
		if r.suspect() {
			if believed := p.believedTime(0); !believed.Equal(r.Time) {
				r.Time, rejected = believed, r.Time
			}
		}
		r.origin.clock.timeline = timeline{r.Time, rejected}
	}
	p.lastTime = r.Time
}
