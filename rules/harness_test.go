package rules

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/tocsin/tocsin/parser"
)

var epoch = time.Date(2024, 3, 1, 0, 0, 0, 0, time.UTC)

func writeRules(t testing.TB, files ...string) string {
	t.Helper()
	dir := t.TempDir()
	for i, text := range files {
		if err := os.WriteFile(filepath.Join(dir, fmt.Sprintf("%d.yaml", i)), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	return dir
}

// setOf loads rules that are given as "ID: KEYS", where the keys are in YAML's flow style.
func setOf(t testing.TB, rules ...string) *Set {
	t.Helper()
	var files []string
	for _, rule := range rules {
		id, keys, _ := strings.Cut(rule, ": ")
		if !strings.Contains(keys, "summary:") {
			keys += ", summary: s"
		}
		files = append(files, fmt.Sprintf("{id: %s, severity: warning, %s}", id, keys))
	}
	set, err := Load(LoadOptions{Paths: []string{writeRules(t, files...)}, NoBuiltin: true})
	if err != nil {
		t.Fatal(err)
	}
	return set
}

func events(text string) (all []*parser.Event) {
	p := parser.New(parser.Options{Source: "test", Host: "a", Location: time.UTC}, func(e *parser.Event) { all = append(all, e.Clone()) })
	for i, line := range strings.Split(text, "\n") {
		p.Add(parser.Line{Text: line, Number: i + 1})
	}
	p.Flush()
	return all
}

func atSecond(text string) time.Time {
	seconds, err := strconv.ParseFloat(text, 64)
	if err != nil {
		return time.Time{}
	}
	return epoch.Add(time.Duration(seconds * float64(time.Second)))
}

// play runs one step of a timeline: "SECONDS HOST[/PRODUCT] TEXT" is a record, where the seconds may be
// "-" for none; "SECONDS HOST" is a host's time; and "SECONDS" alone is the wall clock.
func play(e *Engine, step string) []Alert {
	words := strings.SplitN(step, " ", 3)
	at := atSecond(words[0])
	switch len(words) {
	case 1:
		return e.Advance(at)
	case 2:
		return e.AdvanceHost(words[1], at)
	}
	event := events("[WARN] agent: " + words[2])[0]
	host, product, _ := strings.Cut(words[1], "/")
	event.Time = at
	event.Host = host
	event.Product = product
	return e.Observe(event)
}

// brief writes an alert as "RULE HOST STATUS COUNT @SECOND", with the second at which it began or ended.
func brief(a Alert) string {
	status := string(a.Status)
	at := a.StartsAt
	if a.Status == Resolved {
		status = string(a.EndReason)
		at = a.EndsAt
	}
	text := strings.Join(strings.Fields(fmt.Sprint(a.Rule, " ", a.Labels["host"], " ", status, " ", a.Count)), " ")
	if !at.IsZero() {
		text += fmt.Sprint(" @", at.Sub(epoch).Seconds())
	}
	if a.Severity != Warning {
		text += " " + string(a.Severity)
	}
	if a.ExplainedBy != "" {
		text += " by " + a.ExplainedBy
	}
	return text
}

type story struct {
	name  string
	rules []string
	steps string // parted by semicolons
	want  string // the changes, then the pending alerts
}

func split(text string) (parts []string) {
	for part := range strings.SplitSeq(text, ";") {
		part = strings.TrimSpace(part)
		if part != "" {
			parts = append(parts, part)
		}
	}
	return parts
}

// tell plays each story twice: straight through, and with the engine restored from a snapshot at every step.
func tell(t *testing.T, stories []story) {
	t.Helper()
	for _, s := range stories {
		t.Run(s.name, func(t *testing.T) {
			set := setOf(t, s.rules...)
			straight := NewEngine(set)
			restored := NewEngine(set)
			var got, gotRestored []Alert
			for _, step := range split(s.steps) {
				got = append(got, play(straight, step)...)
				gotRestored = append(gotRestored, play(restored, step)...)
				restored = restart(t, restored, set)
			}
			if !slices.EqualFunc(got, gotRestored, func(a, b Alert) bool { return fmt.Sprint(a) == fmt.Sprint(b) }) {
				t.Errorf("straight through:\n%v\nwith restarts:\n%v", got, gotRestored)
			}
			var told []string
			for _, a := range append(got, straight.Pending()...) {
				told = append(told, brief(a))
				if a.EndReason == "" && !a.EndsAt.IsZero() {
					t.Errorf("%s has an end: %v", brief(a), a.EndsAt)
				}
			}
			if !slices.Equal(told, split(s.want)) {
				t.Errorf("got  %s\nwant %s", strings.Join(told, "; "), s.want)
			}
		})
	}
}

func restart(t testing.TB, e *Engine, set *Set) *Engine {
	t.Helper()
	state, err := e.Snapshot()
	if err != nil {
		t.Fatal(err)
	}
	next := NewEngine(set)
	if err := next.Restore(state); err != nil {
		t.Fatal(err)
	}
	return next
}
