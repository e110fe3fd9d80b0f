package draft

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/tocsin/tocsin/parser"
	"github.com/tocsin/tocsin/rules"
)

func first(text string) (event *parser.Event) {
	p := parser.New(parser.Options{}, func(e *parser.Event) {
		if event == nil {
			event = e.Clone()
		}
	})
	for line := range strings.SplitSeq(text, "\n") {
		p.Add(parser.Line{Text: line})
	}
	p.Flush()
	return event
}

func TestDraftPassesItsTestsAndMatchesOtherValues(t *testing.T) {
	const token = "hvs.CAESIK3mQ9xT2vLp7RwZ8bYn4JcD6fHs"
	const kin = `{"@level":"error","@message":"cannot turn widget 9","@module":"agent.widget","error":"dial 10.9.9.9: widget is stuck"}`
	const other = `[ERROR] agent.widget: cannot turn widget 9: error="dial 10.9.9.9: connection refused"`
	for _, line := range []string{
		`2024-03-01T00:00:00.000Z [ERROR] agent.widget: cannot turn widget 7: token=` + token + ` error="dial 10.0.0.1: widget is stuck"`,
		"Mar  1 00:00:00 a consul[1]: [WARN] agent: cannot turn widget 7:\nMar  1 00:00:00 a consul[1]:   error=\nMar  1 00:00:00 a consul[1]:   | \t* widget is stuck",
		strings.Replace(kin, "10.9.9.9", `\"it's\" {{ x }}`, 1),
		"\x1b[31m[ERROR] agent: cannot turn widget 7: error=\"widget is stuck\"\x1b[0m",
		`agent.widget: cannot turn widget <*> | widget is stuck`,
		`salt.widget: cannot turn widget <*> | widget is stuck`,
	} {
		text, err := Rule(first(line), "")
		path := filepath.Join(t.TempDir(), "r.yaml")
		if err != nil || os.WriteFile(path, []byte(text), 0o600) != nil || strings.Contains(text, token) || strings.Contains(text, "\x1b") {
			t.Fatalf("%v:\n%s", err, text)
		}
		set, err := rules.Load(rules.LoadOptions{Paths: []string{path}, NoBuiltin: true})
		if err != nil {
			t.Fatalf("%v:\n%s", err, text)
		}
		rule := set.Rules()[0]
		for _, result := range set.Test(rule) {
			if result.Err != nil {
				t.Errorf("%v:\n%s", result.Err, text)
			}
		}
		if !set.Trace(rule, first(kin)).Matches || set.Trace(rule, first(other)).Matches {
			t.Errorf("it is too narrow or too wide:\n%s", text)
		}
	}
	if _, err := Rule(first("[ERROR] 10.0.0.1 12"), ""); err == nil {
		t.Error("a line of values gave a rule")
	}
}
