// Package copies tells when two records are one that came by two ways, as when a program writes to both
// standard output and syslog.
package copies

import (
	"strings"

	"github.com/tocsin/tocsin/parser"
)

// Lag is how many seconds syslog's time for a record may differ from the record's own.
const Lag = 2

// Shape is how much of its header a copy of a record has.
type Shape uint8

// The shapes, from the barest to the fullest.
const (
	Bare Shape = iota
	LevelOnly
	Stamped
)

// Content returns a record's first line from after its time and level, which is all that syslog is sent.
func Content(e *parser.Event) (string, Shape) {
	const longestStamp = 48
	text, _, _ := strings.Cut(e.Body, "\n")
	text = strings.TrimSpace(text)
	if strings.HasPrefix(text, "{") && e.Level != 0 {
		return text, Stamped
	}
	open := strings.IndexByte(text, '[')
	if e.Level == 0 || open < 0 || open > longestStamp {
		return text, Bare
	}
	form := LevelOnly
	if open > 0 {
		form = Stamped
	}
	// Salt brackets its logger and its process too.
	for text = text[open:]; strings.HasPrefix(text, "["); {
		_, text, _ = strings.Cut(text, "]")
	}
	return strings.TrimSpace(text), form
}
