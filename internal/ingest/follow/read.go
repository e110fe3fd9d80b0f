package follow

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"runtime"
	"strconv"

	"github.com/nxadm/tail"

	"github.com/tocsin/tocsin/parser"
)

// archive is a compressed file that is partly read.
type archive struct {
	io.Closer
	reader *bufio.Reader
}

// readPart returns a part's next lines, and moves its mark past them.
func (s *stream) readPart(p *part, finished bool) []parser.Line {
	b := lineBatch{progress: p.progress, start: p.Offset}
	if p.compressed {
		s.readArchive(p, &b)
	} else if !s.readPlain(p, &b, finished) {
		return nil
	}
	p.progress = b.progress
	s.truncated += b.cut
	return b.lines
}

func (s *stream) readArchive(p *part, b *lineBatch) {
	var err error
	if p.archive == nil {
		var data io.ReadCloser
		if data, err = decompressFrom(p.file, p.Offset); err == nil {
			p.archive = &archive{data, bufio.NewReaderSize(data, bufferSize)}
		}
	}
	for err == nil && !b.full() {
		err = b.readLine(p.archive.reader, true)
	}
	if len(b.last) > 0 {
		b.Tail = sampleOf(b.Offset-int64(len(b.last)), b.last)
	}
	if err != nil {
		p.closeArchive()
		p.drained = true
		if !errors.Is(err, io.EOF) {
			s.gaps++
		}
	}
}

// readPlain reports whether the batch can be trusted.
func (s *stream) readPlain(p *part, b *lineBatch, finished bool) bool {
	err := s.fill(p, b, finished)
	if err == nil {
		b.Tail, err = sampleBefore(p.file, b.Offset)
	}
	// A truncation during the pass can have mixed old text with new.
	if errors.Is(err, io.EOF) || !p.intact() {
		p.detach()
		s.stale = true
		return false
	}
	p.problem = nil
	if err != nil {
		p.problem = explain(p.path, err)
	}
	return err == nil
}

// fill lets nxadm/tail read the lines that it safely can. It holds a line whole, however long, and
// reads one ahead, so a very long line and the one before it are read here.
func (s *stream) fill(p *part, b *lineBatch, finished bool) error {
	if s.window == nil {
		s.window = make([]byte, batchBytes)
	}
	unread := p.Size - p.Offset
	window := s.window[:min(unread, batchBytes)]
	if _, err := p.file.ReadAt(window, p.Offset); err != nil {
		return err
	}
	safe := bytes.LastIndexByte(window, '\n') + 1
	if safe > 0 && unread > batchBytes {
		safe = bytes.LastIndexByte(window[:safe-1], '\n') + 1
	}
	if safe > 0 && !b.Skipping {
		return tailPass(p, b, window[:safe])
	}
	err := b.readLine(bufio.NewReaderSize(io.NewSectionReader(p.file, p.Offset, unread), bufferSize), finished)
	p.stalled = errors.Is(err, io.EOF)
	return ignoreEOF(err)
}

// tailPass reads the whole lines in expected. It gives nxadm/tail the descriptor and not the path,
// and does not let it follow: by itself it drops the end of a rotated file, and can exit the process.
func tailPass(p *part, b *lineBatch, expected []byte) error {
	pass, err := tail.TailFile(descriptorFolder()+"/"+strconv.Itoa(int(p.file.Fd())), tail.Config{
		Location:  &tail.SeekInfo{Offset: p.Offset},
		MustExist: true,
		Logger:    tail.DiscardingLogger,
	})
	if missing(err) {
		return errNoProc
	} else if err != nil {
		return err
	}
	b.lines = make([]parser.Line, 0, min(bytes.Count(expected, []byte{'\n'}), batchLines))
	for line := range pass.Lines {
		length := len(line.Text)
		if length >= len(expected) || expected[length] != '\n' || string(expected[:length]) != line.Text {
			break // the file was rewritten
		}
		b.add(line.Text)
		b.Offset += int64(length) + 1
		b.Newlines++
		expected = expected[length+1:]
		if len(expected) == 0 || b.full() {
			break
		}
	}
	return pass.Stop()
}

func descriptorFolder() string {
	if runtime.GOOS == "linux" {
		return "/proc/self/fd"
	}
	return "/dev/fd"
}
