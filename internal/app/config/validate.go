package config

import (
	"maps"
	"reflect"
	"slices"
	"strings"

	promconfig "github.com/prometheus/common/config"
	"github.com/prometheus/common/model"
	"gopkg.in/yaml.v3"

	"github.com/tocsin/tocsin/internal/base/yamlcheck"
)

// validator compares a document with the Go type that it is to be decoded into. The YAML library's own
// errors name Go types, suggest nothing, and quote values that may be secrets.
type validator struct{ *yamlcheck.Decoder }

// value checks a node of any kind. The name is what messages call it.
func (v validator) value(n *yaml.Node, t reflect.Type, name string) {
	if n.Tag == "!!null" {
		return // A key with no value keeps its default.
	}
	for t.Kind() == reflect.Pointer {
		t = t.Elem()
	}
	if t == reflect.TypeFor[promconfig.Headers]() {
		t = t.Field(0).Type // The struct is written as the map that it holds.
	}
	switch {
	case t == reflect.TypeFor[yaml.Node]():
		if n.Kind != yaml.MappingNode {
			v.Fail(n, "%s must be a map of the rule's keys to their new values", name)
		}
	case t.Kind() == reflect.Slice:
		v.list(n, t.Elem(), name)
	case t.Kind() == reflect.Map:
		v.mapping(n, t.Elem(), name)
	case len(keysOf(t)) > 0:
		v.structure(n, t, name)
	case n.Kind != yaml.ScalarNode:
		v.Fail(n, "%s must be a single value; put quotes around text that begins with [ or {", name)
	case t.Kind() == reflect.Bool:
		v.Boolean(n, name)
	default:
		v.tryDecoding(n, t, name)
	}
}

func (v validator) list(n *yaml.Node, itemType reflect.Type, name string) {
	if n.Kind != yaml.SequenceNode {
		v.Fail(n, "%s must be a list; begin each item with a dash", name)
		return
	}
	for _, item := range n.Content {
		if item.Tag == "!!null" {
			v.Fail(item, "an item of %s is empty", name)
		}
		v.value(item, itemType, "an item of "+name)
	}
}

// mapping checks a map whose keys the user chooses.
func (v validator) mapping(n *yaml.Node, valueType reflect.Type, name string) {
	if n.Kind != yaml.MappingNode {
		v.Fail(n, "%s must be a map, with keys such as name: value", name)
		return
	}
	for key, value := range v.Pairs(n, name) {
		switch {
		case key.Tag == "!!merge":
			v.Fail(key, "a key in %s is not plain text", name)
		case name == "labels" && !isFreeLabel(key.Value):
			v.Fail(key, "%q cannot name a label; use letters, digits and underscores, and neither alertname nor severity",
				key.Value)
		default:
			v.value(value, valueType, key.Value)
		}
	}
}

// isFreeLabel reports whether every Alertmanager takes the name, and Tocsin does not set it itself.
func isFreeLabel(name string) bool {
	return model.LegacyValidation.IsValidLabelName(name) && name != model.AlertNameLabel && name != "severity"
}

// structure checks a map whose keys are the fields of a struct.
func (v validator) structure(n *yaml.Node, t reflect.Type, name string) {
	types := keysOf(t)
	keys := slices.Sorted(maps.Keys(types))
	if n.Kind != yaml.MappingNode {
		v.Fail(n, "%s must be a map, with keys such as %s", name, strings.Join(keys, ", "))
		return
	}
	earlier := len(v.Problems)
	for key, value := range v.Pairs(n, name, keys...) {
		v.value(value, types[key.Value], key.Value)
	}
	// Prometheus's type also checks how its keys are combined.
	if t == reflect.TypeFor[promconfig.HTTPClientConfig]() && len(v.Problems) == earlier {
		v.tryDecoding(n, t, name)
	}
}

// tryDecoding runs a type's own decoder, and gives its error the line that it lacks.
func (v validator) tryDecoding(n *yaml.Node, t reflect.Type, name string) {
	if err := n.Decode(reflect.New(t).Interface()); err != nil {
		v.Fail(n, "%s: %v", name, err)
	}
}

// keysOf returns a struct's YAML keys and their types. Any other type has none.
func keysOf(t reflect.Type) map[string]reflect.Type {
	if t.Kind() != reflect.Struct {
		return nil
	}
	keys := map[string]reflect.Type{}
	for field := range t.Fields() {
		name, options, _ := strings.Cut(field.Tag.Get("yaml"), ",")
		switch {
		case options == "inline":
			maps.Copy(keys, keysOf(field.Type))
		case name != "" && name != "-":
			keys[name] = field.Type
		}
	}
	return keys
}
