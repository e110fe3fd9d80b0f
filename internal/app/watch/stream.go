package watch

import (
	"cmp"
	"strings"
	"time"

	"github.com/tocsin/tocsin/internal/app/checkpoint"
	"github.com/tocsin/tocsin/internal/ingest/logname"
	"github.com/tocsin/tocsin/internal/ingest/source"
	"github.com/tocsin/tocsin/parser"
)

const (
	// recordIdle is how long a record waits for a further line of its own.
	recordIdle = 150 * time.Millisecond
	// reorderDelay is how long a live record waits for an earlier one from another log. It must outlast
	// recordIdle and a poll.
	reorderDelay = 300 * time.Millisecond
	// maxMarkedHosts bounds the hosts whose last time one stream remembers.
	maxMarkedHosts = 20_000
)

// step is one thing for the engine: a record, or if that is nil, a time that a host has reached.
type step struct {
	event *parser.Event
	host  string
	at    time.Time
	ready time.Time
}

// stream is one log on its way to the engine.
type stream struct {
	source.Stream
	watch  *Watch
	feed   *feed
	parser *parser.Parser

	position []byte
	// fresh means that it has no position from an earlier run, and that what it holds is history.
	fresh    bool
	caughtUp bool
	gone     bool
	modified time.Time // of the file being read
	arrived  time.Time // of the latest lines
	reached  map[string]*time.Time
	queue    []step
}

func (w *Watch) newStream(f *feed, from source.Stream) *stream {
	name := from.Name()
	sources := &w.options.Sources
	s := &stream{Stream: from, watch: w, feed: f, reached: map[string]*time.Time{}}
	options := parser.Options{Source: name, Host: sources.Host, Location: sources.Location}
	if f.isFiles {
		options.Product = logname.Split(name).Product()
	}
	s.parser = parser.New(options, s.take)
	saved := w.parked[name]
	delete(w.parked, name)
	s.position = saved.Position
	s.fresh = saved.Position == nil && w.catchingUp
	if saved.Parser != nil {
		if err := s.parser.Restore(saved.Parser); err != nil {
			w.log.Warn("a record that was half read before the restart is lost", "log", name, "cause", err)
		}
	}
	return s
}

// read parses the stream's next lines.
func (s *stream) read(now time.Time) {
	batch := s.Read()
	s.caughtUp = batch.CaughtUp
	s.modified = cmp.Or(batch.Modified, s.modified)
	if batch.Position != nil {
		s.position = batch.Position
		s.watch.dirty = true
	}
	s.feed.lines += uint64(len(batch.Lines))
	for _, line := range batch.Lines {
		if !s.watch.catchingUp {
			line.Arrived = now
		}
		s.parser.Add(line)
	}
	if len(batch.Lines) > 0 {
		s.arrived = now
	}
	if s.caughtUp {
		s.parser.FlushIdle(now.Add(-recordIdle))
	}
}

// take queues what the engine must see of a record.
func (s *stream) take(e *parser.Event) {
	w := s.watch
	if !e.Foreign && !e.Recognized() {
		s.feed.unrecognized++
	}
	if e.Time.IsZero() {
		e.Time = cmp.Or(s.modified, time.Now()).UTC()
	}
	if s.fresh && e.Time.Before(w.history.oldest) {
		return
	}
	w.recent.count(e, s.arrived)
	next := step{at: e.Time}
	if !w.catchingUp {
		next.ready = s.arrived.Add(reorderDelay)
	}
	if w.options.Rules.Wants(e) {
		next.event = e.Clone()
		s.queue = append(s.queue, next)
		w.dirty = true
	} else if !s.caughtUp || w.catchingUp {
		s.mark(e, next)
	}
}

// mark tells of a backlog's progress, by a time that two records in a row bear out.
func (s *stream) mark(e *parser.Event, next step) {
	last := s.reached[e.Host]
	if last == nil {
		if len(s.reached) >= maxMarkedHosts {
			clear(s.reached)
		}
		s.reached[strings.Clone(e.Host)] = new(e.Time)
		return
	}
	if last.Before(e.Time) {
		next.at = *last
	}
	if last.Unix() != e.Time.Unix() {
		next.host = strings.Clone(e.Host)
		s.queue = append(s.queue, next)
	}
	*last = e.Time
}

func (s *stream) pop() step {
	next := s.queue[0]
	s.queue[0], s.queue = (step{}), s.queue[1:]
	if len(s.queue) == 0 {
		s.queue = nil
	}
	return next
}

func (s *stream) save(mask func(string) string) (checkpoint.Stream, error) {
	held, err := s.parser.Snapshot(mask)
	return checkpoint.Stream{Position: s.position, Parser: held}, err
}
