// Package report writes the result of a scan, as text for a person or as JSON for a program.
package report

import (
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/tocsin/tocsin/internal/base/printable"
	"github.com/tocsin/tocsin/internal/output/summary"
	"github.com/tocsin/tocsin/internal/output/terminal"
	"github.com/tocsin/tocsin/rules"
)

// How much the text report shows of each thing. It counts what it leaves out.
const (
	maxEvidence  = 3
	maxCollected = 10 // values of one field
	maxHosts     = 3  // named in passing
	maxExplained = 3  // pending rules printed with their cause and fix
	// excerptRecords is the size from which an input is a log in its own right, and no longer a paste.
	excerptRecords = 200
	overviewFrom   = 3 // findings; fewer need no table of contents
)

// Text writes the report for a person: each rule that fired once, worst first, then what is pending,
// then what was read. Times are given in zone.
func Text(w io.Writer, result *summary.Result, style terminal.Style, zone *time.Location) error {
	p := &page{Style: style, zone: zone, result: result}
	findings, pending := arrange(result.Alerts)
	if len(findings) >= overviewFrom {
		p.overview(findings)
	}
	for _, f := range findings {
		p.finding(f)
	}
	alarmed := len(findings) > 0 && findings[0].episodes[0].Severity.AtLeast(rules.Warning)
	p.pending(pending, !alarmed && result.Stats.Records-result.Stats.OutOfRange < excerptRecords)
	p.patterns()
	p.closing(findings, len(pending))
	_, err := io.WriteString(w, p.text.String())
	return err
}

func (p *page) overview(findings []finding) {
	var rows [][]string
	for _, f := range findings {
		rows = append(rows, []string{f.episodes[0].Rule, f.episodes.state(), some(f.episodes.hosts(), maxHosts)})
	}
	for i, line := range Table(rows) {
		severity := findings[i].episodes[0].Severity
		p.line(p.Paint(inkOf(severity), pad(string(severity), gutter)) + line)
	}
	p.line("")
}

// finding prints a rule's worst episode in full, and its others in brief.
func (p *page) finding(f finding) {
	worst := f.episodes[0]
	if isAnomaly(worst) {
		p.anomalies(f.episodes)
		return
	}
	p.headline(strings.ToUpper(string(worst.Severity)), inkOf(worst.Severity), worst.Summary)
	p.field("Rule", printable.Line(worst.Rule))
	p.field("Where", p.sentence(where(f.episodes))...)
	p.field("When", slices.Concat(p.sentence(p.when(f.episodes[:1])), p.sentence(p.outcome(worst)))...)
	p.field("Deadline", p.deadline(worst)...)
	p.field("Also", p.others(worst, f.episodes[1:])...)
	p.advice(worst)
	p.field("Affected", p.collected(worst.Collected)...)
	p.field("Explains", p.symptoms(f.symptoms)...)
	p.references(worst)
	p.line("")
}

func (p *page) references(a rules.Alert) {
	for i, link := range a.Links {
		p.field(firstOnly(i, "See"), printable.Line(link))
	}
	p.field("Evidence", p.evidence(a.Evidence, maxEvidence)...)
}

func (p *page) advice(a rules.Alert) {
	for _, part := range []struct{ label, text string }{{"Why", a.Cause}, {"Fix", a.Fix}} {
		if lines := prose(part.text, p.room(), p.Style); len(lines) > 0 {
			p.line("")
			p.field(part.label, lines...)
		}
	}
	p.line("")
}

func where(e episodes) string {
	if others := len(e.hosts()) - 1; others > 0 {
		return placeOf(e[0]) + ", and " + Count(others, "other host") + " below"
	}
	return placeOf(e[0])
}

func (p *page) when(e episodes) string {
	first, last := e.span()
	return period(first, last, p.zone) + ", " + Count(e.records(), "record")
}

// outcome does not let an episode that only went quiet pass for one that was fixed.
func (p *page) outcome(a rules.Alert) string {
	switch {
	case a.Status != rules.Resolved:
		return "still firing where the log ends"
	case a.EndReason != rules.Recovered:
		return "went quiet after that; no recovery was logged"
	case a.EndsAt.IsZero():
		return "recovered"
	}
	return "recovered at " + stamp(a.EndsAt, p.zone)
}

func (p *page) deadline(a rules.Alert) []string {
	if a.Deadline.IsZero() {
		return nil
	}
	text := stamp(a.Deadline, p.zone)
	ink := inkOf(a.Severity)
	switch left := a.Deadline.Sub(a.LastSeen); {
	case a.EndReason == rules.Recovered:
		ink = terminal.Plain
		if a.EndsAt.Before(a.Deadline) {
			text += ", averted"
		}
	case left <= 0 || p.result.Stats.Last.After(a.Deadline):
		text += ", which had passed by the end of the logs"
	default:
		text += ", " + roughly(left) + " after the last of these records"
	}
	lines := p.sentence(text)
	for i, line := range lines {
		lines[i] = p.Paint(ink, line)
	}
	return lines
}

// collected gives each value a line, since they are IDs to copy.
func (p *page) collected(fields map[string][]string) []string {
	var rows [][]string
	for _, name := range slices.Sorted(maps.Keys(fields)) {
		values := fields[name]
		for i, value := range values[:min(len(values), maxCollected)] {
			rows = append(rows, []string{firstOnly(i, name), shortenLine(value)})
		}
		if left := len(values) - maxCollected; left > 0 {
			rows = append(rows, []string{"", fmt.Sprintf("and %s more (%s)", number(left), seeJSON)})
		}
	}
	return Table(rows)
}

func (p *page) symptoms(symptoms []episodes) []string {
	var lines []string
	for _, e := range symptoms {
		lines = append(lines, printable.Line(fmt.Sprintf("%s (%s): %s on %s",
			e[0].Rule, e[0].Severity, Count(e.records(), "record"), some(e.hosts(), maxHosts))))
	}
	return lines
}

// pending lists the rules that did not fire. With explain, the first few get their summary, cause and
// fix: the input may be an excerpt that is too short to meet any threshold. The rest get no summary,
// which would state as a fact what a rolling restart also logs.
func (p *page) pending(pending []episodes, explain bool) {
	if len(pending) == 0 {
		return
	}
	p.line("Pending: these rules' lines were seen, but not enough to raise an alert.")
	p.line("")
	var rows [][]string
	for i, e := range pending {
		if !explain || i >= maxExplained {
			rows = append(rows, []string{e[0].Rule, Count(e.records(), "record"), some(e.hosts(), maxHosts), p.latest(e)})
			continue
		}
		p.headline("pending", terminal.Dim, e[0].Summary)
		p.field("Rule", printable.Line(e[0].Rule))
		p.field("Where", p.sentence(some(e.hosts(), maxHosts))...)
		p.field("When", p.sentence(p.when(e))...)
		p.field("Evidence", p.evidence(e[0].Evidence, 1)...)
		p.advice(e[0])
	}
	for _, line := range Table(rows) {
		p.line(p.Paint(terminal.Dim, pad("pending", gutter)) + line)
	}
	if rows != nil {
		p.line("")
	}
}

func (p *page) latest(e episodes) string {
	_, last := e.span()
	if last.IsZero() {
		return period(last, last, p.zone)
	}
	return "last at " + stamp(last, p.zone)
}

// firstOnly labels the first of a run of lines.
func firstOnly(i int, label string) string {
	if i > 0 {
		return ""
	}
	return label
}
