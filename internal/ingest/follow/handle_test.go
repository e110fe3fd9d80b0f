package follow

import (
	"fmt"
	"os"
	"slices"
	"testing"
)

// crowdedRig follows ten logs with two descriptors, which the last two logs have.
func crowdedRig(t *testing.T) *rig {
	t.Helper()
	r := newRig(t, "*.log")
	r.start()
	r.source.(*follower).descriptors.limit = 2
	r.write("consul.log", 2)
	for i := range 9 {
		r.write(fmt.Sprintf("web-%d.log", i), 2)
	}
	r.wait()
	r.check()
	open := slices.DeleteFunc(slices.Clone(r.source.(*follower).streams), func(s *stream) bool { return s.parts[0].file.file == nil })
	if len(open) != 2 || open[0].name != r.path("web-7.log") {
		t.Fatalf("%d logs are open, want the last two", len(open))
	}
	return r
}

func TestLogWithNoDescriptorLosesNothingAtRotation(t *testing.T) {
	for _, directives := range [][]string{{"create"}, {"create", "compress"}, {"copytruncate"}, {"copytruncate", "compress"}} {
		r := crowdedRig(t)
		r.write("consul.log", 3)
		r.logrotate(directives...)
		r.write("consul.log", 3)
		r.finish()
	}
}

func TestLogDeletedWithNoDescriptorIsAGap(t *testing.T) {
	r := crowdedRig(t)
	r.add("consul.log", "lost\n")
	r.must(os.Remove(r.path("consul.log")))
	r.write("consul.log", 1)
	r.check()
	r.checkStatus(1)
}
