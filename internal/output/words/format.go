// Package words has the phrases that the text report and the page share.
package words

import (
	"fmt"
	"strconv"
	"strings"
	"time"
)

// Number writes n with thousands separators.
func Number[N int | int64](n N) string {
	digits := strconv.FormatInt(int64(n), 10)
	for i := len(digits) - 3; i > 0; i -= 3 {
		digits = digits[:i] + "," + digits[i:]
	}
	return digits
}

// Count writes n of a noun with a regular plural, as in "1,200 records".
func Count[N int | int64](n N, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return Number(n) + " " + noun + "s"
}

// ListUpTo lists up to limit names and counts the rest.
func ListUpTo(names []string, limit int) string {
	if len(names) <= limit {
		return strings.Join(names, ", ")
	}
	return fmt.Sprintf("%s and %s more", strings.Join(names[:limit], ", "), Number(len(names)-limit))
}

// Roughly writes a duration in its two largest units, as in "1 day 6 hours".
func Roughly(d time.Duration) string {
	units := []struct {
		size time.Duration
		name string
	}{{24 * time.Hour, "day"}, {time.Hour, "hour"}, {time.Minute, "minute"}, {time.Second, "second"}}
	for i, large := range units[:len(units)-1] {
		small := units[i+1]
		if d.Round(time.Second) < large.size {
			continue
		}
		d = d.Round(small.size)
		if i > 0 && d == units[i-1].size {
			return Count(1, units[i-1].name)
		}
		text := Count(int(d/large.size), large.name)
		if rest := int(d % large.size / small.size); rest > 0 {
			text += " " + Count(rest, small.name)
		}
		return text
	}
	return Count(int(d.Round(time.Second)/time.Second), "second")
}

const timestampLayout = time.DateTime + " MST"

// Timestamp writes a time to the second, with its zone.
func Timestamp(t time.Time, zone *time.Location) string { return t.In(zone).Format(timestampLayout) }

// Period writes a stretch of time, naming the day and the zone once where once is enough.
func Period(first, last time.Time, zone *time.Location) string {
	if first.IsZero() || last.IsZero() {
		return "time not logged"
	}
	first = first.In(zone)
	last = last.In(zone)
	switch {
	case first.Unix() == last.Unix():
		return first.Format(timestampLayout)
	case first.Format("MST") != last.Format("MST"):
		return first.Format(timestampLayout) + " to " + last.Format(timestampLayout)
	case first.Format(time.DateOnly) != last.Format(time.DateOnly):
		return first.Format(time.DateTime) + " to " + last.Format(timestampLayout)
	}
	return first.Format(time.DateTime) + " to " + last.Format(time.TimeOnly+" MST")
}
