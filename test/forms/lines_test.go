package forms

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/tocsin/tocsin/internal/testenv"
	"github.com/tocsin/tocsin/rules"
)

const noLeader = `agent.anti_entropy: failed to sync remote state: error="No cluster leader"`

// row is a log, and the alerts that are firing at its end, each as "rule host product count".
type row struct {
	log, want   string
	rule        string // This runs in place of the built-in rules.
	wantOfWatch string // This is set only where a watch cannot know what a scan does.
}

var builtinRules = sync.OnceValue(func() *rules.Set { return testenv.Must(rules.Load(rules.LoadOptions{})) })

// checkRow reads a log that began at the given time, with scan and with watch.
func checkRow(t *testing.T, r row, began time.Time) {
	t.Helper()
	set := builtinRules()
	if r.rule != "" {
		set = testenv.Must(rules.Load(rules.LoadOptions{Files: map[string]string{"r.yaml": r.rule}, NoBuiltin: true}))
	}
	dir := files{"central/syslog": r.log}.Write(t)
	for driver, alerts := range map[string][]rules.Alert{"scan": scanned(t, set, dir), "watch": watchedAt(t, set, dir, began)} {
		var got []string
		for _, a := range alerts {
			if a.Status == rules.Firing {
				got = append(got, fmt.Sprint(a.Rule, " ", a.Labels["host"], " ", a.Labels["product"], " ", a.Count))
			}
		}
		slices.Sort(got)
		want := r.want
		if driver == "watch" {
			want = cmp.Or(r.wantOfWatch, want)
		}
		if strings.Join(got, "; ") != want {
			t.Errorf("%s gives %q, want %q, from:\n%s", driver, got, want, r.log)
		}
	}
}

// everyTenSeconds repeats a line for three minutes, with its time in the given layout for "TIME".
func everyTenSeconds(layout, line string) string {
	var log strings.Builder
	for i := range 18 {
		log.WriteString(strings.ReplaceAll(line, "TIME", start.Add(time.Duration(i)*10*time.Second).Format(layout)) + "\n")
	}
	return log.String()
}

// ruleFor returns a rule that fires on one match.
func ruleFor(matcher string) string {
	return "{id: r, severity: warning, summary: s, cause: c, fix: f, match: " + matcher + "}"
}

func TestLinesInEveryForm(t *testing.T) {
	const (
		first   = "2024-03-01T10:00:00Z web "
		last    = "2024-03-01T10:02:50Z web "
		between = "2024-03-01T10:01:00Z web cron[9]: tick\n2024-03-01T10:02:40Z web cron[9]: tick\n"
		warned  = "nomad.client: node registration without introduction token: enforcement_level=warn node_name=w\n"
		audit   = `{"auth":{"policies":["root"],"token_policies":["root"]},"request":{"operation":"read","path":"secret/a"},` +
			`"time":"2024-03-01T10:00:00Z","type":"request"}` + "\n"
		outage = "raft-no-leader web consul 18"
	)
	printed := func(program, text string) string {
		return first + program + "[7]: " + strings.ReplaceAll(text, "\n", "\n"+first+program+"[7]: ") + "\n"
	}
	for name, r := range map[string]row{
		"a tag with no colon": {log: everyTenSeconds(time.RFC3339, "TIME web consul[7] "+noLeader), want: outage},
		"BusyBox": {
			log:  "Mar  1 2024 10:00:00 web daemon.err consul[7]: agent: x\n",
			rule: ruleFor("{level: error, program: consul}"), want: "r web consul 1",
		},
		"octet counting": {log: everyTenSeconds(time.RFC3339, "124 <131>1 TIME web consul 7 - - "+noLeader), want: outage},
		"a priority is a level": {
			log:  "<132>1 " + first + "nomad 7 - - " + warned,
			rule: ruleFor("{level: warn}"), want: "r web nomad 1",
		},
		"a printed line's priority is none": {
			log:  "<30>1 " + first + "nomad 7 - - " + warned,
			rule: ruleFor("{level: {exists: false}}"), want: "r web nomad 1",
		},
		"no level at all": {log: first + "nomad[7]: " + warned},
		"a line with a priority is its printed copy": {
			log:  "<30>1 " + first + "consul 7 - - 2024-03-01T10:00:00.1Z [WARN]  agent: [core] x\n<132>1 " + first + "consul 7 - - agent: [core] x\n",
			rule: ruleFor("{level: warn}"), want: "r web consul 1",
		},
		"message repeated": {
			log:  first + "consul[7]: " + noLeader + "\n" + between + last + "consul[7]: message repeated 17 times: [ " + noLeader + "]\n",
			want: outage,
			// A watch has seen the host's time pass the lone first record before it hears of the repeats.
			wantOfWatch: "raft-no-leader web consul 17",
		},
		"message repeated within a second": {
			log:  first + "consul[7]: " + noLeader + "\n" + between + last + "consul[7]: message repeated 999 times: [ " + noLeader + "]\n",
			rule: ruleFor("{product: consul}"), want: "r web consul 1000",
		},
		"message repeated without end": {
			log:  first + "consul[7]: " + noLeader + "\n" + last + "consul[7]: message repeated 99999999999999999999 times: [ " + noLeader + "]\n",
			want: "raft-no-leader web consul 10001",
		},
		"a short burst of repeats": {
			log: first + "consul[7]: " + noLeader + "\n2024-03-01T10:00:02Z web consul[7]: message repeated 17 times: [ " + noLeader + "]\n",
		},
		"last message repeated": {
			log: first + "consul[7]: " + noLeader + "\n2024-03-01T10:00:05Z db cron[9]: tick\n" +
				"2024-03-01T10:00:30Z web last message repeated 3 times\n" + last + "last message repeated 14 times\n",
			want: outage,
		},
		"a source location": {
			log:  printed("nomad", "[WARN]  raft@v1.7.3/raft.go:1050: nomad.raft: failed to contact: server-id=a"),
			rule: ruleFor("{module: nomad.raft, message: failed to contact}"), want: "r web nomad 1",
		},
		"Windows paths": {
			log:  printed("consul", `[ERROR] agent: x: a="open data\raft\wal: denied" b="C:\Program Files\nomad\tmp" c="one\ntwo"`),
			rule: ruleFor(`{fields: {a: 'open data\raft\wal: denied', b: 'C:\Program Files\nomad\tmp', c: "one\ntwo"}}`),
			want: "r web consul 1",
		},
		"a message with one quote": {
			log:  printed("consul", `[ERROR] agent: unexpected " here: id=7 error="a b"`),
			rule: ruleFor(`{message: 'unexpected " here', fields: {id: "7", error: a b}}`), want: "r web consul 1",
		},
		"a message with a newline": {
			log:  printed("consul", "[ERROR] agent: one\nand then two: id=7"),
			rule: ruleFor(`{level: error, message: "one\nand then two", fields: {id: "7"}}`), want: "r web consul 1",
		},
		"an audit prefix":            {log: first + "vault[7]: @cee: " + audit, want: "vault-root-token-used web vault 1"},
		"an audit prefix of no form": {log: first + "vault[7]: audit: " + audit, want: "vault-root-token-used web vault 1"},
		"the middle of a traceback": {
			log:  printed("salt-minion", "    ret = f(x)\n  File \"/usr/lib/salt/crypt.py\", line 7, in f\n    raise\nKeyError: x"),
			rule: ruleFor(`{text: {regex: '(?s)ret = .*KeyError'}}`), want: "r web salt 1",
		},
		"the middle of an error block": {
			log:  printed("nomad", "  | first\n  | 2024-03-01T10:00:00.1Z [ERROR] agent: quoted\n  | last\n   retry=3"),
			rule: ruleFor(`{text: {contains: first}, fields: {retry: "3"}}`), want: "r web nomad 1",
		},
		"an older kernel kills a task": {
			log:  first + "kernel: Memory cgroup stats for /nomad/5c1e07aa: cache:12KB rss:4000KB\n",
			want: "nomad-task-oom-killed web nomad 1",
		},
		"an unknown level": {
			log:  printed("consul", `{"@timestamp":"2024-03-01T10:00:00Z","@level":"all","@message":"x","id":"7"}`),
			rule: ruleFor(`{message: x, fields: {id: "7"}}`), want: "r web consul 1",
		},
	} {
		t.Run(name, func(t *testing.T) { checkRow(t, r, start) })
	}
}
