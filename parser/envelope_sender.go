package parser

import (
	"strings"
	"time"

	"github.com/tocsin/tocsin/internal/base/product"
)

// peelOrigin reads what follows an envelope's time: a host and a tag, a host alone, or neither. Unless the
// line is certain to be syslog's, those words may be the start of a message.
func (e *envelope) peelOrigin(s string, certain bool) string {
	if rest, ok := e.peelSender(s, certain); ok {
		return rest
	}
	host, rest, _ := strings.Cut(s, " ")
	if !isName(host) || !isHost(host) {
		return s
	}
	rest = trimBlanks(rest)
	// Only Salt sends no tag. Before another program's record, a log viewer may have put a container's name.
	var h header
	isRecord := h.readLeveled(rest) && (certain || h.product == product.Salt)
	if _, isRepeat := lastRepeated(rest); isRepeat || isRecord {
		e.setHost(host)
		return rest
	}
	return s
}

// isHost rules out the level and the stream, which log viewers put where syslog puts the host.
func isHost(word string) bool { return parseLevel(word) == 0 && word != "stdout" && word != "stderr" }

// peelSender reads "host tag[pid]: ", where the host, the PID and the colon may be missing. Unless the line
// is certain to be syslog's, the same form may be a message: "Error starting: ...".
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
	level := e.level
	if tagEnd < len(s) && s[tagEnd] == ' ' {
		if named, ok := levelOfSelector(s[tagStart:tagEnd]); ok {
			level = named
			tagStart = tagEnd + 1
			tagEnd = nameEnd(s, tagStart)
		}
	}
	if tagEnd == tagStart || tagEnd == len(s) {
		return s, false
	}
	tag := s[tagStart:tagEnd]
	pid, rest := cutPID(s[tagEnd:])
	rest, hasColon := strings.CutPrefix(rest, ":")
	if rest != "" && rest[0] != ' ' && rest[0] != '\t' {
		return s, false
	}
	rest = rest[min(1, len(rest)):]
	message, isNone := withoutTag(tag, rest)
	var ok bool
	switch {
	case isNone:
		ok = hostEnd > 0 && e.stamp.kind != noStamp && isHost(s[:hostEnd]) && startsRecord(message)
	case hasColon:
		ok = certain || pid != "" || startsRecord(rest) || hostEnd > 0 && isKnownTag(tag)
	case hostEnd > 0 && e.stamp.kind != noStamp:
		// rsyslog writes no colon after the tag of a message that came to it in RFC 5424.
		ok = pid != "" || isTagWithoutColon(tag, rest)
	}
	if !ok {
		return s, false
	}
	e.name = s[:tagEnd]
	if isNone {
		e.name = s[:hostEnd]
	}
	e.hostEnd = hostEnd
	e.stream = pid
	e.level = level
	e.present = true
	return message, true
}

// withoutTag reports whether a tag only fills the place of one, and if so returns the message as it was
// sent. Salt sends no tag, so a relay takes the first word of its line for one.
func withoutTag(tag, rest string) (message string, isNone bool) {
	if len(tag) == len(time.DateOnly) && tag[4] == '-' && tag[7] == '-' && span(tag, &digitBytes) == 4 {
		return tag + " " + trimBlanks(rest), true
	}
	return rest, tag == "-"
}

// cutPID takes "[7]" off the start of s.
func cutPID(s string) (pid, rest string) {
	if !strings.HasPrefix(s, "[") {
		return "", s
	}
	end := 1 + span(s[1:], &digitBytes)
	if end == 1 || end == len(s) || s[end] != ']' {
		return "", s
	}
	return s[1:end], s[end+1:]
}

// isTagWithoutColon reports whether a word with neither a PID nor a colon is a tag. It must name a known
// program, and what follows must not read as the rest of a sentence, as in "Starting consul agent".
func isTagWithoutColon(word, rest string) bool {
	if word == "kernel" {
		return true
	}
	var h header
	text := trimBlanks(rest)
	isLogged := len(text) < len(rest) || h.readLeveled(text) || h.readUnleveled(text) ||
		hasAnyPrefix(text, continuationStarts) || strings.HasPrefix(text, repeatedOpening)
	return isLogged && isKnownTag(word)
}
