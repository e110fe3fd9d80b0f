// Package config reads the configuration file of a watch.
package config

import (
	"path/filepath"
	"reflect"

	promconfig "github.com/prometheus/common/config"
	"gopkg.in/yaml.v3"

	"github.com/tocsin/tocsin/internal/base/yamlcheck"
)

// The limits are above those of a rule, because the file may hold a tuning for every rule.
const (
	maxNodes = 1 << 20
	maxDepth = 60
)

// maxDocuments keeps released behaviour: a file loads whatever follows an empty second document.
const maxDocuments = 2

// Config is the file's content, with any flags laid over it.
type Config struct {
	Host        string            `yaml:"host"`
	Zone        Zone              `yaml:"tz"`
	Lookback    Duration          `yaml:"lookback"`
	StateDir    string            `yaml:"state_dir"`
	Listen      Text              `yaml:"listen"`
	WebConfig   Text              `yaml:"web_config"`
	ExternalURL Text              `yaml:"external_url"`
	Labels      map[string]string `yaml:"labels"`
	Sources     Sources           `yaml:"sources"`
	Receive     Receive           `yaml:"receive"`
	Forward     []Forward         `yaml:"forward"`
	Rules       Rules             `yaml:"rules"`
	Sinks       Sinks             `yaml:"sinks"`

	file string
}

// Sources are the logs to follow. With none, and no receiver, the system journal is followed.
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
	Notify       Text       `yaml:"notify"`
}

// Stdout configures the sink that prints alerts, which every watch has.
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
	text, err := yamlcheck.ReadFile(path, "configuration")
	if err != nil {
		return nil, err
	}
	c := &Config{file: path}
	d := &yamlcheck.Decoder{
		File: path, Subject: "configuration", MayBeEmpty: true,
		MaxNodes: maxNodes, MaxDepth: maxDepth, MaxDocuments: maxDocuments,
	}
	if root := d.Document(text); root != nil {
		validator{Decoder: d}.value(root, reflect.TypeFor[Config](), "the configuration")
		if d.Err() == nil {
			d.Decode(root, c)
			c.noteLines(root)
		}
	}
	if err := d.Err(); err != nil {
		return nil, err
	}
	c.resolvePaths(filepath.Dir(path))
	return c, nil
}

// noteLines records where each sink and hub begins, for the errors that are about a key it lacks.
func (c *Config) noteLines(root *yaml.Node) {
	var nodes struct {
		Forward []yaml.Node
		Sinks   struct{ Alertmanager, Webhook, Slack, File []yaml.Node }
	}
	if root.Decode(&nodes) != nil {
		return
	}
	note := func(sinks []HTTPSink, nodes []yaml.Node) {
		for i := range min(len(sinks), len(nodes)) {
			sinks[i].line = nodes[i].Line
		}
	}
	for i := range min(len(c.Forward), len(nodes.Forward)) {
		c.Forward[i].line = nodes.Forward[i].Line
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
	resolve(&c.WebConfig.Value)
	for _, to := range c.Forward {
		to.HTTP.SetDirectory(dir)
	}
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
