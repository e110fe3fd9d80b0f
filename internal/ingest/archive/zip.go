package archive

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"math"
	"strings"
	"time"

	"github.com/klauspost/compress/flate"
)

// A zip archive is read from the front, by its members' own headers. archive/zip starts from the
// directory at the end, which a pipe or another archive cannot seek to and a truncated file lacks.

const (
	zipMemberMark     = "PK\x03\x04"
	zipDescriptorMark = "PK\x07\x08"
	zipDirectoryMark  = "PK\x01\x02"
	zipEndMark        = "PK\x05\x06"

	zipEncrypted     = 1 << 0
	zipHasDescriptor = 1 << 3 // the checksum and the sizes follow the data

	zipStored   = 0
	zipDeflated = 8
	zipBzip2    = 12
	zipZstd     = 93
	zipXZ       = 95
)

var errZipChecksum = errors.New("zip member is corrupt: its checksum is wrong")

func isZip(head []byte) bool { return bytes.HasPrefix(head, []byte(zipMemberMark)) }

type zipHeader struct {
	name          string
	flags, method uint16
	modified      time.Time
	checksum      uint32
	storedSize    int64
}

func (w *walker) zip(e entry, data *bufio.Reader) error {
	for {
		header, err := readZipHeader(data)
		if err != nil {
			return ignoreEOF(archiveError("zip", err))
		}
		member := newZipMember(header, data)
		switch refusal := header.refusal(); {
		case refusal != nil:
			w.problem(e.name+"/"+header.name, refusal)
			fallthrough
		case strings.HasSuffix(header.name, "/"):
			if _, err := io.Copy(io.Discard, member); err != nil {
				return archiveError("zip", err)
			}
		case !w.member(e, strings.ReplaceAll(header.name, `\`, "/"), header.modified, &memberReader{r: member, format: "zip"}):
			if w.ctx.Err() != nil || skipToZipHeader(data) != nil {
				return nil // the member's problem stands for the archive's
			}
		}
	}
}

// readZipHeader returns io.EOF after the last member.
func readZipHeader(data *bufio.Reader) (zipHeader, error) {
	var fixed [30]byte
	if _, err := io.ReadFull(data, fixed[:]); err != nil {
		return zipHeader{}, unexpected(err)
	}
	switch string(fixed[:4]) {
	case zipMemberMark:
	case zipDirectoryMark, zipEndMark:
		return zipHeader{}, io.EOF
	default:
		return zipHeader{}, errors.New("zip archive is corrupt: a member's header is not valid")
	}
	le := binary.LittleEndian
	nameLength := int(le.Uint16(fixed[26:]))
	variable := make([]byte, nameLength+int(le.Uint16(fixed[28:])))
	if _, err := io.ReadFull(data, variable); err != nil {
		return zipHeader{}, unexpected(err)
	}
	date := int(le.Uint16(fixed[12:]))
	header := zipHeader{
		name: string(variable[:nameLength]), flags: le.Uint16(fixed[6:]), method: le.Uint16(fixed[8:]),
		checksum: le.Uint32(fixed[14:]), storedSize: int64(le.Uint32(fixed[18:])),
		// The time has no zone, so take the end of its day.
		modified: time.Date(1980+date>>9, time.Month(date>>5&15), date&31+1, 0, 0, 0, 0, time.UTC),
	}
	const zip64Tag = 1
	for extra := variable[nameLength:]; len(extra) >= 20; extra = extra[min(len(extra), 4+int(le.Uint16(extra[2:]))):] {
		if le.Uint16(extra) == zip64Tag && header.storedSize == math.MaxUint32 {
			header.storedSize = int64(le.Uint64(extra[12:]))
		}
	}
	return header, nil
}

func (h zipHeader) refusal() error {
	switch {
	case h.flags&zipEncrypted != 0:
		return errors.New("zip member is encrypted: unpack it first")
	case h.method == zipStored, h.method == zipDeflated:
		return nil
	case h.method == zipBzip2, h.method == zipZstd, h.method == zipXZ:
		return nil // passed on as they are, to be known by their content
	}
	return fmt.Errorf("zip compression method %d is not supported: unpack it first", h.method)
}

// zipMember reads a member's data, and then what the archive has between it and the next header.
type zipMember struct {
	header   zipHeader
	archive  *bufio.Reader
	data     io.Reader
	plain    bool // data is what the checksum covers
	checksum uint32
}

func newZipMember(header zipHeader, archive *bufio.Reader) *zipMember {
	m := &zipMember{header: header, archive: archive}
	m.plain = header.flags&zipEncrypted == 0 && (header.method == zipStored || header.method == zipDeflated)
	switch {
	case m.plain && header.method == zipDeflated:
		m.data = flate.NewReader(archive) // it finds its own end, and takes no more of a bufio.Reader
	case header.flags&zipHasDescriptor != 0 && header.storedSize == 0:
		m.data = &untilDescriptor{archive: archive}
	default:
		m.data = &io.LimitedReader{R: archive, N: header.storedSize}
	}
	return m
}

func (m *zipMember) Read(p []byte) (int, error) {
	n, err := m.data.Read(p)
	m.checksum = crc32.Update(m.checksum, crc32.IEEETable, p[:n])
	if !errors.Is(err, io.EOF) {
		return n, err
	}
	if limited, ok := m.data.(*io.LimitedReader); ok && limited.N > 0 {
		return n, io.ErrUnexpectedEOF
	}
	if m.header.flags&zipHasDescriptor != 0 {
		descriptor, err := m.archive.Peek(8)
		if err != nil {
			return n, unexpected(err)
		}
		m.header.checksum = binary.LittleEndian.Uint32(bytes.TrimPrefix(descriptor, []byte(zipDescriptorMark)))
		if err := skipToZipHeader(m.archive); err != nil {
			return n, unexpected(err)
		}
	}
	if m.plain && m.checksum != m.header.checksum {
		return n, errZipChecksum
	}
	return n, io.EOF
}

// untilDescriptor reads data of unknown length, which ends at a descriptor that gives that length.
type untilDescriptor struct {
	archive *bufio.Reader
	length  uint32 // the low half of a 64-bit size comes first, so this may wrap
}

func (u *untilDescriptor) Read(p []byte) (int, error) {
	const descriptorLength = 12 // up to the end of the stored size
	ahead, err := u.archive.Peek(sniffLength)
	if len(ahead) < descriptorLength {
		return 0, unexpected(err)
	}
	if string(ahead[:4]) == zipDescriptorMark && binary.LittleEndian.Uint32(ahead[8:]) == u.length {
		return 0, io.EOF
	}
	end := len(ahead) - len(zipDescriptorMark) + 1
	if next := bytes.Index(ahead[1:], []byte(zipDescriptorMark)); next >= 0 {
		end = next + 1
	}
	n, err := u.archive.Read(p[:min(len(p), end)])
	u.length += uint32(n)
	return n, err
}

func skipToZipHeader(archive *bufio.Reader) error {
	for {
		mark, err := archive.Peek(len(zipMemberMark))
		if err != nil || string(mark) == zipMemberMark || string(mark) == zipDirectoryMark {
			return err
		}
		_, _ = archive.Discard(1)
	}
}

func unexpected(err error) error {
	if errors.Is(err, io.EOF) {
		return io.ErrUnexpectedEOF
	}
	return err
}
