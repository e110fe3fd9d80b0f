package match_test

import (
	"testing"

	"github.com/tocsin/tocsin/rules/internal/engine"
	"github.com/tocsin/tocsin/rules/internal/story"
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
		if got := len(engine.New(story.SetOf(t, "r: match: "+c.match)).Observe(story.Events(c.line)[0])) == 1; got != c.want {
			t.Errorf("%s on %s: %v", c.match, c.line, got)
		}
	}
}
