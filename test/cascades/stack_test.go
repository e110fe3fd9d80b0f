//go:build e2e

package cascades

import (
	"cmp"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/tidwall/gjson"

	"github.com/tocsin/tocsin/internal/testenv"
)

// certificateLife leaves a busy machine time to start a stack, and to let it run calmly.
const certificateLife = 150 * time.Second

// options vary a stack. The zero value has one Vault and one Nomad server.
type options struct {
	standbyVault bool
	threeNomads  bool
	consulACLs   bool
	consulTLS    bool // the first server's certificate soon expires
	vaultTLS     bool // likewise
	vaultAudit   bool
	// nomadTokenPeriod is that of Nomad's Vault token, if not four minutes.
	nomadTokenPeriod time.Duration
}

// stack is Consul, Vault on Consul storage, and Nomad using both. Every machine runs a Consul agent.
type stack struct {
	options
	t *testing.T

	consuls []*machine
	vaults  []*machine // the first is active, and is the one that Nomad knows
	nomads  []*machine
	workers []*machine

	expiry          time.Time // of the short-lived certificates
	unsealRequest   string
	vaultToken      string
	nomadVaultToken string
	consulAccessors map[*machine]string // of the Consul token of each machine's Nomad
}

// startStack returns when the jobs run, and leaves light traffic going.
func (r *recording) startStack(o options) *stack {
	s := &stack{options: o, t: r.t, consulAccessors: map[*machine]string{}}
	s.consuls = r.addMachines(3)
	s.vaults = r.addMachines(1)
	s.nomads = r.addMachines(1)
	s.workers = r.addMachines(2)
	if o.standbyVault {
		s.vaults = append(s.vaults, r.addMachines(1)...)
	}
	if o.threeNomads {
		s.nomads = append(s.nomads, r.addMachines(2)...)
	}
	s.expiry = time.Now().Add(certificateLife)
	if o.consulTLS {
		r.authority.issue(s.consuls[0], certificateLife)
	}
	if o.vaultTLS {
		r.authority.issue(s.vaults[0], certificateLife)
	}
	s.startConsul()
	s.startVault()
	s.startNomad()
	s.startTraffic()
	s.runJob("web")
	s.runJob("report")
	s.awaitWeb()
	for _, m := range s.workers {
		m.awaitLogged(nomad, "local/peers")
	}
	return s
}

func (s *stack) startConsul() {
	for _, m := range s.consuls {
		m.install(consul, s.consulConfig(m))
	}
	for _, m := range s.consuls {
		m.awaitLogged(consul, "New leader elected")
	}
	clients := slices.Concat(s.vaults, s.nomads, s.workers)
	for _, m := range clients {
		m.install(consul, s.consulConfig(m))
	}
	for _, m := range clients {
		m.awaitLogged(consul, "Synced node info")
	}
	if s.consulACLs {
		testenv.Await(s.t, "every agent to leave the legacy ACL mode", func() bool {
			members := s.consulAPI(s.consuls[0]).Get("/v1/agent/members")
			return !gjson.GetBytes(members, `#(Tags.acls!="1")`).Exists()
		})
		testenv.AllowNomadInConsul(s.consulAPI(s.consuls[0]))
	}
	s.consulAPI(s.consuls[0]).Put("/v1/kv/web/greeting", "hello")
}

func (s *stack) startVault() {
	active := s.vaults[0]
	active.install(vault, s.vaultConfig(active))
	s.unsealRequest, s.vaultToken = testenv.InitVault(s.vaultAPI(active))
	s.unseal(active)
	api := s.vaultAPI(active)
	api.Await("/v1/sys/health")
	for _, standby := range s.vaults[1:] {
		standby.install(vault, s.vaultConfig(standby))
		s.unseal(standby)
	}

	testenv.AllowNomadInVault(api, time.Minute)
	s.nomadVaultToken = testenv.VaultTokenForNomad(api, cmp.Or(s.nomadTokenPeriod, 4*time.Minute))
	api.Put("/v1/sys/mounts/secret", `{"type": "kv"}`)
	api.Put("/v1/secret/web", `{"password": "example", "ttl": "30s"}`)
	api.Put("/v1/sys/policies/acl/web", `{"policy": "path \"secret/web\" { capabilities = [\"read\"] }"}`)
	if s.vaultAudit {
		s.startAudit(active)
	}
}

// startAudit first gives up the root token for a user's, since the audit log would show its use as a second fault.
func (s *stack) startAudit(m *machine) {
	root := s.vaultAPI(m)
	root.Put("/v1/sys/policies/acl/operator", `{"policy": "path \"*\" { capabilities = [\"create\", \"update\", \"sudo\"] }"}`)
	root.Put("/v1/sys/auth/userpass", `{"type": "userpass"}`)
	root.Put("/v1/auth/userpass/users/deploy", `{"password": "example", "token_policies": "operator"}`)
	login := root.Put("/v1/auth/userpass/login/deploy", `{"password": "example"}`)
	s.vaultToken = gjson.GetBytes(login, "auth.client_token").String()
	s.vaultAPI(m).Put("/v1/sys/audit/file", `{"type": "file", "options": {"file_path": "/opt/vault/audit.log"}}`)
	must(s.t, os.Symlink(filepath.Join(m.disk, "vault/audit.log"), filepath.Join(logDir, m.name+"-vault-audit.log")))
}

func (s *stack) unseal(m *machine) {
	s.vaultAPI(m).Await("/v1/sys/seal-status")
	s.vaultAPI(m).Put("/v1/sys/unseal", s.unsealRequest)
}

func (s *stack) startNomad() {
	start := func(machines []*machine, ready string) {
		for _, m := range machines {
			var token string
			if s.consulACLs {
				s.consulAccessors[m], token = testenv.ConsulTokenForNomad(s.consulAPI(m))
			}
			m.install(nomad, s.nomadConfig(m, token))
		}
		for _, m := range machines {
			m.awaitLogged(nomad, ready)
		}
	}
	start(s.nomads, "Nomad agent started")
	testenv.Await(s.t, "Nomad to elect a leader", func() bool {
		return slices.ContainsFunc(s.nomads, func(m *machine) bool {
			return strings.Contains(m.log(nomad), "cluster leadership acquired")
		})
	})
	start(s.workers, "node registration complete")
	testenv.Await(s.t, "both workers to be ready", func() bool {
		nodes := s.nomadAPI(s.nomads[0]).Get("/v1/nodes")
		return len(gjson.GetBytes(nodes, `#(Status=="ready")#|#(Drivers.raw_exec.Healthy==true)#`).Array()) == 2
	})
}

// runJob submits a file of the folder jobs, with variables given as NAME=VALUE.
func (s *stack) runJob(name string, variables ...string) {
	args := []string{"job", "run", "-detach", "-address", s.nomadAPI(s.nomads[0]).URL}
	for _, variable := range variables {
		args = append(args, "-var", variable)
	}
	run(s.t, testenv.Product(s.t, nomad), append(args, "jobs/"+name+".nomad.hcl")...)
}

func (s *stack) awaitWeb() {
	testenv.Await(s.t, "two instances of web to pass their checks", func() bool {
		return gjson.GetBytes(s.consulAPI(s.consuls[0]).Get("/v1/health/service/web?passing"), "#").Int() == 2
	})
}

// startTraffic plays the applications, which carry on whatever the answer.
func (s *stack) startTraffic() {
	write := func(api testenv.API, path string, interval time.Duration) {
		for s.t.Context().Err() == nil {
			_, _ = api.Try(http.MethodPut, path, fmt.Sprintf(`{"at": %q}`, time.Now()))
			time.Sleep(interval)
		}
	}
	for _, m := range s.workers {
		go write(s.consulAPI(m), "/v1/kv/visits/"+m.name, 5*time.Second)
	}
	go write(s.vaultAPI(s.vaults[0]), "/v1/secret/visits", 15*time.Second)
}

// consulLeaderFirst returns the Consul servers, with the leader first.
func (s *stack) consulLeaderFirst() []*machine {
	return leaderFirst(s.consulAPI(s.consuls[0]), s.consuls)
}

// nomadLeaderFirst returns the Nomad servers, with the leader first.
func (s *stack) nomadLeaderFirst() []*machine {
	return leaderFirst(s.nomadAPI(s.nomads[0]), s.nomads)
}

func leaderFirst(api testenv.API, servers []*machine) []*machine {
	leader := gjson.ParseBytes(api.Get("/v1/status/leader")).String()
	i := slices.IndexFunc(servers, func(m *machine) bool { return strings.HasPrefix(leader, m.address+":") })
	if i < 0 {
		api.T.Fatalf("the leader is %q, which is none of %v", leader, servers)
	}
	return slices.Concat(servers[i:], servers[:i])
}

func (s *stack) consulAPI(m *machine) testenv.API {
	api := testenv.API{T: s.t, URL: "http://" + m.address + ":8500"}
	if s.consulACLs {
		api.Token = consulRootToken
	}
	return api
}

func (s *stack) nomadAPI(m *machine) testenv.API {
	return testenv.API{T: s.t, URL: "http://" + m.address + ":4646"}
}

func (s *stack) vaultAPI(m *machine) testenv.API {
	return testenv.API{T: s.t, URL: s.vaultURL(m), Token: s.vaultToken}
}

func (s *stack) vaultURL(m *machine) string {
	if s.vaultTLS {
		return "https://" + m.address + ":8200"
	}
	return "http://" + m.address + ":8200"
}
