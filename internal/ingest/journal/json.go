package journal

import (
	"bytes"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/tocsin/tocsin/parser"
)

// maxJSONEntry is how much of an entry is kept. It holds the longest message even if that is written
// as escapes, or as an array of numbers on one line.
const maxJSONEntry = 8 * parser.MaxLineLength

// jsonDecoder reads journalctl's JSON forms. It finds where each entry ends and leaves the rest to
// gjson, because encoding/json would hold an entry of any size and replace bytes that are not UTF-8.
type jsonDecoder struct {
	text *text
	raw  []byte
}

// next returns io.EOF after the last entry.
func (d *jsonDecoder) next(e *entry) error {
	d.skipSeparators()
	start := d.text.line
	if len(d.text.buffered()) == 0 {
		return d.text.err
	}
	closed := d.readObject()
	tooLong := len(d.raw) == maxJSONEntry
	raw := string(d.raw)
	valid := closed && gjson.Valid(raw)
	setJSONFields(e, raw, start, valid)
	switch {
	case valid:
		return nil
	case closed && tooLong:
		e.truncated = true
		return nil
	case !closed && len(d.text.buffered()) == 0:
		return d.text.cutShort(start)
	}
	d.skipDamage(start)
	return &syntaxError{line: start, cause: "not a journal entry in JSON"}
}

// skipSeparators passes over white space, journalctl's notes, the prefixes of json-seq and json-sse,
// and the array that `jq --slurp` puts round the entries.
func (d *jsonDecoder) skipSeparators() {
	for data := d.text.buffered(); len(data) > 0; data = d.text.buffered() {
		switch c := data[0]; {
		case c == '\n', c == '-' && isNote(d.text.peek(len(notePrefix))):
			d.text.appendLine(nil)
		case strings.IndexByte(" \t\r\x1e,[]", c) >= 0:
			d.text.skip(1)
		case c == 'd' && d.atEventPrefix():
			d.text.skip(len(eventPrefix))
		default:
			return
		}
	}
}

// eventPrefix comes before each entry of json-sse.
const eventPrefix = "data:"

func (d *jsonDecoder) atEventPrefix() bool {
	return string(d.text.peek(len(eventPrefix))) == eventPrefix
}

// skipDamage moves to the next line that starts an entry.
func (d *jsonDecoder) skipDamage(start int) {
	for data := d.text.buffered(); len(data) > 0; data = d.text.buffered() {
		if d.text.line > start && (data[0] == '{' || data[0] == '\x1e' || d.atEventPrefix()) {
			return
		}
		d.text.appendLine(nil)
	}
}

// structural holds the bytes that readObject must look at.
var structural = [256]bool{'\n': true, '{': true, '}': true, '\\': true, '"': true}

// readObject puts the next entry in d.raw, and reports whether it came to the closing brace. An entry
// nests no objects and has no newline in a string, so either of those shows that it was torn.
func (d *jsonDecoder) readObject() (closed bool) {
	d.raw = d.raw[:0]
	if d.text.buffered()[0] != '{' {
		return false
	}
	d.take([]byte{'{'})
	var inString, escaped bool
	for data := d.text.buffered(); len(data) > 0; data = d.text.buffered() {
		for i, c := range data {
			switch {
			case !structural[c]:
				escaped = false
			case inString && c == '\n', !inString && c == '{':
				d.take(data[:i])
				return false
			case escaped:
				escaped = false
			case c == '\\':
				escaped = inString
			case c == '"':
				inString = !inString
			case c == '}' && !inString:
				d.take(data[:i+1])
				return true
			}
		}
		d.take(data)
	}
	return false
}

// take moves past data, which comes next in the input, and keeps as much of it as there is room for.
func (d *jsonDecoder) take(data []byte) {
	d.raw = append(d.raw, data[:min(len(data), maxJSONEntry-len(d.raw))]...)
	d.text.line += bytes.Count(data, []byte{'\n'})
	d.text.skip(len(data))
}

// setJSONFields fills e from an entry that starts on a line. Of one that is not valid, it takes the
// fields that are.
func setJSONFields(e *entry, raw string, line int, valid bool) {
	gjson.Parse(raw).ForEach(func(key, value gjson.Result) bool {
		if !valid && !gjson.Valid(value.Raw) {
			return false
		}
		if key.Str == messageField {
			e.number = line + strings.Count(raw[:key.Index], "\n")
			// Without --all, journalctl prints null for a large value.
			e.omitted = value.Type == gjson.Null
		}
		if strings.HasPrefix(key.Str, "__") || slices.Contains(usedFields[:], key.Str) {
			e.set([]byte(key.Str), jsonValue(value))
		}
		return true
	})
}

// jsonValue returns a field's bytes. An array lists either the bytes of a value that is not text, or
// the values of a repeated field, of which the first is kept.
func jsonValue(value gjson.Result) []byte {
	if !value.IsArray() {
		return []byte(value.String())
	}
	if first := value.Get("0"); first.Type != gjson.Number {
		value = first
	}
	if !value.IsArray() {
		return []byte(value.String())
	}
	var data []byte
	value.ForEach(func(_, number gjson.Result) bool {
		data = append(data, byte(number.Uint()))
		return len(data) < maxValueLength
	})
	return data
}
