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
	// BlindRule is the rule ID of the alert that a watch raises about itself.
	BlindRule = "tocsin-source-unreadable"
	// blindAfter lets a rotation, or a service that is still starting, pass unremarked.
	blindAfter  = 30 * time.Second
	maxProblems = 10
)

// blindness is a source's run of problems.
type blindness struct {
	since time.Time
	said  []string
	alert *rules.Alert
}

// checkSight logs a source's problems as they change, and raises an alert if they last.
func (w *Watch) checkSight(f *feed, now time.Time) {
	gaps := f.status.Gaps
	f.status = f.Status()
	if f.status.Gaps > gaps {
		w.log.Warn("some lines were lost before they could be read", "source", f.name, "gaps", f.status.Gaps)
	}
	b := &f.blindness
	if len(f.status.Problems) == 0 {
		if !b.since.IsZero() {
			w.log.Info("the source is readable again", "source", f.name)
			w.endBlindness(f, now)
		}
		return
	}
	problems := f.status.Problems[:min(len(f.status.Problems), maxProblems)]
	said := make([]string, len(problems))
	for i, problem := range problems {
		said[i] = problem.Error()
		if !slices.Contains(b.said, said[i]) {
			w.log.Warn("cannot read a log", "cause", problem)
		}
	}
	b.said = said
	if b.since.IsZero() {
		b.since = now.UTC()
	}
	if now.Sub(b.since) < blindAfter {
		return
	}
	fired := b.alert != nil
	b.alert = w.blindAlert(f, errors.Join(problems...), now.UTC())
	if !fired {
		w.notify(*b.alert)
	}
}

func (w *Watch) endBlindness(f *feed, now time.Time) {
	if alert := f.blindness.alert; alert != nil {
		alert.Status = rules.Resolved
		alert.EndsAt = now.UTC()
		alert.EndReason = rules.Recovered
		w.notify(*alert)
	}
	f.blindness = blindness{}
}

func (w *Watch) blindAlert(f *feed, problems error, now time.Time) *rules.Alert {
	host := w.options.Sources.Host
	since := f.blindness.since
	id := sha256.Sum256(fmt.Append(nil, host, f.name, since))
	return &rules.Alert{
		ID: fmt.Sprintf("%x", id[:8]), Rule: BlindRule, Kind: "missing", Severity: rules.Warning, Status: rules.Firing,
		Labels:    map[string]string{"host": host, "source": f.name},
		Summary:   fmt.Sprintf("Tocsin on %s cannot read its logs, and would miss an incident in them", host),
		Cause:     mask.Text(problems.Error()),
		Fix:       "Restore the log or Tocsin's access to it, or take it out of Tocsin's sources. Reading resumes by itself.",
		FirstSeen: since, StartsAt: since.Add(blindAfter), LastSeen: now, Count: len(f.status.Problems),
		Evidence: []rules.Evidence{{Source: f.name, Time: now, Text: mask.Text(problems.Error())}},
	}
}
