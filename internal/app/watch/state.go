package watch

import (
	"errors"
	"fmt"
	"maps"
	"time"

	"github.com/tocsin/tocsin/internal/app/checkpoint"
	"github.com/tocsin/tocsin/internal/base/mask"
	"github.com/tocsin/tocsin/internal/output/deliver"
	"github.com/tocsin/tocsin/rules"
)

const (
	// A restart reads again what came after the last checkpoint, so these cost no line. They only
	// limit how many alerts are sent twice.
	saveAfterAlert = 500 * time.Millisecond
	saveAfterLines = 5 * time.Second
	// saveShare is the inverse of the share of time that saving may take.
	saveShare = 10
	// keepAbsent is how long the position of a log that no source has is kept.
	keepAbsent = 45 * 24 * time.Hour
)

// saving is how the checkpoints stand.
type saving struct {
	last, notBefore time.Time
	succeeded       time.Time
	wanted          time.Time // since when one has been due
	revision        uint64
	failures        uint64
	failing         bool
	consistent      checkpoint.State // the last that was taken
}

// restore takes up the saved state, and returns when the logs were last watched.
func (w *Watch) restore() (time.Time, error) {
	if w.store == nil {
		return time.Time{}, nil
	}
	state, err := w.store.Load()
	if err != nil || state.Time.IsZero() {
		return time.Time{}, err
	}
	if err = w.engine.Restore(state.Engine); err == nil {
		err = w.dispatcher.Restore(state.Delivery)
	}
	switch {
	case errors.Is(err, rules.ErrNewerSnapshot), errors.Is(err, deliver.ErrNewerSnapshot):
		return time.Time{}, fmt.Errorf("cannot use %s: %w; run that version, or move the file away to rebuild state from history", w.store.Path(), err)
	case err != nil:
		w.engine = rules.NewEngine(w.options.Rules)
		return time.Time{}, w.store.SetAside(err)
	}
	w.saving.consistent = state
	maps.Copy(w.parked, state.Streams)
	return state.Time, nil
}

// saveDue reports whether to save now, and may drain the queues to make that possible. A checkpoint
// has no place for records between a parser and the engine.
func (w *Watch) saveDue(now time.Time) bool {
	if w.store == nil || w.catchingUp || len(w.history.alerts) > 0 || now.Before(w.saving.notBefore) {
		return false
	}
	wait := saveAfterLines
	if w.dispatcher.Revision() != w.saving.revision {
		wait = saveAfterAlert
	} else if !w.dirty && !w.saving.last.IsZero() {
		return false
	}
	if now.Sub(w.saving.last) < wait {
		return false
	}
	if w.saving.wanted.IsZero() {
		w.saving.wanted = now
	}
	if now.Sub(w.saving.wanted) > saveAfterLines {
		w.drain() // the logs never pause
	}
	return w.drained()
}

// streamStates returns where every log stands.
func (w *Watch) streamStates(now time.Time) (map[string]checkpoint.Stream, error) {
	states := map[string]checkpoint.Stream{}
	for name, parked := range w.parked {
		if parked.Absent.IsZero() {
			parked.Absent = now
		}
		w.parked[name] = parked
		if now.Sub(parked.Absent) > keepAbsent {
			delete(w.parked, name)
		}
	}
	maps.Copy(states, w.parked)
	for _, s := range w.streams {
		state, err := s.save(mask.Text)
		if err != nil {
			return nil, err
		}
		states[s.Name()] = state
	}
	return states, nil
}

// snapshot returns the state. In the middle of a backlog only the delivery queue is newer than the
// last checkpoint, and the backlog will be read again.
func (w *Watch) snapshot(now time.Time) (state checkpoint.State, err error) {
	state = w.saving.consistent
	if !w.catchingUp {
		state.Time = now
		if state.Engine, err = w.engine.Snapshot(); err != nil {
			return state, err
		}
		if state.Streams, err = w.streamStates(now); err != nil {
			return state, err
		}
	}
	w.saving.revision = w.dispatcher.Revision()
	w.saving.consistent = state
	w.dirty = false
	w.saving.wanted = time.Time{}
	state.Delivery, err = w.dispatcher.Snapshot()
	return state, err
}

// save does not hold the lock while it waits for the disk.
func (w *Watch) save() {
	began := time.Now()
	w.mu.Lock()
	state, err := w.snapshot(began)
	w.mu.Unlock()
	if err == nil && !state.Time.IsZero() {
		err = w.store.Save(state)
	}
	w.mu.Lock()
	defer w.mu.Unlock()
	s := &w.saving
	s.last = began
	s.notBefore = began.Add(saveShare * min(time.Since(began), time.Second))
	switch {
	case err != nil:
		if !s.failing {
			w.log.Error("cannot save the state; detection and delivery go on, and a restart would repeat some alerts", "cause", err)
		}
		s.failures++
		w.dirty = true
	case s.failing:
		w.log.Info("the state is being saved again")
		fallthrough
	default:
		s.succeeded = began
	}
	s.failing = err != nil
}
