package config

import (
	"cmp"
	"errors"
	"io"
	"maps"
	"net"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"time"

	"github.com/bmatcuk/doublestar/v4"
	"gopkg.in/yaml.v3"

	"github.com/tocsin/tocsin/internal/app/watch"
	"github.com/tocsin/tocsin/internal/base/yamlcheck"
	"github.com/tocsin/tocsin/rules"
)

// DefaultLookback covers a Vault token of the default maximum TTL, 32 days, with room to spare.
const DefaultLookback = 45 * 24 * time.Hour

// Options checks the configuration, and turns it into what a watch needs. pageURL is where the watch's
// page is served, if external_url does not say. Nothing is opened or contacted.
func (c *Config) Options(stdout io.Writer, pageURL string) (watch.Options, error) {
	options := watch.Options{MinFiring: c.Sinks.MinFiring.Duration, NotifyIncidents: c.Sinks.Notify.Value == "incidents"}
	var sourcesErr, rulesErr, sinksErr error
	options.Sources, sourcesErr = c.sources()
	options.Rules, rulesErr = c.LoadRules()
	options.Targets, sinksErr = c.targets(stdout, cmp.Or(c.ExternalURL.Value, pageURL))
	return options, errors.Join(sourcesErr, rulesErr, sinksErr, c.checkNotify(), c.checkAddresses())
}

func (c *Config) checkNotify() error {
	if notify := c.Sinks.Notify; !slices.Contains([]string{"", "alerts", "incidents"}, notify.Value) {
		return c.errorIn(notify, "notify must be alerts or incidents")
	}
	return nil
}

func (c *Config) checkAddresses() (err error) {
	if text := c.ExternalURL; text.Value != "" {
		u, parseErr := url.Parse(text.Value)
		if parseErr != nil || u.Host == "" || u.Scheme != "http" && u.Scheme != "https" {
			err = c.errorIn(text, "external_url must be an http or https URL")
		}
	}
	if text := c.Listen; text.Value != "" {
		port := text.Value
		if _, after, splitErr := net.SplitHostPort(port); splitErr == nil {
			port = after
		}
		if _, parseErr := strconv.ParseUint(port, 10, 16); parseErr != nil {
			err = errors.Join(err, c.errorIn(text, "want an address such as 127.0.0.1:9766, or :9766 for every interface"))
		}
	}
	return err
}

func (c *Config) sources() (s watch.Sources, err error) {
	s = watch.Sources{
		Journal: c.Sources.Journal, Units: c.Sources.Units, Lookback: DefaultLookback,
		Host: c.Host, Location: c.Zone.Location,
	}
	if c.Lookback.Given {
		s.Lookback = c.Lookback.Duration
	}
	if s.Host == "" {
		s.Machine, err = os.Hostname()
	}
	for _, glob := range c.Sources.Files {
		if glob.Value == "" || !doublestar.ValidatePathPattern(glob.Value) {
			err = errors.Join(err, c.errorIn(glob, "%q is not a valid path or glob", glob.Value))
		}
		s.Files = appendPath(s.Files, glob.Value)
	}
	for _, dir := range c.Sources.JournalDirs {
		s.JournalDirs = appendPath(s.JournalDirs, dir.Value)
	}
	s.Journal = s.Journal || len(s.Files)+len(s.JournalDirs)+c.Receive.Count() == 0
	return s, err
}

// appendPath makes a path absolute, so that its saved position does not depend on where Tocsin is started.
func appendPath(paths []string, path string) []string {
	if absolute, err := filepath.Abs(path); err == nil {
		path = absolute
	}
	if slices.Contains(paths, path) {
		return paths
	}
	return append(paths, path)
}

// LoadRules loads and tunes the rules. It refuses an empty set, with which any log would look healthy.
func (c *Config) LoadRules() (*rules.Set, error) {
	options := rules.LoadOptions{Paths: c.Rules.Paths, NoBuiltin: c.Rules.NoBuiltin}
	if options.NoBuiltin && len(options.Paths) == 0 {
		return nil, errors.New("--no-builtin leaves no rules; add your own with --rules")
	}
	var err error
	options.Tunings, err = c.Tunings()
	if err != nil {
		return nil, err
	}
	return rules.Load(options)
}

// Tunings returns what the file changes in the rules, and which it turns off.
func (c *Config) Tunings() (tunings []rules.Tuning, err error) {
	for _, id := range slices.Sorted(maps.Keys(c.Rules.Tune)) {
		node := c.Rules.Tune[id]
		text, err := yaml.Marshal(&node)
		if err != nil {
			return nil, yamlcheck.Place(err, c.file, node.Line)
		}
		tunings = append(tunings, rules.Tuning{ID: id, YAML: string(text), File: c.file, Line: node.Line})
	}
	for _, id := range c.Rules.Disable {
		tunings = append(tunings, rules.Tuning{ID: id.Value, Disable: true, File: c.file, Line: id.line})
	}
	return tunings, nil
}
