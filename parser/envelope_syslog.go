package parser

import (
	"strconv"
	"strings"
)

// peelStamped reads a time, and what syslog, journalctl or a container runtime puts after it.
func (e *envelope) peelStamped(s string) (string, bool) {
	if st, rest, ok := readSyslogStamp(s); ok && strings.HasPrefix(rest, " ") {
		e.stamp = st
		e.present = true
		return e.peelOrigin(rest[1:], true), true
	}
	st, rest, ok := readEnvelopeStamp(s)
	if !ok || rest != "" && rest[0] != ' ' && rest[0] != '\t' {
		return s, false
	}
	e.stamp = st
	e.present = true
	rest = rest[min(1, len(rest)):]
	if len(rest) >= len("stdout F") && (strings.HasPrefix(rest, "stdout ") || strings.HasPrefix(rest, "stderr ")) {
		if flag, after, _ := strings.Cut(rest[len("stdout "):], " "); flag == "F" || flag == "P" {
			e.stream = rest[:len("stdout")]
			e.partial = flag == "P"
			return after, true
		}
	}
	return e.peelOrigin(rest, false), true
}

// readEnvelopeStamp reads an ISO time, or one of journalctl's short-full and short-unix.
func readEnvelopeStamp(s string) (st stamp, rest string, ok bool) {
	st, rest, ok = readStamp(s)
	if ok {
		return st, rest, true
	}
	if len(s) > 4 && s[3] == ' ' && !isDigit(s[0]) {
		st, rest, ok = readStamp(s[4:])
		if ok && st.kind == zoneless {
			zone, after, _ := strings.Cut(strings.TrimPrefix(rest, " "), " ")
			if offset, known := zoneNamed(zone); known {
				st.seconds -= offset
				st.kind = absolute
			}
			return st, rest[len(rest)-min(len(rest), len(after)+1):], true
		}
	}
	const unixDigits = 10
	if len(s) > unixDigits+1 && s[unixDigits] == '.' {
		if seconds, err := strconv.ParseUint(s[:unixDigits], 10, 63); err == nil {
			nanos, rest := readFraction(s[unixDigits:])
			return stamp{seconds: int64(seconds), nanos: nanos, kind: absolute}, rest, true
		}
	}
	return stamp{}, s, false
}

// zoneHours has the offsets of the zones whose abbreviations are not ambiguous.
var zoneHours = map[string]int64{
	"UTC": 0, "GMT": 0, "WET": 0, "WEST": 1, "CET": 1, "CEST": 2, "EET": 2, "EEST": 3, "MSK": 3, "JST": 9, "KST": 9,
	"AEST": 10, "AEDT": 11, "EST": -5, "EDT": -4, "MST": -7, "MDT": -6, "PDT": -7,
}

func zoneNamed(name string) (offset int64, ok bool) {
	if offset, rest, ok := readZone(name); ok && rest == "" {
		return offset, true
	}
	hours, ok := zoneHours[name]
	return hours * 3600, ok
}
