package testenv

import (
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
)

// journaldScript runs in new namespaces, where it hides the machine's journal and its sockets before
// journald starts. Its arguments are the test's folder, journald, and any settings.
const journaldScript = `
dir=$1 journald=$2; shift 2
mount -t tmpfs tmpfs /run
mount -t tmpfs tmpfs /var/log
mkdir -p /run/systemd/journal /run/systemd/journald.conf.d /var/log/journal "$dir/sockets" "$dir/journal"
mount --bind "$dir/sockets" /run/systemd/journal
mount --bind "$dir/journal" /var/log/journal
printf '%s\n' '[Journal]' Storage=persistent RateLimitBurst=0 ReadKMsg=no Audit= ForwardToWall=no "$@" \
	>/run/systemd/journald.conf.d/zz-test.conf
SYSTEMD_LOG_TARGET=console exec "$journald"
`

// Journald is a real journald in mount and network namespaces of its own. Its entries belong to no
// unit of the test's choosing, so select them by tag.
type Journald struct {
	// Dir holds its files, as /var/log/journal does inside the namespaces.
	Dir string

	t       testing.TB
	process *process
}

// StartJournald starts a journald with some extra lines of journald.conf, and waits until it is ready.
func StartJournald(t testing.TB, settings ...string) *Journald {
	t.Helper()
	dir := t.TempDir()
	args := []string{"--mount", "--net"}
	if os.Geteuid() != 0 {
		args = append(args, "--map-root-user")
	}
	args = append(args, "sh", "-ec", journaldScript, "sh", dir, Tool(t, "systemd-journald"))
	j := &Journald{Dir: filepath.Join(dir, "journal"), t: t}
	j.process = startProcess(t, dir, Tool(t, "unshare"), append(args, settings...)...)
	t.Cleanup(j.process.stop)
	Eventually(t, "journald to listen", func() bool {
		j.mustBeRunning()
		_, err := os.Stat(filepath.Join(dir, "sockets", "io.systemd.journal"))
		return err == nil
	})
	// The socket's file appears a moment before it accepts connections.
	Eventually(t, "journald to move to its folder", func() bool { return j.Command("journalctl", "--flush").Run() == nil })
	return j
}

func (j *Journald) mustBeRunning() {
	j.t.Helper()
	if j.process.exited() {
		j.t.Fatalf("journald exited:\n%s", j.process.output())
	}
}

// Command prepares a program for which this is the system journal. It keeps the test's network, and
// starts in the root folder.
func (j *Journald) Command(program string, args ...string) *exec.Cmd {
	j.t.Helper()
	return exec.CommandContext(j.t.Context(), Tool(j.t, "nsenter"), j.enter(program, args)...)
}

// Serve runs a server until the test ends, with its output going to this journal under a tag, as
// systemd would have it.
func (j *Journald) Serve(tag, program string, args ...string) *os.Process {
	j.t.Helper()
	args = append([]string{"--identifier", tag, program}, args...)
	server := startProcess(j.t, j.t.TempDir(), Tool(j.t, "nsenter"), j.enter("systemd-cat", args)...)
	j.t.Cleanup(func() {
		if server.exited() {
			j.t.Errorf("%s exited early: %v\n%s", tag, server.cmd.ProcessState, server.output())
		}
		server.kill()
	})
	return server.cmd.Process
}

// Read returns the messages that the arguments of journalctl select, one a line.
func (j *Journald) Read(selection ...string) string {
	j.t.Helper()
	return j.run(j.Command("journalctl", append([]string{"--quiet", "--all", "--output=cat"}, selection...)...))
}

// enter returns the arguments with which nsenter runs a program.
func (j *Journald) enter(program string, args []string) []string {
	j.t.Helper()
	j.mustBeRunning()
	enter := []string{"--target", strconv.Itoa(j.process.cmd.Process.Pid), "--mount"}
	if os.Geteuid() != 0 {
		enter = append(enter, "--user", "--preserve-credentials")
	}
	return append(append(enter, "--", program), args...)
}

// Log writes lines as a program's standard output, and returns when they can be read.
func (j *Journald) Log(tag string, lines ...string) {
	j.t.Helper()
	// A sync does not wait for a stream, so a line that is known to come last shows that it has been read.
	before := j.newestCursor(tag)
	cmd := j.Command("systemd-cat", "--identifier", tag)
	cmd.Stdin = strings.NewReader(strings.Join(lines, "\n") + "\n")
	j.run(cmd)
	last := lines[len(lines)-1]
	Eventually(j.t, "journald to store the lines", func() bool {
		if j.newestCursor(tag) == before {
			return false
		}
		stored := j.Read("--lines=1", "--identifier", tag)
		return stored != "" && strings.HasSuffix(strings.TrimSpace(last), strings.TrimSpace(stored))
	})
}

func (j *Journald) newestCursor(tag string) string {
	j.t.Helper()
	latest := j.run(j.Command("journalctl", "--quiet", "--lines=1", "--output=export", "--identifier", tag))
	cursor, _, _ := strings.Cut(latest, "\n")
	return cursor
}

// Rotate archives the active file.
func (j *Journald) Rotate() {
	j.t.Helper()
	j.run(j.Command("journalctl", "--rotate"))
}

// Vacuum deletes every archived file.
func (j *Journald) Vacuum() {
	j.t.Helper()
	j.run(j.Command("journalctl", "--quiet", "--vacuum-size=1"))
}

func (j *Journald) run(cmd *exec.Cmd) string {
	j.t.Helper()
	var complaint strings.Builder
	cmd.Stderr = &complaint
	output, err := cmd.Output()
	if err != nil {
		j.t.Fatalf("%v: %v\n%s", cmd.Args, err, &complaint)
	}
	return string(output)
}
