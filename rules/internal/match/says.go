package match

import (
	"slices"
	"strings"

	"github.com/tocsin/tocsin/rules/internal/chain"
)

// maxRegexTries is how many of a regex's matches in one record are tried for one in the program's own words.
const maxRegexTries = 8

// errorFields are the fields in which a program logs an error.
var errorFields = []string{"error", "err"}

// repeatedText is the parts of a record that the program only repeats: the values of its fields, and the paths,
// URLs and quoted values in its message and error. A stranger may have chosen those.
type repeatedText struct {
	// folded holds the parts in lower case, each followed by a zero byte.
	folded []byte
	known  bool
	// trusted names the fields that were read as the program's own words, besides its error.
	trusted []string
}

func (t *repeatedText) add(part string) { t.folded = append(appendFolded(t.folded, part), 0) }

func (t *repeatedText) addValuesIn(text string) {
	for start, end := range chain.Values(text) {
		t.add(text[start:end])
	}
}

func (r *Record) repeatedText(trusted []string) string {
	t := &r.repeated
	if t.known && slices.Equal(t.trusted, trusted) {
		return view(t.folded)
	}
	*t = repeatedText{folded: t.folded[:0], known: true, trusted: trusted}
	t.addValuesIn(r.Message)
	// An event whose type is a failure has its error in "msg". In any other, that may be an operator's words.
	kind, _ := r.Field("type")
	isFailure := strings.Contains(kind, "Fail") || strings.HasSuffix(kind, " failed")
	hasPairs := strings.IndexByte(r.Message, '=') >= 0
	for _, f := range r.loggedFields() {
		switch {
		case hasPairs && strings.Contains(r.Message, f.name+"="):
			// The pair is a part of a sentence, whose values have been added.
		case isFailure && (f.name == "type" || f.name == "msg"):
			t.addValuesIn(f.value)
		case slices.Contains(errorFields, f.name) || slices.Contains(trusted, f.name):
			t.addValuesIn(f.value)
		default:
			// A list keeps its escapes, which the record's text has lost.
			t.add(strings.ReplaceAll(f.value, `\"`, `"`))
		}
	}
	return view(t.folded)
}

// says reports whether the record has a lower-case phrase in the program's own words. That is so if it has
// the phrase more often than the parts that it repeats do. A phrase may thus run into or across a value.
func (r *Record) says(phrase string, trusted []string) bool {
	whole := r.fold(subjectText, r.wholeText())
	if !strings.Contains(whole, phrase) {
		return false
	}
	if r.isInPlainMessage(phrase) {
		return true
	}
	repeats := strings.Count(r.repeatedText(trusted), phrase)
	return repeats == 0 || strings.Count(whole, phrase) > repeats
}

// isInPlainMessage spares most records the reading of their fields: their message has the phrase, and no value.
func (r *Record) isInPlainMessage(phrase string) bool {
	return strings.Contains(r.fold(subjectMessage, r.Message), phrase) && !chain.MayHaveValues(r.Message)
}

// passesSaid is like passesValue, but takes only the program's own words.
func (c *check) passesSaid(o *operand) bool {
	r := o.record
	said := func(phrase string) bool { return r.says(phrase, c.trusted) }
	if c.contains != nil && !slices.ContainsFunc(c.contains, said) {
		return false
	}
	if c.regex == nil {
		return true
	}
	from := c.firstOpening(o)
	if from < 0 || c.regexNeeds != nil && !slices.ContainsFunc(c.regexNeeds, said) {
		return false
	}
	text := o.value[from:]
	isSaid := func(spans []int) bool {
		r.noteStampIn(from+spans[0], from+spans[1])
		r.noteCutIDs(text, spans)
		return spans[0] == spans[1] || said(view(appendFolded(nil, text[spans[0]:spans[1]])))
	}
	// The first match is nearly always the one, and looking for more reads the rest of the text.
	spans := c.regex.find(text)
	if spans != nil && !isSaid(spans) {
		all := c.regex.compiled().FindAllStringSubmatchIndex(text, maxRegexTries)
		at := slices.IndexFunc(all, isSaid)
		if at < 0 {
			return false
		}
		spans = all[at]
	}
	return c.capture(o, from, spans)
}
