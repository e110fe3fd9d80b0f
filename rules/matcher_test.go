package rules

import (
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"

	"github.com/tocsin/tocsin/parser"
)

func TestMatchers(t *testing.T) {
	const (
		text    = `Mar  1 00:00:00 web-1 consul[7]: 2024-03-01T00:00:00.000Z [WARN]  agent.raft: Peer is Slow: peer=10.0.0.1 n=12 took=1.5s empty= error="said \"no\" n=99"`
		asJSON  = `{"@level":"warn","@message":"Peer is Slow","@module":"agent.raft","@timestamp":"2024-03-01T00:00:00Z","took":1500000000,"error":"said \"no\" \u003cx\u003e"}`
		foreign = `Mar  1 00:00:00 web-1 sshd[7]: Peer is Slow`
	)
	for _, c := range []struct {
		match, line string
		want        bool
	}{
		{`{message: Peer is Slow}`, text, true},
		{`{message: peer is slow}`, text, false},
		{`{message: {contains: IS SLOW}}`, text, true},
		{`{message: {contains: [fast, slow]}}`, text, true},
		{`{message: {prefix: slow}}`, text, false},
		{`{message: {prefix: peer, contains: fast}}`, text, false},
		{`{message: {contains: ÉCHEC}}`, `[WARN] un échec`, true},
		{`{message: {contains: 10.0.0.1}}`, text, false},
		{`{text: {contains: 10.0.0.1}}`, text, true},
		{`{text: {contains: web-1}}`, text, false},
		{`{text: {contains: 'said "no"'}}`, text, true},
		{`{text: {contains: 'said "no" <x>'}}`, asJSON, true},
		{`{host: web-1, program: consul, module: {prefix: agent}, level: [warn, error]}`, text, true},
		{`{level: {gt: warn}}`, text, false},
		{`{level: {gt: info, lt: error}}`, text, true},
		{`{product: [nomad, vault]}`, text, false},
		{`{product: nomad}`, `[WARN] something`, true},
		{`{product: consul, text: {contains: slow}}`, foreign, false},
		{`{program: sshd, text: {contains: slow}}`, foreign, true},
		{`{fields: {n: 12, empty: ""}}`, text, true},
		{`{fields: {n: 99}}`, text, false},
		{`{fields: {absent: ""}}`, text, false},
		{`{fields: {n: {gt: 11.5, lt: 13}}}`, text, true},
		{`{fields: {n: {gt: 12}}}`, text, false},
		{`{fields: {peer: {lt: 12}}}`, text, false},
		{`{fields: {took: {gt: 1s, lt: 1d}}}`, text, true},
		{`{fields: {took: {gt: 1s, lt: 2s}}}`, asJSON, true},
		{`{fields: {empty: {exists: true}, absent: {exists: false}}}`, text, true},
		{`{fields: {n: {not: [1, 2]}, absent: {not: x}}}`, text, true},
		{`{fields: {error: {not: {contains: said}}}}`, text, false},
		{`{message: {regex: 'is (?P<pace>\w+)'}, fields: {pace: Slow}}`, text, true},
		{`{module: {regex: '\.(?P<part>\w+)'}, fields: {part: raft}}`, text, true},
		{`{any: [{message: {regex: '(?P<v>Peer)'}, fields: {n: 0}}, {level: warn}], fields: {v: {exists: false}}}`, text, true},
		{`{any: [{level: error}, {message: other}]}`, text, false},
		{`{all: [{text: {contains: peer}}, {text: {contains: took}}]}`, text, true},
		{`{level: warn, unless: {fields: {n: 12}}}`, text, false},
		{`{level: warn, unless: [{fields: {n: 1}}, {host: other}]}`, text, true},
	} {
		if got := len(NewEngine(setOf(t, "r: match: "+c.match)).Observe(events(c.line)[0])) == 1; got != c.want {
			t.Errorf("%s on %s: %v", c.match, c.line, got)
		}
	}
}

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
		parts = append(parts, "level: "+pick(p.Rand, "warn", "[info, error]", "{not: warn}"))
	}
	if depth > 0 && p.IntN(2) == 0 {
		parts = append(parts[p.IntN(2):], fmt.Sprintf("%s: [%s, %s]", pick(p.Rand, "any", "any", "all", "unless"), p.matcher(depth-1), p.matcher(depth-1)))
	}
	return "{" + strings.Join(parts, ", ") + "}"
}

func (p phrases) line() string {
	level := pick(p.Rand, "info", "warn", "error")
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
	set := setOf(t, rules...)
	var matches, skipped int
	for range 1500 {
		var r record
		r.reset(events(p.line())[0])
		named := map[int32]bool{}
		for _, i := range set.filter.candidates(nil, &r) {
			named[i] = true
		}
		for i := range set.probes {
			switch probe := &set.probes[i]; {
			case probe.matches(&r) && !named[int32(i)]:
				t.Fatalf("the prefilter misses %s on %s", probe.rule.YAML, r.Text)
			case probe.matches(&r):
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

func TestUnwantedRecordCostsNoAllocation(t *testing.T) {
	set, err := Load(LoadOptions{})
	if err != nil {
		t.Fatal(err)
	}
	engine := NewEngine(set)
	unwanted := []*parser.Event{
		events(`2024-03-01T00:00:00.000Z [DEBUG] agent.http: Request finished: method=GET url="/v1/kv/\"a\"" latency=1ms`)[0],
		events(`{"@level":"debug","@message":"request complete","@module":"http","@timestamp":"2024-03-01T00:00:00Z","path":"/v1/jobs"}`)[0],
	}
	if n := testing.AllocsPerRun(100, func() {
		for _, e := range unwanted {
			engine.Observe(e)
		}
	}); n > 0 {
		t.Errorf("%v allocations", n)
	}
}
