package document

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"strconv"
	"strings"
	"time"

	"github.com/tidwall/gjson"

	"github.com/tocsin/tocsin/internal/ingest/logname"
	"github.com/tocsin/tocsin/parser"
)

var errNoLine = errors.New("this record holds no line of a log")

// record gives the lines of a record that begins on a line of the file.
func (r *reader) record(raw []byte, number int) error {
	if r.shape == nil {
		text := compact(string(raw))
		if !r.known && !parserReads(text) {
			return ErrUnknownShape
		}
		r.known = true
		return r.give(parser.Line{Number: number}, text)
	}
	record := gjson.ParseBytes(raw)
	if r.shape.taskEvents {
		return r.taskEvents(record, number)
	}
	text, ok := textOf(record.Get(r.shape.line))
	if !ok {
		r.note(number, errNoLine)
		return nil
	}
	own := labelsOf(record.Get(r.shape.labels))
	label := func(names []string) string { return cmp.Or(own.first(names), r.shared.first(names)) }
	line := parser.Line{Number: number, Time: timeOf(record.Get(r.shape.time)), Host: label(hostLabels)}
	line.Priority = priorities[strings.ToLower(cmp.Or(record.Get(r.shape.level).Str, label(levelLabels)))]
	// A tag would hide the host in the line's own envelope, so one such as "syslog" needs a host beside it.
	if program := label(programLabels); line.Host != "" || (logname.Path{program}).Product() != "" {
		line.Tag = strings.TrimSuffix(program, ".service")
	}
	return r.give(line, text)
}

// priorities are syslog's numbers for the stores' levels. Info is left out, since a store that was fed
// from standard output gives it to every line.
var priorities = map[string]string{
	"fatal": "2", "critical": "2", "crit": "2", "error": "3", "err": "3", "warn": "4", "warning": "4", "debug": "7",
}

func (r *reader) give(line parser.Line, text string) error {
	for text := range strings.Lines(strings.ReplaceAll(text, "\u00a0", " ")) {
		line.Text = strings.TrimRight(text, "\r\n")
		if len(line.Text) > parser.MaxLineLength {
			line.Text = line.Text[:parser.MaxLineLength]
			r.cut++
		}
		if err := r.emit(line); err != nil {
			return err
		}
	}
	return nil
}

func compact(value string) string {
	var line bytes.Buffer
	_ = json.Compact(&line, []byte(value)) // The decoder has checked it.
	return line.String()
}

// textOf returns a string as it is, and an object as one line.
func textOf(value gjson.Result) (text string, ok bool) {
	value = plain(value)
	if value.IsObject() {
		return compact(value.Raw), true
	}
	return value.Str, value.Type == gjson.String
}

// plain turns OTLP's typed values, and its lists of keys and values, into ordinary JSON.
func plain(value gjson.Result) gjson.Result {
	if value.Get("0.key").Exists() {
		var members []string
		for _, pair := range value.Array() {
			members = append(members, cmp.Or(pair.Get("key").Raw, `""`)+":"+cmp.Or(plain(pair.Get("value")).Raw, "null"))
		}
		return gjson.Parse("{" + strings.Join(members, ",") + "}")
	}
	if list := value.Get("kvlistValue.values"); list.Exists() {
		return plain(list)
	}
	if scalar := value.Get("[stringValue,intValue,boolValue,doubleValue].0"); scalar.Exists() {
		return scalar
	}
	return value
}

// timeOf takes the first time that is set, if it is given several.
func timeOf(value gjson.Result) time.Time {
	for _, each := range value.Array() {
		if nanos, err := strconv.ParseInt(each.String(), 10, 64); err == nil && nanos > 0 {
			return time.Unix(0, nanos).UTC()
		}
		if at, err := time.Parse(time.RFC3339Nano, each.Str); err == nil {
			return at.UTC()
		}
	}
	return time.Time{}
}

// labels are the strings of an object. Their names have "_" for a dot, and between the levels of nesting.
type labels map[string]string

func labelsOf(object gjson.Result) labels {
	const depth = 3
	found := labels{}
	found.add("", plain(object), depth)
	return found
}

func (l labels) add(prefix string, object gjson.Result, depth int) {
	if depth == 0 || !object.IsObject() {
		return
	}
	for key, value := range object.ForEach {
		name := prefix + strings.ReplaceAll(key.Str, ".", "_")
		l[name] = value.Str
		l.add(name+"_", value, depth-1)
	}
}

func (l labels) first(names []string) string {
	const longestName = 512
	for _, name := range names {
		if value := l[name]; value != "" {
			return value[:min(len(value), longestName)]
		}
	}
	return ""
}
