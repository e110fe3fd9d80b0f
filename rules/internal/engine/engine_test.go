package engine_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/tocsin/tocsin/parser"
	"github.com/tocsin/tocsin/rules/internal/engine"
	"github.com/tocsin/tocsin/rules/internal/spec"
	"github.com/tocsin/tocsin/rules/internal/story"
)

func TestEvidenceKeepsBothEnds(t *testing.T) {
	e := engine.New(story.SetOf(t, "r: match: {message: x}, collect: [n]"))
	for n := range 2 * engine.MaxCollected {
		story.Play(e, fmt.Sprintf("%d a x: n=%d", n, n))
	}
	a := e.Open()[0]
	var got []string
	for _, record := range a.Evidence {
		got = append(got, strings.TrimPrefix(record.Text, "[WARN] agent: x: n="))
	}
	if want := strings.Fields("0 1 2 3 4 195 196 197 198 199"); !slices.Equal(got, want) || a.Count != 200 || len(a.Collected["n"]) != engine.MaxCollected {
		t.Errorf("evidence %v, count %d, %d collected", got, a.Count, len(a.Collected["n"]))
	}
}

func TestLongEvidenceIsCutInTheMiddle(t *testing.T) {
	e := engine.New(story.SetOf(t, "r: match: {text: {contains: first}}"))
	text := story.Play(e, "0 a first "+strings.Repeat("é ", 100_000)+"last")[0].Evidence[0].Text
	if len(text) > 17<<10 || !strings.Contains(text, "first") || !strings.HasSuffix(text, "last") || !strings.Contains(text, " bytes ...]") {
		t.Errorf("%d bytes: %.80s ... %s", len(text), text, text[len(text)-20:])
	}
}

func TestEpisodesOfOneSecondHaveTheirOwnIDs(t *testing.T) {
	set := story.SetOf(t, "r: match: {message: x}, resolve: {when: {message: ok}}")
	ids := func() (ids []string) {
		e := engine.New(set)
		for _, step := range story.Split("5 a x; 5 a ok; 5 a x; 5 b x; - c x; - c ok; - c x") {
			for _, a := range story.Play(e, step) {
				ids = append(ids, a.ID)
			}
		}
		return ids
	}
	first := ids()
	if distinct := slices.Compact(slices.Sorted(slices.Values(first))); len(distinct) != 5 || !slices.Equal(first, ids()) {
		t.Errorf("IDs %v, and then %v", first, ids())
	}
}

func TestSecretsReachNeitherAlertNorSnapshot(t *testing.T) {
	const token, password = "hvs.CAESIK3mQ9xT2vLp7RwZ8bYn4JcD6fHs", "hunter2hunter2"
	e := engine.New(story.SetOf(t,
		"r: match: {message: x}, group_by: [host, token], collect: [password], summary: '{{ .error }} {{ .password }}'",
		`u: match: {text: {regex: 'password=(?P<p>\S+)'}}, group_by: [p], collect: [p], summary: '{{ .p }}'`,
		`v: match: {text: {regex: 'password=(?P<p>\S+)'}}, summary: '{{ .p }}'`,
		"t: match: {message: x}, threshold: {count: 5, within: 1h, distinct: password}"))
	alerts := story.Play(e, fmt.Sprintf(`0 a x: token=%s password=%s error="bad %[1]s"`, token, password))
	state, err := e.Snapshot()
	if all := fmt.Sprint(alerts, e.Pending(), string(state)); err != nil || strings.Contains(all, token) || strings.Contains(all, password) {
		t.Errorf("%v: %s", err, all)
	}
	if !strings.HasPrefix(alerts[0].Summary, "bad hvs.[masked]") {
		t.Errorf("summary %q", alerts[0].Summary)
	}
}

func TestLogTextIsNoTemplate(t *testing.T) {
	e := engine.New(story.SetOf(t, `r: match: {message: x}, summary: '{{ .v }} on {{ .host }}, {{ .count }} {{ index . "a.b" }}{{ .absent }}{{ .mount }}'`))
	if got := story.Play(e, `0 a x: v="{{ .host }}" a.b=c`)[0].Summary; got != "{{ .host }} on a, 1 c" {
		t.Errorf("summary %q", got)
	}
}

func TestRestoreKeepsTheStateOfUnchangedRules(t *testing.T) {
	e := engine.New(story.SetOf(t, "same: match: {message: x}", "reworded: match: {message: x}", "changed: match: {message: x}", "gone: match: {message: x}"))
	story.Play(e, "0 a x")
	e = story.Restart(t, e, story.SetOf(t, "same: match: {message: x}", "reworded: match: {message: x}, summary: new", "changed: match: {message: [x, y]}"))
	var got []string
	for _, a := range e.Open() {
		got = append(got, a.Rule+" "+a.Summary)
	}
	if !slices.Equal(got, []string{"reworded new", "same s"}) {
		t.Errorf("open: %q", got)
	}
}

func TestBadSnapshotLeavesTheEngineAlone(t *testing.T) {
	e := engine.New(story.SetOf(t, "r: match: {message: x}"))
	story.Play(e, "0 a x")
	good, _ := e.Snapshot()
	if err := e.Restore([]byte(`{"version":2,"rules":7}`)); !errors.Is(err, engine.ErrNewerSnapshot) {
		t.Errorf("a newer snapshot: %v", err)
	}
	for _, bad := range []string{"", string(good[:len(good)/2]), strings.Replace(string(good), `"labels":["a",`, `"labels":[`, 1)} {
		if err := e.Restore([]byte(bad)); err == nil || len(e.Open()) != 1 {
			t.Errorf("%q: error %v, %d open", bad, err, len(e.Open()))
		}
	}
}

func TestBaselineReplacesTheLearningPeriod(t *testing.T) {
	e := engine.New(story.SetOf(t, "r: match: {level: error}, novelty: {learn: 1d}", "k: match: {message: known}"))
	e.Learn(slices.Values(story.Events("[ERROR] old 1\n[ERROR] known")))
	var got []string
	for _, event := range story.Events("[ERROR] old 2\n[ERROR] new") {
		for _, a := range e.Observe(event) {
			got = append(got, a.Evidence[0].Text)
		}
	}
	patterns, _ := e.Patterns()
	if !slices.Equal(got, []string{"[ERROR] new"}) || len(e.Open()) != 1 || len(patterns) != 2 || patterns[0].InBaseline || !patterns[1].InBaseline {
		t.Errorf("alerts %q, patterns %+v", got, patterns)
	}
}

func TestUnwantedRecordCostsNoAllocation(t *testing.T) {
	set, err := story.Load(spec.Options{})
	if err != nil {
		t.Fatal(err)
	}
	e := engine.New(set)
	unwanted := []*parser.Event{
		story.Events(`2024-03-01T00:00:00.000Z [DEBUG] agent.http: Request finished: method=GET url="/v1/kv/\"a\"" latency=1ms`)[0],
		story.Events(`{"@level":"debug","@message":"request complete","@module":"http","@timestamp":"2024-03-01T00:00:00Z","path":"/v1/jobs"}`)[0],
	}
	if n := testing.AllocsPerRun(100, func() {
		for _, event := range unwanted {
			e.Observe(event)
		}
	}); n > 0 {
		t.Errorf("%v allocations", n)
	}
}
