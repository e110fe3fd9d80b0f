// Package report writes the result of a scan, as text for a person, or as JSON for a
// program. It also prints the changes of a watch as text.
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
	"github.com/tocsin/tocsin/internal/output/words"
	"github.com/tocsin/tocsin/rules"
)

// These limit how much the text report shows. It counts what it leaves out.
const (
	maxEvidence = 3
	// maxCollected is how many values of one field are listed.
	maxCollected = 10
	// maxHosts is how many hosts a sentence names.
	maxHosts = 3
	// maxExplained is how many pending rules are printed with their cause and fix.
	maxExplained = 3
)

const (
	// An input of fewer than excerptRecords records is taken for a pasted excerpt, and not for a whole log.
	excerptRecords = 200
	// A report with overviewFrom findings or more opens with a table of them.
	overviewFrom = 3
)

// Text writes the report for a person: each rule that fired once, worst first, then what is pending,
// then what was read. Times are given in zone.
func Text(w io.Writer, result *summary.Result, style terminal.Style, zone *time.Location) error {
	p := &printer{Style: style, zone: zone, result: result}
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
	p.conclusion(findings, len(pending))
	_, err := io.WriteString(w, p.text.String())
	return err
}

func (p *printer) overview(findings []finding) {
	var rows [][]string
	for _, f := range findings {
		rows = append(rows, []string{f.episodes[0].Rule, f.episodes.state(), words.ListUpTo(f.episodes.hosts(), maxHosts)})
	}
	for i, line := range Table(rows) {
		severity := findings[i].episodes[0].Severity
		p.line(p.Paint(inkOf(severity), pad(string(severity), gutter)) + line)
	}
	p.line("")
}

// finding prints a rule's worst episode in full, and its others in brief.
func (p *printer) finding(f finding) {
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
	p.field("Also", p.otherEpisodes(worst, f.episodes[1:])...)
	p.advice(worst)
	p.field("Affected", p.collected(worst.Collected)...)
	p.field("Explains", p.symptoms(f.symptoms)...)
	p.references(worst)
	p.line("")
}

func (p *printer) references(a rules.Alert) {
	for i, link := range a.Links {
		p.field(firstOnly(i, "See"), printable.Line(link))
	}
	p.field("Evidence", p.evidence(a.Evidence, maxEvidence)...)
}

func (p *printer) advice(a rules.Alert) {
	section := func(label, text string) {
		if lines := prose(text, p.textWidth(), p.Style); len(lines) > 0 {
			p.line("")
			p.field(label, lines...)
		}
	}
	section("Why", a.Cause)
	section("Fix", a.Fix)
	p.line("")
}

func where(e episodes) string {
	if others := len(e.hosts()) - 1; others > 0 {
		return words.Place(e[0]) + ", and " + words.Count(others, "other host") + " below"
	}
	return words.Place(e[0])
}

func (p *printer) when(e episodes) string {
	first, last := e.span()
	return words.Period(first, last, p.zone) + ", " + words.Count(e.records(), "record")
}

// outcome says how an episode ended. One that only went quiet must not pass for one that was fixed.
func (p *printer) outcome(a rules.Alert) string {
	switch {
	case a.Status != rules.Resolved:
		return "still firing where the log ends"
	case a.EndReason != rules.Recovered:
		return "went quiet after that; no recovery was logged"
	case a.EndsAt.IsZero():
		return "recovered"
	}
	return "recovered at " + words.Timestamp(a.EndsAt, p.zone)
}

func (p *printer) deadline(a rules.Alert) []string {
	if a.Deadline.IsZero() {
		return nil
	}
	text := words.Timestamp(a.Deadline, p.zone)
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
		text += ", " + words.Roughly(left) + " after the last of these records"
	}
	lines := p.sentence(text)
	for i, line := range lines {
		lines[i] = p.Paint(ink, line)
	}
	return lines
}

// collected gives each value a line of its own, because the values are often IDs to copy.
func (p *printer) collected(fields map[string][]string) []string {
	var rows [][]string
	for _, name := range slices.Sorted(maps.Keys(fields)) {
		values := fields[name]
		for i, value := range values[:min(len(values), maxCollected)] {
			rows = append(rows, []string{firstOnly(i, name), shortenLine(value)})
		}
		if left := len(values) - maxCollected; left > 0 {
			rows = append(rows, []string{"", fmt.Sprintf("and %s more (%s)", words.Number(left), seeJSON)})
		}
	}
	return Table(rows)
}

func (p *printer) symptoms(symptoms []episodes) []string {
	var lines []string
	for _, e := range symptoms {
		lines = append(lines, printable.Line(fmt.Sprintf("%s (%s): %s on %s",
			e[0].Rule, e[0].Severity, words.Count(e.records(), "record"), words.ListUpTo(e.hosts(), maxHosts))))
	}
	return lines
}

// pending lists the rules that did not fire. With explain, the first few get their summary, cause and
// fix: the input may be an excerpt that is too short to meet any threshold. The rest get no summary,
// which would state as a fact what a rolling restart also logs.
func (p *printer) pending(pending []episodes, explain bool) {
	if len(pending) == 0 {
		return
	}
	p.line("Pending: these rules' lines were seen, but not enough to raise an alert.")
	p.line("")
	var rows [][]string
	for i, e := range pending {
		if !explain || i >= maxExplained {
			rows = append(rows, []string{e[0].Rule, words.Count(e.records(), "record"), words.ListUpTo(e.hosts(), maxHosts), p.latest(e)})
			continue
		}
		p.headline("pending", terminal.Dim, e[0].Summary)
		p.field("Rule", printable.Line(e[0].Rule))
		p.field("Where", p.sentence(words.ListUpTo(e.hosts(), maxHosts))...)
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

func (p *printer) latest(e episodes) string {
	_, last := e.span()
	if last.IsZero() {
		return words.Period(last, last, p.zone)
	}
	return "last at " + words.Timestamp(last, p.zone)
}

// firstOnly labels the first of a run of lines.
func firstOnly(i int, label string) string {
	if i > 0 {
		return ""
	}
	return label
}
