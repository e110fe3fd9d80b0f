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
	// An episode is backlog if it ended more than backlogAge before Alertmanager first heard of it. That is
	// longer than the wait for a cause and a retry together can delay a live episode.
	backlogAge = time.Minute
	// backlogFiring is how long a backlog episode is shown as firing. It is Alertmanager's default
	// group_interval, which is the longest wait for a group's next flush.
	backlogFiring = 5 * time.Minute
)

// alertmanagerOutbox is the outbox of an [Alertmanager] sink. It holds each episode's latest state, and
// not its history. Episodes that share a label set are left for the sink to sort out.
type alertmanagerOutbox struct {
	options  *Options
	episodes map[episodeKey]*trackedEpisode
	sending  []sending
	resendAt time.Time // This is when all episodes are next sent.
}

// An episode has an entry for each severity, since each is a label set with its own end.
type episodeKey struct {
	id       string
	severity rules.Severity
}

// trackedEpisode is an episode at one severity, and what Alertmanager knows of it. It is a stored format.
type trackedEpisode struct {
	Alert *rules.Alert `json:"alert"`
	// Withdrawn is set if the alert was explained or changed severity, and so need not notify.
	Withdrawn bool `json:"withdrawn,omitempty"`
	// Attempted is set once the alert has been sent, so Alertmanager may have it.
	Attempted bool `json:"attempted,omitempty"`
	// FiringSince and ResolvedSince say when Alertmanager accepted that status.
	FiringSince   time.Time `json:"firing_since,omitzero"`
	ResolvedSince time.Time `json:"resolved_since,omitzero"`
}

// sending is an episode in the request that is under way, and the status that it was given there.
type sending struct {
	episode *trackedEpisode
	status  rules.Status
}

func keyOf(alert *rules.Alert) episodeKey {
	return episodeKey{id: alert.ID, severity: alert.Severity}
}

func (o *alertmanagerOutbox) add(alert *rules.Alert, wanted bool, now time.Time) (dropped int) {
	o.withdrawStale(alert, wanted, now)
	if !wanted {
		return 0
	}
	e := o.episodes[keyOf(alert)]
	switch {
	case e == nil:
		o.episodes[keyOf(alert)] = &trackedEpisode{Alert: alert}
	case alert.Status == rules.Firing && e.Alert.Status == rules.Resolved && o.status(e, now) == rules.Resolved:
		o.episodes[keyOf(alert)] = &trackedEpisode{Alert: alert, Attempted: e.Attempted} // It fires anew.
	case alert.Status == rules.Firing:
		e.Alert = alert
		e.Withdrawn = false
	default:
		e.Alert = alert
	}
	return o.trim(now)
}

// withdrawStale ends the episode's entries for other severities, or all of them if it is not wanted.
func (o *alertmanagerOutbox) withdrawStale(alert *rules.Alert, wanted bool, now time.Time) {
	for _, severity := range severities {
		key := episodeKey{id: alert.ID, severity: severity}
		e := o.episodes[key]
		if e == nil || e.Withdrawn || wanted && severity == alert.Severity {
			continue
		}
		if e.Attempted {
			e.Alert = withdrawal(alert, severity, now)
			e.Withdrawn = true
		} else {
			delete(o.episodes, key)
		}
	}
}

// trim keeps the outbox within its bound. It frees a tenth at once, so that a flood of alerts does not
// pay for a sort with each.
func (o *alertmanagerOutbox) trim(now time.Time) (dropped int) {
	limit := o.options.QueueSize
	if len(o.episodes) <= limit {
		return 0
	}
	priority := func(e *trackedEpisode) int {
		switch {
		case o.status(e, now) == rules.Resolved:
			return 0 // Alertmanager ends it anyway, when it hears no more.
		case e.Alert.Status == rules.Resolved && !e.FiringSince.IsZero():
			return 1
		}
		return 2 + rank(e.Alert.Severity)
	}
	all := slices.SortedFunc(maps.Values(o.episodes), func(a, b *trackedEpisode) int {
		return cmp.Or(cmp.Compare(priority(a), priority(b)), a.Alert.StartsAt.Compare(b.Alert.StartsAt))
	})
	for _, e := range all[:len(all)-limit+limit/10] {
		delete(o.episodes, keyOf(e.Alert))
		if e.ResolvedSince.IsZero() {
			dropped++
		}
	}
	return dropped
}

func (o *alertmanagerOutbox) refresh(alert *rules.Alert, wanted bool, now time.Time) (bool, int) {
	e := o.episodes[keyOf(alert)]
	if e == nil && wanted && len(o.episodes) >= o.options.QueueSize {
		return false, 0
	}
	fires := e != nil && e.Alert.Status == rules.Firing
	return fires != wanted, o.add(alert, wanted, now)
}

func (o *alertmanagerOutbox) firing() []*rules.Alert {
	var alerts []*rules.Alert
	for _, e := range o.episodes {
		if e.Alert.Status == rules.Firing {
			alerts = append(alerts, e.Alert)
		}
	}
	return alerts
}

// status returns what Alertmanager should show. Alertmanager never notifies of an alert that ends before its
// group is flushed, so a short episode, or one that it learned of too late, goes on firing for a while.
func (o *alertmanagerOutbox) status(e *trackedEpisode, now time.Time) rules.Status {
	switch {
	case e.Alert.Status == rules.Firing:
		return rules.Firing
	case e.Withdrawn, !e.ResolvedSince.IsZero():
		return rules.Resolved
	case e.FiringSince.IsZero(), now.Before(o.heldUntil(e)):
		return rules.Firing
	}
	return rules.Resolved
}

// heldUntil is the earliest time at which Alertmanager may be told that an episode has ended.
func (o *alertmanagerOutbox) heldUntil(e *trackedEpisode) time.Time {
	if end := e.Alert.EndsAt; !end.IsZero() && e.FiringSince.Sub(end) > backlogAge {
		return e.FiringSince.Add(max(backlogFiring, o.options.MinFiring))
	}
	return e.FiringSince.Add(o.options.MinFiring)
}

// accepted returns the field that says when Alertmanager accepted a status.
func (e *trackedEpisode) accepted(status rules.Status) *time.Time {
	if status == rules.Firing {
		return &e.FiringSince
	}
	return &e.ResolvedSince
}

func (o *alertmanagerOutbox) next(now time.Time) ([]rules.Alert, time.Time) {
	resend := !now.Before(o.resendAt)
	if resend {
		o.resendAt = now.Add(resendInterval)
	}
	wake := o.resendAt
	var news, repeats []sending
	for key, e := range o.episodes {
		if !e.ResolvedSince.IsZero() && now.Sub(e.ResolvedSince) > repeatResolvedFor {
			delete(o.episodes, key)
			continue
		}
		status := o.status(e, now)
		if e.accepted(status).IsZero() {
			news = append(news, sending{episode: e, status: status})
		} else if resend {
			repeats = append(repeats, sending{episode: e, status: status})
		}
		if end := o.heldUntil(e); status != e.Alert.Status && end.After(now) && end.Before(wake) {
			wake = end
		}
	}
	o.sending = slices.Concat(news, repeats)
	alerts := make([]rules.Alert, len(o.sending))
	for i, s := range o.sending {
		s.episode.Attempted = true
		alerts[i] = *s.episode.Alert
		alerts[i].Status = s.status
	}
	if len(o.episodes) == 0 {
		wake = time.Time{}
	}
	return alerts, wake
}

func (o *alertmanagerOutbox) done(now time.Time) (changes int) {
	for _, s := range o.sending {
		if since := s.episode.accepted(s.status); since.IsZero() {
			*since = now
			changes++
		}
	}
	o.sending = nil
	return changes
}

func (o *alertmanagerOutbox) resendAll() { o.resendAt = time.Time{} }

func (o *alertmanagerOutbox) depth() int {
	n := 0
	now := time.Now()
	for _, e := range o.episodes {
		if e.accepted(o.status(e, now)).IsZero() {
			n++
		}
	}
	return n
}

func (o *alertmanagerOutbox) save(saved *savedSink) {
	for _, e := range o.episodes {
		saved.Tracked = append(saved.Tracked, *e)
	}
	slices.SortFunc(saved.Tracked, func(a, b trackedEpisode) int {
		return cmp.Or(cmp.Compare(a.Alert.ID, b.Alert.ID), cmp.Compare(a.Alert.Severity, b.Alert.Severity))
	})
}

func (o *alertmanagerOutbox) load(saved *savedSink) {
	for _, e := range saved.Tracked {
		e.Attempted = true // It may have been sent after the snapshot was taken.
		o.episodes[keyOf(e.Alert)] = &e
	}
}
