package journal

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"

	"github.com/tocsin/tocsin/parser"
)

// ReadFile reads one journal file from front to back. The lines have no Number. It gives what it can of a
// damaged file, and then an error. An error from emit ends the read and is returned as it is.
// It calls damaged as it passes each damaged place.
func ReadFile(r io.Reader, emit func(parser.Line) error, damaged func()) (Summary, error) {
	lines := lineMaker{emit: emit}
	d, err := newDecoder(r, damaged)
	for more := err == nil; more; {
		more, err = d.next()
		if more {
			if err := lines.add(&d.entry); err != nil {
				return lines.summary, err
			}
		}
	}
	return lines.summary, cmp.Or(lines.flush(), err)
}

// openFile is one of several files, standing at an entry.
type openFile struct {
	*decoder
	file *os.File
}

func (f openFile) before(other openFile) bool {
	return cmp.Or(f.entry.time.Compare(other.entry.time), cmp.Compare(f.number, other.number)) < 0
}

// fileMerge reads files in order of time. It opens a file only when its first entry is due.
type fileMerge struct {
	unopened []header // They are sorted by the time of their first entry.
	open     []openFile
	problems []error
}

// ReadFiles is like ReadFile for several files, whose entries it merges by time. An entry that two of
// them hold is read once. Its error has one part for each file that was unreadable or damaged.
func ReadFiles(paths []string, emit func(parser.Line) error) (Summary, error) {
	var m fileMerge
	defer func() {
		for _, f := range m.open {
			f.file.Close()
		}
	}()
	for _, path := range paths {
		if head, err := readHeader(path); err != nil {
			m.problems = append(m.problems, explainDenial(err))
		} else {
			m.unopened = append(m.unopened, head)
		}
	}
	slices.SortFunc(m.unopened, func(a, b header) int {
		return cmp.Or(a.began.Compare(b.began), cmp.Compare(a.path, b.path))
	})
	lines := lineMaker{emit: emit}
	var last decoder
	for at := m.earliest(); at >= 0; at = m.earliest() {
		if d := m.open[at].decoder; d.number != last.number || d.sequence != last.sequence {
			last.number = d.number
			last.sequence = d.sequence
			if err := lines.add(&d.entry); err != nil {
				return lines.summary, err
			}
		}
		m.advance(at)
	}
	return lines.summary, cmp.Or(lines.flush(), errors.Join(m.problems...))
}

// earliest returns which open file has the next entry, or -1 at the end.
func (m *fileMerge) earliest() int {
	for {
		first := -1
		for i, f := range m.open {
			if first < 0 || f.before(m.open[first]) {
				first = i
			}
		}
		if len(m.unopened) == 0 || first >= 0 && m.unopened[0].began.After(m.open[first].entry.time) {
			return first
		}
		m.openNext()
	}
}

func (m *fileMerge) openNext() {
	path := m.unopened[0].path
	m.unopened = m.unopened[1:]
	file, err := os.Open(path)
	if err != nil {
		m.problems = append(m.problems, explainDenial(err))
		return
	}
	d, err := newDecoder(file, func() {})
	if err != nil {
		file.Close()
		m.problems = append(m.problems, fmt.Errorf("%s: %w", path, err))
		return
	}
	m.open = append(m.open, openFile{decoder: d, file: file})
	m.advance(len(m.open) - 1)
}

func (m *fileMerge) advance(at int) {
	f := m.open[at]
	more, err := f.next()
	if err != nil {
		m.problems = append(m.problems, fmt.Errorf("%s: %w", f.file.Name(), err))
	}
	if !more {
		f.file.Close()
		m.open = slices.Delete(m.open, at, at+1)
	}
}
