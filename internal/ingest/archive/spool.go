package archive

import (
	"fmt"
	"io"
	"os"
)

// maxSpoolSize keeps a small archive that unpacks to a huge one from filling the disk.
const maxSpoolSize = 4 << 30

// Spool is a temporary file that has no name, so that it is gone however the process ends.
type Spool struct {
	file *os.File
	size int64
}

// NewSpool makes an empty spool in TMPDIR.
func NewSpool() (*Spool, error) {
	file, err := os.CreateTemp("", "tocsin-")
	if err != nil {
		return nil, spoolError(err)
	}
	if err := os.Remove(file.Name()); err != nil {
		file.Close()
		return nil, spoolError(err)
	}
	return &Spool{file: file}, nil
}

// Write appends to the spool.
func (s *Spool) Write(data []byte) (int, error) {
	if s.size+int64(len(data)) > maxSpoolSize {
		return 0, fmt.Errorf("it needs a temporary file of more than %d GiB: unpack it first", maxSpoolSize>>30)
	}
	n, err := s.file.Write(data)
	s.size += int64(n)
	if err != nil {
		return n, spoolError(err)
	}
	return n, nil
}

// Size is how much has been written.
func (s *Spool) Size() int64 { return s.size }

// Section returns a reader of what has been written from an offset on.
func (s *Spool) Section(from int64) *io.SectionReader {
	return io.NewSectionReader(s.file, from, s.size-from)
}

// Close frees the spool's space. Nothing is lost if that fails, so it returns no error.
func (s *Spool) Close() { s.file.Close() }

func spoolError(err error) error {
	return fmt.Errorf("cannot write a temporary file: %w: set TMPDIR to a writable folder that has room", err)
}
