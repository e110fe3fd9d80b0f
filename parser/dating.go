package parser

import "time"

// date gives a new record its time: the program's own, or else the envelope's, or else that of its
// arrival. Held records that have no time then take this one's.
func (p *Parser) date(r *record, inner stamp) {
	clock := r.writer.clock
	if r.outer.unset() {
		r.outer = stamp{}
	}
	switch {
	case inner.kind != noStamp && !inner.unset():
		first := clock.sample.outer.kind == noStamp
		r.Time = p.calendar.innerTime(inner, r.outer, clock, r.arrived)
		if first && clock.sample.outer.kind != noStamp && !p.restoring {
			p.redate()
		}
	case r.outer.kind != noStamp:
		r.Time = p.calendar.outerTime(r.outer, clock)
		r.provisional = r.outer.kind != absolute && clock.sample.outer.kind == noStamp
	case !r.arrived.IsZero():
		r.Time = r.arrived.UTC()
	default:
		p.untimed++
		return
	}
	for ; p.untimed > 0; p.untimed-- {
		p.held.at(p.held.length - 1 - p.untimed).timeFrom = p.untimed
	}
}

// redate works out the provisional times again, once a host's year and zone have become known.
func (p *Parser) redate() {
	calendar := p.calendar
	for i := p.held.length - 1; i >= 0; i-- {
		if r := p.held.at(i); r.provisional {
			r.Time = calendar.outerTime(r.outer, r.writer.clock)
			r.provisional = r.writer.clock.sample.outer.kind == noStamp
		}
	}
}

// settleTime gives the oldest record the time that it is emitted with.
func (p *Parser) settleTime(r *record) {
	switch {
	case r.timeFrom > 0:
		r.Time = p.correctedTime(r.timeFrom)
	case r.Time.IsZero():
		r.Time = p.lastTime
		p.untimed--
	default:
		var outlier time.Time
		if r.standsOut() {
			if corrected := p.correctedTime(0); !corrected.Equal(r.Time) {
				outlier = r.Time
				r.Time = corrected
			}
		}
		r.writer.clock.timeline = timeline{last: r.Time, outlier: outlier}
	}
	p.lastTime = r.Time
}
