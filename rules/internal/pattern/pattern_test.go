package pattern_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/tocsin/tocsin/parser"
	"github.com/tocsin/tocsin/rules/internal/engine"
	"github.com/tocsin/tocsin/rules/internal/pattern"
	"github.com/tocsin/tocsin/rules/internal/story"
)

func patternsOf(t *testing.T, lines ...string) (texts []string) {
	t.Helper()
	e := engine.New(story.SetOf(t, "known: match: {text: {contains: a known fault}}"))
	for _, event := range story.Events(strings.Join(lines, "\n")) {
		e.Observe(event)
	}
	patterns, _ := e.Patterns()
	for _, p := range patterns {
		texts = append(texts, fmt.Sprint(p.Count, " ", p.Text))
	}
	return texts
}

func TestShapes(t *testing.T) {
	for line, want := range map[string]string{
		`[ERROR] agent.raft: failed to dial: peer=a error="dial tcp 10.0.0.1:8300: connect: connection refused"`: "agent.raft: failed to dial | connection refused",
		`[ERROR] secrets.pki.pki_3f2a: tidy failed: error="rpc error: EOF"`:                                      "secrets.pki.<*>: tidy failed | EOF",
		`[WARN] client: no driver: error="prestart: unknown driver: foo"`:                                        "client: no driver | unknown driver: foo",
		`[ERROR] agent: sync failed: error="Unexpected response code: 403 (ACL not found)"`:                      "agent: sync failed | Unexpected response code: 403 (ACL not found)",
		`[ERROR   ] Cannot read '/srv/my files/a' on web.example.com after 3 4 tries`:                            "Cannot read <*> on <*> after <*> tries",
		"[ERROR   ] Job crashed\nTraceback (most recent call last):\n  File \"x.py\", line 1\nKeyError: 'grain'": "Job crashed | KeyError: <*>",
		"[ERROR] core: login failed:\n  error=\n  | Code: 403. Errors:\n  |\n  | * permission denied\n  |":       "core: login failed | permission denied",
		`[INFO] client: task exited: error="signal: out of range"`:                                               "client: task exited | out of range",
		`==> Error starting agent: no tea on /dev/pot`:                                                           "Error starting agent: no tea on <*>",
		`[INFO] client: task exited: error=<nil>`:                                                                "",
		`[DEBUG] client: task exited: error=bad`:                                                                 "",
		`[ERROR] agent: a known fault`:                                                                           "",
		`Mar  1 00:00:00 a sshd[1]: [ERROR] no tea`:                                                              "",
	} {
		if got := strings.TrimPrefix(strings.Join(patternsOf(t, line), ""), "1 "); got != want {
			t.Errorf("%s\ngot  %s\nwant %s", line, got, want)
		}
	}
}

// name returns a word of letters alone.
func name(n int) string {
	return "x" + strings.Map(func(r rune) rune { return r - '0' + 'k' }, fmt.Sprint(n))
}

func TestLinesThatDifferInTheirValuesAreOnePattern(t *testing.T) {
	for format, want := range map[string]string{
		"[ERROR   ] Minion %s did not answer in %dms":                    "40 Minion <*> did not answer in <*>",
		"[ERROR   ] Job of user %s on minion z%[1]s ran out of time, %d": "40 Job of user <*> on minion <*> ran out of time, <*>",
		`[ERROR] worker: cannot plan: error="job %s has no groups" n=%d`: "40 worker: cannot plan | job <*> has no groups",
	} {
		var lines []string
		for n := range 40 {
			lines = append(lines, fmt.Sprintf(format, name(n), n))
		}
		if got := patternsOf(t, lines...); !slices.Equal(got, []string{want}) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestDifferentErrorsAreNeverOnePattern(t *testing.T) {
	for format, words := range map[string]string{
		"[ERROR   ] Failed to %s the cache file":                 "open close sync lock parse move flush rename stat",
		"[ERROR   ] The connection to the master was %s":         "refused reset lost closed aborted slow dropped denied idle",
		`[ERROR] agent: sync failed: error="the connection %s"`:  "refused reset lost closed aborted timeout dropped denied broken",
		`[ERROR] agent: cannot start the %s now: error="no tea"`: "listener watcher router cache proxy server client broker index",
		`[ERROR] agent: sync failed: error="response code: %s"`:  "400 401 403 404 409 429 500 502 503",
	} {
		var lines []string
		for word := range strings.FieldsSeq(words) {
			lines = append(lines, fmt.Sprintf(format, word))
		}
		if got := patternsOf(t, lines...); len(got) != len(lines) {
			t.Errorf("got %q", got)
		}
	}
}

func TestErrorsThatDifferBeforeTheirLastLine(t *testing.T) {
	for _, format := range []string{
		"[ERROR] secrets.aws: sync failed:\n  error=\n  | Exception: %s\n  | \\tstatus code: 400, request id: 12ab",
		"[ERROR] client: stop failed:\n  error=\n  | 2 errors occurred:\n  | \\t* %s\n  | \\t* context canceled",
		`[WARN] client: not restarting: reason="%s"`,
	} {
		if got := patternsOf(t, fmt.Sprintf(format, "rate is exceeded"), fmt.Sprintf(format, "user has no rights")); len(got) != 2 {
			t.Errorf("got %q", got)
		}
	}
}

func TestNameThatLooksLikeAVerbJoinsItsPattern(t *testing.T) {
	var lines []string
	for job := range strings.FieldsSeq("billing web api db cache staging shared failed") {
		lines = append(lines, "[ERROR   ] Cannot place job "+job+" now")
	}
	if got := patternsOf(t, lines...); !slices.Equal(got, []string{"7 Cannot place job <*> now", "1 Cannot place job failed now"}) {
		t.Errorf("got %q", got)
	}
}

func TestPatternsAreBoundedAndKeepTheFrequent(t *testing.T) {
	e := engine.New(story.SetOf(t, "r: match: {message: x}"))
	total := 3 * pattern.MaxPatterns
	for n := range total {
		e.Observe(&parser.Event{Level: parser.Error, Module: name(n), Message: "rare"})
		e.Observe(&parser.Event{Level: parser.Error, Message: "frequent"})
	}
	patterns, omitted := e.Patterns()
	if len(patterns) > pattern.MaxPatterns || patterns[0].Count != total || len(patterns)-1+omitted != total {
		t.Errorf("%d patterns, the first %d times, %d records omitted", len(patterns), patterns[0].Count, omitted)
	}
}
