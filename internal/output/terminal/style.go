// Package terminal says what an output stream can show, and draws progress on it.
package terminal

import (
	"io"
	"os"

	"golang.org/x/term"
)

// Style is what an output stream can show. The zero value suits a file or a pipe.
type Style struct {
	Color bool
	Width int // It is in columns, and 0 if the stream is not a terminal or does not say.
}

// Detect returns the style of w. Only a terminal gets colour, and not under NO_COLOR or TERM=dumb.
func Detect(w io.Writer) Style {
	file, ok := w.(*os.File)
	if !ok || !Is(file) {
		return Style{}
	}
	style := Style{Color: os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb"}
	if width, _, err := term.GetSize(int(file.Fd())); err == nil {
		style.Width = width
	}
	return style
}

// Is reports whether file is a terminal.
func Is(file *os.File) bool { return term.IsTerminal(int(file.Fd())) }

// Ink is a way to set text apart.
type Ink string

// The inks use the terminal's own palette, so they read on light and dark backgrounds alike.
const (
	Plain  Ink = ""
	Bold   Ink = "1"
	Dim    Ink = "2"
	Red    Ink = "1;31"
	Green  Ink = "32"
	Yellow Ink = "1;33"
	Cyan   Ink = "36"
)

// Paint returns text in ink, or unchanged if the stream has no colour.
func (s Style) Paint(ink Ink, text string) string {
	if !s.Color || ink == Plain || text == "" {
		return text
	}
	return "\x1b[" + string(ink) + "m" + text + "\x1b[0m"
}
