package watch

import (
	"errors"
	"fmt"
	"slices"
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
	if idle := time.Since(*w.stepped.Load()); idle > stuckAfter {
		return fmt.Errorf("it has read nothing for %s", idle.Round(time.Second))
	}
	return nil
}

// Alerts returns those that are firing.
func (w *Watch) Alerts() []rules.Alert {
	w.mu.Lock()
	defer w.mu.Unlock()
	return w.open()
}

func (w *Watch) open() []rules.Alert {
	alerts := slices.DeleteFunc(w.engine.Open(), func(a rules.Alert) bool {
		_, withheld := w.history.alerts[a.ID]
		return withheld
	})
	for _, f := range w.feeds {
		if f.blindness.alert != nil {
			alerts = append(alerts, *f.blindness.alert)
		}
	}
	return alerts
}
