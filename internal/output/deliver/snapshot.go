package deliver

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/tocsin/tocsin/rules"
)

const snapshotVersion = 1

// ErrNewerSnapshot is returned by Restore for a snapshot that a later version of Tocsin wrote.
var ErrNewerSnapshot = errors.New("the delivery queue was saved by a newer version of Tocsin")

// snapshot is a stored format: fields may be added, but their JSON names and meanings never change.
type snapshot struct {
	Version int         `json:"version"`
	Held    []heldAlert `json:"held,omitempty"`
	Passed  []string    `json:"passed,omitempty"`
	Sinks   []savedSink `json:"sinks,omitempty"`
}

type savedSink struct {
	Name      string           `json:"name"`
	Style     Style            `json:"style"`
	Depth     int              `json:"depth,omitempty"`
	Serial    uint64           `json:"serial,omitempty"`
	Queue     []*change        `json:"queue,omitempty"`
	Announced []announcement   `json:"told,omitempty"`
	Tracked   []trackedEpisode `json:"mirrored,omitempty"`
}

// Revision grows whenever there is something new to save, such as that an alert was delivered.
// Read it before Snapshot.
func (d *Dispatcher) Revision() uint64 {
	d.mu.Lock()
	defer d.mu.Unlock()
	return d.revision
}

// Snapshot returns all that is undelivered or held, and what each sink has been told is firing. An alert
// that is being sent counts as undelivered.
func (d *Dispatcher) Snapshot() ([]byte, error) {
	data, err := json.Marshal(d.snapshot()) // Encoding takes no lock, so delivery does not wait.
	if err != nil {
		return nil, fmt.Errorf("saving the delivery queue: %w", err)
	}
	return data, nil
}

func (d *Dispatcher) snapshot() snapshot {
	d.mu.Lock()
	defer d.mu.Unlock()
	s := snapshot{Version: snapshotVersion, Passed: slices.Sorted(maps.Keys(d.symptoms.passed))}
	for _, held := range d.symptoms.queue {
		if len(held.Changes) > 0 {
			s.Held = append(s.Held, heldAlert{Due: held.Due, Changes: slices.Clone(held.Changes)})
		}
	}
	for _, w := range d.workers {
		saved := savedSink{Name: w.target.Name, Style: w.target.Style, Depth: w.outbox.depth()}
		w.outbox.save(&saved)
		s.Sinks = append(s.Sinks, saved)
	}
	return s
}

// Restore takes up a snapshot, or changes nothing if it cannot. Call it before the first Notify. The
// queue of a sink that is no longer configured is discarded, with a warning.
func (d *Dispatcher) Restore(data []byte) error {
	s, err := decodeSnapshot(data)
	if err != nil {
		return err
	}
	d.mu.Lock()
	defer d.mu.Unlock()
	d.symptoms = newSymptoms()
	for _, held := range s.Held {
		// The wait starts again, as the cause may be among the lines that have yet to be read.
		held.Due = time.Now().Add(d.options.Hold)
		d.symptoms.hold(&held)
	}
	for _, id := range s.Passed {
		d.symptoms.passed[id] = true
	}
	d.scheduleRelease()
	for _, saved := range s.Sinks {
		w := d.worker(saved.Name, saved.Style)
		if w == nil {
			d.warnDiscarded(saved.Name, saved.Depth)
			continue
		}
		w.outbox = newOutbox(w.target.Style, &d.options)
		w.outbox.load(&saved)
		w.restart()
	}
	return nil
}

func decodeSnapshot(data []byte) (*snapshot, error) {
	var header struct {
		Version int `json:"version"`
	}
	if json.Unmarshal(data, &header) == nil && header.Version > snapshotVersion {
		return nil, fmt.Errorf("%w (format %d; this one reads %d)", ErrNewerSnapshot, header.Version, snapshotVersion)
	}
	var s snapshot
	if err := json.Unmarshal(data, &s); err != nil {
		return nil, fmt.Errorf("the saved delivery queue is corrupt: %w", err)
	}
	if s.Version != snapshotVersion || !s.complete() {
		return nil, errors.New("the saved delivery queue is corrupt: its version or an alert is missing")
	}
	return &s, nil
}

// complete reports whether every entry has its alerts, which the outboxes take for granted.
func (s *snapshot) complete() bool {
	incomplete := func(alerts []*rules.Alert) bool { return len(alerts) == 0 || slices.Contains(alerts, nil) }
	for _, sink := range s.Sinks {
		if slices.ContainsFunc(sink.Queue, func(c *change) bool { return c == nil || incomplete(c.Alerts) }) ||
			slices.ContainsFunc(sink.Announced, func(a announcement) bool { return a.Alert == nil }) ||
			slices.ContainsFunc(sink.Tracked, func(e trackedEpisode) bool { return e.Alert == nil }) {
			return false
		}
	}
	return !slices.ContainsFunc(s.Held, func(held heldAlert) bool { return incomplete(held.Changes) })
}
