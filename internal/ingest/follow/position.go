package follow

import (
	"bytes"
	"crypto/sha256"
	"encoding/binary"
	"encoding/json"
	"io"
	"time"

	"github.com/tocsin/tocsin/internal/ingest/journal"
	"github.com/tocsin/tocsin/parser"
)

const (
	positionVersion = 1
	headLength      = 1024
	tailLength      = 256
)

// position is what a stream saves. It holds digests of the log's text, and none of the text.
type position struct {
	Version int `json:"version"`
	// Horizon is the time before which a file with no bookmark is not to be read.
	Horizon time.Time  `json:"horizon,omitzero"`
	Files   []bookmark `json:"files,omitempty"`
	// Member is set, and the other fields are not, for a log inside an archive.
	Member memberPosition `json:"member,omitzero"`
}

// bookmark says how to know a file again, and how much of it has been read. Offsets count
// uncompressed bytes.
type bookmark struct {
	ID       fileID `json:"id"`
	Size     int64  `json:"size"`
	Modified int64  `json:"modified"` // This is in Unix nanoseconds.
	Target   string `json:"target,omitempty"`

	First sample `json:"first,omitzero"` // A short copy is recognised by this first line.
	Head  sample `json:"head,omitzero"`
	progress

	Active  bool `json:"active,omitempty"`
	Pending bool `json:"pending,omitempty"` // It held bytes that had not been read.
	Settled bool `json:"settled,omitempty"` // It was rotated, read to its end and closed.
}

// progress is how much of a file has been read: Offset bytes of plain text, or Lines of any other form.
type progress struct {
	Offset   int64  `json:"offset"`
	Newlines int    `json:"newlines"`
	Tail     sample `json:"tail,omitzero"`      // These are the last bytes that were read.
	Skipping bool   `json:"skipping,omitempty"` // Offset is inside a line that was cut
	Lines    int    `json:"lines,omitempty"`
	Damaged  int    `json:"damaged,omitempty"` // This many damaged places have been counted as gaps.
	// Early is the end of a line at Offset that was given before it had a newline.
	Early int64 `json:"early,omitempty"`
}

// sample is the digest of a stretch of a file.
type sample struct {
	At     int64  `json:"at,omitempty"`
	Length int    `json:"length"`
	Sum    uint64 `json:"sum"`
}

func sampleOf(at int64, data []byte) sample {
	sum := sha256.Sum256(data)
	return sample{At: at, Length: len(data), Sum: binary.BigEndian.Uint64(sum[:])}
}

func sampleBefore(file io.ReaderAt, end int64) (sample, error) {
	data := make([]byte, min(end, tailLength))
	at := end - int64(len(data))
	_, err := file.ReadAt(data, at)
	return sampleOf(at, data), err
}

// check reports whether file holds the sample. The error is io.EOF if the file is too short.
func (s sample) check(file io.ReaderAt) (bool, error) {
	if s.Length == 0 {
		return true, nil
	}
	data := make([]byte, s.Length)
	_, err := file.ReadAt(data, s.At)
	return err == nil && sampleOf(s.At, data) == s, err
}

// head is a file's first bytes, after any NULs. A file begins with NULs if it was truncated under a
// writer that does not append.
type head struct {
	at   int64
	data []byte
}

func readHead(r io.Reader) (head, error) {
	var h head
	block := make([]byte, 4*headLength)
	for len(h.data) < headLength {
		n, err := r.Read(block)
		data := block[:n]
		if len(h.data) == 0 {
			data = bytes.TrimLeft(data, "\x00")
			h.at += int64(n - len(data))
		}
		h.data = append(h.data, data[:min(len(data), headLength-len(h.data))]...)
		if err != nil {
			return h.stable(), ignoreEOF(err)
		}
	}
	return h.stable(), nil
}

// stable returns the part of the head that stays the same while the file grows.
func (h head) stable() head {
	if id, offset := journal.FileID(h.data); id != nil {
		return head{at: h.at + offset, data: id}
	}
	return h
}

func (h head) holds(s sample) bool {
	return s.Length > 0 && s.Length <= len(h.data) && sampleOf(h.at, h.data[:s.Length]) == s
}

func (m *bookmark) setHead(h head) {
	if len(h.data) == 0 {
		return
	}
	m.Head = sampleOf(h.at, h.data)
	m.First = m.Head
	if end := bytes.IndexByte(h.data, '\n'); end >= 0 {
		m.First = sampleOf(h.at, h.data[:end+1])
	}
}

func (p position) encode() []byte {
	p.Version = positionVersion
	data, _ := json.Marshal(p) // Numbers, strings and a time of this era cannot fail.
	return data
}

func decodePosition(data []byte) (position, bool) {
	var p position
	if json.Unmarshal(data, &p) != nil || p.Version != positionVersion {
		return p, false
	}
	for _, s := range []sample{p.Member.First, p.Member.Last} {
		if s.At != 0 || s.Length < 0 || s.Length > parser.MaxLineLength {
			return p, false
		}
	}
	for _, m := range p.Files {
		for _, s := range []sample{m.First, m.Head, m.Tail} {
			if s.At < 0 || s.Length < 0 || s.Length > headLength || m.Offset < 0 {
				return p, false
			}
		}
	}
	return p, true
}
