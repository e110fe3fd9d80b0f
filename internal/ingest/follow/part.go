package follow

import (
	"bytes"
	"io"
	"os"
	"time"
)

// part is one file of a log. Without an open file it is only a mark, either settled or in search of
// its file.
type part struct {
	mark
	path       string
	file       *os.File
	compressed bool
	listed     bool // it or its copy has a name in the log's folder

	quietSince time.Time
	stalled    bool // the unread bytes hold no newline
	problem    error

	archive *archive
	drained bool // a compressed file was read to its end
}

// adopt takes over the candidate's open file.
func (p *part) adopt(c *candidate, now time.Time) {
	finished := c.isArchiveOf(p)
	p.close()
	p.file = c.file
	p.compressed = c.compressed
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
	if !p.compressed && p.Offset > p.Size {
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
	if p.compressed {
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
	if p.compressed {
		p.closeArchive()
		p.drained = false
	} else if !p.intact() {
		p.detach()
		return false
	}
	p.Size = info.Size()
	p.Modified = info.ModTime().UnixNano()
	p.quietSince = now()
	p.stalled = false
	if p.compressed || p.Head.Length == headLength {
		return true
	}
	known := p.Head.Length > 0
	h, _ := readHead(from(p.file, 0)) // reading reports an error that lasts
	if known && !h.holds(p.Head) {
		p.detach()
		return false
	}
	p.setHead(h)
	return known || p.Head.Length == 0
}

// detach leaves the mark to find the file that holds its content now.
func (p *part) detach() {
	p.Pending = p.unread()
	p.close()
}

// skipToEnd passes over the whole lines of a file that is older than the lookback, and counts them.
func (p *part) skipToEnd() {
	p.drained = p.compressed
	if p.compressed {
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

func (p *part) closeArchive() {
	if p.archive != nil {
		p.archive.Close()
		p.archive = nil
	}
}

func (p *part) close() {
	p.closeArchive()
	if p.file != nil {
		p.file.Close()
		p.file = nil
		p.problem = nil
	}
}
