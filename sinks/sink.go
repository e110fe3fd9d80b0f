// Package sinks delivers alerts: as JSON lines, to Alertmanager, to a webhook or to Slack.
//
// A sink makes one attempt and keeps no queue. Retrying, and choosing which alerts deserve a
// notification, are left to the caller. All sinks are safe for concurrent use. No error holds a URL,
// a credential or a server's reply, though a network error may name a host and port.
package sinks

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/tocsin/tocsin/rules"
)

// Sink is a destination for alerts.
type Sink interface {
	// Send delivers firing and resolved alerts, and does not change them. After a [*RejectedError]
	// there is nothing to retry. After any other error the same alerts should be sent again, and
	// some of them may then arrive twice. Each episode must have an ID of its own, as the engine's do.
	Send(ctx context.Context, alerts []rules.Alert) error
}

// RejectedError reports alerts that their destination will never accept. All the other alerts of the
// call were delivered.
type RejectedError struct {
	Count int   // Count is how many alerts were rejected.
	Err   error // Err is why the first of them was rejected.
}

func (e *RejectedError) Error() string {
	if e.Count == 1 {
		return fmt.Sprintf("alert rejected: %v", e.Err)
	}
	return fmt.Sprintf("%d alerts rejected: %v", e.Count, e.Err)
}

func (e *RejectedError) Unwrap() error { return e.Err }

// RetryAfter returns the pause that the destination asked for when it failed with err, or zero.
func RetryAfter(err error) time.Duration {
	if status, ok := errors.AsType[*statusError](err); ok {
		return status.retryAfter
	}
	return 0
}

// sendEach sends every item, going on past a rejection and stopping at any other error.
func sendEach[T any](items []T, send func(T) error) error {
	var all *RejectedError
	for _, item := range items {
		err := send(item)
		rejected, ok := errors.AsType[*RejectedError](err)
		switch {
		case err == nil:
		case !ok:
			return err
		case all == nil:
			all = rejected
		default:
			all.Count += rejected.Count
		}
	}
	if all == nil {
		return nil
	}
	return all
}
