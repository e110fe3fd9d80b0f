package scan

import (
	"slices"
	"strings"

	"github.com/tocsin/tocsin/parser"
)

const (
	// A log's direction is judged by this many changes of second, within its first sampleBytes.
	sampleSteps = 16
	sampleBytes = 512 << 10
	// reverseBytes is how much of a newest-first log is turned round at once.
	reverseBytes = 1 << 20
	// lineOverhead is about the size of a parser.Line.
	lineOverhead = 128
)

// orderedParser is a parser that notices a newest-first log, and reads it a piece at a time, each
// from its end. Sorting alone would not do: `journalctl -r` reverses the lines of a multi-line
// record too, and records of the same second.
type orderedParser struct {
	options     parser.Options
	emit        func(*parser.Event)
	newestFirst *bool

	sample  *direction     // until the direction is known
	forward *parser.Parser // once it is known, unless lines are reversed
	held    []parser.Line
	size    int // of held
	// enveloped means that a line which starts with a blank is a part of the entry before it.
	enveloped bool
}

// newOrderedParser sets *newestFirst before it emits anything.
func newOrderedParser(options parser.Options, emit func(*parser.Event), newestFirst *bool) *orderedParser {
	sample := &direction{}
	sample.parser = parser.New(options, sample.event)
	return &orderedParser{options: options, emit: emit, newestFirst: newestFirst, sample: sample}
}

func (p *orderedParser) add(line parser.Line) {
	if p.forward != nil {
		p.forward.Add(line)
		return
	}
	if p.sample == nil && p.size >= reverseBytes && (p.size >= 2*reverseBytes || p.startsRecord(line)) {
		p.parseBackward()
	}
	p.held = append(p.held, line)
	p.size += len(line.Text) + lineOverhead
	if p.sample != nil {
		p.sample.parser.Add(line)
		if p.sample.settled() || p.size >= sampleBytes {
			p.decide()
		}
	}
}

func (p *orderedParser) flush() {
	if p.sample != nil {
		p.decide()
	}
	if p.forward != nil {
		p.forward.Flush()
	} else {
		p.parseBackward()
	}
}

func (p *orderedParser) decide() {
	d := p.sample
	d.parser.Flush()
	p.sample = nil
	p.enveloped = 2*d.enveloped > d.records
	*p.newestFirst = d.backward >= 2 && d.backward > 3*d.forward
	if *p.newestFirst && (p.enveloped || !hasRecordsTopDown(p.held)) {
		return
	}
	p.forward = parser.New(p.options, p.emit)
	for _, line := range p.held {
		p.forward.Add(line)
	}
	p.held = nil
}

// startsRecord reports whether line is unlikely to share a record with the last one held.
func (p *orderedParser) startsRecord(line parser.Line) bool {
	const stampLength = len("2006-01-02T15:04:05")
	last := p.held[len(p.held)-1]
	switch {
	case !line.Time.IsZero():
		return line.Time.Unix() != last.Time.Unix()
	case p.enveloped:
		return !isIndented(line) && !isIndented(last) && !strings.HasPrefix(line.Text, last.Text[:min(len(last.Text), stampLength)])
	}
	return strings.HasPrefix(last.Text, "20") || strings.HasPrefix(last.Text, "{") // a record's first line
}

func (p *orderedParser) parseBackward() {
	backward := parser.New(p.options, p.emit)
	end := len(p.held)
	for start, line := range slices.Backward(p.held) {
		if p.enveloped && start > 0 && line.Time.IsZero() && isIndented(line) {
			continue
		}
		for _, part := range p.held[start:end] {
			backward.Add(part)
		}
		end = start
	}
	backward.Flush()
	clear(p.held)
	p.held = p.held[:0]
	p.size = 0
}

func isIndented(line parser.Line) bool { return strings.HasPrefix(line.Text, " ") }

// hasRecordsTopDown tells a log viewer's export, which reverses whole records, from the output of tac.
func hasRecordsTopDown(lines []parser.Line) bool {
	for i := 1; i < len(lines); i++ {
		above := strings.TrimSpace(lines[i-1].Text)
		text := lines[i].Text
		if strings.HasPrefix(above, "Traceback ") && strings.HasPrefix(text, "  File ") ||
			strings.HasSuffix(above, "=") && strings.HasPrefix(text, "  | ") {
			return true
		}
	}
	return false
}

// direction counts which way time moves between the records of a host.
type direction struct {
	parser             *parser.Parser
	seconds            map[string]int64
	forward, backward  int
	records, enveloped int
}

func (d *direction) event(e *parser.Event) {
	d.records++
	if len(e.Body) < len(e.Text) && !strings.HasPrefix(strings.TrimSpace(e.Text), firstLine(e.Body)) {
		d.enveloped++
	}
	if e.Time.IsZero() {
		return
	}
	if d.seconds == nil {
		d.seconds = map[string]int64{}
	}
	now := e.Time.Unix()
	switch before, seen := d.seconds[e.Host]; {
	case seen && now > before:
		d.forward++
	case seen && now < before:
		d.backward++
	}
	d.seconds[e.Host] = now
}

func (d *direction) settled() bool {
	return d.forward+d.backward >= sampleSteps || 4*d.forward >= sampleSteps
}

func firstLine(text string) string {
	line, _, _ := strings.Cut(text, "\n")
	return strings.TrimSpace(line)
}
