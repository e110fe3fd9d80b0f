package report

import (
	"regexp"
	"strings"

	"github.com/tocsin/tocsin/internal/base/printable"
	"github.com/tocsin/tocsin/internal/output/terminal"
)

var listMarker = regexp.MustCompile(`^(-|\d{1,2}\.) +`)

// block is a paragraph, a list item or a run of commands.
type block struct {
	Marker, Text string
	Commands     []string // They keep their indentation.
	Apart        bool     // A blank line comes before the block.
}

// Code returns the commands without the indentation that they share.
func (b block) Code() string {
	indent := len(b.Commands[0]) - len(strings.TrimLeft(b.Commands[0], " \t"))
	lines := make([]string, len(b.Commands))
	for i, line := range b.Commands {
		lines[i] = line[min(indent, len(line)-len(strings.TrimLeft(line, " \t"))):]
	}
	return strings.Join(lines, "\n")
}

// Spans splits the text at its backticks, so every second span is code.
func (b block) Spans() []span {
	var spans []span
	for i, text := range strings.Split(b.Text, "`") {
		spans = append(spans, span{Text: text, Code: i%2 == 1})
	}
	return spans
}

type span struct {
	Text string
	Code bool
}

// blocks reads a rule's cause or fix. An indented line is a command, "- " and "1. " start list items,
// and a blank line separates paragraphs.
func blocks(text string) []block {
	var all []block
	apart := false
	for line := range strings.Lines(printable.Text(strings.ReplaceAll(text, "\r\n", "\n"))) {
		line = strings.TrimRight(line, " \t\n")
		if line == "" {
			apart = len(all) > 0
			continue
		}
		isCommand := line[0] == ' ' || line[0] == '\t'
		marker := listMarker.FindString(line)
		if len(all) == 0 || apart || marker != "" || isCommand != (all[len(all)-1].Commands != nil) {
			all = append(all, block{Marker: marker, Apart: apart})
			apart = false
		}
		last := &all[len(all)-1]
		if isCommand {
			last.Commands = append(last.Commands, line)
		} else {
			last.Text = strings.TrimSpace(last.Text + " " + line[len(marker):])
		}
	}
	return all
}

// prose lays out a cause or a fix for a terminal. A command is never wrapped.
func prose(text string, width int, style terminal.Style) []string {
	var lines []string
	for _, b := range blocks(text) {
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
