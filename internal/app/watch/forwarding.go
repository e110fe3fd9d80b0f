package watch

import (
	"time"

	"github.com/tocsin/tocsin/internal/output/page"
	"github.com/tocsin/tocsin/internal/output/words"
	"github.com/tocsin/tocsin/parser"
)

// wants looks the rules up each time, since a reload replaces them.
func (w *Watch) wants(e *parser.Event) bool {
	return w.options.Rules.Wants(e) || w.forwarder != nil && w.forwarder.Wants(e)
}

// forward is given each record that the engine is, so that a node can go on alone at any moment.
func (w *Watch) forward(e *parser.Event) {
	if w.forwarder != nil {
		s := w.streams[e.Source]
		w.forwarder.Add(e, s != nil && s.isHistory)
	}
}

// tendForwarder keeps the sinks quiet for as long as a hub answers.
func (w *Watch) tendForwarder(now time.Time) {
	f := w.forwarder
	if f == nil {
		return
	}
	problem := ""
	for _, from := range w.sources {
		if alert := from.unreadable.alert; alert != nil {
			problem = alert.Cause
		}
	}
	f.SetProblem(problem)
	if _, progress := f.Unsaved(); progress {
		w.unsaved = true
	}
	// A full or hung disk is just what the hubs must hear of.
	if w.saving.failing && !w.catchingUp {
		f.Release(f.End())
	}
	if alone := !f.Reached(); alone != w.alone {
		w.alone = alone
		w.dispatcher.SetStandby(!alone)
		if alone {
			w.log.Warn("no hub has answered for a minute, so this node notifies through its own sinks")
			w.refreshed = now.Add(-refreshInterval)
		} else {
			w.log.Info("a hub answers again, so this node leaves new alerts to it")
		}
	}
}

var (
	forwardUp      = newMetric("forward_up", "Whether the hub accepted the last request.", "hub")
	forwardBacklog = newMetric("forward_backlog_bytes", "Records that the hub has yet to accept.", "hub")
	forwardSent    = newMetric("forward_sent_total", "Records that the hub accepted.", "hub")
	forwardBytes   = newMetric("forward_sent_bytes_total", "Bodies of the requests that the hub accepted.", "hub")
	forwardDropped = newMetric("forward_dropped_total", "Records lost to a full backlog.", "hub")
	forwardAlone   = newMetric("forward_fallback", "Whether the node notifies by itself because no hub answers.")
)

func (w *Watch) sampleForwarding(s *samples) {
	if w.forwarder == nil {
		return
	}
	for _, hub := range w.forwarder.Stats() {
		s.add(forwardUp, oneIf(hub.Error == ""), hub.Name)
		s.add(forwardBacklog, float64(hub.Backlog), hub.Name)
		s.add(forwardSent, float64(hub.Sent), hub.Name)
		s.add(forwardBytes, float64(hub.SentBytes), hub.Name)
		s.add(forwardDropped, float64(hub.Dropped), hub.Name)
	}
	s.add(forwardAlone, oneIf(w.alone))
}

func (w *Watch) hubHealth() (all []page.Health) {
	if w.forwarder == nil {
		return nil
	}
	for _, hub := range w.forwarder.Stats() {
		h := page.Health{Kind: "hub", Name: hub.Name, OK: hub.Error == ""}
		h.Detail = words.Count(hub.Sent, "record") + " sent, " + words.Count(hub.Dropped, "record") + " dropped"
		if !h.OK {
			h.Detail += "; " + hub.Error
		}
		all = append(all, h)
	}
	return all
}
