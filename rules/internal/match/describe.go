package match

import (
	"fmt"
	"strconv"
	"strings"
)

// WhyNot says which condition a record fails. The record must not match.
func (m *Matcher) WhyNot(r *Record) string {
	switch c := m.firstFailure(r); c {
	case failedAny:
		var reasons []string
		for _, choice := range m.failedPart(r).anyOf {
			reasons = append(reasons, strings.ReplaceAll(choice.WhyNot(r), "\n", "\n  "))
		}
		return "none of its alternatives holds:\n- " + strings.Join(reasons, "\n- ")
	case failedUnless:
		return `its "unless" excludes the record`
	default:
		value, present := r.subject(c.subject, c.name)
		got := "is " + strconv.Quote(SafeValue(c.name, value))
		switch {
		case c.subject == subjectText:
			got = "does not"
		case c.subject == subjectSays:
			return fmt.Sprintf("the program's own words must %s, and do not", c.check)
		case !present:
			got = "is absent"
		}
		if c.subject == subjectField {
			return fmt.Sprintf("the field %s must %s, and %s", c.name, c.check, got)
		}
		return fmt.Sprintf("the %s must %s, and %s", c.name, c.check, got)
	}
}

// failedPart returns the matcher, among m and those under its "all", whose own conditions fail first.
func (m *Matcher) failedPart(r *Record) *Matcher {
	for _, part := range m.allOf {
		if !part.Matches(r) {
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
