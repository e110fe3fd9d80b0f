package rules

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
)

// subject is the part of a record that a condition tests. They are tried in this order, cheapest first.
type subject uint8

const (
	subjectProduct subject = iota
	subjectLevel
	subjectTrouble
	subjectHost
	subjectProgram
	subjectModule
	subjectMessage
	subjectText
	subjectField
)

var subjectNames = [...]string{"product", "level", "trouble", "host", "program", "module", "message", "text"}

// matcher holds if all of its parts do.
type matcher struct {
	conditions           []condition
	allOf, anyOf, unless []*matcher
	fields               []condition // tried after the rest, whose regexes may capture them
}

type condition struct {
	subject subject
	name    string
	check   *check
}

// matches leaves the captures of a match in r, and none of a failure.
func (m *matcher) matches(r *record) bool {
	captured := len(r.captures)
	if m.firstFailure(r) == nil {
		return true
	}
	r.captures = r.captures[:captured]
	return false
}

// What firstFailure returns for the parts that are not conditions.
var (
	failedAny    = &condition{name: "any"}
	failedUnless = &condition{name: "unless"}
)

func (m *matcher) firstFailure(r *record) *condition {
	for i := range m.conditions {
		if c := &m.conditions[i]; !c.holds(r) {
			return c
		}
	}
	for _, part := range m.allOf {
		if failed := part.firstFailure(r); failed != nil {
			return failed
		}
	}
	if len(m.anyOf) > 0 && !matchesAny(m.anyOf, r) {
		return failedAny
	}
	for i := range m.fields {
		if c := &m.fields[i]; !c.holds(r) {
			return c
		}
	}
	if matchesAny(m.unless, r) {
		return failedUnless
	}
	return nil
}

func matchesAny(matchers []*matcher, r *record) bool {
	for _, m := range matchers {
		if m.matches(r) {
			return true
		}
	}
	return false
}

func (c *condition) holds(r *record) bool {
	switch {
	case c.subject == subjectProduct && r.Foreign:
		return false
	case c.subject == subjectProduct && (r.Product == "" || r.ProductGuessed):
		return true
	}
	value, present := r.subject(c.subject, c.name)
	return c.check.passes(&operand{r, c.subject, value, present})
}

// products returns those that the matcher is limited to, or nil.
func (m *matcher) products() []string {
	for _, c := range m.conditions {
		if c.subject == subjectProduct {
			return slices.DeleteFunc(slices.Clone(productNames), func(name string) bool {
				return !c.check.passes(&operand{&record{}, subjectField, name, true})
			})
		}
	}
	for _, part := range m.allOf {
		if products := part.products(); products != nil {
			return products
		}
	}
	var union []string
	for _, choice := range m.anyOf {
		products := choice.products()
		if products == nil {
			return nil
		}
		union = append(union, products...)
	}
	slices.Sort(union)
	return slices.Compact(union)
}

// operand is the value under test.
type operand struct {
	record  *record
	subject subject
	value   string
	present bool
}

// check passes if each test that it has does.
type check struct {
	equals             *string
	anyOf              []*check
	contains, prefixes []string // folded; any of them
	regex              *lazyRegex
	regexNeeds         literals
	openings           literals // with one of which every match of the regex begins
	exists             *bool
	above, below       *bound
	not                *check
}

func (c *check) passes(o *operand) bool {
	switch {
	case c.equals != nil:
		return o.present && o.value == *c.equals
	case c.anyOf != nil:
		for _, choice := range c.anyOf {
			if choice.passes(o) {
				return true
			}
		}
		return false
	case c.exists != nil && *c.exists != o.present:
		return false
	case c.contains != nil || c.prefixes != nil || c.regex != nil || c.above != nil || c.below != nil:
		if !o.present || !c.passesValue(o) {
			return false
		}
	}
	return c.not == nil || !c.not.passes(o)
}

func (c *check) passesValue(o *operand) bool {
	if c.contains != nil || c.prefixes != nil {
		folded := o.record.fold(o.subject, o.value)
		if !hasAny(folded, c.contains, strings.Contains) || !hasAny(folded, c.prefixes, strings.HasPrefix) {
			return false
		}
	}
	if c.above != nil && !c.above.isBeyond(o.value, 1) || c.below != nil && !c.below.isBeyond(o.value, -1) {
		return false
	}
	if c.regex == nil {
		return true
	}
	from := c.firstOpening(o)
	return from >= 0 && o.record.capture(c.regex.compiled(), o.value[from:])
}

// firstOpening returns where the regex can first match, or -1. Go's regexes would try every place before.
// One that begins with a literal cannot look behind it, so the text before makes no difference.
func (c *check) firstOpening(o *operand) int {
	if c.openings == nil && c.regexNeeds == nil {
		return 0
	}
	folded := o.record.fold(o.subject, o.value)
	first := -1
	switch {
	case !hasAny(folded, c.regexNeeds, strings.Contains):
		return -1
	case c.openings == nil || len(folded) != len(o.value):
		return 0
	}
	for _, opening := range c.openings {
		if at := strings.Index(folded, opening); at >= 0 && (first < 0 || at < first) {
			first = at
		}
	}
	return first
}

func hasAny(text string, phrases []string, has func(text, phrase string) bool) bool {
	for _, phrase := range phrases {
		if has(text, phrase) {
			return true
		}
	}
	return phrases == nil
}

// lazyRegex is compiled when it is first needed. Most never are, and compiling them would slow the start.
type lazyRegex struct {
	source   string
	groups   []string // the named ones
	compiled func() *regexp.Regexp
}

type unit uint8

const (
	unitNumber unit = iota
	unitDuration
	unitLevel
)

type bound struct {
	value float64
	unit  unit
	text  string // as it was written
}

// isBeyond reports whether text is a value above the bound, or with a negative side below it.
func (b *bound) isBeyond(text string, side float64) bool {
	var value float64
	switch b.unit {
	case unitLevel:
		value = float64(slices.Index(levelNames, text))
	case unitDuration:
		span, ok := loggedDuration(text)
		value = float64(span)
		if !ok {
			return false
		}
	default:
		var err error
		if value, err = strconv.ParseFloat(text, 64); err != nil {
			return false
		}
	}
	return (value-b.value)*side > 0
}

// loggedDuration reads a duration from a log. A bare number is nanoseconds, as in JSON.
func loggedDuration(text string) (time.Duration, bool) {
	const limit = 1 << 62
	if nanos, err := strconv.ParseFloat(text, 64); err == nil {
		return time.Duration(nanos), nanos > -limit && nanos < limit
	}
	return parseDuration(text)
}
