package journal

import (
	"bytes"
	"strconv"
	"unicode/utf16"
	"unicode/utf8"
)

const maxNesting = 4

// jsonDecoder reads journalctl's JSON forms. encoding/json would hold a whole value in memory,
// whatever its size, and replace the bytes that are not UTF-8.
//
// Its methods report false at the first byte that does not fit, and leave that byte unread.
type jsonDecoder struct {
	text          *text
	name, value   []byte
	null          bool // the value was null, which journalctl prints for a large one
	sawJournalKey bool
}

// next returns io.EOF after the last entry.
func (d *jsonDecoder) next(e *entry) error {
	d.skipSeparators()
	start := d.text.line
	if len(d.text.buffered()) == 0 {
		return d.text.err
	}
	if d.object(e) {
		return nil
	}
	if len(d.text.buffered()) == 0 {
		return d.text.cutShort(start)
	}
	d.skipDamage(start)
	return &syntaxError{start, "not a journal entry in JSON"}
}

// skipSeparators passes journalctl's notes, json-sse's prefix, and the array of `jq --slurp`.
func (d *jsonDecoder) skipSeparators() {
	for {
		if d.takeWord("-- ") {
			d.value, _ = d.text.appendLine(d.value[:0])
		} else if !d.take(',') && !d.take('[') && !d.take(']') && !d.takeWord("data:") {
			return
		}
	}
}

// skipDamage moves to the next line that starts an entry.
func (d *jsonDecoder) skipDamage(start int) {
	for data := d.text.buffered(); len(data) > 0; data = d.text.buffered() {
		if d.text.line > start && (data[0] == '{' || data[0] == '\x1e' || string(d.text.peek(5)) == "data:") {
			return
		}
		d.value, _ = d.text.appendLine(d.value[:0])
	}
}

func (d *jsonDecoder) object(e *entry) bool {
	if !d.take('{') {
		return false
	}
	if d.take('}') {
		return true
	}
	for {
		d.value = d.value[:0]
		if !d.take('"') || !d.stringRest() || !d.take(':') {
			return false
		}
		d.name = append(d.name[:0], d.value...)
		d.value = d.value[:0]
		d.null = false
		number := d.text.line
		switch string(d.name) {
		case "__CURSOR", "__REALTIME_TIMESTAMP", "__MONOTONIC_TIMESTAMP", "_BOOT_ID", "_MACHINE_ID":
			d.sawJournalKey = true
		}
		if !d.fieldValue(0) {
			return false
		}
		e.set(d.name, d.value)
		if string(d.name) == "MESSAGE" {
			e.number = number
			e.truncated = e.truncated || d.null
		}
		if !d.take(',') {
			return d.take('}')
		}
	}
}

// fieldValue appends a string, or an array of byte values. Any other array lists the values of a
// repeated field, and the first is kept.
func (d *jsonDecoder) fieldValue(depth int) bool {
	switch {
	case d.take('"'):
		return d.stringRest()
	case depth < maxNesting && d.take('['):
		return d.arrayRest(depth)
	case d.takeWord("null"):
		d.null = len(d.value) == 0
		return true
	}
	return d.scalar()
}

func (d *jsonDecoder) arrayRest(depth int) bool {
	if d.take(']') {
		return true
	}
	for first := true; ; first = false {
		kept := len(d.value)
		if n, ok := d.byteValue(); ok {
			d.value = appendBounded(d.value, n)
		} else if !d.fieldValue(depth + 1) {
			return false
		} else if !first {
			d.value = d.value[:kept]
		}
		if !d.take(',') {
			return d.take(']')
		}
	}
}

func (d *jsonDecoder) byteValue() (byte, bool) {
	d.skipSpace()
	n := 0
	digits := 0
	for _, c := range d.text.peek(4) {
		if c < '0' || c > '9' {
			break
		}
		n = n*10 + int(c-'0')
		digits = digits + 1
	}
	if digits == 0 || n > 255 {
		return 0, false
	}
	d.text.skip(digits)
	return byte(n), true
}

// scalar appends a number or a boolean, which tools that pass entries on may write.
func (d *jsonDecoder) scalar() bool {
	data := d.text.peek(32)
	length := len(data) - len(bytes.TrimLeft(data, "0123456789+-.Etruefals"))
	d.value = appendBounded(d.value, data[:length]...)
	d.text.skip(length)
	return length > 0
}

// stringRest appends a string whose opening quote has been taken.
func (d *jsonDecoder) stringRest() bool {
	for data := d.text.buffered(); len(data) > 0; data = d.text.buffered() {
		end := 0
		for end < len(data) && data[end] != '"' && data[end] != '\\' && data[end] != '\n' {
			end++
		}
		d.value = appendBounded(d.value, data[:end]...)
		d.text.skip(end)
		switch {
		case end == len(data):
		case data[end] == '"':
			d.text.skip(1)
			return true
		case data[end] == '\n' || !d.escape():
			return false
		}
	}
	return false
}

func (d *jsonDecoder) escape() bool {
	const letters, meanings = `"\/bfnrt`, "\"\\/\b\f\n\r\t"
	data := d.text.peek(12)
	if len(data) < 2 {
		return false
	}
	if i := bytes.IndexByte([]byte(letters), data[1]); i >= 0 {
		d.value = appendBounded(d.value, meanings[i])
		d.text.skip(2)
		return true
	}
	r, ok := unicodeEscape(data)
	if !ok {
		return false
	}
	length := 6
	if low, ok := unicodeEscape(data[6:]); ok && utf16.DecodeRune(r, low) != utf8.RuneError {
		r = utf16.DecodeRune(r, low)
		length = 12
	}
	d.value = appendBounded(d.value, []byte(string(r))...)
	d.text.skip(length)
	return true
}

func unicodeEscape(data []byte) (rune, bool) {
	if len(data) < 6 || string(data[:2]) != `\u` {
		return 0, false
	}
	n, err := strconv.ParseUint(string(data[2:6]), 16, 16)
	return rune(n), err == nil
}

// skipSpace returns the next byte that is not white space, or 0 at the end of the input.
func (d *jsonDecoder) skipSpace() byte {
	for data := d.text.peek(1); len(data) > 0; data = d.text.peek(1) {
		switch data[0] {
		case '\n':
			d.text.line++
		case ' ', '\t', '\r', '\x1e': // json-seq starts each entry with a record separator
		default:
			return data[0]
		}
		d.text.skip(1)
	}
	return 0
}

func (d *jsonDecoder) take(c byte) bool {
	if d.skipSpace() != c {
		return false
	}
	d.text.skip(1)
	return true
}

func (d *jsonDecoder) takeWord(word string) bool {
	if d.skipSpace() != word[0] || string(d.text.peek(len(word))) != word {
		return false
	}
	d.text.skip(len(word))
	return true
}
