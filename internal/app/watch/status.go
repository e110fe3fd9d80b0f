package watch

import (
	"errors"
	"fmt"
	"time"

	"github.com/tocsin/tocsin/rules"
)

// stuckAfter is how long the loop may go without a step. A step takes a fraction of a second.
const stuckAfter = 30 * time.Second

// Positioned is closed when every log has first been read to its end.
func (w *Watch) Positioned() <-chan struct{} { return w.ready }

// Ready returns nil once every log has been read to its end.
func (w *Watch) Ready() error {
	select {
	case <-w.ready:
		return nil
	default:
		return errors.New("it is still reading the logs' history")
	}
}

// Healthy returns nil while the loop is running. It does not wait for the loop's lock.
func (w *Watch) Healthy() error {
	if idle := w.now().Sub(*w.lastStep.Load()); idle > stuckAfter {
		return fmt.Errorf("it has read nothing for %s", idle.Round(time.Second))
	}
	return nil
}

// Options returns those in force, which must not be changed. It does not wait for the loop's lock.
func (w *Watch) Options() *Options { return w.current.Load() }

// Alerts returns those that are firing.
func (w *Watch) Alerts() []rules.Alert {
	w.mu.Lock()
	defer w.mu.Unlock()
	return w.firing()
}

func (w *Watch) firing() []rules.Alert {
	alerts := w.unlessWithheld(w.engine.Open())
	for _, from := range w.sources {
		if from.unreadable.alert != nil {
			alerts = append(alerts, *from.unreadable.alert)
		}
	}
	return alerts
}

// briefs is like firing, for those who only count.
func (w *Watch) briefs() (briefs []rules.Brief) {
	for brief := range w.engine.Briefs() {
		if !w.isWithheld(brief.ID) {
			briefs = append(briefs, brief)
		}
	}
	for _, from := range w.sources {
		if a := from.unreadable.alert; a != nil {
			briefs = append(briefs, rules.Brief{ID: a.ID, Rule: a.Rule, Severity: a.Severity})
		}
	}
	return briefs
}
