package journal

import (
	"io"

	"github.com/tocsin/tocsin/parser"
)

// Place is where an entry is in a journal. It is zero if the entry has no cursor.
type Place struct {
	// Sequence names a series of numbered entries, which runs on across rotations.
	Sequence string
	Number   uint64
}

// ReadUpload is like [ReadExport] for the stream that systemd-journal-upload sends. It gives only the lines
// that following the journal would, each with its entry's place, and nothing of an entry that is cut short.
// It also calls damaged where journald says that it dropped a wanted unit's entries.
func ReadUpload(r io.Reader, units []string, emit func(parser.Line, Place) error, damaged func()) (Summary, error) {
	selector, err := newSelector(units)
	if err != nil {
		return Summary{}, err
	}
	decoder := exportDecoder{text: newText(r), strict: true}
	var place Place
	nextWanted := func(e *entry) error {
		for {
			*e = entry{}
			if err := decoder.next(e); err != nil {
				*e = entry{}
				return err
			}
			if selector.reportsLoss(e) {
				damaged()
			}
			if selector.wants(e) {
				at, _ := parseCursor(e.cursor)
				place = Place{Sequence: at.sequence, Number: at.number}
				e.number = 0 // A line of the request is nothing to cite.
				e.numberSpans = false
				return nil
			}
		}
	}
	return readText(nextWanted, func(line parser.Line) error { return emit(line, place) }, damaged)
}
