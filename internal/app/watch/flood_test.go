package watch

import (
	"context"
	"log/slog"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/tocsin/tocsin/internal/ingest/source"
	"github.com/tocsin/tocsin/parser"
)

// flood is a log whose clock is an hour slow, and which is written twice as fast as it is read.
type flood struct {
	*node
	unread int64
}

func (f *flood) Poll() []source.Stream { return append(f.node.Poll(), f) }
func (*flood) Name() string            { return "flood.log" }
func (*flood) Origin() source.Origin   { return source.Origin{Host: "busy"} }

func (f *flood) Read(int) source.Batch {
	time.Sleep(50 * time.Millisecond)
	lines := slices.Repeat([]parser.Line{{Text: ago(time.Hour, strings.Repeat("busy ", 800))}}, 100)
	f.unread += int64(len(lines) * len(lines[0].Text))
	return source.Batch{Lines: lines, Unread: f.unread}
}

func TestAFloodHoldsBackNeitherAlertsNorTimers(t *testing.T) {
	onNode(t, func(n *node) {
		n.write("consul.log", ago(5*time.Minute-15*time.Second, "backup started"))
		open := func(*Sources, map[string][]byte, time.Time) ([]NamedSource, error) {
			return []NamedSource{{Name: "fake", Source: &flood{node: n, unread: floodBytes}}}, nil
		}
		w, err := New(n.options(), Environment{Open: open, Now: time.Now, Log: slog.New(slog.DiscardHandler)})
		n.must(err)
		ctx, cancel := context.WithCancel(n.t.Context())
		done := make(chan error)
		go func() { done <- w.Run(ctx) }()
		time.Sleep(5 * time.Second)
		n.write("consul.log", now("disk failed"))
		n.expectWithin(3*time.Second, "disk-failed node-1 firing 1")
		n.expectWithin(15*time.Second, "backup-unfinished node-1 firing 1")
		cancel()
		n.must(<-done)
		// After 23 s at half the writer's speed, the line in hand is about 12 s old.
		if lag := w.sources[0].lag(time.Now()); lag < 10*time.Second || lag > 24*time.Second {
			t.Errorf("the lag is %v", lag)
		}
	})
}
