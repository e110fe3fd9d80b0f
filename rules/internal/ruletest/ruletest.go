// Package ruletest runs the tests that come with a rule.
package ruletest

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/tocsin/tocsin/parser"
	"github.com/tocsin/tocsin/rules/alert"
	"github.com/tocsin/tocsin/rules/internal/detect"
	"github.com/tocsin/tocsin/rules/internal/engine"
	"github.com/tocsin/tocsin/rules/internal/spec"
)

// Result is the outcome of one test.
type Result struct {
	Name string
	Line int
	Err  error // nil if it passed
	File string
}

// Run runs the tests of one of the set's rules. The other rules run too, so they can explain it.
func Run(set *spec.Set, rule *spec.Rule) []Result {
	tests, err := rule.Source.Tests()
	// Loading does not read a built-in rule's templates and tests, so their mistakes come to light here.
	if err := errors.Join(rule.Text().Err, err); err != nil {
		return []Result{{Name: "its texts and tests are valid", File: rule.Source.File, Line: 1, Err: err}}
	}
	var results []Result
	for _, test := range tests {
		err := check(test, run(test, set, rule))
		results = append(results, Result{Name: test.Name, File: test.File, Line: test.Line, Err: err})
	}
	return results
}

// run returns the rule's episodes in their final state, earliest first.
func run(t spec.Test, set *spec.Set, rule *spec.Rule) []alert.Alert {
	e := engine.New(set)
	var episodes []alert.Alert
	note := func(alerts []alert.Alert) {
		for _, a := range alerts {
			if at := slices.IndexFunc(episodes, func(b alert.Alert) bool { return b.ID == a.ID }); at >= 0 {
				episodes[at] = a
			} else if a.Rule == rule.ID {
				episodes = append(episodes, a)
			}
		}
	}
	ends := map[string]time.Time{}
	options := parser.Options{Source: "test", Host: spec.UnnamedHost, Product: t.Product, Location: time.UTC}
	p := parser.New(options, func(event *parser.Event) {
		ends[event.Host] = detect.Later(ends[event.Host], event.Time)
		note(e.Observe(event))
	})
	for i, line := range strings.Split(t.Log, "\n") {
		p.Add(parser.Line{Text: line, Number: i + 1})
	}
	p.Flush()
	for _, host := range slices.Sorted(maps.Keys(ends)) {
		note(e.AdvanceHost(host, detect.After(ends[host], t.Advance)))
	}
	note(e.Open())
	if slices.ContainsFunc(t.Want, func(want spec.Facts) bool { return want["status"] == string(alert.Pending) }) {
		note(e.Pending())
	}
	slices.SortStableFunc(episodes, func(a, b alert.Alert) int { return a.FirstSeen.Compare(b.FirstSeen) })
	return episodes
}

// agrees reports whether a fact is as a test wants it. Of a long text, a test states a part.
func agrees(key, got, want string) bool {
	switch key {
	case "cause", "fix", "likely_cause":
		return strings.Contains(strings.Join(strings.Fields(got), " "), strings.Join(strings.Fields(want), " "))
	case "summary":
		// A test may name the host of its log, which a summary leaves out.
		const host = spec.UnnamedHost
		either := strings.NewReplacer(" on "+host, "( on "+host+")?", " "+host, "( "+host+"| this host)?",
			host, "("+host+"|[Tt]his host)")
		matches, _ := regexp.MatchString("^"+either.Replace(regexp.QuoteMeta(want))+"$", got)
		return matches
	}
	return got == want
}

// check returns how the alerts differ from what the test wants, or nil.
func check(t spec.Test, alerts []alert.Alert) error {
	if len(alerts) != len(t.Want) {
		lines := []string{fmt.Sprintf("want %d alerts, got %d", len(t.Want), len(alerts))}
		for _, a := range alerts {
			lines = append(lines, fmt.Sprintf("%s %s, count %d, from line %d: %s",
				a.Status, a.Severity, a.Count, a.Evidence[0].Line, a.Summary))
		}
		if len(alerts) < len(t.Want) {
			lines = append(lines, "'tocsin explain' shows why a line does not match")
		}
		return errors.New(strings.Join(lines, "\n"))
	}
	var problems []error
	for i, want := range t.Want {
		got := spec.FactsOf(alerts[i])
		if want["status"] == "" && alerts[i].Status == alert.Pending {
			problems = append(problems, fmt.Errorf("alert %d is only pending", i+1))
		}
		for _, key := range slices.Sorted(maps.Keys(want)) {
			if !agrees(key, got[key], want[key]) {
				problems = append(problems, fmt.Errorf("alert %d: %s is %s, want %s",
					i+1, key, cmp.Or(got[key], "absent"), cmp.Or(want[key], "absent")))
			}
		}
	}
	return errors.Join(problems...)
}
