package report

import (
	"fmt"
	"slices"
	"strings"

	"github.com/tocsin/tocsin/internal/base/printable"
	"github.com/tocsin/tocsin/internal/output/terminal"
	"github.com/tocsin/tocsin/internal/output/words"
	"github.com/tocsin/tocsin/rules"
)

// What is too long keeps both its ends: a panic says what went wrong at its start, while a traceback
// and a chain of wrapped errors say it at their end.
const (
	headLines = 3
	tailLines = 2
	headRunes = 260
	tailRunes = 160
)

// evidence cites up to limit records: the earliest ones, and the latest.
func (p *printer) evidence(records []rules.Evidence, limit int) []string {
	if len(records) > limit {
		records = slices.Concat(records[:limit-1], records[len(records)-1:])
	}
	var lines []string
	for _, record := range records {
		lines = append(lines, p.Paint(terminal.Dim, words.Citation(record)))
		for _, line := range shortenRecord(record.Text) {
			lines = append(lines, "  "+line)
		}
	}
	return lines
}

// shortenRecord returns a record's lines, without the blank ones and without the middle of a long record.
func shortenRecord(text string) []string {
	var lines []string
	for line := range strings.Lines(text) {
		line = strings.TrimRight(line, " \t\r\n")
		if line != "" {
			if lines == nil {
				line = strings.TrimLeft(line, " ") // Old releases indent every record.
			}
			lines = append(lines, shortenLine(line))
		}
	}
	left := len(lines) - headLines - tailLines
	if left < 2 {
		return lines
	}
	note := "[... " + words.Count(left, "line") + " ...]"
	return slices.Concat(lines[:headLines], []string{note}, lines[len(lines)-tailLines:])
}

// shortenLine makes a line printable, and cuts out its middle if it is long.
func shortenLine(line string) string {
	const slack = 40 // A cut must save more than its own note takes.
	runes := []rune(printable.Line(line))
	left := len(runes) - headRunes - tailRunes
	if left < slack {
		return string(runes)
	}
	return fmt.Sprintf("%s[... %s ...]%s",
		string(runes[:headRunes]), words.Count(left, "character"), string(runes[len(runes)-tailRunes:]))
}
