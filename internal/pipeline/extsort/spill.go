package extsort

import (
	"bufio"
	"container/heap"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
)

// mergeWidth is how many runs of one level are merged into one of the next. It keeps the number of
// runs, each of which needs a buffer in the last merge, logarithmic in the input.
const mergeWidth = 64

// spill is a temporary file of sorted runs. It holds unmasked log text, so only its owner can read
// it, and it has no name once it is open: not even a crash leaves it behind.
type spill struct {
	file *os.File
	size int64
	runs []sortedRun
}

type sortedRun struct {
	start, size int64
	level       int
}

// write appends the run that produce visits.
func (s *spill) write(level int, produce func(visitFunc) error) error {
	if s.file == nil {
		file, err := os.CreateTemp("", "tocsin-scan-")
		if err != nil {
			return spillError(err)
		}
		s.file = file
		if err := os.Remove(file.Name()); err != nil {
			return spillError(err)
		}
	}
	run := sortedRun{start: s.size, level: level}
	w := bufio.NewWriterSize(io.NewOffsetWriter(s.file, s.size), 64<<10)
	header := make([]byte, 0, headerSize)
	err := produce(func(k key, payload []byte) error {
		run.size += int64(headerSize + len(payload))
		// The writer keeps its error for the next call.
		_, _ = w.Write(appendHeader(header, k, len(payload)))
		_, err := w.Write(payload)
		return err
	})
	if err == nil {
		err = w.Flush()
	}
	if err != nil {
		return spillError(err)
	}
	s.size += run.size
	s.runs = append(s.runs, run)
	return nil
}

// compact merges the runs of each level that is full.
func (s *spill) compact(compare func(a, b key) int) error {
	for len(s.runs) >= mergeWidth {
		first := len(s.runs) - mergeWidth
		runs := slices.Clone(s.runs[first:])
		if runs[0].level != runs[mergeWidth-1].level {
			break
		}
		s.runs = s.runs[:first]
		merged := func(visit visitFunc) error { return s.merge(runs, compare, visit) }
		if err := s.write(runs[0].level+1, merged); err != nil {
			return err
		}
	}
	return nil
}

func (s *spill) merge(runs []sortedRun, compare func(a, b key) int, visit visitFunc) error {
	h := &cursorHeap{compare: compare}
	for _, run := range runs {
		c := &runCursor{r: bufio.NewReaderSize(io.NewSectionReader(s.file, run.start, run.size), 16<<10)}
		if err := c.next(); err == nil {
			heap.Push(h, c)
		} else if !errors.Is(err, io.EOF) {
			return spillError(err)
		}
	}
	var payload []byte
	for h.Len() > 0 {
		c := h.cursors[0]
		var err error
		if payload, err = c.readPayload(payload); err != nil {
			return spillError(err)
		}
		if err := visit(c.key, payload); err != nil {
			return err
		}
		switch err := c.next(); {
		case err == nil:
			heap.Fix(h, 0)
		case errors.Is(err, io.EOF):
			heap.Pop(h)
		default:
			return spillError(err)
		}
	}
	return nil
}

func (s *spill) close() {
	if s.file != nil {
		s.file.Close()
	}
}

func spillError(err error) error {
	return fmt.Errorf("cannot sort the records in a temporary file (set TMPDIR to a folder with room): %w", err)
}

// cursorHeap has the run with the earliest key on top.
type cursorHeap struct {
	cursors []*runCursor
	compare func(a, b key) int
}

func (h *cursorHeap) Len() int           { return len(h.cursors) }
func (h *cursorHeap) Less(i, j int) bool { return h.compare(h.cursors[i].key, h.cursors[j].key) < 0 }
func (h *cursorHeap) Swap(i, j int)      { h.cursors[i], h.cursors[j] = h.cursors[j], h.cursors[i] }
func (h *cursorHeap) Push(c any)         { h.cursors = append(h.cursors, c.(*runCursor)) }

func (h *cursorHeap) Pop() any {
	last := h.cursors[len(h.cursors)-1]
	h.cursors = h.cursors[:len(h.cursors)-1]
	return last
}
