package parser

import (
	"strings"
	"time"
)

const secondsPerDay = 24 * 3600

// stampKind says how much a timestamp tells.
type stampKind uint8

const (
	noStamp  stampKind = iota
	yearless           // This is syslog's stamp. Its seconds place it in [leapYear].
	zoneless           // Its seconds are the wall clock's, read as if in UTC.
	absolute           // Its seconds are a Unix time.
)

// stamp is a timestamp as it was written, which may lack its year or its zone.
type stamp struct {
	seconds int64
	nanos   int32
	kind    stampKind
}

func stampOf(t time.Time) stamp {
	return stamp{seconds: t.Unix(), nanos: int32(t.Nanosecond()), kind: absolute}
}

// at returns the stamp's time, given the Unix time that its seconds turned out to mean.
func (s stamp) at(seconds int64) time.Time { return time.Unix(seconds, int64(s.nanos)).UTC() }

// unset reports whether the stamp is a program's zero time, in the year 1.
func (s stamp) unset() bool { return s.seconds < -nearby }

// twoDigits returns a negative number unless s begins with two digits.
func twoDigits(s string) int {
	if !isDigit(s[0]) || !isDigit(s[1]) {
		return -1 << 20
	}
	return int(s[0]-'0')*10 + int(s[1]-'0')
}

// daysSinceEpoch is time.Date without its cost. Years count from March, so a leap day comes last.
func daysSinceEpoch(year, month, day int) int64 {
	if month <= 2 {
		year--
		month += 12
	}
	return int64(365*year + year/4 - year/100 + year/400 + (153*(month-3)+2)/5 + day - 719469)
}

// readStamp reads a date and a time, as in 2024-05-17T09:30:00.123+0200 or 2024/05/17 09:30:00.
func readStamp(s string) (st stamp, rest string, ok bool) {
	if len(s) < len("2006-01-02T15:04:05") || s[4] != s[7] || s[4] != '-' && s[4] != '/' ||
		s[10]|0x20 != 't' && s[10] != ' ' {
		return stamp{}, s, false
	}
	century := twoDigits(s)
	year := twoDigits(s[2:])
	month := twoDigits(s[5:])
	day := twoDigits(s[8:])
	if century < 0 || year < 0 || century+year == 0 || month < 1 || month > 12 || day < 1 || day > 31 {
		return stamp{}, s, false
	}
	st, rest, ok = readClock(s[11:])
	if !ok {
		return stamp{}, s, false
	}
	st.seconds += daysSinceEpoch(century*100+year, month, day) * secondsPerDay
	st.kind = zoneless
	if offset, after, zoned := readZone(rest); zoned {
		st.seconds -= offset
		st.kind = absolute
		rest = after
	}
	return st, rest, true
}

// readClock reads 15:04:05 and any fraction.
func readClock(s string) (st stamp, rest string, ok bool) {
	if len(s) < len("15:04:05") {
		return stamp{}, s, false
	}
	// All eight bytes are checked at once. The XOR leaves a digit's value, and zero for a colon. The sum
	// then sets the top bit of any byte that is too large for its place.
	const (
		zeros = 0x30303a30303a3030
		room  = 0x76797f767a7f767d
		tops  = 0x8080808080808080
	)
	digits := (uint64(s[0]) | uint64(s[1])<<8 | uint64(s[2])<<16 | uint64(s[3])<<24 |
		uint64(s[4])<<32 | uint64(s[5])<<40 | uint64(s[6])<<48 | uint64(s[7])<<56) ^ zeros
	pairs := digits*10 + digits>>8
	hour := pairs & 0xff
	minute := pairs >> 24 & 0xff
	second := pairs >> 48 & 0xff
	if (digits|(digits+room))&tops != 0 || hour > 23 || second > 60 {
		return stamp{}, s, false
	}
	st.seconds = int64(hour*3600 + minute*60 + second)
	st.nanos, rest = readFraction(s[8:])
	return st, rest, true
}

func readFraction(s string) (nanos int32, rest string) {
	if len(s) < 2 || s[0] != '.' && s[0] != ',' || !isDigit(s[1]) {
		return 0, s
	}
	i := 1
	for ; i < len(s) && isDigit(s[i]); i++ {
		if i < len(fractionUnits) {
			nanos += int32(s[i]-'0') * fractionUnits[i]
		}
	}
	return nanos, s[i:]
}

// fractionUnits are the nanoseconds that a digit stands for, by its place after the point.
var fractionUnits = [...]int32{1e9, 1e8, 1e7, 1e6, 1e5, 1e4, 1e3, 100, 10, 1}

// readZone reads Z, +0200, +02:00 or +02, and returns the seconds east of UTC.
func readZone(s string) (offset int64, rest string, ok bool) {
	switch {
	case s == "":
		return 0, s, false
	case s[0]|0x20 == 'z':
		return 0, s[1:], true
	case len(s) < 3 || s[0] != '+' && s[0] != '-':
		return 0, s, false
	}
	hours := twoDigits(s[1:])
	if hours < 0 || hours > 15 {
		return 0, s, false
	}
	offset = int64(hours) * 3600
	rest = s[3:]
	if after := strings.TrimPrefix(rest, ":"); len(after) >= 2 && twoDigits(after) >= 0 {
		offset += int64(twoDigits(after)) * 60
		rest = after[2:]
	}
	if s[0] == '-' {
		offset = -offset
	}
	return offset, rest, true
}

// leapYear is the year in which yearless stamps are counted.
const leapYear = 2000

// readSyslogStamp reads "May 17 09:30:00", with the month in any common language.
func readSyslogStamp(s string) (st stamp, rest string, ok bool) {
	const longestMonth = 16
	end := 3
	if len(s) < len("May 1 15:04:05") {
		return stamp{}, s, false
	}
	if s[end] != ' ' {
		end = strings.IndexByte(s[:min(len(s), longestMonth)], ' ')
		if end < 2 {
			return stamp{}, s, false
		}
	}
	rest = trimBlanks(s[end:])
	var day int
	switch {
	case len(rest) > 3 && rest[2] == ' ':
		day = twoDigits(rest)
		rest = rest[3:]
	case len(rest) > 2 && rest[1] == ' ' && isDigit(rest[0]):
		day = int(rest[0] - '0')
		rest = rest[2:]
	}
	if day < 1 || day > 31 {
		return stamp{}, s, false
	}
	year := leapYear
	kind := yearless
	if len(rest) > 5 && rest[4] == ' ' && twoDigits(rest) > 0 && twoDigits(rest[2:]) >= 0 {
		year = twoDigits(rest)*100 + twoDigits(rest[2:])
		kind = zoneless
		rest = rest[5:]
	}
	st, rest, ok = readClock(rest)
	if !ok {
		return stamp{}, s, false
	}
	month := monthNamed(s[:end])
	if month == 0 {
		return stamp{}, s, false
	}
	st.seconds += daysSinceEpoch(year, month, day) * secondsPerDay
	st.kind = kind
	return st, rest, true
}

// inYear returns a yearless stamp's wall clock in the given year.
func (s stamp) inYear(year int) int64 {
	_, month, day := time.Unix(s.seconds, 0).UTC().Date()
	return daysSinceEpoch(year, int(month), day)*secondsPerDay + s.seconds%secondsPerDay
}

// firstFrom returns the first wall clock, at or after from, that a yearless stamp can mean.
func (s stamp) firstFrom(from int64) int64 {
	year := time.Unix(from, 0).UTC().Year()
	if wall := s.inYear(year); wall >= from {
		return wall
	}
	return s.inYear(year + 1)
}
