package spec_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/tocsin/tocsin/rules/internal/engine"
	"github.com/tocsin/tocsin/rules/internal/ruletest"
	"github.com/tocsin/tocsin/rules/internal/spec"
	"github.com/tocsin/tocsin/rules/internal/story"
)

func TestNamedMatchers(t *testing.T) {
	rule := func(keys string) []string {
		return []string{"r: " + keys + ", matchers: {x: {message: x}, y: {message: y}, quiet: {fields: {q: 1}}, either: {is: [x, y]}}"}
	}
	story.Tell(t, []story.Story{
		{"as a match and a recovery", rule("match: {is: x}, resolve: {when: {is: y}}"), "0 a z; 1 a x; 2 a y", "r a firing 1 @1; r a recovered 1 @2"},
		{"a list needs one, and may be named in turn", rule("match: {is: either}"), "0 a z; 1 a x; 2 b y", "r a firing 1 @1; r b firing 1 @2"},
		{"beside other keys it must hold too", rule("match: {is: x, host: b}"), "0 a x; 1 b y; 2 b x", "r b firing 1 @2"},
		{"a rule's unless does not change the named matcher", rule("match: {is: x}, unless: {is: quiet}, resolve: {when: {is: x, fields: {q: 1}}}"),
			"0 a x: q=1; 1 a x; 2 a x: q=1", "r a firing 1 @1; r a recovered 1 @2"},
	})
}

func TestExtract(t *testing.T) {
	set := story.SetOf(t, `r: match: {message: x}, group_by: [peer], summary: '{{ .peer }} {{ .port }}',
		extract: [{text: {regex: 'to (?P<peer>[a-z]+)'}}, {fields: {error: {regex: ':(?P<port>\d+)'}}}]`)
	e := engine.New(set)
	for step, want := range map[string]string{`0 a x: error="to web:80"`: "web 80", `0 a x: error="to db"`: "db", `0 a x`: ""} {
		if got := story.Play(e, step); len(got) != 1 || got[0].Summary != want {
			t.Errorf("%s: got %v, want the summary %q", step, got, want)
		}
	}
	if got := story.Play(e, `0 a y: error="to cache:80"`); len(got) != 0 {
		t.Errorf("extract made a match: %v", got)
	}
}

func TestYieldsTo(t *testing.T) {
	rules := []string{
		`general: match: {text: {regex: 'full: n=(?P<which>\d)'}}, group_by: [host, which], yields_to: [specific]`,
		"specific: match: {message: full, fields: {task: {exists: true}, which: {exists: false}}}, unless: {host: b}",
	}
	story.Tell(t, []story.Story{
		{"the specific rule takes its records", rules, "0 a full: n=1 task=t", "specific a firing 1 @0"},
		{"the general rule keeps the rest, and its captures", rules, "0 a full: n=1; 1 a full: n=2", "general a firing 1 @0; general a firing 1 @1"},
		{"and those that the specific one excludes", rules, "0 b full: n=1 task=t", "general b firing 1 @0"},
	})
	set := story.SetOf(t, rules...)
	counts, reason := set.Trace(set.ByID["general"], story.Events("[WARN] agent: full: n=1 task=t")[0])
	if counts || reason != "it yields to specific, which matches the record too" {
		t.Errorf("trace: %v, %s", counts, reason)
	}
}

func TestRuleDoesNotYieldToADisabledOne(t *testing.T) {
	dir := story.WriteRules(t, sound+"yields_to: other\n", strings.Replace(sound, "id: r", "id: other", 1))
	set, err := story.Load(spec.Options{Paths: []string{dir}, NoBuiltin: true, Tunings: []spec.Tuning{{ID: "other", Disable: true}}})
	if err != nil {
		t.Fatal(err)
	}
	if got := story.Play(engine.New(set), "0 a x"); len(got) != 1 || got[0].Rule != "r" {
		t.Errorf("got %v", got)
	}
}

func TestOwnNameDoesNotChangeABuiltInRule(t *testing.T) {
	const id = "consul-cache-fetch-failing" // It leaves out shutdown-noise.
	for _, tuning := range []string{"", "severity: info", "unless: {is: shutdown-noise}"} {
		set, err := story.Load(spec.Options{
			Files:   map[string]string{"m.yaml": "matchers: {shutdown-noise: {text: {contains: mine}}}"},
			Tunings: []spec.Tuning{{ID: id, YAML: tuning}},
		})
		if err != nil {
			t.Fatal(err)
		}
		for cause, want := range map[string]bool{"context canceled": false, "EOF": true, "mine": !strings.HasPrefix(tuning, "unless")} {
			event := story.Events("[WARN] agent.cache: handling error in Cache.Notify: " + cause)[0]
			if got, reason := set.Trace(set.ByID[id], event); got != want {
				t.Errorf("tuned with %q, on %q: %s", tuning, cause, reason)
			}
		}
	}
}

func TestMistakesInSharing(t *testing.T) {
	doubling := "matchers:\n  m0: {message: x}\n"
	for n := range 15 {
		doubling += fmt.Sprintf("  m%d: {is: [m%d, m%[2]d]}\n", n+1, n)
	}
	for want, files := range map[string][]string{
		`0.yaml:6: no matcher has the name "nois"; did you mean "noise"?`: {sound + "unless: {is: nois}\n", "matchers: {noise: {host: b}}"},
		`1.yaml:1: no matcher has the name "own"`:                         {sound + "matchers: {own: {host: b}}\n", "matchers: {m: {is: own}}"},
		`1.yaml:2: the matchers make a cycle: a -> b -> a`:                {"matchers: {a: {is: b}}", "matchers:\n  b: {unless: {is: a}}"},
		`1.yaml:1: the matcher "a" is also defined in 0.yaml`:             {"matchers: {a: {host: b}}", "matchers: {a: {host: c}}"},
		`0.yaml:1: unknown key "hots" in the matcher a`:                   {"matchers: {a: {hots: b}}"},
		`0.yaml:1: the name "a b" must be letters`:                        {"matchers: {a b: {host: b}}"},
		`0.yaml:1: matchers must be a map`:                                {"matchers: [a]"},
		`the named matchers add up to more than 100000 values`:            {doubling},
		`0.yaml:6: extract needs a regex with a named group`:              {sound + "extract: {text: {regex: 'to (.*)'}}\n"},
		`0.yaml:6: yields_to: no rule has the ID "rr"`:                    {sound + "yields_to: [rr]\n"},
		`0.yaml:6: yields_to makes a cycle: o -> r -> o`:                  {sound + "yields_to: o\n", strings.Replace(sound, "id: r", "id: o", 1) + "yields_to: r\n"},
	} {
		if got := loadError(t, spec.Options{NoBuiltin: true}, files...); !strings.Contains(got, want) {
			t.Errorf("got  %s\nwant %s", got, want)
		}
	}
}

func loadFiles(t *testing.T, files map[string]string) *spec.Set {
	t.Helper()
	set, err := story.Load(spec.Options{NoBuiltin: true, Files: files})
	if err != nil {
		t.Fatal(err)
	}
	return set
}

func TestFingerprintFollowsASharedMatcher(t *testing.T) {
	fingerprint := func(inner string) string {
		return loadFiles(t, map[string]string{
			"r.yaml": strings.Replace(sound, "message: x", "is: outer", 1),
			"m.yaml": "matchers: {outer: {is: inner}, inner: " + inner + "}",
		}).ByID["r"].Fingerprint
	}
	if first := fingerprint("{message: x}"); first != fingerprint("{message: 'x'}") || first == fingerprint("{message: y}") {
		t.Error("the fingerprint must change with what a shared matcher says, and only with that")
	}
}

func TestRuleFromSeveralFilesIsShownAsOne(t *testing.T) {
	files := map[string]string{
		"r.yaml":      "{id: r, severity: info, summary: s, match: {is: own}, matchers: {own: {is: shared}}}",
		"r.test.yaml": "tests: [{name: fires, log: '[WARN] x', want: [{count: 1}]}]",
		"shared.yaml": "matchers: {shared: {message: x}}",
	}
	set := loadFiles(t, files)
	shown := set.ByID["r"].Source.YAML()
	for file, set := range map[string]*spec.Set{"r.test.yaml": set, "one.yaml": loadFiles(t, map[string]string{"one.yaml": shown})} {
		results := ruletest.Run(set, set.ByID["r"])
		if len(results) != 1 || results[0].Err != nil || results[0].File != file || set.ByID["r"].Source.YAML() != shown {
			t.Errorf("%s: results %v from:\n%s", file, results, shown)
		}
	}
	delete(files, "r.yaml")
	if _, err := story.Load(spec.Options{Files: files}); err == nil || !strings.Contains(err.Error(), "r.test.yaml:1: these are the tests of r.yaml") {
		t.Errorf("tests with no rule: %v", err)
	}
}

func TestEveryBuiltInRuleStillPassesWhenItIsSaved(t *testing.T) {
	builtin, err := story.Load(spec.Options{})
	if err != nil {
		t.Fatal(err)
	}
	files := map[string]string{}
	for _, rule := range builtin.Rules {
		files[rule.ID+".yaml"] = rule.Source.YAML()
	}
	saved := loadFiles(t, files)
	for _, rule := range saved.Rules {
		results := ruletest.Run(saved, rule)
		if len(results) == 0 || slices.ContainsFunc(results, func(r ruletest.Result) bool { return r.Err != nil }) {
			t.Errorf("%s: %v", rule.ID, results)
		}
	}
}
