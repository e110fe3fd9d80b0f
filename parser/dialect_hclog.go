package parser

import (
	"strings"

	"github.com/tocsin/tocsin/internal/base/product"
)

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

var moduleBytes = byteSet("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_./")

// versionedPathBytes are those of a source file in another Go module, such as "raft@v1.7.3/raft.go".
var versionedPathBytes = byteSet("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_./@+")

// cutModule takes the logger's name off a message, after the source position that may come first.
func cutModule(s string) (module, rest string) {
	end := span(s, &moduleBytes)
	if end > 0 && end < len(s) && s[end] == '@' {
		end += span(s[end:], &versionedPathBytes)
		if !strings.HasSuffix(s[:end], ".go") {
			return "", s
		}
	}
	switch {
	case end == 0 || end+1 >= len(s) || s[end] != ':' || s[0] < 'a' && !strings.HasSuffix(s[:end], ".go"):
		return "", s
	case s[end+1] == ' ':
		if startsWithKey(s[end+2:]) && !isKnownLogger(s[:end]) {
			return "", s // The word is the whole message, and its fields follow.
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

// readBare reads "module: message", if the module is one of the products' loggers.
func (h *header) readBare(s string) bool {
	module, rest := cutModule(s)
	if !isKnownLogger(module) || strings.HasSuffix(module, ".service") { // systemd names a unit in this way.
		return false
	}
	if startsAudit(rest) {
		return false // The word is the prefix of an audit device.
	}
	h.dialect = dialectBare
	h.module = module
	h.rest = rest
	return true
}
