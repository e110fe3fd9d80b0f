package spec

import (
	"cmp"
	"slices"

	"gopkg.in/yaml.v3"

	"github.com/tocsin/tocsin/internal/base/yamlcheck"
)

// Tuning changes a rule without a copy of it. Package rules describes the fields.
type Tuning struct {
	ID      string
	Disable bool
	YAML    string
	File    string
	Line    int
}

// tune applies a tuning. The rule was valid before, so every mistake is reported at the tuning's line.
func (l *loader) tune(tuning Tuning) {
	for _, problem := range l.retune(tuning) {
		l.problems = append(l.problems, yamlcheck.Place(problem, tuning.File, tuning.Line))
	}
}

// retune decodes a rule again, with the tuning's keys laid over its own.
func (l *loader) retune(tuning Tuning) []error {
	rule, err := l.set.Rule(tuning.ID)
	if err != nil {
		return []error{err}
	}
	if tuning.YAML == "" {
		return nil
	}
	d := newDecoder(tuning.File, l.shared)
	changes := d.Document(tuning.YAML)
	if changes != nil {
		d.Mapping(changes, "the tuning of "+tuning.ID, tunableKeys()...)
	}
	if len(d.Problems) > 0 {
		return d.Problems
	}
	root := d.Document(rule.Source.text())
	if rule.Source.Builtin {
		d.builtinNodes = map[*yaml.Node]bool{}
		markNodes(d.builtinNodes, root)
	}
	overlay(root, changes)
	tuned := d.rule(root, rule.Source)
	tuned.Shows = cmp.Or(tuned.Shows, rule.Shows)
	l.set.ByID[rule.ID] = tuned
	return d.Problems
}

func markNodes(marked map[*yaml.Node]bool, n *yaml.Node) {
	marked[n] = true
	for _, child := range n.Content {
		markNodes(marked, child)
	}
}

func tunableKeys() []string {
	return slices.DeleteFunc(slices.Clone(ruleKeys), func(key string) bool {
		return key == "id" || key == "matchers" || key == "tests"
	})
}

// overlay replaces a rule's keys. Those of a detector, of resolve and of escalate are replaced one by one,
// and "unless" is added to.
func overlay(rule, changes *yaml.Node) {
	for pair := range slices.Chunk(changes.Content, 2) {
		key := pair[0].Value
		value := pair[1]
		settings := valueOf(rule, key)
		if key == "unless" && settings != nil {
			value = &yaml.Node{
				Kind: yaml.SequenceNode, Line: value.Line,
				Content: slices.Concat(yamlcheck.Items(settings), yamlcheck.Items(value)),
			}
		}
		merges := key == "resolve" || key == "escalate" || slices.Contains(detectorKeys(), key)
		if !merges || settings == nil || value.Kind != yaml.MappingNode {
			setValue(rule, key, value)
			continue
		}
		for setting := range slices.Chunk(value.Content, 2) {
			setValue(settings, setting[0].Value, setting[1])
		}
	}
}
