package parser

import (
	"cmp"
	"strings"
	"time"

	"github.com/tocsin/tocsin/internal/base/product"
)

// MaxLineLength is the most bytes of a line that are read.
const MaxLineLength = 1 << 20

const (
	// joinRecords is how many other records may come between two lines of one.
	joinRecords = 64
	// joinSeconds is how far apart a carrier's times for the lines of one record may be.
	joinSeconds = 2
	// A record waits for a later one to show its time or its product behind this many others at most.
	waitRecords = 1024
	waitBytes   = 4 << 20
	// maxLayers is how many carriers may have wrapped a line.
	maxLayers = 6
)

// Line is one line of a log, without its line ending.
type Line struct {
	Text    string
	Number  int
	Arrived time.Time // when the line was read, if the log is being followed live

	// What a journal says of the line. Stream tells apart the writers that share a tag.
	Time                    time.Time
	Host, Unit, Tag, Stream string
}

// Options say what the log itself may leave out.
type Options struct {
	Source  string // the name to cite the log by
	Host    string
	Product string
	// Location is the zone of times that name none. The default is the local zone.
	Location *time.Location
	// Year is that of the first time that names none. The default is the last one that does not put
	// it after Reference.
	Year int
	// Reference is when the log was last written. The default is now.
	Reference time.Time
}

// Parser reads one source. It is not safe for concurrent use.
type Parser struct {
	options   Options
	emit      func(*Event)
	origins   origins
	calendar  calendar
	held      queue
	untimed   int       // among the held records
	lastTime  time.Time // of the last record that was emitted
	prefix    string    // the unknown prefix that the last record was found behind
	restoring bool      // no record is released or dated again
	pieces    map[string]*cutLine
}

// New returns a parser that calls emit with each event, in the order of their first lines. The event
// is valid only during the call. An event is held back while more lines may join it, so call
// [Parser.Flush] at the end of the log.
func New(options Options, emit func(*Event)) *Parser {
	p := &Parser{options: options, emit: emit, origins: origins{defaultHost: options.Host}}
	p.origins.reset()
	p.calendar = calendar{
		location: cmp.Or(options.Location, time.Local), locationGiven: options.Location != nil,
		year: options.Year, reference: cmp.Or(options.Reference, time.Now()).Unix(),
	}
	return p
}

// Add reads the next line.
func (p *Parser) Add(line Line) {
	line.Text = line.Text[:min(len(line.Text), MaxLineLength)]
	var u unwrapped
	u.read(line.Text)
	if u.partial || len(p.pieces) > 0 {
		if !p.assemble(&line, &u) {
			return
		}
	}
	p.place(&line, &u)
}

// place makes a line a record, or a part of one.
func (p *Parser) place(line *Line, u *unwrapped) {
	if !u.found && p.prefix != "" {
		u.skipPrefixLike(p.prefix)
	}
	writer := p.origins.of(line, &u.envelope)
	if !u.found || u.header.stamp.kind == noStamp {
		if p.joinOrSearch(line, u, writer) {
			return
		}
		writer = p.origins.of(line, &u.envelope)
	}
	p.prefix = u.prefix
	p.start(line, u, writer)
	p.release()
}

// joinOrSearch deals with a line that may be a part of a record, and reports whether that is all it
// is. If not, it has looked for a header behind an unknown prefix.
func (p *Parser) joinOrSearch(line *Line, u *unwrapped, writer *origin) bool {
	r := p.openRecord(line, u, writer)
	if !u.found && (r == nil || !r.inValue(u.body)) && writer.kind != tagForeign && writer.kind != tagSystem {
		u.search()
	}
	// "panic:" is repeated inside a panic.
	nested := r != nil && r.dialect == dialectPanic && u.header.dialect == dialectPanic && u.body != u.header.rest
	if r == nil || u.found && !nested || !r.continuedBy(u.body) {
		return trimBlanks(u.body) == ""
	}
	r.join(line.Text, u.body)
	r.arrived = line.Arrived
	p.held.bytes += len(line.Text) + 1
	p.release()
	return true
}

// openRecord returns the held record that the line could join.
func (p *Parser) openRecord(line *Line, u *unwrapped, writer *origin) *record {
	// journalctl prints a message's later lines with no prefix.
	anonymous := !u.present && line.Time.IsZero()
	outer := u.outerStamp(line)
	stream := cmp.Or(line.Stream, u.stream)
	for i := p.held.length - 1; i >= max(p.held.length-joinRecords-1, 0); i-- {
		r := p.held.at(i)
		if anonymous || r.origin == writer && r.stream == stream {
			if !r.hasRoom(line.Text) || apart(r.outer, outer) {
				return nil
			}
			return r
		}
	}
	return nil
}

func apart(a, b stamp) bool {
	return a.kind != noStamp && a.kind == b.kind && max(a.seconds-b.seconds, b.seconds-a.seconds) > joinSeconds
}

func (p *Parser) start(line *Line, u *unwrapped, writer *origin) {
	h := &u.header
	if !u.found {
		h.rest = trimBlanks(u.body)
	}
	r := p.held.push()
	*r = record{}
	r.Host = writer.host
	r.Program = writer.program
	r.Source = p.options.Source
	r.Line = line.Number
	r.Module = h.module
	r.Text = line.Text
	r.Body = u.body
	r.Level = h.level
	r.dialect = h.dialect
	r.origin = writer
	r.stream = cmp.Or(line.Stream, u.stream)
	r.outer = u.outerStamp(line)
	r.rest = h.rest
	r.arrived = line.Arrived
	r.journaled = !line.Time.IsZero()
	if h.host != "" {
		r.Host = h.host
	}
	writer.attribute(&r.Event, h, p.options.Product)
	if r.Product == product.Salt && r.dialect == dialectHclog {
		// A paste has lost the padding that marks Salt's levels.
		_, message, _ := strings.Cut(r.Body, "]")
		r.dialect = dialectSalt
		r.Module = ""
		r.rest = trimBlanks(message)
	}
	p.held.bytes += len(line.Text)
	p.date(r, h.stamp)
}

// date gives a new record its time, and lets the held ones learn from it.
func (p *Parser) date(r *record, inner stamp) {
	clock := r.origin.clock
	if r.outer.unset() {
		r.outer = stamp{}
	}
	switch {
	case inner.kind != noStamp && !inner.unset():
		first := clock.seen.outer.kind == noStamp
		r.Time = p.calendar.innerTime(inner, r.outer, clock, r.arrived)
		if first && clock.seen.outer.kind != noStamp && !p.restoring {
			p.redate()
		}
	case r.outer.kind != noStamp:
		r.Time = p.calendar.outerTime(r.outer, clock)
		r.provisional = r.outer.kind != absolute && clock.seen.outer.kind == noStamp
	case !r.arrived.IsZero():
		r.Time = r.arrived.UTC()
	default:
		p.untimed++
		return
	}
	for ; p.untimed > 0; p.untimed-- {
		p.held.at(p.held.length - 1 - p.untimed).lender = p.untimed
	}
}

// redate goes back over the guessed times when a host's year and zone have become known.
func (p *Parser) redate() {
	calendar := p.calendar
	for i := p.held.length - 1; i >= 0; i-- {
		if r := p.held.at(i); r.provisional {
			r.Time = calendar.outerTime(r.outer, r.origin.clock)
			r.provisional = r.origin.clock.seen.outer.kind == noStamp
		}
	}
}

// release emits the oldest records for as long as nothing more can be learned of them.
func (p *Parser) release() {
	for p.held.length > 1 && !p.restoring {
		oldest := p.held.at(0)
		newest := p.held.at(p.held.length - 1)
		if p.held.length < waitRecords && p.held.bytes < waitBytes {
			ended := p.held.length > joinRecords || oldest.origin == newest.origin && oldest.stream == newest.stream ||
				apart(oldest.outer, newest.outer) && oldest.origin.clock == newest.origin.clock
			if !ended || p.waits(oldest) {
				return
			}
		}
		p.emitOldest()
	}
}

// waits reports whether a later record may yet show the oldest one's time or product.
func (p *Parser) waits(r *record) bool {
	if !r.arrived.IsZero() {
		return false
	}
	timed := p.held.at(r.lender)
	return timed.provisional || timed.Time.IsZero() || r.Product == "" && !r.Foreign && r.origin.learned == "" ||
		timed.suspect() && p.nextOfHost(r.lender) == nil
}

func (p *Parser) emitOldest() {
	r := p.held.at(0)
	p.held.bytes -= len(r.Text)
	if r.joined != nil {
		p.held.bytes -= len(r.joined.text) - len(r.Text)
	}
	p.settleTime(r)
	r.finish()
	p.emit(&r.Event)
	r.Text = ""
	r.Body = ""
	r.rest = ""
	r.Message = ""
	r.attrs = ""
	r.Module = ""
	r.stream = ""
	r.joined = nil // frees the lines
	p.held.pop()
}

// Flush emits every held record.
func (p *Parser) Flush() {
	p.flushPieces(func(*cutLine) bool { return true })
	for p.held.length > 0 {
		p.emitOldest()
	}
}

// FlushIdle emits the records whose last line arrived before the given time. Call it while following
// a log, so that the last record does not wait for another.
func (p *Parser) FlushIdle(before time.Time) {
	p.flushPieces(func(c *cutLine) bool { return c.line.Arrived.Before(before) })
	for p.held.length > 0 && p.held.at(0).arrived.Before(before) {
		p.emitOldest()
	}
}
