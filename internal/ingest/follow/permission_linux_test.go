package follow

import (
	"os"
	"path/filepath"
	"runtime"
	"syscall"
	"testing"
)

// unprivileged makes root obey file modes, on this test's thread alone.
func unprivileged(t *testing.T, r *rig) {
	if os.Geteuid() != 0 {
		return
	}
	const nobody = 65534
	r.must(os.Chmod(filepath.Dir(r.dir), 0o755))
	r.must(os.Chown(r.dir, nobody, nobody))
	runtime.LockOSThread()
	r.must(syscall.Setfsuid(nobody))
	t.Cleanup(func() {
		r.must(syscall.Setfsuid(0))
		runtime.UnlockOSThread()
	})
}

func TestPermissionLostAndRegained(t *testing.T) {
	for name, test := range map[string]struct {
		glob, locked string
		restart      bool
	}{
		"file":                     {"logs/consul.log", "logs/consul.log", false},
		"file, with a restart":     {"logs/consul.log", "logs/consul.log", true},
		"folder":                   {"logs/consul.log", "logs", false},
		"folder, with a restart":   {"logs/consul.log", "logs", true},
		"folder of a pattern":      {"logs/*.log", "logs", true},
		"folder below a pattern's": {"*/consul.log", "logs", true},
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t, test.glob)
			unprivileged(t, r)
			writer := r.create("logs/consul.log")
			r.writeTo(writer, r.lines(2))
			r.start()
			r.check()
			r.must(os.Chmod(r.path(test.locked), 0))
			r.writeTo(writer, r.lines(2))
			if test.restart {
				r.start()
			}
			r.wait()
			r.wait()
			r.checkProblem(r.path(test.locked), "permission denied", "group")
			r.must(os.Chmod(r.path(test.locked), 0o755))
			r.wait()
			r.finish()
			r.checkNumbers(1, 2, 3, 4)
		})
	}
}

func TestRotationCreatesAnUnreadableFile(t *testing.T) {
	r := newRig(t, "consul.log")
	unprivileged(t, r)
	r.write("consul.log", 2)
	r.start()
	r.rename("consul.log", "consul.log.1")
	r.write("consul.log", 2)
	r.must(os.Chmod(r.path("consul.log"), 0))
	r.wait()
	r.checkProblem(r.path("consul.log"), "permission denied")
	r.checkNumbers(1, 2)
	r.must(os.Chmod(r.path("consul.log"), 0o644))
	r.wait()
	r.finish()
}
