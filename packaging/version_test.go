package packaging

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestVersionsRiseThroughAHistory(t *testing.T) {
	script, err := filepath.Abs("../scripts/version.sh")
	must(t, err)
	file := write(t, "file", "")
	dir := filepath.Dir(file)
	previous := "0"
	in := func(dir, program string, args ...string) string {
		cmd := command(t, program, args...)
		cmd.Dir = dir
		cmd.Env = []string{"PATH=" + os.Getenv("PATH"), "GIT_CONFIG_NOSYSTEM=1"}
		return strings.TrimSpace(output(t, cmd))
	}
	git := func(args ...string) string {
		return in(dir, "git", append([]string{"-c", "user.name=Test", "-c", "user.email=test@example.com"}, args...)...)
	}
	commit := func() { git("commit", "--allow-empty", "-am", "Change") }
	edit := func() { must(t, os.WriteFile(file, []byte(read(t, file)+"x"), 0o644)) }
	for _, step := range []struct {
		do   func()
		want string
	}{
		{func() { git("init"); git("add", "file"); commit() }, "0.0.0+1.gHASH"},
		{func() { commit(); git("tag", "not-a-version") }, "0.0.0+2.gHASH"},
		{edit, "0.0.0+2.gHASH.dirty"},
		{func() { commit(); git("tag", "v1.2.0-rc1") }, "1.2.0~rc1"},
		{commit, "1.2.0~rc1+1.gHASH"},
		{func() { git("tag", "v1.2.0") }, "1.2.0"},
		{edit, "1.2.0+0.gHASH.dirty"},
		{commit, "1.2.0+1.gHASH"},
	} {
		step.do()
		got := in(dir, script)
		if want := strings.Replace(step.want, "HASH", git("rev-parse", "--short", "HEAD"), 1); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
		run(t, "dpkg", "--validate-version", got+"-1")
		run(t, "dpkg", "--compare-versions", previous+"-1", "lt", got+"-1")
		previous = got
	}

	unpacked := filepath.Join(dir, "source")
	must(t, os.Mkdir(unpacked, 0o755))
	if got := in(unpacked, script); got != "0.0.0+unknown" {
		t.Errorf("a source tarball inside another repository has the version %s", got)
	}
}
