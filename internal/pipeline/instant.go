package pipeline

import (
	"cmp"
	"time"
)

// Instant is a time that is cheap to compare and to store. It counts from the year 1, so that its zero
// value is the zero time and sorts first.
type Instant struct {
	Seconds int64
	Nanos   int32
}

// unixEpoch is the number of seconds from the year 1 to 1970.
const unixEpoch = 62135596800

// endOfTime sorts after every record.
var endOfTime = Instant{Seconds: 1 << 62}

func instantOf(t time.Time) Instant {
	return Instant{Seconds: t.Unix() + unixEpoch, Nanos: int32(t.Nanosecond())}
}

// Time returns the instant in UTC.
func (i Instant) Time() time.Time { return time.Unix(i.Seconds-unixEpoch, int64(i.Nanos)).UTC() }

// Compare returns -1 if i is earlier than j, 1 if it is later, and otherwise 0.
func (i Instant) Compare(j Instant) int {
	return cmp.Or(cmp.Compare(i.Seconds, j.Seconds), cmp.Compare(i.Nanos, j.Nanos))
}

func (i Instant) isZero() bool { return i == Instant{} }

func (i Instant) before(j Instant) bool {
	return i.Seconds < j.Seconds || i.Seconds == j.Seconds && i.Nanos < j.Nanos
}

func (i Instant) secondsFrom(j Instant) int64 { return max(i.Seconds-j.Seconds, j.Seconds-i.Seconds) }
