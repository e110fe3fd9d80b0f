package forward

import (
	"bytes"
	"log/slog"
	"maps"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"github.com/tocsin/tocsin/parser"
	"github.com/tocsin/tocsin/rules"
)

func newForwarder(t *testing.T) *Forwarder {
	own, err := rules.Load(rules.LoadOptions{NoBuiltin: true})
	if err != nil {
		t.Fatal(err)
	}
	return New([]Hub{{Name: "near"}, {Name: "far"}}, "web", own, slog.New(slog.DiscardHandler))
}

func record(size int) *parser.Event {
	return &parser.Event{Time: time.Unix(1, 0), Body: strings.Repeat("x", size)}
}

func (b *backlog) from(offset int64) (data []byte) {
	for p := b.between(offset, b.end); len(p.data) > 0; p = b.between(p.end(), b.end) {
		data = append(data, p.data...)
	}
	return data
}

func TestAFullBacklogDropsItsOldestAndCountsThemForEachHub(t *testing.T) {
	const records = 400
	f := newForwarder(t)
	near := f.senders[0]
	for range records {
		f.Add(record(64<<10), false)
		near.next = f.End()
	}
	stats := f.Stats()
	kept := piece{data: f.backlog.from(0)}.records()
	if stats[0].Dropped != 0 || stats[1].Dropped == 0 || stats[1].Dropped+kept != records || stats[1].Backlog > maxBacklog {
		t.Errorf("%d records are kept: %+v", kept, stats)
	}
}

func TestSnapshotsOfChangesAddUpToTheBacklog(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	f := newForwarder(t)
	file := map[string][]byte{}
	for step := range 200 {
		for range random.IntN(4) {
			f.Add(record(random.IntN(100<<10)), false)
		}
		if s := f.senders[random.IntN(2)]; random.IntN(4) == 0 {
			s.next = f.backlog.between(s.next, f.End()).end()
			f.backlog.forgetBefore(f.slowest())
		}
		changes, err := f.Snapshot(step == 0)
		maps.Copy(file, changes)
		maps.DeleteFunc(file, func(_ string, piece []byte) bool { return piece == nil })
		restored := newForwarder(t)
		if err != nil || restored.Restore(file) != nil || len(file) != 1+len(f.backlog.pieces) {
			t.Fatalf("step %d: the file has %d pieces: %v", step, len(file), err)
		}
		for i, s := range f.senders {
			if !bytes.Equal(f.backlog.from(s.next), restored.backlog.from(restored.senders[i].next)) {
				t.Fatalf("step %d: the backlog of %s differs", step, s.hub.Name)
			}
		}
	}
}

func TestEverythingIsForwardedForRulesThatCannotBeLoaded(t *testing.T) {
	f := newForwarder(t)
	for description, want := range map[string]bool{
		`{"NoBuiltin": true, "Paths": ["/absent"]}`:                  false,
		`{"NoBuiltin": true, "Files": {"a.yaml": "new_keyword: 1"}}`: true,
	} {
		f.senders[0].rules = hubRules{description: []byte(description), digest: "other"}
		f.learnWanted()
		if got := f.Wants(record(1)); got != want {
			t.Errorf("%s: Wants = %v", description, got)
		}
	}
}
