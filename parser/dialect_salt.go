package parser

import (
	"strings"

	"github.com/tocsin/tocsin/internal/base/product"
)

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
	for strings.HasPrefix(rest, "[") { // These hold the process ID and, if it is configured, the job ID.
		_, rest, _ = strings.Cut(rest, "]")
	}
	logger, _, _ = strings.Cut(logger, ":")
	*h = header{
		level: level, dialect: dialectSalt, product: product.Salt,
		module: strings.TrimSpace(logger), rest: trimBlanks(rest),
	}
	return true
}
