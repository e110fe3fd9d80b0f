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
		if after, ok := e.peelSender(rest[1:], true); ok {
			return after, true
		}
		if host, after, _ := strings.Cut(rest[1:], " "); isName(host) && startsRecord(after) {
			e.setHost(host)
			return after, true
		}
		return rest[1:], true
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
	if after, ok := e.peelSender(rest, false); ok {
		return after, true
	}
	return rest, true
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

// peelSender reads "host tag[pid]: ", where the host and the PID may be missing. Unless the line is
// certain to be syslog's, the same form may be a message: "Error starting: ...".
func (e *envelope) peelSender(s string, certain bool) (string, bool) {
	s = trimBlanks(s)
	hostEnd := 0
	tagStart := 0
	tagEnd := nameEnd(s, 0)
	// An IPv6 address may stand for the host.
	for tagEnd+1 < len(s) && s[tagEnd] == ':' && s[tagEnd+1] != ' ' && s[tagEnd+1] != '\t' {
		tagEnd = nameEnd(s, tagEnd+1)
	}
	if tagEnd < len(s) && s[tagEnd] == ' ' {
		hostEnd = tagEnd
		tagStart = tagEnd + 1
		tagEnd = nameEnd(s, tagStart)
	}
	if tagEnd == tagStart || tagEnd == len(s) {
		return s, false
	}
	rest := s[tagEnd:]
	pid := ""
	if rest[0] == '[' {
		end := 1
		for end < len(rest) && isDigit(rest[end]) {
			end++
		}
		if end == 1 || end == len(rest) || rest[end] != ']' {
			return s, false
		}
		pid = rest[1:end]
		rest = rest[end+1:]
	}
	if rest == "" || rest[0] != ':' || len(rest) > 1 && rest[1] != ' ' && rest[1] != '\t' {
		return s, false
	}
	rest = rest[min(2, len(rest)):]
	if !certain && pid == "" && !startsRecord(rest) && (hostEnd == 0 || !isKnownTag(s[tagStart:tagEnd])) {
		return s, false
	}
	e.name = s[:tagEnd]
	e.hostEnd = hostEnd
	e.stream = pid
	e.present = true
	return rest, true
}

// peelPriority reads syslog's wire formats, RFC 3164 and RFC 5424.
func (e *envelope) peelPriority(s string) (string, bool) {
	end := strings.IndexByte(s[:min(len(s), len("<191>"))], '>')
	if end < 2 || strings.Trim(s[1:end], "0123456789") != "" {
		return s, false
	}
	rest, ok := strings.CutPrefix(s[end+1:], "1 ")
	if !ok {
		return rest, true
	}
	var word [5]string // These are the time, host, program, PID and message ID.
	from := rest
	for i := range word {
		word[i], rest, ok = strings.Cut(rest, " ")
		if !ok {
			return s, false
		}
	}
	e.stamp, _, _ = readStamp(word[0])
	e.name = from[len(word[0])+1:][:len(word[1])+1+len(word[2])]
	e.hostEnd = len(word[1])
	if word[2] == "-" {
		e.name = word[1]
	}
	if word[1] == "-" {
		e.name = e.name[1:]
		e.hostEnd = 0
	}
	e.stream = word[3]
	e.present = true
	return strings.TrimPrefix(strings.TrimPrefix(skipStructuredData(rest), " "), byteOrderMark), true
}

func skipStructuredData(s string) string {
	if strings.HasPrefix(s, "-") {
		return s[1:]
	}
	quoted := false
	for i := 0; i < len(s) && s[0] == '['; i++ {
		switch {
		case s[i] == '\\':
			i++
		case s[i] == '"':
			quoted = !quoted
		case s[i] == ']' && !quoted && !strings.HasPrefix(s[i+1:], "["):
			return s[i+1:]
		}
	}
	return s
}
