package rules

import (
	"fmt"
	"regexp"
	"slices"

	"gopkg.in/yaml.v3"
)

var errorPlace = regexp.MustCompile(`^.*?:\d+: `)

// tune rebuilds a rule with a tuning laid over it. Its mistakes are the tuning's, since the rule was valid.
func (l *loader) tune(set *Set, tuning Tuning) {
	fail := func(err error) {
		l.problems = append(l.problems, fmt.Errorf("%s:%d: %s", tuning.File, tuning.Line, errorPlace.ReplaceAllString(err.Error(), "")))
	}
	rule, err := set.Rule(tuning.ID)
	if err != nil {
		fail(err)
		return
	}
	if tuning.YAML == "" {
		return
	}
	d := decoder{file: tuning.File}
	if changes := d.document(tuning.YAML); changes != nil {
		keys := slices.DeleteFunc(slices.Clone(ruleKeys), func(key string) bool { return key == "id" || key == "tests" })
		d.mapping(changes, "the tuning of "+tuning.ID, keys...)
		if len(d.problems) == 0 {
			d.problems = decodeRule(rule, func(root *yaml.Node) { overlay(root, changes, true) })
		}
	}
	for _, problem := range d.problems {
		fail(problem)
	}
}

func overlay(base, changes *yaml.Node, top bool) {
	for pair := range slices.Chunk(changes.Content, 2) {
		key := pair[0].Value
		at := 0
		for at < len(base.Content) && base.Content[at].Value != key {
			at += 2
		}
		switch merged := top && (key == "resolve" || key == "escalate" || slices.Contains(detectorKeys, key)); {
		case at == len(base.Content):
			base.Content = append(base.Content, pair...)
		case merged && pair[1].Kind == yaml.MappingNode:
			overlay(base.Content[at+1], pair[1], false)
		default:
			base.Content[at+1] = pair[1]
		}
	}
}
