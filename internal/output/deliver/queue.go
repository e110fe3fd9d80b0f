package deliver

import (
	"cmp"
	"slices"
	"time"

	"github.com/tocsin/tocsin/rules"
)

// change is one step in an alert's life, and is sent in one call to a sink. It is a stored format.
type change struct {
	Serial uint64         `json:"serial"`
	Alerts []*rules.Alert `json:"alerts"` // The last is the alert's new state.
}

func (c *change) alert() *rules.Alert { return c.Alerts[len(c.Alerts)-1] }

// queue delivers changes in order. When it is full, it drops the oldest of the least severe.
type queue struct {
	options *Options
	// current is being sent, and is kept until the sink has dealt with it.
	current *change
	// waiting has a lane for each severity, so that the change to drop is found at once.
	waiting [len(severities)][]*change
	// serial is the number of the newest change.
	serial uint64
}

func (q *queue) push(alerts ...*rules.Alert) (dropped int) {
	q.serial++
	q.enqueue(&change{Serial: q.serial, Alerts: alerts})
	for lane := range q.waiting {
		for q.depth() > q.options.QueueSize && len(q.waiting[lane]) > 0 {
			q.pop(lane)
			dropped++
		}
	}
	return dropped
}

func (q *queue) enqueue(c *change) {
	lane := rank(c.alert().Severity)
	q.waiting[lane] = append(q.waiting[lane], c)
}

func (q *queue) pop(lane int) *change {
	oldest := q.waiting[lane][0]
	q.waiting[lane][0] = nil
	q.waiting[lane] = q.waiting[lane][1:]
	return oldest
}

// cancel removes an alert's changes from serial on. It does nothing, and reports false, if the first of them
// has left the queue already.
func (q *queue) cancel(id string, serial uint64) bool {
	waits := func(lane []*change) bool {
		_, found := slices.BinarySearchFunc(lane, serial, func(c *change, serial uint64) int {
			return cmp.Compare(c.Serial, serial)
		})
		return found
	}
	if !slices.ContainsFunc(q.waiting[:], waits) {
		return false
	}
	for i, lane := range q.waiting {
		q.waiting[i] = slices.DeleteFunc(lane, func(c *change) bool { return c.Serial >= serial && c.alert().ID == id })
	}
	return true
}

func (q *queue) next(time.Time) ([]rules.Alert, time.Time) { //nolint:unparam // an outbox's method
	if q.current == nil {
		oldest := -1
		for i, lane := range q.waiting {
			if len(lane) > 0 && (oldest < 0 || lane[0].Serial < q.waiting[oldest][0].Serial) {
				oldest = i
			}
		}
		if oldest < 0 {
			return nil, time.Time{}
		}
		q.current = q.pop(oldest)
	}
	alerts := make([]rules.Alert, len(q.current.Alerts))
	for i, alert := range q.current.Alerts {
		alerts[i] = *alert
	}
	return alerts, time.Time{}
}

func (q *queue) done(time.Time) int {
	q.current = nil
	return 1
}

// resendAll does nothing, because the sinks of a queue are told of each change only once.
func (q *queue) resendAll() {}

func (q *queue) depth() int {
	n := 0
	if q.current != nil {
		n++
	}
	for _, lane := range q.waiting {
		n += len(lane)
	}
	return n
}

func (q *queue) save(saved *savedSink) {
	saved.Serial = q.serial
	saved.Queue = slices.Concat(q.waiting[:]...)
	if q.current != nil {
		saved.Queue = append(saved.Queue, q.current)
	}
	slices.SortFunc(saved.Queue, func(a, b *change) int { return cmp.Compare(a.Serial, b.Serial) })
}

func (q *queue) load(saved *savedSink) {
	q.serial = saved.Serial
	for i, c := range saved.Queue {
		if i == 0 {
			q.current = c // It may have been sent, so it cannot be cancelled.
		} else {
			q.enqueue(c)
		}
	}
}
