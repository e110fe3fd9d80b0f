//go:build e2e

package e2e

import (
	"debug/elf"
	"debug/macho"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/tocsin/tocsin/internal/testenv"
)

// packagedFiles are in both the .deb and the .rpm.
var packagedFiles = []string{
	"/usr/bin/tocsin",
	"/etc/tocsin/tocsin.yaml",
	"/usr/lib/systemd/system/tocsin.service",
	"/usr/lib/sysusers.d/tocsin.conf",
	"/usr/share/man/man1/tocsin.1.gz",
	"/usr/share/man/man1/tocsin-watch.1.gz",
	"/usr/share/man/man1/tocsin-rules-test.1.gz",
	"/usr/share/bash-completion/completions/tocsin",
	"/usr/share/fish/vendor_completions.d/tocsin.fish",
	"/usr/share/doc/tocsin/docs/watch.md",
	"/usr/share/tocsin/hub.yaml",
	"/usr/share/tocsin/monitoring/alertmanager.yaml",
	"/usr/share/tocsin/monitoring/grafana-dashboard.json",
	"/usr/share/tocsin/monitoring/prometheus-rules.yaml",
	"/usr/share/tocsin/monitoring/tocsin.tmpl",
	"/usr/share/tocsin/schema/config.schema.json",
	"/usr/share/tocsin/schema/rule.schema.json",
}

// installer runs commands in a folder outside the checkout.
type installer struct {
	*testing.T
	dir string
}

func newInstaller(t *testing.T) installer { return installer{t, t.TempDir()} }

func (i installer) must(err error) {
	i.Helper()
	if err != nil {
		i.Fatal(err)
	}
}

func (i installer) run(program string, args ...string) string {
	i.Helper()
	cmd := exec.CommandContext(i.Context(), testenv.Tool(i, program), args...)
	cmd.Dir = i.dir
	cmd.Env = append(os.Environ(), "PATH="+os.Getenv("PATH")+":/usr/sbin:/sbin")
	output, err := cmd.CombinedOutput()
	if err != nil {
		i.Fatalf("%s: %v\n%s", cmd, err, output)
	}
	return string(output)
}

func (i installer) read(path string) string {
	i.Helper()
	text, err := os.ReadFile(filepath.Join(i.dir, path))
	i.must(err)
	return string(text)
}

func (i installer) write(path, text string) {
	i.Helper()
	path = filepath.Join(i.dir, path)
	i.must(os.MkdirAll(filepath.Dir(path), 0o755))
	i.must(os.WriteFile(path, []byte(text), 0o644))
}

func (i installer) has(path string) bool {
	_, err := os.Lstat(filepath.Join(i.dir, path))
	return err == nil
}

func (i installer) want(text, pattern string) {
	i.Helper()
	if !regexp.MustCompile("(?m)" + pattern).MatchString(text) {
		i.Errorf("nothing matches %s in:\n%s", pattern, text)
	}
}

// built returns the one file in dist that matches.
func (i installer) built(pattern string) string {
	i.Helper()
	dist, err := filepath.Abs("../../dist")
	i.must(err)
	found, _ := filepath.Glob(filepath.Join(dist, pattern))
	if len(found) != 1 {
		i.Fatalf("want one dist/%s, found %v; run `make package`", pattern, found)
	}
	return found[0]
}

// scanAndWatch has an installed binary diagnose a file, and then a real system journal.
func (i installer) scanAndWatch(tocsin string, watchFlags ...string) {
	const rule = "consul-deregister-anonymous-token"
	i.write("consul.log", blockedRemoval(time.Now())+"\n")
	i.want(i.run(tocsin, "scan", "--fail-on", "never", "--format", "json", "consul.log"), `"rule":"`+rule+`"`)

	journald := testenv.StartJournald(i)
	log, err := os.Create(filepath.Join(i.dir, "watch.out"))
	i.must(err)
	defer log.Close()
	watch := journald.Command(tocsin, append([]string{"watch", "--listen", "127.0.0.1:0"}, watchFlags...)...)
	watch.Env = append(watch.Environ(), "STATE_DIRECTORY="+filepath.Join(i.dir, "var/lib/tocsin"))
	watch.Stdout = log
	watch.Stderr = log
	i.must(watch.Start())
	defer func() {
		_ = watch.Process.Signal(syscall.SIGTERM) // Wait tells if it had exited
		if err := watch.Wait(); err != nil || !i.has("var/lib/tocsin/state.db") {
			i.Errorf("want watch to save its state and exit 0; got %v", err)
		}
		if i.Failed() {
			i.Log(i.read("watch.out"))
		}
	}()
	testenv.Eventually(i, "watch to be ready", func() bool { return strings.Contains(i.read("watch.out"), "ready:") })
	journald.Log("consul", blockedRemoval(time.Now()))
	testenv.Eventually(i, "the alert", func() bool { return strings.Contains(i.read("watch.out"), rule) })
}

// dpkg works on the installer's folder. The dependencies are the host's, which that root cannot see,
// and a container's dpkg.cfg often leaves out man pages.
func (i installer) dpkg(args ...string) {
	i.Helper()
	if !i.has("var/lib/dpkg/status") {
		i.write("var/lib/dpkg/status", "")
	}
	i.run("dpkg", append([]string{"--root", i.dir, "--log", "dpkg.log", "--force-script-chrootless", "--force-depends", "--path-include=*"}, args...)...)
}

func TestInstallDeb(t *testing.T) {
	i := newInstaller(t)
	deb := i.built("*.deb")
	tocsin := filepath.Join(i.dir, "usr/bin/tocsin")
	i.write("etc/group", "adm:x:4:\n")
	i.dpkg("--install", deb)
	for _, path := range append(packagedFiles, "/usr/share/doc/tocsin/copyright", "/usr/share/zsh/vendor-completions/_tocsin") {
		if !i.has(path) {
			t.Errorf("%s was not installed", path)
		}
	}
	i.want(i.read("etc/passwd"), `^tocsin:x:\d{3}:.*:/var/lib/tocsin:.*nologin$`)
	i.want(i.read("etc/group"), `^adm:x:4:tocsin$`)
	if i.has("etc/systemd") {
		t.Error("installing enabled the service")
	}
	version := strings.TrimSuffix(i.run("dpkg-deb", "--field", deb, "Version"), "-1\n")
	i.want(i.run(tocsin, "version"), `^tocsin `+regexp.QuoteMeta(version)+` .*libsystemd`)
	i.want(i.run("bash", "-ec", ". usr/share/bash-completion/completions/tocsin; complete -p tocsin"), `-F __start_tocsin`)
	i.scanAndWatch(tocsin, "--config", filepath.Join(i.dir, "etc/tocsin/tocsin.yaml"))

	i.write("etc/tocsin/tocsin.yaml", "host: edited\n")
	i.write("etc/group", strings.Replace(i.read("etc/group"), "adm:x:4:tocsin", "adm:x:4:", 1))
	i.dpkg("--install", deb)
	i.want(i.read("etc/group"), `^adm:x:4:$`)
	i.dpkg("--remove", "tocsin")
	i.want(i.read("etc/tocsin/tocsin.yaml"), `^host: edited$`)
	if i.has("usr/bin/tocsin") || !i.has("var/lib/tocsin/state.db") {
		t.Error("a removal must take the binary and leave the state")
	}
	i.dpkg("--purge", "tocsin")
	if i.has("etc/tocsin") || i.has("var/lib/tocsin") {
		t.Error("a purge left the configuration or the state")
	}
}

func TestInstallDebWithNoAdmGroup(t *testing.T) {
	i := newInstaller(t)
	i.dpkg("--install", i.built("*.deb"))
	i.want(i.read("etc/group"), `\Atocsin:x:\d+:\n\z`)
}

func TestInstallFromAClone(t *testing.T) {
	i := newInstaller(t)
	checkout, err := filepath.Abs("../..")
	i.must(err)
	i.run("git", "clone", "--quiet", "file://"+checkout, "clone")
	commit := i.run("git", "-C", "clone", "rev-parse", "HEAD")[:12]
	// -buildvcs=auto is Go's default, but GOFLAGS may have changed it.
	i.run("env", "GOBIN="+i.dir, "go", "-C", "clone", "install", "-buildvcs=auto", "./cmd/tocsin")
	tags := strings.Fields(i.run("git", "-C", "clone", "tag", "--points-at", "HEAD"))
	i.must(os.RemoveAll(filepath.Join(i.dir, "clone")))

	tocsin := filepath.Join(i.dir, "tocsin")
	i.want(i.run(tocsin, "version"), fmt.Sprintf(`(%s) .*journalctl`, strings.Join(append(tags, commit), "|")))
	i.scanAndWatch(tocsin)
}

func TestRPMContents(t *testing.T) {
	i := newInstaller(t)
	query := func(what string) string {
		return i.run("rpm", "--dbpath", i.dir, "--query", "--package", what, i.built("*.rpm"))
	}
	listed := strings.Fields(query("--list"))
	for _, path := range append(packagedFiles, "/usr/share/licenses/tocsin/LICENSE", "/usr/share/zsh/site-functions/_tocsin") {
		if !slices.Contains(listed, path) {
			t.Errorf("%s is not in the package", path)
		}
	}
	flags := query("--queryformat=[%{FILEMODES:perms} %{FILEFLAGS:fflags} %{FILENAMES}\n]")
	i.want(flags, `^-rw-r--r-- cn /etc/tocsin/tocsin.yaml$`) // a configuration file that upgrades do not replace
	i.want(flags, `^-rwxr-xr-x +/usr/bin/tocsin$`)
	i.want(query("--requires"), `^glibc >= 2\.\d+$`)
	i.want(query("--scripts"), `systemd-sysusers`)
	i.want(i.run("rpm", "--dbpath", i.dir, "--checksig", i.built("*.rpm")), `digests OK`)
}

func TestTarballs(t *testing.T) {
	unpack := func(platform string) (installer, string) {
		i := newInstaller(t)
		i.run("tar", "--strip-components=1", "-xzf", i.built("*_"+platform+".tar.gz"))
		for _, path := range []string{"LICENSE", "tocsin.yaml", "man/tocsin.1.gz", "completions/tocsin.zsh", "schema/rule.schema.json"} {
			if !i.has(path) {
				t.Errorf("the tarball for %s lacks %s", platform, path)
			}
		}
		return i, filepath.Join(i.dir, "tocsin")
	}
	i, tocsin := unpack("linux_amd64")
	i.want(i.run(tocsin, "check-config", "tocsin.yaml"), `^ok`)

	_, tocsin = unpack("linux_arm64")
	linux, err := elf.Open(tocsin)
	i.must(err)
	if linux.Machine != elf.EM_AARCH64 || linux.Section(".interp") != nil {
		t.Errorf("the binary for linux_arm64 is for %v, or is not static", linux.Machine)
	}
	i.must(linux.Close())

	for platform, cpu := range map[string]macho.Cpu{"darwin_arm64": macho.CpuArm64, "darwin_amd64": macho.CpuAmd64} {
		_, tocsin = unpack(platform)
		mac, err := macho.Open(tocsin)
		i.must(err)
		if mac.Cpu != cpu {
			t.Errorf("the binary for %s is for %v", platform, mac.Cpu)
		}
		i.must(mac.Close())
	}
}

func TestChecksums(t *testing.T) {
	i := newInstaller(t)
	i.dir = filepath.Dir(i.built("SHA256SUMS"))
	verified := i.run("sha256sum", "--check", "--strict", "SHA256SUMS")
	files, err := os.ReadDir(i.dir)
	i.must(err)
	for _, file := range files {
		if file.Name() != "SHA256SUMS" {
			i.want(verified, "^"+regexp.QuoteMeta(file.Name())+": ")
		}
	}
}
