package trace

import (
	"cmp"
	_ "embed"
	"errors"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/tocsin/tocsin/internal/base/mask"
	"github.com/tocsin/tocsin/internal/base/yamlcheck"
	"github.com/tocsin/tocsin/internal/ingest/logname"
	"github.com/tocsin/tocsin/parser"
)

//go:embed ids.yaml
var builtin string

// Catalog says how records name things.
type Catalog struct {
	kinds []kind
	// brief lists, by module, the only fields that are shown.
	brief map[string][]string
}

// kind says where records name one sort of thing, such as an allocation.
type kind struct {
	name     string
	fields   []string
	patterns []*regexp.Regexp
	// host matches the records whose own host is a thing of this kind.
	host    []*regexp.Regexp
	leadsTo []string
}

// LoadCatalog returns the built-in kinds and those of the files. A later one replaces another of its name.
func LoadCatalog(paths []string) (*Catalog, error) {
	c := &Catalog{brief: map[string][]string{}}
	problems := []error{c.add("ids.yaml", builtin)}
	for _, path := range paths {
		text, err := yamlcheck.ReadFile(path, "a file of IDs")
		if err == nil {
			err = c.add(path, text)
		}
		problems = append(problems, err)
	}
	return c, errors.Join(problems...)
}

func (c *Catalog) add(file, text string) error {
	d := &yamlcheck.Decoder{File: file}
	document := d.Document(text)
	if document == nil {
		return d.Err()
	}
	var leads []*yaml.Node
	sections := d.Mapping(document, "the file", "ids", "brief").Values
	section := func(name string) map[string]*yaml.Node {
		if sections[name] == nil {
			return nil
		}
		return d.Mapping(sections[name], name).Values
	}
	for module, fields := range section("brief") {
		c.brief[module] = d.Texts(fields, module)
	}
	ids := section("ids")
	inFileOrder := func(a, b string) int { return cmp.Or(ids[a].Line-ids[b].Line, strings.Compare(a, b)) }
	for _, name := range slices.SortedFunc(maps.Keys(ids), inFileOrder) {
		keys := d.Mapping(ids[name], name, "fields", "patterns", "host", "leads_to").Values
		c.kinds = slices.DeleteFunc(c.kinds, func(k kind) bool { return k.name == name })
		c.kinds = append(c.kinds, kind{
			name:     name,
			fields:   d.Texts(keys["fields"], "fields"),
			patterns: decodePatterns(d, keys["patterns"], true),
			host:     decodePatterns(d, keys["host"], false),
			leadsTo:  d.Texts(keys["leads_to"], "leads_to"),
		})
		leads = append(leads, yamlcheck.Items(keys["leads_to"])...)
	}
	for _, lead := range leads {
		if !slices.ContainsFunc(c.kinds, func(k kind) bool { return k.name == lead.Value }) {
			d.Fail(lead, "no kind of ID has the name %q", lead.Value)
		}
	}
	return d.Err()
}

func decodePatterns(d *yamlcheck.Decoder, list *yaml.Node, withID bool) (patterns []*regexp.Regexp) {
	for _, item := range yamlcheck.Items(list) {
		pattern, err := regexp.Compile(d.Text(item, "a pattern"))
		switch {
		case err != nil:
			d.Fail(item, "%v", err)
		case withID && pattern.NumSubexp() != 1:
			d.Fail(item, "a pattern needs exactly one group, which is the ID")
		default:
			patterns = append(patterns, pattern)
		}
	}
	return patterns
}

// sighting is an ID in a record.
type sighting struct {
	kind  *kind
	value string
}

// in returns the IDs that a record names. It leaves out any that is a secret.
func (c *Catalog) in(e *parser.Event) (seen []sighting) {
	add := func(k *kind, field, value string) {
		if value != "" && mask.Field(field, value) == value {
			seen = append(seen, sighting{kind: k, value: value})
		}
	}
	for i := range c.kinds {
		k := &c.kinds[i]
		for _, field := range k.fields {
			value, _ := e.Field(field)
			add(k, field, value)
		}
		for _, pattern := range k.patterns {
			if match := pattern.FindStringSubmatch(e.Body); match != nil {
				add(k, "id", match[1])
			}
		}
		matches := func(pattern *regexp.Regexp) bool { return pattern.MatchString(e.Body) }
		if e.Host != logname.LocalHost && slices.ContainsFunc(k.host, matches) {
			add(k, "host", e.Host)
		}
	}
	return seen
}

// textOf puts a record's module, message and fields on one line, with its secrets masked.
func (c *Catalog) textOf(e *parser.Event) string {
	parts := []string{mask.Text(e.Message)}
	if e.Module != "" {
		parts = slices.Insert(parts, 0, mask.Text(e.Module)+":")
	}
	add := func(name, value string) {
		value = strings.Join(strings.Fields(mask.Field(name, value)), " ")
		if strings.Contains(value, " ") {
			value = strconv.Quote(value)
		}
		parts = append(parts, mask.Text(name)+"="+value)
	}
	names, isBrief := c.brief[e.Module]
	for _, name := range names {
		if value, _ := e.Field(name); value != "" {
			add(name, value)
		}
	}
	if !isBrief {
		for name, value := range e.Fields() {
			add(name, value)
		}
	}
	return strings.Join(strings.Fields(strings.Join(parts, " ")), " ")
}
