package parser

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
)

// written is when the tests' logs were last written.
var written = time.Date(2024, 6, 1, 0, 0, 0, 0, time.UTC)

func testOptions() Options { return Options{Host: "local", Location: time.UTC, Reference: written} }

func numbered(log string) []Line {
	var lines []Line
	for text := range strings.SplitSeq(log, "\n") {
		lines = append(lines, Line{Text: text, Number: len(lines) + 1})
	}
	return lines
}

func collector(options Options) (*Parser, *[]*Event) {
	var events []*Event
	return New(options, func(e *Event) { events = append(events, e.Clone()) }), &events
}

func parseLines(options Options, lines []Line) []*Event {
	p, events := collector(options)
	for _, line := range lines {
		p.Add(line)
	}
	p.Flush()
	return *events
}

func parse(log string) []*Event { return parseLines(testOptions(), numbered(log)) }

func parseOne(t *testing.T, log string) *Event {
	t.Helper()
	events := parse(log)
	if len(events) != 1 {
		t.Fatalf("got %d records, want 1: %q", len(events), each(events, describe))
	}
	return events[0]
}

func each(events []*Event, show func(*Event) string) []string {
	var shown []string
	for _, e := range events {
		shown = append(shown, show(e))
	}
	return shown
}

func timeOf(e *Event) string {
	if e.Time.IsZero() {
		return "untimed"
	}
	return e.Time.Format("2006-01-02 15:04:05.999")
}

// contentOf gives "level|module|message|key=value|...".
func contentOf(e *Event) string {
	parts := []string{e.Level.String(), e.Module, e.Message}
	for name, value := range e.Fields() {
		parts = append(parts, name+"="+value)
	}
	return strings.Join(parts, "|")
}

func describe(e *Event) string {
	return fmt.Sprintf("%d %s %s %s %s foreign=%t %s %q", e.Line, timeOf(e), e.Host, e.Program, e.Product, e.Foreign, contentOf(e), e.Text)
}

func expect(t *testing.T, got []string, want ...string) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func TestUninterestingLinesCostNoAllocation(t *testing.T) {
	const text = `2024-03-01T10:00:00.100Z [INFO]  agent.server: synced: node=a note="say \"hi\""`
	const json = `{"@level":"info","@message":"synced","@module":"agent.server","@timestamp":"2024-03-01T10:00:00.100000Z","node":"a"}`
	for name, lines := range map[string][]Line{
		"text":        {{Text: text}},
		"JSON":        {{Text: json}},
		"Salt":        {{Text: "2024-03-01 10:00:00,100 [salt.minion :12][INFO    ][812] ready"}},
		"syslog JSON": {{Text: "Mar  1 10:00:00 a consul[1]: " + json}},
		"journal":     {{Text: text, Time: written, Host: "a", Unit: "consul.service", Stream: "1"}},
		"syslog": {
			{Text: "Mar  1 10:00:00 a consul[1]: " + text},
			{Text: "Mar  1 10:00:00 b nomad[2]: " + text},
			{Text: "Mar  1 10:00:00 a sshd[3]: Connection closed by 192.0.2.1"},
		},
	} {
		t.Run(name, func(t *testing.T) {
			records := 0
			p := New(testOptions(), func(*Event) { records++ })
			// One run of many lines, since the average of several runs is rounded down.
			allocations := testing.AllocsPerRun(1, func() {
				for i := range 3000 {
					p.Add(lines[i%len(lines)])
				}
			})
			p.Flush()
			if allocations != 0 || records != 6000 {
				t.Errorf("%v allocations for 3000 lines, and %d records of 6000", allocations, records)
			}
		})
	}
}

func TestLengthLimits(t *testing.T) {
	long := parse("[INFO]  agent: " + strings.Repeat("x", 2*MaxLineLength) + "\n[INFO]  agent: next")
	if len(long) != 2 || len(long[0].Text) != MaxLineLength || long[1].Message != "next" {
		t.Errorf("a long line gave %d records, the first of %d bytes", len(long), len(long[0].Text))
	}
	log := "panic: deep" + strings.Repeat("\n\t"+strings.Repeat("x", 1000), 2500)
	lines := 0
	for _, e := range parse(log) {
		lines += strings.Count(e.Text, "\n") + 1
		if len(e.Text) > MaxRecordLength {
			t.Errorf("a record of %d bytes", len(e.Text))
		}
	}
	if lines != 2501 {
		t.Errorf("the records hold %d lines of 2501", lines)
	}
}

func TestFlushIdleEmitsOnlyWhatHasGoneQuiet(t *testing.T) {
	p, events := collector(testOptions())
	p.Add(Line{Text: "[ERROR   ] failed", Arrived: written})
	p.Add(Line{Text: "because", Arrived: written.Add(time.Second)})
	p.FlushIdle(written.Add(time.Second))
	expect(t, each(*events, contentOf))
	p.FlushIdle(written.Add(2 * time.Second))
	expect(t, each(*events, contentOf), "error||failed\nbecause")
	expect(t, each(*events, timeOf), "2024-06-01 00:00:00")
}

func BenchmarkAdd(b *testing.B) {
	const text = "2024-03-01T10:00:00.100Z [INFO]  agent.server.raft: entering follower state: leader-address=10.0.0.1:8300"
	for name, line := range map[string]string{"text": text, "syslog": "Mar  1 10:00:00 a consul[1]: " + text} {
		b.Run(name, func(b *testing.B) {
			p := New(testOptions(), func(*Event) {})
			for b.Loop() {
				p.Add(Line{Text: line})
			}
		})
	}
}
