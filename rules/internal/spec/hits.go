package spec

import (
	"slices"
	"strings"
	"sync"

	"github.com/tocsin/tocsin/parser"
	"github.com/tocsin/tocsin/rules/internal/match"
)

// Hits are all that a set finds in one record. Its repeats share them, so they must not be changed.
type Hits struct {
	Trouble bool
	// MayShowTraits means that it has a phrase which tells something of its process.
	MayShowTraits bool
	Facts         []Hit[Fact]
	// Rules are in the order in which they act.
	Rules []Hit[RuleMatcher]

	// Known means that an ordinary rule has matched it. Only otherwise are the next two set.
	Known bool
	// Harmless says why its trouble needs no attention, if that is so.
	Harmless string
	// Unknown are the matches of the rules that see only what no ordinary rule knows.
	Unknown []Hit[RuleMatcher]
}

// Hit is a fact or a rule's matcher that a record has passed. The scope holds what it captured.
type Hit[T any] struct {
	Of    *T
	Scope *match.Scope
}

// Read makes a record that of an event, to be matched by this set's rules.
func (s *Set) Read(r *match.Record, e *parser.Event) {
	r.Reset(e)
	r.Glossary = s.glossary
}

// Hits reads an event into the record, and returns what the set finds in it.
func (s *Set) Hits(r *match.Record, e *parser.Event) *Hits {
	s.Read(r, e)
	s.recall(r, observing)
	return s.hitsOf(r)
}

// These are the stages at which a record is read.
const (
	selecting = iota
	observing
)

func (s *Set) recall(r *match.Record, stage uint64) bool {
	return !s.Forgetful && s.repeats.Recall(r, stage)
}

func (s *Set) hitsOf(r *match.Record) *Hits {
	return match.Once(r, func() *Hits { return s.findHits(r) })
}

func (s *Set) findHits(r *match.Record) *Hits {
	hits := &Hits{Trouble: r.IsTrouble()}
	var room [64]int32
	candidates := s.candidates(room[:0], r)
	var forUnknown []*RuleMatcher
	for _, i := range candidates {
		switch {
		case i == s.traitsID():
			hits.MayShowTraits = true
		case i < 0:
			if fact := s.factAt(i); fact.Matches(r) {
				hits.Facts = append(hits.Facts, Hit[Fact]{Of: fact, Scope: r.NewScope()})
			}
		case s.Matchers[i].SeesOnlyUnknown():
			forUnknown = append(forUnknown, &s.Matchers[i])
		default:
			hits.Rules = s.Matchers[i].appendHit(hits.Rules, r)
		}
	}
	hits.Known = slices.ContainsFunc(hits.Rules, func(h Hit[RuleMatcher]) bool { return !h.Of.Rule.SeesOnlyUnknown() })
	r.ForgetCaptures()
	if hits.Trouble && !hits.Known {
		hits.Harmless = s.whyHarmless(r)
	}
	if !hits.Known && hits.Harmless == "" {
		for _, m := range forUnknown {
			hits.Unknown = m.appendHit(hits.Unknown, r)
		}
	}
	r.ForgetCaptures()
	return hits
}

func (m *RuleMatcher) appendHit(hits []Hit[RuleMatcher], r *match.Record) []Hit[RuleMatcher] {
	if !m.Matches(r) {
		return hits
	}
	if m.Role == Counts {
		m.Rule.Extract(r)
	}
	return append(hits, Hit[RuleMatcher]{Of: m, Scope: r.NewScope()})
}

// candidates appends the indexes of the facts and matchers that a record could pass, in order and once each.
func (s *Set) candidates(dst []int32, r *match.Record) []int32 {
	if r.IsTrouble() {
		dst = append(dst, s.onTrouble...)
	}
	return s.phrases.Candidates(dst, r)
}

var scratchRecords = sync.Pool{New: func() any { return new(match.Record) }}

// Wants reports whether the event is trouble, states a fact, passes any matcher of any rule, or may show a trait.
func (s *Set) Wants(e *parser.Event) bool {
	if e.Level >= parser.Warn && !e.Foreign {
		return true
	}
	if s.Ignores(e.Level, e.Body) {
		return false
	}
	r := scratchRecords.Get().(*match.Record)
	defer scratchRecords.Put(r)
	s.Read(r, e)
	if !s.recall(r, selecting) {
		return r.IsTrouble() || s.findsAny(r)
	}
	hits := s.hitsOf(r)
	return hits.Trouble || hits.MayShowTraits || len(hits.Facts)+len(hits.Rules)+len(hits.Unknown) > 0
}

// findsAny stops at the first hit, for a record whose hits would not be remembered.
func (s *Set) findsAny(r *match.Record) bool {
	var room [64]int32
	return slices.ContainsFunc(s.candidates(room[:0], r), func(i int32) bool {
		if i < 0 {
			return s.factAt(i).Matches(r)
		}
		return i == s.traitsID() || s.Matchers[i].Matches(r)
	})
}

func (s *Set) factAt(index int32) *Fact { return s.Facts[len(s.Facts)+int(index)] }

// Ignores reports whether a record's level and body are enough to show that the set does not want it.
func (s *Set) Ignores(level parser.Level, body string) bool {
	return level < parser.Warn && s.phrases.RulesOut(level, body) && !match.MayBeTrouble(level, body)
}

// whyHarmless returns the reason for which a record needs no attention, or "" if none is known.
func (s *Set) whyHarmless(r *match.Record) string {
	for term := range s.harmless.Candidates(r) {
		if r.Holds(term.Matcher) {
			return strings.TrimSpace(term.Values["why"])
		}
	}
	return ""
}
