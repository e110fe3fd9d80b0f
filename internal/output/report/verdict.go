package report

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/tocsin/tocsin/internal/base/product"
	"github.com/tocsin/tocsin/internal/output/terminal"
	"github.com/tocsin/tocsin/internal/output/words"
	"github.com/tocsin/tocsin/rules"
)

// conclusion ends the report with a verdict and one line on what was read.
func (p *printer) conclusion(findings []finding, pending int) {
	if verdict, ink := p.verdict(findings, pending); verdict != "" {
		p.line(p.Paint(ink, verdict))
	}
	p.line(words.WhatWasRead(p.result.Stats, p.zone))
}

// verdict sums up the scan in a sentence. It is green only when everything was read and nothing was found.
func (p *printer) verdict(findings []finding, pending int) (string, terminal.Ink) {
	stats := p.result.Stats
	incomplete := p.whyIncomplete()
	switch {
	case len(findings) > 0 && incomplete != "":
		return countFindings(findings) + "; there may be more, as " + incomplete + ".", terminal.Bold
	case len(findings) > 0:
		return countFindings(findings) + ".", terminal.Bold
	case incomplete != "":
		return "Incomplete: " + incomplete + ". No alerts in what was read.", terminal.Yellow
	case stats.Recognized == 0 && stats.OutOfRange == 0 && pending == 0:
		return "No verdict: no " + product.AnyTitle + " record was recognised.", terminal.Yellow
	case len(stats.Hosts) == 0 && stats.OutOfRange > 0:
		return "No verdict: no " + product.AnyTitle + " record is within --since and --until.", terminal.Yellow
	case len(p.result.Patterns) > 0:
		const text = "No alerts, but the logs hold warnings or errors that no rule explains"
		return text + andPending(pending) + ".", terminal.Bold
	case pending > 0:
		return fmt.Sprintf("No alerts; %s pending. A longer stretch of the log would show whether it lasted.",
			words.Count(pending, "rule")), terminal.Bold
	}
	return "No alerts: none of the rules matched these logs.", terminal.Green
}

func andPending(pending int) string {
	if pending == 0 {
		return ""
	}
	return "; " + words.Count(pending, "rule") + " pending"
}

// whyIncomplete says why the scan did not see all of its input, if it did not.
func (p *printer) whyIncomplete() string {
	switch {
	case p.result.Interrupted:
		return "the scan was interrupted"
	case len(p.result.Problems) > 0:
		return words.Count(len(p.result.Problems), "input") + " could not be read in full"
	}
	return ""
}

// countFindings counts them by severity, as in "3 findings (1 critical, 2 warning), 1 still firing".
func countFindings(findings []finding) string {
	bySeverity := map[rules.Severity]int{}
	firing := 0
	for _, f := range findings {
		bySeverity[f.episodes[0].Severity]++
		open := f.episodes.firing()
		for _, symptom := range f.symptoms {
			open += symptom.firing()
		}
		firing += min(open, 1)
	}
	var parts []string
	for _, severity := range slices.SortedFunc(maps.Keys(bySeverity), mostSevereFirst) {
		parts = append(parts, words.Number(bySeverity[severity])+" "+string(severity))
	}
	still := words.Number(firing)
	if firing == 0 {
		still = "none"
	}
	return fmt.Sprintf("%s (%s), %s still firing", words.Count(len(findings), "finding"), strings.Join(parts, ", "), still)
}
