// Package terminal makes text safe to print and says what an output stream can show.
package terminal

import (
	"strings"

	"github.com/tocsin/tocsin/rules"
)

// Clean is [rules.Printable].
func Clean(text string) string { return rules.Printable(text) }

// CleanLine is [Clean] for text that must not start a line of its own: a newline is escaped too, and
// a tab becomes a space.
func CleanLine(text string) string {
	return strings.ReplaceAll(strings.ReplaceAll(Clean(text), "\n", `\n`), "\t", " ")
}

// CleanJSON is [Clean] for compact JSON, whose value it keeps. encoding/json escapes the ASCII
// controls but lets DEL, the C1 controls and the bidirectional marks through.
func CleanJSON(encoded []byte) []byte { return []byte(Clean(string(encoded))) }
