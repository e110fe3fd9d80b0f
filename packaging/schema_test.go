package packaging

import (
	"bytes"
	"encoding/json"
	"io"
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/santhosh-tekuri/jsonschema/v6"
	"gopkg.in/yaml.v3"

	"github.com/tocsin/tocsin/internal/app/config"
	"github.com/tocsin/tocsin/rules"
)

const leastRule = "id: mine\nseverity: info\nsummary: s\nmatch: {message: m}\n"

// uncommented sets every key that the default configuration offers.
func uncommented(text string) string {
	return regexp.MustCompile(`(?m)^( *)#([a-z-])`).ReplaceAllString(text, "$1$2")
}

func compile(t *testing.T, name string) *jsonschema.Schema {
	schema, err := jsonschema.NewCompiler().Compile("schema/" + name + ".schema.json")
	must(t, err)
	return schema
}

// validate goes through JSON, where a YAML time is the string that an editor takes it for.
func validate(t *testing.T, schema *jsonschema.Schema, text string) error {
	var document any
	must(t, yaml.Unmarshal([]byte(text), &document))
	data, err := json.Marshal(document)
	must(t, err)
	document, err = jsonschema.UnmarshalJSON(bytes.NewReader(data))
	must(t, err)
	return schema.Validate(document)
}

func loadRule(text string) error {
	_, err := rules.Load(rules.LoadOptions{NoBuiltin: true, Files: map[string]string{"mine.yaml": text}})
	return err
}

// loadConfig loads a configuration in which the rule "mine" exists.
func loadConfig(t *testing.T, text string) error {
	cfg, err := config.Load(write(t, "tocsin.yaml", text))
	if err != nil {
		return err
	}
	cfg.Rules.NoBuiltin = true
	cfg.Rules.Paths = []string{write(t, "mine.yaml", leastRule)}
	_, err = cfg.Options(io.Discard, "")
	return err
}

func TestSchemasAcceptWhatIsShipped(t *testing.T) {
	rule := compile(t, "rule")
	configuration := compile(t, "config")
	check := func(name string, schema *jsonschema.Schema, text string) {
		if err := validate(t, schema, text); err != nil {
			t.Errorf("%s: %v", name, err)
		}
	}
	set, err := rules.Load(rules.LoadOptions{})
	must(t, err)
	for _, builtin := range set.Rules() {
		check(builtin.File, rule, builtin.YAML)
	}
	check("the built-in matchers", rule, read(t, "../rules/builtin/matchers.yaml"))
	check("a file of tests", rule, read(t, "../rules/builtin/common/disk-full.test.yaml"))
	check("the default configuration", configuration, read(t, "linux/tocsin.yaml"))
	check("the default configuration, uncommented", configuration, uncommented(read(t, "linux/tocsin.yaml")))

	check("the hub's configuration, uncommented", configuration, uncommented(read(t, "linux/hub.yaml")))

	pages, _ := filepath.Glob("../docs/*.md")
	top, _ := filepath.Glob("../*.md")
	examples := map[*jsonschema.Schema]int{}
	for _, page := range append(pages, top...) {
		for _, block := range regexp.MustCompile("(?s)```yaml\n(.*?)```").FindAllStringSubmatch(read(t, page), -1) {
			schema := configuration
			if regexp.MustCompile(`(?m)^(scrape_configs|tls_server_config|exporters|ids):`).MatchString(block[1]) {
				continue // It is another program's, or a file for trace.
			} else if regexp.MustCompile(`(?m)^(match|matchers|reasons):`).MatchString(block[1]) {
				schema = rule
			}
			examples[schema]++
			check(page, schema, block[1])
		}
	}
	if len(examples) != 2 {
		t.Error("found no example of a rule, or none of a configuration, in the docs")
	}
}

func TestSchemasRejectWhatLoadersDo(t *testing.T) {
	rule := compile(t, "rule")
	configuration := compile(t, "config")
	for _, text := range []string{
		"id: mine\nseverity: info\nsummary: s",
		"id: mine\nseverity: info\nsummary: s\nmatch: {}",
		leastRule + "threshold: {count: 3}",
		leastRule + "threshold: {within: 5m}",
		leastRule + "threshold: {count: 0, within: 5m}",
		leastRule + "threshold: {count: 3, within: 300}",
		leastRule + "threshold: {count: 3, within: 5m}\nnovelty: {learn: 1d}",
		leastRule + "suppress: {after: {message: m}}",
		leastRule + "links: [example.com]",
		leastRule + "tests: [{name: n, log: l}]",
	} {
		if fromLoader, fromSchema := loadRule(text), validate(t, rule, text); fromLoader == nil || fromSchema == nil {
			t.Errorf("%s\nloader: %v\nschema: %v", text, fromLoader, fromSchema)
		}
	}
	for _, text := range []string{
		"lookback: 45",
		"labels: {severity: high}",
		"sources: {files: /var/log/a}",
		"sinks: {stdout: {format: html}}",
		"sinks: {stdout: {min_severity: error}}",
		"sinks: {webhook: [{min_severity: info}]}",
		"sinks: {file: [{min_severity: info}]}",
	} {
		if fromLoader, fromSchema := loadConfig(t, text), validate(t, configuration, text); fromLoader == nil || fromSchema == nil {
			t.Errorf("%s\nloader: %v\nschema: %v", text, fromLoader, fromSchema)
		}
	}
}

func TestSchemasHaveTheLoadersKeys(t *testing.T) {
	for name, load := range map[string]func(string) error{
		"rule": func(text string) error {
			if !strings.HasPrefix(text, "{match:") { // unless is read only beside a match
				text = strings.Replace(text, "{", "{match: {message: m}, ", 1)
			}
			return loadRule(text)
		},
		"config": func(text string) error { return loadConfig(t, text) },
	} {
		w := schemaWalk{t, load, map[*jsonschema.Schema]bool{}}
		w.visit(compile(t, name), "%s")
	}
}

// schemaWalk puts nonsense at each place of a schema. The loader's error lists what it accepts there.
type schemaWalk struct {
	t    *testing.T
	load func(string) error
	seen map[*jsonschema.Schema]bool
}

const nonsense = "qqqqqqqq"

var (
	acceptedKeys   = regexp.MustCompile(`unknown key "` + nonsense + `".*; use one of (.*)`)
	acceptedValues = regexp.MustCompile(`unknown \w+ "` + nonsense + `"; use one of (.*)`)
)

func (w schemaWalk) offered(list *regexp.Regexp, document string) []string {
	if err := w.load(document); err != nil {
		if found := list.FindStringSubmatch(err.Error()); found != nil {
			return slices.Sorted(strings.SplitSeq(found[1], ", "))
		}
	}
	return nil
}

// visit checks the place that %s marks in a document.
func (w schemaWalk) visit(schema *jsonschema.Schema, place string) {
	put := func(value string) string { return strings.Replace(place, "%s", value, 1) }
	var keys, values []string
	for _, s := range alternatives(schema) {
		if s.AdditionalProperties == false {
			keys = slices.AppendSeq(keys, maps.Keys(s.Properties))
		}
		if s.Enum != nil {
			for _, value := range s.Enum.Values {
				if word, ok := value.(string); ok {
					values = append(values, word)
				}
			}
		}
		if w.seen[s] {
			continue
		}
		w.seen[s] = true
		for _, key := range slices.Sorted(maps.Keys(s.Properties)) {
			if !slices.ContainsFunc(alternatives(s.Properties[key]), func(s *jsonschema.Schema) bool { return s.Description != "" }) {
				w.t.Errorf("%s has no description", s.Properties[key].Location)
			}
			w.visit(s.Properties[key], put("{"+key+": %s}"))
		}
		if item, ok := s.Items.(*jsonschema.Schema); ok {
			w.visit(item, put("[%s]"))
		}
		if value, ok := s.AdditionalProperties.(*jsonschema.Schema); ok {
			w.visit(value, put("{mine: %s}"))
		}
	}
	slices.Sort(keys)
	if diff := cmp.Diff(w.offered(acceptedKeys, put("{"+nonsense+": 1}")), keys); diff != "" {
		w.t.Errorf("the keys at %s (-loader +schema):\n%s", put("HERE"), diff)
	}
	slices.Sort(values)
	if offered := w.offered(acceptedValues, put(nonsense)); offered != nil && !slices.Equal(offered, values) {
		w.t.Errorf("at %s the loader accepts %v, and the schema %v", put("HERE"), offered, values)
	}
}

// alternatives returns a schema and all that apply at the same place.
func alternatives(s *jsonschema.Schema) []*jsonschema.Schema {
	if s == nil {
		return nil
	}
	all := []*jsonschema.Schema{s}
	for _, next := range slices.Concat(s.AllOf, s.AnyOf, s.OneOf, []*jsonschema.Schema{s.Ref}) {
		all = append(all, alternatives(next)...)
	}
	return all
}
