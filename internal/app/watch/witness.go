package watch

import (
	"slices"
	"strings"
	"time"

	"github.com/tocsin/tocsin/rules"
)

// witness is a source that knows when each machine last showed that it was up. No log can say that of a
// machine whose programs have fallen silent.
type witness interface {
	LastHeard(host string) time.Time
}

func (w *Watch) witness() witness {
	for _, from := range w.receiving.receivers {
		if found, ok := from.Source.(witness); ok {
			return found
		}
	}
	return nil
}

// testimony returns a paragraph for an incident's cause, if a culprit that has no alert of its own is known to be up.
func testimony(witness witness, incident *rules.Incident) string {
	const maxNamed = 3
	var up []string
	for _, culprit := range incident.Culprits {
		if len(up) < maxNamed && !slices.Contains(incident.Hosts, culprit.Host) && !slices.Contains(up, culprit.Host) &&
			witness.LastHeard(culprit.Host).After(incident.StartsAt) {
			up = append(up, culprit.Host)
		}
	}
	if len(up) == 0 {
		return ""
	}
	return "\n\nStill up, as heartbeats since this began show: " + strings.Join(up, ", ") + "."
}

// openIncidents returns the engine's, with what the hub can add.
func (w *Watch) openIncidents() []rules.Incident {
	incidents := w.engine.Incidents()
	if witness := w.witness(); witness != nil {
		for i := range incidents {
			incidents[i].Cause += testimony(witness, &incidents[i])
		}
	}
	return incidents
}

// withTestimony adds the same to the notices of the open incidents. It changes no label.
func (w *Watch) withTestimony(notices []rules.Alert) []rules.Alert {
	witness := w.witness()
	if witness == nil || len(notices) == 0 {
		return notices
	}
	byIncident := map[string]string{}
	for _, incident := range w.engine.Incidents() {
		byIncident[incident.ID] = testimony(witness, &incident)
	}
	for i := range notices {
		notices[i].Cause += byIncident[notices[i].Incident]
	}
	return notices
}
