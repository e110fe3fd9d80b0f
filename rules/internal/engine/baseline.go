package engine

import (
	"iter"
	"time"

	"github.com/tocsin/tocsin/parser"
	"github.com/tocsin/tocsin/rules/internal/detect"
	"github.com/tocsin/tocsin/rules/internal/pattern"
)

// maxPatternStats is how many patterns a rule remembers. Past it, a new pattern is dropped and counted.
const maxPatternStats = 20_000

// baselineOf returns what a rule that learns knows of the current record's pattern. It fails if the pattern
// is new and the rule has no room for it.
func (e *Engine) baselineOf(s *ruleState, at time.Time) (detect.Baseline, bool) {
	p := e.current.pattern
	e.unsaved.note(statsPiece, s, p.ID())
	known := detect.Baseline{Stats: s.patternStats[p.ID()], Learning: e.readingBaseline, Quiet: s.rule.Quiet}
	if !e.readingBaseline && !e.hasBaseline {
		known.Learning = at.IsZero() || at.Sub(e.current.clock.first) < s.rule.Learner.LearningPeriod()
	}
	if known.Stats != nil {
		return known, true
	}
	if len(s.patternStats) >= maxPatternStats {
		s.evicted++
		return known, false
	}
	known.Stats, known.Unseen = s.inheritedStats(p)
	s.patternStats[p.ID()] = known.Stats
	return known, true
}

// inheritedStats starts a template off with what was learned of the patterns that it replaced. The template
// is novel only if they all were, and unseen if the rule knew none of them.
func (s *ruleState) inheritedStats(p *pattern.Entry) (stats *detect.PatternStats, unseen bool) {
	stats = &detect.PatternStats{}
	unseen = true
	for _, id := range p.Former {
		former := s.patternStats[id]
		if former == nil {
			continue
		}
		if unseen || !former.Novel {
			stats.Novel = former.Novel
			stats.NovelAt = former.NovelAt
		}
		stats.Level = max(stats.Level, former.Level)
		unseen = false
	}
	return stats, unseen
}

// Learn takes logs that are known to be good as the baseline. A scratch engine reads them, so that they
// move no clock and leave no group in this one.
func (e *Engine) Learn(events iter.Seq[*parser.Event]) {
	reader := New(e.set)
	reader.readingBaseline = true
	for event := range events {
		reader.Observe(event)
	}
	e.hasBaseline = true
	e.unsaved = nil
	e.patterns = reader.patterns
	e.patterns.MarkAsBaseline()
	for _, s := range reader.states {
		if s != nil && s.rule.Learns() {
			e.state(s.rule).patternStats = s.patternStats
		}
	}
}
