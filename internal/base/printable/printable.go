// Package printable makes log text safe to show.
package printable

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Text returns text with every character that a terminal would act on written out as a visible
// escape, such as \x1b or \u202e. Nothing is dropped, so the reader sees what the log holds.
// Newlines and tabs stay. Given compact JSON, it returns JSON of the same value.
func Text(text string) string {
	if utf8.ValidString(text) && !strings.ContainsFunc(text, actsOnTerminal) {
		return text
	}
	var b strings.Builder
	for len(text) > 0 {
		r, size := utf8.DecodeRuneInString(text)
		switch {
		case size == 1 && (r == utf8.RuneError || actsOnTerminal(r) && r < ' '):
			fmt.Fprintf(&b, `\x%02x`, text[0])
		case actsOnTerminal(r):
			fmt.Fprintf(&b, `\u%04x`, r)
		default:
			b.WriteString(text[:size])
		}
		text = text[size:]
	}
	return b.String()
}

// Line is [Text] for text that must not start a line of its own: a newline is escaped too, and a tab
// becomes a space.
func Line(text string) string {
	return strings.ReplaceAll(strings.ReplaceAll(Text(text), "\n", `\n`), "\t", " ")
}

func actsOnTerminal(r rune) bool {
	if r < utf8.RuneSelf {
		return r < ' ' && r != '\n' && r != '\t' || r == 0x7f
	}
	return unicode.In(r, unicode.Cc, unicode.Bidi_Control, unicode.Zl, unicode.Zp)
}
