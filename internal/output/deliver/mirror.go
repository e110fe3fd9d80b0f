package deliver

import (
	"cmp"
	"maps"
	"slices"
	"time"

	"github.com/tocsin/tocsin/rules"
)

// Alertmanager forgets its alerts when it restarts and ends those that it stops hearing of, so it asks
// its clients to repeat them.
const (
	resendInterval    = time.Minute
	repeatResolvedFor = 5 * time.Minute
)

const (
	// backlogAge is how long before Alertmanager first hears of it an episode must have ended to be
	// backlog. It is above the delay that the symptom hold and a retry add to a live one.
	backlogAge = time.Minute
	// backlogFiring is Alertmanager's default group_interval: the longest wait for a group's next flush.
	backlogFiring = 5 * time.Minute
)

// mirror is the outbox of an Alertmanager. It holds each episode's latest state, not its history.
type mirror struct {
	options  *Options
	episodes map[episodeKey]*mirrored
	sending  []sending
	resendAt time.Time // when all episodes are next sent
}

// An episode has an entry for each severity, since each is a label set with its own end.
type episodeKey struct {
	id       string
	severity rules.Severity
}

type mirrored struct {
	Alert *rules.Alert `json:"alert"`
	// Withdrawn is set if the alert was explained or changed severity, and so need not notify.
	Withdrawn   bool      `json:"withdrawn,omitempty"`
	Attempted   bool      `json:"attempted,omitempty"` // Alertmanager may have it
	FiringSince time.Time `json:"firing_since,omitzero"`
	// ResolvedSince and FiringSince say when Alertmanager accepted that status.
	ResolvedSince time.Time `json:"resolved_since,omitzero"`
}

type sending struct {
	episode *mirrored
	status  rules.Status
}

func keyOf(alert *rules.Alert) episodeKey { return episodeKey{alert.ID, alert.Severity} }

func (m *mirror) add(alert *rules.Alert, wanted bool, now time.Time) (dropped int) {
	for _, severity := range severities() {
		key := episodeKey{alert.ID, severity}
		switch e := m.episodes[key]; {
		case e == nil, e.Withdrawn, wanted && severity == alert.Severity:
		case e.Attempted:
			e.Alert = withdrawal(alert, severity, now)
			e.Withdrawn = true
		default:
			delete(m.episodes, key)
		}
	}
	if !wanted {
		return 0
	}
	e := m.episodes[keyOf(alert)]
	switch {
	case e == nil:
		m.episodes[keyOf(alert)] = &mirrored{Alert: alert}
	case alert.Status == rules.Firing && e.Alert.Status == rules.Resolved && m.status(e, now) == rules.Resolved:
		m.episodes[keyOf(alert)] = &mirrored{Alert: alert, Attempted: e.Attempted} // it fires anew
	case alert.Status == rules.Firing:
		e.Alert = alert
		e.Withdrawn = false
	default:
		e.Alert = alert
	}
	return m.trim(now)
}

// trim keeps the mirror within its bound. It frees a tenth at once, so that a flood of alerts does not
// pay for a sort with each.
func (m *mirror) trim(now time.Time) (dropped int) {
	limit := m.options.QueueSize
	if len(m.episodes) <= limit {
		return 0
	}
	worth := func(e *mirrored) int {
		switch {
		case m.status(e, now) == rules.Resolved:
			return 0 // Alertmanager ends it anyway, when it hears no more
		case e.Alert.Status == rules.Resolved && !e.FiringSince.IsZero():
			return 1
		}
		return 2 + rank(e.Alert.Severity)
	}
	all := slices.SortedFunc(maps.Values(m.episodes), func(a, b *mirrored) int {
		return cmp.Or(cmp.Compare(worth(a), worth(b)), a.Alert.StartsAt.Compare(b.Alert.StartsAt))
	})
	for _, e := range all[:len(all)-limit+limit/10] {
		delete(m.episodes, keyOf(e.Alert))
		if e.ResolvedSince.IsZero() {
			dropped++
		}
	}
	return dropped
}

func (m *mirror) refresh(alert *rules.Alert, wanted bool, now time.Time) (bool, int) {
	e := m.episodes[keyOf(alert)]
	if e == nil && wanted && len(m.episodes) >= m.options.QueueSize {
		return false, 0
	}
	fires := e != nil && e.Alert.Status == rules.Firing
	return fires != wanted, m.add(alert, wanted, now)
}

func (m *mirror) firing() []*rules.Alert {
	var alerts []*rules.Alert
	for _, e := range m.episodes {
		if e.Alert.Status == rules.Firing {
			alerts = append(alerts, e.Alert)
		}
	}
	return alerts
}

// status is what Alertmanager should show. It never notifies of an alert that ends before its group is
// flushed, so a short episode, or one that it learned of too late, goes on firing for a while.
func (m *mirror) status(e *mirrored, now time.Time) rules.Status {
	switch {
	case e.Alert.Status == rules.Firing:
		return rules.Firing
	case e.Withdrawn, !e.ResolvedSince.IsZero():
		return rules.Resolved
	case e.FiringSince.IsZero(), now.Before(m.heldUntil(e)):
		return rules.Firing
	}
	return rules.Resolved
}

// heldUntil is the earliest time at which Alertmanager may be told that an episode has ended.
func (m *mirror) heldUntil(e *mirrored) time.Time {
	if end := e.Alert.EndsAt; !end.IsZero() && e.FiringSince.Sub(end) > backlogAge {
		return e.FiringSince.Add(max(backlogFiring, m.options.MinFiring))
	}
	return e.FiringSince.Add(m.options.MinFiring)
}

func (e *mirrored) accepted(status rules.Status) *time.Time {
	if status == rules.Firing {
		return &e.FiringSince
	}
	return &e.ResolvedSince
}

func (m *mirror) next(now time.Time) ([]rules.Alert, time.Time) {
	all := !now.Before(m.resendAt)
	if all {
		m.resendAt = now.Add(resendInterval)
	}
	wake := m.resendAt
	var news, repeats []sending
	for key, e := range m.episodes {
		if !e.ResolvedSince.IsZero() && now.Sub(e.ResolvedSince) > repeatResolvedFor {
			delete(m.episodes, key)
			continue
		}
		status := m.status(e, now)
		if e.accepted(status).IsZero() {
			news = append(news, sending{e, status})
		} else if all {
			repeats = append(repeats, sending{e, status})
		}
		if end := m.heldUntil(e); status != e.Alert.Status && end.After(now) && end.Before(wake) {
			wake = end
		}
	}
	m.sending = append(news, repeats...) //nolint:gocritic // news is not used again
	alerts := make([]rules.Alert, len(m.sending))
	for i, s := range m.sending {
		s.episode.Attempted = true
		alerts[i] = *s.episode.Alert
		alerts[i].Status = s.status
	}
	if len(m.episodes) == 0 {
		wake = time.Time{}
	}
	return alerts, wake
}

func (m *mirror) done(now time.Time) (changes int) {
	for _, s := range m.sending {
		if since := s.episode.accepted(s.status); since.IsZero() {
			*since = now
			changes++
		}
	}
	m.sending = nil
	return changes
}

func (m *mirror) sinkForgot() { m.resendAt = time.Time{} }

func (m *mirror) depth() int {
	n := 0
	now := time.Now()
	for _, e := range m.episodes {
		if e.accepted(m.status(e, now)).IsZero() {
			n++
		}
	}
	return n
}

func (m *mirror) save(saved *savedSink) {
	for _, e := range m.episodes {
		saved.Mirrored = append(saved.Mirrored, *e)
	}
	slices.SortFunc(saved.Mirrored, func(a, b mirrored) int {
		return cmp.Or(cmp.Compare(a.Alert.ID, b.Alert.ID), cmp.Compare(a.Alert.Severity, b.Alert.Severity))
	})
}

func (m *mirror) load(saved *savedSink) {
	for _, e := range saved.Mirrored {
		e.Attempted = true // it may have been sent after the snapshot was taken
		m.episodes[keyOf(e.Alert)] = &e
	}
}
