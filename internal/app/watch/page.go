package watch

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"
	"time"

	"github.com/tocsin/tocsin/internal/output/page"
	"github.com/tocsin/tocsin/internal/output/summary"
	"github.com/tocsin/tocsin/internal/output/words"
	"github.com/tocsin/tocsin/parser"
	"github.com/tocsin/tocsin/rules"
)

const (
	recentSpan = 24 * time.Hour
	maxRecent  = 200
)

// recent is what the page shows besides the open alerts. It is not saved.
type recent struct {
	ended    []rules.Alert
	volume   summary.Volume
	products []string
}

func (r *recent) note(alert rules.Alert, now time.Time) {
	r.ended = slices.DeleteFunc(r.ended, func(a rules.Alert) bool { return a.ID == alert.ID })
	if alert.Status == rules.Resolved && now.Sub(alert.EndsAt) < recentSpan {
		r.ended = append(r.ended[max(len(r.ended)+1-maxRecent, 0):], alert)
	}
}

func (r *recent) count(e *parser.Event, now time.Time) {
	if age := now.Sub(e.Time); age < recentSpan && age > -time.Hour && e.Recognized() {
		r.volume.Add(e)
	}
	if e.Product != "" && !slices.Contains(r.products, e.Product) {
		r.products = append(r.products, e.Product)
	}
}

func (r *recent) forget(now time.Time) {
	r.volume.Forget(now.Add(-recentSpan))
	r.ended = slices.DeleteFunc(r.ended, func(a rules.Alert) bool { return now.Sub(a.EndsAt) > recentSpan })
}

// WritePage writes the open and recent alerts, and the health of the sources and sinks, as HTML.
func (w *Watch) WritePage(out io.Writer) error {
	w.mu.Lock()
	result := &summary.Result{Alerts: slices.Concat(w.firing(), w.recent.ended)}
	result.Patterns, result.Stats.PatternsOmitted = w.engine.Patterns()
	result.Harmless = w.engine.Harmless()
	result.Stats.GroupsEvicted = w.engine.Evicted()
	result.Stats.Products = slices.Sorted(slices.Values(w.recent.products))
	result.Volume.Merge(&w.recent.volume)
	for host := range result.Volume.Hosts {
		result.Stats.Hosts = append(result.Stats.Hosts, host)
	}
	live := &page.Live{Host: w.options.Sources.ownHost(), Now: w.now(), Health: w.health()}
	zone := cmp.Or(w.options.Sources.Location, time.Local)
	w.mu.Unlock()
	return page.Write(out, result, live, zone)
}

func (w *Watch) health() (all []page.Health) {
	for _, from := range w.sources {
		h := page.Health{Kind: "source", Name: from.Name, OK: len(from.status.Problems) == 0}
		h.Detail = words.Count(int64(from.lines), "line") + " read from " + words.Count(from.logs, "log")
		if lag := from.lag(w.now()).Round(time.Second); lag > 0 {
			h.Detail += fmt.Sprint("; behind for ", lag)
		}
		if from.status.Gaps > 0 {
			h.Detail += "; " + words.Count(from.status.Gaps, "gap")
		}
		if !h.OK {
			h.Detail += "; " + errors.Join(from.problems()...).Error()
		}
		all = append(all, h)
	}
	for _, sink := range w.dispatcher.Stats() {
		h := page.Health{Kind: "sink", Name: sink.Name, OK: !sink.Failing}
		h.Detail = fmt.Sprintf("%d sent, %d queued, %d dropped", sink.Sent, sink.Queued, sink.Dropped)
		if sink.Failing {
			h.Detail += "; " + sink.LastError
		}
		all = append(all, h)
	}
	if w.saving.failing {
		all = append(all, page.Health{Kind: "state", Name: w.store.Path(), Detail: "it cannot be saved"})
	}
	return all
}
