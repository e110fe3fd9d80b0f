package parser

import "time"

// These spans are in seconds.
const (
	// zoneStep divides the offset of every zone in use.
	zoneStep   = 15 * 60
	widestZone = 15 * 3600
	halfYear   = 183 * secondsPerDay
	// nearby is how close a stamp must be to the last one to be of the same run of the log.
	nearby = 45 * secondsPerDay
	// disorder is how far a log may step back without its clock having been changed.
	disorder = 10 * 60
	// futureSlack allows for zones and skew between a log's times and the time of its file.
	futureSlack = 2 * secondsPerDay
)

// zoneSample is one moment as both an envelope and the program inside it wrote it. The difference shows
// the envelope's zone.
type zoneSample struct {
	outer        stamp
	inner        int64 // This is a Unix time.
	zoneExplicit bool  // The program named its zone, so inner is no guess.
}

// zone returns the envelope's offset from UTC, unless the two stamps are not of one moment.
func (s zoneSample) zone() (offset int64, ok bool) {
	wall := s.outer.seconds
	switch s.outer.kind {
	case yearless:
		wall = s.outer.firstFrom(s.inner - halfYear)
	case noStamp, absolute:
		return 0, false
	}
	return zoneBetween(wall, s.inner)
}

// zoneBetween returns the offset of the zone in which a Unix time reads as the wall clock, if there is one.
func zoneBetween(wall, unix int64) (offset int64, ok bool) {
	gap := wall - unix
	if gap < -widestZone || gap > widestZone {
		return 0, false
	}
	return (gap+widestZone+zoneStep/2)/zoneStep*zoneStep - widestZone, true
}

// calendar works out the years and zones that a log's stamps leave out.
type calendar struct {
	location      *time.Location
	locationGiven bool
	year          int
	reference     int64

	latest    zoneSample // This is the last sample of any host.
	previous  int64      // This is the last time that was worked out or read, or zero.
	yearKnown bool       // The year of previous came from the log or the user.
	outlier   time.Time  // This is the last inner stamp, if it was not believed.
}

// innerTime returns the time of a program's own stamp. The envelope may show its zone.
func (c *calendar) innerTime(inner, outer stamp, host *hostClock, arrived time.Time) time.Time {
	unix := inner.seconds
	if inner.kind == zoneless {
		unix = c.unixOfZoneless(inner, outer, host)
	}
	if c.isOutlier(unix, outer, arrived) {
		c.outlier = inner.at(unix)
		return c.outlier
	}
	if outer.kind == yearless || outer.kind == zoneless {
		zoneExplicit := inner.kind == absolute
		if zoneExplicit || !host.sample.zoneExplicit {
			host.sample = zoneSample{outer: outer, inner: unix, zoneExplicit: zoneExplicit}
			c.latest = host.sample
		}
	}
	c.previous = unix
	c.yearKnown = true
	c.outlier = time.Time{}
	return inner.at(unix)
}

// unixOfZoneless returns the Unix time of a program's stamp that names no zone.
func (c *calendar) unixOfZoneless(inner, outer stamp, host *hostClock) int64 {
	if outer.kind == absolute || outer.kind != noStamp && host.sample.zoneExplicit {
		if offset, ok := zoneBetween(inner.seconds, c.outerTime(outer, host).Unix()); ok {
			return inner.seconds - offset
		}
	}
	return c.inLocation(inner.seconds)
}

// outerTime returns the time of an envelope's stamp.
func (c *calendar) outerTime(outer stamp, host *hostClock) time.Time {
	unix := outer.seconds
	if outer.kind != absolute {
		unix = c.unixOfWall(c.wall(outer), host)
	}
	c.previous = unix
	c.yearKnown = c.yearKnown || outer.kind != yearless || c.year != 0
	return outer.at(unix)
}

// unixOfWall returns the Unix time of an envelope's wall clock, in the zone that a sample shows if there is one.
func (c *calendar) unixOfWall(wall int64, host *hostClock) int64 {
	sample := host.sample
	offset, ok := sample.zone()
	if !ok && !c.locationGiven {
		sample = c.latest
		offset, ok = sample.zone()
	}
	// A zone that agrees with the sample also knows when daylight saving changes.
	if ok && offset != c.offsetAt(sample.inner) {
		return wall - offset
	}
	return c.inLocation(wall)
}

// wall returns a stamp's wall clock. If the stamp has no year, it chooses the likeliest.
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
	case c.previous != 0 && c.yearKnown:
		return s.firstFrom(c.previous - halfYear)
	case c.year != 0:
		return s.inYear(c.year)
	}
	wall := s.firstFrom(c.reference + futureSlack - 365*secondsPerDay)
	// February 29 becomes March 1 in most years, so it goes back to the last leap year.
	day := time.Unix(s.seconds, 0).UTC().Day()
	for year := time.Unix(wall, 0).UTC().Year(); time.Unix(wall, 0).UTC().Day() != day; year-- {
		wall = s.inYear(year - 1)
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
