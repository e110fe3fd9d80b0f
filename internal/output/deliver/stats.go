package deliver

import "time"

// SinkStats describes one sink. The counts start at zero with the process.
type SinkStats struct {
	Name string
	// Queued counts the changes that the sink has yet to accept.
	Queued int
	// Sent counts the changes that it accepted, and not the repeats that Alertmanager needs.
	Sent uint64
	// Failures counts the attempts that failed.
	Failures uint64
	// Dropped counts the changes that were lost, because the queue was full or the sink rejected them.
	Dropped uint64

	// Failing means that the latest attempt delivered nothing, or that the sink keeps failing on some alert.
	Failing bool
	// LastError holds no secret, and stays after a recovery.
	LastError     string
	LastErrorAt   time.Time
	LastSuccessAt time.Time
}

// Stats describes the sinks, in the order of the targets.
func (d *Dispatcher) Stats() []SinkStats {
	d.mu.Lock()
	defer d.mu.Unlock()
	all := make([]SinkStats, len(d.workers))
	for i, w := range d.workers {
		all[i] = w.stats
		all[i].Name = w.target.Name
		all[i].Queued = w.outbox.depth()
		all[i].Failing = w.stats.Failing || w.outbox.stuck() > 0
	}
	return all
}
