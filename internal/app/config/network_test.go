package config

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/crypto/bcrypt"

	"github.com/tocsin/tocsin/internal/testenv"
)

// Nothing is bound here, so the addresses need not be this machine's.
func TestOnlyAuthenticationOrAWaiverLetsAReceiverLeaveLoopback(t *testing.T) {
	certificate, key := testenv.Certificate(t)
	secure := fmt.Sprintf("tls_server_config:\n  cert_file: %s\n  key_file: %s\n", certificate, key)
	clients := secure + "  client_ca_file: " + certificate + "\n  client_auth_type: "
	users := fmt.Sprintf("basic_auth_users: {node: '%s'}", testenv.Must(bcrypt.GenerateFromPassword([]byte("p"), bcrypt.MinCost)))
	const refused = "could raise and end alerts"
	for _, c := range []struct{ receive, web, want string }{
		{receive: "http: 4318", want: "127.0.0.1:4318"},
		{receive: "http: ':4318'", want: "127.0.0.1:4318"},
		{receive: "http: '[::1]:4318'", want: "[::1]:4318"},
		{receive: "http: '0.0.0.0:4318'", want: refused},
		{receive: "http: 'hub.example:4318'", want: refused},
		{receive: "http: ':4318', allow_unauthenticated: true", want: ":4318"},
		{receive: "http: ':4318'", web: users, want: ":4318"},
		{receive: "http: ':4318'", web: secure, want: "127.0.0.1:4318"},
		{receive: "http: ':4318'", web: clients + "VerifyClientCertIfGiven", want: "127.0.0.1:4318"},
		{receive: "http: ':4318'", web: clients + "RequireAndVerifyClientCert", want: ":4318"},
		{receive: "syslog: ['udp://192.0.2.1:514']", web: users, want: refused},
		{receive: "syslog: ['tcp://:514']", web: clients + "RequireAndVerifyClientCert", want: "127.0.0.1:514"},
		{receive: "syslog: ['tls://:6514']", web: secure + users, want: "127.0.0.1:6514"},
		{receive: "syslog: ['tls://:6514']", web: clients + "RequireAndVerifyClientCert", want: ":6514"},
	} {
		dir := testenv.Files{"web.yaml": c.web}.Write(t)
		path := filepath.Join(dir, "c.yaml")
		testenv.Must(0, os.WriteFile(path, []byte("web_config: web.yaml\nreceive: {"+c.receive+"}"), 0o600))
		network, err := testenv.Must(Load(path)).Network()
		got := network.Receive.HTTP
		for _, at := range network.Receive.Syslog {
			got = at.Address
		}
		if err != nil && strings.Contains(err.Error(), refused) {
			got = refused
		}
		if got != c.want {
			t.Errorf("%+v: got %q and %v", c, got, err)
		}
	}
}
