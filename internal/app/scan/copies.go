package scan

import (
	"encoding/binary"
	"fmt"
	"slices"

	"github.com/tocsin/tocsin/internal/copies"
	"github.com/tocsin/tocsin/parser"
)

const (
	// Copies are looked for among this many records and bytes at most.
	windowRecords = 8192
	windowBytes   = 4 << 20
)

// origin is a way by which records reach a scan. A record comes only once by each, so two equal
// records of one origin were really logged twice.
type origin struct {
	log, pass uint32
	shape     copies.Shape
}

// content is what the copies of a record have in common.
type content struct {
	host, product, text string
	line                int // only for an untimed record, which has nothing else to tell it from a repeat
}

// step is one thing for the engine: a record, or if that is nil a mark of a host's time.
type step struct {
	at      instant
	event   *parser.Event
	host    string
	reached instant

	record     parser.Event // what event points to, which saves an allocation
	content    content
	shape      copies.Shape
	repeats    *repeats
	superseded bool // by a fuller copy
}

// repeats are the distinct records in the window that have the same content, oldest first.
type repeats struct {
	records []*step
	gone    int // how many have left the window
	cursors []originCursor

	// Most records have no repeat, and need no more room than this.
	firstRecord [1]*step
	firstCursor [1]originCursor
}

// originCursor counts the repeats, gone or not, that an origin has brought or passed.
type originCursor struct {
	origin origin
	next   int
}

// copyFilter takes steps in order of time and passes them on, but each record only once.
type copyFilter struct {
	pass    func(*step)
	dropped int64

	window  []*step
	bytes   int
	repeats map[content]*repeats
}

func newCopyFilter(pass func(*step)) *copyFilter {
	return &copyFilter{pass: pass, repeats: map[content]*repeats{}}
}

// take is given what a selector encoded.
func (f *copyFilter) take(k key, payload []byte) error {
	if k.isMark {
		f.hold(&step{at: k.at, host: string(payload[markSize:]), reached: instant{k.line, int32(binary.LittleEndian.Uint32(payload))}})
		return nil
	}
	s := &step{at: k.at}
	if err := s.record.UnmarshalBinary(payload); err != nil {
		return fmt.Errorf("cannot read back a sorted record: %w", err)
	}
	f.record(k, s)
	return nil
}

func (f *copyFilter) record(k key, s *step) {
	e := &s.record
	s.event = e
	s.content = content{host: e.Host, product: e.Product}
	s.content.text, s.shape = copies.Content(e)
	if e.Time.IsZero() {
		s.content.line = e.Line
	}
	r := f.repeats[s.content]
	if r == nil {
		r = &repeats{}
		r.records = r.firstRecord[:0]
		r.cursors = r.firstCursor[:0]
		f.repeats[s.content] = r
	}
	s.repeats = r
	cursor := r.cursor(origin{k.log, k.pass, s.shape})
	for cursor.next = max(cursor.next, r.gone); cursor.next-r.gone < len(r.records); {
		earlier := &r.records[cursor.next-r.gone]
		cursor.next++
		if !sameMoment(*earlier, s) {
			continue
		}
		f.dropped++
		if s.shape > (*earlier).shape {
			(*earlier).superseded, *earlier = true, s
			f.hold(s)
		}
		return
	}
	cursor.next++
	r.records = append(r.records, s)
	f.hold(s)
}

func (r *repeats) cursor(o origin) *originCursor {
	at := slices.IndexFunc(r.cursors, func(c originCursor) bool { return c.origin == o })
	if at < 0 {
		r.cursors = slices.DeleteFunc(r.cursors, func(c originCursor) bool { return c.next <= r.gone })
		at = len(r.cursors)
		r.cursors = append(r.cursors, originCursor{origin: o})
	}
	return &r.cursors[at]
}

// sameMoment reports whether two times can be one record's.
func sameMoment(earlier, later *step) bool {
	a := instantOf(earlier.event.Time)
	b := instantOf(later.event.Time)
	if earlier.shape != later.shape {
		return max(a.seconds-b.seconds, b.seconds-a.seconds) <= copies.Lag
	}
	// The journal keeps the microseconds that syslog's file drops.
	return a == b || later.shape != copies.Stamped && a.seconds == b.seconds && (a.nanos == 0 || b.nanos == 0)
}

func (f *copyFilter) hold(s *step) {
	f.window = append(f.window, s)
	f.bytes += s.size()
	for len(f.window) > windowRecords || len(f.window) > 1 && f.bytes > windowBytes || s.at.seconds-f.window[0].at.seconds > copies.Lag {
		f.release()
	}
}

func (f *copyFilter) flush() {
	for len(f.window) > 0 {
		f.release()
	}
}

func (f *copyFilter) release() {
	s := f.window[0]
	f.window[0], f.window = nil, f.window[1:]
	f.bytes -= s.size()
	if s.superseded {
		return
	}
	if r := s.repeats; r != nil && len(r.records) > 0 {
		// A copy that took an earlier one's place is released later than its place suggests.
		n := slices.Index(r.records, s) + 1
		clear(r.records[:n])
		r.records = r.records[n:]
		r.gone = r.gone + n
		if len(r.records) == 0 {
			delete(f.repeats, s.content)
		}
	}
	f.pass(s)
}

func (s *step) size() int {
	if s.event == nil {
		return 0
	}
	return len(s.event.Text) + len(s.event.Body)
}
