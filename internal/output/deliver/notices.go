package deliver

import (
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/tocsin/tocsin/rules"
)

// notices is the outbox of a sink that tells people of each change once. It remembers what it has said
// is firing, so that it can take that back.
type notices struct {
	queue
	told    map[string]*told    // by alert ID
	sharing map[string]*sharing // by identity
}

type told struct {
	Alert  *rules.Alert `json:"alert"`
	Serial uint64       `json:"serial"` // of the change that first announced it
}

// sharing counts the firing episodes that a receiver cannot tell apart.
type sharing struct {
	episodes int
	shared   bool // there have been several at once
}

func identity(alert *rules.Alert) string {
	return fmt.Sprintf("%q %q %q", alert.Rule, alert.Severity, alert.Labels)
}

func (n *notices) add(alert *rules.Alert, wanted bool, now time.Time) int {
	before := n.told[alert.ID]
	switch {
	case before == nil && !wanted:
		return 0
	case before == nil:
		return n.announce(alert)
	case wanted && sameStage(before.Alert, alert):
		before.Alert = alert
		return 0
	}

	last, shared := n.forget(before)
	if !wanted && alert.ExplainedBy != "" && !shared && n.cancel(alert.ID, before.Serial) {
		return 0
	}
	var alerts []*rules.Alert
	if last {
		alerts = append(alerts, withdrawal(alert, before.Alert.Severity, now))
	}
	if wanted && alert.Status == rules.Firing {
		n.remember(&told{Alert: alert, Serial: before.Serial})
		alerts = append(alerts, alert)
	}
	if len(alerts) == 0 {
		return 0
	}
	return n.push(alerts...)
}

func (n *notices) announce(alert *rules.Alert) int {
	if alert.Status == rules.Firing {
		dropped := n.push(alert)
		if len(n.told) < n.options.QueueSize {
			n.remember(&told{Alert: alert, Serial: n.serial})
		}
		return dropped
	}
	// Receivers ignore the end of an alert that they never saw firing.
	firing := asFiring(alert)
	if n.sharing[identity(alert)] != nil {
		return n.push(&firing)
	}
	return n.push(&firing, alert)
}

func (n *notices) remember(t *told) {
	n.told[t.Alert.ID] = t
	key := identity(t.Alert)
	if s := n.sharing[key]; s != nil {
		s.episodes++
		s.shared = true
	} else {
		n.sharing[key] = &sharing{episodes: 1}
	}
}

// forget reports whether t was the last firing episode with its labels, and whether it ever had company.
func (n *notices) forget(t *told) (last, shared bool) {
	delete(n.told, t.Alert.ID)
	key := identity(t.Alert)
	s := n.sharing[key]
	s.episodes--
	if s.episodes == 0 {
		delete(n.sharing, key)
	}
	return s.episodes == 0, s.shared
}

func (n *notices) refresh(alert *rules.Alert, wanted bool, now time.Time) (bool, int) {
	before := n.told[alert.ID]
	if before == nil && (!wanted || len(n.told) >= n.options.QueueSize) {
		return false, 0 // what cannot be remembered would be announced at every refresh
	}
	changed := before == nil || !wanted || !sameStage(before.Alert, alert)
	return changed, n.add(alert, wanted, now)
}

func (n *notices) firing() []*rules.Alert {
	var alerts []*rules.Alert
	for _, id := range slices.Sorted(maps.Keys(n.told)) {
		alerts = append(alerts, n.told[id].Alert)
	}
	return alerts
}

func (n *notices) save(saved *savedSink) {
	n.queue.save(saved)
	for _, alert := range n.firing() {
		saved.Told = append(saved.Told, *n.told[alert.ID])
	}
}

func (n *notices) load(saved *savedSink) {
	n.queue.load(saved)
	for _, t := range saved.Told {
		if n.told[t.Alert.ID] == nil {
			n.remember(&t)
		}
	}
}
