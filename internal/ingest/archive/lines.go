package archive

import (
	"bytes"
	"io"
	"slices"
	"strings"

	"github.com/tocsin/tocsin/parser"
)

// blockSize is how much is read at once. A block becomes one string that its lines share, so a line
// costs no allocation, and one that the parser holds keeps no more than this alive.
const blockSize = 128 << 10

// readAhead is how many blocks may wait for the parser. Reading and decompressing go on beside it.
const readAhead = 4

// hole is what a run of NULs is shortened to. A crash leaves such a run between a torn line and the
// next record, so it parts lines, without changing their numbers.
const hole = "\x00\x00"

type lineSplitter struct {
	add    func(parser.Line)
	counts Counts
}

// readLines calls add with each line of r, without its line ending and cut to parser.MaxLineLength.
// After an error it still gives the line in hand.
func readLines(r io.Reader, add func(parser.Line)) (Counts, error) {
	s := lineSplitter{add: add}
	blocks := make(chan string, readAhead)
	var size int64
	var err error
	go func() {
		defer close(blocks)
		size, err = readBlocks(r, blocks)
	}()
	for block := range blocks {
		s.split(block)
	}
	s.counts.Bytes = size
	return s.counts, err
}

// readBlocks sends runs of whole lines, and returns how many bytes it read.
func readBlocks(r io.Reader, blocks chan<- string) (size int64, err error) {
	buf := make([]byte, 0, blockSize) // begins with an unfinished line
	for {
		held := len(buf)
		if held > blockSize/2 {
			buf = slices.Grow(buf, blockSize)
		}
		n, err := r.Read(buf[held:min(cap(buf), held+blockSize)])
		size += int64(n)
		buf = shortenHoles(buf[:held+n], held)
		if last := bytes.LastIndexByte(buf[held:], '\n'); last >= 0 {
			end := held + last + 1
			blocks <- string(buf[:end])
			buf = buf[:copy(buf, buf[end:])]
		}
		// Two more bytes show that the line was too long, even if the first is a carriage return.
		buf = buf[:min(len(buf), parser.MaxLineLength+2)]
		if err != nil {
			blocks <- string(buf)
			return size, ignoreEOF(err)
		}
	}
}

func (s *lineSplitter) split(block string) {
	block = strings.ReplaceAll(block, "\u00a0", " ") // as a paste from a web page has them
	hasHoles := strings.Contains(block, hole[:1])
	for block != "" {
		line := block
		if end := strings.IndexByte(block, '\n'); end >= 0 {
			line = block[:end]
			block = block[end+1:]
		} else {
			block = ""
		}
		s.counts.Lines++
		if !hasHoles || !strings.Contains(line, hole) {
			s.line(line)
			continue
		}
		for part := range strings.SplitSeq(line, hole) {
			if part != "" {
				s.line(part)
			}
		}
	}
}

func (s *lineSplitter) line(text string) {
	text = strings.TrimSuffix(text, "\r")
	if len(text) > parser.MaxLineLength {
		text = text[:parser.MaxLineLength]
		s.counts.LinesCut++
	}
	s.add(parser.Line{Text: text, Number: int(s.counts.Lines)})
}

// shortenHoles works in place, on the bytes from index from on.
func shortenHoles(buf []byte, from int) []byte {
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
