package pipeline

import (
	"slices"
	"strconv"
	"testing"
	"time"

	"github.com/tocsin/tocsin/parser"
)

func line(clock, message string) string {
	return "2024-03-01T" + clock + ".000Z [WARN]  agent: " + message
}

// selected returns what a selector makes of a log, in which only "wanted" records are.
func selected(lines ...string) (items []string) {
	selector := Selector{
		Wants:    func(e *parser.Event) bool { return e.Message == "wanted" },
		Interval: time.Minute,
		Emit: func(item Item) {
			if item.Event != nil {
				items = append(items, "record "+item.Event.Time.Format(time.TimeOnly))
			} else {
				items = append(items, "watermark "+item.Watermark.Time().Format(time.TimeOnly))
			}
		},
	}
	p := NewParser(parser.Options{Host: "web"}, selector.Add)
	for i, text := range lines {
		p.Add(parser.Line{Text: text, Number: i + 1})
	}
	p.Flush()
	selector.Close()
	return items
}

func TestSelector(t *testing.T) {
	for name, test := range map[string]struct{ lines, want []string }{
		"watermarks stand in for unwanted records": {
			[]string{line("10:00:00", "a"), line("10:00:30", "wanted"), line("10:01:30", "b"), line("10:01:40", "c")},
			[]string{"watermark 10:00:00", "record 10:00:30", "watermark 10:01:30", "watermark 10:01:40"},
		},
		"an outlier never becomes the watermark": {
			[]string{line("10:00:00", "a"), line("15:00:00", "b"), line("10:00:02", "c")},
			[]string{"watermark 10:00:00", "watermark 10:00:02"},
		},
		"a wanted outlier takes its neighbour's time": {
			[]string{line("10:00:00", "a"), line("15:00:00", "wanted"), line("10:00:02", "c")},
			[]string{"watermark 10:00:00", "record 10:00:02", "watermark 10:00:02"},
		},
		"a record after a silence keeps its own": {
			[]string{line("10:00:00", "a"), line("15:00:00", "wanted"), line("15:00:02", "c")},
			[]string{"watermark 10:00:00", "record 15:00:00", "watermark 15:00:00", "watermark 15:00:02"},
		},
		"a newest-first log is turned round": {
			[]string{line("10:00:03", "wanted"), line("10:00:02", "a"), line("10:00:01", "wanted")},
			[]string{"record 10:00:01", "watermark 10:00:01", "record 10:00:03", "watermark 10:00:03"},
		},
	} {
		if got := selected(test.lines...); !slices.Equal(got, test.want) {
			t.Errorf("%s: got %q, want %q", name, got, test.want)
		}
	}
}

func recordIn(log uint32, text string) (item Item) {
	p := parser.New(parser.Options{Location: time.UTC, Year: 2024}, func(e *parser.Event) {
		item = Item{Order: instantOf(e.Time), Event: e.Clone(), Origin: Origin{Log: log}}
	})
	p.Add(parser.Line{Text: "Mar  1 10:00:00 web consul[1]: " + text})
	p.Flush()
	return item
}

func TestTheFullestDuplicateIsKeptUnlessAnotherHasGoneOn(t *testing.T) {
	const bare = "[WARN]  agent: a"
	full := line("10:00:00", "a")
	for flushed, want := range map[bool]string{false: full, true: bare} {
		var got []string
		d := NewDeduplicator(func(item *Item) { got = append(got, item.Event.Body) })
		d.Add(recordIn(1, bare))
		if flushed {
			d.Flush()
		}
		d.Add(recordIn(2, full))
		d.Flush()
		if !slices.Equal(got, []string{want}) || d.Dropped() != 1 {
			t.Errorf("flushed %t: passed %q and dropped %d", flushed, got, d.Dropped())
		}
	}
}

func TestTheWindowIsBounded(t *testing.T) {
	passed := 0
	d := NewDeduplicator(func(*Item) { passed++ })
	for i := range 3 * windowItems {
		d.Add(recordIn(1, line("10:00:00", strconv.Itoa(i))))
		if i%1000 == 0 {
			d.Flush()
		}
	}
	d.Flush()
	if passed != 3*windowItems || len(d.window) > windowItems || len(d.repeats) > windowItems {
		t.Errorf("passed %d, and remembers %d items of %d contents", passed, len(d.window), len(d.repeats))
	}
}
