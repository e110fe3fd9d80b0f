package spec

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/tocsin/tocsin/internal/base/yamlcheck"
	"github.com/tocsin/tocsin/rules/internal/incident"
	"github.com/tocsin/tocsin/rules/internal/match"
)

// Set is a checked collection of rules. It is safe for concurrent use.
type Set struct {
	// UserFiles has the text of each file that was loaded beside the built-in ones, by its name.
	UserFiles map[string]string

	// Rules are sorted by ID.
	Rules []*Rule
	ByID  map[string]*Rule
	// Matchers are those of all the rules, in the order in which they act on one record.
	Matchers []RuleMatcher
	// Conditions are the vocabulary of incidents. Facts say what records state in passing, and Causes what
	// the errors in an alert's evidence claim.
	Conditions    map[string]*incident.Condition
	Facts, Causes []*Fact
	// Forgetful has every record worked out afresh. Tests hold the usual way to that one.
	Forgetful bool

	// entries are those of the glossary files by section, in the order in which they are tried.
	entries  map[string][]*entry
	glossary match.Glossary
	harmless match.List[*match.Term]
	causes   match.List[*Fact]
	// searchedTraits are the traits that the prefilter finds, and otherTraits those with no phrase for it.
	searchedTraits, otherTraits match.List[*entry]

	// showing has the rules that show each condition.
	showing map[*incident.Condition][]*Rule

	phrases *match.Index
	// onTrouble lists the matchers that have no phrase to search for, but match only trouble.
	onTrouble []int32
	repeats   match.Repeats
}

// Rule returns the rule with that ID, or an error that names the nearest.
func (s *Set) Rule(id string) (*Rule, error) {
	if rule := s.ByID[id]; rule != nil {
		return rule, nil
	}
	hint := yamlcheck.Suggestion(id, slices.Sorted(maps.Keys(s.ByID)), "'tocsin rules list' prints them")
	return nil, fmt.Errorf("no rule has the ID %q%s", id, hint)
}

func (s *Set) sort() {
	s.Rules = slices.SortedFunc(maps.Values(s.ByID), func(a, b *Rule) int { return strings.Compare(a.ID, b.ID) })
}

// index numbers the rules, and enters their matchers in the prefilter.
func (s *Set) index() {
	for i, rule := range s.Rules {
		rule.Index = i
		rule.set = s
		s.Matchers = rule.appendMatchers(s.Matchers)
	}
	s.phrases = match.NewIndex()
	s.indexTraits()
	s.causes = match.NewList(s.Causes, func(cause *Fact) *match.Matcher { return cause.Matcher })
	// Facts have the negative numbers, so that they come first: a rule may need what the same record states.
	for i, fact := range s.Facts {
		s.enter(int32(i-len(s.Facts)), fact.Matcher)
	}
	for i, m := range s.Matchers {
		s.enter(int32(i), m.matcher)
	}
}

func (s *Set) enter(index int32, matcher *match.Matcher) {
	if matcher.NeedsOnlyTrouble() {
		s.onTrouble = append(s.onTrouble, index)
		return
	}
	s.phrases.Add(index, matcher)
}

// CauseIn returns the first of the causes that the record's error claims, or nil.
func (s *Set) CauseIn(r *match.Record) *Fact {
	for cause := range s.causes.Candidates(r) {
		if cause.Matcher.Matches(r) {
			return cause
		}
	}
	return nil
}
