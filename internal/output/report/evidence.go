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

// ends returns up to limit items: the earliest ones, and the latest.
func ends[T any](items []T, limit int) []T {
	if len(items) <= limit {
		return items
	}
	return slices.Concat(items[:limit-1], items[len(items)-1:])
}

// evidence cites records. If the lines around one were kept, a mark tells it from them.
func (p *printer) evidence(records []rules.Evidence) []string {
	var lines []string
	add := func(margin string, ink terminal.Ink, texts []string) {
		for _, text := range texts {
			lines = append(lines, margin+p.Paint(ink, text))
		}
	}
	for _, record := range records {
		margin := "  "
		if p.Around && record.Before+record.After != "" {
			margin = "> "
		} else {
			record.Before = ""
			record.After = ""
		}
		add("", terminal.Dim, []string{words.Citation(record)})
		add("  ", terminal.Dim, linesOf(record.Before))
		add(margin, terminal.Plain, shortenRecord(record.Text))
		add("  ", terminal.Dim, linesOf(record.After))
	}
	return lines
}

// linesOf returns the printable lines of some records, without the blank ones.
func linesOf(text string) []string {
	var lines []string
	for line := range strings.Lines(text) {
		line = strings.TrimRight(line, " \t\r\n")
		if line != "" {
			lines = append(lines, shortenLine(line))
		}
	}
	return lines
}

// shortenRecord returns a record's lines, without the middle of a long record.
func shortenRecord(text string) []string {
	lines := linesOf(strings.TrimLeft(text, " ")) // Old releases indent every record.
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
