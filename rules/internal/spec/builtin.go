package spec

import (
	"io/fs"
	"runtime"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
)

const builtinMatchersFile = "builtin/matchers.yaml"

// defineBuiltinMatchers runs even when the built-in rules are left out, since a user's rule may use them.
func (l *loader) defineBuiltinMatchers() {
	text, err := fs.ReadFile(l.builtinFiles, builtinMatchersFile)
	if err != nil {
		l.problems = append(l.problems, err)
		return
	}
	d := newDecoder(builtinMatchersFile, l.builtinNames)
	if root := d.Document(string(text)); root != nil {
		if matchers := d.Required(d.Mapping(root, "the file", "matchers"), "matchers"); matchers != nil {
			d.define(matchers, true)
		}
	}
	l.problems = slices.Concat(l.problems, d.Problems, l.builtinNames.decodeAll())
}

// readBuiltinRules reads the rules on every core, because that is most of the program's start-up time. It returns
// at once, with a function that waits for them and adds them to the set.
func (l *loader) readBuiltinRules() (add func()) {
	names := l.builtinRuleFiles()
	rules := make([]*Rule, len(names))
	problems := make([]error, len(names))
	var taken atomic.Int64
	read := func() {
		for i := int(taken.Add(1)) - 1; i < len(names); i = int(taken.Add(1)) - 1 {
			rules[i], problems[i] = l.builtinRule(names[i])
		}
	}
	var workers sync.WaitGroup
	for range runtime.GOMAXPROCS(0) - 1 {
		workers.Go(read)
	}
	return func() {
		read()
		workers.Wait()
		for i, rule := range rules {
			if problems[i] != nil {
				l.problems = append(l.problems, problems[i])
			} else {
				l.set.ByID[rule.ID] = rule
			}
		}
	}
}

// builtinRuleFiles lists the rules in each folder. A glob would take a millisecond longer.
func (l *loader) builtinRuleFiles() (names []string) {
	folders, _ := fs.ReadDir(l.builtinFiles, "builtin")
	for _, folder := range folders {
		files, _ := fs.ReadDir(l.builtinFiles, "builtin/"+folder.Name()) // A glossary file has none.
		for _, file := range files {
			if name := file.Name(); strings.HasSuffix(name, ".yaml") && !strings.HasSuffix(name, testsSuffix) {
				names = append(names, "builtin/"+folder.Name()+"/"+name)
			}
		}
	}
	return names
}

// builtinRule decodes only what it takes to match a rule. Most never match, and the rest would slow the start.
func (l *loader) builtinRule(name string) (*Rule, error) {
	source := &Source{File: name, Builtin: true, builtinFiles: l.builtinFiles}
	source.text = func() string {
		text, _ := fs.ReadFile(source.builtinFiles, name) // The file has been listed.
		return string(text)
	}
	names := l.builtinNames
	d := newDecoder(name, names)
	d.deferText = true
	root := d.Document(withoutKeys(source.text(), "", textKeys))
	if root == nil {
		return nil, d.Err()
	}
	if tests := valueOf(root, "tests"); tests != nil {
		d.Fail(tests, "move the tests to %s, which is not read at start-up", testsFileOf(name))
	}
	if matchers := valueOf(root, "matchers"); matchers != nil {
		d.Fail(matchers, "move the named matchers to %s", builtinMatchersFile)
	}
	rule := d.rule(root, source)
	rule.Text = sync.OnceValue(func() *Text {
		d := newDecoder(name, names)
		root := d.Document(source.text())
		if root == nil {
			return &Text{Err: d.Err()}
		}
		text := d.rule(root, source).Text()
		source.uses = d.uses
		return text
	})
	source.readRest = rule.Text
	return rule, d.Err()
}

func (l *loader) isBuiltinID(id string) bool {
	names, _ := fs.Glob(l.builtinFiles, "builtin/*/"+id+".yaml") // A bad pattern finds nothing.
	return isValidID(id) && len(names) > 0 && !strings.HasSuffix(names[0], testsSuffix)
}
