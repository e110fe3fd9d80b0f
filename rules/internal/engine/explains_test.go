package engine_test

import (
	"testing"

	"github.com/tocsin/tocsin/rules/internal/engine"
	"github.com/tocsin/tocsin/rules/internal/spec"
	"github.com/tocsin/tocsin/rules/internal/story"
)

func TestSymptomStandsAloneWhenARestoreDropsItsCause(t *testing.T) {
	const symptom = "s: match: {message: s}"
	for name, rules := range map[string][]string{
		"the rule has gone":    {symptom},
		"the rule has changed": {symptom, "c: match: {message: other}, explains: [s]"},
		"the edge has gone":    {symptom, "c: match: {message: c}"},
	} {
		e := engine.New(story.SetOf(t, symptom, "c: match: {message: c}, explains: [s]"))
		story.Play(e, "0 a c")
		story.Play(e, "1 a s")
		changes := story.Play(story.Restart(t, e, story.SetOf(t, rules...)), "2")
		if len(changes) != 1 || story.Brief(changes[0]) != "s a firing 1 @1" {
			t.Errorf("%s: changes %v", name, changes)
		}
	}
}

func TestOnlyAHostWideCauseExplainsAnotherProduct(t *testing.T) {
	set, err := story.Load(spec.Options{})
	if err != nil {
		t.Fatal(err)
	}
	for cause, want := range map[string]string{
		"consul accept: too many open files":      "too-many-open-files",
		"salt [Errno 24] Too many open files":     "",
		"salt [Errno 28] No space left on device": "disk-full",
	} {
		e := engine.New(set)
		story.Play(e, "0 a/"+cause)
		for _, second := range []string{"1", "20", "40", "60", "80", "100"} {
			story.Play(e, second+` a/consul Coordinate update error: error="No cluster leader"`)
		}
		got := map[string]string{}
		for _, a := range e.Open() {
			got[a.Rule] = a.ExplainedBy
		}
		if by, fired := got["raft-no-leader"]; len(got) != 2 || !fired || by != want {
			t.Errorf("after %q: %v", cause, got)
		}
	}
}
