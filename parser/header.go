package parser

import (
	"strings"

	"github.com/tocsin/tocsin/internal/base/product"
)

// dialect is a program's own way of writing a record. The values are part of an event's encoding.
type dialect uint8

const (
	dialectPlain dialect = iota
	dialectHclog
	dialectLegacy // before hclog
	dialectBare   // hclog's or the legacy text without time and level, as it is sent to syslog
	dialectJSON
	dialectSalt
	dialectConsole // "==> ", and other output around the logger
	dialectPanic
)

func (d dialect) isJSON() bool { return d == dialectJSON }

// header is what a record's first line says before its message.
type header struct {
	stamp   stamp
	level   Level
	dialect dialect
	foreign bool
	module  string
	product string // if the format itself gives it away
	host    string
	rest    string // the message and the fields; in JSON, the message
}

// startsRecord reports whether s begins with a time or a level in one of the formats.
func startsRecord(s string) bool {
	var h header
	return h.readLeveled(trimBlanks(s))
}

// readLeveled reads the formats that have a level, or a time of their own.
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
			*h = header{} // nginx writes the same date, and its levels in lower case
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

// isNginx recognises "[error] 7#7: ", which is what remains of nginx's line behind its time.
func isNginx(s string) bool {
	if len(s) < 2 || s[1] < 'a' {
		return false
	}
	_, rest, _ := strings.Cut(s, "] ")
	return strings.HasPrefix(strings.TrimLeft(rest, "0123456789"), "#")
}

// readLevel reads "[WARN] module: ", and Salt's console format.
func (h *header) readLevel(s string, format dialect) bool {
	const saltWidth = len("[CRITICAL]")
	if len(s) < len("[ERR]") || s[0] != '[' {
		return false
	}
	end := 4
	for ; s[end] != ']'; end++ {
		if end+1 == min(len(s), saltWidth) {
			return false
		}
	}
	word := s[1:end]
	for word != "" && word[len(word)-1] == ' ' {
		word = word[:len(word)-1]
	}
	level := parseLevel(word)
	if level == 0 {
		return false
	}
	h.level = level
	h.dialect = format
	h.rest = trimBlanks(s[end+1:])
	if end+1 == saltWidth {
		h.dialect = dialectSalt
		h.product = product.Salt
		return true
	}
	h.module, h.rest = cutModule(h.rest)
	return true
}

// readSaltLogger reads "[salt.crypt   :1188][ERROR   ][16842] ".
func (h *header) readSaltLogger(s string) bool {
	if !strings.HasPrefix(s, "[") {
		return false
	}
	logger, rest, _ := strings.Cut(s[1:], "]")
	if !strings.HasPrefix(rest, "[") {
		return false
	}
	word, rest, _ := strings.Cut(rest[1:], "]")
	level := parseLevel(strings.TrimSpace(word))
	if level == 0 {
		return false
	}
	for strings.HasPrefix(rest, "[") { // the process, and the job if it is configured
		_, rest, _ = strings.Cut(rest, "]")
	}
	logger, _, _ = strings.Cut(logger, ":")
	*h = header{level: level, dialect: dialectSalt, product: product.Salt, module: strings.TrimSpace(logger), rest: trimBlanks(rest)}
	return true
}

var moduleBytes = byteSet("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_./")

// cutModule takes the logger's name off a message, after the source position that may come first.
func cutModule(s string) (module, rest string) {
	end := span(s, &moduleBytes)
	switch {
	case end == 0 || end+1 >= len(s) || s[end] != ':' || s[0] < 'a':
		return "", s
	case s[end+1] == ' ':
		if startsWithKey(s[end+2:]) && !isKnownLogger(s[:end]) {
			return "", s // a message of one word
		}
		return s[:end], s[end+2:]
	case strings.HasSuffix(s[:end], ".go") && isDigit(s[end+1]):
		if _, after, ok := strings.Cut(s, ": "); ok {
			return cutModule(after)
		}
	}
	return "", s
}

func startsWithKey(s string) bool {
	end := span(s, &keyBytes)
	return end > 0 && end < len(s) && s[end] == '='
}

func (h *header) readBare(s string) bool {
	module, rest := cutModule(s)
	if !isKnownLogger(module) || strings.HasSuffix(module, ".service") { // systemd speaks of a unit so
		return false
	}
	h.dialect = dialectBare
	h.module = module
	h.rest = rest
	return true
}

var (
	panicStarts = []string{"panic: ", "fatal error: ", "SIGQUIT: quit", "SIGABRT: abort", "SIGSEGV: segmentation", "SIGBUS: bus", "unexpected fault address "}
	// What Salt prints without its logger.
	saltConsoleStarts = []string{"The Salt Minion is shutdown", "The Salt Master is shutdown", "The salt minion is shut", "The salt master is shut"}
)

// readUnleveled reads what the programs write with neither a time nor a level.
func (h *header) readUnleveled(s string) bool {
	switch {
	case strings.HasPrefix(s, "==> "):
		*h = header{dialect: dialectConsole, rest: s[len("==> "):]}
		if strings.HasSuffix(s, " <==") {
			h.dialect = dialectPlain
			h.rest = s // tail naming a file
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

func hasAnyPrefix(s string, prefixes []string) bool {
	for _, prefix := range prefixes {
		if strings.HasPrefix(s, prefix) {
			return true
		}
	}
	return false
}

// longestPrefix is how far into a line a record is looked for.
const longestPrefix = 300

// findRecord returns where a record, or a syslog line, starts behind a prefix of no known form.
func findRecord(s string) (start int, found bool) {
	for i := range min(len(s), longestPrefix) {
		var h header
		switch c := s[i]; {
		case c == '=':
			found = strings.HasPrefix(s[i:], "==> ")
		case c == '{':
			found = strings.HasPrefix(s[i:], `{"@`) && h.readJSON(s[i:])
		case c == '[':
			found = h.readLevel(s[i:], dialectHclog) && s[i+1] < 'a'
		case i > 0 && isWordByte(s[i-1]):
		case isDigit(c) && h.readLeveled(s[i:]):
			found = true
		case isWordByte(c):
			var e envelope
			_, stamped := e.peelStamped(s[i:])
			found = stamped && e.tag() != ""
		}
		if found {
			return i, true
		}
	}
	return 0, false
}

func isWordByte(c byte) bool { return isDigit(c) || c|0x20 >= 'a' && c|0x20 <= 'z' }
