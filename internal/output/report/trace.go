package report

import (
	"cmp"
	"io"
	"path/filepath"
	"time"

	"github.com/tocsin/tocsin/internal/base/mask"
	"github.com/tocsin/tocsin/internal/output/summary"
	"github.com/tocsin/tocsin/internal/output/terminal"
	"github.com/tocsin/tocsin/internal/output/words"
	"github.com/tocsin/tocsin/parser"
)

// Trace writes the IDs that were followed, and then a line for each record, under its day.
func Trace(w io.Writer, trace *summary.Trace, options Options) error {
	p := &printer{Options: options, result: trace.Read}
	if len(trace.Steps) == 0 {
		p.paragraph(terminal.Yellow, "No record mentions "+mask.Text(trace.IDs[0].Value)+".")
	} else {
		p.tracedIDs(trace.IDs)
		p.steps(trace.Steps)
	}
	p.paragraph(terminal.Plain, words.WhatWasRead(trace.Read.Stats, p.Zone))
	_, err := io.WriteString(w, p.text.String())
	return err
}

// TraceBounds says which limits a trace reached.
func TraceBounds(trace *summary.Trace) (notes []string) {
	if trace.StepsOmitted > 0 {
		notes = append(notes, "left out the last "+words.Count(trace.StepsOmitted, "record")+"; --since shows them")
	}
	if trace.Unfollowed {
		notes = append(notes, "some IDs were too many or too far away to follow; trace one of the last that were")
	}
	return notes
}

func (p *printer) tracedIDs(ids []summary.TracedID) {
	var rows [][]string
	for _, id := range ids {
		rows = append(rows, []string{cmp.Or(id.Kind, "ID"), mask.Text(id.Value)})
	}
	lines := Table(rows)
	p.beside(p.Paint(terminal.Bold, pad("Trace of", gutter)), lines[:1])
	p.beside(p.Paint(terminal.Bold, pad("Leads to", gutter)), lines[1:])
}

func (p *printer) steps(steps []summary.Step) {
	var rows [][]string
	for _, step := range steps {
		when := ""
		if !step.Time.IsZero() {
			when = step.Time.In(p.Zone).Format("15:04:05.000")
		}
		rows = append(rows, []string{when, words.Host(step.Host), step.Product, cmp.Or(step.Level.String(), "-")})
	}
	margins := Table(rows)
	width := 0
	for _, margin := range margins {
		width = max(width, terminal.Columns(margin))
	}
	lastDay := ""
	for i, step := range steps {
		if day := p.dayOf(step.Time); day != lastDay {
			p.line("")
			p.line(p.Paint(terminal.Bold, day))
			lastDay = day
		}
		p.line(p.Paint(inkOfLevel(step.Level), pad(margins[i], width+2)) + shortenLine(step.Text) +
			p.Paint(terminal.Dim, p.noteOn(step)))
	}
	p.line("")
}

func (p *printer) dayOf(t time.Time) string {
	if t.IsZero() {
		return "time not logged"
	}
	return t.In(p.Zone).Format(time.DateOnly + " MST")
}

// noteOn counts a record's repeats, and says where it is.
func (p *printer) noteOn(step summary.Step) string {
	note := ""
	if step.Repeats > 0 {
		note = "  (and " + words.Number(step.Repeats) + " more like it"
		if !step.Until.IsZero() {
			note += ", until " + words.Timestamp(step.Until, p.Zone)
		}
		note += ")"
	}
	step.Source = filepath.Base(step.Source)
	return note + "  [" + words.Citation(step.Evidence) + "]"
}

func inkOfLevel(level parser.Level) terminal.Ink {
	switch {
	case level >= parser.Error:
		return terminal.Red
	case level == parser.Warn:
		return terminal.Yellow
	}
	return terminal.Plain
}
