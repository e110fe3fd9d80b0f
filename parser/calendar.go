package parser

import "time"

// In seconds.
const (
	zoneStep    = 15 * 60 // every zone in use is a multiple of this from UTC
	widestZone  = 15 * 3600
	halfYear    = 183 * secondsPerDay
	nearby      = 45 * secondsPerDay // a stamp this close to the last is taken to be of the same run
	disorder    = 10 * 60            // how far a log may step back without its clock having been changed
	futureSlack = 2 * secondsPerDay  // covers zones and skew between a log and its file's time
)

// sighting is one moment as both an envelope and the program inside it wrote it.
type sighting struct {
	outer stamp
	inner int64 // Unix time
	firm  bool  // the program named its zone
}

// zone returns the envelope's offset from UTC, unless the two stamps are not of one moment.
func (s sighting) zone() (offset int64, ok bool) {
	wall := s.outer.seconds
	switch s.outer.kind {
	case yearless:
		wall = s.outer.firstFrom(s.inner - halfYear)
	case noStamp, absolute:
		return 0, false
	}
	return zoneBetween(wall, s.inner)
}

func zoneBetween(wall, unix int64) (offset int64, ok bool) {
	gap := wall - unix
	if gap < -widestZone || gap > widestZone {
		return 0, false
	}
	return (gap+widestZone+zoneStep/2)/zoneStep*zoneStep - widestZone, true
}

// calendar works out the years and zones that a source's stamps leave out.
type calendar struct {
	location      *time.Location
	locationGiven bool
	year          int
	reference     int64

	latest   sighting  // of any host
	previous int64     // the last time that was worked out or read, or zero
	anchored bool      // previous rests on a year that the log or the user gave
	doubted  time.Time // the last inner stamp, if nothing was learned from it
}

// innerTime places a program's own stamp. The envelope may lend it a zone.
func (c *calendar) innerTime(inner, outer stamp, host *hostState, arrived time.Time) time.Time {
	unix := inner.seconds
	if inner.kind == zoneless {
		unix = c.placeZoneless(inner, outer, host)
	}
	if c.doubts(unix, outer, arrived) {
		c.doubted = inner.at(unix)
		return c.doubted
	}
	if outer.kind == yearless || outer.kind == zoneless {
		if firm := inner.kind == absolute; firm || !host.seen.firm {
			host.seen = sighting{outer, unix, firm}
			c.latest = host.seen
		}
	}
	c.previous = unix
	c.anchored = true
	c.doubted = time.Time{}
	return inner.at(unix)
}

// doubts reports whether a time is too odd to lend its year to other stamps, until a second one agrees.
func (c *calendar) doubts(unix int64, outer stamp, arrived time.Time) bool {
	switch {
	case !c.anchored:
		return atEpoch(unix) && far(unix, c.doubted.Unix())
	case !far(unix, c.previous) || !far(unix, c.doubted.Unix()):
		return false
	}
	_, agrees := sighting{outer: outer, inner: unix}.zone()
	return unix < c.previous || c.impossible(unix, arrived) || outer.kind == yearless && !agrees
}

func (c *calendar) placeZoneless(inner, outer stamp, host *hostState) int64 {
	if outer.kind == absolute || outer.kind != noStamp && host.seen.firm {
		if offset, ok := zoneBetween(inner.seconds, c.outerTime(outer, host).Unix()); ok {
			return inner.seconds - offset
		}
	}
	return c.inLocation(inner.seconds)
}

// outerTime places an envelope's stamp.
func (c *calendar) outerTime(outer stamp, host *hostState) time.Time {
	unix := outer.seconds
	if outer.kind != absolute {
		unix = c.placeWall(c.wall(outer), host)
	}
	c.previous = unix
	c.anchored = c.anchored || outer.kind != yearless || c.year != 0
	return outer.at(unix)
}

func (c *calendar) placeWall(wall int64, host *hostState) int64 {
	seen := host.seen
	offset, ok := seen.zone()
	if !ok && !c.locationGiven {
		seen = c.latest
		offset, ok = seen.zone()
	}
	// A zone that agrees with the sighting also knows when daylight saving changes.
	if ok && offset != c.offsetAt(seen.inner) {
		return wall - offset
	}
	return c.inLocation(wall)
}

// wall gives a stamp its year.
func (c *calendar) wall(s stamp) int64 {
	if s.kind != yearless {
		return s.seconds
	}
	if c.previous != 0 {
		if wall := s.firstFrom(c.previous - nearby); wall <= c.previous+nearby {
			return wall
		}
	}
	switch {
	case c.previous != 0 && c.anchored:
		return s.firstFrom(c.previous - halfYear)
	case c.year != 0:
		return s.inYear(c.year)
	}
	wall := s.firstFrom(c.reference + futureSlack - 365*secondsPerDay)
	for year := time.Unix(wall, 0).UTC().Year(); time.Unix(wall, 0).UTC().Day() != time.Unix(s.seconds, 0).UTC().Day(); year-- {
		wall = s.inYear(year - 1) // February 29 is in the last leap year
	}
	return wall
}

// inLocation reads a wall clock. In the hour that the end of daylight saving repeats, it takes the
// first reading unless the log has already passed it.
func (c *calendar) inLocation(wall int64) int64 {
	before := c.offsetAt(wall - secondsPerDay)
	after := c.offsetAt(wall + secondsPerDay)
	first := wall - before
	second := wall - after
	switch {
	case before == after:
		return first
	case c.offsetAt(first) != before:
		return second
	case c.offsetAt(second) == after && first < c.previous-disorder:
		return second
	}
	return first
}

func (c *calendar) offsetAt(unix int64) int64 {
	_, offset := time.Unix(unix, 0).In(c.location).Zone()
	return int64(offset)
}
