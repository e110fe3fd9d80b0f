package watch

import (
	"errors"
	"fmt"
	"maps"
	"time"

	"github.com/tocsin/tocsin/internal/app/checkpoint"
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
	dueSince        time.Time
	revision        uint64 // This was the dispatcher's at the last checkpoint.
	failures        uint64
	failing         bool
	// consistent is the last state in which the positions and the engine agreed.
	consistent checkpoint.State
}

func (w *Watch) restore() error {
	state, err := w.store.Load()
	if err != nil || state.Time.IsZero() {
		return err
	}
	if err = w.engine.Restore(state.Engine); err == nil {
		err = w.dispatcher.Restore(state.Delivery, w.engine.Open())
	}
	switch {
	case errors.Is(err, rules.ErrNewerSnapshot), errors.Is(err, deliver.ErrNewerSnapshot):
		return fmt.Errorf("cannot use %s: %w; run that version, or move the file away to rebuild state from history",
			w.store.Path(), err)
	case err != nil:
		w.engine = rules.NewEngine(w.options.Rules)
		return w.store.SetAside(err)
	}
	w.saving.consistent = state
	maps.Copy(w.savedStreams, state.Streams)
	return nil
}

// saveDue reports whether to save now. It waits for the queues to empty, so as not to cut their reorder
// delay short, unless the logs never pause.
func (w *Watch) saveDue(now time.Time) bool {
	if w.store == nil || w.catchingUp || len(w.history.withheld) > 0 || now.Before(w.saving.notBefore) {
		return false
	}
	wait := saveAfterLines
	if w.dispatcher.Revision() != w.saving.revision {
		wait = saveAfterAlert
	} else if !w.unsaved && !w.saving.last.IsZero() {
		return false
	}
	if now.Sub(w.saving.last) < wait {
		return false
	}
	if w.saving.dueSince.IsZero() {
		w.saving.dueSince = now
	}
	return w.queues.items == 0 || now.Sub(w.saving.dueSince) > saveAfterLines
}

// streamStates returns where every log stands.
func (w *Watch) streamStates(now time.Time) (map[string]checkpoint.Stream, error) {
	states := map[string]checkpoint.Stream{}
	for name, saved := range w.savedStreams {
		if saved.Absent.IsZero() {
			saved.Absent = now
		}
		w.savedStreams[name] = saved
		if now.Sub(saved.Absent) > keepAbsent {
			delete(w.savedStreams, name)
		}
	}
	maps.Copy(states, w.savedStreams)
	for _, s := range w.streams {
		state, err := s.save()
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
		w.settle()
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
	w.unsaved = false
	w.saving.dueSince = time.Time{}
	state.Delivery, err = w.dispatcher.Snapshot(true)
	return state, err
}

// save does not hold the lock while it waits for the disk.
func (w *Watch) save() {
	began := w.now()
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
	s.notBefore = began.Add(saveShare * min(w.now().Sub(began), time.Second))
	switch {
	case err != nil:
		if !s.failing {
			w.log.Error("cannot save the state; detection and delivery go on, and a restart would repeat some alerts",
				"cause", err)
		}
		s.failures++
		w.unsaved = true
	case s.failing:
		w.log.Info("the state is being saved again")
		fallthrough
	default:
		s.succeeded = began
	}
	s.failing = err != nil
}
