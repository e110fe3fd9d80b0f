package scan

import (
	"cmp"
	"slices"
	"sync"

	"github.com/tocsin/tocsin/internal/ingest/logname"
)

// sortMemory is how many bytes of records are sorted in memory. More go to a temporary file.
const sortMemory = 4 << 20

// key places a record or a mark in the order in which the engine sees them.
type key struct {
	at     instant
	line   int64  // negative in a newest-first log; for a mark, the second that its host has reached
	serial uint32 // parts records that share a line, as a journal entry's can
	pass   uint32 // see hostClock
	log    uint32 // an index into sorter.logs, which the order of reading decides
	isMark bool
}

// item is a key and where its payload is.
type item struct {
	key
	start, length uint32
}

const itemSize = 48

// sorter orders records by time, then by log and line, in bounded memory. Several goroutines may
// add to it.
type sorter struct {
	memory int

	mu       sync.Mutex
	logs     []*logFile
	indexes  map[*logFile]uint32
	items    []item
	payloads []byte
	spilled  spill
	handOver *handOver // nil unless the records go on as they come
}

func (s *sorter) add(log *logFile, k key, payload []byte) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	k.log = s.index(log)
	if len(s.items) > 0 && len(s.payloads)+len(payload)+itemSize*len(s.items) > s.memory {
		if err := s.spill(); err != nil {
			return err
		}
	}
	s.items = append(s.items, item{k, uint32(len(s.payloads)), uint32(len(payload))})
	s.payloads = append(s.payloads, payload...)
	return nil
}

func (s *sorter) index(log *logFile) uint32 {
	index, known := s.indexes[log]
	if !known {
		if s.indexes == nil {
			s.indexes = map[*logFile]uint32{}
		}
		index = uint32(len(s.logs))
		s.indexes[log] = index
		s.logs = append(s.logs, log)
	}
	return index
}

func (s *sorter) compare(a, b key) int {
	switch {
	case a.at != b.at:
		return a.at.compare(b.at)
	case a.isMark && !b.isMark:
		return 1
	case b.isMark && !a.isMark:
		return -1
	case a.log != b.log:
		// Equal names are members of one archive, which are read in turn.
		return cmp.Or(logname.Compare(s.logs[a.log].name, s.logs[b.log].name), cmp.Compare(a.log, b.log))
	}
	return cmp.Or(cmp.Compare(a.line, b.line), cmp.Compare(a.serial, b.serial))
}

// visitFunc is given keys in order. The payload is valid only during the call.
type visitFunc func(k key, payload []byte) error

func (s *sorter) drainMemory(visit visitFunc) error {
	slices.SortFunc(s.items, func(a, b item) int { return s.compare(a.key, b.key) })
	for _, it := range s.items {
		if err := visit(it.key, s.payloads[it.start:][:it.length]); err != nil {
			return err
		}
	}
	s.items = s.items[:0]
	s.payloads = s.payloads[:0]
	return nil
}

func (s *sorter) spill() error {
	if s.handOver != nil {
		return s.passOn(len(s.items) - len(s.items)/4) // the rest allows for some disorder
	}
	if err := s.spilled.write(0, s.drainMemory); err != nil {
		return err
	}
	return s.spilled.compact(s.compare)
}

// drain visits all that was added, but for skipped logs. Nothing may be added during or after it.
func (s *sorter) drain(visit visitFunc) error {
	unlessSkipped := func(k key, payload []byte) error {
		if s.logs[k.log].skipped {
			return nil
		}
		return visit(k, payload)
	}
	if len(s.spilled.runs) == 0 {
		return s.drainMemory(unlessSkipped)
	}
	if err := s.spill(); err != nil {
		return err
	}
	s.items = nil
	s.payloads = nil
	return s.spilled.merge(s.spilled.runs, s.compare, unlessSkipped)
}

func (s *sorter) close() { s.spilled.close() }
