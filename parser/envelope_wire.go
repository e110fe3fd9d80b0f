package parser

import (
	"strconv"
	"strings"
)

// peelPriority reads syslog's wire formats, RFC 3164 and RFC 5424.
func (e *envelope) peelPriority(s string) (string, bool) {
	end := strings.IndexByte(s[:min(len(s), len("<191>"))], '>')
	if end < 2 || strings.Trim(s[1:end], "0123456789") != "" {
		return s, false
	}
	priority, _ := strconv.Atoi(s[1:end])
	e.level = severityLevels[priority%len(severityLevels)]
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
	rest = strings.TrimPrefix(strings.TrimPrefix(skipStructuredData(rest), " "), byteOrderMark)
	rest, isNone := withoutTag(word[2], rest)
	if isNone {
		e.name = word[1]
	}
	if word[1] == "-" {
		e.name = e.name[1:]
		e.hostEnd = 0
	}
	e.stream = word[3]
	e.present = true
	return rest, true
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
