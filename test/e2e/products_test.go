//go:build e2e

package e2e

import (
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"github.com/tidwall/gjson"

	"github.com/tocsin/tocsin/internal/testenv"
)

// The products keep their data in the journal's /run, which is in memory and ends with it.

const consulRootToken = "5f0c1c1e-0000-4000-8000-00000000e2e0"

// A server logs the anonymous token's accessor only if that is named as its default.
const consulConfig = `
server               = true
bootstrap_expect     = 1
node_name            = "consul-1"
data_dir             = "/run/consul"
bind_addr            = "127.0.0.11"
advertise_addr       = "127.0.0.11"
client_addr          = "127.0.0.11"
disable_update_check = true
acl {
  enabled        = true
  default_policy = "deny"
  tokens {
    master  = %[1]q
    agent   = %[1]q
    default = "anonymous"
  }
}
`

const consulPolicyForNomad = `
service_prefix "" { policy = "write" }
node_prefix ""    { policy = "write" }
agent_prefix ""   { policy = "read" }
`

const vaultConfig = `
disable_mlock = true
api_addr      = "http://127.0.0.31:8200"
cluster_addr  = "http://127.0.0.31:8201"
storage "raft" {
  path    = "/run"
  node_id = "vault-1"
}
listener "tcp" {
  address     = "127.0.0.31:8200"
  tls_disable = true
}
`

const vaultPolicyForNomad = `
path "auth/token/create/nomad-cluster" { capabilities = ["update"] }
path "auth/token/lookup"               { capabilities = ["update"] }
path "auth/token/renew-self"           { capabilities = ["update"] }
path "auth/token/revoke-accessor"      { capabilities = ["update"] }
path "sys/capabilities-self"           { capabilities = ["update"] }
path "auth/token/roles/nomad-cluster"  { capabilities = ["read"] }
path "auth/token/lookup-self"          { capabilities = ["read"] }
`

// product returns the path of a product, and keeps them all from calling their maker.
func (l *lab) product(name string) string {
	l.t.Helper()
	l.t.Setenv("CHECKPOINT_DISABLE", "1")
	l.t.Setenv("OPTOUT_LICENSE_REPORTING", "true")
	path, err := filepath.Abs("../../.tools/products/bin/" + name)
	l.must(err)
	if _, err := os.Stat(path); err != nil {
		l.t.Fatalf("%v; scripts/install-products.sh installs it", err)
	}
	return path
}

// awaitLogged waits for a server by its log. Asking it too early would put errors there.
func (l *lab) awaitLogged(tag, text string) {
	l.t.Helper()
	testenv.Await(l.t, tag+" to log "+text, func() bool { return strings.Contains(l.journal.Read("--identifier", tag), text) })
}

func (l *lab) hclFile(text string) string {
	l.t.Helper()
	return l.write(filepath.Join(l.t.TempDir(), "config.hcl"), text)
}

// startConsul starts a server that denies by default. It also returns the block that joins Nomad to it.
func (l *lab) startConsul() (consul api, nomadBlock string) {
	l.t.Helper()
	l.journal.Serve("consul", l.product("consul"), "agent", "-config-file", l.hclFile(fmt.Sprintf(consulConfig, consulRootToken)))
	consul = api{l.t, "http://127.0.0.11:8500", consulRootToken}
	l.awaitLogged("consul", "member joined, marking health alive")
	consul.await("/v1/acl/token/self")
	consul.put("/v1/acl/policy", `{"Name": "nomad", "Rules": `+strconv.Quote(consulPolicyForNomad)+`}`)
	token := gjson.GetBytes(consul.put("/v1/acl/token", `{"Policies": [{"Name": "nomad"}]}`), "SecretID").String()
	return consul, fmt.Sprintf("consul {\n address = \"127.0.0.11:8500\"\n token = %q\n}\n", token)
}

// startVault starts, initialises and unseals a server, and gives it the policy and role that Nomad needs.
func (l *lab) startVault() api {
	l.t.Helper()
	l.journal.Serve("vault", l.product("vault"), "server", "-config", l.hclFile(vaultConfig))
	vault := api{t: l.t, url: "http://127.0.0.31:8200"}
	vault.await("/v1/sys/seal-status")
	secrets := gjson.ParseBytes(vault.put("/v1/sys/init", `{"secret_shares": 1, "secret_threshold": 1}`))
	vault.put("/v1/sys/unseal", `{"key": `+secrets.Get("keys.0").Raw+`}`)
	vault.await("/v1/sys/health")
	vault.token = secrets.Get("root_token").String()
	vault.put("/v1/sys/policies/acl/nomad-server", `{"policy": `+strconv.Quote(vaultPolicyForNomad)+`}`)
	vault.put("/v1/auth/token/roles/nomad-cluster", `{"disallowed_policies": "nomad-server", "orphan": true, "token_period": 3600}`)
	return vault
}

func periodicToken(vault api, period time.Duration) string {
	vault.t.Helper()
	created := vault.put("/v1/auth/token/create-orphan", fmt.Sprintf(`{"policies": ["nomad-server"], "period": %q}`, period))
	return gjson.GetBytes(created, "auth.client_token").String()
}

// mortalToken logs in to an AppRole whose tokens renew without complaint, but never past maxTTL.
func mortalToken(vault api, maxTTL time.Duration) string {
	vault.t.Helper()
	const role = "/v1/auth/approle/role/nomad-server"
	vault.put("/v1/sys/auth/approle", `{"type": "approle"}`)
	vault.put(role, fmt.Sprintf(`{"token_policies": "nomad-server", "token_ttl": %[1]q, "token_max_ttl": %[1]q}`, maxTTL))
	login := fmt.Sprintf(`{"role_id": %s, "secret_id": %s}`,
		gjson.GetBytes(vault.get(role+"/role-id"), "data.role_id").Raw,
		gjson.GetBytes(vault.put(role+"/secret-id", "{}"), "data.secret_id").Raw)
	return gjson.GetBytes(vault.put("/v1/auth/approle/login", login), "auth.client_token").String()
}

// expireTime is when Vault itself says that a living token will die.
func expireTime(vault api, token string) time.Time {
	vault.t.Helper()
	found := vault.call(http.MethodPost, "/v1/auth/token/lookup", fmt.Sprintf(`{"token": %q}`, token))
	return decodeJSON[time.Time](vault.t, []byte(gjson.GetBytes(found, "data.expire_time").Raw))
}

func vaultBlock(token string) string {
	return fmt.Sprintf(`vault {
  enabled          = true
  address          = "http://127.0.0.31:8200"
  token            = %q
  create_from_role = "nomad-cluster"
}
`, token)
}
