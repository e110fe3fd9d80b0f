package match

import (
	"regexp/syntax"
	"slices"
	"strings"
	"sync"
	"unicode/utf8"
)

// probe tells whether a test could come out otherwise if a record had other IDs. The zero value is ready for use.
type probe struct {
	once    sync.Once
	phrases []string     // These are only those of the test that could overlap an ID.
	program *syntax.Prog // This is nil if the test has no regex.
}

// searcher is a test that looks for phrases in lower case, and runs a regex unless that is nil.
type searcher interface {
	searchesFor() (phrases []string, regex *lazyRegex)
}

// mayLieInID reports whether a phrase could overlap an ID. It must then end within one, or hold all of it.
func mayLieInID(phrase string) bool {
	words := strings.FieldsFunc(phrase, func(c rune) bool { return c >= utf8.RuneSelf || !isLetterOrDigit(byte(c)) })
	isDigits := func(word string) bool { return strings.Trim(word, hexDigits) == "" }
	return len(words) > 0 && (isDigits(words[0]) || isDigits(words[len(words)-1])) || indexID(phrase, 0) >= 0
}

func (p *probe) prepare(test searcher) {
	phrases, regex := test.searchesFor()
	for _, phrase := range phrases {
		if mayLieInID(phrase) {
			p.phrases = append(p.phrases, phrase)
		}
	}
	if regex != nil {
		tree, _ := syntax.Parse(regex.source, syntax.Perl) // It was checked as it was decoded.
		p.program, _ = syntax.Compile(tree.Simplify())
	}
}

// probed is a question that has been put to a probe.
type probed struct {
	probe   *probe
	blanked string
}

// notice marks the record as particular if its IDs could have a say in a test of the text.
func (p *probe) notice(test searcher, r *Record, text string) {
	if len(r.ids) == 0 || r.particular {
		return
	}
	p.once.Do(func() { p.prepare(test) })
	if p.phrases == nil && p.program == nil || !r.holdsID(text) {
		return
	}
	blanked := r.blanked(text)
	answer, known := r.alike.probed.Load(probed{probe: p, blanked: blanked})
	if !known {
		answer = slices.ContainsFunc(p.phrases, withOpenIDs(view(appendFolded(nil, text)), r.ids).hasPickyPhrase) ||
			p.program != nil && withOpenIDs(text, r.ids).hasPickyMatch(p.program)
		r.alike.probed.Store(probed{probe: p, blanked: strings.Clone(blanked)}, answer)
	}
	r.particular = answer == true
}
