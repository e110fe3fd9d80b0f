package report

import (
	"regexp"
	"strings"

	"github.com/tocsin/tocsin/internal/output/terminal"
	"github.com/tocsin/tocsin/internal/output/words"
)

// prose lays out a cause or a fix for a terminal. A command is never wrapped.
func prose(text string, width int, style terminal.Style) []string {
	var lines []string
	for _, b := range words.Blocks(text) {
		if b.Apart {
			lines = append(lines, "")
		}
		for _, command := range b.Commands {
			lines = append(lines, style.Paint(terminal.Cyan, command))
		}
		lines = append(lines, hang(b.Marker, wrap(b.Text, width-len(b.Marker)))...)
	}
	return lines
}

// word matches what wrapping must not break. That includes `quoted code`, which readers copy.
var word = regexp.MustCompile("(?:`[^`]*`|\\S)+")

// wrap breaks clean text between words. A word wider than width gets a line to itself.
func wrap(text string, width int) []string {
	var lines []string
	used := 0
	for _, next := range word.FindAllString(text, -1) {
		columns := terminal.Columns(next)
		if len(lines) > 0 && used+1+columns <= width {
			lines[len(lines)-1] += " " + next
			used += 1 + columns
		} else {
			lines = append(lines, next)
			used = columns
		}
	}
	return lines
}

// hang puts marker before the first line and indents the others to match.
func hang(marker string, lines []string) []string {
	for i := range lines {
		lines[i] = marker + lines[i]
		marker = strings.Repeat(" ", len(marker))
	}
	return lines
}
