package lines

import (
	"bytes"
	"strings"

	"github.com/tocsin/tocsin/parser"
)

// hole is what a run of NULs is shortened to. A crash leaves such a run between a torn line and the
// next record, so it separates lines without changing their numbers.
const hole = "\x00\x00"

// Counts says how much of a log was read.
type Counts struct {
	// Bytes is the size of the text, after decompression.
	Bytes int64
	// Lines is also the number of the last line.
	Lines int64
	// LinesCut counts the lines that were cut at parser.MaxLineLength.
	LinesCut int64
	// LinesOmitted counts the messages that journalctl left out of an export.
	LinesOmitted int64
}

// Splitter turns text into numbered lines. They have no line end, a space for each no-break space,
// and at most parser.MaxLineLength bytes.
type Splitter struct {
	// Add is given each line.
	Add func(parser.Line)
	Counts
}

// Split takes one or more whole lines. The last needs no newline. The lines share text's memory.
func (s *Splitter) Split(text string) {
	// Text that was pasted from a web page has no-break spaces.
	text = strings.ReplaceAll(text, "\u00a0", " ")
	hasNULs := strings.IndexByte(text, 0) >= 0
	for more := true; more; more = text != "" {
		line := text
		text = ""
		if end := strings.IndexByte(line, '\n'); end >= 0 {
			text = line[end+1:]
			line = line[:end]
		}
		s.Lines++
		if hasNULs && strings.Contains(line, hole) {
			s.addAroundHoles(line)
		} else {
			s.add(line)
		}
	}
}

func (s *Splitter) addAroundHoles(line string) {
	for piece := range strings.SplitSeq(line, hole) {
		piece = strings.TrimLeft(piece, "\x00")
		if piece != "" {
			s.add(piece)
		}
	}
}

func (s *Splitter) add(text string) {
	text = strings.TrimSuffix(text, "\r")
	if len(text) > parser.MaxLineLength {
		text = text[:parser.MaxLineLength]
		s.LinesCut++
	}
	s.Add(parser.Line{Text: text, Number: int(s.Lines)})
}

// ShortenHoles shortens each run of NULs in buf[from:], so that a hole of any size takes no memory.
// It works in place.
func ShortenHoles(buf []byte, from int) []byte {
	first := bytes.IndexByte(buf[from:], 0)
	if first < 0 {
		return buf
	}
	kept := buf[:from+first]
	for _, b := range buf[from+first:] {
		if b != 0 || !bytes.HasSuffix(kept, []byte(hole)) {
			kept = append(kept, b)
		}
	}
	return kept
}
