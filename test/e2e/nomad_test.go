//go:build e2e

package e2e

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"syscall"

	"github.com/tidwall/gjson"

	"github.com/tocsin/tocsin/internal/testenv"
)

// The grace keeps a busy machine from being taken for a dead one.
const nomadServerConfig = `
server {
  enabled          = true
  bootstrap_expect = 1
  heartbeat_grace  = "2m"
}
`

// nomadCluster is a server and its clients.
type nomadCluster struct {
	testenv.API
	lab        *lab
	binary     string
	server     *os.Process
	serverFile string // the part of the server's configuration that reload replaces
}

// startNomad gives every agent the shared configuration, and the server its own as well.
func (l *lab) startNomad(clients int, shared, server string) *nomadCluster {
	l.t.Helper()
	n := &nomadCluster{
		API: testenv.API{T: l.t, URL: "http://127.0.0.21:4646"}, lab: l,
		binary: testenv.Product(l.t, "nomad"), serverFile: l.hclFile(server),
	}
	l.t.Setenv("NOMAD_ADDR", n.URL)
	start := func(name, address, role string, flags ...string) *os.Process {
		config := l.hclFile(testenv.NomadAgentConfig(name, address, "/run/"+name) + role + shared)
		return l.journal.Serve("nomad", n.binary, append([]string{"agent", "-config", config}, flags...)...)
	}

	n.server = start("nomad-1", "127.0.0.21", nomadServerConfig, "-config", n.serverFile)
	l.t.Cleanup(n.showTaskLogsIfFailed)
	l.awaitLogged("nomad", "cluster leadership acquired")
	n.Await("/v1/nodes")
	for i := 1; i <= clients; i++ {
		start(fmt.Sprint("worker-", i), fmt.Sprint("127.0.0.4", i), testenv.NomadClientConfig(i, "127.0.0.21"))
	}
	testenv.Await(l.t, "Nomad's clients to be ready", func() bool {
		return len(gjson.GetBytes(n.Get("/v1/nodes"), `#(Status=="ready")#|#(Drivers.raw_exec.Healthy==true)#`).Array()) == clients
	})
	return n
}

func (n *nomadCluster) showTaskLogsIfFailed() {
	if !n.T.Failed() {
		return
	}
	logs, _ := filepath.Glob(fmt.Sprintf("/proc/%d/root/run/worker-*/alloc/*/alloc/logs/*.stderr.0", n.server.Pid)) // the pattern is sound
	for _, path := range logs {
		text, err := os.ReadFile(path)
		n.T.Logf("%s (error: %v):\n%s", path, err, text)
	}
}

// reload replaces the server's own configuration.
func (n *nomadCluster) reload(config string) {
	n.T.Helper()
	n.lab.must(os.WriteFile(n.serverFile, []byte(config), 0o600))
	n.lab.must(n.server.Signal(syscall.SIGHUP))
}

// runJob validates and submits a job, with variables given as NAME=VALUE.
func (n *nomadCluster) runJob(file string, variables ...string) {
	n.T.Helper()
	var args []string
	for _, variable := range variables {
		args = append(args, "-var", variable)
	}
	// This Nomad is older than node pools, so the job loses that line, as the manual says.
	job, err := os.ReadFile(file)
	if err != nil {
		n.T.Fatal(err)
	}
	file = filepath.Join(n.T.TempDir(), filepath.Base(file))
	if err := os.WriteFile(file, bytes.Replace(job, []byte("node_pool = var.node_pool"), nil, 1), 0o600); err != nil {
		n.T.Fatal(err)
	}
	args = append(args, file)
	n.lab.run(n.binary, append([]string{"job", "validate"}, args...)...)
	n.lab.run(n.binary, append([]string{"job", "run", "-detach"}, args...)...)
}

// stopJob waits until a job's allocations have ended.
func (n *nomadCluster) stopJob(job string) {
	n.T.Helper()
	n.lab.run(n.binary, "job", "stop", "-detach", job)
	testenv.Await(n.T, job+" to stop", func() bool { return len(n.allocations(job, "pending", "running")) == 0 })
}

type allocation struct {
	ID, NodeName, TaskGroup, ClientStatus string
}

// allocations returns those of a job that have one of the statuses.
func (n *nomadCluster) allocations(job string, statuses ...string) []allocation {
	n.T.Helper()
	all := decodeJSON[[]allocation](n.T, n.Get("/v1/job/"+job+"/allocations"))
	return slices.DeleteFunc(all, func(a allocation) bool { return !slices.Contains(statuses, a.ClientStatus) })
}

// complaints returns the standard error of an allocation's task, which has the name of its group.
func (n *nomadCluster) complaints(a allocation) string {
	n.T.Helper()
	return string(n.Get("/v1/client/fs/cat/" + a.ID + "?path=alloc/logs/" + a.TaskGroup + ".stderr.0"))
}
