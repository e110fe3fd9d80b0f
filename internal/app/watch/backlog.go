package watch

import (
	"time"

	"github.com/tocsin/tocsin/internal/ingest/source"
)

// floodBytes is the least backlog that can be a flood.
const floodBytes = 16 << 20

// backlog measures how far the reading of a log is behind its writer. It goes in laps, each of which
// reads what the log held when the lap began.
type backlog struct {
	since time.Time // Everything that was written before this has been read. It is zero when caught up.

	lapBegan         time.Time
	lapSize, lapLeft int64
	// flooding means that the log grows faster than it is read, so it is no use waiting for its end.
	flooding bool
}

func (b *backlog) note(batch source.Batch, now time.Time) {
	if batch.CaughtUp {
		*b = backlog{}
		return
	}
	if b.since.IsZero() {
		b.since = now
	}
	for _, line := range batch.Lines {
		b.lapLeft -= int64(len(line.Text)) + 1
	}
	if b.lapLeft > 0 {
		return
	}
	if b.lapSize > 0 {
		b.since = b.lapBegan
		b.flooding = batch.Unread >= max(b.lapSize, floodBytes)
	}
	b.lapBegan = now
	b.lapSize = batch.Unread
	b.lapLeft = batch.Unread
}
