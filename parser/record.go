package parser

import (
	"strings"
	"time"

	"github.com/tocsin/tocsin/internal/base/product"
)

// MaxRecordLength is the most bytes that lines are joined up to. The lines beyond make a new record.
const MaxRecordLength = 1 << 20

// joinedRoom holds most records of several lines.
const joinedRoom = 1 << 10

// maxBlankLines is the longest run of blank lines inside a record.
const maxBlankLines = 3

// record is an event that more lines may yet join.
type record struct {
	Event
	origin  *origin
	stream  string
	outer   stamp
	arrived time.Time // of its last line
	rest    string    // of the first line, after the header
	// lender is how many places later the record is whose time this untimed one takes, once that has come.
	lender int
	// provisional means that Time rests on a guess at the envelope's year and zone.
	provisional bool
	journaled   bool // the envelope came apart from the text
	joined      *joinedLines
}

// joinedLines is the growing text of a record of several lines.
type joinedLines struct {
	text, body []byte
	// The lengths without the blank lines at the end, which belong to the record only if more follows.
	textEnd, bodyEnd int
	blanks           int
	last             string // the last line that was not blank
	quoted           bool   // a quoted value has begun and not ended
}

func (r *record) lines() *joinedLines {
	if r.joined == nil {
		r.joined = &joinedLines{
			text: append(make([]byte, 0, joinedRoom), r.Text...), body: append(make([]byte, 0, joinedRoom), r.Body...),
			textEnd: len(r.Text), bodyEnd: len(r.Body),
			last: r.Body, quoted: r.startsQuote(),
		}
	}
	return r.joined
}

func (r *record) startsQuote() bool {
	if !r.hasPairs() {
		return false
	}
	_, attrs := splitFields(r.rest)
	return hasOpenQuote(attrs)
}

func (r *record) hasPairs() bool {
	return r.dialect == dialectHclog || r.dialect == dialectLegacy || r.dialect == dialectBare
}

func (r *record) join(text, body string) {
	j := r.lines()
	j.text = append(append(j.text, '\n'), text...)
	j.body = append(append(j.body, '\n'), body...)
	if trimBlanks(body) == "" {
		j.blanks++
		return
	}
	j.textEnd = len(j.text)
	j.bodyEnd = len(j.body)
	j.blanks = 0
	j.last = body
	switch {
	case strings.HasPrefix(trimBlanks(body), "|"):
	case j.quoted:
		j.quoted = hasOpenQuote(`k=" ` + body)
	case r.hasPairs():
		j.quoted = hasOpenQuote(body)
	}
}

func (r *record) hasRoom(text string) bool {
	if r.joined == nil {
		return len(r.Text)+len(text) < MaxRecordLength
	}
	return len(r.joined.text)+len(text) < MaxRecordLength && r.joined.blanks <= maxBlankLines
}

// What the lines of Vault's API errors, Go's error lists and gRPC's addresses start with.
var continuationStarts = []string{"* ", "|", "URL: ", "Code: ", "Namespace: ", "Raw Message:", "}", `"`, "(retry attempt", "goroutine ", "[signal "}

// continuedBy reports whether a line that has no header of its own belongs to the record.
func (r *record) continuedBy(body string) bool {
	text := trimBlanks(body)
	indented := len(text) < len(body)
	switch {
	case r.dialect == dialectJSON || strings.HasPrefix(text, "```"):
		return false
	case text == "":
		return true
	case r.Foreign:
		return indented
	case r.dialect == dialectSalt || r.dialect == dialectPanic || hasAnyPrefix(text, continuationStarts):
		return true
	}
	last := r.Body
	quoted := false
	if r.joined != nil {
		last = r.joined.last
		quoted = r.joined.quoted
	}
	switch {
	case r.dialect == dialectPlain:
		return len(body)-len(text) > len(r.Body)-len(r.rest) || isTraceback(r.rest) && trimBlanks(last) != last
	case indented || quoted || r.joined == nil && r.startsQuote():
		return true
	}
	// A terminal wrapped the line, or the record announced more.
	return r.hasPairs() && isPairs(text) || strings.HasSuffix(last, ":") && (r.joined == nil || r.joined.blanks == 0)
}

// isTraceback reports whether s starts a Python traceback, of which a paste may have lost the top.
func isTraceback(s string) bool {
	return strings.HasPrefix(s, "Traceback ") || strings.HasPrefix(s, `File "`)
}

// isPairs reports whether one of the first two words of s is a key with its value.
func isPairs(s string) bool {
	equals := strings.IndexByte(s, '=')
	return equals > 0 && keyBytes[s[equals-1]] && strings.Count(s[:equals], " ") <= 1
}

// inValue reports whether the line is so plainly a part of a field's value that whatever it looks
// like, it cannot start a record.
func (r *record) inValue(body string) bool {
	if r.joined == nil || !r.hasPairs() {
		return false
	}
	text := trimBlanks(body)
	// The fields that follow a barred value are indented on a line of their own.
	return strings.HasPrefix(text, "|") ||
		strings.HasPrefix(trimBlanks(r.joined.last), "|") && len(text) < len(body) && endsPair(body)
}

// finish fills in the event's message and fields.
func (r *record) finish() {
	rest := r.rest
	if j := r.joined; j != nil && j.bodyEnd > len(r.Body) {
		headerLength := len(r.Body) - len(r.rest)
		r.Text = string(j.text[:j.textEnd])
		r.Body = string(j.body[:j.bodyEnd])
		rest = r.Body[headerLength:]
		if r.Product == "" && !r.Foreign && (r.dialect == dialectPanic || r.dialect == dialectPlain) {
			r.Product = product.OfTrace(r.Body)
		}
	}
	switch {
	case r.dialect == dialectJSON:
		r.Message = rest
		r.attrs = trimBlanks(r.Body)
	case r.hasPairs() || r.dialect == dialectPlain:
		r.Message, r.attrs = splitFields(trimEnd(rest))
	default:
		r.Message = trimEnd(rest)
	}
	if r.Product == "" && !r.Foreign && r.origin.learned != "" {
		r.Product = r.origin.learned
		r.ProductGuessed = true
	}
}

func trimEnd(s string) string {
	for s != "" && s[len(s)-1] <= ' ' {
		s = s[:len(s)-1]
	}
	return s
}
