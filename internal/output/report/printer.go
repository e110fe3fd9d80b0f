package report

import (
	"cmp"
	"math"
	"strings"

	"github.com/tocsin/tocsin/internal/base/printable"
	"github.com/tocsin/tocsin/internal/output/summary"
	"github.com/tocsin/tocsin/internal/output/terminal"
	"github.com/tocsin/tocsin/rules"
)

const (
	// gutter is the number of columns before a field's text.
	gutter   = 12
	minWidth = 40
	maxWidth = 100 // Longer lines of prose are hard to read, however wide the terminal.
)

// printer builds a text report.
// The methods that take lines expect them to have been made printable.
type printer struct {
	Options
	result *summary.Result
	text   strings.Builder
}

// limit returns how many of something to show: the usual number, unless everything was asked for.
func (p *printer) limit(usual int) int {
	if p.All {
		return math.MaxInt
	}
	return usual
}

func (p *printer) line(text string) {
	p.text.WriteString(strings.TrimRight(text, " "))
	p.text.WriteByte('\n')
}

// textWidth returns the width of a field's text.
func (p *printer) textWidth() int {
	return min(max(cmp.Or(p.Width, maxWidth), minWidth), maxWidth) - gutter
}

// field prints lines beside a label, or nothing if there are none.
func (p *printer) field(label string, lines ...string) {
	p.beside(p.Paint(terminal.Bold, pad("  "+label, gutter)), lines)
}

// beside prints lines with margin in the gutter of the first.
func (p *printer) beside(margin string, lines []string) {
	for _, line := range lines {
		p.line(margin + line)
		margin = strings.Repeat(" ", gutter)
	}
}

// sentence cleans and wraps text for a field.
func (p *printer) sentence(text string) []string { return wrap(printable.Line(text), p.textWidth()) }

// fit wraps a summary to the terminal. In a file or a pipe it stays on one line, for grep.
func (p *printer) fit(summary string) []string {
	if p.Width == 0 {
		return []string{shortenLine(summary)}
	}
	return wrap(shortenLine(summary), max(p.Width, minWidth)-gutter)
}

// headline prints a summary beside a badge.
func (p *printer) headline(badge string, ink terminal.Ink, summary string) {
	lines := p.fit(summary)
	for i, line := range lines {
		lines[i] = p.Paint(terminal.Bold, line)
	}
	p.beside(p.Paint(ink, pad(badge, gutter)), lines)
}

// paragraph prints a sentence at the margin. Like a headline, it is wrapped only on a terminal.
func (p *printer) paragraph(ink terminal.Ink, text string) {
	lines := []string{printable.Line(text)}
	if p.Width > 0 {
		lines = wrap(lines[0], max(p.Width, minWidth))
	}
	for _, line := range lines {
		p.line(p.Paint(ink, line))
	}
}

func pad(text string, columns int) string {
	return text + strings.Repeat(" ", max(columns-terminal.Columns(text), 0))
}

// Table cleans the cells of rows and aligns them in columns.
func Table(rows [][]string) []string {
	widths := map[int]int{}
	for _, row := range rows {
		for i, cell := range row {
			widths[i] = max(widths[i], terminal.Columns(printable.Line(cell)))
		}
	}
	lines := make([]string, len(rows))
	for n, row := range rows {
		var line strings.Builder
		for i, cell := range row {
			line.WriteString(pad(printable.Line(cell), widths[i]+2))
		}
		lines[n] = strings.TrimRight(line.String(), " ")
	}
	return lines
}

func inkOf(severity rules.Severity) terminal.Ink {
	switch severity {
	case rules.Critical:
		return terminal.Red
	case rules.Warning:
		return terminal.Yellow
	default:
		return terminal.Cyan
	}
}
