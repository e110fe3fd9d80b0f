package rules

import (
	"iter"
	"time"

	"github.com/tocsin/tocsin/parser"
)

// maxLessons is how many patterns a rule remembers. Past it, a new pattern is dropped and counted.
const maxLessons = 20_000

// A learner is a detector that judges a record's pattern by what it has seen before. It is shown only
// the records that no other kind of rule matches, and it keeps a group for each pattern.
type learner interface {
	detector
	period() time.Duration
}

// lesson is what a rule has learned of a pattern. It is a stored format.
type lesson struct {
	Level   float64   `json:"level,omitempty"` // the most records in one window on one host
	Novel   bool      `json:"novel,omitempty"` // it first came after the learning
	NovelAt time.Time `json:"novel_at,omitzero"`
}

// study is what a learner needs to know of the record in hand.
type study struct {
	*lesson
	learning bool
	unseen   bool
	quiet    time.Duration
}

func (r *Rule) learns() bool {
	_, learns := r.detector.(learner)
	return learns
}

// study reports whether the rule has room for the record's pattern.
func (e *Engine) study(s *ruleState, r *record, host *clock) bool {
	p := r.pattern
	r.study = study{lesson: s.lessons[p.id], learning: e.tutoring, quiet: s.quiet}
	if !e.tutoring && !e.tutored {
		r.study.learning = r.Time.IsZero() || r.Time.Sub(host.first) < s.detector.(learner).period()
	}
	if r.study.lesson != nil {
		return true
	}
	if len(s.lessons) >= maxLessons {
		s.evicted++
		return false
	}
	learned := &lesson{}
	r.study.lesson = learned
	r.study.unseen = true
	s.lessons[p.id] = learned
	for _, id := range p.Former {
		if former := s.lessons[id]; former != nil && former != learned {
			if r.study.unseen || !former.Novel {
				learned.Novel = former.Novel
				learned.NovelAt = former.NovelAt
			}
			learned.Level = max(learned.Level, former.Level)
			r.study.unseen = false
		}
	}
	return true
}

// Learn takes logs that are known to be good, in order of time, as what the novelty and spike rules are
// to expect. They then have no learning period. It raises no alert, and must come before [Engine.Observe].
func (e *Engine) Learn(events iter.Seq[*parser.Event]) {
	tutor := NewEngine(e.set)
	tutor.tutoring = true
	for event := range events {
		tutor.Observe(event)
	}
	e.patterns = tutor.patterns
	e.tutored = true
	e.patterns.forgotten = 0
	for _, p := range e.patterns.byID {
		p.seen = Pattern{Text: p.seen.Text, InBaseline: true}
		p.level = 0
	}
	for _, s := range tutor.states {
		if s != nil && s.learns() {
			e.state(s.Rule).lessons = s.lessons
		}
	}
}
