package watch

import (
	"time"

	"github.com/tocsin/tocsin/internal/ingest/source"
)

// sendersGrace is how long a hub that has restarted holds its timers. The line that a rule waits for may be
// in a sender's backlog, and senders retry every few seconds.
const sendersGrace = 10 * time.Second

// receiving is what a hub has besides its other sources.
type receiving struct {
	receivers []NamedSource // They stay open across a reload.
	// owed are the acknowledgements that wait for the next checkpoint.
	owed         []func()
	timersResume time.Time
	replays      replays
}

// receive takes the parts of a batch that only a receiver has.
func (s *stream) receive(batch source.Batch, now time.Time) {
	w := s.watch
	w.unsaved = w.unsaved || len(batch.Lines)+len(batch.Records) > 0
	w.receiving.owed = append(w.receiving.owed, batch.Acknowledgements...)
	for _, host := range batch.HistoryOf {
		w.noteReplay(host, now)
	}
	if len(batch.Records) > 0 {
		s.arrived = now
	}
	s.source.lines += uint64(len(batch.Records))
	for i := range batch.Records {
		s.take(&batch.Records[i])
	}
}

// awaitSenders is called as the receivers are about to be read for the first time.
func (w *Watch) awaitSenders(now time.Time) {
	if len(w.receiving.receivers) > 0 && !w.history.lastWatched.IsZero() {
		w.receiving.timersResume = now.Add(sendersGrace)
	}
}

// drainReceivers is for an exit, since syslog that has been taken off the network cannot be read again. It ends,
// because the listeners stop when the watch does.
func (w *Watch) drainReceivers(now time.Time) {
	for _, s := range w.streams {
		for s.receiver != nil && !s.caughtUp {
			s.read(now)
		}
	}
}

// promises returns a function that tells the senders, and the forwarder, that everything so far is safe. If a
// save fails, it is not called: the senders try again, and the forwarder goes on without.
func (w *Watch) promises() (keep func()) {
	owed := w.receiving.owed
	w.receiving.owed = nil
	var end int64
	if w.forwarder != nil {
		end = w.forwarder.End()
	}
	return func() {
		for _, acknowledge := range owed {
			acknowledge()
		}
		if w.forwarder != nil {
			w.forwarder.Release(end)
		}
	}
}

// isAwaited reports whether a sender or the forwarder waits for a checkpoint.
func (w *Watch) isAwaited() bool {
	if w.forwarder != nil {
		if records, _ := w.forwarder.Unsaved(); records {
			return true
		}
	}
	return len(w.receiving.owed) > 0
}
