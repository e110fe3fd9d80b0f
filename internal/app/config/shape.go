package config

import (
	"fmt"
	"maps"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/agnivade/levenshtein"
	promconfig "github.com/prometheus/common/config"
	"gopkg.in/yaml.v3"
)

const (
	// maxNodes stops aliases from making a small file a large one.
	maxNodes    = 50_000
	maxProblems = 20
)

// shapeCheck compares a document with the type that it is to be decoded into. The decoder's own errors
// name Go types, suggest nothing, and quote values that may be secrets.
type shapeCheck struct {
	config   *Config
	budget   int
	problems []error
}

func (s *shapeCheck) fail(n *yaml.Node, format string, args ...any) {
	if len(s.problems) < maxProblems {
		s.problems = append(s.problems, s.config.errorAt(n.Line, format, args...))
	}
}

func (s *shapeCheck) value(n *yaml.Node, t reflect.Type, name string) {
	if n.Kind == yaml.AliasNode {
		n = n.Alias
	}
	for t.Kind() == reflect.Pointer {
		t = t.Elem()
	}
	if t == reflect.TypeFor[promconfig.Headers]() {
		t = t.Field(0).Type // a map, inline
	}
	s.budget--
	if s.budget == 0 {
		s.fail(n, "the file has more than %d values, counting aliases", maxNodes)
	}
	switch keys := keysOf(t); {
	case s.budget <= 0, n.Tag == "!!null":
	case t == reflect.TypeFor[yaml.Node]():
		if n.Kind != yaml.MappingNode {
			s.fail(n, "%s must be a map of the rule's keys to their new values", name)
		}
	case t.Kind() == reflect.Slice && n.Kind != yaml.SequenceNode:
		s.fail(n, "%s must be a list; begin each item with a dash", name)
	case t.Kind() == reflect.Slice:
		for _, item := range n.Content {
			s.value(item, t.Elem(), "an item of "+name)
			if item.Tag == "!!null" {
				s.fail(item, "an item of %s is empty", name)
			}
		}
	case t.Kind() == reflect.Map || len(keys) > 0:
		s.mapping(n, t, keys, name)
	case n.Kind != yaml.ScalarNode:
		s.fail(n, "%s must be a single value; put quotes around text that begins with [ or {", name)
	case t.Kind() == reflect.Bool && n.Decode(new(bool)) != nil:
		s.fail(n, "%s must be true or false", name)
	default:
		s.decodes(n, t, name)
	}
}

func (s *shapeCheck) mapping(n *yaml.Node, t reflect.Type, keys map[string]reflect.Type, name string) {
	if n.Kind != yaml.MappingNode {
		s.fail(n, "%s must be a map, with keys such as %s", name, example(keys))
		return
	}
	known := len(s.problems)
	seen := map[string]bool{}
	for pair := range slices.Chunk(n.Content, 2) {
		switch key := pair[0]; {
		case key.Kind != yaml.ScalarNode || key.Tag == "!!merge":
			s.fail(key, "a key in %s is not plain text", name)
		case seen[key.Value]:
			s.fail(key, "%s is given twice in %s", key.Value, name)
		case t.Kind() == reflect.Map:
			s.value(pair[1], t.Elem(), key.Value)
			if name == "labels" && (!labelName.MatchString(key.Value) || key.Value == "alertname" || key.Value == "severity") {
				s.fail(key, "%q cannot name a label; use letters, digits and underscores, and neither alertname nor severity", key.Value)
			}
		case keys[key.Value] == nil:
			s.fail(key, "unknown key %q in %s; %s", key.Value, name, nearest(key.Value, slices.Sorted(maps.Keys(keys))))
		default:
			s.value(pair[1], keys[key.Value], key.Value)
		}
		seen[pair[0].Value] = true
	}
	if t == reflect.TypeFor[promconfig.HTTPClientConfig]() && len(s.problems) == known {
		s.decodes(n, t, name)
	}
}

var labelName = regexp.MustCompile(`^[a-zA-Z_][a-zA-Z0-9_]*$`)

// decodes gives a line to the errors of a type's own decoder, which have none.
func (s *shapeCheck) decodes(n *yaml.Node, t reflect.Type, name string) {
	if err := n.Decode(reflect.New(t).Interface()); err != nil {
		s.fail(n, "%s: %v", name, err)
	}
}

// keysOf returns a struct's YAML keys and their types.
func keysOf(t reflect.Type) map[string]reflect.Type {
	keys := map[string]reflect.Type{}
	for i := 0; t.Kind() == reflect.Struct && i < t.NumField(); i++ {
		field := t.Field(i)
		switch name, options, _ := strings.Cut(field.Tag.Get("yaml"), ","); {
		case options == "inline":
			maps.Copy(keys, keysOf(field.Type))
		case name != "" && name != "-":
			keys[name] = field.Type
		}
	}
	return keys
}

func example(keys map[string]reflect.Type) string {
	if len(keys) == 0 {
		return "name: value"
	}
	return strings.Join(slices.Sorted(maps.Keys(keys)), ", ")
}

func nearest(word string, choices []string) string {
	distance := func(choice string) int { return levenshtein.ComputeDistance(strings.ToLower(word), choice) }
	if best := slices.MinFunc(choices, func(a, b string) int { return distance(a) - distance(b) }); distance(best) <= max(2, len(word)/3) {
		return fmt.Sprintf("did you mean %q?", best)
	}
	return "use one of " + strings.Join(choices, ", ")
}

var yamlPlace = regexp.MustCompile(`^yaml: (?:unmarshal errors:\s+)?(?:line (\d+): )?`)

func (c *Config) yamlError(err error) error {
	line := 1
	cause := err.Error()
	if m := yamlPlace.FindStringSubmatch(cause); m != nil {
		cause = cause[len(m[0]):]
		if m[1] != "" {
			line, _ = strconv.Atoi(m[1])
		}
	}
	return c.errorAt(line, "not valid YAML: %s; indent with spaces, and put quotes around a value that begins with * [ or {", cause)
}
