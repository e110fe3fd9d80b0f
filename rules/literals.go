package rules

import (
	"regexp/syntax"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/tocsin/tocsin/parser"
)

// literals are lower-case ASCII phrases of which every matching record holds at least one. Nil means
// that nothing is known.
type literals []string

// strength is the length of the shortest, which decides how cheaply they can be searched for.
func (l literals) strength() int {
	if len(l) == 0 {
		return 0
	}
	return len(slices.MinFunc(l, func(a, b string) int { return len(a) - len(b) }))
}

// stronger chooses between two requirements that both hold.
func stronger(a, b literals) literals {
	if b.strength() > a.strength() {
		return b
	}
	return a
}

// either joins the requirements of alternatives.
func either[T any](choices []T, of func(T) literals) literals {
	var union literals
	for _, choice := range choices {
		required := of(choice)
		if required == nil {
			return nil
		}
		union = append(union, required...)
	}
	return union
}

// literalIn returns the longest run of a phrase that no format escapes or breaks into lines, so that
// it stands in the raw record just as it does in a field's value.
func literalIn(phrase string) literals {
	longest := ""
	for run := range strings.FieldsFuncSeq(phrase, func(r rune) bool {
		return r < ' ' || r >= utf8.RuneSelf-1 || strings.ContainsRune(`"\`, r)
	}) {
		if len(run) > len(longest) {
			longest = run
		}
	}
	if longest == "" {
		return nil
	}
	return literals{strings.ToLower(longest)}
}

func (m *matcher) literals() literals {
	var best literals
	for _, c := range m.conditions {
		// The other subjects come from the envelope, or may be the parser's own words.
		if c.subject == subjectMessage || c.subject == subjectText {
			best = stronger(best, c.check.literals())
		}
	}
	// A field may be a capture from any subject, so it counts only where no regex could have made it.
	for _, c := range m.fields {
		if best.strength() < longLiteral && !m.capturesOutsideText() {
			best = stronger(best, c.check.literals())
		}
	}
	for _, part := range m.allOf {
		best = stronger(best, part.literals())
	}
	return stronger(best, either(m.anyOf, (*matcher).literals))
}

func (c *check) literals() literals {
	if c.equals != nil {
		return literalIn(*c.equals)
	}
	best := either(c.anyOf, (*check).literals)
	best = stronger(best, either(c.contains, literalIn))
	best = stronger(best, either(c.prefixes, literalIn))
	if best.strength() < longLiteral {
		best = stronger(best, c.regexNeeds)
	}
	return best
}

func regexLiterals(re *syntax.Regexp) (best literals) {
	switch re.Op {
	case syntax.OpLiteral:
		return literalIn(string(re.Rune))
	case syntax.OpAlternate:
		return either(re.Sub, regexLiterals)
	case syntax.OpConcat, syntax.OpCapture, syntax.OpPlus:
		for _, part := range re.Sub {
			best = stronger(best, regexLiterals(part))
		}
	}
	return best
}

func regexOpenings(re *syntax.Regexp) literals {
	switch re.Op {
	case syntax.OpLiteral:
		if text := string(re.Rune); len(text) == len(re.Rune) {
			return literals{strings.ToLower(text)}
		}
	case syntax.OpAlternate:
		return either(re.Sub, regexOpenings)
	case syntax.OpConcat, syntax.OpCapture, syntax.OpPlus:
		return regexOpenings(re.Sub[0])
	}
	return nil
}

// walk visits every condition of the matcher, at any depth.
func (m *matcher) walk(visit func(*condition)) {
	for _, conditions := range [][]condition{m.conditions, m.fields} {
		for i := range conditions {
			visit(&conditions[i])
		}
	}
	for _, part := range slices.Concat(m.allOf, m.anyOf, m.unless) {
		part.walk(visit)
	}
}

// captures returns the names of the check's regex groups.
func (c *check) captures() (names []string) {
	if c.regex != nil {
		names = slices.Clone(c.regex.groups)
	}
	for _, choice := range c.anyOf {
		names = append(names, choice.captures()...)
	}
	return names
}

func (m *matcher) capturesOutsideText() (found bool) {
	m.walk(func(c *condition) { found = found || c.subject < subjectMessage && len(c.check.captures()) > 0 })
	return found
}

// levelSet has a bit for each level, and one for none.
type levelSet uint8

const everyLevel levelSet = 1<<(parser.Fatal+1) - 1

func (s levelSet) has(level parser.Level) bool { return s>>min(level, parser.Fatal)&1 == 1 }

// levels returns those that a matching record can have.
func (m *matcher) levels() levelSet {
	set := everyLevel
	for _, c := range m.conditions {
		for level := parser.Level(0); c.subject == subjectLevel && level <= parser.Fatal; level++ {
			if !c.holds(&record{Event: &parser.Event{Level: level}}) {
				set &^= 1 << level
			}
		}
	}
	return set
}

func (m *matcher) needsTrouble() bool {
	return slices.ContainsFunc(m.conditions, func(c condition) bool {
		return c.subject == subjectTrouble && c.check.equals != nil && *c.check.equals == "true"
	})
}

// requirement is one way for a matcher to hold.
type requirement struct {
	levels   levelSet
	literals literals
}

// requirements splits a matcher by its alternatives where that makes the search cheaper: one with a
// short phrase, such as "panic: ", is then looked for only at its own level.
func (m *matcher) requirements(levels levelSet) []requirement {
	whole := requirement{levels & m.levels(), m.literals()}
	if whole.literals.strength() >= longLiteral || len(m.anyOf) == 0 || m.capturesOutsideText() {
		return []requirement{whole}
	}
	var split []requirement
	for _, choice := range m.anyOf {
		for _, part := range choice.requirements(whole.levels) {
			split = append(split, requirement{part.levels, stronger(part.literals, whole.literals)})
		}
	}
	return split
}
