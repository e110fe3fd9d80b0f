package spec

import "github.com/tocsin/tocsin/rules/internal/match"

// Role is what a matcher does for its rule.
type Role uint8

// For one record, the roles act in this order.
const (
	EndsSuppression Role = iota
	BeginsSuppression
	Recovers
	Follows
	Counts
)

// RuleMatcher is one of the matchers of a rule, with its role there.
type RuleMatcher struct {
	Rule *Rule
	Role Role
	// Suppression is the index of the suppression that the matcher begins or ends.
	Suppression int
	matcher     *match.Matcher
}

// appendMatchers appends the rule's matchers in the order in which they act.
func (r *Rule) appendMatchers(dst []RuleMatcher) []RuleMatcher {
	add := func(role Role, suppression int, m *match.Matcher) {
		if m != nil {
			dst = append(dst, RuleMatcher{Rule: r, Role: role, Suppression: suppression, matcher: m})
		}
	}
	for i, s := range r.Suppressions {
		add(EndsSuppression, i, s.Until)
		add(BeginsSuppression, i, s.After)
	}
	add(Recovers, 0, r.Recovery)
	add(Follows, 0, r.Then)
	add(Counts, 0, r.Match)
	return dst
}

// SeesOnlyUnknown reports whether the matcher is shown only the records that no other rule knows.
func (m *RuleMatcher) SeesOnlyUnknown() bool { return m.Role == Counts && m.Rule.SeesOnlyUnknown() }

// Matches reports whether the record passes. If so, the record holds this matcher's captures and no others.
func (m *RuleMatcher) Matches(r *match.Record) bool {
	// Ending or silencing an alert takes more proof than raising one.
	if m.Rule.shuns(r) && (m.Role != Counts || !r.MayBePasted()) {
		return false
	}
	if !m.Rule.passes(m.matcher, r) {
		return false
	}
	if m.Role != Counts || len(m.Rule.moreSpecific) == 0 {
		return true
	}
	// Trying the other rules loses this one's captures, so it is matched again.
	return m.Rule.yieldedTo(r) == nil && m.Rule.passes(m.matcher, r)
}

// shuns reports whether a record is stray, and the rule is a built-in one about the products.
func (r *Rule) shuns(record *match.Record) bool {
	return r.Source.Builtin && r.Products != nil && record.IsStray()
}

// passes tries one of the rule's matchers.
func (r *Rule) passes(m *match.Matcher, record *match.Record) bool {
	record.ForgetCaptures()
	// Another program's line cannot end or suppress one product's alert.
	return (!record.Foreign || r.Products == nil) && m.Matches(record)
}

// yieldedTo returns the more specific rule that matches the record, or nil.
func (r *Rule) yieldedTo(record *match.Record) *Rule {
	for _, other := range r.moreSpecific {
		if other.passes(other.Match, record) {
			return other
		}
	}
	return nil
}
