package rules

import (
	"slices"
	"strings"
	"sync"

	"github.com/tocsin/tocsin/parser"
)

// role is what a matcher does for its rule. For one record, the roles act in this order.
type role uint8

const (
	roleUntil role = iota
	roleAfter
	roleRecovery
	roleThen
	roleMatch
)

// probe is one of the matchers of a set.
type probe struct {
	rule        *Rule
	role        role
	suppression int // which of the rule's
	matcher     *matcher
}

func (r *Rule) probes() []probe {
	var probes []probe
	for i, s := range r.suppress {
		probes = append(probes, probe{r, roleUntil, i, s.until}, probe{r, roleAfter, i, s.after})
	}
	probes = append(probes, probe{r, roleRecovery, 0, r.recovery}, probe{r, roleThen, 0, r.then}, probe{r, roleMatch, 0, r.match})
	return slices.DeleteFunc(probes, func(p probe) bool { return p.matcher == nil })
}

// The shortest literals of the two tables.
const (
	longLiteral  = 11
	shortLiteral = 4
)

// prefilter finds the probes that a record could match, in a time that does not grow with their number.
// It may name too many and never too few, so the matchers alone decide what matches.
type prefilter struct {
	long, short gramTable
	onTrouble   []int32                   // the probes that only trouble can match
	always      [parser.Fatal + 1][]int32 // by level: the probes with nothing to search for
}

func newPrefilter(probes []probe) prefilter {
	f := prefilter{long: newGramTable(8, longLiteral-8+1), short: newGramTable(shortLiteral, longLiteral)}
	for i, p := range probes {
		if p.matcher.needsTrouble() && p.matcher.literals() == nil {
			f.onTrouble = append(f.onTrouble, int32(i))
			continue
		}
		for _, required := range p.matcher.requirements(everyLevel) {
			f.add(int32(i), required)
		}
	}
	return f
}

func (f *prefilter) add(probe int32, required requirement) {
	if required.literals.strength() < shortLiteral {
		for level := range f.always {
			if required.levels.has(parser.Level(level)) {
				f.always[level] = append(f.always[level], probe)
			}
		}
		return
	}
	for _, literal := range required.literals {
		if len(literal) >= longLiteral {
			f.long.add(literal, probe, required.levels)
		} else {
			f.short.add(literal, probe, required.levels)
		}
	}
}

// candidates appends to dst, in order and once each.
func (f *prefilter) candidates(dst []int32, r *record) []int32 {
	text := r.Body
	// JSON may write any character as \uXXXX, and a slash as \/. Its other escapes are of characters that no literal has.
	if text == "" || strings.IndexByte(text, '\\') >= 0 && (strings.Contains(text, `\u`) || strings.Contains(text, `\/`)) {
		text = r.wholeText()
	}
	dst = append(dst, f.always[min(r.Level, parser.Fatal)]...)
	if len(f.onTrouble) > 0 && isTrouble(r) {
		dst = append(dst, f.onTrouble...)
	}
	dst = f.short.search(f.long.search(dst, text, r.Level), text, r.Level)
	if len(dst) > 1 {
		slices.Sort(dst)
		dst = slices.Compact(dst)
	}
	return dst
}

// surelyNone is candidates for the plainest case.
func (f *prefilter) surelyNone(e *parser.Event) bool {
	if len(f.always[e.Level]) > 0 || e.Body == "" || strings.IndexByte(e.Body, '\\') >= 0 {
		return false
	}
	var room [8]int32
	return len(f.short.search(f.long.search(room[:0], e.Body, e.Level), e.Body, e.Level)) == 0
}

// scratch is the memory for matching one record.
type scratch struct {
	record
	candidates []int32
}

var scratches = sync.Pool{New: func() any { return new(scratch) }}

// Wants reports whether a rule, or [Engine.Patterns], has a use for the event. An engine that is not given the others
// raises the same alerts, if it is told of the time that they show.
func (s *Set) Wants(e *parser.Event) bool {
	// Most records are at DEBUG and have no candidate, which takes no scratch memory to see.
	if (e.Level == parser.Debug || e.Level == parser.Trace) && s.filter.surelyNone(e) {
		return false
	}
	work := scratches.Get().(*scratch)
	defer scratches.Put(work)
	work.reset(e)
	if isTrouble(&work.record) {
		return true
	}
	work.candidates = s.filter.candidates(work.candidates[:0], &work.record)
	for _, i := range work.candidates {
		if s.probes[i].matches(&work.record) {
			return true
		}
	}
	return false
}

func (p *probe) learns() bool { return p.role == roleMatch && p.rule.learns() }

func (p *probe) matches(r *record) bool {
	r.captures = r.captures[:0]
	// Another program's line cannot end or hush one product's alert.
	return (!r.Foreign || p.rule.Products == nil) && p.matcher.matches(r)
}
