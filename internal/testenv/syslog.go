package testenv

import (
	"fmt"
	"net"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// Syslog is a real syslog daemon, which takes messages over TCP on loopback and reads nothing else.
type Syslog struct {
	// Address is where it listens.
	Address string
	// Dir stands for "DIR" in its configuration.
	Dir string

	t testing.TB
}

// StartRsyslog starts an rsyslog with some lines of rsyslog.conf, which say where the messages go.
func StartRsyslog(t testing.TB, actions string) *Syslog {
	t.Helper()
	s := &Syslog{Address: FreeAddress(t), Dir: t.TempDir(), t: t}
	host, port, _ := net.SplitHostPort(s.Address)
	// The input comes last, since it takes its handling of repeats from the lines before it.
	config := fmt.Sprintf("module(load=\"imtcp\")\n%s\ninput(type=\"imtcp\" address=%q port=%q)\n", actions, host, port)
	s.start(config, Tool(t, "rsyslogd"), "-n", "-i", filepath.Join(s.Dir, "pid"), "-f")
	return s
}

// StartSyslogNG starts a syslog-ng with some destination drivers. Its source expects RFC 3164 or RFC 5424. The
// test must be in a folder of test/.
func StartSyslogNG(t testing.TB, destinations string) *Syslog {
	t.Helper()
	root := Must(filepath.Abs("../../.tools/syslog-ng"))
	modules := Must(filepath.Glob(root + "/usr/lib/syslog-ng/*/libaffile.so"))
	if len(modules) == 0 {
		t.Fatal("syslog-ng is not unpacked; `make test` installs what the tests need")
	}
	s := &Syslog{Address: FreeAddress(t), Dir: t.TempDir(), t: t}
	host, port, _ := net.SplitHostPort(s.Address)
	config := fmt.Sprintf(`@version: current
options { keep-hostname(yes); use-dns(no); dns-cache(no); };
log { source { network(ip(%q) port(%s) flags(syslog-protocol)); }; destination { %s }; };
`, host, port, destinations)
	s.start(config, Tool(t, "env"), "LD_LIBRARY_PATH="+root+"/usr/lib/syslog-ng", root+"/usr/sbin/syslog-ng",
		"--foreground", "--stderr", "--no-caps", "--module-path", filepath.Dir(modules[0]),
		"--persist-file", s.Dir+"/persist", "--pidfile", s.Dir+"/pid", "--control", s.Dir+"/ctl", "--cfgfile")
	return s
}

// start runs the daemon with the configuration's path as its last argument, and waits until it listens.
func (s *Syslog) start(config, program string, args ...string) {
	s.t.Helper()
	path := filepath.Join(s.Dir, "syslog.conf")
	Must(0, os.WriteFile(path, []byte(strings.ReplaceAll(config, "DIR", s.Dir)), 0o600))
	daemon := startProcess(s.t, s.Dir, program, append(args, path)...)
	s.t.Cleanup(daemon.kill)
	Eventually(s.t, "syslog to listen", func() bool {
		if daemon.exited() {
			s.t.Fatalf("syslog exited:\n%s", daemon.output())
		}
		return s.send("") == nil
	})
}

// Send sends messages, one a line.
func (s *Syslog) Send(messages string) { Must(0, s.send(messages)) }

func (s *Syslog) send(messages string) error {
	conn, err := new(net.Dialer).DialContext(s.t.Context(), "tcp", s.Address)
	if err != nil {
		return err
	}
	defer conn.Close()
	_, err = conn.Write([]byte(messages))
	return err
}

// Await returns a file of its folder, once that holds the text.
func (s *Syslog) Await(name, text string) string {
	s.t.Helper()
	var content []byte
	Eventually(s.t, fmt.Sprintf("%q in %s", text, name), func() bool {
		content, _ = os.ReadFile(filepath.Join(s.Dir, name)) // The daemon makes the file with its first message.
		return strings.Contains(string(content), text)
	})
	return string(content)
}
