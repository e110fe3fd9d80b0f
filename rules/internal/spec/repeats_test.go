package spec_test

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/tocsin/tocsin/internal/testenv"
	"github.com/tocsin/tocsin/rules/alert"
	"github.com/tocsin/tocsin/rules/internal/engine"
	"github.com/tocsin/tocsin/rules/internal/spec"
	"github.com/tocsin/tocsin/rules/internal/story"
)

// outcome is all that an engine says of a log on each of several hosts.
type outcome struct {
	Wanted    []bool
	Alerts    []alert.Alert
	Incidents []alert.Incident
	Patterns  []alert.Pattern
}

func play(set *spec.Set, forgetful bool, logs []string) (o outcome) {
	set.Forgetful = forgetful
	e := engine.New(set)
	for i, log := range logs {
		for _, event := range story.Events(log) {
			event.Host = fmt.Sprint("host", i%3)
			event.Source = "a.log"
			lent := testenv.Must(event.AppendBinary(nil))
			testenv.Must(0, event.ViewBinary(lent))
			o.Wanted = append(o.Wanted, set.Wants(event))
			o.Alerts = append(o.Alerts, e.Observe(event)...)
			// A scan uses an event's memory again, so nothing may keep a part of it.
			if !forgetful {
				clear(lent)
			}
		}
	}
	o.Alerts = append(append(o.Alerts, e.Open()...), e.Pending()...)
	o.Incidents = e.Incidents()
	o.Patterns, _ = e.Patterns()
	return o
}

func expectRepeatsToChangeNothing(t *testing.T, set *spec.Set, logs []string) (alerts int) {
	t.Helper()
	want := play(set, true, logs)
	if got := play(set, false, logs); !reflect.DeepEqual(want, got) {
		t.Fatalf("for logs such as\n%s\n(-afresh +remembered):\n%.4000s", logs[0], cmp.Diff(want, got))
	}
	return len(want.Alerts)
}

func TestRememberingRepeatsChangesNoBuiltInRule(t *testing.T) {
	set, err := story.Load(spec.Options{})
	if err != nil {
		t.Fatal(err)
	}
	year := regexp.MustCompile(`\b20\d\d([-/]\d\d[-/]\d\d)`)
	alerts := 0
	for _, rule := range set.Rules {
		tests, err := rule.Source.Tests()
		if err != nil {
			t.Fatal(err)
		}
		var logs []string
		for i := range 4 {
			logs = append(logs, year.ReplaceAllString(tests[0].Log, fmt.Sprint(2021+i, "${1}")))
		}
		alerts += expectRepeatsToChangeNothing(t, set, logs)
	}
	if alerts < 3*len(set.Rules) {
		t.Errorf("%d alerts are too few to show anything", alerts)
	}
}

func TestARuleStillSeesTheHostAndTheTimestampOfARepeat(t *testing.T) {
	random := rand.New(rand.NewPCG(18, 3))
	for _, keys := range []string{
		`match: {host: host1}`,
		`match: {message: {contains: failed}}, unless: {host: {prefix: host2}}`,
		`match: {text: {contains: '00:00:07'}}`,
		`match: {says: {contains: '7z'}}`,
		`match: {any: [{text: {contains: '7Z [INFO] core: it'}}, {text: {contains: '"@timestamp":"2024-03-01T00:00:07'}}]}`,
		`match: {any: [{text: {prefix: '2024-03-01T00:00:07'}}, {text: {contains: '7Z","k'}}]}`,
		`match: {text: '2024-03-01T00:00:07Z [INFO] core: it failed: k=v'}`,
		`match: {text: {regex: '[5-7]Z.*k'}}`,
		`match: {text: {regex: '\.\d+Z'}}`,
		`match: {text: {regex: ':(?P<second>\d\d)Z'}}, group_by: [second]`,
		`match: {says: {regex: '(?P<when>\S+) \[INFO|failed.*stamp...(?P<when>\S+)Z'}}, collect: [when]`,
		`match: {message: {contains: failed}}, group_by: [text]`,
		`match: {message: {contains: failed}}, collect: [host]`,
		`match: {message: {contains: failed}}, group_by: [k], summary: '{{ .host }} {{ .text }}'`,
	} {
		var logs []string
		for range 120 {
			stamp := fmt.Sprintf("2024-03-01T00:00:%02d%sZ", random.IntN(10), pick(random, "", "", ".5"))
			logs = append(logs, fmt.Sprintf(pick(random,
				`%s [INFO] core: it failed: k=v`,
				`{"@level":"info","@message":"it failed","@timestamp":"%s","k":"v"}`,
			), stamp))
		}
		if expectRepeatsToChangeNothing(t, story.SetOf(t, "r: "+keys), logs) == 0 {
			t.Errorf("%s raised no alert", keys)
		}
	}
}

// randomID is made of few pieces, so that it often holds what a rule looks for.
func randomID(random *rand.Rand) string {
	var digits string
	for len(digits) < 32 {
		digits += pick(random, "403", "dead", "8300", "add", "7", "e", "503", "404", "1")
	}
	return strings.Join([]string{digits[:8], digits[8:12], digits[12:16], digits[16:20], digits[20:32]}, "-")
}

func TestRememberingRecordsWithOtherIDsChangesNoBuiltInRule(t *testing.T) {
	set, err := story.Load(spec.Options{})
	if err != nil {
		t.Fatal(err)
	}
	random := rand.New(rand.NewPCG(18, 4))
	id := regexp.MustCompile(`[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}`)
	word := regexp.MustCompile(`\w+`)
	alerts := 0
	for _, rule := range set.Rules {
		log := testenv.Must(rule.Source.Tests())[0].Log
		log = log[:min(len(log), 1500)]
		// A log with no ID gets one in place of a word.
		if !id.MatchString(log) {
			words := word.FindAllStringIndex(log, -1)
			at := words[len(words)-1-random.IntN(min(len(words), 8))]
			log = log[:at[0]] + randomID(random) + log[at[1]:]
		}
		var logs []string
		for range 48 {
			fresh := map[string]string{}
			logs = append(logs, id.ReplaceAllStringFunc(log, func(old string) string {
				if fresh[old] == "" {
					fresh[old] = randomID(random)
				}
				return fresh[old]
			}))
		}
		alerts += expectRepeatsToChangeNothing(t, set, logs)
	}
	if alerts < 2*len(set.Rules) {
		t.Errorf("%d alerts are too few to show anything", alerts)
	}
}

func TestARuleStillSeesTheIDsOfARecordThatIsLikeAnother(t *testing.T) {
	random := rand.New(rand.NewPCG(18, 5))
	const failed = `match: {message: {contains: failed}}, `
	for _, keys := range []string{
		`match: {text: {contains: dead8}}`,
		`match: {text: {contains: 'peer=dead'}}`,
		`match: {message: {contains: 'FAILED for dead'}}`,
		`match: {says: {contains: 'dead today'}}`,
		`match: {fields: {peer: {prefix: '403'}}}`,
		`match: {fields: {peer: {contains: '7-e'}}}`,
		`match: {fields: {peer: 11111111-2222-3333-4444-555555555555}}`,
		`match: {fields: {peer: {regex: '^\d{3}'}}}`,
		`match: {text: {regex: '(?i)DEAD.*k'}}`,
		`match: {text: {regex: '\b\d+\b-\w+ k'}}`,
		`match: {text: {regex: 'peer=(?P<short>\w{8})'}}, group_by: [short]`,
		`match: {text: {regex: 'peer=(?P<id>[\w-]+)'}}, group_by: [id]`,
		`match: {says: {regex: 'for (?P<both>\S+ today)'}}, collect: [both]`,
		`match: {says: {regex: 'it failed for .{9}|peer=.{3}'}}`,
		`match: {says: {contains: secretly}}`,
		`match: {says: {regex: '/\w\B'}}`,
		`match: {text: {regex: 'peer=(?P<a>\S+) k=v other=(?P<b>\S+) (?P<c>\S+)'}}, group_by: [a, b, c]`,
		`match: {fields: {error.port: {exists: true}}}`,
		failed + `unless: {fields: {peer: {contains: '503'}}}`,
		failed + `group_by: [peer, other]`,
		failed + `group_by: [message]`,
		failed + `collect: [error.target, error.reason], summary: '{{ .peer }} {{ .error.address }}'`,
		failed + `threshold: {count: 30, within: 1h, distinct: peer}`,
		failed + `extract: {text: {regex: 'password=(?P<secret>\S+)'}}, group_by: [secret]`,
	} {
		var logs []string
		for range 1500 {
			peer := pick(random, randomID(random), randomID(random), "11111111-2222-3333-4444-555555555555")
			other := pick(random, peer, randomID(random))
			logs = append(logs, strings.NewReplacer("PEER", peer, "OTHER", other, "LAST", pick(random, peer, other)).Replace(pick(random,
				`2024-03-01T00:00:01Z [INFO] core: it failed for PEER today: peer=PEER k=v other=OTHER last=LAST`,
				`2024-03-01T00:00:01Z [WARN] core: it failed: peer=PEER password=1111 error="connect to {OTHER:8300}: EOF"`,
				`2024-03-01T00:00:01Z [WARN] core: it failed: peer=PEER password=8300`,
				`2024-03-01T00:00:01Z [WARN] core: it failed at 1/4: path=/PEER server="at PEER:8300"`,
				`2024-03-01T00:00:01Z [WARN] core: it failed in 'a secretly kept 'PEER key`,
				`{"@level":"info","@message":"it failed for PEER today","@timestamp":"2024-03-01T00:00:01Z","peer":"PEER"}`,
			)))
		}
		if expectRepeatsToChangeNothing(t, story.SetOf(t, "r: "+keys), logs) == 0 {
			t.Errorf("%s raised no alert", keys)
		}
	}
}
