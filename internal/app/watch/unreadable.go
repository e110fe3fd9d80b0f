package watch

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/tocsin/tocsin/internal/base/mask"
	"github.com/tocsin/tocsin/rules"
)

const (
	// unreadableRule is the rule ID of the alert that a watch raises when it cannot read a source.
	unreadableRule = "tocsin-source-unreadable"
	// unreadableAfter lets a rotation, or a service that is still starting, pass unremarked.
	unreadableAfter = 30 * time.Second
	// maxProblems is how many of a source's problems are shown.
	maxProblems = 10
)

// unreadable is a source's run of problems.
type unreadable struct {
	since  time.Time
	logged []string
	alert  *rules.Alert
}

func (s *trackedSource) problems() []error {
	return s.status.Problems[:min(len(s.status.Problems), maxProblems)]
}

// checkSource logs a source's problems as they change, and raises an alert if they last.
func (w *Watch) checkSource(from *trackedSource, now time.Time) {
	gapsBefore := from.status.Gaps
	from.status = from.Status()
	if from.status.Gaps > gapsBefore {
		w.log.Warn("some lines were lost before they could be read", "source", from.Name, "gaps", from.status.Gaps)
	}
	u := &from.unreadable
	if len(from.problems()) == 0 {
		if !u.since.IsZero() {
			w.log.Info("the source is readable again", "source", from.Name)
			w.endUnreadable(from, now)
		}
		return
	}
	var logged []string
	for _, problem := range from.problems() {
		logged = append(logged, problem.Error())
		if !slices.Contains(u.logged, problem.Error()) {
			w.log.Warn("cannot read a log", "cause", problem)
		}
	}
	u.logged = logged
	if u.since.IsZero() {
		u.since = now.UTC()
	}
	if now.Sub(u.since) < unreadableAfter {
		return
	}
	isNew := u.alert == nil
	u.alert = from.unreadableAlert(w.options.Sources.ownHost(), now.UTC())
	if isNew {
		w.notify(*u.alert)
	}
}

func (w *Watch) endUnreadable(from *trackedSource, now time.Time) {
	if alert := from.unreadable.alert; alert != nil {
		w.end(*alert, rules.Recovered, now)
	}
	from.unreadable = unreadable{}
}

// end resolves an alert whose end the engine will not report.
func (w *Watch) end(alert rules.Alert, reason rules.EndReason, now time.Time) {
	alert.Status = rules.Resolved
	alert.EndsAt = now.UTC()
	alert.EndReason = reason
	w.noteAlert(alert)
	w.notify(alert)
}

func (s *trackedSource) unreadableAlert(host string, now time.Time) *rules.Alert {
	since := s.unreadable.since
	id := sha256.Sum256(fmt.Append(nil, host, s.Name, since))
	cause := mask.Text(errors.Join(s.problems()...).Error())
	return &rules.Alert{
		ID:       fmt.Sprintf("%x", id[:8]),
		Rule:     unreadableRule,
		Kind:     "missing",
		Severity: rules.Warning,
		Status:   rules.Firing,
		Labels:   map[string]string{"host": host, "source": s.Name},
		Summary:  fmt.Sprintf("Tocsin on %s cannot read its logs, and would miss an incident in them", host),
		Cause:    cause,
		Fix: "Restore the log or Tocsin's access to it, or take it out of Tocsin's sources. " +
			"Reading resumes by itself.",
		FirstSeen: since,
		StartsAt:  since.Add(unreadableAfter),
		LastSeen:  now,
		Count:     len(s.status.Problems),
		Evidence:  []rules.Evidence{{Source: s.Name, Time: now, Text: cause}},
	}
}
