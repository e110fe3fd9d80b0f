package report

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/tocsin/tocsin/internal/base/printable"
	"github.com/tocsin/tocsin/internal/output/terminal"
	"github.com/tocsin/tocsin/internal/output/words"
	"github.com/tocsin/tocsin/rules"
)

const (
	maxPatterns  = 15
	maxAnomalies = 15
)

// unexplained returns the patterns that the baseline lacks, errors before warnings. It also counts the others.
func unexplained(all []rules.Pattern) (patterns []rules.Pattern, inBaseline int) {
	patterns = slices.DeleteFunc(slices.Clone(all), func(p rules.Pattern) bool { return p.InBaseline })
	mild := func(p rules.Pattern) bool { return p.Level == "warn" || p.Level == "info" }
	slices.SortStableFunc(patterns, func(a, b rules.Pattern) int { return trueFirst(!mild(a), !mild(b)) })
	return patterns, len(all) - len(patterns)
}

func (p *printer) patterns() {
	patterns, inBaseline := unexplained(p.result.Patterns)
	if len(patterns) > 0 {
		p.line("Unexplained: no rule knows these warnings and errors. Many are harmless; --baseline hides the usual ones.")
		p.line("")
	}
	for _, pattern := range patterns[:min(len(patterns), maxPatterns)] {
		p.headline(cmp.Or(pattern.Level, "error"), terminal.Dim, pattern.Text)
		p.field("", p.sentence(fmt.Sprintf("%s on %s, %s",
			words.Count(pattern.Count, "record"), words.ListUpTo(pattern.Hosts, maxHosts),
			words.Period(pattern.FirstSeen, pattern.LastSeen, p.zone)))...)
		p.field("", p.evidence([]rules.Evidence{pattern.Example}, 1)...)
		p.line("")
	}
	var notes []string
	if left := len(patterns) - maxPatterns; left > 0 {
		notes = append(notes, words.Count(left, "more unexplained pattern")+"; --format html lists them all.")
	}
	if inBaseline > 0 {
		notes = append(notes, "Left out: "+words.Count(inBaseline, "pattern")+" that the baseline has too.")
	}
	if notes != nil {
		p.line(strings.Join(notes, " "))
		p.line("")
	}
}

// isAnomaly reports whether an alert is about a pattern. Such a rule's alerts are unrelated to each other.
func isAnomaly(a rules.Alert) bool { return a.Kind == "novelty" || a.Kind == "spike" }

func patternOf(a rules.Alert) string { return a.Labels["pattern"] }

// anomalies prints a rule's patterns in the order in which they began, since the first is the likeliest cause.
func (p *printer) anomalies(all episodes) {
	inOrder := slices.SortedStableFunc(slices.Values(all), func(a, b rules.Alert) int {
		return a.FirstSeen.Compare(b.FirstSeen)
	})
	groups := groupBy(inOrder, patternOf)
	for _, e := range groups[:min(len(groups), maxAnomalies)] {
		p.headline(strings.ToUpper(string(e[0].Severity)), inkOf(e[0].Severity), e[0].Summary)
		p.field("", p.sentence(fmt.Sprintf("%s: on %s, %s", e[0].Rule, words.ListUpTo(e.hosts(), maxHosts), p.when(e)))...)
		p.field("", p.evidence(e[0].Evidence[:1], 1)...)
		p.line("")
	}
	if left := len(groups) - maxAnomalies; left > 0 {
		p.line(fmt.Sprintf("%s has %s (%s).", printable.Line(all[0].Rule), words.Count(left, "more pattern"), seeJSON))
		p.line("")
	}
}
