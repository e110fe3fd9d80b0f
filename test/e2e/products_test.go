//go:build e2e

package e2e

import (
	"fmt"
	"net/http"
	"path/filepath"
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
func (l *lab) startConsul() (consul testenv.API, nomadBlock string) {
	l.t.Helper()
	l.journal.Serve("consul", testenv.Product(l.t, "consul"), "agent", "-config-file", l.hclFile(fmt.Sprintf(consulConfig, consulRootToken)))
	consul = testenv.API{T: l.t, URL: "http://127.0.0.11:8500", Token: consulRootToken}
	l.awaitLogged("consul", "member joined, marking health alive")
	consul.Await("/v1/acl/token/self")
	testenv.AllowNomadInConsul(consul)
	_, token := testenv.ConsulTokenForNomad(consul)
	return consul, fmt.Sprintf("consul {\n address = \"127.0.0.11:8500\"\n token = %q\n}\n", token)
}

// startVault starts, initialises and unseals a server, and gives it the policy and role that Nomad needs.
func (l *lab) startVault() testenv.API {
	l.t.Helper()
	l.journal.Serve("vault", testenv.Product(l.t, "vault"), "server", "-config", l.hclFile(vaultConfig))
	vault := testenv.API{T: l.t, URL: "http://127.0.0.31:8200"}
	unseal, rootToken := testenv.InitVault(vault)
	vault.Put("/v1/sys/unseal", unseal)
	vault.Await("/v1/sys/health")
	vault.Token = rootToken
	testenv.AllowNomadInVault(vault, time.Hour)
	return vault
}

// mortalToken logs in to an AppRole whose tokens renew without complaint, but never past maxTTL.
func mortalToken(vault testenv.API, maxTTL time.Duration) string {
	vault.T.Helper()
	const role = "/v1/auth/approle/role/nomad-server"
	vault.Put("/v1/sys/auth/approle", `{"type": "approle"}`)
	vault.Put(role, fmt.Sprintf(`{"token_policies": "nomad-server", "token_ttl": %[1]q, "token_max_ttl": %[1]q}`, maxTTL))
	login := fmt.Sprintf(`{"role_id": %s, "secret_id": %s}`,
		gjson.GetBytes(vault.Get(role+"/role-id"), "data.role_id").Raw,
		gjson.GetBytes(vault.Put(role+"/secret-id", "{}"), "data.secret_id").Raw)
	return gjson.GetBytes(vault.Put("/v1/auth/approle/login", login), "auth.client_token").String()
}

// expireTime is when Vault itself says that a living token will die.
func expireTime(vault testenv.API, token string) time.Time {
	vault.T.Helper()
	found := vault.Call(http.MethodPost, "/v1/auth/token/lookup", fmt.Sprintf(`{"token": %q}`, token))
	return decodeJSON[time.Time](vault.T, []byte(gjson.GetBytes(found, "data.expire_time").Raw))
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
