package follow

import (
	"time"

	"github.com/tocsin/tocsin/internal/ingest/archive"
	"github.com/tocsin/tocsin/internal/ingest/lines"
)

// intact reports false if the file has been truncated, even if it has grown again since.
func (p *part) intact() bool {
	for _, s := range []sample{p.Head, p.Tail} {
		if same, err := s.check(p.file); !same && ignoreEOF(err) == nil {
			return false
		}
	}
	return true
}

// refresh notes the file's size and time. It reports false if the file was truncated or got its first
// bytes. Either can mean that there is a new file to read before this one.
func (p *part) refresh(now func() time.Time) bool {
	info, err := p.file.stat()
	if err != nil {
		p.detach() // It moved while it had no descriptor, or a network file system has lost it.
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
