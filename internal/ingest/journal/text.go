package journal

import (
	"bufio"
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"

	"github.com/tocsin/tocsin/internal/ingest/lines"
	"github.com/tocsin/tocsin/parser"
)

// maxValueLength is how much of a value is kept. The extra bytes hold a field's name, and show
// that a message was too long.
const maxValueLength = parser.MaxLineLength + 128

// ReadExport decodes the output of `journalctl -o export`. A line's Number is its line in r.
//
// It calls damaged as it reads on past damage or a message that was left out, and then returns an error
// that says where the first damage was. An error from r or emit ends the read and is
// returned as it is.
func ReadExport(r io.Reader, emit func(parser.Line) error, damaged func()) (Summary, error) {
	decoder := exportDecoder{text: newText(r)}
	return readText(decoder.next, emit, damaged)
}

// ReadJSON is like ReadExport for the output of `journalctl -o json`, json-pretty, json-seq and
// json-sse.
func ReadJSON(r io.Reader, emit func(parser.Line) error, damaged func()) (Summary, error) {
	decoder := jsonDecoder{text: newText(r)}
	return readText(decoder.next, emit, damaged)
}

// syntaxError is damage that a decoder can read past. The entry holds what came before it.
type syntaxError struct {
	line  int
	cause string
}

func (e *syntaxError) Error() string { return fmt.Sprintf("line %d: %s", e.line, e.cause) }

// readText gives the lines of the entries that next decodes.
func readText(next func(*entry) error, emit func(parser.Line) error, damaged func()) (Summary, error) {
	maker := lineMaker{emit: emit}
	var firstDamage error
	var e entry
	places := 0
	for {
		e = entry{}
		err := next(&e)
		// The entry in hand, and a long line that is held, may yet be completed.
		unfinished := errors.Is(err, lines.ErrUnfinished)
		if err == nil || e.message != "" && !unfinished {
			if err := maker.add(&e); err != nil {
				return maker.summary, err
			}
		}
		if err == nil {
			if e.omitted {
				damaged()
			}
			continue
		}
		if _, isDamage := errors.AsType[*syntaxError](err); isDamage {
			damaged()
			places++
			firstDamage = cmp.Or(firstDamage, err)
			continue
		}
		if places > 1 {
			firstDamage = fmt.Errorf("%w (and %d more damaged places)", firstDamage, places-1)
		}
		if unfinished {
			return maker.summary, cmp.Or(firstDamage, err)
		}
		if errors.Is(err, io.EOF) {
			err = firstDamage
		}
		err = cmp.Or(maker.flush(), err)
		return maker.summary, err
	}
}

// text is an input that knows which line it is on, and hands out its buffer for scanning in bulk.
type text struct {
	in   *bufio.Reader
	line int
	err  error // This is why the input ended.
}

func newText(r io.Reader) *text {
	return &text{in: bufio.NewReaderSize(r, 64<<10), line: 1}
}

// peek returns the next n bytes, or fewer at the end of the input.
func (t *text) peek(n int) []byte {
	if t.err != nil {
		n = min(n, t.in.Buffered())
	}
	data, err := t.in.Peek(n)
	if err != nil {
		t.err = err
	}
	return data
}

// buffered returns at least one byte, or none at the end of the input.
func (t *text) buffered() []byte {
	if t.in.Buffered() == 0 {
		t.peek(1)
	}
	return t.peek(t.in.Buffered())
}

// skip passes over bytes that have been peeked at. The caller counts the lines among them.
func (t *text) skip(n int) {
	_, _ = t.in.Discard(n) // It cannot fail on buffered bytes.
}

// appendLine appends the rest of the line, and reports whether it had a newline.
func (t *text) appendLine(value []byte) ([]byte, bool) {
	for data := t.buffered(); len(data) > 0; data = t.buffered() {
		if end := bytes.IndexByte(data, '\n'); end >= 0 {
			value = appendBounded(value, data[:end]...)
			t.skip(end + 1)
			t.line++
			return value, true
		}
		value = appendBounded(value, data...)
		t.skip(len(data))
	}
	return value, false
}

// appendBytes appends the next n bytes, and reports whether there were that many.
func (t *text) appendBytes(value []byte, n uint64) ([]byte, bool) {
	for n > 0 {
		data := t.buffered()
		if len(data) == 0 {
			return value, false
		}
		data = data[:min(uint64(len(data)), n)]
		value = appendBounded(value, data...)
		t.line += bytes.Count(data, []byte("\n"))
		t.skip(len(data))
		n -= uint64(len(data))
	}
	return value, true
}

// cutShort is the error for an input that ends inside the entry that began on a line.
func (t *text) cutShort(line int) error {
	if errors.Is(t.err, io.EOF) {
		return &syntaxError{line: line, cause: "the file ends inside this journal entry"}
	}
	return t.err
}

func appendBounded(value []byte, data ...byte) []byte {
	return append(value, data[:min(len(data), maxValueLength-len(value))]...)
}
