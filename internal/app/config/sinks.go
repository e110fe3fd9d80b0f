package config

import (
	"cmp"
	"errors"
	"io"
	"maps"
	"os"
	"slices"
	"strings"

	promconfig "github.com/prometheus/common/config"

	"github.com/tocsin/tocsin/internal/base/yamlcheck"
	"github.com/tocsin/tocsin/internal/output/deliver"
	"github.com/tocsin/tocsin/internal/output/report"
	"github.com/tocsin/tocsin/rules"
	"github.com/tocsin/tocsin/sinks"
)

// targetList collects the sinks, and every mistake in them.
type targetList struct {
	config   *Config
	targets  []deliver.Target
	problems []error
}

func (c *Config) targets(stdout io.Writer, pageURL string) ([]deliver.Target, error) {
	l := &targetList{config: c}
	switch format := c.Sinks.Stdout.Format; format.Value {
	case "", "text":
		sink := report.NewTextSink(stdout, c.Zone.OrLocal())
		l.add("stdout", deliver.ChangeLog, sink, c.Sinks.Stdout.MinSeverity, format)
	case "json":
		l.add("stdout", deliver.ChangeLog, sinks.NewJSONLines(stdout), c.Sinks.Stdout.MinSeverity, format)
	default:
		l.fail(format, "format must be text or json")
	}
	addHTTP(l, "alertmanager", deliver.Alertmanager, c.Sinks.Alertmanager, pageURL, sinks.NewAlertmanager)
	addHTTP(l, "webhook", deliver.Notify, c.Sinks.Webhook, pageURL, sinks.NewWebhook)
	addHTTP(l, "slack", deliver.Notify, c.Sinks.Slack, pageURL, sinks.NewSlack)
	for _, file := range c.Sinks.File {
		if file.Path.Value == "" {
			l.fail(Text{line: file.line}, "a file sink needs a path")
			continue
		}
		l.add("file:"+file.Path.Value, deliver.ChangeLog, sinks.NewJSONFile(file.Path.Value), file.MinSeverity, file.Path)
	}
	return l.targets, errors.Join(l.problems...)
}

func (l *targetList) fail(where Text, format string, args ...any) {
	l.problems = append(l.problems, l.config.errorIn(where, format, args...))
}

// add lists a sink once. A flag may repeat a sink, but a repeat in the file is a mistake.
func (l *targetList) add(name string, style deliver.Style, sink sinks.Sink, minSeverity, where Text) {
	severity := rules.Severity(minSeverity.Value)
	switch {
	case severity != "" && !severity.AtLeast(rules.Info):
		l.fail(minSeverity, "min_severity must be info, warning or critical")
	case !slices.ContainsFunc(l.targets, func(t deliver.Target) bool { return t.Name == name }):
		l.targets = append(l.targets, deliver.Target{Name: name, Sink: sink, Style: style, MinSeverity: severity})
	case where.Flag == "":
		l.fail(where, "this sink is given twice")
	}
}

func addHTTP[S sinks.Sink](
	l *targetList, kind string, style deliver.Style, list []HTTPSink, pageURL string,
	newSink func(string, sinks.HTTPOptions) (S, error),
) {
	for _, s := range list {
		address, ok := l.address(kind, s)
		if !ok {
			continue
		}
		options := sinks.HTTPOptions{Labels: map[string]string{}, GeneratorURL: pageURL, LinkToPage: true}
		maps.Copy(options.Labels, l.config.Labels)
		maps.Copy(options.Labels, s.Labels)
		if s.HTTP != nil {
			var err error
			if options.Client, err = promconfig.NewClientFromConfig(*s.HTTP, "tocsin"); err == nil {
				err = checkSecretFiles(s.HTTP)
			}
			if err != nil {
				l.fail(Text{line: s.line}, "http_config: %v", err)
				continue
			}
		}
		sink, err := newSink(address.Value, options)
		if err != nil {
			l.fail(address, "%v", err)
			continue
		}
		// An info alert is not worth a notification, so it is sent only if the sink asks for it.
		s.MinSeverity.Value = cmp.Or(s.MinSeverity.Value, string(rules.Warning))
		l.add(deliver.Name(kind, address.Value), style, sink, s.MinSeverity, address)
	}
}

func (l *targetList) address(kind string, s HTTPSink) (Text, bool) {
	switch {
	case (s.URL.Value == "") == (s.URLFile.Value == ""):
		l.fail(Text{line: s.line, Flag: s.URL.Flag}, "each %s needs either url or url_file", kind)
		return Text{}, false
	case s.URL.Value != "":
		return s.URL, true
	}
	content, err := yamlcheck.ReadFile(s.URLFile.Value, "URL")
	if err != nil {
		l.fail(s.URLFile, "url_file: %v", err)
	}
	return Text{Value: strings.TrimSpace(content), line: s.URLFile.line}, err == nil
}

// checkSecretFiles reports an unreadable file at the start. The client would not read it until the first alert.
func checkSecretFiles(c *promconfig.HTTPClientConfig) error {
	files := []string{c.BearerTokenFile}
	if c.BasicAuth != nil {
		files = append(files, c.BasicAuth.UsernameFile, c.BasicAuth.PasswordFile)
	}
	if c.Authorization != nil {
		files = append(files, c.Authorization.CredentialsFile)
	}
	for _, file := range files {
		if file != "" {
			if _, err := os.ReadFile(file); err != nil {
				return err
			}
		}
	}
	return nil
}
