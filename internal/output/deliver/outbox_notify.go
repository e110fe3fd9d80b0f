package deliver

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/tocsin/tocsin/internal/base/firing"
	"github.com/tocsin/tocsin/rules"
)

// notifyOutbox is the outbox of a [Notify] sink, which tells people of each change once. It remembers what
// it has announced as firing, so that it can announce the end.
type notifyOutbox struct {
	queue
	announced firing.Set[*announcement]
}

// announcement is an alert that the sink has been, or will be, told is firing. It is a stored format.
type announcement struct {
	Alert *rules.Alert `json:"alert"`
	// Serial is the number of the change that first announced the alert.
	Serial uint64 `json:"serial"`
}

// labelSetOf returns a text that is equal for alerts that a receiver cannot tell apart.
func labelSetOf(alert *rules.Alert) string {
	return fmt.Sprintf("%q %q %q", alert.Rule, alert.Severity, alert.Labels)
}

func (o *notifyOutbox) add(alert *rules.Alert, wanted bool, now time.Time) (dropped int) {
	before, known := o.announced.Get(alert.ID)
	switch {
	case !known && !wanted:
		return 0
	case !known:
		return o.announce(alert)
	case wanted && sameStatusAndSeverity(before.Alert, alert):
		before.Alert = alert
		return 0
	}

	// The episode has ended, been muted or changed its severity, and so leaves its label set.
	left := o.announced.Remove(alert.ID)
	muted := !wanted && alert.ExplainedBy != ""
	if muted && !left.Shared && o.cancel(alert.ID, before.Serial) {
		return 0 // The sink had not heard of it yet, and now never will.
	}
	var alerts []*rules.Alert
	if left.Ended {
		alerts = append(alerts, withdrawal(alert, before.Alert.Severity, now))
	}
	if wanted && alert.Status == rules.Firing {
		o.remember(&announcement{Alert: alert, Serial: before.Serial})
		alerts = append(alerts, alert)
	}
	if len(alerts) == 0 {
		return 0
	}
	return o.push(alerts...)
}

// announce queues an alert that the sink knows nothing of.
func (o *notifyOutbox) announce(alert *rules.Alert) (dropped int) {
	if alert.Status == rules.Firing {
		dropped = o.push(alert)
		if o.announced.Len() < o.options.QueueSize {
			o.remember(&announcement{Alert: alert, Serial: o.serial})
		}
		return dropped
	}
	// Receivers ignore the end of an alert that they never saw firing, so its start is sent first.
	start := *alert
	start.Status = rules.Firing
	if len(o.announced.With(labelSetOf(alert))) > 0 {
		return o.push(&start) // Another episode keeps the label set firing.
	}
	return o.push(&start, alert)
}

func (o *notifyOutbox) remember(a *announcement) {
	o.announced.Put(a.Alert.ID, labelSetOf(a.Alert), a)
}

func (o *notifyOutbox) refresh(alert *rules.Alert, wanted bool, now time.Time) (changed bool, dropped int) {
	before, known := o.announced.Get(alert.ID)
	// An alert that there is no room to remember would be announced at every refresh.
	if !known && (!wanted || o.announced.Len() >= o.options.QueueSize) {
		return false, 0
	}
	changed = !known || !wanted || !sameStatusAndSeverity(before.Alert, alert)
	return changed, o.add(alert, wanted, now)
}

func (o *notifyOutbox) announcementsByID() []*announcement {
	return slices.SortedFunc(o.announced.All(), func(a, b *announcement) int {
		return strings.Compare(a.Alert.ID, b.Alert.ID)
	})
}

func (o *notifyOutbox) firing() []*rules.Alert {
	var alerts []*rules.Alert
	for _, a := range o.announcementsByID() {
		alerts = append(alerts, a.Alert)
	}
	return alerts
}

func (o *notifyOutbox) save(saved *savedSink) {
	o.queue.save(saved)
	for _, a := range o.announcementsByID() {
		saved.Announced = append(saved.Announced, *a)
	}
}

func (o *notifyOutbox) load(saved *savedSink) {
	o.queue.load(saved)
	for _, a := range saved.Announced {
		o.remember(&a)
	}
}
