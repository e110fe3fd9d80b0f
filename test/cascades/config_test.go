//go:build e2e

package cascades

import (
	"encoding/json"
	"fmt"
	"slices"

	"github.com/tocsin/tocsin/internal/testenv"
)

const consulRootToken = "5f0c1c1e-0000-4000-8000-0000000ca5ca"

const consulConfig = `
node_name            = %[1]q
data_dir             = "/opt/consul/data"
bind_addr            = %[2]q
advertise_addr       = %[2]q
client_addr          = %[2]q
retry_join           = %[3]s
disable_update_check = true
`

const consulServerConfig = `
server           = true
bootstrap_expect = 3
`

const consulACLConfig = `
acl {
  enabled        = true
  default_policy = "deny"
  tokens {
    master = %[1]q
    agent  = %[1]q
  }
}
`

const consulTLSConfig = `
verify_incoming_rpc = true
verify_outgoing     = true
ca_file             = "/opt/tls/ca.pem"
cert_file           = "/opt/tls/cert.pem"
key_file            = "/opt/tls/key.pem"
`

func (s *stack) consulConfig(m *machine) string {
	config := fmt.Sprintf(consulConfig, m.name, m.address, testenv.Must(json.Marshal(addresses(s.consuls))))
	if slices.Contains(s.consuls, m) {
		config += consulServerConfig
	}
	if s.consulACLs {
		config += fmt.Sprintf(consulACLConfig, consulRootToken)
	}
	if s.consulTLS {
		config += consulTLSConfig
	}
	return config
}

// Idle connections are closed early, so that a change of certificate is felt within a recording.
const vaultConfig = `
disable_mlock = true
api_addr      = %[2]q
cluster_addr  = "https://%[1]s:8201"
storage "consul" {
  address = "%[1]s:8500"
  token   = %[3]q
}
listener "tcp" {
  address           = "%[1]s:8200"
  tls_disable       = %[4]t
  tls_cert_file     = "/opt/tls/cert.pem"
  tls_key_file      = "/opt/tls/key.pem"
  http_idle_timeout = "10s"
}
`

func (s *stack) vaultConfig(m *machine) string {
	return fmt.Sprintf(vaultConfig, m.address, s.vaultURL(m), s.consulAPI(m).Token, !s.vaultTLS)
}

const nomadSharedConfig = `
consul {
  address = "%s:8500"
  token   = %q
}
vault {
  enabled          = true
  address          = %q
  ca_file          = "/opt/tls/ca.pem"
  token            = %q
  create_from_role = "nomad-cluster"
}
`

const nomadServerConfig = `
server {
  enabled          = true
  bootstrap_expect = %d
}
`

// nomadConfig points every agent at the first Vault. The servers find each other through Consul.
func (s *stack) nomadConfig(m *machine, consulToken string) string {
	role := fmt.Sprintf(nomadServerConfig, len(s.nomads))
	vaultToken := s.nomadVaultToken
	if slices.Contains(s.workers, m) {
		role = testenv.NomadClientConfig(m.group-firstGroup, addresses(s.nomads)...)
		vaultToken = ""
	}
	return testenv.NomadAgentConfig(m.name, m.address, "/opt/nomad/data") + role +
		fmt.Sprintf(nomadSharedConfig, m.address, consulToken, s.vaultURL(s.vaults[0]), vaultToken)
}

func addresses(machines []*machine) (all []string) {
	for _, m := range machines {
		all = append(all, m.address)
	}
	return all
}
