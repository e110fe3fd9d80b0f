package spec

import (
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/tocsin/tocsin/internal/base/yamlcheck"
)

// testsSuffix ends the name of a file that holds only the tests of the rule beside it.
const testsSuffix = ".test.yaml"

// Source is where a rule was written. A tuning does not change it.
type Source struct {
	File    string
	Builtin bool

	// text returns the file. A built-in one is read again, since together they would hold a megabyte.
	text func() string
	// uses are the named matchers that the rule uses directly.
	uses []*namedMatcher
	// readRest, unless it is nil, must be called before uses is read.
	readRest func() *Text
	// tests are those of a user's rule, and siblingTests is the node of any that were in a file of their own.
	tests        []Test
	siblingTests *yaml.Node
	// builtinFiles is where a built-in rule's tests are read from, only if they are asked for.
	builtinFiles fs.FS
}

func testsFileOf(ruleFile string) string {
	return strings.TrimSuffix(ruleFile, filepath.Ext(ruleFile)) + testsSuffix
}

// Tests returns the rule's tests.
func (s *Source) Tests() ([]Test, error) {
	if !s.Builtin {
		return s.tests, nil
	}
	d := newDecoder(testsFileOf(s.File), nil)
	text, err := fs.ReadFile(s.builtinFiles, d.File)
	if err != nil {
		return nil, err
	}
	var tests []Test
	if root := d.Document(string(text)); root != nil {
		tests = d.tests(d.Mapping(root, "the file of tests", "tests").Values["tests"])
	}
	return tests, d.Err()
}

// YAML returns the rule as one file that loads by itself: its own text, with the matchers and the tests
// that it takes from other files.
func (s *Source) YAML() string {
	if s.readRest != nil {
		s.readRest()
	}
	shared := slices.DeleteFunc(withTheirUses(nil, s.uses), func(m *namedMatcher) bool { return m.file == s.File })
	if s.Builtin {
		// Text is appended, which keeps the file's layout. [Source.Tests] reports a missing file of tests.
		tests, _ := fs.ReadFile(s.builtinFiles, testsFileOf(s.File))
		added := &yaml.Node{Kind: yaml.MappingNode}
		addMatchers(added, shared)
		return s.text() + encode(added) + string(tests)
	}
	if s.siblingTests == nil && !slices.ContainsFunc(shared, func(m *namedMatcher) bool { return !m.builtin }) {
		return s.text()
	}
	// A user's file may be in any style, so it is written anew.
	root := newDecoder(s.File, nil).Document(s.text())
	root.Style = 0 // Block style, which suits the comments that come with the matchers.
	addMatchers(root, shared)
	if s.siblingTests != nil {
		tests := slices.Concat(yamlcheck.Items(valueOf(root, "tests")), yamlcheck.Items(s.siblingTests))
		setValue(root, "tests", &yaml.Node{Kind: yaml.SequenceNode, Content: tests})
	}
	return encode(root)
}

// addMatchers puts named matchers under the "matchers" key of a rule, beside any of its own.
func addMatchers(root *yaml.Node, matchers []*namedMatcher) {
	for _, m := range matchers {
		if valueOf(root, "matchers") == nil {
			setValue(root, "matchers", &yaml.Node{Kind: yaml.MappingNode})
		}
		if own := valueOf(root, "matchers"); valueOf(own, m.name.Value) == nil {
			own.Content = append(own.Content, m.name, m.body)
		}
	}
}

func encode(mapping *yaml.Node) string {
	if len(mapping.Content) == 0 {
		return ""
	}
	var text strings.Builder
	encoder := yaml.NewEncoder(&text)
	encoder.SetIndent(2)
	_ = encoder.Encode(mapping) // Nodes that were parsed can be written, and a builder takes everything.
	return text.String()
}

// valueOf returns the value of a key in a map node, or nil.
func valueOf(mapping *yaml.Node, key string) *yaml.Node {
	for i := 0; mapping.Kind == yaml.MappingNode && i < len(mapping.Content); i += 2 {
		if mapping.Content[i].Value == key {
			return mapping.Content[i+1]
		}
	}
	return nil
}

// setValue replaces or adds a key's value in a map node.
func setValue(mapping *yaml.Node, key string, value *yaml.Node) {
	for i := 0; i < len(mapping.Content); i += 2 {
		if mapping.Content[i].Value == key {
			mapping.Content[i+1] = value
			return
		}
	}
	mapping.Content = append(mapping.Content, &yaml.Node{Kind: yaml.ScalarNode, Value: key, Line: value.Line}, value)
}
