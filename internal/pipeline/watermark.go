package pipeline

// These are in seconds.
const (
	// maxSpike is how far a time may stand out from both of its neighbours.
	maxSpike = 5 * 60
	// maxSilence is how far a time may be from a single neighbour, since a log can be silent for weeks.
	maxSilence = 45 * 24 * 3600
	// minRewind is the step back in time which shows that another copy of the log has begun.
	minRewind = 2
)

// hostClock follows one host's time through one log. It judges each time only when it has seen the
// next, because an outlier that became the watermark would end all of the host's alerts.
type hostClock struct {
	host       string
	recognized bool // Some record of this host is one of the products'.

	previous          Instant
	current           Instant // This one has not been judged yet.
	currentRecognized bool

	watermark Instant // This is the latest time that was believed.
	announced Instant // This is the watermark that was last passed on.
	// first and last are the believed times that the recognised records span.
	first, last Instant

	// order is where the current record sorts. That is its time, except that a time in whole seconds, as
	// syslog's are, stays behind the records of that second that were logged before it.
	order Instant
	pass  uint32
	// ahead is how many seconds the current record was ahead of the wall clock, in a growing log.
	ahead int64
}

// observe takes the time of the host's next record.
func (c *hostClock) observe(next Instant, recognized bool) {
	if next.Nanos != 0 || next.Seconds != c.order.Seconds {
		c.order = next
	}
	if c.current.Seconds-next.Seconds >= minRewind {
		c.pass++
	}
	c.judgeCurrent(next)
	c.previous = c.current
	c.current = next
	c.currentRecognized = recognized
}

// judgeCurrent believes the current time unless it is an outlier. At the end of the log, next is zero.
func (c *hostClock) judgeCurrent(next Instant) {
	if c.current.isZero() || isOutlier(c.previous, c.current, next) {
		return
	}
	if c.watermark.before(c.current) {
		c.watermark = c.current
	}
	if !c.currentRecognized {
		return
	}
	if c.last.before(c.current) {
		c.last = c.current
	}
	if c.first.isZero() || c.current.before(c.first) {
		c.first = c.current
	}
}

// isOutlier takes a time and its neighbours, which are zero at the ends of a log.
func isOutlier(previous, at, next Instant) bool {
	switch {
	case previous.isZero() && next.isZero():
		return false
	case previous.isZero():
		return at.secondsFrom(next) > maxSilence
	case next.isZero():
		return at.secondsFrom(previous) > maxSilence
	}
	aheadOfBoth := at.Seconds - max(previous.Seconds, next.Seconds)
	behindBoth := min(previous.Seconds, next.Seconds) - at.Seconds
	// Where two excerpts are joined, the neighbours are far from each other too.
	return aheadOfBoth > min(maxSpike+previous.secondsFrom(next), maxSilence) || behindBoth > maxSilence
}
