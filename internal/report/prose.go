package report

import (
	"regexp"
	"strings"

	"github.com/tocsin/tocsin/internal/terminal"
)

var listMarker = regexp.MustCompile(`^(-|\d{1,2}\.) +`)

// prose lays out a rule's cause or fix. An indented line is a command and is never wrapped, "- " and
// "1. " start list items, and a blank line parts paragraphs.
func prose(text string, width int, style terminal.Style) []string {
	var lines, paragraph []string
	var marker string
	flush := func() {
		lines = append(lines, hang(marker, wrap(strings.Join(paragraph, " "), width-len(marker)))...)
		paragraph, marker = nil, ""
	}
	for line := range strings.Lines(terminal.Clean(strings.ReplaceAll(text, "\r\n", "\n"))) {
		line = strings.TrimRight(line, " \t\n")
		switch {
		case line == "":
			flush()
			if len(lines) > 0 && lines[len(lines)-1] != "" {
				lines = append(lines, "")
			}
		case line[0] == ' ' || line[0] == '\t':
			flush()
			lines = append(lines, style.Paint(terminal.Cyan, line))
		case listMarker.MatchString(line):
			flush()
			marker = listMarker.FindString(line)
			paragraph = append(paragraph, line[len(marker):])
		default:
			paragraph = append(paragraph, line)
		}
	}
	flush()
	if len(lines) > 0 && lines[len(lines)-1] == "" {
		lines = lines[:len(lines)-1]
	}
	return lines
}

// word keeps `quoted code` in one piece, since that too gets copied.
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
