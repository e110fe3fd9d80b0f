package deliver

import (
	"time"

	"github.com/tocsin/tocsin/rules"
	"github.com/tocsin/tocsin/sinks"
)

// outbox decides what one sink is sent, and keeps it until it has been. It has no lock. The
// alerts that it is given are shared with other outboxes, and never changed.
type outbox interface {
	// add takes a change. If the alert is not wanted, the sink is to hear no more of it.
	add(alert *rules.Alert, wanted bool, now time.Time) (dropped int)
	// refresh takes an alert that still fires, and reports whether that was news.
	refresh(alert *rules.Alert, wanted bool, now time.Time) (changed bool, dropped int)
	// firing returns the alerts that the sink has been, or will be, told are firing.
	firing() []*rules.Alert
	// next returns what is to be sent now; or else when to ask again, which may be never (zero).
	next(now time.Time) ([]rules.Alert, time.Time)
	// done says that the sink has dealt with what next returned, and returns how many changes that was.
	done(now time.Time) int
	// sinkForgot says that the sink may have lost what it was told earlier.
	sinkForgot()
	// depth is the number of undelivered changes.
	depth() int
	save(*savedSink)
	load(*savedSink)
}

// style names a kind of outbox. It is part of the snapshot's format.
type style string

const (
	recordStyle style = "record"
	noticeStyle style = "notices"
	mirrorStyle style = "mirror"
)

func styleOf(sink sinks.Sink) style {
	switch sink.(type) {
	case *sinks.Alertmanager:
		return mirrorStyle
	case *sinks.Webhook, *sinks.Slack:
		return noticeStyle
	}
	return recordStyle
}

func newOutbox(style style, options *Options) outbox {
	switch style {
	case mirrorStyle:
		return &mirror{options: options, episodes: map[episodeKey]*mirrored{}}
	case noticeStyle:
		return &notices{queue: queue{options: options}, told: map[string]*told{}, sharing: map[string]*sharing{}}
	}
	return &record{queue{options: options}}
}

// severities runs from the least urgent to the most.
func severities() [3]rules.Severity {
	return [...]rules.Severity{rules.Info, rules.Warning, rules.Critical}
}

func rank(severity rules.Severity) int {
	rank := 0
	for i, other := range severities() {
		if severity.AtLeast(other) {
			rank = i
		}
	}
	return rank
}

// withdrawal returns the alert that resolves what a sink was told at the given severity, whether or not
// the episode itself has ended.
func withdrawal(alert *rules.Alert, severity rules.Severity, now time.Time) *rules.Alert {
	ended := *alert
	ended.Status = rules.Resolved
	ended.Severity = severity
	if ended.EndsAt.IsZero() {
		ended.EndsAt = now.UTC()
	}
	return &ended
}

// asFiring returns an alert as firing. If it has ended, it still says when.
func asFiring(alert *rules.Alert) rules.Alert {
	firing := *alert
	firing.Status = rules.Firing
	return firing
}
