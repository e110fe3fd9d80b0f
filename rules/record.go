package rules

import (
	"encoding/binary"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
	"unsafe"

	"github.com/tocsin/tocsin/internal/base/mask"
	"github.com/tocsin/tocsin/parser"
)

// record is an event while it is being matched. Its buffers are used again for the next event, so a
// string that it returns must be cloned to be kept.
type record struct {
	*parser.Event
	captures []capture
	pattern  *pattern // once the engine has worked it out
	study    study

	trouble, judged bool

	unescaped        []byte
	folded           [subjectField + 1][]byte
	isFolded         [subjectField + 1]bool
	text, maskedText string // once they have been asked for
}

type capture struct{ name, value string }

func (r *record) reset(e *parser.Event) {
	r.Event = e
	r.captures = r.captures[:0]
	r.pattern = nil
	r.judged = false
	r.isFolded = [subjectField + 1]bool{}
	r.text = ""
	r.maskedText = ""
}

// view lends a buffer as a string, which saves a copy on each line that is tested.
func view(b []byte) string { return unsafe.String(unsafe.SliceData(b), len(b)) }

// wholeText is what the text matcher tests: the record as the program wrote it, with its escapes undone.
func (r *record) wholeText() string {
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

func (r *record) subject(s subject, name string) (value string, present bool) {
	switch s {
	case subjectProduct:
		value = r.Product
	case subjectLevel:
		value = r.Level.String()
	case subjectTrouble:
		value = strconv.FormatBool(isTrouble(r))
	case subjectHost:
		value = r.Host
	case subjectProgram:
		value = r.Program
	case subjectModule:
		value = r.Module
	case subjectMessage:
		return r.Message, true
	case subjectText:
		return r.wholeText(), true
	default:
		return r.field(name)
	}
	return value, value != ""
}

// field prefers what a regex captured to what was logged.
func (r *record) field(name string) (string, bool) {
	for _, c := range slices.Backward(r.captures) {
		if c.name == name {
			return c.value, true
		}
	}
	return r.Field(name)
}

// patternName is the label, and the name in a template, of a learner's pattern.
const patternName = "pattern"

// value resolves a name in group_by, collect, distinct or a template. Host and product are always the
// record's own. Any other name is a field first.
func (r *record) value(name string) string {
	if r.pattern != nil && name == patternName {
		return r.pattern.seen.Text
	}
	s := slices.Index(subjectNames[:], name)
	if name != "host" && name != "product" {
		if value, ok := r.field(name); ok || s < 0 {
			return value
		}
	}
	value, _ := r.subject(subject(s), name)
	return value
}

// shown is value for what an alert will show. A regex can cut a secret out of the words that mark it as
// one, so a capture is masked unless it also stands in the masked record.
func (r *record) shown(name string) string {
	value := r.value(name)
	if value == "" || !slices.ContainsFunc(r.captures, func(c capture) bool { return c.name == name }) {
		return value
	}
	if r.maskedText == "" {
		r.maskedText = Mask(r.wholeText())
	}
	if r.maskedText == r.wholeText() || !strings.Contains(r.wholeText(), value) || strings.Contains(r.maskedText, Mask(value)) {
		return value
	}
	return mask.Placeholder
}

func (r *record) capture(re *regexp.Regexp, text string) bool {
	if re.NumSubexp() == 0 {
		return re.MatchString(text)
	}
	spans := re.FindStringSubmatchIndex(text)
	for i, name := range re.SubexpNames() {
		if spans != nil && name != "" && spans[2*i] >= 0 {
			r.captures = append(r.captures, capture{name, text[spans[2*i]:spans[2*i+1]]})
		}
	}
	return spans != nil
}

// fold returns a subject's value in lower case.
func (r *record) fold(s subject, value string) string {
	if !r.isFolded[s] {
		r.folded[s] = appendFolded(r.folded[s][:0], value)
		r.isFolded[s] = s != subjectField
	}
	return view(r.folded[s])
}

// appendFolded never turns another character into an ASCII one, as the Kelvin sign would be, because
// the prefilter looks at ASCII alone.
func appendFolded(dst []byte, s string) []byte {
	start := len(dst)
	dst = append(dst, s...)
	const ones = 0x0101010101010101
	i := 0
	// Eight ASCII bytes at once: the sums set a byte's top bit if it is at least 'A', and if it is past 'Z'.
	for ; i+8 <= len(s) && load(s[i:])&(0x80*ones) == 0; i += 8 {
		word := load(s[i:])
		capitals := (word + (0x80-'A')*ones) &^ (word + (0x7f-'Z')*ones) & (0x80 * ones)
		binary.LittleEndian.PutUint64(dst[start+i:], word|capitals>>2)
	}
	for ; i < len(s); i++ {
		switch c := s[i]; {
		case c-'A' <= 'Z'-'A':
			dst[start+i] = c | 0x20
		case c >= utf8.RuneSelf:
			return append(dst[:start+i], strings.Map(foldRune, s[i:])...)
		}
	}
	return dst
}

func foldRune(r rune) rune {
	if lower := unicode.ToLower(r); r < utf8.RuneSelf || lower >= utf8.RuneSelf {
		return lower
	}
	return r
}
