package match

import (
	"slices"
	"strings"

	"github.com/tocsin/tocsin/parser"
	"github.com/tocsin/tocsin/rules/internal/prefilter"
)

// Index finds the few matchers, of many, that are worth trying on a record. Once built, it is safe for concurrent use.
type Index struct {
	filter *prefilter.Filter
	probe  probe
}

// NewIndex returns an empty index.
func NewIndex() *Index { return &Index{filter: prefilter.New()} }

// Add enters a matcher under a number. Several may share one.
func (x *Index) Add(number int32, m *Matcher) {
	for _, required := range m.Requirements(prefilter.EveryLevel) {
		x.filter.Add(number, required)
	}
}

// Candidates appends the numbers of the matchers that a record could pass. All of the result is in order, once each.
func (x *Index) Candidates(dst []int32, r *Record) []int32 {
	text := r.Body
	if text == "" || hidesLetters(text) {
		text = r.wholeText()
	}
	x.probe.notice(x, r, text)
	dst = x.filter.Search(dst, text, r.Level)
	slices.Sort(dst)
	return slices.Compact(dst)
}

// RulesOut reports whether a record's level and body are enough to show that it has no candidates.
func (x *Index) RulesOut(level parser.Level, body string) bool {
	return body != "" && !x.filter.Finds(body, level) && !hidesLetters(body)
}

func (x *Index) searchesFor() (phrases []string, regex *lazyRegex) { return x.filter.Literals(), nil }

// hidesLetters reports whether a record's body must have its escapes undone before it is searched. JSON may write
// any character as \uXXXX, and a slash as \/. No literal has a character that its other escapes stand for.
func hidesLetters(body string) bool {
	return strings.IndexByte(body, '\\') >= 0 && (strings.Contains(body, `\u`) || strings.Contains(body, `\/`))
}
