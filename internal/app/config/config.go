// Package config reads the configuration file of a watch.
package config

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"reflect"
	"strings"

	promconfig "github.com/prometheus/common/config"
	"gopkg.in/yaml.v3"
)

const maxFileSize = 1 << 20

// Config is the file's content, with any flags laid over it.
type Config struct {
	Host        string            `yaml:"host"`
	Zone        Zone              `yaml:"tz"`
	Lookback    Duration          `yaml:"lookback"`
	StateDir    string            `yaml:"state_dir"`
	Listen      Text              `yaml:"listen"`
	ExternalURL Text              `yaml:"external_url"`
	Labels      map[string]string `yaml:"labels"`
	Sources     Sources           `yaml:"sources"`
	Rules       Rules             `yaml:"rules"`
	Sinks       Sinks             `yaml:"sinks"`

	file string
}

// Sources are the logs to follow. With none, the system journal is followed.
type Sources struct {
	Files       []Text   `yaml:"files"`
	Journal     bool     `yaml:"journal"`
	JournalDirs []Text   `yaml:"journal_dirs"`
	Units       []string `yaml:"units"`
}

// Rules say which rules run.
type Rules struct {
	Paths     []string             `yaml:"paths"`
	NoBuiltin bool                 `yaml:"no_builtin"`
	Disable   []Text               `yaml:"disable"`
	Tune      map[string]yaml.Node `yaml:"tune"`
}

// Sinks say where alerts go.
type Sinks struct {
	Stdout       Stdout     `yaml:"stdout"`
	Alertmanager []HTTPSink `yaml:"alertmanager"`
	Webhook      []HTTPSink `yaml:"webhook"`
	Slack        []HTTPSink `yaml:"slack"`
	File         []FileSink `yaml:"file"`
	MinFiring    Duration   `yaml:"min_firing"`
}

// Stdout is the sink that is always there.
type Stdout struct {
	Format      Text `yaml:"format"`
	MinSeverity Text `yaml:"min_severity"`
}

// HTTPSink is an Alertmanager, a webhook or a Slack channel.
type HTTPSink struct {
	URL         Text                         `yaml:"url"`
	URLFile     Text                         `yaml:"url_file"`
	MinSeverity Text                         `yaml:"min_severity"`
	Labels      map[string]string            `yaml:"labels"`
	HTTP        *promconfig.HTTPClientConfig `yaml:"http_config"`

	line int
}

// FileSink is a file of JSON lines.
type FileSink struct {
	Path        Text `yaml:"path"`
	MinSeverity Text `yaml:"min_severity"`

	line int
}

// Load reads a file. Its error lists every mistake that it can, each as "file:line: cause".
func Load(path string) (*Config, error) {
	text, err := read(path)
	if err != nil {
		return nil, err
	}
	c := &Config{file: path}
	var root, second yaml.Node
	stream := yaml.NewDecoder(strings.NewReader(text))
	if err := stream.Decode(&root); errors.Is(err, io.EOF) {
		return c, nil
	} else if err != nil {
		if before, _, found := strings.Cut(text, "\u00a0"); found {
			return nil, c.errorAt(strings.Count(before, "\n")+1, "not valid YAML: the line has a no-break space, as text copied from a web page does; replace it with a plain one")
		}
		return nil, c.yamlError(err)
	}
	if err := stream.Decode(&second); err == nil && second.Content[0].Tag != "!!null" {
		return nil, c.errorAt(second.Line, "a second document begins here, and would be ignored")
	} else if err != nil && !errors.Is(err, io.EOF) {
		return nil, c.yamlError(err)
	}
	check := shapeCheck{config: c, budget: maxNodes}
	check.value(root.Content[0], reflect.TypeFor[Config](), "the configuration")
	if len(check.problems) > 0 {
		return nil, errors.Join(check.problems...)
	}
	if err := root.Decode(c); err != nil {
		return nil, c.yamlError(err)
	}
	c.noteLines(root.Content[0])
	c.resolvePaths(filepath.Dir(path))
	return c, nil
}

func read(path string) (string, error) {
	file, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, maxFileSize+1))
	if len(data) > maxFileSize {
		err = fmt.Errorf("%s: larger than the limit of %d MiB for a configuration file", path, maxFileSize>>20)
	}
	return string(data), err
}

// noteLines records where each sink begins, for the errors that are about a key it lacks.
func (c *Config) noteLines(root *yaml.Node) {
	var nodes struct {
		Sinks struct{ Alertmanager, Webhook, Slack, File []yaml.Node }
	}
	if root.Decode(&nodes) != nil {
		return
	}
	note := func(sinks []HTTPSink, nodes []yaml.Node) {
		for i := range min(len(sinks), len(nodes)) {
			sinks[i].line = nodes[i].Line
		}
	}
	note(c.Sinks.Alertmanager, nodes.Sinks.Alertmanager)
	note(c.Sinks.Webhook, nodes.Sinks.Webhook)
	note(c.Sinks.Slack, nodes.Sinks.Slack)
	for i := range min(len(c.Sinks.File), len(nodes.Sinks.File)) {
		c.Sinks.File[i].line = nodes.Sinks.File[i].Line
	}
}

// resolvePaths makes the file's paths relative to its folder, as Prometheus does.
func (c *Config) resolvePaths(dir string) {
	resolve := func(path *string) { *path = promconfig.JoinDir(dir, *path) }
	resolve(&c.StateDir)
	for _, paths := range [][]Text{c.Sources.Files, c.Sources.JournalDirs} {
		for i := range paths {
			resolve(&paths[i].Value)
		}
	}
	for i := range c.Rules.Paths {
		resolve(&c.Rules.Paths[i])
	}
	for i := range c.Sinks.File {
		resolve(&c.Sinks.File[i].Path.Value)
	}
	for _, sinks := range [][]HTTPSink{c.Sinks.Alertmanager, c.Sinks.Webhook, c.Sinks.Slack} {
		for i := range sinks {
			resolve(&sinks[i].URLFile.Value)
			sinks[i].HTTP.SetDirectory(dir)
		}
	}
}
