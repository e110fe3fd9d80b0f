package scan

import (
	"encoding/binary"

	"github.com/tocsin/tocsin/parser"
	"github.com/tocsin/tocsin/rules"
)

// selector hands to the sorter what the engine must see of one log.
type selector struct {
	log    *logFile
	set    *rules.Set
	sorter *sorter
	shard  Shard

	records uint32 // handed over so far
	encoded []byte
}

func (s *selector) record(e *parser.Event, clock *hostClock) error {
	if !s.takes(e.Host) || !s.set.Wants(e) {
		return nil
	}
	var err error
	if s.encoded, err = e.AppendBinary(s.encoded[:0]); err != nil {
		return err
	}
	s.records++
	k := key{line: int64(e.Line), serial: s.records, pass: clock.pass}
	if !e.Time.IsZero() {
		k.at = clock.place
	}
	if s.log.newestFirst {
		k.line = -k.line
		k.pass = 0
	}
	return s.sorter.add(s.log, k, s.encoded)
}

func (s *selector) takes(host string) bool { return !s.log.shared || s.shard.has(host) }

// markSize is that of a mark's nanoseconds, which its host follows.
const markSize = 4

// mark sorts where it became known, and so does not put an orderly log out of order.
func (s *selector) mark(clock *hostClock, reached, known instant) error {
	if !s.takes(clock.host) {
		return nil
	}
	if known.before(reached) {
		known = reached // or a time that stands out would end the alerts that come before it
	}
	s.encoded = binary.LittleEndian.AppendUint32(s.encoded[:0], uint32(reached.nanos))
	s.encoded = append(s.encoded, clock.host...)
	return s.sorter.add(s.log, key{at: known, isMark: true, line: reached.seconds}, s.encoded)
}
