package engine

import (
	"maps"
	"slices"

	"github.com/tocsin/tocsin/rules/alert"
	"github.com/tocsin/tocsin/rules/internal/detect"
)

// maxExpiredPending is how many groups of a rule are listed as pending after their matches have stopped.
const maxExpiredPending = 500

// keepPending keeps an episode that ended without firing, to be listed as pending.
func (s *ruleState) keepPending(g *group) {
	switch earlier := s.expiredPending[g.key]; {
	case !s.rule.ListsPending || g.episode.Count == 0:
	case earlier != nil:
		earlier.episode.absorb(g.episode)
	case len(s.expiredPending) < maxExpiredPending:
		s.expiredPending[g.key] = &group{episode: g.episode, rule: g.rule, key: g.key, labels: g.labels}
	}
}

// pendingAlerts returns an alert for each set of labels whose matches have not fired the rule.
func (s *ruleState) pendingAlerts() (alerts []alert.Alert) {
	pending := maps.Clone(s.expiredPending)
	for key, g := range s.groups {
		if g.episode.Count == 0 || g.episode.Fired {
			continue
		}
		if earlier := pending[key]; earlier != nil {
			merged := episode{FirstSeen: earlier.episode.FirstSeen}
			merged.absorb(earlier.episode)
			merged.absorb(g.episode)
			merged.Product = g.episode.Product
			g = &group{episode: &merged, rule: g.rule, key: key, labels: g.labels}
		}
		pending[key] = g
	}
	for _, g := range slices.SortedFunc(maps.Values(pending), byKey) {
		a := g.toAlert()
		a.ID = episodeID(s.rule, g.key, g.episode.FirstSeen, -1)
		alerts = append(alerts, a)
	}
	return alerts
}

// absorb adds a later episode that did not fire either.
func (ep *episode) absorb(next *episode) {
	ep.Count += next.Count
	ep.LastSeen = detect.Later(ep.LastSeen, next.LastSeen)
	ep.Values = maps.Clone(next.Values)
	ep.texts = nil
	ep.valuesRaw = next.valuesRaw
	ep.Notes = next.Notes
	ep.Deadline = next.Deadline
	ep.EndReason = next.EndReason
	ep.EndsAt = next.EndsAt
	for _, record := range next.Evidence {
		ep.keep(record, false)
	}
	for name, values := range next.Collected {
		for _, value := range values {
			ep.collect(name, value)
		}
	}
}
