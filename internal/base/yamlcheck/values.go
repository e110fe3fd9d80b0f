package yamlcheck

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/prometheus/common/model"
	"gopkg.in/yaml.v3"
)

// Each reader in this file returns a zero value for a nil node, which stands for a key that is not
// given. Its name argument is what messages call the value.

// Text reads a single value as text.
func (d *Decoder) Text(n *yaml.Node, name string) string {
	switch {
	case n == nil:
		return ""
	case n.Kind != yaml.ScalarNode:
		d.Fail(n, "%s must be text; put quotes around text that begins with [ or {", name)
	case !strings.HasPrefix(n.Tag, "!!"):
		d.Fail(n, "%s begins with !, which YAML takes for a tag; put quotes around it", name)
	}
	return n.Value
}

// Items returns a list's values. A single value counts as a list of one.
func Items(n *yaml.Node) []*yaml.Node {
	switch {
	case n == nil:
		return nil
	case n.Kind == yaml.SequenceNode:
		return n.Content
	}
	return []*yaml.Node{n}
}

// Texts reads a list of texts, none of which may be empty.
func (d *Decoder) Texts(n *yaml.Node, name string) []string {
	var texts []string
	for _, item := range Items(n) {
		text := d.Text(item, name)
		if text == "" && item.Kind == yaml.ScalarNode {
			d.Fail(item, "%s must not be empty", name)
		}
		texts = append(texts, text)
	}
	return texts
}

// Choice reads one of the given words.
func (d *Decoder) Choice(n *yaml.Node, name string, choices ...string) string {
	word := d.Text(n, name)
	if n != nil && n.Kind == yaml.ScalarNode && !slices.Contains(choices, word) {
		d.Fail(n, "unknown %s %q%s", name, word, OneOf(word, choices))
	}
	return word
}

// Boolean reads true or false.
func (d *Decoder) Boolean(n *yaml.Node, name string) (value bool) {
	if n != nil && n.Decode(&value) != nil {
		d.Fail(n, "%s must be true or false", name)
	}
	return value
}

// Integer reads a whole number within the given range.
func (d *Decoder) Integer(n *yaml.Node, name string, least, most int) int {
	if n == nil {
		return 0
	}
	value, err := strconv.Atoi(n.Value)
	if err != nil || value < least || value > most {
		d.Fail(n, "%s must be a whole number from %d to %d", name, least, most)
	}
	return value
}

// Positive reads a number above zero.
func (d *Decoder) Positive(n *yaml.Node, name string) float64 {
	const most = 1e6
	if n == nil {
		return 0
	}
	value, err := strconv.ParseFloat(n.Value, 64)
	if inRange := value > 0 && value <= most; err != nil || !inRange {
		d.Fail(n, "%s must be a number above 0, up to %.0f", name, most)
	}
	return value
}

// Duration reads a duration above zero.
func (d *Decoder) Duration(n *yaml.Node, name string) time.Duration {
	if n == nil {
		return 0
	}
	value, ok := ParseDuration(n.Value)
	if !ok || value <= 0 {
		d.Fail(n, "%s must be a duration above zero with a unit, such as 30s, 15m, 12h or 7d", name)
	}
	return value
}

// ParseDuration reads Go's syntax, which has fractions, and Prometheus's, which has days.
func ParseDuration(text string) (time.Duration, bool) {
	if value, err := time.ParseDuration(text); err == nil {
		return value, true
	}
	value, err := model.ParseDuration(text)
	return time.Duration(value), err == nil
}
