package spec

import (
	"cmp"
	"errors"
	"io/fs"
	"maps"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/tocsin/tocsin/internal/base/yamlcheck"
)

// Options say which rules to load. Package rules describes the fields.
type Options struct {
	Paths     []string
	Files     map[string]string
	NoBuiltin bool
	Tunings   []Tuning
}

// Load reads and checks rules. The built-in ones are in the folder "builtin" of builtinFiles. The error
// lists every mistake, each as "file:line: cause".
func Load(builtinFiles fs.FS, options Options) (*Set, error) {
	set := &Set{ByID: map[string]*Rule{}, entries: map[string][]*entry{}, UserFiles: map[string]string{}}
	l := loader{builtinFiles: builtinFiles, set: set, builtinNames: newScope(nil), testFiles: map[string]document{}}
	l.shared = newScope(l.builtinNames)

	// Any rule may use any file's matchers, so all the files are read before the first rule is decoded.
	l.defineBuiltinMatchers()
	addBuiltinRules := func() {}
	if !options.NoBuiltin {
		addBuiltinRules = l.readBuiltinRules()
	}
	l.readUserFiles(options)
	l.problems = append(l.problems, l.shared.decodeAll()...)
	l.addGlossaries()
	l.addConditions()
	addBuiltinRules()
	l.addUserRules()
	if len(l.problems) > 0 {
		return nil, errors.Join(l.problems...)
	}

	for _, tuning := range options.Tunings {
		l.tune(tuning)
	}
	set.sort()
	l.addFacts()
	l.checkReferences("explains", func(rule *Rule) []reference { return rule.explains })
	l.checkReferences("yields_to", func(rule *Rule) []reference { return rule.yieldsTo })
	if len(l.problems) > 0 {
		return nil, errors.Join(l.problems...)
	}

	for _, tuning := range options.Tunings {
		if tuning.Disable {
			delete(set.ByID, tuning.ID)
		}
	}
	set.sort()
	set.link()
	set.connect()
	set.index()
	return set, nil
}

type loader struct {
	builtinFiles fs.FS
	set          *Set
	// These hold the named matchers: the built-in ones, and those that the user's rules share.
	builtinNames, shared *scope
	// These are the user's files that have been parsed and are yet to be decoded.
	ruleFiles, glossaryFiles []document
	testFiles                map[string]document // by name
	problems                 []error
}

// document is a file that has been parsed as YAML.
type document struct {
	file, text string
	root       *yaml.Node
}

func (l *loader) failAt(file string, line int, format string, args ...any) {
	l.problems = append(l.problems, yamlcheck.Errorf(file, line, format, args...))
}

func (l *loader) readUserFiles(options Options) {
	for _, file := range l.find(options.Paths) {
		if text, err := yamlcheck.ReadFile(file, "rule"); err != nil {
			l.problems = append(l.problems, err)
		} else {
			l.parse(file, text)
		}
	}
	for _, file := range slices.Sorted(maps.Keys(options.Files)) {
		l.parse(file, options.Files[file])
	}
}

// parse sorts a user's file by what it holds: only shared matchers, a glossary, only tests, or a rule.
func (l *loader) parse(file, text string) {
	l.set.UserFiles[file] = text
	d := newDecoder(file, l.shared)
	root := d.Document(text)
	hasOnly := func(key string) bool { return len(root.Content) == 2 && valueOf(root, key) != nil }
	switch {
	case root == nil:
	case hasOnly("matchers"):
		d.define(valueOf(root, "matchers"), false)
	case isGlossary(root):
		l.glossaryFiles = append(l.glossaryFiles, document{file: file, root: root})
	case hasOnly("tests") && strings.HasSuffix(file, testsSuffix):
		l.testFiles[file] = document{file: file, root: root}
	default:
		l.ruleFiles = append(l.ruleFiles, document{file: file, text: text, root: root})
	}
	l.problems = append(l.problems, d.Problems...)
}

func (l *loader) addUserRules() {
	for _, doc := range l.ruleFiles {
		l.addUserRule(doc)
	}
	for _, file := range slices.Sorted(maps.Keys(l.testFiles)) {
		l.failAt(file, 1, "these are the tests of %s.yaml, which was not loaded", strings.TrimSuffix(file, testsSuffix))
	}
}

func (l *loader) addUserRule(doc document) {
	source := &Source{File: doc.file, text: func() string { return doc.text }}
	d := newDecoder(doc.file, l.shared)
	rule := d.rule(doc.root, source)
	source.uses = d.uses
	source.tests = d.tests(valueOf(doc.root, "tests"))
	if sibling, ok := l.testFiles[testsFileOf(doc.file)]; ok {
		delete(l.testFiles, sibling.file)
		d.File = sibling.file
		source.siblingTests = valueOf(sibling.root, "tests")
		source.tests = append(source.tests, d.tests(source.siblingTests)...)
	}
	if len(d.Problems) > 0 {
		l.problems = append(l.problems, d.Problems...)
		return
	}
	switch other := l.set.ByID[rule.ID]; {
	case other == nil:
	case other.Source.Builtin:
		// A copy that was made before rules had conditions keeps its place in incidents.
		rule.Shows = cmp.Or(rule.Shows, other.Shows)
	default:
		l.failAt(doc.file, valueOf(doc.root, "id").Line, "the ID %q is also that of %s; rename or remove one",
			rule.ID, other.Source.File)
	}
	l.set.ByID[rule.ID] = rule
}
