package config

import (
	"cmp"
	"crypto/tls"
	"errors"
	"net"
	"net/url"
	"path/filepath"
	"reflect"
	"slices"
	"strconv"
	"strings"

	promconfig "github.com/prometheus/common/config"
	"github.com/prometheus/exporter-toolkit/web"
	"gopkg.in/yaml.v3"

	"github.com/tocsin/tocsin/internal/app/forward"
	"github.com/tocsin/tocsin/internal/app/hub"
	"github.com/tocsin/tocsin/internal/base/yamlcheck"
	"github.com/tocsin/tocsin/internal/ingest/receive"
	"github.com/tocsin/tocsin/internal/output/deliver"
)

// The default limits are twice the fleet that a hub is measured with.
const (
	defaultMaxConnections = 10_000
	defaultMaxHosts       = 10_000
)

// Receive makes a watch a hub.
type Receive struct {
	Syslog []Text `yaml:"syslog"`
	HTTP   Text   `yaml:"http"`
	// AllowUnauthenticated lets a receiver with no authentication leave loopback.
	AllowUnauthenticated bool  `yaml:"allow_unauthenticated"`
	MaxConnections       Count `yaml:"max_connections"`
	MaxHosts             Count `yaml:"max_hosts"`
}

// Count returns the number of addresses that are received at.
func (r *Receive) Count() int {
	if r.HTTP.Value == "" {
		return len(r.Syslog)
	}
	return len(r.Syslog) + 1
}

// Forward is a hub that a node sends to.
type Forward struct {
	URL  Text                         `yaml:"url"`
	HTTP *promconfig.HTTPClientConfig `yaml:"http_config"`

	line int
}

// Network is how a watch deals with other machines. A reload does not change it.
type Network struct {
	Receive hub.Options
	Forward []forward.Hub
	// Confined are the receivers that name no interface, and are kept to loopback for want of authentication.
	Confined []string
}

// Network checks the receivers, the hubs and the web configuration. Nothing is bound or contacted.
func (c *Config) Network() (Network, error) {
	n := Network{Receive: hub.Options{
		WebConfig: c.WebConfig.Value,
		Limits: receive.Limits{
			Connections: cmp.Or(int(c.Receive.MaxConnections), defaultMaxConnections),
			Hosts:       cmp.Or(int(c.Receive.MaxHosts), defaultMaxHosts),
		},
	}}
	hasUsers, err := c.readWebConfig(&n.Receive)
	if err != nil {
		return n, c.errorIn(c.WebConfig, "%s: %v", c.WebConfig.Value, err)
	}
	checksCertificates := n.Receive.TLS != nil && n.Receive.TLS.ClientAuth == tls.RequireAndVerifyClientCert
	var problems []error
	for _, text := range c.Receive.Syslog {
		problems = append(problems, c.addSyslog(&n, text, checksCertificates))
	}
	if text := c.Receive.HTTP; text.Value != "" {
		n.Receive.HTTP, err = c.confine(&n, text, text.Value, hasUsers || checksCertificates)
		problems = append(problems, err)
	}
	for _, to := range c.Forward {
		problems = append(problems, c.addHub(&n, to))
	}
	return n, errors.Join(problems...)
}

// SameNetwork reports whether two configurations name the same receivers, limits, hubs and web configuration.
func (c *Config) SameNetwork(other *Config) bool {
	sameText := func(a, b Text) bool { return a.Value == b.Value }
	sameHub := func(a, b Forward) bool { return sameText(a.URL, b.URL) && reflect.DeepEqual(a.HTTP, b.HTTP) }
	a := &c.Receive
	b := &other.Receive
	return sameText(c.WebConfig, other.WebConfig) && slices.EqualFunc(c.Forward, other.Forward, sameHub) &&
		slices.EqualFunc(a.Syslog, b.Syslog, sameText) && sameText(a.HTTP, b.HTTP) &&
		a.AllowUnauthenticated == b.AllowUnauthenticated &&
		a.MaxConnections == b.MaxConnections && a.MaxHosts == b.MaxHosts
}

// readWebConfig has the toolkit check its file, and then reads what the toolkit does not tell.
func (c *Config) readWebConfig(options *hub.Options) (hasUsers bool, err error) {
	path := c.WebConfig.Value
	if path == "" {
		return false, nil
	}
	text, err := yamlcheck.ReadFile(path, "web configuration")
	if err != nil {
		return false, err
	}
	if err := web.Validate(path); err != nil {
		return false, err
	}
	var file web.Config
	if err := yaml.Unmarshal([]byte(text), &file); err != nil {
		return false, err
	}
	if file.TLSConfig.IsEnabled() {
		file.TLSConfig.SetDirectory(filepath.Dir(path))
		options.TLS, err = web.ConfigToTLSConfig(&file.TLSConfig)
	}
	return len(file.Users) > 0, err
}

func (c *Config) addSyslog(n *Network, text Text, checksCertificates bool) error {
	transport, address, _ := strings.Cut(text.Value, "://")
	switch {
	case !slices.Contains([]string{hub.TCP, hub.TLS, hub.UDP}, transport):
		return c.errorIn(text, "want tcp://, tls:// or udp:// and an address, such as tcp://127.0.0.1:5514")
	case transport == hub.TLS && n.Receive.TLS == nil:
		return c.errorIn(text, "tls:// needs a certificate: give a web configuration that has tls_server_config")
	}
	address, err := c.confine(n, text, address, transport == hub.TLS && checksCertificates)
	if at := (hub.Syslog{Transport: transport, Address: address}); !slices.Contains(n.Receive.Syslog, at) {
		n.Receive.Syslog = append(n.Receive.Syslog, at)
	}
	return err
}

// confine returns the address to bind. Whoever can reach a receiver can raise and end alerts, so one with no
// authentication stays on loopback unless that is waived.
func (c *Config) confine(n *Network, text Text, address string, authenticated bool) (string, error) {
	host, port, err := net.SplitHostPort(address)
	if err != nil {
		// A bare port is on loopback, as it is for listen.
		host = "127.0.0.1"
		port = address
	}
	if _, err := strconv.ParseUint(port, 10, 16); err != nil {
		return "", c.errorIn(text, "want an address such as 127.0.0.1:4318, or :4318 for every interface")
	}
	switch {
	case authenticated || c.Receive.AllowUnauthenticated || host == "localhost" || net.ParseIP(host).IsLoopback():
	case host == "":
		host = "127.0.0.1"
		n.Confined = append(n.Confined, text.Value)
	default:
		return "", c.errorIn(text, "anyone who can reach %s could raise and end alerts; "+
			"require a password or a client certificate with --web-config, "+
			"or accept that with --allow-unauthenticated (receive.allow_unauthenticated)", address)
	}
	return net.JoinHostPort(host, port), nil
}

func (c *Config) addHub(n *Network, to Forward) error {
	if to.URL.Value == "" {
		to.URL.line = to.line
	}
	u, err := url.Parse(to.URL.Value)
	if err != nil || u.Hostname() == "" || u.Scheme != "http" && u.Scheme != "https" || u.RawQuery != "" {
		return c.errorIn(to.URL, "want a hub's URL, such as http://hub:4318")
	}
	settings := cmp.Or(to.HTTP, &promconfig.DefaultHTTPClientConfig)
	client, err := promconfig.NewClientFromConfig(*settings, "tocsin")
	if err == nil {
		err = checkSecretFiles(settings)
	}
	if err != nil {
		return c.errorIn(Text{line: to.line}, "http_config: %v", err)
	}
	name := deliver.Name("hub", to.URL.Value)
	switch {
	case !slices.ContainsFunc(n.Forward, func(h forward.Hub) bool { return h.Name == name }):
		n.Forward = append(n.Forward, forward.Hub{Name: name, URL: to.URL.Value, Client: client})
	case to.URL.Flag == "":
		return c.errorIn(to.URL, "this hub is given twice")
	}
	return nil
}
