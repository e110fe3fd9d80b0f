//go:build e2e

package e2e

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"syscall"

	"github.com/tidwall/gjson"

	"github.com/tocsin/tocsin/internal/testenv"
)

const nomadAgentConfig = `
name                 = %[1]q
data_dir             = "/run/%[1]s"
bind_addr            = %[2]q
disable_update_check = true
advertise {
  http = %[2]q
  rpc  = %[2]q
  serf = %[2]q
}
`

// The grace keeps a busy machine from being taken for a dead one.
const nomadServerConfig = `
server {
  enabled          = true
  bootstrap_expect = 1
  heartbeat_grace  = "2m"
}
`

// By default a client probes the clouds' metadata addresses, and dials Docker even if that driver is not allowed.
// The clients share an address, so each has its own ports.
const nomadClientConfig = `
client {
  enabled           = true
  servers           = ["127.0.0.21"]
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

// nomadCluster is a server and its clients.
type nomadCluster struct {
	api
	lab        *lab
	binary     string
	server     *os.Process
	serverFile string // the part of the server's configuration that reload replaces
}

// startNomad gives every agent the shared configuration, and the server its own as well.
func (l *lab) startNomad(clients int, shared, server string) *nomadCluster {
	l.t.Helper()
	n := &nomadCluster{
		api: api{t: l.t, url: "http://127.0.0.21:4646"}, lab: l,
		binary: l.product("nomad"), serverFile: l.hclFile(server),
	}
	l.t.Setenv("NOMAD_ADDR", n.url)
	start := func(name, address, role string, flags ...string) *os.Process {
		config := l.hclFile(fmt.Sprintf(nomadAgentConfig, name, address) + role + shared)
		return l.journal.Serve("nomad", n.binary, append([]string{"agent", "-config", config}, flags...)...)
	}

	n.server = start("nomad-1", "127.0.0.21", nomadServerConfig, "-config", n.serverFile)
	l.t.Cleanup(n.showTaskLogsIfFailed)
	l.awaitLogged("nomad", "cluster leadership acquired")
	n.await("/v1/nodes")
	for i := 1; i <= clients; i++ {
		ports := 20000 + 1000*i
		start(fmt.Sprint("worker-", i), fmt.Sprint("127.0.0.4", i), fmt.Sprintf(nomadClientConfig, ports, ports+999))
	}
	testenv.Await(l.t, "Nomad's clients to be ready", func() bool {
		return len(gjson.GetBytes(n.get("/v1/nodes"), `#(Status=="ready")#|#(Drivers.raw_exec.Healthy==true)#`).Array()) == clients
	})
	return n
}

func (n *nomadCluster) showTaskLogsIfFailed() {
	if !n.t.Failed() {
		return
	}
	logs, _ := filepath.Glob(fmt.Sprintf("/proc/%d/root/run/worker-*/alloc/*/alloc/logs/*.stderr.0", n.server.Pid)) // the pattern is sound
	for _, path := range logs {
		text, err := os.ReadFile(path)
		n.t.Logf("%s (error: %v):\n%s", path, err, text)
	}
}

// reload replaces the server's own configuration.
func (n *nomadCluster) reload(config string) {
	n.t.Helper()
	n.lab.must(os.WriteFile(n.serverFile, []byte(config), 0o600))
	n.lab.must(n.server.Signal(syscall.SIGHUP))
}

// runJob validates and submits a job, with variables given as NAME=VALUE.
func (n *nomadCluster) runJob(file string, variables ...string) {
	n.t.Helper()
	var args []string
	for _, variable := range variables {
		args = append(args, "-var", variable)
	}
	args = append(args, file)
	n.lab.run(n.binary, append([]string{"job", "validate"}, args...)...)
	n.lab.run(n.binary, append([]string{"job", "run", "-detach"}, args...)...)
}

// stopJob waits until a job's allocations have ended.
func (n *nomadCluster) stopJob(job string) {
	n.t.Helper()
	n.lab.run(n.binary, "job", "stop", "-detach", job)
	testenv.Await(n.t, job+" to stop", func() bool { return len(n.allocations(job, "pending", "running")) == 0 })
}

type allocation struct {
	ID, NodeName, TaskGroup, ClientStatus string
}

// allocations returns those of a job that have one of the statuses.
func (n *nomadCluster) allocations(job string, statuses ...string) []allocation {
	n.t.Helper()
	all := decodeJSON[[]allocation](n.t, n.get("/v1/job/"+job+"/allocations"))
	return slices.DeleteFunc(all, func(a allocation) bool { return !slices.Contains(statuses, a.ClientStatus) })
}

// complaints returns the standard error of an allocation's task, which has the name of its group.
func (n *nomadCluster) complaints(a allocation) string {
	n.t.Helper()
	return string(n.get("/v1/client/fs/cat/" + a.ID + "?path=alloc/logs/" + a.TaskGroup + ".stderr.0"))
}
