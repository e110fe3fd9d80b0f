package parser

import (
	"strings"
	"testing"
)

func TestRepeatsAreSpreadWhereverTheLogIsResumed(t *testing.T) {
	lines := numbered(`Mar  1 10:00:00 web consul[7]: agent: a
Mar  1 10:00:30 web consul[7]: message repeated 3 times: [ agent: a]
Mar  1 10:00:40 web consul[7]: agent: b
Mar  1 10:00:41 db cron[9]: tick
Mar  1 10:01:00 web last message repeated 2 times
Mar  1 10:01:10 web consul[7]: message repeated 2 times: [ 2024/03/01 10:01:09 [WARN] agent: c]`)
	for at := range lines {
		first, events := collector(testOptions())
		for _, line := range lines[:at] {
			first.Add(line)
		}
		saved, err := first.Snapshot(func(text string) string { return text })
		second, later := collector(testOptions())
		if err != nil || second.Restore(saved) != nil {
			t.Fatalf("%v: %s", err, saved)
		}
		for _, line := range lines[at:] {
			second.Add(line)
		}
		second.Flush()
		got := each(append(*events, *later...), func(e *Event) string { return e.Time.Format("04:05 ") + e.Message })
		expect(t, []string{strings.Join(got, ", ")},
			"00:00 a, 00:10 a, 00:20 a, 00:30 a, 00:40 b, 00:41 tick, 00:50 b, 01:00 b, 01:09 c, 01:09 c")
	}
}
