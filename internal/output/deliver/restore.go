package deliver

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"iter"
	"slices"
	"time"

	"github.com/tocsin/tocsin/rules"
)

// ErrNewerSnapshot is returned by Restore for a snapshot that a later version of Tocsin wrote.
var ErrNewerSnapshot = errors.New("the delivery queue was saved by a newer version of Tocsin")

// Restore takes up the saved pieces, or changes nothing if it cannot. Call it before the first Notify.
// The pieces have only a digest of what was delivered, so open should be the restored engine's alerts.
// The queue of a sink that is no longer configured is discarded, with a warning.
func (d *Dispatcher) Restore(pieces iter.Seq2[string, []byte], open []rules.Alert) error {
	var all piece
	saved := map[pieceKey]bool{}
	for key, data := range pieces {
		p, err := decodePiece(data)
		if err != nil {
			return err
		}
		p.shareTexts()
		all.merge(p)
		saved[pieceKey(key)] = true
	}
	firing := map[string]*rules.Alert{}
	for _, alert := range open {
		if alert.Status == rules.Firing {
			firing[alert.ID] = shared(alert)
		}
	}

	d.mu.Lock()
	defer d.mu.Unlock()
	d.saved = saved // The entries are all unsaved, so the next snapshot replaces these pieces.
	d.restoreSymptoms(&all)
	for _, sink := range all.Sinks {
		w := d.worker(sink.Name, sink.Style)
		if w == nil {
			d.warnDiscarded(sink.Name, sink.undelivered())
			continue
		}
		slices.SortFunc(sink.Queue, func(a, b *change) int { return cmp.Compare(a.Serial, b.Serial) })
		w.outbox = w.newOutbox()
		w.outbox.load(&sink, firing)
		w.restart()
	}
	return nil
}

func (d *Dispatcher) restoreSymptoms(all *piece) {
	d.symptoms = newSymptoms()
	slices.SortStableFunc(all.Held, func(a, b heldAlert) int { return a.Due.Compare(b.Due) })
	for _, held := range all.Held {
		// The wait starts again, as the cause may be among the lines that have yet to be read.
		held.Due = time.Now().Add(d.options.Hold)
		d.symptoms.hold(&held)
	}
	for _, id := range all.Passed {
		d.symptoms.passed[id] = unsaved
	}
	d.scheduleRelease()
}

func (p *piece) merge(other *piece) {
	p.Held = append(p.Held, other.Held...)
	p.Passed = append(p.Passed, other.Passed...)
	for _, sink := range other.Sinks {
		i := slices.IndexFunc(p.Sinks, func(s savedSink) bool { return s.Name == sink.Name && s.Style == sink.Style })
		if i < 0 {
			p.Sinks = append(p.Sinks, sink)
			continue
		}
		into := &p.Sinks[i]
		into.Queue = append(into.Queue, sink.Queue...)
		into.Announced = append(into.Announced, sink.Announced...)
		into.Tracked = append(into.Tracked, sink.Tracked...)
	}
}

// shareTexts keeps one copy of the texts that each piece has of its own.
func (p *piece) shareTexts() {
	share := func(alerts ...*rules.Alert) {
		for i := range alerts {
			*alerts[i] = *shared(*alerts[i])
		}
	}
	for _, held := range p.Held {
		share(held.Changes...)
	}
	for _, sink := range p.Sinks {
		for _, c := range sink.Queue {
			share(c.Alerts...)
		}
		for _, e := range sink.Tracked {
			share(e.Alert)
		}
	}
}

func (s *savedSink) undelivered() int {
	n := len(s.Queue)
	for _, e := range s.Tracked {
		if e.accepted(e.Alert.Status).IsZero() {
			n++
		}
	}
	return n
}

func decodePiece(data []byte) (*piece, error) {
	var p piece
	err := json.Unmarshal(data, &p) // A field of the wrong type does not keep the version from being read.
	switch {
	case p.Version > snapshotVersion:
		return nil, fmt.Errorf("%w (format %d; this one reads %d)", ErrNewerSnapshot, p.Version, snapshotVersion)
	case err != nil:
		return nil, fmt.Errorf("the saved delivery queue is corrupt: %w", err)
	case p.Version != snapshotVersion || !p.complete():
		return nil, errors.New("the saved delivery queue is corrupt: its version or an alert is missing")
	}
	return &p, nil
}

// complete reports whether every entry has its alerts, which the outboxes take for granted.
func (p *piece) complete() bool {
	incomplete := func(alerts []*rules.Alert) bool { return len(alerts) == 0 || slices.Contains(alerts, nil) }
	for _, sink := range p.Sinks {
		if slices.ContainsFunc(sink.Queue, func(c *change) bool { return c == nil || incomplete(c.Alerts) }) ||
			slices.ContainsFunc(sink.Announced, func(a announcement) bool { return a.Alert == nil }) ||
			slices.ContainsFunc(sink.Tracked, func(e trackedEpisode) bool { return e.Alert == nil }) {
			return false
		}
	}
	return !slices.ContainsFunc(p.Held, func(held heldAlert) bool { return incomplete(held.Changes) })
}
