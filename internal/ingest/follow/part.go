package follow

import (
	"bytes"
	"io"
	"time"

	"github.com/tocsin/tocsin/internal/ingest/archive"
)

// part is one file of a log. If it has no open file, then either it was read to its end and is settled,
// or its bookmark is waiting to be matched with a file.
type part struct {
	bookmark
	path       string
	file       *handle
	compressed bool
	form       archive.Form
	listed     bool // It or its copy has a name in the log's folder.

	quietSince time.Time
	stalled    bool  // The unread bytes do not complete a line.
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

// detach closes the file and keeps the bookmark, to be matched with whichever file holds its content now.
func (p *part) detach() {
	p.Pending = p.unread()
	p.close()
}

// skipToEnd passes over the whole lines of a file that is older than the lookback, and counts them.
func (p *part) skipToEnd(now time.Time) {
	if p.decoded() {
		for p.unread() && !p.stalled {
			p.advancePass(false, now, batchBytes)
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
	if skipped.Offset < p.Size {
		skipped.Early = p.Size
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
		p.file.close()
		p.file = nil
		p.problem = nil
		p.damage = nil
	}
}
