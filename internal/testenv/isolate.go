package testenv

import (
	"bytes"
	"os"
	"os/exec"
	"regexp"
	"testing"
	"time"
)

const isolatedTest = "TOCSIN_ISOLATED_TEST"

// isolateScript hides the machine's sockets, and keeps Nomad from making cgroups, which would outlive
// the namespaces. The shell stays as PID 1, to reap orphans.
const isolateScript = `
ip=$1; shift
"$ip" link set lo up
mount -t tmpfs tmpfs /run
for cgroups in $(findmnt --list --noheadings --output TARGET --types cgroup,cgroup2); do
	mount -o remount,bind,ro "$cgroups"
done
"$@" &
wait $!
`

// Isolate runs the body of a top-level test in a copy of the test program, in network, mount and PID
// namespaces of its own. Only loopback exists there, every port is free, and no process or mount
// outlives the test, however it ends. It needs root, and runs in parallel with other such tests.
func Isolate(t *testing.T, body func()) {
	t.Helper()
	if os.Getenv(isolatedTest) == t.Name() {
		body()
		return
	}
	if os.Geteuid() != 0 {
		t.Fatal("this test needs root, for its namespaces and because Nomad gives folders to other users")
	}
	t.Parallel()
	self, err := os.Executable()
	if err != nil {
		t.Fatal(err)
	}
	// Not t.TempDir, whose long name leaves no room for the path of a socket.
	scratch, err := os.MkdirTemp("", "tocsin") //nolint:usetesting // see above
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		if err := os.RemoveAll(scratch); err != nil {
			t.Error(err)
		}
	})

	args := []string{
		"--net", "--mount", "--pid", "--fork", "--kill-child", "--mount-proc",
		"sh", "-ec", isolateScript, "sh", Tool(t, "ip"),
		self, "-test.v", "-test.run=^" + regexp.QuoteMeta(t.Name()) + "$",
	}
	if deadline, ok := t.Deadline(); ok {
		// The copy gives up first, so that its output is seen.
		args = append(args, "-test.timeout="+(time.Until(deadline)*19/20).String())
	}
	cmd := exec.CommandContext(t.Context(), Tool(t, "unshare"), args...)
	// Nothing else is passed on: a developer's VAULT_TOKEN or proxy has no business there.
	cmd.Env = []string{isolatedTest + "=" + t.Name(), "PATH=" + os.Getenv("PATH"), "HOME=" + scratch, "TMPDIR=" + scratch}
	dieWithParent(cmd)
	output, err := cmd.CombinedOutput()
	t.Logf("in its namespaces:\n%s", output)
	if err != nil || !bytes.Contains(output, []byte("--- PASS: "+t.Name())) {
		t.Fatalf("the test did not pass there: %v", err)
	}
}
