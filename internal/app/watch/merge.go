package watch

import (
	"slices"
	"time"
)

const (
	// workSlice is how long the loop reads before it lets others look at its state.
	workSlice = 50 * time.Millisecond
	// maxQueued is how many steps of one log may wait out their reorder delay.
	maxQueued = 4096
)

// poll brings the list of streams up to date.
func (w *Watch) poll() {
	for _, s := range w.streams {
		s.gone = true
	}
	for _, f := range w.feeds {
		for _, from := range f.Poll() {
			s := w.byName[from.Name()]
			if s == nil {
				s = w.newStream(f, from)
				w.byName[from.Name()] = s
				w.streams = append(w.streams, s)
			}
			s.Stream = from
			s.gone = false
			s.caughtUp = false
		}
	}
	w.streams = slices.DeleteFunc(w.streams, func(s *stream) bool {
		if !s.gone {
			return false
		}
		s.parser.Flush()
		s.caughtUp = true
		if len(s.queue) > 0 {
			return false
		}
		delete(w.byName, s.Name())
		w.dirty = true
		return true
	})
}

// merge reads the logs and gives their records to the engine in order of time, until all are caught up
// or its time is over. It reports which.
func (w *Watch) merge(now time.Time) (caughtUp bool) {
	for steps := 0; ; steps++ {
		var earliest *stream
		crowded := false
		behind := false
		waiting := false
		for _, s := range w.streams {
			// A backlog is read only as far as it is needed, so none is ever buffered.
			if !s.caughtUp && (len(s.queue) == 0 || !w.catchingUp && len(s.queue) < maxQueued) {
				s.read(time.Now())
				steps = 0
			}
			behind = behind || !s.caughtUp
			switch {
			case len(s.queue) == 0:
				waiting = waiting || !s.caughtUp
			case earliest == nil || s.queue[0].at.Before(earliest.queue[0].at):
				earliest = s
			}
			crowded = crowded || len(s.queue) >= maxQueued
		}
		// A live log that floods must not hold back the others for as long as it does.
		blocked := waiting && w.catchingUp
		switch {
		case earliest != nil && !blocked && (crowded || !earliest.queue[0].ready.After(now)):
			w.apply(earliest)
		case !behind:
			return true
		}
		if steps%64 == 0 && time.Since(now) > workSlice {
			return false
		}
	}
}

// drain gives the engine all that is queued, ready or not.
func (w *Watch) drain() {
	for {
		var earliest *stream
		for _, s := range w.streams {
			if len(s.queue) > 0 && (earliest == nil || s.queue[0].at.Before(earliest.queue[0].at)) {
				earliest = s
			}
		}
		if earliest == nil {
			return
		}
		w.apply(earliest)
	}
}

func (w *Watch) drained() bool {
	return !slices.ContainsFunc(w.streams, func(s *stream) bool { return len(s.queue) > 0 })
}

func (w *Watch) apply(s *stream) {
	switch next := s.pop(); {
	case next.event == nil:
		w.publish(w.engine.AdvanceHost(next.host, next.at))
	case w.twins.isCopy(next.event):
		w.duplicates++
	default:
		w.publish(w.engine.Observe(next.event))
	}
}
