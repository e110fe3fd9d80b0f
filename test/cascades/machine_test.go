//go:build e2e

package cascades

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"

	"github.com/tocsin/tocsin/internal/testenv"
)

const (
	consul = "consul"
	nomad  = "nomad"
	vault  = "vault"
)

// bootScript gives a program its machine's name and disk. Its arguments are those two, and the command.
const bootScript = `
hostname "$1"
mount --rbind "$2" /opt
shift 2
cd /opt
HOME=/opt TMPDIR=/opt/tmp exec "$@"
`

// Loopback gives every connection the source 127.0.0.1. This gives it the address of the machine that made it.
const sourceRule = `
table ip lab {
  chain sources {
    type nat hook postrouting priority srcnat
    meta skgid %d ip daddr != 127.0.0.1 snat to %s
  }
}
`

// A connection's two ends are where its requests go and where its replies go. Dropping on input, not
// output, keeps the sender from being told. The recorder and the tasks are at 127.0.0.1, and are spared.
const partitionRules = `
table ip lab {
  chain partitions {
    type filter hook input priority filter
    ct original ip daddr %[1]s ct reply ip daddr != { %[1]s, 127.0.0.1 } drop
    ct reply ip daddr %[1]s ct original ip daddr != { %[1]s, 127.0.0.1 } drop
  }
}
`

// machine is a host name, a loopback address and a disk. Its processes, tasks included, are those of its group.
type machine struct {
	t        *testing.T
	name     string
	address  string
	group    int
	disk     string // its processes see this folder as /opt
	programs map[string]*program

	moreConfig string
}

// program is one product on one machine.
type program struct {
	binary  string
	log     string
	process *os.Process
	exited  chan struct{}
}

func newMachine(t *testing.T, name, address string, group int) *machine {
	m := &machine{
		t: t, name: name, address: address, group: group,
		disk: filepath.Join("/run/disks", name), programs: map[string]*program{},
	}
	must(t, os.MkdirAll(m.disk, 0o755))
	// The mount is shared so that a restarted Nomad finds the mounts of its tasks.
	run(t, "mount", "--make-shared", "--types", "tmpfs", "--options", "size=4g", "tmpfs", m.disk)
	must(t, os.Mkdir(filepath.Join(m.disk, "tmp"), 0o755))
	run(t, "nft", fmt.Sprintf(sourceRule, group, address))
	return m
}

func (m *machine) String() string { return m.name }

// write puts a file under the machine's /opt.
func (m *machine) write(name, text string) {
	path := filepath.Join(m.disk, name)
	must(m.t, os.MkdirAll(filepath.Dir(path), 0o755))
	must(m.t, os.WriteFile(path, []byte(text), 0o644))
}

// install configures a product, and starts it.
func (m *machine) install(product, config string) {
	m.write(product+"/config.hcl", config+"\n"+m.moreConfig)
	m.programs[product] = &program{
		binary: testenv.Product(m.t, product),
		log:    filepath.Join(logDir, m.name+"-"+product+".log"),
	}
	m.start(product)
}

// start runs an installed product. A restart appends to the same log.
func (m *machine) start(product string) {
	p := m.programs[product]
	log, err := os.OpenFile(p.log, os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o644)
	must(m.t, err)
	defer log.Close()

	command := map[string][]string{
		consul: {"agent", "-config-file"},
		nomad:  {"agent", "-config"},
		vault:  {"server", "-config"},
	}[product]
	args := slices.Concat(
		[]string{"--uts", "--mount", "--propagation", "unchanged", "sh", "-ec", bootScript, "sh", m.name, m.disk, p.binary},
		command, []string{"/opt/" + product + "/config.hcl"})
	cmd := exec.CommandContext(m.t.Context(), "unshare", args...)
	cmd.Stdout = log
	cmd.Stderr = log
	cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true, Credential: &syscall.Credential{Gid: uint32(m.group)}}
	must(m.t, cmd.Start())
	exited := make(chan struct{})
	p.process = cmd.Process
	p.exited = exited
	go func() {
		defer close(exited)
		_ = cmd.Wait() // most are killed
	}()
}

// kill ends a product with no chance to say so.
func (m *machine) kill(product string) { m.end(product, syscall.SIGKILL) }

// stop ends a product as its systemd unit would.
func (m *machine) stop(product string) { m.end(product, syscall.SIGINT) }

func (m *machine) end(product string, signal syscall.Signal) {
	p := m.programs[product]
	must(m.t, p.process.Signal(signal))
	<-p.exited
}

// upgrade restarts a product as the later release that `make cascades` installs.
func (m *machine) upgrade(product string) {
	m.stop(product)
	m.programs[product].binary = testenv.Must(filepath.Abs(projectDir + "/.tools/upgrades/bin/" + product))
	m.start(product)
}

// freeze suspends every process of the machine.
func (m *machine) freeze() {
	// The recording has a PID namespace of its own, so these are only the processes that it started.
	for _, entry := range testenv.Must(os.ReadDir("/proc")) {
		pid, err := strconv.Atoi(entry.Name())
		if err != nil {
			continue
		}
		info, err := entry.Info()
		if err == nil && int(info.Sys().(*syscall.Stat_t).Gid) == m.group {
			_ = syscall.Kill(pid, syscall.SIGSTOP) // fails only if it has exited already
		}
	}
}

// partition drops every packet between this machine and the others.
func (m *machine) partition() { run(m.t, "nft", fmt.Sprintf(partitionRules, m.address)) }

// fillDisk shrinks the disk, and writes a file that takes what is left.
func (m *machine) fillDisk() {
	const size = 32 << 20
	run(m.t, "mount", "--options", fmt.Sprint("remount,size=", size), m.disk)
	err := os.WriteFile(filepath.Join(m.disk, "filler"), make([]byte, size), 0o644)
	if !errors.Is(err, syscall.ENOSPC) {
		m.t.Fatalf("the disk of %s did not fill: %v", m, err)
	}
}

func (m *machine) log(product string) string {
	return string(testenv.Must(os.ReadFile(m.programs[product].log)))
}

// awaitLogged waits for a product by its log. Asking it too early would put errors there.
func (m *machine) awaitLogged(product, text string) {
	m.t.Helper()
	testenv.Await(m.t, fmt.Sprintf("%s on %s to log %q", product, m, text), func() bool {
		return strings.Contains(m.log(product), text)
	})
}

// run returns the output of a program that must succeed.
func run(t *testing.T, program string, args ...string) string {
	t.Helper()
	output, err := exec.CommandContext(t.Context(), testenv.Tool(t, program), args...).CombinedOutput()
	if err != nil {
		t.Fatalf("%s %q: %v\n%s", program, args, err, output)
	}
	return string(output)
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
