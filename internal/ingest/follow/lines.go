package follow

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"strings"

	"github.com/tocsin/tocsin/parser"
)

const (
	batchBytes = 256 << 10
	batchLines = 4096
	bufferSize = 32 << 10
	// skipBytes is how much of a cut line one batch passes over.
	skipBytes = 16 << 20
)

// hole is what a run of NULs is shortened to. A crash leaves one between a torn line and the next
// record, so it parts lines without changing their numbers.
const hole = "\x00\x00"

// lineBatch gathers lines, and the progress that they amount to.
type lineBatch struct {
	progress
	start int64
	lines []parser.Line
	cut   int

	text []byte // the line that readLine is gathering
	last []byte // the bytes that readLine took just before Offset
}

func (b *lineBatch) full() bool {
	return len(b.lines) >= batchLines || b.Offset-b.start >= batchBytes
}

func (b *lineBatch) add(text string) {
	if !strings.Contains(text, hole) {
		b.addPiece(text)
		return
	}
	for piece := range strings.SplitSeq(text, hole) {
		piece = strings.TrimLeft(piece, hole[:1])
		if piece != "" {
			b.addPiece(piece)
		}
	}
}

func (b *lineBatch) addPiece(text string) {
	text = strings.TrimSuffix(text, "\r")
	if len(text) > parser.MaxLineLength {
		text = text[:parser.MaxLineLength]
	}
	b.lines = append(b.lines, parser.Line{Text: text, Number: b.Newlines + 1})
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
		b.text = appendShortened(b.text, bytes.TrimSuffix(chunk, []byte{'\n'}))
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

func appendShortened(text, chunk []byte) []byte {
	if bytes.IndexByte(chunk, 0) < 0 {
		return append(text, chunk...)
	}
	for _, c := range chunk {
		if c != 0 || !bytes.HasSuffix(text, []byte(hole)) {
			text = append(text, c)
		}
	}
	return text
}

func ignoreFullBuffer(err error) error {
	if errors.Is(err, bufio.ErrBufferFull) {
		return nil
	}
	return err
}
