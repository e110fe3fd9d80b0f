package follow

import (
	"errors"
	"io"
	"math"
	"time"

	"github.com/tocsin/tocsin/internal/ingest/archive"
	"github.com/tocsin/tocsin/internal/ingest/decompress"
)

// candidate is a listed file on its way to being matched with a part.
type candidate struct {
	entry
	part *part

	file       *handle // It is nil if a stat was enough to recognise the file.
	compressed bool
	head       head
	form       archive.Form
}

var errReplaced = errors.New("the file was replaced while it was being opened")

func (c *candidate) open(d *descriptors) error {
	file := &handle{descriptors: d, path: c.path, id: c.id}
	c.file = file
	magic := make([]byte, decompress.MagicLength)
	n, err := file.ReadAt(magic, 0)
	if ignoreEOF(err) != nil {
		return err
	}
	c.compressed = decompress.Detect(magic[:n]) != decompress.None
	c.form = formOf(file)
	if !c.compressed {
		c.head, err = readHead(from(file, 0))
		return err
	}
	// Damage is counted as a gap when reading reaches it.
	if data, err := decompressFrom(file, 0); err == nil {
		c.head, _ = readHead(data)
		data.Close()
	}
	return nil
}

func (c *candidate) close() {
	if c.file != nil {
		c.file.close()
		c.file = nil
	}
}

// unchanged reports whether the file still begins as it did when it was opened.
func (c *candidate) unchanged() bool {
	if c.file == nil || c.compressed {
		return true
	}
	same, _ := sampleOf(c.head.at, c.head.data).check(c.file)
	return same
}

// likeness is how well a file's content agrees with a bookmark.
type likeness int

const (
	unlike likeness = iota
	// shorter is a copy made before the last lines that were read had been written.
	shorter
	alike
)

func (c *candidate) compare(p *part) likeness {
	if !c.head.holds(p.Head) {
		if len(c.head.data) < p.Head.Length && c.head.holds(p.First) {
			return shorter
		}
		return unlike
	}
	if c.compressed && (p.file != nil || c.isCompressedCopyOf(p)) {
		return alike // This avoids decompressing a whole file at each rotation.
	}
	switch same, err := c.holds(p.Tail); {
	case same:
		return alike
	case errors.Is(err, io.EOF), errors.Is(err, io.ErrUnexpectedEOF):
		return shorter
	}
	return unlike
}

// isCompressedCopyOf relies on compressors giving their output the time of their input, some to the second.
func (c *candidate) isCompressedCopyOf(p *part) bool {
	return c.compressed && p.Settled && p.Head.Length == headLength && c.modified.Unix() == time.Unix(0, p.Modified).Unix()
}

func (c *candidate) holds(s sample) (bool, error) {
	if !c.compressed || s.Length == 0 {
		return s.check(c.file)
	}
	r, err := decompressFrom(c.file, s.At)
	if err != nil {
		return false, err
	}
	defer r.Close()
	data := make([]byte, s.Length)
	_, err = io.ReadFull(r, data)
	return err == nil && sampleOf(s.At, data) == s, err
}

// isCopyOf reports whether c is the copy that copytruncate makes of a file before truncating it.
func (c *candidate) isCopyOf(original *handle) bool {
	if c.compressed || original == nil {
		return false
	}
	end, err := sampleBefore(c.file, c.size)
	sameEnd, _ := end.check(original)
	sameHead, _ := sampleOf(c.head.at, c.head.data).check(original)
	return err == nil && sameEnd && sameHead
}

// formOf returns the form of a file's content, below one layer of compression if it has any.
func formOf(file io.ReaderAt) archive.Form {
	data, err := decompressFrom(file, 0)
	if err != nil {
		return archive.Plain // Reading it meets the same error.
	}
	defer data.Close()
	return archive.FormOf(data)
}

func from(file io.ReaderAt, offset int64) io.Reader {
	return io.NewSectionReader(file, offset, math.MaxInt64-offset)
}

func decompressFrom(file io.ReaderAt, offset int64) (io.ReadCloser, error) {
	var budget decompress.Budget
	plain, err := decompress.NewReader(budget.Earning(from(file, 0)))
	if err != nil {
		return nil, err
	}
	r := struct {
		io.Reader
		io.Closer
	}{Reader: budget.Spending(plain), Closer: plain}
	if _, err := io.CopyN(io.Discard, r, offset); err != nil {
		r.Close()
		return nil, err
	}
	return r, nil
}

func ignoreEOF(err error) error {
	if errors.Is(err, io.EOF) {
		return nil
	}
	return err
}
