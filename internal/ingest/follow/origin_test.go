package follow

import (
	"testing"

	"github.com/tocsin/tocsin/internal/ingest/source"
)

func TestOnlyWhatWildcardsMatchedNamesAHost(t *testing.T) {
	for _, test := range []struct{ glob, log, host, product string }{
		{"/logs/*/consul.log", "/logs/web-1/consul.log", "web-1", "consul"},
		{"/logs/*.log", "/logs/web-1-consul.log", "web-1", "consul"},
		{"/srv/fleet/*.log", "/srv/fleet/web-1.log", "web-1", ""},
		{"/srv/**/minion", "/srv/web-1/var/log/salt/minion", "web-1", "salt"},
		{"/var/log/*/*.log", "/var/log/web-1/vault.log", "web-1", "vault"},
		{"/logs/web-1-consul.log", "/logs/web-1-consul.log", "", "consul"},
		{"/srv/web-1/*.log", "/srv/web-1/consul.log", "", "consul"},
		{"/var/log/*.log", "/var/log/my-consul.log", "", "consul"},
		{"/var/log/nomad/*.log", "/var/log/nomad/nomad-client.log", "", "nomad"},
		{"/var/log/*/*.log", "/var/log/nomad/nomad-client.log", "", "nomad"},
		{"/opt/logs/*.log", "/opt/logs/nomad-client.log", "", "nomad"},
		{"/opt/logs/*.log", "/opt/logs/errors.log", "", ""},
	} {
		want := source.Origin{Host: test.host, Product: test.product}
		if got := originOf(test.glob, splitAbsolute(test.log)); got != want {
			t.Errorf("%s under %s: got %+v, want %+v", test.log, test.glob, got, want)
		}
	}
}

func TestSiblingPathsNameHosts(t *testing.T) {
	f := follower{globs: []string{
		"/logs/web-1/consul.log", "/logs/web-2/consul.log", "/var/log/consul/*.log", "/var/log/nomad/*.log", "/opt/vault.log",
	}}
	for _, test := range []struct{ glob, log, host string }{
		{"/logs/web-2/consul.log", "/logs/web-2/consul.log", "web-2"},
		{"/var/log/nomad/*.log", "/var/log/nomad/nomad-client.log", ""},
		{"/opt/vault.log", "/opt/vault.log", ""},
	} {
		if got := f.originOf(test.glob, splitAbsolute(test.log)).Host; got != test.host {
			t.Errorf("%s: got %q, want %q", test.log, got, test.host)
		}
	}
}
