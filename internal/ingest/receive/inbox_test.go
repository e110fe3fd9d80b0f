package receive

import (
	"errors"
	"fmt"
	"log/slog"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/prometheus/client_golang/prometheus"

	"github.com/tocsin/tocsin/internal/ingest/source"
	"github.com/tocsin/tocsin/parser"
)

func newGate() *Gate {
	return NewGate(Limits{Connections: 2, Hosts: 2}, prometheus.NewRegistry(), slog.New(slog.DiscardHandler))
}

// numbered returns a delivery in which each line is its own number.
func numbered(series string, numbers ...uint64) Delivery {
	d := Delivery{Series: series, Numbers: numbers}
	for _, number := range numbers {
		d.Lines = append(d.Lines, parser.Line{Text: fmt.Sprint(series, number)})
	}
	return d
}

func pass(t *testing.T, in *Inbox, want string, deliveries ...Delivery) {
	t.Helper()
	for _, d := range deliveries {
		if err := in.TryPut(d); err != nil {
			t.Fatal(err)
		}
	}
	var got []string
	for _, line := range in.Read(source.MaxBatchSize).Lines {
		got = append(got, line.Text)
	}
	if !slices.Equal(got, strings.Fields(want)) {
		t.Errorf("read %q, want %q", got, want)
	}
}

func TestNothingIsTakenTwiceAcrossARestart(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		whole := Delivery{Series: "request", Lines: []parser.Line{{Text: "x"}, {Text: "y"}}}
		in := newGate().NewInbox("test", time.Hour)
		pass(t, in, "a1 a2 a2 b1 a3 x y", numbered("a", 1, 2, 2), numbered("b", 1), numbered("a", 2, 2, 3), whole, whole)
		// This is not read before the checkpoint, so its retry must be taken.
		if err := in.TryPut(numbered("a", 4)); err != nil {
			t.Fatal(err)
		}
		restarted := newGate().NewInbox("test", time.Hour)
		restarted.Restore(in.Position())
		pass(t, restarted, "a4 1 1", numbered("a", 1, 3, 4), whole, numbered("", 1), numbered("", 1))

		time.Sleep(time.Hour)
		if position := restarted.Position(); len(position) > 0 {
			t.Errorf("it still remembers %d series", len(position)/cursorSize)
		}
	})
}

func TestTheOlderSeriesAreForgottenPastTheLimit(t *testing.T) {
	c := cursors{}
	for i := range maxSeries + 1 {
		c.advance(fmt.Sprint(i), 7, time.Unix(int64(i), 0))
	}
	if len(c) > maxSeries || c[keyOf("0")].number != 0 || c[keyOf(fmt.Sprint(maxSeries-1))].number != 7 {
		t.Errorf("it has %d series, and the first is at %d", len(c), c[keyOf("0")].number)
	}
}

func TestAFullInboxRefusesOrMakesTheSenderWait(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		in := newGate().NewInbox("test", 0)
		large := Delivery{Lines: []parser.Line{{Text: strings.Repeat("x", 2*inboxSize)}}}
		if err := in.TryPut(large); err != nil {
			t.Fatalf("an empty inbox must take any delivery: %v", err)
		}
		if err := in.TryPut(numbered("", 1)); !errors.Is(err, ErrFull) {
			t.Fatalf("TryPut: %v", err)
		}
		put := make(chan error, 1)
		go func() { put <- in.Put(t.Context(), numbered("", 2)) }()
		synctest.Wait()
		if len(put) > 0 {
			t.Fatal("Put did not wait")
		}
		in.Read(1)
		if err := <-put; err != nil {
			t.Fatal(err)
		}
		pass(t, in, "2")
	})
}

func TestSyncWaitsForTheAcknowledgement(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		in := newGate().NewInbox("test", 0)
		synced := make(chan error, 2)
		go func() { synced <- in.Sync(t.Context()) }()
		synctest.Wait()
		batch := in.Read(source.MaxBatchSize)
		go func() { synced <- in.Sync(t.Context()) }()
		synctest.Wait()
		if len(synced) > 0 {
			t.Fatal("being read is not being saved")
		}
		batch.Acknowledgements[0]()
		if first, second := <-synced, <-synced; first != nil || !errors.Is(second, ErrNotSaved) {
			t.Errorf("the senders got %v and %v", first, second)
		}
	})
}

func TestAnIdleHostGivesUpItsPlace(t *testing.T) {
	g := newGate()
	start := time.Now()
	for _, step := range []struct {
		host  string
		after time.Duration
		want  bool
	}{
		{host: strings.Repeat("x", 256), want: false},
		{host: "a", want: true},
		{host: "b", want: true},
		{host: "c", want: false},
		{host: "a", after: time.Hour, want: true},
		{host: "c", after: 61 * time.Minute, want: true},
		{host: "b", after: 63 * time.Minute, want: false},
	} {
		if got := g.Admit(step.host, start.Add(step.after)); got != step.want {
			t.Errorf("%+v: got %v", step, got)
		}
	}
}
