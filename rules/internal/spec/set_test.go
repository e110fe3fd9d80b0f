package spec_test

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/tocsin/tocsin/parser"
	"github.com/tocsin/tocsin/rules/internal/match"
	"github.com/tocsin/tocsin/rules/internal/prefilter"
	"github.com/tocsin/tocsin/rules/internal/spec"
	"github.com/tocsin/tocsin/rules/internal/story"
)

// phrases makes text from a small vocabulary, so that random rules often match random lines.
type phrases struct{ *rand.Rand }

func pick[T any](r *rand.Rand, choices ...T) T { return choices[r.IntN(len(choices))] }

func (p phrases) text(most int) string {
	words := make([]string, 1+p.IntN(most))
	for i := range words {
		words[i] = pick(p.Rand, "failed", "To", "heartbeat", "a/b", `"quoted"`, "<nil>", "x", "CONNECTION", "émoi", `back\slash`, "tab\there", "[1]", "`@")
	}
	return strings.Join(words, " ")
}

func (p phrases) check() string {
	switch phrase := p.text(3); p.IntN(7) {
	case 0:
		return strconv.Quote(phrase)
	case 1:
		return fmt.Sprintf("{prefix: %q}", strings.ToUpper(phrase))
	case 2:
		return fmt.Sprintf("{not: {contains: %q}}", phrase)
	case 3:
		return fmt.Sprintf("{regex: %q}", pick(p.Rand, `(?i)failed to( heartbeat)?`, `heartbeat (x|CONNECTION)+`, `(failed To|heartbeat x)`, `(?P<k>x)*CONNECTION f`, `(heartbeat failed)?x`))
	case 4:
		return fmt.Sprintf("{contains: [%q, %q]}", phrase, p.text(4))
	default:
		return fmt.Sprintf("{contains: %q}", phrase[p.IntN(2):])
	}
}

func (p phrases) matcher(depth int) string {
	parts := []string{pick(p.Rand, "message: ", "text: ") + p.check()}
	if p.IntN(4) == 0 {
		parts[0] = "fields: {k: " + p.check() + "}"
	}
	if p.IntN(4) == 0 {
		parts = append(parts, "level: "+pick(p.Rand, "warn", "[info, error]", "{not: warn}", "debug", "{lt: info}"))
	}
	if depth > 0 && p.IntN(2) == 0 {
		parts = append(parts[p.IntN(2):], fmt.Sprintf("%s: [%s, %s]", pick(p.Rand, "any", "any", "all", "unless"), p.matcher(depth-1), p.matcher(depth-1)))
	}
	return "{" + strings.Join(parts, ", ") + "}"
}

func (p phrases) line(levels ...string) string {
	level := pick(p.Rand, levels...)
	message := p.text(5)
	value := p.text(4)
	switch p.IntN(4) {
	case 0:
		escapes := strings.NewReplacer("<", `\u003c`, "/", `\/`, "H", `\u0048`, "b", pick(p.Rand, "b", `\u0062`))
		return fmt.Sprintf(`{"@level":%q,"@message":%s,"@timestamp":"2024-03-01T00:00:00Z","k":%s}`, level, escapes.Replace(strconv.Quote(message)), escapes.Replace(strconv.Quote(value)))
	case 1:
		return fmt.Sprintf("[%s] %s:\n  k=\n  | %s\n  | %s", strings.ToUpper(level), message, value, p.text(2))
	}
	return fmt.Sprintf(`[%s] %s: k="%s"`, strings.ToUpper(level), message, strings.NewReplacer(`"`, `\"`, "\t", `\t`).Replace(value))
}

func TestPrefilterMissesNothingThatThePlainMatcherFinds(t *testing.T) {
	p := phrases{rand.New(rand.NewPCG(7, 1))}
	var rules []string
	for i := range 400 {
		if m := p.matcher(2); strings.ToValidUTF8(m, "") == m && !strings.Contains(m, `""`) && !strings.Contains(m, `\x`) {
			rules = append(rules, fmt.Sprintf("r%d: match: %s", i, m))
		}
	}
	set := story.SetOf(t, rules...)
	var matches, skipped int
	for range 1500 {
		var r match.Record
		r.Reset(story.Events(p.line("info", "warn", "error"))[0])
		named := map[int32]bool{}
		for _, i := range set.Candidates(nil, &r) {
			named[i] = true
		}
		for i := range set.Matchers {
			switch m := &set.Matchers[i]; {
			case m.Matches(&r) && !named[int32(i)]:
				t.Fatalf("the prefilter misses %s on %s", m.Rule.Source.YAML(), r.Text)
			case m.Matches(&r):
				matches++
			case !named[int32(i)]:
				skipped++
			}
		}
	}
	if matches < 10_000 || skipped < 100_000 {
		t.Errorf("%d matches and %d skips are too few to show anything", matches, skipped)
	}
}

// Scan throws away what Wants refuses, so it is compared with trying every matcher. Few rules go in each
// set, or nearly every record would be wanted.
func TestWantsAgreesWithTryingEveryMatcher(t *testing.T) {
	p := phrases{rand.New(rand.NewPCG(11, 3))}
	levels := []string{"trace", "debug", "info", "warn", "error"}
	outcomes := map[string]int{}
	for range 200 {
		keys := fmt.Sprintf(pick(p.Rand,
			"match: %s, resolve: {when: %s}",
			"match: %s, suppress: {after: %s, for: 1m}",
			"match: %s, suppress: {after: {message: never}, until: %s}",
			"match: %s, missing: {then: %s, within: 1m}",
			"match: {is: a}, matchers: {a: {is: [b, c]}, b: %s, c: %s}",
			"match: {is: a, all: %s}, matchers: {a: %s}",
		), p.matcher(1), p.matcher(1))
		if strings.Contains(keys, `""`) || strings.Contains(keys, `\x`) {
			continue
		}
		set := story.SetOf(t, "r: "+keys)
		for range 100 {
			event := story.Events(p.line(levels...))[0]
			if p.IntN(10) == 0 {
				event.Level = pick(p.Rand, 0, parser.Fatal)
			}
			var r match.Record
			r.Reset(event)
			want := r.IsTrouble() || slices.ContainsFunc(set.Matchers, func(m spec.RuleMatcher) bool { return m.Matches(&r) })
			if got := set.Wants(event); got != want {
				t.Fatalf("Wants is %v for %s on %s", got, keys, event.Text)
			}
			outcomes[fmt.Sprint(event.Level, " ", want)]++
		}
	}
	for _, outcome := range story.Split("trace true; trace false; debug true; debug false; info true; info false; warn true; error true; fatal true") {
		if outcomes[outcome] < 100 {
			t.Errorf("too few cases of %q to show anything: %v", outcome, outcomes)
		}
	}
}

// A rule with no long phrase to search for is tried on every record of its levels.
func TestBuiltInRulesAreCheapOnCommonLevels(t *testing.T) {
	set, err := story.Load(spec.Options{})
	if err != nil {
		t.Fatal(err)
	}
	for _, p := range set.Matchers {
		for _, required := range p.Requirements() {
			if required.Literals.Strength() < prefilter.LongLiteral && !p.SeesOnlyUnknown() && (required.Levels.Has(parser.Debug) || required.Levels.Has(parser.Info)) {
				t.Errorf("%s needs a phrase of %d characters, or a level, in place of %q", p.Rule.ID, prefilter.LongLiteral, required.Literals)
			}
		}
	}
	for i, fact := range set.Facts {
		for _, required := range fact.Matcher.Requirements(prefilter.EveryLevel) {
			if required.Literals.Strength() < prefilter.LongLiteral && !fact.Matcher.NeedsOnlyTrouble() {
				t.Errorf("fact %d needs a phrase of %d characters in place of %q", i, prefilter.LongLiteral, required.Literals)
			}
		}
	}
	var records int
	vain := map[string]int{}
	files, _ := filepath.Glob("../../../testdata/healthy/*.log")
	for _, file := range files {
		text, _ := os.ReadFile(file)
		for _, event := range story.Events(string(text)) {
			var r match.Record
			r.Reset(event)
			for _, i := range set.Candidates(nil, &r) {
				switch {
				case event.Level >= parser.Warn:
				case i < 0 && !set.FactAt(i).Matches(&r):
					vain[fmt.Sprint("fact ", len(set.Facts)+int(i))]++
				case i >= 0 && !set.Matchers[i].Matches(&r):
					vain[set.Matchers[i].Rule.ID]++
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

// Two alerts that muted each other would both be lost, and so would a critical one under a warning.
func TestNoRuleIsMutedByItsOwnSymptomOrByAMilderRule(t *testing.T) {
	inverted := spec.Tuning{ID: "consul-no-known-servers", YAML: "explains: [gossip-join-failed]"}
	set, err := story.Load(spec.Options{Tunings: []spec.Tuning{inverted}})
	if err != nil {
		t.Fatal(err)
	}
	finished := map[*spec.Rule]bool{}
	var visit func(rule *spec.Rule, path []string)
	visit = func(rule *spec.Rule, path []string) {
		if slices.Contains(path, rule.ID) {
			t.Fatalf("a cycle: %v, %s", path, rule.ID)
		}
		for _, edge := range rule.Symptoms() {
			if !rule.Severity.AtLeast(edge.Symptom.Severity) {
				t.Errorf("%s mutes the more severe %s", rule.ID, edge.Symptom.ID)
			}
			if !finished[edge.Symptom] {
				visit(edge.Symptom, append(path, rule.ID))
			}
		}
		finished[rule] = true
	}
	for _, rule := range set.Rules {
		visit(rule, nil)
	}
	if len(set.ByID["disk-full"].Symptoms()) == 0 || len(set.ByID[inverted.ID].Symptoms()) != 1 {
		t.Error("the conditions gave no edges, or a tuning's explains did not replace them")
	}
}
