package spec

import (
	"crypto/sha256"
	"fmt"
	"maps"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/tocsin/tocsin/internal/base/yamlcheck"
	"github.com/tocsin/tocsin/rules/internal/match"
)

// maxNamedSize is how many YAML values a matcher or a rule may take in by name. Names that each use the
// next twice would otherwise make a small file take for ever to match.
const maxNamedSize = 100_000

// namedMatcher is an entry under "matchers", which other matchers use with "is".
type namedMatcher struct {
	name, body *yaml.Node
	file       string
	builtin    bool
	scope      *scope // where the names that it uses are looked up

	// These are set once it is decoded.
	matcher *match.Matcher
	uses    []*namedMatcher
	size    int    // its YAML values, with those of the matchers that it uses
	digest  string // for the fingerprints of the rules that use it
}

// scope holds named matchers. There are three, each the parent of the next: the built-in ones, those that
// a user's rules share, and one rule's own. The nearest name wins, so a new built-in one breaks nothing.
type scope struct {
	byName map[string]*namedMatcher
	parent *scope
}

func newScope(parent *scope) *scope {
	return &scope{byName: map[string]*namedMatcher{}, parent: parent}
}

func (s *scope) find(name string) *namedMatcher {
	if s == nil {
		return nil
	}
	if found := s.byName[name]; found != nil {
		return found
	}
	return s.parent.find(name)
}

func (s *scope) names() []string {
	if s == nil {
		return nil
	}
	return append(slices.Sorted(maps.Keys(s.byName)), s.parent.names()...)
}

// define adds the entries of a "matchers" key to the decoder's scope.
func (d *decoder) define(n *yaml.Node, builtin bool) {
	bodies := d.Mapping(n, "matchers").Values
	for i := 0; i < len(n.Content) && len(bodies) > 0; i += 2 {
		name := n.Content[i]
		body := n.Content[i+1]
		other := d.scope.byName[name.Value]
		switch {
		case bodies[name.Value] != body: // Mapping has reported this entry.
		case !isValidID(name.Value):
			d.Fail(name, "the name %q must be letters, digits, dashes, dots and underscores", name.Value)
		case other != nil:
			d.Fail(name, "the matcher %q is also defined in %s; rename or remove one", name.Value, other.file)
		default:
			d.scope.byName[name.Value] = &namedMatcher{
				name: name, body: body, file: d.File, builtin: builtin, scope: d.scope,
			}
		}
	}
}

// decodeAll decodes every matcher of the scope, so that a mistake is found even in one that no rule uses.
func (s *scope) decodeAll() (problems []error) {
	for _, name := range slices.Sorted(maps.Keys(s.byName)) {
		problems = append(problems, s.byName[name].decode(nil)...)
	}
	return problems
}

// decode does nothing the second time. The path names the matchers whose decoding led to this one.
func (m *namedMatcher) decode(path []*namedMatcher) []error {
	if m.matcher != nil {
		return nil
	}
	d := newDecoder(m.file, m.scope)
	d.path = append(path, m) //nolint:gocritic // The path is a stack, which the caller does not look past.
	m.matcher = d.Matcher(m.body, "the matcher "+m.name.Value)
	m.uses = d.uses
	m.size = countNodes(m.body) + d.namedSize
	digest := sha256.New()
	d.writeCanonical(digest, m.body)
	m.digest = fmt.Sprintf("%x", digest.Sum(nil))
	return d.Problems
}

// resolve returns the matcher that a value of "is" names, or nil after reporting why there is none.
func (d *decoder) resolve(n *yaml.Node) *match.Matcher {
	name := d.Text(n, "is")
	if n.Kind != yaml.ScalarNode {
		return nil
	}
	named := d.scope.find(name)
	if d.builtinNodes[n] {
		named = d.scope.parent.find(name)
	}
	if named == nil {
		d.Fail(n, "no matcher has the name %q%s", name,
			yamlcheck.Suggestion(name, d.scope.names(), `define it under "matchers"`))
		return nil
	}
	if at := slices.Index(d.path, named); at >= 0 {
		var cycle []string
		for _, link := range d.path[at:] {
			cycle = append(cycle, link.name.Value)
		}
		d.Fail(n, "the matchers make a cycle: %s -> %s; remove one of its links", strings.Join(cycle, " -> "), name)
		return nil
	}
	d.Problems = append(d.Problems, named.decode(d.path)...)
	if d.namedSize+named.size > maxNamedSize {
		d.Fail(n, "with %s, the named matchers add up to more than %d values", name, maxNamedSize)
		return nil
	}
	d.namedSize += named.size
	d.uses = append(d.uses, named)
	d.resolved[n] = named
	return named.matcher
}

func countNodes(n *yaml.Node) int {
	count := 1
	for _, child := range n.Content {
		count += countNodes(child)
	}
	return count
}

// withTheirUses returns the matchers and all that they use in turn, once each.
func withTheirUses(all, matchers []*namedMatcher) []*namedMatcher {
	for _, m := range matchers {
		if !slices.Contains(all, m) {
			all = withTheirUses(append(all, m), m.uses)
		}
	}
	return all
}
