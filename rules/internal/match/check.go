package match

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/tocsin/tocsin/internal/base/memo"
	"github.com/tocsin/tocsin/internal/base/yamlcheck"
	"github.com/tocsin/tocsin/rules/internal/prefilter"
)

// operand is the value under test.
type operand struct {
	record  *Record
	subject subject
	value   string
	present bool
}

// check passes if each test that it has does.
type check struct {
	equals             *string
	anyOf              []*check
	contains, prefixes []string // in lower case; one of each list is enough
	regex              *lazyRegex
	regexNeeds         prefilter.Literals // every match of the regex holds one of these
	openings           prefilter.Literals // every match of the regex begins with one of these
	exists             *bool
	above, below       *bound
	not                *check
	trusted            []string // the fields that "says" takes for the program's own words
	// mayTestStamp means that a test of the whole record may depend on its timestamp, wherever its regex matches.
	mayTestStamp bool
	probe        probe
}

func (c *check) searchesFor() (phrases []string, regex *lazyRegex) {
	if c.equals != nil {
		return []string{view(appendFolded(nil, *c.equals))}, nil
	}
	return slices.Concat(c.contains, c.prefixes), c.regex
}

func (c *check) passes(o *operand) bool {
	if o.subject.isWhole() && (c.mayTestStamp || c.equals != nil) && o.record.stamp != "" {
		o.record.particular = true
	}
	c.probe.notice(c, o.record, o.value)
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
	if o.subject == subjectSays {
		return c.passesSaid(o)
	}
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
	return from >= 0 && c.capture(o, from, c.regex.find(o.value[from:]))
}

// capture gives the record the named groups of a match of the regex, if there is one. Its spans count from a place.
func (c *check) capture(o *operand, from int, spans []int) bool {
	if spans == nil {
		return false
	}
	r := o.record
	if o.subject.isWhole() {
		r.noteStampIn(from+spans[0], from+spans[1])
	}
	r.noteCutIDs(o.value[from:], spans)
	for i, name := range c.regex.compiled().SubexpNames() {
		if name != "" && spans[2*i] >= 0 {
			r.captures = append(r.captures, field{name: name, value: o.value[from+spans[2*i] : from+spans[2*i+1]]})
		}
	}
	return true
}

// firstOpening returns where the regex can first match, or -1. Go's regexes would try every place before.
// One that begins with a literal cannot look behind it, so the text before makes no difference.
func (c *check) firstOpening(o *operand) int {
	from := c.searchOpening(o)
	if from >= 0 && o.subject.isWhole() && c.regex.tellsDigitsApart {
		o.record.noteStampIn(from, len(o.value))
	}
	return from
}

func (c *check) searchOpening(o *operand) int {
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

	tellsDigitsApart bool
}

var regexMatches memo.Table[[]int]

// find returns the spans of the first match, which must not be changed. Records that differ still share most parts.
func (l *lazyRegex) find(text string) []int {
	search := func(_, text string) []int { return l.compiled().FindStringSubmatchIndex(text) }
	return regexMatches.Get(l.source, text, search)
}

type unit uint8

const (
	unitNumber unit = iota
	unitDuration
	unitLevel
)

// bound is the limit of a "gt" or an "lt".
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
		span, ok := LoggedDuration(text)
		if !ok {
			return false
		}
		value = float64(span)
	default:
		number, err := strconv.ParseFloat(text, 64)
		if err != nil {
			return false
		}
		value = number
	}
	return (value-b.value)*side > 0
}

// LoggedDuration reads a duration from a log. A bare number is nanoseconds, as in JSON.
func LoggedDuration(text string) (time.Duration, bool) {
	const limit = 1 << 62
	if nanos, err := strconv.ParseFloat(text, 64); err == nil {
		return time.Duration(nanos), nanos > -limit && nanos < limit
	}
	return yamlcheck.ParseDuration(text)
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
