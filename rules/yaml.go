package rules

import (
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/prometheus/common/model"
	"gopkg.in/yaml.v3"
)

const (
	maxFileSize = 1 << 20
	// maxNodes stops aliases from making a small file a large rule.
	maxNodes = 100_000
	maxDepth = 50
	// maxProblems is how many mistakes of one file are told.
	maxProblems = 20
)

// decoder reads YAML nodes strictly, and collects every mistake with its line.
type decoder struct {
	file     string
	problems []error
}

func (d *decoder) failAt(line int, format string, args ...any) {
	if len(d.problems) < maxProblems {
		d.problems = append(d.problems, fmt.Errorf("%s:%d: %s", d.file, line, fmt.Sprintf(format, args...)))
	}
}

func (d *decoder) fail(n *yaml.Node, format string, args ...any) { d.failAt(n.Line, format, args...) }

var syntaxError = regexp.MustCompile(`^yaml: (?:line (\d+): )?`)

// document returns the root of a file's one document, with its aliases expanded, or nil.
func (d *decoder) document(text string) *yaml.Node {
	var docs []*yaml.Node
	for stream := yaml.NewDecoder(strings.NewReader(text)); ; {
		var doc yaml.Node
		if err := stream.Decode(&doc); errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			d.syntax(text, err)
			return nil
		}
		if root := doc.Content[0]; root.Tag != "!!null" {
			docs = append(docs, root)
		}
	}
	switch budget := maxNodes; {
	case len(docs) == 0:
		d.failAt(1, "the file holds no rule")
	case len(docs) > 1:
		d.fail(docs[1], "a second document begins here; put each rule in a file of its own")
	case !expandAliases(docs[0], 0, &budget):
		d.failAt(1, "the rule has more than %d values or is nested more than %d deep, counting aliases", maxNodes, maxDepth)
	default:
		return docs[0]
	}
	return nil
}

func (d *decoder) syntax(text string, err error) {
	line := 1
	cause := err.Error()
	if m := syntaxError.FindStringSubmatch(cause); m != nil {
		cause = cause[len(m[0]):]
		if m[1] != "" {
			line, _ = strconv.Atoi(m[1])
		} else if bad := slices.IndexFunc(strings.Split(text, "\n"), func(s string) bool { return !utf8.ValidString(s) }); bad >= 0 {
			line = bad + 1
		}
	}
	hint := "put single quotes around text that holds : # [ { * or a backslash"
	switch {
	case strings.Contains(cause, "UTF-8"):
		hint = "save the file as UTF-8"
	case strings.Contains(text, "\u00a0"):
		hint = "the file has no-break spaces, as text copied from a web page does; replace them with plain ones"
	case strings.HasPrefix(text, "```") || strings.Contains(text, "\n```"):
		hint = "remove the code fence"
	case strings.Contains(text, "\n\t"):
		hint = "indent with spaces, not tabs"
	}
	d.failAt(line, "not valid YAML: %s; %s", cause, hint)
}

func expandAliases(n *yaml.Node, depth int, budget *int) bool {
	*budget--
	if *budget < 0 || depth > maxDepth {
		return false
	}
	for i, child := range n.Content {
		if child.Kind == yaml.AliasNode {
			n.Content[i] = child.Alias
		}
		if !expandAliases(n.Content[i], depth+1, budget) {
			return false
		}
	}
	return true
}

// mapping is a YAML map whose keys have been checked.
type mapping struct {
	node   *yaml.Node
	name   string
	values map[string]*yaml.Node
	faulty bool // a key that seems missing may be the misspelt one
}

// mapping reads a map that may have the given keys, or any keys if none is given.
func (d *decoder) mapping(n *yaml.Node, name string, keys ...string) mapping {
	m := mapping{node: n, name: name, values: map[string]*yaml.Node{}}
	if n.Kind != yaml.MappingNode {
		d.fail(n, "%s must be a map of keys to values", name)
		m.faulty = true
		return m
	}
	for pair := range slices.Chunk(n.Content, 2) {
		switch key, value := pair[0], pair[1]; {
		case key.Kind != yaml.ScalarNode:
			d.fail(key, "a key in %s is not text; put quotes around a value that begins with {", name)
		case len(keys) > 0 && !slices.Contains(keys, key.Value):
			d.fail(key, "unknown key %q in %s%s", key.Value, name, oneOf(key.Value, keys))
		case m.values[key.Value] != nil:
			d.fail(key, "%s is given twice in %s", key.Value, name)
		case value.Tag == "!!null" && value.Value == "":
			d.fail(key, "%s has no value", key.Value)
		default:
			m.values[key.Value] = value
			continue
		}
		m.faulty = true
	}
	return m
}

// required returns the key's value, or nil after saying that it is missing.
func (d *decoder) required(m mapping, key string) *yaml.Node {
	if m.values[key] == nil && !m.faulty {
		d.fail(m.node, "%s needs the key %q", m.name, key)
	}
	return m.values[key]
}

// The readers below return a zero value for a nil node.

func (d *decoder) text(n *yaml.Node, name string) string {
	switch {
	case n == nil:
		return ""
	case n.Kind != yaml.ScalarNode:
		d.fail(n, "%s must be text; put quotes around text that begins with [ or {", name)
	case !strings.HasPrefix(n.Tag, "!!"):
		d.fail(n, "%s begins with !, which YAML takes for a tag; put quotes around it", name)
	}
	return n.Value
}

// items returns a list's values. A single value counts as a list of one.
func items(n *yaml.Node) []*yaml.Node {
	switch {
	case n == nil:
		return nil
	case n.Kind == yaml.SequenceNode:
		return n.Content
	}
	return []*yaml.Node{n}
}

func (d *decoder) texts(n *yaml.Node, name string) []string {
	var texts []string
	for _, item := range items(n) {
		text := d.text(item, name)
		if text == "" && item.Kind == yaml.ScalarNode {
			d.fail(item, "%s must not be empty", name)
		}
		texts = append(texts, text)
	}
	return texts
}

func (d *decoder) choice(n *yaml.Node, name string, choices ...string) string {
	word := d.text(n, name)
	if n != nil && n.Kind == yaml.ScalarNode && !slices.Contains(choices, word) {
		d.fail(n, "unknown %s %q%s", name, word, oneOf(word, choices))
	}
	return word
}

func (d *decoder) severity(n *yaml.Node) Severity {
	return Severity(d.choice(n, "severity", string(Info), string(Warning), string(Critical)))
}

func (d *decoder) boolean(n *yaml.Node, name string) (value bool) {
	if n != nil && n.Decode(&value) != nil {
		d.fail(n, "%s must be true or false", name)
	}
	return value
}

func (d *decoder) integer(n *yaml.Node, name string, least, most int) int {
	if n == nil {
		return 0
	}
	value, err := strconv.Atoi(n.Value)
	if err != nil || value < least || value > most {
		d.fail(n, "%s must be a whole number from %d to %d", name, least, most)
	}
	return value
}

func (d *decoder) positive(n *yaml.Node, name string) float64 {
	const most = 1e6
	if n == nil {
		return 0
	}
	value, err := strconv.ParseFloat(n.Value, 64)
	if inRange := value > 0 && value <= most; err != nil || !inRange {
		d.fail(n, "%s must be a number above 0, up to %.0f", name, most)
	}
	return value
}

func (d *decoder) duration(n *yaml.Node, name string) time.Duration {
	if n == nil {
		return 0
	}
	value, ok := parseDuration(n.Value)
	if !ok || value <= 0 {
		d.fail(n, "%s must be a duration above zero with a unit, such as 30s, 15m, 12h or 7d", name)
	}
	return value
}

// parseDuration reads Go's syntax, which has fractions, and Prometheus's, which has days.
func parseDuration(text string) (time.Duration, bool) {
	if value, err := time.ParseDuration(text); err == nil {
		return value, true
	}
	value, err := model.ParseDuration(text)
	return time.Duration(value), err == nil
}
