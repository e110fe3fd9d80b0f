package extsort

import (
	"errors"
	"slices"

	"github.com/tocsin/tocsin/internal/pipeline"
)

// ErrOutOfOrder means that [Stream] has passed on items which a full sort would not have, or not so soon.
var ErrOutOfOrder = errors.New("the log is not in order")

// stream is a sorter's state while it passes items on instead of spilling them.
type stream struct {
	relay relay
	last  key
	begun bool
}

// Stream is for input that is likely to be in order already, as one large log is. It feeds the deduplicator
// on another goroutine while fill is still adding to the sorter, and needs no temporary file.
//
// Items still pass through memory, where small disorder is mended. If one comes too late for that, the
// result is [ErrOutOfOrder], and the caller must throw away what it made of the items.
func Stream(memory int, fill func(*Sorter) error, to *pipeline.Deduplicator) error {
	s := &Sorter{memory: memory / (batches + 1), stream: &stream{relay: newRelay()}}
	delivered := make(chan error)
	go func() { delivered <- s.stream.relay.deliver(to) }()
	err := fill(s)
	if err == nil && slices.ContainsFunc(s.logs, func(log *Log) bool { return log.Skipped }) {
		err = ErrOutOfOrder
	}
	if err == nil {
		err = s.passOn(len(s.unsorted.entries))
	}
	close(s.stream.relay.full)
	return errors.Join(err, <-delivered)
}

// passOn sends on the earliest items in memory, and keeps the rest.
func (s *Sorter) passOn(count int) error {
	if count == 0 {
		return nil
	}
	s.sortMemory()
	sorted := s.unsorted
	if s.stream.begun && s.compare(sorted.entries[0].key, s.stream.last) < 0 {
		return ErrOutOfOrder
	}
	s.stream.begun = true
	s.stream.last = sorted.entries[count-1].key
	s.unsorted = <-s.stream.relay.spare
	if count < len(sorted.entries) {
		s.unsorted.reserve(s.memory)
	}
	for _, e := range sorted.entries[count:] {
		s.unsorted.add(e.key, sorted.payload(e))
	}
	sorted.entries = sorted.entries[:count]
	s.stream.relay.full <- sorted
	return nil
}
