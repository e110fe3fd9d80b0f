package journal

import (
	"encoding/binary"
	"encoding/hex"
	"errors"
	"io"
	"os"
	"time"
)

// These offsets in a journal file's header come from systemd's "Journal File Format".
const (
	fileIDOffset      = 24
	sequenceIDOffset  = 72
	headerSizeOffset  = 88
	arenaSizeOffset   = 96
	lastNumberOffset  = 160
	firstNumberOffset = 168
	minHeaderSize     = 208
)

const idSize = 16

var errNotJournal = errors.New("not a journal file, or its header is damaged")

// header is what a journal file says of itself. The live readers silently skip a file that they
// cannot read, and only its header tells such a file from an empty one.
type header struct {
	path        string
	began       time.Time // This is when its first entry was written.
	sequence    string
	first, last uint64 // These are the sequence numbers of its first and last entries.
	truncated   bool
}

func readHeader(path string) (header, error) {
	file, err := os.Open(path)
	if err != nil {
		return header{}, err
	}
	defer file.Close()
	var data [minHeaderSize]byte
	_, err = file.ReadAt(data[:], 0)
	if errors.Is(err, io.EOF) || err == nil && !IsFile(data[:]) {
		err = errNotJournal
	}
	if err != nil {
		return header{}, &os.PathError{Op: "read", Path: path, Err: err}
	}
	// A writer grows the file before it updates the header, so the size is taken second.
	info, err := file.Stat()
	if err != nil {
		return header{}, err
	}
	number := func(offset int) uint64 { return binary.LittleEndian.Uint64(data[offset:]) }
	size := int64(number(headerSizeOffset) + number(arenaSizeOffset))
	return header{
		sequence:  hex.EncodeToString(data[sequenceIDOffset:headerSizeOffset]),
		first:     number(firstNumberOffset),
		last:      number(lastNumberOffset),
		path:      path,
		began:     time.UnixMicro(int64(number(headTimeOffset))),
		truncated: info.Size() < size,
	}, nil
}

// Began returns when a journal file's first entry was written, or the zero time if it cannot be read.
func Began(path string) time.Time {
	head, _ := readHeader(path)
	return head.began
}

// FileID returns the bytes that identify the journal file that begins with head, and their offset. The
// rest of its header changes as it grows. The ID is nil if head is not a journal file's.
func FileID(head []byte) (id []byte, offset int64) {
	if !IsFile(head) || len(head) < fileIDOffset+idSize {
		return nil, 0
	}
	return head[fileIDOffset : fileIDOffset+idSize], fileIDOffset
}
