package words

import (
	"regexp"
	"strings"

	"github.com/tocsin/tocsin/internal/base/printable"
)

var listMarker = regexp.MustCompile(`^(-|\d{1,2}\.) +`)

// Block is a paragraph, a list item or a run of commands.
type Block struct {
	Marker, Text string
	Commands     []string // They keep their indentation.
	Apart        bool     // A blank line comes before the block.
}

// Code returns the commands without the indentation that they share.
func (b Block) Code() string {
	indent := len(b.Commands[0]) - len(strings.TrimLeft(b.Commands[0], " \t"))
	lines := make([]string, len(b.Commands))
	for i, line := range b.Commands {
		lines[i] = line[min(indent, len(line)-len(strings.TrimLeft(line, " \t"))):]
	}
	return strings.Join(lines, "\n")
}

// Spans splits the text at its backticks, so every second span is code.
func (b Block) Spans() []Span {
	var spans []Span
	for i, text := range strings.Split(b.Text, "`") {
		spans = append(spans, Span{Text: text, Code: i%2 == 1})
	}
	return spans
}

// Span is a run of plain text or of code.
type Span struct {
	Text string
	Code bool
}

// Blocks reads a rule's cause or fix. An indented line is a command, "- " and "1. " start list items,
// and a blank line separates paragraphs.
func Blocks(text string) []Block {
	var all []Block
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
			all = append(all, Block{Marker: marker, Apart: apart})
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
