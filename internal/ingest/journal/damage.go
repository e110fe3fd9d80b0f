package journal

import (
	"cmp"
	"encoding/binary"
	"fmt"
	"os"
	"time"

	"github.com/tocsin/tocsin/parser"
)

const (
	objectAlignment = 8
	// maxLandmarkSize is the largest object that reading resumes at. The next one must be in the buffer too.
	maxLandmarkSize = 32 << 10
)

// isObject reports whether head can be the header of an object at an offset.
func (d *decoder) isObject(head []byte, at uint64) bool {
	kind := head[0]
	flags := head[1]
	reserved := binary.LittleEndian.Uint64(head) >> 16
	size := binary.LittleEndian.Uint64(head[8:])
	fits := at < d.tail && size <= d.tail-at || at == d.tail && size < 1<<40
	return kind != 0 && flags&^knownCompressions == 0 && reserved == 0 && size >= objectHeaderSize && fits
}

// skipDamage moves on to the next field or entry that is sound, or else past the last object.
func (d *decoder) skipDamage() error {
	d.damaged()
	d.firstDamage = cmp.Or(d.firstDamage, d.offset)
	for d.offset <= d.tail && !d.atLandmark() {
		if err := d.skip(objectAlignment); err != nil {
			return err
		}
		d.damagedBytes += objectAlignment
	}
	return nil
}

// atLandmark asks for two headers in a row, since other bytes can look like one.
func (d *decoder) atLandmark() bool {
	head, err := d.r.Peek(objectHeaderSize)
	if err != nil || head[0] != dataObject && head[0] != entryObject || !d.isObject(head, d.offset) {
		return false
	}
	if d.offset == d.tail {
		return true
	}
	size := (binary.LittleEndian.Uint64(head[8:]) + objectAlignment - 1) &^ (objectAlignment - 1)
	if size > maxLandmarkSize {
		return false
	}
	both, err := d.r.Peek(int(size) + objectHeaderSize)
	return err == nil && d.isObject(both[size:], d.offset+size)
}

// damage describes what was passed over, and is nil if nothing was.
func (d *decoder) damage() error {
	switch {
	case d.firstDamage > 0:
		return fmt.Errorf("the journal file is damaged at byte %d: the entries in %d bytes are lost, and the rest was read",
			d.firstDamage, d.damagedBytes)
	case d.lost > 0:
		return fmt.Errorf("the journal file is damaged: %d of its fields could not be decompressed", d.lost)
	}
	return nil
}

// inspection is the outcome of reading a whole file to look for damage.
type inspection struct {
	at      time.Time
	last    uint64 // The file ended at this sequence number.
	damaged bool
}

// damagedAfter reports whether a file that could hold the entry after a cursor is damaged.
func (f *follower) damagedAfter(c cursor) (damaged bool) {
	paths, _ := listFiles(f.dir) // The survey reports what cannot be read.
	inspections := map[string]inspection{}
	for _, path := range paths {
		head, err := readHeader(path)
		if err != nil || head.sequence != c.sequence || c.number+1 < head.first || c.number >= head.last {
			continue
		}
		found := f.inspections[path]
		if c.number >= found.last && f.now().Sub(found.at) >= surveyInterval {
			found = inspection{at: f.now(), last: head.last, damaged: isDamaged(path)}
		}
		inspections[path] = found
		damaged = damaged || found.damaged
	}
	f.inspections = inspections
	return damaged
}

func isDamaged(path string) (damaged bool) {
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer file.Close()
	// Any other error is the survey's to report.
	_, _ = ReadFile(file, func(parser.Line) error { return nil }, func() { damaged = true })
	return damaged
}
