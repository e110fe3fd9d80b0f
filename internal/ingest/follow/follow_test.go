package follow

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"go.uber.org/goleak"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

func stamped(n int) string { return fmt.Sprintf("consul-%d.log", 1700000000000000000+int64(n)) }

func TestProductRotatesItsOwnLog(t *testing.T) {
	for _, glob := range []string{"consul.log", "*.log", "consul*"} {
		r := newRig(t, glob)
		r.start()
		for n := range 2 * maxSettled {
			r.write("consul.log", 2)
			r.check()
			r.write("consul.log", 2)
			r.rename("consul.log", stamped(n))
			r.age(stamped(n), time.Hour-time.Duration(n)*time.Second)
			if n%5 == 0 {
				r.start()
			}
		}
		r.write("consul.log", 2)
		r.checkStreams("consul.log")
		r.finish()
		if saved, _ := decodePosition(r.positions[r.path("consul.log")]); len(saved.Files) != maxSettled {
			t.Errorf("the position holds %d files, want %d", len(saved.Files), maxSettled)
		}
	}
}

func TestActiveFileBearsATime(t *testing.T) {
	for _, glob := range []string{"consul.log", "consul-*.log"} {
		r := newRig(t, glob)
		r.write(stamped(1), 2)
		r.write(stamped(2), 2)
		r.start()
		r.check()
		line := r.lines(1)
		r.add(stamped(2), line[:9])
		r.want = slices.Insert(r.want, len(r.want)-1, line[:9]) // The file goes quiet there.
		r.wait()
		r.wait()
		r.add(stamped(2), line[9:])
		r.write(stamped(3), 2)
		r.checkStreams("consul.log")
		r.finish()
	}
}

func TestLookbackStartsAtTheOldestRecentFile(t *testing.T) {
	r := newRig(t, "consul.log")
	r.options.Since = time.Now().Add(-time.Hour)
	r.add("consul.log.3", "too old\n")
	r.age("consul.log.3", 2*time.Hour)
	r.write("consul.log.2", 2)
	r.run("gzip", r.path("consul.log.2"))
	r.write("consul.log.1", 2)
	r.write("consul.log", 2)
	r.start()
	r.check()
	r.options.Since = time.Time{} // A position outranks the lookback.
	r.finish()
}

func TestFileOlderThanTheLookbackIsReadFromItsEnd(t *testing.T) {
	r := newRig(t, "consul.log")
	r.options.Since = time.Now().Add(-time.Hour)
	r.add("consul.log", "too\nold\n")
	r.age("consul.log", 2*time.Hour)
	r.start()
	r.check()
	r.stop()
	r.write("consul.log", 1)
	r.start()
	r.finish()
	r.checkNumbers(3)
}

func TestOldFileRotatedWhileDownIsNoGap(t *testing.T) {
	r := newRig(t, "consul.log")
	r.options.Since = time.Now().Add(-time.Hour)
	r.add("consul.log", "too\nold\n")
	r.age("consul.log", 2*time.Hour)
	r.start()
	r.check()
	r.stop()
	r.logrotate("create", "compress")
	r.write("consul.log", 1)
	r.start()
	r.finish()
}

func TestGlobFindsNewFilesAndFolders(t *testing.T) {
	for _, glob := range []string{"logs/**/*.log", "logs/*/*.log", "logs/*/consul.log", "logs/{a,b}/consul.log"} {
		r := newRig(t, glob)
		r.start()
		r.checkStatus(0)
		r.write("logs/a/consul.log", 2)
		r.add("logs/a/notes.txt", "not a log\n")
		r.check()
		r.write("logs/b/consul.log", 2)
		r.checkStreams("logs/a/consul.log", "logs/b/consul.log")
		r.finish()
	}
}

func TestMissingLiteralPathIsAProblem(t *testing.T) {
	r := newRig(t, "later/consul.log")
	r.start()
	r.checkProblem(r.path("later/consul.log"), "no such file", "correct the path")
	r.write("later/consul.log", 2)
	r.finish()
}

func TestFolderNamedAsAFileIsAProblem(t *testing.T) {
	r := newRig(t, ".")
	r.start()
	r.checkProblem(r.dir, "not a regular file", "*.log")
}

func TestBadPatternIsRefused(t *testing.T) {
	if _, err := Open(Options{Globs: []string{"[a.log"}}); err == nil || !strings.Contains(err.Error(), "[a.log") {
		t.Fatalf("got %v, want an error that names the pattern", err)
	}
}

func TestDeletedLogIsDrainedAndEnds(t *testing.T) {
	r := newRig(t, "*.log")
	r.start()
	r.write("consul.log", 2)
	r.check()
	r.write("consul.log", 2)
	r.must(os.Remove(r.path("consul.log")))
	r.check()
	r.wait()
	r.checkStreams()
	r.write("consul.log", 2)
	r.finish()
}

func TestFolderVanishesAndReturns(t *testing.T) {
	r := newRig(t, "logs/*.log")
	r.write("logs/consul.log", 2)
	r.start()
	r.check()
	r.rename("logs", "away")
	r.check()
	r.wait()
	r.checkStreams()
	r.rename("away", "logs")
	r.write("logs/consul.log", 2)
	r.finish()
}

func TestRenameToAnotherMatchingName(t *testing.T) {
	r := newRig(t, "consul.log*")
	r.start()
	for range 3 {
		r.write("consul.log", 2)
		r.check()
		r.write("consul.log", 2)
		r.rename("consul.log", "consul.log.bak")
		r.check()
	}
	r.finish()
}

func TestSymlinkSwap(t *testing.T) {
	for _, down := range []bool{false, true} {
		r := newRig(t, "consul.log")
		point := func(target string) {
			r.must(os.Symlink(target, r.path("link")))
			r.rename("link", "consul.log")
		}
		r.write("a/out", 2)
		point("a/out")
		r.start()
		for _, swap := range [][2]string{{"a/out", "b/out"}, {"b/out", "a/out"}} {
			r.check()
			r.wait()
			r.write(swap[0], 2)
			r.write(swap[1], 2)
			point(swap[1])
			if down {
				r.start()
			}
		}
		r.finish()
	}
}

func TestLinkAndTargetAreReadOnce(t *testing.T) {
	r := newRig(t, "*.log", "first.log")
	r.write("first.log", 2)
	r.must(os.Symlink("first.log", r.path("current.log")))
	r.start()
	r.checkStreams("first.log")
	r.finish()
}

// Rewriting a file in place gives what a reused inode does, on any file system.
func TestReusedInodeWithTheSameBanner(t *testing.T) {
	r := newRig(t, "consul.log")
	banner := r.lines(50)
	r.add("consul.log", banner+r.lines(2))
	r.start()
	r.check()
	r.stop()
	r.want = append(r.want, r.want[:50]...)
	r.must(os.WriteFile(r.path("consul.log"), []byte(banner+r.lines(9)), 0o644))
	r.start()
	r.check()
	r.checkStatus(1)
}

func TestDamagedArchiveIsAGap(t *testing.T) {
	r := newRig(t, "consul.log")
	r.write("consul.log.1", 3)
	r.run("gzip", r.path("consul.log.1"))
	info, err := os.Stat(r.path("consul.log.1.gz"))
	r.must(err)
	r.must(os.Truncate(r.path("consul.log.1.gz"), info.Size()-4))
	r.write("consul.log", 3)
	r.start()
	r.check()
	r.wait()
	r.checkStatus(1)
}

func TestDamagedPositionIsAGap(t *testing.T) {
	r := newRig(t, "consul.log")
	r.write("consul.log", 3)
	r.positions[r.path("consul.log")] = []byte(`{"version":1,"files":[{"head":{"length":-1}}]}`)
	r.start()
	r.check()
	r.checkStatus(1)
}
