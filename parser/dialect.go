package parser

import (
	"strings"

	"github.com/tocsin/tocsin/internal/base/product"
)

// dialect is a program's own way of writing a record. The values are part of an event's encoding.
type dialect uint8

const (
	dialectPlain   dialect = iota // The text is in no known format.
	dialectHclog                  // HashiCorp's programs write this text format today.
	dialectLegacy                 // They wrote this one before hclog.
	dialectBare                   // This is either of those with no time and level, as it is sent to syslog.
	dialectJSON                   // The record is one JSON object.
	dialectSalt                   // This is Salt's file format or its console format.
	dialectConsole                // The line bypassed the logger, as those that begin with "==> " do.
	dialectPanic                  // The Go runtime wrote it as the program crashed.
)

func (d dialect) isJSON() bool { return d == dialectJSON }

// header is what a record's first line says before its message.
type header struct {
	stamp   stamp
	level   Level
	dialect dialect
	foreign bool
	module  string
	product string // This is set if the format itself shows the product.
	host    string
	rest    string // This is the message and the fields, or in JSON only the message.
}

// startsRecord reports whether s begins with a time or a level in one of the formats.
func startsRecord(s string) bool {
	var h header
	return h.readLeveled(trimBlanks(s))
}

// readLeveled reads the dialects that have a level, or a time of their own. Every dialect is reached
// from here or from [header.readUnleveled].
func (h *header) readLeveled(s string) bool {
	switch {
	case s == "":
		return false
	case s[0] == '{':
		return h.readJSON(s)
	case s[0] == '[':
		return !isNginx(s) && h.readLevel(s, dialectHclog)
	case !isDigit(s[0]):
		return false
	}
	st, rest, ok := readStamp(s)
	if !ok || !strings.HasPrefix(rest, " ") {
		return false
	}
	format := dialectHclog
	if s[4] == '/' {
		format = dialectLegacy
	}
	rest = trimBlanks(rest)
	switch {
	case st.kind == zoneless && h.readSaltLogger(rest):
	case h.readLevel(rest, format):
		if format == dialectLegacy && rest[1] >= 'a' && !isKnownLogger(h.module) {
			*h = header{} // This is nginx, which writes the same date but its levels in lower case.
			return false
		}
	case format == dialectLegacy && h.readBare(rest):
		h.dialect = dialectLegacy
	default:
		return false
	}
	h.stamp = st
	return true
}

var (
	panicStarts = []string{
		"panic: ", "fatal error: ", "SIGQUIT: quit", "SIGABRT: abort", "SIGSEGV: segmentation",
		"SIGBUS: bus", "unexpected fault address ",
	}
	// saltConsoleStarts begin the lines that Salt prints without its logger.
	saltConsoleStarts = []string{
		"The Salt Minion is shutdown", "The Salt Master is shutdown",
		"The salt minion is shut", "The salt master is shut",
	}
)

// readUnleveled reads what the programs write with neither a time nor a level.
func (h *header) readUnleveled(s string) bool {
	switch {
	case strings.HasPrefix(s, "==> "):
		*h = header{dialect: dialectConsole, rest: s[len("==> "):]}
		if strings.HasSuffix(s, " <==") {
			h.dialect = dialectPlain
			h.rest = s // This is tail, naming a file.
		}
	case hasAnyPrefix(s, panicStarts):
		*h = header{dialect: dialectPanic, level: Fatal, rest: s}
	case hasAnyPrefix(s, saltConsoleStarts):
		*h = header{dialect: dialectConsole, product: product.Salt, rest: s}
	default:
		return h.readBare(s)
	}
	return true
}
