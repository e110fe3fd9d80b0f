package journal

import (
	"cmp"
	"strconv"
	"strings"
	"time"

	"github.com/tocsin/tocsin/parser"
)

// maxNameLength bounds every field but the message.
const maxNameLength = 512

// entry is the part of a journal entry that Tocsin uses.
type entry struct {
	cursor    string
	time      time.Time
	host      string
	unit      string // This unit wrote the entry.
	aboutUnit string // If systemd wrote the entry, it is about this unit.
	tag       string
	command   string
	stream    string
	pid       string
	priority  string
	transport string
	message   string

	container, image string // Docker's and Podman's journald drivers set these.

	number      int  // The message starts on this line of an exported file.
	numberSpans bool // The message's later lines are later lines of that file.
	continues   bool // The message is a piece of a long line, and the stream's next entry has more.
	truncated   bool
	omitted     bool // journalctl left the message out for its size.
	damaged     bool // The entry exists but could not be read.
}

const messageField = "MESSAGE"

// usedFields lists the fields that setField takes. The message comes first.
var usedFields = [...]string{
	messageField, "_HOSTNAME", "_SYSTEMD_UNIT", "UNIT", "SYSLOG_IDENTIFIER", "_COMM",
	"_STREAM_ID", "_PID", "_LINE_BREAK", "CONTAINER_PARTIAL_MESSAGE", "CONTAINER_NAME", "IMAGE_NAME", "PRIORITY",
	"_TRANSPORT",
}

// set takes a field of an exported entry. It does not keep value.
func (e *entry) set(name, value []byte) {
	switch string(name) {
	case messageField:
		e.setMessage(string(value))
	case "__REALTIME_TIMESTAMP":
		if micros, err := strconv.ParseInt(string(value), 10, 64); err == nil && micros > 0 {
			e.time = time.UnixMicro(micros).UTC()
		}
	case "__CURSOR":
		e.cursor = boundedName(value)
	default:
		for _, used := range usedFields {
			if used == string(name) {
				e.setField(used, boundedName(value))
			}
		}
	}
}

func (e *entry) setField(name, value string) {
	switch name {
	case messageField:
		e.setMessage(value)
	case "_HOSTNAME":
		e.host = value
	case "_SYSTEMD_UNIT":
		e.unit = value
	case "UNIT":
		e.aboutUnit = value
	case "SYSLOG_IDENTIFIER":
		e.tag = value
	case "_COMM":
		e.command = value
	case "_STREAM_ID":
		e.stream = value
	case "_PID":
		e.pid = value
	case "PRIORITY":
		e.priority = value
	case "_TRANSPORT":
		e.transport = value
	case "CONTAINER_NAME":
		e.container = value
	case "IMAGE_NAME":
		e.image = value
	case "_LINE_BREAK":
		e.continues = e.continues || value == "line-max"
	case "CONTAINER_PARTIAL_MESSAGE":
		e.continues = e.continues || value == "true"
	}
}

func boundedName(value []byte) string {
	return string(value[:min(len(value), maxNameLength)])
}

func (e *entry) setMessage(message string) {
	if len(message) > parser.MaxLineLength {
		message = strings.Clone(message[:parser.MaxLineLength])
		e.truncated = true
	}
	e.message = message
}

// program is the name that journalctl would print before the message.
func (e *entry) program() string { return cmp.Or(e.tag, e.command) }

// imageProgram is the name of the container's image, without its registry, tag and digest.
func (e *entry) imageProgram() string {
	name, _, _ := strings.Cut(e.image, "@")
	name, _, _ = strings.Cut(name[strings.LastIndexByte(name, '/')+1:], ":")
	return name
}

// lineTag prefers an image that names a product, since Docker's tag is only the container's ID.
func (e *entry) lineTag() string {
	if e.image != "" && isProduct(e.imageProgram()) {
		return e.imageProgram()
	}
	return e.program()
}

// ownPriority is empty for a line that was only printed, whose priority is its stream's whatever it says.
func (e *entry) ownPriority() string {
	if e.transport == "stdout" || e.stream != "" || e.container != "" {
		return ""
	}
	return e.priority
}

// subject is the unit that the entry tells of.
func (e *entry) subject() string {
	if e.program() == "systemd" {
		return cmp.Or(e.aboutUnit, e.unit)
	}
	return e.unit
}

// writer tells apart the processes of one unit, whose multi-line records may interleave.
func (e *entry) writer() string { return cmp.Or(e.container, e.stream, e.pid) }

// Summary counts what was found in a whole journal.
type Summary struct {
	Entries int
	// Truncated counts the messages that were cut at parser.MaxLineLength.
	Truncated int
	// Omitted counts the messages that journalctl left out, as it does long ones without --all.
	Omitted int
}

// lineMaker turns entries into lines. It splits a message of several lines, and joins the pieces
// into which journald and Docker cut a long one.
type lineMaker struct {
	emit    func(parser.Line) error
	summary Summary

	holding bool
	first   entry // This is the entry of the first piece that is held.
	pieces  []byte
}

func (m *lineMaker) add(e *entry) error {
	m.summary.Entries++
	if e.omitted {
		m.summary.Omitted++
	}
	if m.holding && (e.writer() != m.first.writer() || e.host != m.first.host || e.tag != m.first.tag) {
		if err := m.flush(); err != nil {
			return err
		}
	}
	if !m.holding {
		if !e.continues {
			return m.split(e)
		}
		m.holding = true
		m.first = *e
	}
	m.first.number = cmp.Or(m.first.number, e.number) // A piece may have no message.
	room := parser.MaxLineLength - len(m.pieces)
	m.first.truncated = m.first.truncated || e.truncated || len(e.message) > room
	m.pieces = append(m.pieces, e.message[:min(len(e.message), room)]...)
	if e.continues {
		return nil
	}
	return m.flush()
}

// flush emits a long line whose last piece has not come.
func (m *lineMaker) flush() error {
	if !m.holding {
		return nil
	}
	m.first.message = string(m.pieces)
	m.holding = false
	m.pieces = nil
	return m.split(&m.first)
}

func (m *lineMaker) split(e *entry) error {
	if e.truncated {
		m.summary.Truncated++
	}
	line := parser.Line{
		Number: e.number, Time: e.time, Host: e.host,
		Unit: e.subject(), Tag: e.lineTag(), Stream: e.writer(), Priority: e.ownPriority(),
	}
	for rest := e.message; rest != ""; {
		line.Text, rest, _ = strings.Cut(rest, "\n")
		line.Text = strings.TrimSuffix(line.Text, "\r")
		if err := m.emit(line); err != nil {
			return err
		}
		if e.numberSpans {
			line.Number++
		}
	}
	return nil
}
