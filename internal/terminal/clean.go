// Package terminal makes text safe to print and says what an output stream can show.
package terminal

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Clean returns text with every character that a terminal would act on written out as a visible
// escape, such as \x1b or \u202e. Nothing is dropped, so the reader sees what the log holds.
// Newlines and tabs stay.
func Clean(text string) string {
	if utf8.ValidString(text) && !strings.ContainsFunc(text, unsafe) {
		return text
	}
	var b strings.Builder
	for len(text) > 0 {
		r, size := utf8.DecodeRuneInString(text)
		switch {
		case size == 1 && (r == utf8.RuneError || unsafe(r)):
			fmt.Fprintf(&b, `\x%02x`, text[0])
		case unsafe(r):
			fmt.Fprintf(&b, `\u%04x`, r)
		default:
			b.WriteString(text[:size])
		}
		text = text[size:]
	}
	return b.String()
}

// CleanLine is [Clean] for text that must not start a line of its own: a newline is escaped too, and
// a tab becomes a space.
func CleanLine(text string) string {
	return strings.ReplaceAll(strings.ReplaceAll(Clean(text), "\n", `\n`), "\t", " ")
}

// CleanJSON is [Clean] for compact JSON, whose value it keeps. encoding/json escapes the ASCII
// controls but lets DEL, the C1 controls and the bidirectional marks through.
func CleanJSON(encoded []byte) []byte {
	clean := make([]byte, 0, len(encoded))
	for _, r := range string(encoded) {
		if unsafe(r) {
			clean = fmt.Appendf(clean, `\u%04x`, r)
		} else {
			clean = utf8.AppendRune(clean, r)
		}
	}
	return clean
}

func unsafe(r rune) bool {
	if r < utf8.RuneSelf {
		return r < ' ' && r != '\n' && r != '\t' || r == 0x7f
	}
	return unicode.In(r, unicode.Cc, unicode.Bidi_Control, unicode.Zl, unicode.Zp)
}
