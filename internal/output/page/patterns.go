package page

import (
	"fmt"
	"slices"

	"github.com/tocsin/tocsin/internal/output/summary"
	"github.com/tocsin/tocsin/internal/output/words"
	"github.com/tocsin/tocsin/rules"
)

// patternHosts is how many hosts a [rules.Pattern] lists at most.
const patternHosts = 250

type patternView struct {
	rules.Pattern
	ID, Scope string
	Later     bool
}

// arrangePatterns leaves out the patterns that the baseline has too, and puts errors before warnings.
func (v *view) arrangePatterns() {
	patterns := slices.DeleteFunc(slices.Clone(v.result.Patterns), func(p rules.Pattern) bool { return p.InBaseline })
	mild := func(p rules.Pattern) bool { return p.Level == "warn" || p.Level == "info" }
	slices.SortStableFunc(patterns, func(a, b rules.Pattern) int { return summary.TrueFirst(!mild(a), !mild(b)) })
	v.InBaseline = len(v.result.Patterns) - len(patterns)
	v.Unexplained = v.patterns(patterns)
	v.Harmless = v.patterns(v.result.Harmless)
}

func (v *view) patterns(patterns []rules.Pattern) (views []patternView) {
	for i, p := range patterns {
		id := shortHash(p.Product, p.Text, p.Harmless)
		scope := fmt.Sprintf("%s on %s · %s", words.Count(p.Count, "record"),
			words.ListUpTo(p.Hosts, namedHosts), words.Period(p.FirstSeen, p.LastSeen, v.zone))
		if len(p.Hosts) >= patternHosts {
			p.Hosts = nil // Any host may have it, so no host filter may hide it.
		}
		views = append(views, patternView{Pattern: p, ID: id, Scope: scope, Later: i >= listLength})
	}
	return views
}
