package yamlcheck

import (
	"iter"
	"slices"

	"gopkg.in/yaml.v3"
)

// Mapping is a YAML map whose keys have been checked.
type Mapping struct {
	Node   *yaml.Node
	Name   string
	Values map[string]*yaml.Node
	// Faulty means that a key was refused, so a key that seems to be missing may only be misspelt.
	Faulty bool
}

// Mapping reads a map that may have the given keys, or any keys if none is given. Each key needs a value.
func (d *Decoder) Mapping(n *yaml.Node, name string, keys ...string) Mapping {
	m := Mapping{Node: n, Name: name, Values: map[string]*yaml.Node{}}
	if n.Kind != yaml.MappingNode {
		d.Fail(n, "%s must be a map of keys to values", name)
		m.Faulty = true
		return m
	}
	for key, value := range d.Pairs(n, name, keys...) {
		if value.Tag == "!!null" && value.Value == "" {
			d.Fail(key, "%s has no value", key.Value)
			continue
		}
		m.Values[key.Value] = value
	}
	m.Faulty = len(m.Values) < len(n.Content)/2
	return m
}

// Pairs yields the keys and values of a map node in order. It reports and leaves out a key that is not
// text, is repeated, or is not among the given keys. If none is given, any key is allowed.
func (d *Decoder) Pairs(n *yaml.Node, name string, keys ...string) iter.Seq2[*yaml.Node, *yaml.Node] {
	return func(yield func(key, value *yaml.Node) bool) {
		seen := map[string]bool{}
		for pair := range slices.Chunk(n.Content, 2) {
			key := pair[0]
			switch {
			case key.Kind != yaml.ScalarNode:
				d.Fail(key, "a key in %s is not text; put quotes around a value that begins with {", name)
			case len(keys) > 0 && !slices.Contains(keys, key.Value):
				d.Fail(key, "unknown key %q in %s%s", key.Value, name, OneOf(key.Value, keys))
			case seen[key.Value]:
				d.Fail(key, "%s is given twice in %s", key.Value, name)
			case !yield(key, pair[1]):
				return
			}
			seen[key.Value] = true
		}
	}
}

// Required returns the key's value, or nil after reporting that it is missing.
func (d *Decoder) Required(m Mapping, key string) *yaml.Node {
	if m.Values[key] == nil && !m.Faulty {
		d.Fail(m.Node, "%s needs the key %q", m.Name, key)
	}
	return m.Values[key]
}
