package summary

import (
	"maps"
	"slices"

	"github.com/tocsin/tocsin/rules"
	"github.com/tocsin/tocsin/rules/alert"
)

// Incidents keeps the last state of each incident. Its zero value is empty.
type Incidents struct {
	byID map[string]rules.Incident
}

// Update takes incidents as they now stand. One that has been merged into another is dropped.
func (s *Incidents) Update(incidents []rules.Incident) {
	for _, incident := range incidents {
		if s.byID == nil {
			s.byID = map[string]rules.Incident{}
		}
		s.byID[incident.ID] = incident
		if incident.MergedInto != "" {
			delete(s.byID, incident.ID)
		}
	}
}

// All returns every incident, worst first.
func (s *Incidents) All() []rules.Incident {
	return slices.SortedFunc(maps.Values(s.byID), alert.WorstFirst)
}

// Of returns the incidents that hold any of the alerts, worst first. It also corrects the alerts, since one that
// has ended does not hear that its incident was merged into another.
func (s *Incidents) Of(alerts []rules.Alert) []rules.Incident {
	owner := map[string]string{}
	for _, incident := range s.byID {
		for _, id := range incident.Alerts {
			owner[id] = incident.ID
		}
	}
	held := map[string]rules.Incident{}
	for i := range alerts {
		if id := owner[alerts[i].ID]; id != "" {
			alerts[i].Incident = id
			held[id] = s.byID[id]
		}
	}
	return slices.SortedFunc(maps.Values(held), alert.WorstFirst)
}
