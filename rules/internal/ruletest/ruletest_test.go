package ruletest_test

import (
	"fmt"
	"path"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/tocsin/tocsin/rules/internal/engine"
	"github.com/tocsin/tocsin/rules/internal/ruletest"
	"github.com/tocsin/tocsin/rules/internal/spec"
	"github.com/tocsin/tocsin/rules/internal/story"
)

func TestFailingRuleTestSaysWhatDiffers(t *testing.T) {
	set := story.SetOf(t, `r: match: {message: x}, tests: [
		{name: count, log: "[WARN] x", want: [{count: 2}]},
		{name: silent, log: "[WARN] x", want: []},
		{name: right, log: "[WARN] x", want: [{count: 1, labels: {host: local}}]}]`)
	results := ruletest.Run(set, set.Rules[0])
	if results[0].Err == nil || results[0].Err.Error() != "alert 1: count is 1, want 2" ||
		results[1].Err == nil || !strings.HasPrefix(results[1].Err.Error(), "want 0 alerts, got 1") || results[2].Err != nil {
		t.Errorf("results %v", results)
	}
}

func TestBuiltInRules(t *testing.T) {
	set, err := story.Load(spec.Options{})
	if err != nil {
		t.Fatal(err)
	}
	for _, rule := range set.Rules {
		t.Run(rule.ID, func(t *testing.T) {
			about := rule.Describe()
			tests, _ := rule.Source.Tests() // Run reports the error.
			fires := slices.ContainsFunc(tests, func(test spec.Test) bool { return len(test.Want) > 0 })
			misses := slices.ContainsFunc(tests, func(test spec.Test) bool { return len(test.Want) == 0 })
			for problem, has := range map[string]bool{
				"a file name other than its ID":         path.Base(rule.Source.File) != rule.ID+".yaml",
				"no product, so it matches any program": rule.Products == nil && !strings.Contains(rule.Source.YAML(), "\nmatch:\n  program: tocsin\n"),
				"no cause or no fix":                    about.Cause == "" || about.Fix == "",
				"no test that fires, or no near miss":   !fires || !misses,
				// A sink that takes only critical alerts would hear of neither.
				"a symptom more severe than itself": slices.ContainsFunc(rule.Symptoms(), func(e spec.Edge) bool { return !rule.Severity.AtLeast(e.Symptom.Severity) }),
			} {
				if has {
					t.Errorf("it has %s", problem)
				}
			}
			for _, result := range ruletest.Run(set, rule) {
				if result.Err != nil {
					t.Errorf("%s:%d: %s: %v", result.File, result.Line, result.Name, result.Err)
				}
			}
		})
	}
}

func TestMistakeInABuiltInTextIsReportedAndDoesNotPanic(t *testing.T) {
	set, err := spec.Load(fstest.MapFS{
		"builtin/matchers.yaml": {Data: []byte("matchers: {}")},
		// The summary comes first, since the order of keys must not matter.
		"builtin/x/r.yaml":      {Data: []byte("summary: on {{ .host\nid: r\nseverity: info\nmatch: {message: x}\n")},
		"builtin/x/r.test.yaml": {Data: []byte("tests: [{name: n, lg: x}]")},
	}, spec.Options{})
	if err != nil {
		t.Fatal(err)
	}
	if got := story.Play(engine.New(set), "0 a x"); len(got) != 1 || got[0].Summary != "on {{ .host" {
		t.Errorf("alerts %v", got)
	}
	got := fmt.Sprint(ruletest.Run(set, set.Rules[0]))
	for _, want := range []string{"builtin/x/r.yaml:1: bad template", `builtin/x/r.test.yaml:1: unknown key "lg"`} {
		if !strings.Contains(got, want) {
			t.Errorf("%q is not in %s", want, got)
		}
	}
}
