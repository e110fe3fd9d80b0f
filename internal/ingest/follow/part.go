package follow

import (
	"bytes"
	"io"
	"os"
	"time"

	"github.com/tocsin/tocsin/internal/ingest/archive"
	"github.com/tocsin/tocsin/internal/ingest/lines"
)

// part is one file of a log. Without an open file it is only a bookmark, either settled or in search of
// its file.
type part struct {
	bookmark
	path       string
	file       *os.File
	compressed bool
	form       archive.Form
	listed     bool // it or its copy has a name in the log's folder

	quietSince time.Time
	stalled    bool  // the unread bytes hold no newline
	problem    error // The last read failed, and will be tried again.
	damage     error // The content cannot be read in full.

	decompressor *decompressor
	pass         *pass
	restUntil    time.Time // No new pass starts before this.
	drained      bool      // A compressed or decoded file was read to its end.
}

// decoded reports whether the part is read by scan's reader.
func (p *part) decoded() bool { return p.form != archive.Plain || p.Lines > 0 }

// byOffset reports whether the part's offset counts the very bytes that are in its file.
func (p *part) byOffset() bool { return !p.compressed && !p.decoded() }

// adopt takes over the candidate's open file.
func (p *part) adopt(c *candidate, now time.Time) {
	finished := c.isCompressedCopyOf(p)
	p.close()
	p.path = c.path
	p.file = c.file
	p.compressed = c.compressed
	p.form = c.form
	p.restUntil = time.Time{}
	c.file = nil
	p.ID = c.id
	p.Size = c.size
	p.Modified = c.modified.UnixNano()
	p.Active = c.active
	p.Settled = false
	p.stalled = false
	p.drained = finished
	p.quietSince = c.modified
	if c.modified.After(now) {
		p.quietSince = now
	}
	p.setHead(c.head)
	p.checkText()
	if p.byOffset() && p.Offset > p.Size {
		// The copy is shorter than what was read of its original.
		if tail, err := sampleBefore(p.file, p.Size); err == nil && !p.intact() {
			p.Offset = p.Size
			p.Tail = tail
		}
	}
}

func (p *part) setActive(active bool, now time.Time) {
	if p.Active && !active {
		p.quietSince = now
	}
	p.Active = active
}

func (p *part) unread() bool {
	if !p.byOffset() {
		return p.file != nil && !p.drained
	}
	return p.file != nil && p.Offset < p.Size
}

// intact reports false if the file has been truncated, even if it has grown again since.
func (p *part) intact() bool {
	for _, s := range []sample{p.Head, p.Tail} {
		if same, err := s.check(p.file); !same && ignoreEOF(err) == nil {
			return false
		}
	}
	return true
}

// refresh reports false if the file was truncated or got its first bytes. Either can mean that
// there is a new file to read before this one.
func (p *part) refresh(now func() time.Time) bool {
	info, err := p.file.Stat()
	if err != nil {
		p.detach() // as after a network file system lost it: the path is opened again
		return false
	}
	if info.Size() == p.Size && info.ModTime().UnixNano() == p.Modified {
		return true
	}
	if !p.compressed && (!p.intact() || p.decoded() && info.Size() < p.Size) {
		p.detach()
		return false
	}
	if p.pass != nil && !p.pass.waits || now().Before(p.restUntil) {
		return true // The change is noted when the next pass can start.
	}
	if p.compressed {
		p.closeReaders()
	}
	wasShort := p.Size-p.Head.At < lines.Lookahead
	p.Size = info.Size()
	p.Modified = info.ModTime().UnixNano()
	p.quietSince = now()
	p.stalled = false
	p.drained = false
	if wasShort && !p.refreshForm() {
		return false
	}
	if wasShort || p.damage != nil {
		p.checkText()
	}
	return p.compressed || p.Head.Length == headLength || p.refreshHead()
}

// refreshForm looks again at a file that may have been too short to show its form. It reports false
// if the file has proved to be an archive, which is no part of a log.
func (p *part) refreshForm() bool {
	form := formOf(p.file)
	if form == archive.Bundle {
		p.close()
		p.bookmark = bookmark{}
		return false
	}
	if !p.decoded() && form != archive.Plain {
		// What was read as plain text was the start of the first entry.
		p.progress = progress{}
	}
	p.form = form
	return true
}

// refreshHead samples more of the file's start. It reports false if that is new, or has changed.
func (p *part) refreshHead() bool {
	known := p.Head.Length > 0
	h, _ := readHead(from(p.file, 0)) // An error that lasts is reported when the file is read.
	if known && !h.holds(p.Head) {
		p.detach()
		return false
	}
	p.setHead(h)
	return known || p.Head.Length == 0
}

// checkText notes whether a file that would be read as plain text is binary at both its ends. A log
// that is merely damaged has text at one of them.
func (p *part) checkText() {
	if !p.byOffset() {
		return
	}
	binaryAt := func(offset int64) bool {
		data := make([]byte, headLength)
		n, _ := p.file.ReadAt(data, offset)
		return lines.IsBinary(data[:n])
	}
	p.damage = nil
	if binaryAt(p.Head.At) && binaryAt(max(p.Size-headLength, 0)) {
		p.damage = explainContent(p.path, errBinary)
	}
}

// detach leaves the bookmark to find the file that holds its content now.
func (p *part) detach() {
	p.Pending = p.unread()
	p.close()
}

// skipToEnd passes over the whole lines of a file that is older than the lookback, and counts them.
func (p *part) skipToEnd(now time.Time) {
	if p.decoded() {
		for p.unread() && !p.stalled {
			p.advancePass(false, now)
		}
		return
	}
	if p.compressed {
		p.drained = true
		return
	}
	var skipped progress
	r := io.NewSectionReader(p.file, 0, p.Size)
	block := make([]byte, batchBytes)
	for at := int64(0); ; {
		n, err := r.Read(block)
		if last := bytes.LastIndexByte(block[:n], '\n'); last >= 0 {
			skipped.Offset = at + int64(last) + 1
			skipped.Newlines += bytes.Count(block[:n], []byte{'\n'})
		}
		at += int64(n)
		if err != nil {
			break
		}
	}
	var err error
	if skipped.Tail, err = sampleBefore(p.file, skipped.Offset); err == nil {
		p.progress = skipped
	}
}

func (p *part) closeReaders() {
	if p.decompressor != nil {
		p.decompressor.Close()
		p.decompressor = nil
	}
	if p.pass != nil {
		p.pass.close()
		p.pass = nil
	}
}

func (p *part) close() {
	p.closeReaders()
	if p.file != nil {
		p.file.Close()
		p.file = nil
		p.problem = nil
		p.damage = nil
	}
}
