package testenv

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"testing"
	"time"

	"github.com/tidwall/gjson"
)

// Product returns the path of Consul, Nomad or Vault for a test in a folder of test/, and keeps them all
// from calling their maker.
func Product(t testing.TB, name string) string {
	t.Helper()
	t.Setenv("CHECKPOINT_DISABLE", "1")
	t.Setenv("OPTOUT_LICENSE_REPORTING", "true")
	path := Must(filepath.Abs("../../.tools/products/bin/" + name))
	if _, err := os.Stat(path); err != nil {
		t.Fatalf("%v; scripts/install-products.sh installs it", err)
	}
	return path
}

const nomadAgentConfig = `
name                 = %[1]q
data_dir             = %[3]q
bind_addr            = %[2]q
disable_update_check = true
advertise {
  http = %[2]q
  rpc  = %[2]q
  serf = %[2]q
}
`

// NomadAgentConfig is what a Nomad server and a client both need.
func NomadAgentConfig(name, address, dataDir string) string {
	return fmt.Sprintf(nomadAgentConfig, name, address, dataDir)
}

// By default a client probes the clouds' metadata addresses, and dials Docker even if that driver is not allowed.
const nomadClientConfig = `
client {
  enabled           = true
  servers           = %s
  network_interface = "lo"
  cpu_total_compute = 8000
  memory_total_mb   = 8000
  min_dynamic_port  = %d
  max_dynamic_port  = %d
  options = {
    "fingerprint.denylist" = "env_aws,env_gce,env_azure,env_digitalocean"
    "driver.allowlist"     = "raw_exec"
  }
}
plugin "raw_exec" {
  config {
    enabled    = true
    no_cgroups = true
  }
}
plugin "docker" {
  config { endpoint = "unix:///run/no-docker.sock" }
}
`

// NomadClientConfig makes an agent a client. The tasks of all clients share an address, so the number
// gives each client its own ports.
func NomadClientConfig(number int, servers ...string) string {
	ports := 20000 + 100*number
	return fmt.Sprintf(nomadClientConfig, Must(json.Marshal(servers)), ports, ports+99)
}

const consulPolicyForNomad = `
service_prefix "" { policy = "write" }
node_prefix ""    { policy = "write" }
agent_prefix ""   { policy = "read" }
key_prefix ""     { policy = "read" }
`

// AllowNomadInConsul creates the Consul policy "nomad".
func AllowNomadInConsul(consul API) {
	consul.T.Helper()
	consul.Put("/v1/acl/policy", `{"Name": "nomad", "Rules": `+strconv.Quote(consulPolicyForNomad)+`}`)
}

// ConsulTokenForNomad creates a token with the policy "nomad".
func ConsulTokenForNomad(consul API) (accessor, secret string) {
	consul.T.Helper()
	token := gjson.ParseBytes(consul.Put("/v1/acl/token", `{"Policies": [{"Name": "nomad"}]}`))
	return token.Get("AccessorID").String(), token.Get("SecretID").String()
}

// InitVault initialises a new Vault, and returns the body of a request that unseals it, and its root token.
func InitVault(vault API) (unseal, rootToken string) {
	vault.T.Helper()
	vault.Await("/v1/sys/seal-status")
	secrets := gjson.ParseBytes(vault.Put("/v1/sys/init", `{"secret_shares": 1, "secret_threshold": 1}`))
	return `{"key": ` + secrets.Get("keys.0").Raw + `}`, secrets.Get("root_token").String()
}

const vaultPolicyForNomad = `
path "auth/token/create/nomad-cluster" { capabilities = ["update"] }
path "auth/token/lookup"               { capabilities = ["update"] }
path "auth/token/renew-self"           { capabilities = ["update"] }
path "auth/token/revoke-accessor"      { capabilities = ["update"] }
path "sys/capabilities-self"           { capabilities = ["update"] }
path "auth/token/roles/nomad-cluster"  { capabilities = ["read"] }
path "auth/token/lookup-self"          { capabilities = ["read"] }
`

// AllowNomadInVault creates the policy of Nomad's servers, and the role of the tokens that they give to tasks.
func AllowNomadInVault(vault API, taskTokenPeriod time.Duration) {
	vault.T.Helper()
	vault.Put("/v1/sys/policies/acl/nomad-server", `{"policy": `+strconv.Quote(vaultPolicyForNomad)+`}`)
	vault.Put("/v1/auth/token/roles/nomad-cluster",
		fmt.Sprintf(`{"disallowed_policies": "nomad-server", "orphan": true, "token_period": %q}`, taskTokenPeriod))
}

// VaultTokenForNomad creates a token for Nomad's servers, which lives for as long as it is renewed.
func VaultTokenForNomad(vault API, period time.Duration) string {
	vault.T.Helper()
	request := fmt.Sprintf(`{"policies": ["nomad-server"], "period": %q}`, period)
	return gjson.GetBytes(vault.Put("/v1/auth/token/create-orphan", request), "auth.client_token").String()
}
