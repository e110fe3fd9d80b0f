package spec

import (
	"slices"
	"strings"

	"github.com/tocsin/tocsin/parser"
	"github.com/tocsin/tocsin/rules/internal/match"
)

// Trace reports whether a rule counts an event. The reason says what that leads to, or why it does not.
func (s *Set) Trace(rule *Rule, e *parser.Event) (counts bool, reason string) {
	r := &match.Record{}
	s.Read(r, e)
	for _, m := range slices.Backward(rule.appendMatchers(nil)) {
		if !m.Matches(r) {
			continue
		}
		if other := s.ruleThatKnows(r); m.SeesOnlyUnknown() && other != nil {
			return false, "it sees only the records that no other rule matches, and " + other.ID + " matches this one"
		}
		return m.Role == Counts, m.effect()
	}
	if e.Foreign && rule.Products != nil {
		return false, "the record is another program's, and the rule is for " + strings.Join(rule.Products, ", ")
	}
	if rule.shuns(r) && !r.MayBePasted() {
		return false, "the record is in no known format and of no known product; name one with --product"
	}
	if rule.passes(rule.Match, r) {
		return false, "it yields to " + rule.yieldedTo(r).ID + ", which matches the record too"
	}
	return false, rule.Match.WhyNot(r)
}

// ruleThatKnows returns a rule that keeps the record from the rules that learn, or nil.
func (s *Set) ruleThatKnows(r *match.Record) *Rule {
	for i := range s.Matchers {
		if m := &s.Matchers[i]; !m.Rule.SeesOnlyUnknown() && m.Matches(r) {
			return m.Rule
		}
	}
	return nil
}

func (m *RuleMatcher) effect() string {
	switch m.Role {
	case EndsSuppression:
		return "it is no match, but ends a suppression"
	case BeginsSuppression:
		return "it is no match, but suppresses the matches after it"
	case Recovers:
		return "it is no match, but the recovery that ends an alert"
	case Follows:
		return `it is no match, but the "then" of one`
	}
	return m.Rule.Detector.Describe()
}
