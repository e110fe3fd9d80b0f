package journal

import (
	"bytes"
	"encoding/binary"
	"errors"
	"io"
)

const (
	maxFieldNameLength = 64
	// maxBinaryLength is above the largest field that journald stores. Text that is taken for a
	// length is always more.
	maxBinaryLength = 1 << 32
)

// exportDecoder reads the journal export format. An entry is a run of fields and a blank line. A
// field is NAME=value on a line, or else the name on a line, a 64-bit length, the value and a newline.
type exportDecoder struct {
	text *text
	// strict refuses a last entry without its blank line, which an editor may have dropped from a
	// file but journalctl always writes.
	strict bool

	line, value []byte
	startedNext bool // The line in hand is the first field of the next entry.
}

// next returns io.EOF after the last entry.
func (d *exportDecoder) next(e *entry) error {
	start := 0
	var damage error
	for {
		number := d.text.line
		whole := true
		if d.startedNext {
			number--
			d.startedNext = false
		} else {
			d.line, whole = d.text.appendLine(d.line[:0])
		}
		line := bytes.TrimSuffix(d.line, []byte("\r"))
		switch {
		case len(line) == 0 && whole && start == 0, isNote(line):
			continue
		case len(line) == 0 && whole:
			return damage
		case len(line) == 0 && start == 0:
			return d.text.err
		case len(line) == 0 && (d.strict || !errors.Is(d.text.err, io.EOF) || e.message == ""):
			return d.text.cutShort(start)
		case len(line) == 0:
			return damage
		case start == 0:
			start = number
		}

		name, value, inline := bytes.Cut(line, []byte("="))
		if string(name) == "__CURSOR" && e.cursor != "" && whole {
			// journalctl abandons an entry that it cannot read to the end.
			d.startedNext = true
			return &syntaxError{line: start, cause: "this journal entry is incomplete"}
		}
		if !inline && whole && isFieldName(name) && d.atLength() {
			number = d.text.line + bytes.Count(d.text.peek(8), []byte("\n"))
			value, whole = d.binaryValue()
		} else if whole && (!inline || !isFieldName(name)) {
			if damage == nil {
				damage = &syntaxError{line: number, cause: "not a field of a journal entry"}
			}
			continue
		}
		e.set(name, value)
		if string(name) == "MESSAGE" {
			e.number = number
			e.numberSpans = true
		}
		if !whole {
			return d.text.cutShort(start)
		}
	}
}

// atLength reports whether the length of a binary value comes next, or the end of the input.
func (d *exportDecoder) atLength() bool {
	length := d.text.peek(8)
	return len(length) < 8 || binary.LittleEndian.Uint64(length) < maxBinaryLength
}

func (d *exportDecoder) binaryValue() (value []byte, whole bool) {
	d.value, whole = d.text.appendBytes(d.value[:0], 8)
	if !whole {
		return nil, false
	}
	length := binary.LittleEndian.Uint64(d.value)
	d.value, whole = d.text.appendBytes(d.value[:0], length)
	if whole {
		_, whole = d.text.appendLine(nil)
	}
	return d.value, whole
}

func isFieldName(name []byte) bool {
	for _, c := range name {
		if c != '_' && (c < 'A' || c > 'Z') && (c < '0' || c > '9') {
			return false
		}
	}
	return len(name) > 0 && len(name) <= maxFieldNameLength
}
