package spec_test

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"gopkg.in/yaml.v3"

	"github.com/tocsin/tocsin/parser"
	"github.com/tocsin/tocsin/rules/internal/match"
	"github.com/tocsin/tocsin/rules/internal/spec"
	"github.com/tocsin/tocsin/rules/internal/story"
)

// phrasesOf returns what a rule looks for, in its own matchers and the named ones, and the fields that it names.
func phrasesOf(t *testing.T, rule *spec.Rule) (phrases, fields []string) {
	t.Helper()
	var root yaml.Node
	if err := yaml.Unmarshal([]byte(rule.Source.YAML()), &root); err != nil {
		t.Fatal(err)
	}
	var walk func(n *yaml.Node, key string)
	walk = func(n *yaml.Node, key string) {
		switch {
		case n.Kind == yaml.MappingNode:
			for pair := range slices.Chunk(n.Content, 2) {
				if key == "fields" {
					fields = append(fields, pair[0].Value)
				}
				walk(pair[1], pair[0].Value)
			}
		case n.Kind != yaml.ScalarNode:
			for _, item := range n.Content {
				walk(item, key)
			}
		case key == "also_in":
			fields = append(fields, n.Value)
		case key == "contains" || key == "prefix":
			phrases = append(phrases, n.Value)
		case key == "log":
			// Whole lines stand in for the regexes, and for phrases that count only together.
			for _, event := range story.Events(n.Value) {
				phrases = append(phrases, event.Body)
			}
		}
	}
	walk(&root, "")
	return phrases, fields
}

// withField returns a line with one more field, or "" if the line has no fields to add to.
func withField(event *parser.Event, name, value string) string {
	quoted, _ := json.Marshal(value)
	switch {
	case strings.HasPrefix(event.Body, `{"@level"`) && strings.HasSuffix(event.Body, "}"):
		return fmt.Sprintf(`%s,%q:%s}`, strings.TrimSuffix(event.Body, "}"), name, quoted)
	case strings.HasSuffix(event.Body, `"`) && !strings.Contains(event.Body, "\n") && !strings.Contains(event.Message, "="):
		if _, ok := event.Field("error"); ok {
			return fmt.Sprintf("%s %s=%q", event.Body, name, value)
		}
	}
	return ""
}

// passing returns the matchers of a rule that some record of a log passes.
func passing(set *spec.Set, rule *spec.Rule, log string) (passed []int) {
	for _, event := range story.Events(log) {
		var r match.Record
		set.Read(&r, event)
		for i := range set.Matchers {
			if m := &set.Matchers[i]; m.Rule == rule && m.Matches(&r) {
				passed = append(passed, i)
			}
		}
	}
	return passed
}

func TestAStrangersWordsChangeNoBuiltInRule(t *testing.T) {
	set, err := story.Load(spec.Options{})
	if err != nil {
		t.Fatal(err)
	}
	random := rand.New(rand.NewPCG(12, 14))
	var planted, hidden int
	for _, rule := range set.Rules {
		if rule.Learns() {
			continue
		}
		phrases, named := phrasesOf(t, rule)
		places := slices.DeleteFunc(strings.Fields("url path msg task mount user_agent"), func(name string) bool {
			return slices.Contains(named, name)
		})
		for _, phrase := range phrases {
			level := pick(random, "info", "warn", "error")
			text := fmt.Sprintf("2024-03-01T10:00:00.000Z [%s] agent: it was noted: error=%%q", strings.ToUpper(level))
			object := fmt.Sprintf(`{"@level":%q,"@message":"it was noted","@timestamp":"2024-03-01T10:00:00Z","error":%%q}`, level)
			logs := []string{fmt.Sprintf(`10.0.0.9 - - [01/Mar/2024:10:00:00 +0000] "GET / HTTP/1.1" 200 5 "-" %q`, phrase)}
			for _, form := range []string{text, object} {
				logs = append(logs, withField(story.Events(fmt.Sprintf(form, "it is odd"))[0], pick(random, places...), phrase))
				if !strings.ContainsAny(phrase, "\"\n\\") {
					logs = append(logs, fmt.Sprintf(form, `the key "`+phrase+`" is odd`))
				}
				if !strings.ContainsAny(phrase, ":,\n\\\"") {
					logs = append(logs, fmt.Sprintf(form, "stat /srv/"+phrase+"/x: it is odd"))
				}
			}
			for _, log := range logs {
				planted++
				if log == "" || passing(set, rule, log) != nil {
					t.Errorf("%s takes %q from: %s", rule.ID, phrase, log)
				}
			}
			// The same words must not hide one of the rule's own lines either.
			if events := story.Events(pick(random, phrases...)); len(events) == 1 {
				if log := withField(events[0], "user_agent", phrase); log != "" {
					hidden++
					if !slices.Equal(passing(set, rule, log), passing(set, rule, events[0].Body)) {
						t.Errorf("%s takes this line differently for its last field: %s", rule.ID, log)
					}
				}
			}
		}
	}
	if planted < 10_000 || hidden < 300 {
		t.Errorf("%d and %d cases are too few to show anything", planted, hidden)
	}
}

func TestOnlyTheProductsOwnRecordsCount(t *testing.T) {
	set, err := story.Load(spec.Options{})
	if err != nil {
		t.Fatal(err)
	}
	const trace = "panic: runtime error: index out of range\n\ngoroutine 1 [running]:\n%s.run()\n\t/src/a.go:1 +0x1\nmain.main()\n\t/src/main.go:1 +0x1"
	for _, c := range []struct {
		rule, log string
		counts    bool
	}{
		{"raft-no-leader", "Error querying jobs: rpc error: No cluster leader", true},
		{"raft-no-leader", "2024-03-01 10:00:00 shop: rpc error: No cluster leader", false},
		{"raft-no-leader", "the shop says: new leader elected", false},
		{"disk-full", "Mar  1 10:00:00 h vault[1]: 2024-03-01T10:00:00.000Z [ERROR] core: write /a: no space left on device", true},
		{"disk-full", "Mar  1 10:00:00 h vaultwarden[1]: 2024-03-01T10:00:00.000Z [ERROR] core: write /a: no space left on device", false},
		{"disk-full", "Mar  1 10:00:00 h vault-backup[1]: 2024-03-01T10:00:00.000Z [ERROR] core: write /a: no space left on device", false},
		{"go-panic", fmt.Sprintf(trace, "github.com/hashicorp/nomad/client"), true},
		{"go-panic", fmt.Sprintf(trace, "example.com/shop"), false},
		{"data-dir-permission", "[ERROR] agent: Failed to start Raft: open /srv/audit-team/raft/raft.db: permission denied", true},
		{"unknown-error-new", "Mar  1 10:00:00 h vault[1]: [INFO]  core: using the mirror for detailed metrics", false},
		{"unknown-error-new", "Mar  1 10:00:00 h vault[1]: [INFO]  core: the mirror failed", true},
	} {
		if got := passing(set, set.ByID[c.rule], c.log) != nil; got != c.counts {
			t.Errorf("%s takes it: %v, want %v: %s", c.rule, got, c.counts, c.log)
		}
	}
}

func TestATuningsUnlessAddsToTheRulesOwn(t *testing.T) {
	tuning := spec.Tuning{ID: "disk-full", YAML: "unless: {host: {prefix: lab-}}"}
	set, err := story.Load(spec.Options{Tunings: []spec.Tuning{tuning}})
	if err != nil {
		t.Fatal(err)
	}
	const line = "Mar  1 10:00:00 %s nomad[1]: [ERROR] client: save failed: error=\"write %s: no space left on device\""
	for log, counts := range map[string]bool{
		fmt.Sprintf(line, "prod-1", "/opt/nomad/x"):               true,
		fmt.Sprintf(line, "lab-1", "/opt/nomad/x"):                false,
		fmt.Sprintf(line, "prod-1", "/sys/fs/cgroup/cpuset.cpus"): false,
	} {
		if got := passing(set, set.ByID["disk-full"], log) != nil; got != counts {
			t.Errorf("it counts: %v, want %v: %s", got, counts, log)
		}
	}
}
