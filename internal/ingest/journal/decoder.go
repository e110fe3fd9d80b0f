package journal

import (
	"bufio"
	"bytes"
	"cmp"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"slices"
	"time"

	"github.com/tocsin/tocsin/parser"
)

// These values come from systemd's "Journal File Format".
//
// A file is a header, then objects end to end. An entry lists the offsets of the data objects that are
// its fields, and those always come before it. So a file can be read from front to back, even out of an
// archive or on a machine with no systemd.
const (
	flagsOffset      = 12
	tailObjectOffset = 136
	headTimeOffset   = 184
	knownFlags       = 0x1f
	compactFlag      = 0x10

	objectHeaderSize  = 16
	dataObject        = 1
	entryObject       = 3
	knownCompressions = 0x07
	// These offsets are past an object's header.
	dataUsesOffset, dataPayloadOffset, compactPayloadOffset = 40, 48, 56
	entryTimeOffset, entryItemsOffset                       = 8, 48
)

const (
	// maxObjectSize is how much of an object is read.
	maxObjectSize = parser.MaxLineLength + 4096
	// maxHeldBytes bounds the fields that wait for a later entry, which are those that repeat.
	maxHeldBytes = 256 << 20
	fieldCost    = 64
)

// field is a data object that an entry is yet to use.
type field struct {
	name  string
	value string
	uses  uint64
	cut   bool
}

// decoder reads the entries of one journal file.
type decoder struct {
	r            *bufio.Reader
	sequence     string
	compact      bool
	offset, tail uint64 // The next object and the last object are at these offsets.
	fields       map[uint64]*field
	held         int
	object       []byte
	lost         int // This many fields could not be decompressed.

	damaged                   func() // It is called for each damaged place.
	firstDamage, damagedBytes uint64

	entry  entry
	number uint64 // This is the entry's number in its sequence.
}

func newDecoder(r io.Reader, damaged func()) (*decoder, error) {
	d := &decoder{r: bufio.NewReaderSize(r, 64<<10), fields: map[uint64]*field{}, damaged: damaged}
	head, err := d.r.Peek(minHeaderSize)
	switch {
	case err != nil && !errors.Is(err, io.EOF):
		return nil, err
	case err != nil || !IsFile(head):
		return nil, errNotJournal
	}
	flags := binary.LittleEndian.Uint32(head[flagsOffset:])
	if flags&^knownFlags != 0 {
		return nil, errors.New("it is damaged, or from a newer systemd than Tocsin knows; " +
			"give it the output of `journalctl -o export`")
	}
	d.sequence = string(head[sequenceIDOffset:headerSizeOffset])
	d.compact = flags&compactFlag != 0
	d.tail = binary.LittleEndian.Uint64(head[tailObjectOffset:])
	size := binary.LittleEndian.Uint64(head[headerSizeOffset:])
	if size < minHeaderSize || size > maxObjectSize {
		return nil, errNotJournal
	}
	return d, d.skip(size)
}

func (d *decoder) skip(size uint64) error {
	skipped, err := d.r.Discard(int(min(size, 1<<62)))
	d.offset += uint64(skipped)
	return d.explain(err)
}

func (d *decoder) explain(err error) error {
	//nolint:errorlint // A wrapped error already names the layer that was cut.
	if errors.Is(err, io.EOF) || err == io.ErrUnexpectedEOF {
		return errors.New("the journal file is truncated, and has lost its last entries")
	}
	return err
}

// next reads on to the next entry, and reports whether there was one.
func (d *decoder) next() (bool, error) {
	for d.offset <= d.tail {
		head, err := d.r.Peek(objectHeaderSize)
		if err != nil {
			return false, d.explain(err)
		}
		at := d.offset
		kind := head[0]
		flags := head[1]
		size := binary.LittleEndian.Uint64(head[8:])
		if !d.isObject(head, at) {
			if err := d.skipDamage(); err != nil {
				return false, cmp.Or(d.damage(), err)
			}
			continue
		}
		d.object = d.object[:0]
		if kind == dataObject || kind == entryObject {
			d.object = slices.Grow(d.object, int(min(size, maxObjectSize)))[:min(size, maxObjectSize)]
			if _, err := io.ReadFull(d.r, d.object); err != nil {
				return false, d.explain(err)
			}
			d.offset += uint64(len(d.object))
		}
		// The padding after the last object may not have been written.
		if err := d.skip(at + (size+7)&^7 - d.offset); err != nil && d.offset < at+size {
			return false, err
		}
		switch {
		case kind == dataObject:
			d.keep(at, flags, size > maxObjectSize)
			if d.held > maxHeldBytes {
				return false, fmt.Errorf("the journal file repeats over %d MiB of messages; "+
					"give Tocsin the output of `journalctl -o export`", maxHeldBytes>>20)
			}
		case kind == entryObject && d.readEntry(d.object[objectHeaderSize:]):
			return true, nil
		}
	}
	return false, d.damage()
}

// keep remembers the data object in hand, if it is a field that Tocsin uses.
func (d *decoder) keep(at uint64, flags byte, cut bool) {
	body := d.object[objectHeaderSize:]
	start := dataPayloadOffset
	if d.compact {
		start = compactPayloadOffset
	}
	if len(body) < start {
		return
	}
	payload, err := inflate(body[start:], flags)
	if err != nil && len(payload) < parser.MaxLineLength && !cut {
		d.lost++
		d.damaged()
		return
	}
	name, value, _ := bytes.Cut(payload, []byte("="))
	known := slices.IndexFunc(usedFields[:], func(used string) bool { return used == string(name) })
	if known < 0 {
		return
	}
	if known > 0 {
		value = value[:min(len(value), maxNameLength)]
	}
	f := &field{
		name: usedFields[known], value: string(value), cut: cut,
		uses: binary.LittleEndian.Uint64(body[dataUsesOffset:]),
	}
	d.fields[at] = f
	d.held += len(f.value) + fieldCost
}

func (d *decoder) readEntry(body []byte) bool {
	if len(body) < entryItemsOffset {
		return false
	}
	d.number = binary.LittleEndian.Uint64(body)
	d.entry = entry{time: time.UnixMicro(int64(binary.LittleEndian.Uint64(body[entryTimeOffset:]))).UTC()}
	itemSize := 16
	if d.compact {
		itemSize = 4
	}
	for items := body[entryItemsOffset:]; len(items) >= itemSize; items = items[itemSize:] {
		at := uint64(binary.LittleEndian.Uint32(items))
		if !d.compact {
			at = binary.LittleEndian.Uint64(items)
		}
		f := d.fields[at]
		if f == nil {
			continue
		}
		d.entry.setField(f.name, f.value)
		d.entry.truncated = d.entry.truncated || f.cut
		// A crash can leave the count of uses too low, so it frees only messages, which take most of the memory.
		f.uses--
		if f.name == messageField && int64(f.uses) <= 0 {
			delete(d.fields, at)
			d.held -= len(f.value) + fieldCost
		}
	}
	return true
}
