package archive

import (
	"context"
	"io"
)

// stickyReader stops when its context ends, and repeats its first error, which a peek would
// otherwise use up.
type stickyReader struct {
	ctx context.Context
	r   io.Reader
	err error
}

func (s *stickyReader) Read(p []byte) (n int, err error) {
	if s.err == nil {
		s.err = s.ctx.Err()
	}
	if s.err == nil {
		n, s.err = s.r.Read(p)
	}
	return n, s.err
}

// memberReader repeats its first error too, and names the archive's format in it.
type memberReader struct {
	r      io.Reader
	format string
	err    error
}

func (m *memberReader) Read(p []byte) (n int, err error) {
	if m.err == nil {
		n, err = m.r.Read(p)
		m.err = archiveError(m.format, err)
	}
	return n, m.err
}

// progressReader reports how much of a file has been read, in order through r or out of order through at.
type progressReader struct {
	r      io.Reader
	at     io.ReaderAt
	report func(n int)
	total  int64
}

func (p *progressReader) Read(buf []byte) (int, error) {
	n, err := p.r.Read(buf)
	p.total += int64(n)
	p.report(n)
	return n, err
}

func (p *progressReader) ReadAt(buf []byte, offset int64) (int, error) {
	n, err := p.at.ReadAt(buf, offset)
	p.total += int64(n)
	p.report(n)
	return n, err
}

// interruptible lets ctx end the reading of a pipe or a terminal. Opening or reading one cannot be
// cancelled, so a goroutine does it, and stays until the call in hand returns.
func interruptible(ctx context.Context, open func() (io.ReadCloser, error)) func() (io.ReadCloser, error) {
	return func() (io.ReadCloser, error) {
		r, w := io.Pipe()
		stop := context.AfterFunc(ctx, func() { w.CloseWithError(ctx.Err()) })
		go func() {
			defer stop()
			source, err := open()
			if err == nil {
				defer source.Close()
				_, err = io.Copy(w, source)
			}
			w.CloseWithError(err)
		}()
		return r, nil
	}
}
