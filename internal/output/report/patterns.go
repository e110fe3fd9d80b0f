package report

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/tocsin/tocsin/internal/base/printable"
	"github.com/tocsin/tocsin/internal/output/summary"
	"github.com/tocsin/tocsin/internal/output/terminal"
	"github.com/tocsin/tocsin/internal/output/words"
	"github.com/tocsin/tocsin/rules"
)

const (
	maxPatterns  = 5
	maxAnomalies = 15
)

// unexplained returns the patterns that the baseline lacks and that no inferred diagnosis cites, errors before
// warnings. It also counts those of the baseline.
func unexplained(result *summary.Result) (patterns []rules.Pattern, inBaseline int) {
	cited := map[string]bool{}
	for _, a := range result.Alerts {
		if a.Kind == "inferred" && len(a.Evidence) > 0 {
			cited[a.Evidence[0].Text] = true
		}
	}
	for _, pattern := range result.Patterns {
		if pattern.InBaseline {
			inBaseline++
		} else if !cited[pattern.Example.Text] {
			patterns = append(patterns, pattern)
		}
	}
	mild := func(p rules.Pattern) bool { return p.Level == "warn" || p.Level == "info" }
	slices.SortStableFunc(patterns, func(a, b rules.Pattern) int { return summary.TrueFirst(!mild(a), !mild(b)) })
	return patterns, inBaseline
}

// patterns prints warnings and errors that no rule matched, under a heading.
func (p *printer) patterns(heading string, patterns []rules.Pattern) {
	if len(patterns) == 0 {
		return
	}
	p.paragraph(terminal.Plain, heading)
	p.line("")
	for _, pattern := range patterns {
		if pattern.Harmless == "" {
			p.headline(cmp.Or(pattern.Level, "error"), terminal.Dim, pattern.Text)
		} else {
			p.headline("harmless", terminal.Green, pattern.Text)
			p.field("Why", prose(pattern.Harmless, p.textWidth(), p.Style)...)
		}
		p.field("", p.sentence(words.Count(pattern.Count, "record")+words.OnHosts(pattern.Hosts)+", "+
			words.Period(pattern.FirstSeen, pattern.LastSeen, p.Zone))...)
		p.field("", p.evidence([]rules.Evidence{pattern.Example})...)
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
	for _, e := range groups[:min(len(groups), p.limit(maxAnomalies))] {
		p.headline(strings.ToUpper(string(e[0].Severity)), inkOf(e[0].Severity), e[0].Summary)
		p.field("", p.sentence(e[0].Rule+" on "+words.ListUpTo(e.hosts(), maxHosts)+", "+p.when(e))...)
		p.field("", p.evidence(e[0].Evidence[:1])...)
		p.line("")
	}
	if left := len(groups) - p.limit(maxAnomalies); left > 0 {
		p.line(fmt.Sprintf("%s has %s (%s).", printable.Line(all[0].Rule), words.Count(left, "more pattern"), seeAll))
		p.line("")
	}
}
