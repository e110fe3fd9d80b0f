// Package rules turns events into alerts.
//
// [Load] reads the built-in rules and a user's own into a [Set]. An [Engine] applies a set to events.
// It has no clock and does no I/O, so the same records always give the same alerts.
package rules

import (
	"fmt"
	"slices"
	"strings"
	"time"
)

// Rule describes a loaded rule. Its fields must not be changed.
type Rule struct {
	ID       string
	Kind     string // its detector, or "match"
	Severity Severity
	Products []string // that it can match; empty means any program
	File     string
	Builtin  bool
	YAML     string // the file's text

	match      *matcher
	detector   detector
	then       *matcher
	recovery   *matcher
	suppress   []suppression
	groupBy    []string
	collect    []string
	quiet      time.Duration
	deadline   string // the field that gives one
	escalation escalation
	pending    bool
	explains   []reference
	// fingerprint changes when saved state would no longer fit the rule.
	fingerprint string
	// text holds what only people read. A built-in rule's is parsed when first needed.
	text func() *ruleText

	index            int
	symptoms, causes []*Rule
}

type suppression struct {
	after, until *matcher
	span         time.Duration // zero if only until ends it
}

type escalation struct {
	before   time.Duration
	severity Severity // empty if there is none
}

// reference is a rule's ID where another file names it.
type reference struct {
	id   string
	line int
}

type ruleText struct {
	summary, cause, fix prose
	links               []link
	names               []string // that the templates use
	tests               []ruleTest
}

// link is a URL, for every product unless it names one.
type link struct{ url, product string }

func (t *ruleText) linksFor(product string) (urls []string) {
	for _, l := range t.links {
		if l.product == "" || product == "" || l.product == product {
			urls = append(urls, l.url)
		}
	}
	return urls
}

// Describe returns the alert that the rule raises, with placeholders such as HOST in its texts.
func (r *Rule) Describe() Alert {
	text := r.text()
	values := map[string]string{}
	for _, name := range text.names {
		values[name] = strings.ToUpper(name)
	}
	return Alert{
		Rule: r.ID, Kind: r.Kind, Severity: r.Severity, Links: text.linksFor(""),
		Summary: text.summary.line(values), Cause: text.cause.render(values), Fix: text.fix.render(values),
	}
}

func (r *Rule) perHost() bool { return slices.Contains(r.groupBy, "host") }

// Set is a checked collection of rules. It is safe for concurrent use.
type Set struct {
	rules  []*Rule // sorted by ID
	byID   map[string]*Rule
	probes []probe
	filter prefilter
}

// Rules returns the rules, sorted by ID.
func (s *Set) Rules() []*Rule { return slices.Clone(s.rules) }

// Rule returns the rule with that ID, or an error that names the nearest.
func (s *Set) Rule(id string) (*Rule, error) {
	if rule := s.byID[id]; rule != nil {
		return rule, nil
	}
	ids := make([]string, len(s.rules))
	for i, rule := range s.rules {
		ids[i] = rule.ID
	}
	return nil, fmt.Errorf("no rule has the ID %q%s", id, suggestion(id, ids, "'tocsin rules list' prints them"))
}

// Explainable reports whether some rule explains the alerts of the one with that ID.
func (s *Set) Explainable(id string) bool {
	rule := s.byID[id]
	return rule != nil && len(rule.causes) > 0
}
