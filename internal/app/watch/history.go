package watch

import (
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/tocsin/tocsin/rules"
)

// lateHistory is how long the engine takes to end an overdue episode on a host whose clock it already
// had, as it does when a log is added to a watch that has run before.
const lateHistory = 8 * time.Second

// history withholds the alerts of logs that are read for the first time, since most ended long ago.
type history struct {
	oldest  time.Time // the start of the lookback
	watched time.Time // an episode that ended before this is no news
	resumed bool
	until   time.Time // when the withheld alerts are sent; zero while the logs are being read
	alerts  map[string]rules.Alert
	told    map[string]bool // the IDs that were open before
}

func (w *Watch) beginHistory(watched time.Time) {
	now := time.Now()
	w.catchingUp = true
	w.history = history{
		oldest: now.Add(-w.options.Sources.Lookback), watched: watched, resumed: !watched.IsZero(),
		alerts: map[string]rules.Alert{}, told: map[string]bool{},
	}
	for _, alert := range w.engine.Open() {
		w.history.told[alert.ID] = true
	}
}

// withholds reports whether it has taken the change.
func (w *Watch) withholds(alert rules.Alert) bool {
	h := &w.history
	if _, held := h.alerts[alert.ID]; !held {
		if !w.catchingUp || h.told[alert.ID] {
			return false
		}
		if s := w.byName[alert.Evidence[len(alert.Evidence)-1].Source]; s == nil || !s.fresh {
			h.told[alert.ID] = true
			if alert.Status == rules.Resolved {
				delete(h.told, alert.ID)
			}
			return false
		}
	}
	if alert.Status == rules.Resolved && (!h.resumed || alert.EndsAt.Before(h.watched)) {
		delete(h.alerts, alert.ID)
	} else {
		h.alerts[alert.ID] = alert
	}
	return true
}

// endCatchUp is called when every log has first been read to its end.
func (w *Watch) endCatchUp(now time.Time) {
	w.catchingUp = false
	w.history.until = now
	if w.history.resumed {
		w.history.until = now.Add(lateHistory)
	}
	for _, f := range w.feeds {
		if w.logsOf(f) == 0 && len(f.status.Problems) == 0 {
			w.log.Warn("no file matches yet, so nothing is being read", "globs", w.options.Sources.Files)
		}
	}
	for _, s := range w.streams {
		s.fresh = false
		s.reached = map[string]*time.Time{}
	}
}

// releaseHistory sends what is still open, and what ended while no watch was running.
func (w *Watch) releaseHistory() {
	held := w.history.alerts
	w.history = history{}
	if len(held) == 0 {
		return
	}
	for _, alert := range w.engine.Open() {
		if _, ok := held[alert.ID]; ok {
			held[alert.ID] = alert
		}
	}
	for _, alert := range slices.SortedFunc(maps.Values(held), func(a, b rules.Alert) int {
		if order := a.StartsAt.Compare(b.StartsAt); order != 0 {
			return order
		}
		return strings.Compare(a.ID, b.ID)
	}) {
		if alert.Status == rules.Resolved {
			fired := alert
			fired.Status = rules.Firing
			fired.EndsAt = time.Time{}
			fired.EndReason = ""
			w.notify(fired)
		}
		w.notify(alert)
	}
}
