package parser

import "time"

// An outlier is a timestamp that is not believed, such as one from a clock that was not yet set at boot.
// [standsOut] finds the candidates. The calendar must judge one at once, before it dates other lines by
// it. A held record is judged as it is emitted, when the next record of its host can be asked too.

// timeline is what a host's emitted records show of its time.
type timeline struct {
	last    time.Time
	outlier time.Time // This is the last record's own time, if that was not believed.
}

// far reports whether two Unix times are too far apart to be of the same run of a log.
func far(a, b int64) bool { return max(a-b, b-a) > nearby }

// atEpoch reports whether a time is that of a clock which was never set.
func atEpoch(unix int64) bool { return unix < nearby }

// standsOut reports whether a time is far from the last one that was believed or, if there is none, is
// at the epoch. It does not stand out if it agrees with the outlier just before it, because two in a
// row show that the clock was really changed.
func standsOut(unix, last, outlier int64, hasLast bool) bool {
	return (hasLast && far(unix, last) || !hasLast && atEpoch(unix)) && far(unix, outlier)
}

// impossible reports whether a record cannot have been written at that time.
func (c *calendar) impossible(unix int64, arrived time.Time) bool {
	return atEpoch(unix) || unix > max(c.reference, arrived.Unix())+futureSlack
}

// isOutlier reports whether a program's own time is too odd to lend its year to other stamps. A jump
// forward is believed if it is possible and the envelope does not contradict it, since a log may be
// silent for months.
func (c *calendar) isOutlier(unix int64, outer stamp, arrived time.Time) bool {
	if !standsOut(unix, c.previous, c.outlier.Unix(), c.yearKnown) {
		return false
	}
	_, agrees := zoneSample{outer: outer, inner: unix}.zone()
	return unix < c.previous || c.impossible(unix, arrived) || outer.kind == yearless && !agrees
}

// standsOut reports whether a timed record stands out from its host's earlier ones.
func (r *record) standsOut() bool {
	earlier := &r.writer.clock.timeline
	return standsOut(r.Time.Unix(), earlier.last.Unix(), earlier.outlier.Unix(), !earlier.last.IsZero())
}

// nextOfHost returns the first held record after the ith that has the same host and a time of its own.
func (p *Parser) nextOfHost(i int) *record {
	clock := p.held.at(i).writer.clock
	for i++; i < p.held.length; i++ {
		if r := p.held.at(i); r.writer.clock == clock && !r.Time.IsZero() {
			return r
		}
	}
	return nil
}

// correctedTime returns the time of the ith held record. For an outlier it returns the envelope's time
// if that fits, or else that of a neighbouring record.
func (p *Parser) correctedTime(i int) time.Time {
	r := p.held.at(i)
	if !r.standsOut() {
		return r.Time
	}
	at := r.Time.Unix()
	neighbour := r.writer.clock.timeline.last
	next := p.nextOfHost(i)
	switch {
	case next != nil && !far(at, next.Time.Unix()):
		return r.Time // The next record confirms it.
	case neighbour.IsZero() && next != nil:
		neighbour = next.Time
	case neighbour.IsZero():
		neighbour = r.arrived.UTC()
	case next != nil && far(neighbour.Unix(), next.Time.Unix()):
		return r.Time // The neighbours disagree with each other, so the log is only sparse.
	case next == nil && !p.calendar.impossible(at, r.arrived):
		return r.Time // Nothing contradicts it.
	}
	if r.outer.kind != noStamp {
		calendar := p.calendar
		if !neighbour.IsZero() {
			calendar.previous = neighbour.Unix()
		}
		outer := calendar.outerTime(r.outer, r.writer.clock)
		if !far(outer.Unix(), neighbour.Unix()) || next == nil && !calendar.impossible(outer.Unix(), r.arrived) {
			return outer
		}
	}
	if neighbour.IsZero() {
		return r.Time
	}
	return neighbour
}
