package scan

import (
	"github.com/tocsin/tocsin/parser"
	"github.com/tocsin/tocsin/rules"
)

// selector hands to the sorter what the engine must see of one log.
type selector struct {
	log    *logFile
	set    *rules.Set
	sorter *sorter

	records uint32 // handed over so far
	encoded []byte
}

func (s *selector) record(e *parser.Event, clock *hostClock) error {
	if !s.set.Wants(e) {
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
		k.line, k.pass = -k.line, 0
	}
	return s.sorter.add(s.log, k, s.encoded)
}

func (s *selector) mark(host string, at instant) error {
	s.encoded = append(s.encoded[:0], host...)
	return s.sorter.add(s.log, key{at: at, isMark: true}, s.encoded)
}
