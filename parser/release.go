package parser

// release emits the oldest records, until it meets one that a later line may still change.
func (p *Parser) release() {
	for p.held.length > 1 && !p.restoring {
		oldest := p.held.at(0)
		newest := p.held.at(p.held.length - 1)
		if p.held.length < waitRecords && p.held.bytes < waitBytes {
			ended := p.held.length > joinRecords ||
				oldest.writer == newest.writer && oldest.stream == newest.stream ||
				apart(oldest.outer, newest.outer) && oldest.writer.clock == newest.writer.clock
			if !ended || p.waits(oldest) {
				return
			}
		}
		p.emitOldest()
	}
}

// waits reports whether a later record may yet show the oldest one's time or product.
func (p *Parser) waits(r *record) bool {
	if !r.arrived.IsZero() {
		return false
	}
	timed := p.held.at(r.timeFrom)
	return timed.provisional || timed.Time.IsZero() ||
		r.Product == "" && !r.Foreign && r.writer.learned == "" ||
		timed.standsOut() && p.nextOfHost(r.timeFrom) == nil
}

func (p *Parser) emitOldest() {
	r := p.held.at(0)
	p.held.bytes -= len(r.Text)
	if r.joined != nil {
		p.held.bytes -= len(r.joined.text) - len(r.Text)
	}
	p.settleTime(r)
	r.finish()
	at := r.Time
	if r.repeat.count > 0 {
		p.emitRepeats(r)
	} else {
		p.emit(&r.Event)
	}
	r.writer.last = at
	// The ring keeps the record's slot, which must not keep its lines in memory.
	r.Text = ""
	r.Body = ""
	r.rest = ""
	r.Message = ""
	r.attrs = ""
	r.Module = ""
	r.stream = ""
	r.priority = ""
	r.joined = nil
	p.held.pop()
}
