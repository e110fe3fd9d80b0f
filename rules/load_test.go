package rules

import (
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/tocsin/tocsin/parser"
)

const sound = "id: r\nseverity: warning\nmatch:\n  message: x\nsummary: s\n"

func loadError(t *testing.T, options LoadOptions, files ...string) string {
	t.Helper()
	dir := writeRules(t, files...)
	options.Paths = []string{dir}
	if _, err := Load(options); err != nil {
		return strings.ReplaceAll(err.Error(), dir+string(filepath.Separator), "")
	}
	return ""
}

func TestMistakesAreToldWithTheirLineAndARemedy(t *testing.T) {
	edit := func(old, changed string) string { return strings.Replace(sound, old, changed, 1) }
	for text, want := range map[string]string{
		edit("severity", "severty"):                            `0.yaml:2: unknown key "severty" in the rule; did you mean "severity"?`,
		edit("warning", "warn"):                                `0.yaml:2: unknown severity "warn"; did you mean "warning"?`,
		edit("message", "mesage"):                              `0.yaml:4: unknown key "mesage" in match; did you mean "message"?`,
		edit("message: x", "message: {contain: x}"):            `0.yaml:4: unknown key "contain" in message; did you mean "contains"?`,
		edit("message: x", "product: consol"):                  `0.yaml:4: unknown product "consol"; did you mean "consul"?`,
		edit("message: x", "message: {regex: 'a(b'}"):          "0.yaml:4: bad regex: missing closing ) in `a(b`; put a backslash",
		edit("message: x", "message: {regex: 'a(?!b)'}"):       `no look-around or back-reference; exclude with "unless"`,
		edit("message: x", "message: {contains: ''}"):          `0.yaml:4: contains must not be empty`,
		edit("message: x", "message: !x y"):                    `0.yaml:4: message begins with !`,
		edit("message: x", "message: []"):                      `0.yaml:4: the list for message is empty`,
		edit("message: x", "fields: {n: {gt: many}}"):          `0.yaml:4: gt must be a number, or a duration`,
		edit("\n  message: x", " {}"):                          `0.yaml:3: match is empty, and would match every record`,
		edit("  message", "\tmessage"):                         `0.yaml:4: not valid YAML: found character that cannot start any token; indent with spaces`,
		edit("summary: s\n", ""):                               `0.yaml:1: the rule needs the key "summary"`,
		edit(": s\n", ": on {{ .hots }}\n"):                    `0.yaml:5: bad template in summary: unknown name .hots; did you mean .host?`,
		edit(": s\n", ": on {{ host }}\n"):                     `0.yaml:5: bad template in summary: function "host" not defined; did you mean .host?`,
		edit(": s\n", ": on {{ .fields.x }}\n"):                `; write a field as {{ .name }}`,
		edit(": s\n", ": on {{ range 99999999 }}x{{ end }}\n"): `0.yaml:5: bad template in summary: it cannot loop`,
		edit(": s\n", ": \xff\n"):                              `0.yaml:5: not valid YAML: invalid leading UTF-8 octet; save the file as UTF-8`,
		sound + "fix: |\n  one\n  two {{ .host\n":              `0.yaml:8: bad template in fix: unclosed action`,
		sound + "severity: info\n":                             `0.yaml:6: severity is given twice`,
		sound + "resolve:\n":                                   `0.yaml:6: resolve has no value`,
		sound + "threshold: {count: 1.9, within: 1m}\n":        `0.yaml:6: count must be a whole number from 1`,
		sound + "threshold: {count: 2, within: 30}\n":          `0.yaml:6: within must be a duration above zero with a unit`,
		sound + "threshold: {count: 2}\n":                      `0.yaml:6: threshold needs the key "within"`,
		sound + "decay: {field: v, factor: .nan}\n":            `0.yaml:6: factor must be a number above 0`,
		sound + "suppress: {after: {message: y}}\n":            `0.yaml:6: suppress needs "for" or "until"`,
		sound + "group_by: [severity]\n":                       `0.yaml:6: group_by cannot use "severity"`,
		sound + "links: ['javascript:alert(1)']\n":             `0.yaml:6: the link "javascript:alert(1)" must be an http or https URL`,
		sound + "explains: [salt-master-key-changd]\n":         `0.yaml:6: explains: no rule has the ID "salt-master-key-changd"; did you mean "salt-master-key-changed"?`,
		sound + "explains: [r]\n":                              `0.yaml:6: explains makes a cycle: r -> r`,
		sound + "---\n" + sound:                                `0.yaml:7: a second document begins here`,
		"# nothing\n":                                          `0.yaml:1: the file holds no rule`,
		"- id: r\n":                                            `0.yaml:1: the rule must be a map`,
		"match: &m {any: [*m]}\n":                              `0.yaml:1: the rule has more than 100000 values or is nested`,
		sound + strings.Repeat("# padding\n", 1<<17):           `0.yaml: larger than the limit of 1 MiB`,

		sound + "escalate: {before_deadline: 1h, severity: critical}\n":             `0.yaml:6: escalate needs a deadline`,
		sound + "threshold: {count: 2, within: 1m}\ndecay: {field: v, factor: 2}\n": `0.yaml:7: a rule has one detector, and this has both threshold and decay`,
	} {
		if got := loadError(t, LoadOptions{}, text); !strings.Contains(got, want) || strings.Contains(got, "\n") {
			t.Errorf("%.200q\ngot  %s\nwant %s", text, got, want)
		}
	}
}

func TestEveryMistakeOfEveryFileIsTold(t *testing.T) {
	got := loadError(t, LoadOptions{}, sound+"colect: [a]\npendng: false\n", sound, "severity: info\n"+strings.Replace(sound, "severity: warning\n", "", 1))
	for _, want := range []string{"0.yaml:6: ", "0.yaml:7: ", `2.yaml:2: the ID "r" is also that of 1.yaml`} {
		if !strings.Contains(got, want) {
			t.Errorf("%q is not in:\n%s", want, got)
		}
	}
}

func TestRuleAsPeopleSaveIt(t *testing.T) {
	text := "\ufeff---\n" + sound + "threshold: {count: 2, within: 1d}\nresolve: {quiet: 1.5h}\npending: no\n"
	if got := loadError(t, LoadOptions{}, strings.ReplaceAll(text, "\n", "\r\n")); got != "" {
		t.Error(got)
	}
}

func TestOwnRuleReplacesABuiltInOne(t *testing.T) {
	const id = "salt-master-key-changed"
	set, err := Load(LoadOptions{Paths: []string{writeRules(t, strings.Replace(sound, "id: r", "id: "+id, 1))}})
	if err != nil {
		t.Fatal(err)
	}
	if rule, _ := set.Rule(id); rule.Builtin || rule.Severity != Warning {
		t.Errorf("got %+v", rule)
	}
}

func TestTuning(t *testing.T) {
	dir := writeRules(t, sound+"threshold: {count: 2, within: 1m}\n", strings.Replace(sound, "id: r", "id: cause", 1)+"explains: [r]\n")
	set, err := Load(LoadOptions{Paths: []string{dir}, NoBuiltin: true, Tunings: []Tuning{
		{ID: "r", YAML: "{severity: critical, threshold: {count: 3}, unless: {host: b}}"}, {ID: "cause", Disable: true},
	}})
	if err != nil {
		t.Fatal(err)
	}
	e := NewEngine(set)
	var got []string
	for _, step := range split("0 a x; 1 b x; 2 b x; 3 b x; 30 a x; 59 a x") {
		for _, a := range play(e, step) {
			got = append(got, brief(a))
		}
	}
	if !slices.Equal(got, []string{"r a firing 3 @59 critical"}) || set.Explainable("r") {
		t.Errorf("got %q", got)
	}
	for want, tuning := range map[string]Tuning{
		`c.yaml:9: no rule has the ID "rr"; did you mean "r"?`:             {ID: "rr", Disable: true},
		`c.yaml:9: unknown key "cont" in threshold; did you mean "count"?`: {ID: "r", YAML: "threshold: {cont: 3}"},
		`c.yaml:9: unknown key "id" in the tuning of r`:                    {ID: "r", YAML: "id: other"},
	} {
		tuning.File = "c.yaml"
		tuning.Line = 9
		if _, err := Load(LoadOptions{Paths: []string{dir}, Tunings: []Tuning{tuning}}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestFailingRuleTestSaysWhatDiffers(t *testing.T) {
	set := setOf(t, `r: match: {message: x}, tests: [
		{name: count, log: "[WARN] x", want: [{count: 2}]},
		{name: silent, log: "[WARN] x", want: []},
		{name: right, log: "[WARN] x", want: [{count: 1, labels: {host: local}}]}]`)
	results := set.Test(set.Rules()[0])
	if results[0].Err == nil || results[0].Err.Error() != "alert 1: count is 1, want 2" ||
		results[1].Err == nil || !strings.HasPrefix(results[1].Err.Error(), "want 0 alerts, got 1") || results[2].Err != nil {
		t.Errorf("results %v", results)
	}
}

func TestBuiltInRules(t *testing.T) {
	set, err := Load(LoadOptions{})
	if err != nil {
		t.Fatal(err)
	}
	for _, rule := range set.Rules() {
		t.Run(rule.ID, func(t *testing.T) {
			// Only what precedes the summary is read at the start, so nothing that acts may follow it.
			_, tail, _ := strings.Cut(rule.YAML, "\nsummary:")
			for _, key := range ruleKeys {
				if !slices.Contains(textKeys, key) && strings.Contains(tail, "\n"+key+":") {
					t.Errorf("%s must come before the summary", key)
				}
			}
			about := rule.Describe()
			tests := rule.text().tests
			fires := slices.ContainsFunc(tests, func(test ruleTest) bool { return len(test.want) > 0 })
			misses := slices.ContainsFunc(tests, func(test ruleTest) bool { return len(test.want) == 0 })
			for problem, has := range map[string]bool{
				"a file name other than its ID":         path.Base(rule.File) != rule.ID+".yaml",
				"no product, so it matches any program": rule.Products == nil,
				"no cause or no fix":                    about.Cause == "" || about.Fix == "",
				"no test that fires, or no near miss":   !fires || !misses,
				// A sink that takes only critical alerts would hear of neither.
				"a symptom more severe than itself": slices.ContainsFunc(rule.symptoms, func(s *Rule) bool { return !rule.Severity.AtLeast(s.Severity) }),
			} {
				if has {
					t.Errorf("it has %s", problem)
				}
			}
			for _, result := range set.Test(rule) {
				if result.Err != nil {
					t.Errorf("%s:%d: %s: %v", rule.File, result.Line, result.Name, result.Err)
				}
			}
		})
	}
}

// A rule with no long phrase to search for is tried on every record of its levels.
func TestBuiltInRulesAreCheapOnCommonLevels(t *testing.T) {
	set, err := Load(LoadOptions{})
	if err != nil {
		t.Fatal(err)
	}
	for _, p := range set.probes {
		for _, required := range p.matcher.requirements(everyLevel) {
			if required.literals.strength() < longLiteral && !p.learns() && (required.levels.has(parser.Debug) || required.levels.has(parser.Info)) {
				t.Errorf("%s needs a phrase of %d characters, or a level, in place of %q", p.rule.ID, longLiteral, required.literals)
			}
		}
	}
	var records int
	vain := map[string]int{}
	files, _ := filepath.Glob("../testdata/healthy/*.log")
	for _, file := range files {
		text, _ := os.ReadFile(file)
		for _, event := range events(string(text)) {
			var r record
			r.reset(event)
			for _, i := range set.filter.candidates(nil, &r) {
				if !set.probes[i].matches(&r) && event.Level < parser.Warn {
					vain[set.probes[i].rule.ID]++
				}
			}
			records++
		}
	}
	for id, tries := range vain {
		if tries > records/50 {
			t.Errorf("%s is tried in vain on %d of %d healthy records; give it a rarer phrase", id, tries, records)
		}
	}
	if records < 1000 {
		t.Errorf("only %d healthy records", records)
	}
}

func FuzzRuleFile(f *testing.F) {
	f.Add(sound + "threshold: {count: 2, within: 1m}\ntests: [{name: n, log: '[WARN] x', want: [{count: 1}]}]\n")
	f.Add("x: {1: 1, <<: {? [1]: 2}}")
	set, _ := Load(LoadOptions{})
	for _, id := range []string{"nomad-vault-token-expiring", "salt-fleet-master-keypair-mismatch"} {
		f.Add(set.byID[id].YAML)
	}
	f.Fuzz(func(t *testing.T, text string) {
		rule := &Rule{File: "f.yaml", YAML: text}
		problems := decodeRule(rule, nil)
		for _, problem := range problems {
			if !errorPlace.MatchString(problem.Error()) {
				t.Errorf("no file and line in %q", problem)
			}
		}
		if len(problems) == 0 {
			rule.explains = nil
			set := &Set{byID: map[string]*Rule{rule.ID: rule}}
			set.sort()
			set.link()
			set.Test(rule)
		}
	})
}
