package spec

import (
	"io/fs"
	"maps"
	"slices"
	"strings"
	"sync"
	"time"

	"gopkg.in/yaml.v3"

	"github.com/tocsin/tocsin/internal/base/product"
	"github.com/tocsin/tocsin/internal/base/yamlcheck"
	"github.com/tocsin/tocsin/parser"
	"github.com/tocsin/tocsin/rules/internal/match"
)

// A glossary file holds knowledge that belongs to no one rule, in sections of named entries.
const (
	reasonsSection  = "reasons"
	targetsSection  = "targets"
	harmlessSection = "harmless"
	traitsSection   = "traits"
)

// sectionKeys gives each section's own keys. Every entry but a condition also has "match" and "tests".
var sectionKeys = map[string][]string{
	reasonsSection:  {"shows", "brief", "rules_out", "causes", "passing"},
	targetsSection:  {"what", "product", "role"},
	harmlessSection: {"why"},
	traitsSection:   {"set"},
	factsSection:    factKeys,
	causesSection:   causeKeys,

	conditionsSection: conditionKeys,
}

// lateKeys gives the keys that are most of a section's built-in file, and are not needed to match a record. Leaving
// them for later keeps the start quick. Each entry of such a file is then read alone, so it can use no other's anchor.
var lateKeys = map[string][]string{
	reasonsSection:  {"tests", "shows", "brief", "rules_out", "causes"},
	harmlessSection: {"tests"},
	targetsSection:  {"tests"},
	factsSection:    {"tests"},
	causesSection:   {"tests"},
}

// entry is a named item of a glossary file.
type entry struct {
	match.Term
	file    string
	builtin bool
	// keys lacks the late keys of a built-in entry, and allKeys reads it again for those.
	keys    yamlcheck.Mapping
	allKeys func(*decoder) yamlcheck.Mapping
	// These return the texts of a reason and of a trait. Most are never needed, so they are decoded late.
	diagnosis func() *diagnosis
	settings  func() []setting
}

// isGlossary reports whether a file has nothing but sections of a glossary.
func isGlossary(root *yaml.Node) bool {
	for pair := range slices.Chunk(root.Content, 2) {
		if sectionKeys[pair[0].Value] == nil {
			return false
		}
	}
	return root.Kind == yaml.MappingNode && len(root.Content) > 0
}

// addGlossaries reads the user's files first, so that their entries are tried first and replace built-in ones.
func (l *loader) addGlossaries() {
	for _, doc := range l.glossaryFiles {
		l.addGlossary(newDecoder(doc.file, l.shared), doc.root, "")
	}
	for section := range sectionKeys {
		d := newDecoder("builtin/"+section+".yaml", l.builtinNames)
		// A section with no built-in entries has no file.
		if data, err := fs.ReadFile(l.builtinFiles, d.File); err == nil {
			text := string(data)
			l.addGlossary(d, d.Document(withoutKeys(text, entryIndent, lateKeys[section])), text)
		}
	}
	l.set.glossary = match.Glossary{Reasons: l.set.terms(reasonsSection), Targets: l.set.terms(targetsSection)}
	l.set.harmless = l.set.terms(harmlessSection)
	if len(l.problems) == 0 {
		l.problems = l.set.testGlossary(false)
	}
}

func (s *Set) terms(section string) match.List[*match.Term] {
	var terms []*match.Term
	for _, e := range s.entries[section] {
		terms = append(terms, &e.Term)
	}
	return match.NewList(terms, func(term *match.Term) *match.Matcher { return term.Matcher })
}

// addGlossary takes the whole text of a built-in file, or "" for a user's.
func (l *loader) addGlossary(d *decoder, root *yaml.Node, builtinText string) {
	for i := 0; root != nil && i < len(root.Content); i += 2 {
		section := root.Content[i].Value
		for name, body := range d.Pairs(root.Content[i+1], section) {
			e := d.entry(section, name, body)
			e.builtin = builtinText != ""
			if e.builtin && lateKeys[section] != nil {
				e.allKeys = entryReader(builtinText, name.Line)
			}
			switch other := l.set.entry(section, e.Name); {
			case other == nil:
				l.set.entries[section] = append(l.set.entries[section], e)
			case !e.builtin:
				d.Fail(name, "%q is also defined in %s; rename or remove one", e.Name, other.file)
			}
		}
	}
	l.problems = append(l.problems, d.Problems...)
}

func entryReader(file string, line int) func(*decoder) yamlcheck.Mapping {
	return func(d *decoder) yamlcheck.Mapping {
		root := d.Document(entryAt(file, line))
		if root == nil {
			return yamlcheck.Mapping{Faulty: true}
		}
		return d.Mapping(root.Content[1], root.Content[0].Value)
	}
}

func (d *decoder) entry(section string, name, body *yaml.Node) *entry {
	e := &entry{file: d.File}
	e.allKeys = func(*decoder) yamlcheck.Mapping { return e.keys }
	e.Name = d.id(name)
	if section == conditionsSection {
		e.keys = d.Mapping(body, name.Value, conditionKeys...)
		return e
	}
	m := d.Mapping(body, name.Value, slices.Concat([]string{"match", "tests"}, sectionKeys[section])...)
	e.keys = m
	if section != traitsSection {
		d.Required(m, "match")
	}
	e.Matcher = d.Matcher(m.Values["match"], "match")
	e.diagnosis = sync.OnceValue(func() *diagnosis {
		d := newDecoder(e.file, nil)
		return d.diagnosis(e.allKeys(d))
	})
	e.settings = sync.OnceValue(func() []setting { return newDecoder(e.file, nil).settings(m) })
	switch section {
	case reasonsSection:
		if n := m.Values["passing"]; n != nil && d.Boolean(n, "passing") {
			e.Values = map[string]string{"passing": "true"}
		}
	case harmlessSection:
		e.Values = map[string]string{"why": d.Text(d.Required(m, "why"), "why")}
	case targetsSection:
		e.Values = map[string]string{
			"what":    d.Text(d.Required(m, "what"), "what"),
			"product": d.Choice(m.Values["product"], "product", product.Names...),
			"role":    d.Text(m.Values["role"], "role"),
		}
	}
	return e
}

func (s *Set) entry(section, name string) *entry {
	for _, e := range s.entries[section] {
		if e.Name == name {
			return e
		}
	}
	return nil
}

// testGlossary checks the texts and runs the tests of the built-in entries, or of the user's. A test is a log
// with a record to which the entry must apply.
func (s *Set) testGlossary(builtin bool) (problems []error) {
	for _, section := range slices.Sorted(maps.Keys(s.entries)) {
		for _, e := range s.entries[section] {
			if e.builtin != builtin || section == conditionsSection {
				continue
			}
			d := newDecoder(e.file, nil)
			keys := e.allKeys(d)
			d.diagnosis(keys)
			d.settings(keys)
			if section == reasonsSection {
				d.Required(keys, "shows")
			}
			if builtin && e.Matcher != nil {
				d.Required(keys, "tests")
			}
			for _, n := range yamlcheck.Items(keys.Values["tests"]) {
				if found := s.entriesFor(section, d.Text(n, "a test")); !slices.Contains(found, e.Name) {
					d.Fail(n, "this test of %s fails: the entries that apply to its log are %q", e.Name, found)
				}
			}
			problems = append(problems, d.Problems...)
		}
	}
	return problems
}

// entriesFor returns the names of a section's entries that apply to the records of a log. All the facts and
// traits that match a record apply to it, and of any other section only the first.
func (s *Set) entriesFor(section, log string) (names []string) {
	p := parser.New(parser.Options{Location: time.UTC}, func(event *parser.Event) {
		var r match.Record
		s.Read(&r, event)
		for _, e := range s.entries[section] {
			if !r.Holds(e.Matcher) {
				continue
			}
			names = append(names, e.Name)
			if section != factsSection && section != traitsSection {
				break
			}
		}
	})
	for line := range strings.SplitSeq(log, "\n") {
		p.Add(parser.Line{Text: line})
	}
	p.Flush()
	return names
}
