package parser

import (
	"strings"
)

// envelope is what syslog, a container runtime or a shipper put around a line.
type envelope struct {
	stamp stamp
	// name is "host tag" as syslog wrote it, which makes one key of both. The host ends at hostEnd, and the
	// tag is the last word after it.
	name    string
	hostEnd int
	stream  string // This tells apart the writers that share a name.
	level   Level  // This is what syslog's priority says.
	present bool
	partial bool // The line was cut, and its next piece follows.
}

func (e *envelope) host() string { return e.name[:e.hostEnd] }

func (e *envelope) tag() string {
	afterHost := e.name[e.hostEnd:]
	return afterHost[strings.LastIndexByte(afterHost, ' ')+1:]
}

// setHost keeps the host of an outer envelope, which names the machine and not a container on it.
func (e *envelope) setHost(host string) {
	if e.name == "" {
		e.name = host
		e.hostEnd = len(host)
	} else {
		e.stream = host
	}
}

// peel takes one envelope off s, which has no leading blanks. Every form of envelope is reached from here.
func (e *envelope) peel(s string) (rest string, ok bool) {
	if s == "" {
		return s, false
	}
	switch s[0] {
	case '>':
		return strings.TrimPrefix(s[1:], " "), true // The line is quoted in a ticket or a mail.
	case '<':
		return e.peelPriority(s)
	case '{':
		return e.peelJSON(s)
	case '"':
		return e.peelCSV(s)
	case '[':
		return e.peelBracketed(s)
	}
	rest, ok = e.peelStamped(s)
	if ok {
		return rest, true
	}
	if length := span(s, &digitBytes); length > 0 && strings.HasPrefix(s[length:], " <") {
		return e.peelPriority(s[length+1:]) // Over TCP, a message's length may come before it.
	}
	return e.peelNamed(s)
}

// nameBytes are the bytes that a host, a tag or a container's name may hold.
var nameBytes = byteSet("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_./@<>()*\\")

func nameEnd(s string, from int) int { return from + span(s[from:], &nameBytes) }

func isName(s string) bool { return s != "" && nameEnd(s, 0) == len(s) }
