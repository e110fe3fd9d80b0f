package follow

import (
	"bufio"
	"bytes"
	"errors"
	"io"

	"github.com/tocsin/tocsin/internal/ingest/lines"
	"github.com/tocsin/tocsin/parser"
)

const (
	batchBytes = 256 << 10
	batchLines = 4096
	bufferSize = 32 << 10
	// skipBytes is how much of a cut line one batch passes over.
	skipBytes = 16 << 20
)

// lineBatch gathers the lines of plain text, and keeps the byte offset at which the last one ends.
type lineBatch struct {
	progress
	start int64
	lines []parser.Line
	cut   int

	splitter lines.Splitter

	text []byte // This is the line that readLine is gathering.
	last []byte // These are the bytes that readLine took just before Offset.
}

func newLineBatch(from progress) *lineBatch {
	b := &lineBatch{progress: from, start: from.Offset}
	b.splitter.Add = func(line parser.Line) { b.lines = append(b.lines, line) }
	return b
}

func (b *lineBatch) full() bool {
	return len(b.lines) >= batchLines || b.Offset-b.start >= batchBytes
}

// add takes the text of the next line, without its newline.
func (b *lineBatch) add(text string) {
	b.splitter.Lines = int64(b.Newlines)
	b.splitter.Split(text)
}

// readLine takes one line in bounded memory. A line that is too long is given as soon as that is
// known, and later calls pass over its rest. A line with no newline is taken only if it is final.
func (b *lineBatch) readLine(r *bufio.Reader, final bool) error {
	if b.Skipping {
		return b.skipLine(r)
	}
	b.text = b.text[:0]
	var taken int64
	for {
		chunk, err := r.ReadSlice('\n')
		taken += int64(len(chunk))
		b.remember(chunk)
		b.text = lines.ShortenHoles(append(b.text, bytes.TrimSuffix(chunk, []byte{'\n'})...), len(b.text))
		tooLong := len(bytes.TrimSuffix(b.text, []byte{'\r'})) > parser.MaxLineLength
		if errors.Is(err, bufio.ErrBufferFull) {
			if !tooLong {
				continue
			}
		} else if err != nil && !tooLong && (taken == 0 || !final || !errors.Is(err, io.EOF)) {
			b.last = b.last[:len(b.last)-int(min(taken, int64(len(b.last))))]
			return err
		}
		b.add(string(b.text))
		b.Offset += taken
		if tooLong {
			b.cut++
		}
		if err == nil {
			b.Newlines++
		}
		b.Skipping = tooLong && err != nil
		return ignoreFullBuffer(err)
	}
}

func (b *lineBatch) skipLine(r *bufio.Reader) error {
	for b.Offset-b.start < skipBytes {
		chunk, err := r.ReadSlice('\n')
		b.Offset += int64(len(chunk))
		b.remember(chunk)
		if err == nil {
			b.Newlines++
			b.Skipping = false
		}
		if !errors.Is(err, bufio.ErrBufferFull) {
			return err
		}
	}
	return nil
}

func (b *lineBatch) remember(chunk []byte) {
	b.last = append(b.last, chunk[max(len(chunk)-tailLength, 0):]...)
	b.last = b.last[:copy(b.last, b.last[max(len(b.last)-tailLength, 0):])]
}

func ignoreFullBuffer(err error) error {
	if errors.Is(err, bufio.ErrBufferFull) {
		return nil
	}
	return err
}
