package spec_test

import (
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/tocsin/tocsin/rules/alert"
	"github.com/tocsin/tocsin/rules/internal/engine"
	"github.com/tocsin/tocsin/rules/internal/ruletest"
	"github.com/tocsin/tocsin/rules/internal/spec"
	"github.com/tocsin/tocsin/rules/internal/story"
)

const sound = "id: r\nseverity: warning\nmatch:\n  message: x\nsummary: s\n"

func loadError(t *testing.T, options spec.Options, files ...string) string {
	t.Helper()
	dir := story.WriteRules(t, files...)
	options.Paths = []string{dir}
	if _, err := story.Load(options); err != nil {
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
		// The built-in rules are slow to load for each case, and only a suggestion of an ID needs them.
		options := spec.Options{NoBuiltin: !strings.Contains(text, "explains")}
		if got := loadError(t, options, text); !strings.Contains(got, want) || strings.Contains(got, "\n") {
			t.Errorf("%.200q\ngot  %s\nwant %s", text, got, want)
		}
	}
}

func TestEveryMistakeOfEveryFileIsTold(t *testing.T) {
	got := loadError(t, spec.Options{}, sound+"colect: [a]\npendng: false\n", sound, "severity: info\n"+strings.Replace(sound, "severity: warning\n", "", 1))
	for _, want := range []string{"0.yaml:6: ", "0.yaml:7: ", `2.yaml:2: the ID "r" is also that of 1.yaml`} {
		if !strings.Contains(got, want) {
			t.Errorf("%q is not in:\n%s", want, got)
		}
	}
}

func TestRuleAsPeopleSaveIt(t *testing.T) {
	text := "\ufeff---\n" + sound + "threshold: {count: 2, within: 1d}\nresolve: {quiet: 1.5h}\npending: no\n"
	if got := loadError(t, spec.Options{}, strings.ReplaceAll(text, "\n", "\r\n")); got != "" {
		t.Error(got)
	}
}

func TestOwnRuleReplacesABuiltInOne(t *testing.T) {
	const id = "salt-master-key-changed"
	set, err := story.Load(spec.Options{Paths: []string{story.WriteRules(t, strings.Replace(sound, "id: r", "id: "+id, 1))}})
	if err != nil {
		t.Fatal(err)
	}
	if rule, _ := set.Rule(id); rule.Source.Builtin || rule.Severity != alert.Warning {
		t.Errorf("got %+v", rule)
	}
}

func TestTuning(t *testing.T) {
	dir := story.WriteRules(t, sound+"threshold: {count: 2, within: 1m}\n", strings.Replace(sound, "id: r", "id: cause", 1)+"explains: [r]\n")
	set, err := story.Load(spec.Options{Paths: []string{dir}, NoBuiltin: true, Tunings: []spec.Tuning{
		{ID: "r", YAML: "{severity: critical, threshold: {count: 3}, unless: {host: b}}"}, {ID: "cause", Disable: true},
	}})
	if err != nil {
		t.Fatal(err)
	}
	e := engine.New(set)
	var got []string
	for _, step := range story.Split("0 a x; 1 b x; 2 b x; 3 b x; 30 a x; 59 a x") {
		for _, a := range story.Play(e, step) {
			got = append(got, story.Brief(a))
		}
	}
	if !slices.Equal(got, []string{"r a firing 3 @59 critical"}) || len(set.ByID["r"].Causes()) > 0 {
		t.Errorf("got %q", got)
	}
	for want, tuning := range map[string]spec.Tuning{
		`c.yaml:9: no rule has the ID "rr"; did you mean "r"?`:             {ID: "rr", Disable: true},
		`c.yaml:9: unknown key "cont" in threshold; did you mean "count"?`: {ID: "r", YAML: "threshold: {cont: 3}"},
		`c.yaml:9: unknown key "id" in the tuning of r`:                    {ID: "r", YAML: "id: other"},
	} {
		tuning.File = "c.yaml"
		tuning.Line = 9
		if _, err := story.Load(spec.Options{Paths: []string{dir}, Tunings: []spec.Tuning{tuning}}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func FuzzRuleFile(f *testing.F) {
	f.Add(sound + "threshold: {count: 2, within: 1m}\ntests: [{name: n, log: '[WARN] x', want: [{count: 1}]}]\n")
	f.Add("x: {1: 1, <<: {? [1]: 2}}")
	set, _ := story.Load(spec.Options{})
	for _, id := range []string{"nomad-vault-token-expiring", "salt-fleet-master-keypair-mismatch"} {
		f.Add(set.ByID[id].Source.YAML())
	}
	place := regexp.MustCompile(`^f\.yaml:\d+: `)
	f.Fuzz(func(t *testing.T, text string) {
		set, err := story.Load(spec.Options{NoBuiltin: true, Files: map[string]string{"f.yaml": text}})
		if err != nil {
			for _, problem := range err.(interface{ Unwrap() []error }).Unwrap() {
				if !place.MatchString(problem.Error()) {
					t.Errorf("no file and line in %q", problem)
				}
			}
			return
		}
		for _, rule := range set.Rules {
			ruletest.Run(set, rule)
			rule.Source.YAML()
		}
	})
}
