package pipeline

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/tocsin/tocsin/parser"
)

var logStart = time.Date(2024, 3, 1, 0, 0, 0, 0, time.UTC)

// surrounded runs events through a selector that wants the errors.
func surrounded(events []parser.Event, context int) (items []Item) {
	s := Selector{Interval: time.Second, Context: context}
	s.Wants = func(e *parser.Event) bool { return e.Level == parser.Error }
	s.Emit = func(item Item) {
		if item.Event != nil {
			item.Event = item.Event.Clone()
		}
		items = append(items, item)
	}
	for _, e := range events {
		s.Add(&e)
	}
	s.Close()
	return items
}

func TestNeighboursAreAddedAndNothingElseChanges(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	var events []parser.Event
	var texts []string
	at := logStart
	for i := range 500 {
		at = at.Add([]time.Duration{time.Second, time.Second, time.Minute, 48 * time.Hour}[random.IntN(4)])
		level := []parser.Level{parser.Info, parser.Info, parser.Error}[random.IntN(3)]
		texts = append(texts, strconv.Itoa(i))
		events = append(events, parser.Event{Time: at, Host: "web", Line: i, Text: texts[i], Level: level})
	}
	got := surrounded(events, 3)
	for _, item := range got {
		if e := item.Event; e != nil {
			before := strings.Join(texts[max(e.Line-3, 0):e.Line], "\n")
			after := strings.Join(texts[e.Line+1:min(e.Line+4, len(texts))], "\n")
			if e.Before != before || e.After != after {
				t.Fatalf("record %d has %q before it and %q after", e.Line, e.Before, e.After)
			}
			e.Before = ""
			e.After = ""
		}
	}
	sameEvent := cmp.Comparer(func(a, b parser.Event) bool { return a == b })
	if diff := cmp.Diff(surrounded(events, 0), got, sameEvent); diff != "" {
		t.Error(diff)
	}
}

func TestAFloodKeepsFewNeighboursAndShortOnes(t *testing.T) {
	long := strings.Repeat("x ", neighbourHead/2-5) + "password=hunter2hunter2 " + strings.Repeat("y ", 5000)
	items := surrounded(slices.Repeat([]parser.Event{{Time: logStart, Text: long, Level: parser.Error}}, 100), 1)
	records := 0
	kept := 0
	for _, item := range items {
		if item.Event == nil {
			continue
		}
		records++
		if after := item.Event.After; after != "" {
			kept++
			if len(after) > 700 || strings.Contains(after, "=h") {
				t.Fatalf("a neighbour is %q", after)
			}
		}
	}
	if records != 100 || kept != surroundedPerSecond {
		t.Errorf("%d of %d records have neighbours", kept, records)
	}
}

func TestARecordThatNothingWantsAllocatesNothing(t *testing.T) {
	s := Selector{Wants: func(*parser.Event) bool { return false }, Emit: func(Item) {}, Interval: time.Second, Context: 3}
	e := &parser.Event{Time: logStart, Text: "quiet"}
	if allocations := testing.AllocsPerRun(100, func() { s.Add(e) }); allocations > 0 {
		t.Errorf("%v allocations", allocations)
	}
}
