package follow

import (
	"cmp"
	"context"
	"errors"
	"io"
	"iter"
	"time"

	"github.com/tocsin/tocsin/internal/ingest/archive"
	"github.com/tocsin/tocsin/internal/ingest/lines"
	"github.com/tocsin/tocsin/parser"
)

// A file that is not plain text is read by the reader that scan uses. That reader cannot start in the
// middle, so the file's position is the number of lines given, and a new pass skips that many.

const (
	// smallFile is the size up to which a file is simply read again when it grows. It is more than the
	// reader looks ahead, even in UTF-16, so that a pass over a larger file can wait at the end.
	smallFile = 4 * lines.Lookahead
	// restPerByte spaces the passes over a large file that keeps changing: a second for each 10 MB.
	restPerByte = 100 * time.Nanosecond
)

// pass is one run of scan's reader over a file. It is a coroutine, which pauses after each batch.
type pass struct {
	next   func() ([]parser.Line, bool)
	stop   func()
	cancel context.CancelFunc

	data  io.Reader
	yield func([]parser.Line) bool

	// waits means that the pass pauses at the end of the file, and goes on when there is more.
	waits bool
	// final means that the writer has left the file, so its end is the end of the log.
	final bool
	// packed means that the file is whole at every moment, as a journal file is, or else damaged.
	packed bool
	// atEnd means that the pass has come to the end of a file that may grow.
	atEnd bool
	// truncation is set if compressed data ends too soon. It is a problem until the rest has come.
	truncation error

	limit      int // The pass pauses after this many bytes.
	skip       int // This many lines are still to be skipped.
	batch      []parser.Line
	size, seen int // These count the bytes and lines met since the last pause.
	damaged    int // This many damaged places have been passed.
	err        error
}

func startPass(p *part) *pass {
	ctx, cancel := context.WithCancel(context.Background())
	r := &pass{cancel: cancel, skip: p.Lines, packed: p.form == archive.Packed}
	r.waits = p.form == archive.Encoded && !p.compressed && p.Size-p.Head.At > smallFile
	r.next, r.stop = iter.Pull(func(yield func([]parser.Line) bool) {
		r.yield = yield
		data, err := decompressFrom(p.file, 0)
		if err != nil {
			r.err = err
			return
		}
		defer data.Close()
		r.data = data
		r.err = archive.ReadLog(ctx, r, p.Size, r.add, func() { r.damaged++ })
	})
	return r
}

// Read gives scan's reader the file's bytes, and decides what the end of the file means.
func (r *pass) Read(buf []byte) (int, error) {
	for {
		n, err := r.data.Read(buf)
		truncated := errors.Is(err, io.ErrUnexpectedEOF)
		switch {
		case r.final, r.packed, !truncated && !errors.Is(err, io.EOF):
			return n, err
		case n > 0:
			return n, nil
		case truncated:
			r.truncation = err
		}
		r.atEnd = true
		if !r.waits || !r.pause() {
			return 0, lines.ErrUnfinished
		}
		r.atEnd = false
	}
}

func (r *pass) add(line parser.Line) {
	if r.skip > 0 {
		r.skip--
	} else {
		r.batch = append(r.batch, line)
	}
	r.seen++
	r.size += len(line.Text)
	if r.seen >= batchLines || r.size >= r.limit {
		r.pause()
	}
}

// pause hands over the batch, and reports whether the pass is to go on.
func (r *pass) pause() bool {
	batch := r.batch
	r.batch = nil
	r.seen = 0
	r.size = 0
	return r.yield(batch)
}

func (r *pass) close() {
	r.cancel()
	r.stop()
}

// readDecoded returns the next lines of a part that is not plain text.
func (s *stream) readDecoded(p *part, finished bool, size int) []parser.Line {
	before := p.progress
	batch := p.advancePass(finished, s.now(), size)
	// A truncation during the read can have mixed old text with new.
	if !p.compressed && !p.intact() {
		p.progress = before
		p.detach()
		s.stale = true
		return nil
	}
	s.gaps += p.Damaged - before.Damaged
	for _, line := range batch {
		if len(line.Text) == parser.MaxLineLength {
			s.truncated++
		}
	}
	return batch
}

// advancePass runs the part's pass up to its next pause, and starts one if need be.
func (p *part) advancePass(finished bool, now time.Time, size int) []parser.Line {
	if p.pass == nil {
		p.pass = startPass(p)
	}
	p.pass.final = finished
	p.pass.limit = size
	batch, paused := p.pass.next()
	p.Damaged = max(p.Damaged, p.pass.damaged)
	if paused {
		p.stalled = p.pass.atEnd && p.pass.waits
	} else {
		batch = p.pass.batch
		p.endPass(now)
	}
	p.Lines += len(batch)
	// A position that was saved while the file was read as plain text counts the file's own lines.
	for len(batch) > 0 && batch[0].Number > 0 && batch[0].Number <= p.Newlines {
		batch = batch[1:]
	}
	return batch
}

func (p *part) endPass(now time.Time) {
	p.damage = nil
	if err := cmp.Or(p.pass.truncation, p.pass.err); err != nil && !errors.Is(err, lines.ErrUnfinished) {
		p.damage = explainContent(p.path, err)
	}
	p.drained = p.pass.final && !p.pass.atEnd
	p.stalled = true
	p.closeReaders()
	if p.Size > smallFile {
		p.restUntil = now.Add(time.Duration(p.Size) * restPerByte)
	}
}
