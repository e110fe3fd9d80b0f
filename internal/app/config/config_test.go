package config

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/tocsin/tocsin/internal/app/watch"
)

func load(t *testing.T, text string) (watch.Options, string, error) {
	t.Helper()
	dir := t.TempDir()
	path := filepath.Join(dir, "c.yaml")
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	c, err := Load(path)
	if err != nil {
		return watch.Options{}, dir, err
	}
	options, err := c.Options(io.Discard, "")
	_, networkErr := c.Network()
	return options, dir, errors.Join(err, networkErr)
}

func TestMistakesAreToldWithTheirLine(t *testing.T) {
	const hook = "sinks:\n  webhook:\n    - url: http://127.0.0.1:1/s3cret\n"
	for text, want := range map[string]string{
		"lookbak: 1d\n":                                `c.yaml:1: unknown key "lookbak" in the configuration; did you mean "lookback"?`,
		"host: a\nlookback: 30\n":                      `c.yaml:2: lookback: want a duration such as`,
		"tz: Mars/Olympus\n":                           `c.yaml:1: tz: want a zone such as`,
		"host: a\ntz:\u00a0UTC\nlisten: 1\n":           `no-break spaces, as text copied from a web page does; replace them with plain ones, starting on line 2`,
		"host: a\nhost: b\n":                           `c.yaml:2: host is given twice`,
		"listen: localhost\n":                          `c.yaml:1: want an address such as`,
		"external_url: tocsin.example\n":               `c.yaml:1: external_url must be an http or https URL`,
		"labels:\n  data-center: a\n":                  `c.yaml:2: "data-center" cannot name a label`,
		"sources:\n  files: /var/log/a\n":              `c.yaml:2: files must be a list`,
		"sources:\n  files:\n    - '['\n":              `c.yaml:3: `,
		"sources:\n  files:\n    - *.log\n":            `put single quotes around text that holds : # [ { *`,
		"sources:\n  journal: maybe\n":                 `c.yaml:2: journal must be true or false`,
		"host: a\n---\nhost: b\n":                      `c.yaml:3: a second document begins here`,
		"receive:\n  syslog: [127.0.0.1:5514]\n":       `c.yaml:2: want tcp://, tls:// or udp://`,
		"receive:\n  syslog: [tls://127.0.0.1:6514]\n": `c.yaml:2: tls:// needs a certificate`,
		"receive:\n  http: localhost\n":                `c.yaml:2: want an address such as`,
		"receive:\n  max_hosts: 1.5\n":                 `c.yaml:2: max_hosts: want a whole number above zero`,
		"host: a\nweb_config: absent\n":                `c.yaml:2: `,
		"forward:\n  - url: hub:4318/s3cret\n":         `c.yaml:2: want a hub's URL`,
		"forward:\n  - http_config: {}\n":              `c.yaml:2: want a hub's URL`,
		"forward:\n  - url: http://a:s3cret@127.0.0.1:1\n  - url: http://127.0.0.1:1\n": `c.yaml:3: this hub is given twice`,
		"sinks:\n  stdout: {format: xml}\n":                                             `c.yaml:2: format must be text or json`,
		"sinks:\n  slack:\n    - labels: {}\n":                                          `c.yaml:3: each slack needs either url or url_file`,
		"sinks:\n  slack:\n    - http://127.0.0.1:1/s3cret\n":                           `c.yaml:3: an item of slack must be a map, with keys such as`,
		"sinks:\n  slack:\n    - url: ftp://127.0.0.1/s3cret\n":                         `c.yaml:3: `,
		"sinks:\n  slack:\n    - url_file: absent\n":                                    `c.yaml:3: url_file: open `,
		hook + "    - url: http://127.0.0.1:1/s3cret\n":                                 `c.yaml:4: this sink is given twice`,
		hook + "      min_severity: high\n":                                             `c.yaml:4: min_severity must be info, warning or critical`,
		hook + "      http_config: {basic_auth: {pasword: s3cret}}\n":                   `c.yaml:4: unknown key "pasword" in basic_auth; did you mean "password"?`,
		hook + "      http_config: {basic_auth: {password_file: absent}}\n":             `c.yaml:3: http_config: open `,
		hook + "      http_config: {bearer_token: s3cret, basic_auth: {}}\n":            `c.yaml:4: http_config: at most one of`,
		"rules:\n  disable:\n    - salt-minion-key-pendng\n":                            `c.yaml:3: no rule has the ID "salt-minion-key-pendng"; did you mean "salt-minion-key-pending"?`,
		"rules:\n  tune:\n    salt-minion-key-pending: {threshold: {count: 0}}\n":       `c.yaml:3: count must be a whole number`,
		strings.Repeat("# padding\n", 1<<17):                                            `c.yaml: larger than the limit of 1 MiB`,
	} {
		if _, _, err := load(t, text); err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "s3cret") {
			t.Errorf("%.200q\ngot  %v\nwant %s", text, err, want)
		}
	}
}

func TestEmptyFileFollowsTheJournal(t *testing.T) {
	options, _, err := load(t, "# nothing\nsinks:\n")
	if err != nil || !options.Sources.Journal || options.Sources.Lookback != DefaultLookback || len(options.Targets) != 1 {
		t.Errorf("%+v, %v", options.Sources, err)
	}
}

func TestHeadersAreTaken(t *testing.T) {
	if _, _, err := load(t, "sinks:\n  alertmanager:\n    - url: http://127.0.0.1:1\n      http_config: {http_headers: {X-Scope-OrgID: {values: [a]}}}\n"); err != nil {
		t.Error(err)
	}
}

func TestWhatFollowsAnEmptySecondDocumentIsNotRead(t *testing.T) {
	options, _, err := load(t, "lookback: 1h\n---\n---\nlookback: [\n")
	if err != nil || options.Sources.Lookback != time.Hour {
		t.Errorf("%+v, %v", options.Sources, err)
	}
}

func TestAliasesAreExpanded(t *testing.T) {
	const text = `
labels: &labels {team: a}
sinks:
  webhook: [{url: "http://127.0.0.1:1", labels: *labels}]
rules:
  tune:
    salt-minion-key-pending: {severity: &low info}
    disk-full: {severity: *low}
`
	options, _, err := load(t, text)
	if err != nil {
		t.Fatal(err)
	}
	if rule, err := options.Rules.Rule("disk-full"); err != nil || rule.Severity != "info" {
		t.Errorf("%+v, %v", rule, err)
	}
}

func TestFileAsPeopleSaveIt(t *testing.T) {
	options, dir, err := load(t, "\ufeff---\r\nlookback: 1d\r\ntz: +05:30\r\nsources:\r\n  journal: no\r\n  files: [logs/*.log]\r\n")
	if err != nil {
		t.Fatal(err)
	}
	s := options.Sources
	if s.Journal || s.Lookback != 24*time.Hour || s.Location.String() != "+05:30" || len(s.Files) != 1 || s.Files[0] != filepath.Join(dir, "logs/*.log") {
		t.Errorf("%+v", s)
	}
}
