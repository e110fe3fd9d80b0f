package rules

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/tocsin/tocsin/parser"
)

// Trace says how a rule takes one record.
type Trace struct {
	Matches bool
	// Reason says which condition failed, or what a match leads to. Secrets in it are masked.
	Reason string
}

// Trace says how one of the set's rules takes an event.
func (s *Set) Trace(rule *Rule, e *parser.Event) Trace {
	r := &record{}
	r.reset(e)
	for _, p := range slices.Backward(rule.probes()) {
		switch {
		case !p.matches(r):
		case p.role == roleMatch && rule.learns() && s.claimant(r) != nil:
			return Trace{false, "it sees only the records that no other rule matches, and " + s.claimant(r).ID + " matches this one"}
		default:
			return Trace{p.role == roleMatch, p.effect()}
		}
	}
	r.captures = nil
	if e.Foreign && rule.Products != nil {
		return Trace{false, "the record is another program's, and the rule is for " + strings.Join(rule.Products, ", ")}
	}
	return Trace{false, rule.match.whyNot(r)}
}

func (s *Set) claimant(r *record) *Rule {
	for i := range s.probes {
		if p := &s.probes[i]; !p.rule.learns() && p.matches(r) {
			return p.rule
		}
	}
	return nil
}

func (p *probe) effect() string {
	switch p.role {
	case roleUntil:
		return "it is no match, but ends a suppression"
	case roleAfter:
		return "it is no match, but suppresses the matches after it"
	case roleRecovery:
		return "it is no match, but the recovery that ends an alert"
	case roleThen:
		return `it is no match, but the "then" of one`
	}
	switch d := p.rule.detector.(type) {
	case threshold:
		text := fmt.Sprintf("it fires on %d matches within %s", d.count, d.within)
		if d.distinct != "" {
			text = fmt.Sprintf("it fires on %d values of %s within %s", d.count, d.distinct, d.within)
		}
		if d.span > 0 {
			text += fmt.Sprint(", kept up for ", d.span)
		}
		return text
	case sequence:
		return fmt.Sprint(`it fires if "then" follows within `, d.within)
	case missing:
		return fmt.Sprint(`it fires unless "then" follows within `, d.within)
	case decay:
		return "it fires when " + d.field + " runs down toward a fixed moment"
	case novelty:
		return "it fires if the pattern is new"
	case spike:
		return "it fires if the pattern comes far more often than usual"
	}
	return "one match fires it"
}

// whyNot takes a record that does not match.
func (m *matcher) whyNot(r *record) string {
	switch c := m.firstFailure(r); c {
	case failedAny:
		var reasons []string
		for _, choice := range m.failedPart(r).anyOf {
			reasons = append(reasons, strings.ReplaceAll(choice.whyNot(r), "\n", "\n  "))
		}
		return "none of its alternatives holds:\n- " + strings.Join(reasons, "\n- ")
	case failedUnless:
		return `its "unless" excludes the record`
	default:
		value, present := r.subject(c.subject, c.name)
		got := "is " + strconv.Quote(safeValue(c.name, value))
		if c.subject == subjectText {
			got = "does not"
		} else if !present {
			got = "is absent"
		}
		if c.subject == subjectField {
			return fmt.Sprintf("the field %s must %s, and %s", c.name, c.check, got)
		}
		return fmt.Sprintf("the %s must %s, and %s", c.name, c.check, got)
	}
}

// failedPart returns the matcher, among m and those under its "all", whose own conditions fail first.
func (m *matcher) failedPart(r *record) *matcher {
	for _, part := range m.allOf {
		if !part.matches(r) {
			return part.failedPart(r)
		}
	}
	return m
}

// String returns what a value must do, to follow "must".
func (c *check) String() string {
	var parts []string
	add := func(has bool, describe func() string) {
		if has {
			parts = append(parts, describe())
		}
	}
	quoted := func(phrases []string) string { return `"` + strings.Join(phrases, `" or "`) + `"` }
	add(c.equals != nil, func() string { return "be " + strconv.Quote(*c.equals) })
	add(c.contains != nil, func() string { return "contain " + quoted(c.contains) })
	add(c.prefixes != nil, func() string { return "begin with " + quoted(c.prefixes) })
	add(c.regex != nil, func() string { return "match `" + c.regex.source + "`" })
	add(c.exists != nil && *c.exists, func() string { return "be there" })
	add(c.exists != nil && !*c.exists, func() string { return "be absent" })
	add(c.above != nil, func() string { return "be above " + c.above.text })
	add(c.below != nil, func() string { return "be below " + c.below.text })
	add(c.not != nil, func() string { return "not " + c.not.String() })
	for _, choice := range c.anyOf {
		parts = append(parts, choice.String())
	}
	if c.anyOf != nil {
		return strings.Join(parts, " or ")
	}
	return strings.Join(parts, " and ")
}

// PatternOf returns the text of an event's pattern, as in [Pattern].
func PatternOf(e *parser.Event) string {
	var t patternTable
	r := &record{}
	r.reset(e)
	return t.of(r).seen.Text
}
