package scan

import (
	"cmp"
	"time"
)

// instant is a time that is cheap to compare and to store: seconds since the year 1, so that its zero
// value is the zero time and comes first.
type instant struct {
	seconds int64
	nanos   int32
}

const unixEpoch = 62135596800

var endOfTime = instant{seconds: 1 << 62}

func instantOf(t time.Time) instant { return instant{t.Unix() + unixEpoch, int32(t.Nanosecond())} }

func (i instant) time() time.Time { return time.Unix(i.seconds-unixEpoch, int64(i.nanos)).UTC() }

func (i instant) isZero() bool { return i == instant{} }

func (i instant) before(j instant) bool {
	return i.seconds < j.seconds || i.seconds == j.seconds && i.nanos < j.nanos
}

func (i instant) compare(j instant) int {
	return cmp.Or(cmp.Compare(i.seconds, j.seconds), cmp.Compare(i.nanos, j.nanos))
}

// In seconds.
const (
	// markInterval is the least time between a host's marks. A wanted record moves its host's clock
	// itself, so marks matter only to what spans hosts, and at the end.
	markInterval = 60
	// wildSpike is how far a time may stand out from both of its neighbours.
	wildSpike = 5 * 60
	// wildEdge is how far a log's first or last time may be from its one neighbour. A log can be
	// silent for weeks.
	wildEdge = 45 * 24 * 3600
	// rewind is the step back in time that shows that another copy of the log has begun.
	rewind = 2
)

// hostClock follows one host's time through one log. It judges each time when it has seen the next,
// since a wild one must not become a mark: sorted to the end, it would end all of the host's alerts.
type hostClock struct {
	host       string
	recognized bool // some record of the host is

	previous, current instant
	currentRecognized bool

	latest, marked instant // among the times that were believed
	first, last    instant // the same, of recognised records

	// place is where the current record sorts. It is the record's time, except that one with whole
	// seconds, as syslog's are, stays behind the records of that second that were logged before it.
	place instant
	// pass counts the times that the log has started over, as overlapping files joined by cat do.
	pass uint32
}

// observe takes a record's time, and returns a mark if one is due.
func (c *hostClock) observe(next instant, recognized bool) (mark instant, due bool) {
	if next.nanos != 0 || next.seconds != c.place.seconds {
		c.place = next
	}
	if !c.current.isZero() {
		if c.current.seconds-next.seconds >= rewind {
			c.pass++
		}
		if !isWild(c.previous, c.current, next) {
			c.believe()
		}
	}
	c.previous = c.current
	c.current = next
	c.currentRecognized = recognized
	if c.latest.seconds-c.marked.seconds < markInterval {
		return instant{}, false
	}
	c.marked = c.latest
	return c.latest, true
}

// finish returns the host's last time, if it has one.
func (c *hostClock) finish() (mark instant, ok bool) {
	if !c.current.isZero() && !isWild(c.previous, c.current, instant{}) {
		c.believe()
	}
	return c.latest, !c.latest.isZero()
}

func (c *hostClock) believe() {
	if c.latest.before(c.current) {
		c.latest = c.current
	}
	if c.currentRecognized {
		if c.last.before(c.current) {
			c.last = c.current
		}
		if c.first.isZero() || c.current.before(c.first) {
			c.first = c.current
		}
	}
}

// isWild takes a time and its neighbours, which are zero at the ends of a log.
func isWild(previous, at, next instant) bool {
	rise := at.seconds - previous.seconds
	fall := at.seconds - next.seconds
	switch {
	case previous.isZero() && next.isZero():
		return false
	case previous.isZero():
		return max(fall, -fall) > wildEdge
	case next.isZero():
		return max(rise, -rise) > wildEdge
	}
	// Where two excerpts are joined, the neighbours are far from each other too.
	apart := max(rise-fall, fall-rise)
	return min(rise, fall) > wildSpike+apart || -max(rise, fall) > wildEdge || min(rise, fall) > wildEdge
}
