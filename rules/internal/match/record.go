package match

import (
	"slices"
	"strconv"
	"strings"
	"unsafe"

	"github.com/tocsin/tocsin/internal/base/mask"
	"github.com/tocsin/tocsin/internal/base/printable"
	"github.com/tocsin/tocsin/parser"
)

// Record is an event while it is being matched. Its buffers are used again for the next event, so a
// string that it returns must be cloned to be kept.
type Record struct {
	*parser.Event
	// Glossary says what its error means. It stays from one event to the next.
	Glossary Glossary

	// content is the scope with no captures, and scope is the current one. They are nil unless it was recalled.
	content, scope *Scope
	stamp          string
	// particular means that something has been read of it which its repeats may not share.
	particular bool
	// alike is set if it shares its scopes with records that have other IDs, and ids are then its own.
	alike   *remembered
	ids     []string
	gaveID  bool   // The answer in hand has been given a value that holds one of those.
	changed []byte // This holds the copies of its texts in which the IDs are changed.

	captures []field
	pattern  string // the text of its pattern, if the engine has worked that out

	logged                []field
	loggedKnown           bool
	trouble, troubleKnown bool
	err                   recordError
	repeated              repeatedText

	unescaped        []byte
	folded           [subjectField + 1][]byte
	isFolded         [subjectField + 1]bool
	text, maskedText string // once they have been asked for
}

// Reset makes the record that of another event.
func (r *Record) Reset(e *parser.Event) {
	r.Event = e
	r.captures = r.captures[:0]
	r.pattern = ""
	r.content = nil
	r.scope = nil
	r.stamp = ""
	r.particular = false
	r.alike = nil
	r.ids = r.ids[:0]
	r.changed = r.changed[:0]
	r.loggedKnown = false
	r.troubleKnown = false
	r.err = recordError{}
	r.repeated.known = false
	r.isFolded = [subjectField + 1]bool{}
	r.text = ""
	r.maskedText = ""
}

// Holds tests the record without disturbing its captures. A nil matcher holds.
func (r *Record) Holds(m *Matcher) bool {
	outer := len(r.captures)
	ok := m == nil || m.Matches(r)
	r.captures = r.captures[:outer]
	return ok
}

// Try is like [Record.Holds], and returns the matcher's captures, fit to be kept.
func (r *Record) Try(m *Matcher) (captured map[string]string, ok bool) {
	outer := len(r.captures)
	ok = m == nil || m.Matches(r)
	for _, c := range r.captures[outer:] {
		if captured == nil {
			captured = map[string]string{}
		}
		captured[c.name] = r.Safe(c.name)
	}
	r.captures = r.captures[:outer]
	return captured, ok
}

// Pattern returns what [Record.SetPattern] gave the record, or "".
func (r *Record) Pattern() string { return r.pattern }

// SetPattern gives the record the text of its pattern, which rules then read as [PatternName].
func (r *Record) SetPattern(text string) { r.pattern = text }

// view lends a buffer as a string, which saves a copy on each line that is tested.
func view(b []byte) string { return unsafe.String(unsafe.SliceData(b), len(b)) }

// wholeText is what the text matcher tests: the record as the program wrote it, with its escapes undone.
func (r *Record) wholeText() string {
	switch {
	case r.text != "":
	case r.Body == "":
		r.text = r.Message
	case strings.IndexByte(r.Body, '\\') < 0:
		r.text = r.Body
	default:
		r.unescaped = r.AppendUnescaped(r.unescaped[:0])
		r.text = view(r.unescaped)
	}
	return r.text
}

func (r *Record) subject(s subject, name string) (value string, present bool) {
	switch s {
	case subjectProduct:
		value = r.Product
	case subjectLevel:
		value = r.Level.String()
	case subjectTrouble:
		value = strconv.FormatBool(r.IsTrouble())
	case subjectHost:
		r.particular = true
		value = r.Host
	case subjectProgram:
		value = r.Program
	case subjectModule:
		value = r.Module
	case subjectSource:
		value = r.Source
	case subjectMessage:
		return r.Message, true
	case subjectText, subjectSays:
		return r.wholeText(), true
	default:
		return r.lookup(name)
	}
	return value, value != ""
}

// Lookup returns a field. It prefers what a regex captured to what was logged, and that to what is read
// from the error.
func (r *Record) Lookup(name string) (string, bool) {
	value, ok := r.lookup(name)
	return r.give(value), ok
}

func (r *Record) lookup(name string) (string, bool) {
	for _, c := range slices.Backward(r.captures) {
		if c.name == name {
			return c.value, true
		}
	}
	value, ok := r.Field(name)
	if part, isError := strings.CutPrefix(name, ErrorPrefix); isError && !ok {
		value = r.errorValue(part)
		return value, value != ""
	}
	return value, ok
}

// PatternName is the label, and the name in a template, of a learner's pattern.
const PatternName = "pattern"

// Value resolves a name in group_by, collect, distinct or a template. Host and product are always the
// Record's own. Any other name is a field first.
func (r *Record) Value(name string) string {
	if name == PatternName && r.pattern != "" {
		r.particular = true
		return r.pattern
	}
	s := slices.Index(subjectNames[:], name)
	if name != "host" && name != "product" {
		if value, ok := r.Lookup(name); ok || s < 0 {
			return value
		}
	}
	r.particular = r.particular || subject(s).isWhole()
	value, _ := r.subject(subject(s), name)
	return r.give(value)
}

// Shown is like [Record.Value], for a value that an alert will show. A regex can cut a secret out of the
// words that mark it as one, so a capture is masked unless it also stands in the masked record.
func (r *Record) Shown(name string) string {
	value := r.Value(name)
	isCaptured := slices.ContainsFunc(r.captures, func(c field) bool { return c.name == name })
	if value == "" || !isCaptured && !strings.HasPrefix(name, ErrorPrefix) {
		return value
	}
	whole := r.wholeText()
	if !strings.Contains(whole, value) {
		return value
	}
	if r.maskedText == "" {
		r.maskedText = mask.Text(whole)
	}
	// A short secret may stand in an ID too, by chance.
	r.gaveID = r.gaveID || r.maskedText != whole && len(r.ids) > 0
	if r.maskedText == whole || strings.Contains(r.maskedText, mask.Text(value)) {
		return value
	}
	return mask.Placeholder
}

// Safe is like [Record.Shown], and makes the value fit for a label or a sentence.
func (r *Record) Safe(name string) string { return SafeValue(name, r.Shown(name)) }

// MaxValueLength is the most bytes that a value has in a label or a sentence.
const MaxValueLength = 300

// SafeValue makes a field's value fit for a label or a sentence: masked, short, and on one line.
func SafeValue(name, value string) string {
	value = mask.Field(name, value)
	if strings.ContainsAny(value, "\n\r\t") {
		value = strings.Join(strings.Fields(value), " ")
	}
	if len(value) > MaxValueLength {
		// More of the end is kept, since the end of a chain of errors is its cause.
		value = printable.KeepEnds(value, MaxValueLength/3, " [...] ", MaxValueLength/2)
	}
	return strings.Clone(strings.ToValidUTF8(value, "\ufffd"))
}
