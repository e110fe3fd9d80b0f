package parser

import (
	"maps"
	"slices"
	"strings"
	"testing"
	"time"
)

// sampleLogs are the logs of the table tests, by name.
func sampleLogs() map[string]string {
	logs := map[string]string{}
	for _, c := range envelopes {
		logs["envelope "+c.name] = strings.Replace(c.log, "RECORD", "[ERROR   ] a", 1) + "\n" + strings.Replace(c.log, "RECORD", "[WARN]  core: b: c=d", 1)
	}
	for _, c := range dialects {
		logs["dialect "+c.name] = c.log
	}
	for _, c := range joins {
		logs["join "+c.name] = c.log
	}
	for _, c := range timeRules {
		logs["time "+c.name] = c.log
	}
	return logs
}

func unmasked(text string) string { return text }

// parseWithRestarts moves to a new parser after every line.
func parseWithRestarts(t *testing.T, lines []Line) []*Event {
	t.Helper()
	var events []*Event
	keep := func(e *Event) { events = append(events, e.Clone()) }
	p := New(testOptions(), keep)
	for _, line := range lines {
		p.Add(line)
		saved, err := p.Snapshot(unmasked)
		if err != nil {
			t.Fatal(err)
		}
		p = New(testOptions(), keep)
		if err := p.Restore(saved); err != nil {
			t.Fatal(err)
		}
	}
	p.Flush()
	return events
}

func TestRestoreAtEveryLineEqualsAnUnbrokenRun(t *testing.T) {
	logs := sampleLogs()
	var all []string
	for _, name := range slices.Sorted(maps.Keys(logs)) {
		all = append(all, logs[name])
	}
	logs["all"] = strings.Join(all, "\n")
	for name, log := range logs {
		for source, adapt := range map[string]func(*Line){
			"stored": func(*Line) {},
			"live":   func(l *Line) { l.Arrived = written },
			"journal": func(l *Line) {
				l.Time = written.Add(-time.Hour)
				l.Host = "web"
				l.Tag = "bash"
				l.Stream = "1"
			},
		} {
			t.Run(name+"/"+source, func(t *testing.T) {
				lines := numbered(log)
				for i := range lines {
					adapt(&lines[i])
				}
				expect(t, each(parseWithRestarts(t, lines), describe), each(parseLines(testOptions(), lines), describe)...)
			})
		}
	}
}

func TestSnapshotMasksWhatItHolds(t *testing.T) {
	p, _ := collector(testOptions())
	p.Add(Line{Text: "[ERROR   ] hunter2"})
	p.Add(Line{Text: "2024-03-01T10:00:00Z stderr P hunter2"})
	saved, err := p.Snapshot(strings.NewReplacer("hunter2", "[masked]").Replace)
	if err != nil || strings.Contains(string(saved), "hunter2") || strings.Count(string(saved), "[masked]") != 2 {
		t.Errorf("got %s, %v", saved, err)
	}
}

func TestRestoreRefusesWhatItCannotRead(t *testing.T) {
	for _, data := range []string{"", "{", `{"version":99}`} {
		if p, _ := collector(testOptions()); p.Restore([]byte(data)) == nil {
			t.Errorf("%q was accepted", data)
		}
	}
}
