package rules

import (
	"errors"
	"regexp"
	"regexp/syntax"
	"slices"
	"strconv"
	"sync"

	"gopkg.in/yaml.v3"
)

var (
	productNames = []string{"consul", "nomad", "vault", "salt"}
	levelNames   = []string{"trace", "debug", "info", "warn", "error", "fatal"}
	matcherKeys  = slices.Concat(subjectNames[:], []string{"fields", "any", "all", "unless"})
	operatorKeys = []string{"contains", "prefix", "regex", "exists", "gt", "lt", "not"}
)

func (d *decoder) matcher(n *yaml.Node, name string) *matcher {
	if n == nil {
		return nil
	}
	m := d.mapping(n, name, matcherKeys...)
	if len(m.values) == 0 && !m.faulty {
		d.fail(n, "%s is empty, and would match every record", name)
	}
	made := &matcher{}
	for i, key := range subjectNames {
		if value := m.values[key]; value != nil {
			made.conditions = append(made.conditions, condition{subject(i), key, d.check(value, subject(i), key)})
		}
	}
	if fields := m.values["fields"]; fields != nil {
		checked := d.mapping(fields, "fields")
		for i := 0; i < len(fields.Content) && len(checked.values) > 0; i += 2 {
			if key := fields.Content[i].Value; checked.values[key] != nil {
				made.fields = append(made.fields, condition{subjectField, key, d.check(checked.values[key], subjectField, key)})
			}
		}
	}
	made.anyOf = d.matchers(m.values["any"], "any")
	made.allOf = d.matchers(m.values["all"], "all")
	made.unless = d.matchers(m.values["unless"], "unless")
	return made
}

func (d *decoder) matchers(n *yaml.Node, name string) []*matcher {
	var made []*matcher
	for _, item := range d.filled(n, name) {
		made = append(made, d.matcher(item, name))
	}
	return made
}

func (d *decoder) filled(n *yaml.Node, name string) []*yaml.Node {
	if n != nil && len(items(n)) == 0 {
		d.fail(n, "the list for %s is empty", name)
	}
	return items(n)
}

func (d *decoder) check(n *yaml.Node, about subject, name string) *check {
	switch n.Kind {
	case yaml.SequenceNode:
		c := &check{}
		for _, item := range d.filled(n, name) {
			c.anyOf = append(c.anyOf, d.check(item, about, name))
		}
		return c
	case yaml.MappingNode:
		return d.operators(n, about, name)
	}
	var value string
	switch about {
	case subjectProduct:
		value = d.choice(n, "product", productNames...)
	case subjectLevel:
		value = d.choice(n, "level", levelNames...)
	case subjectTrouble:
		value = strconv.FormatBool(d.boolean(n, name))
	default:
		value = d.text(n, name)
	}
	return &check{equals: &value}
}

func (d *decoder) operators(n *yaml.Node, about subject, name string) *check {
	m := d.mapping(n, name, operatorKeys...)
	if len(m.values) == 0 && !m.faulty {
		d.fail(n, "%s has no test; use one of contains, prefix, regex, exists, gt, lt, not", name)
	}
	c := &check{contains: d.phrases(m.values["contains"], "contains"), prefixes: d.phrases(m.values["prefix"], "prefix")}
	if value := m.values["regex"]; value != nil {
		d.regex(value, c)
	}
	if value := m.values["exists"]; value != nil {
		c.exists = new(d.boolean(value, "exists"))
	}
	if value := m.values["not"]; value != nil {
		c.not = d.check(value, about, "not")
	}
	c.above = d.bound(m.values["gt"], about, "gt")
	c.below = d.bound(m.values["lt"], about, "lt")
	return c
}

func (d *decoder) phrases(n *yaml.Node, name string) []string {
	d.filled(n, name)
	phrases := d.texts(n, name)
	for i, phrase := range phrases {
		phrases[i] = string(appendFolded(nil, phrase))
	}
	return phrases
}

func (d *decoder) regex(n *yaml.Node, c *check) {
	source := d.text(n, "regex")
	tree, err := syntax.Parse(source, syntax.Perl)
	if bad, ok := errors.AsType[*syntax.Error](err); ok {
		hint := `put a backslash before a literal ( [ * + or ?, or use "contains"`
		if bad.Code == syntax.ErrInvalidPerlOp || bad.Code == syntax.ErrInvalidNamedCapture || bad.Code == syntax.ErrInvalidEscape {
			hint = `the syntax is RE2, which has no look-around or back-reference; exclude with "unless"`
		}
		d.fail(n, "bad regex: %s in `%s`; %s", bad.Code, bad.Expr, hint)
		return
	}
	c.regex = &lazyRegex{
		source: source, groups: slices.DeleteFunc(tree.CapNames(), func(name string) bool { return name == "" }),
		compiled: sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(source) }), // only parsing can fail
	}
	c.openings = regexOpenings(tree)
	c.regexNeeds = regexLiterals(tree)
}

func (d *decoder) bound(n *yaml.Node, about subject, name string) *bound {
	if n == nil {
		return nil
	}
	if about == subjectLevel {
		return &bound{float64(slices.Index(levelNames, d.choice(n, "level", levelNames...))), unitLevel, n.Value}
	}
	if value, err := strconv.ParseFloat(n.Value, 64); err == nil && value-value == 0 {
		return &bound{value, unitNumber, n.Value}
	}
	value, ok := parseDuration(n.Value)
	if !ok {
		d.fail(n, "%s must be a number, or a duration such as 500ms", name)
	}
	return &bound{float64(value), unitDuration, n.Value}
}
