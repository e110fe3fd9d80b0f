package follow

import (
	"fmt"
	"strings"
	"testing"
)

func TestDamageInAGrowingExportIsAGapAtOnce(t *testing.T) {
	for _, before := range []int{3, 5000} {
		r := newRig(t, "export")
		entries := func(n int) {
			var text strings.Builder
			for line := range strings.Lines(r.lines(n)) {
				fmt.Fprintf(&text, "__REALTIME_TIMESTAMP=1700000000000000\nMESSAGE=%s\n", line)
			}
			r.add("export", text.String())
		}
		entries(before)
		r.start()
		r.check()
		r.add("export", "not a field\n\n")
		for range 2 {
			entries(2)
			r.wait()
			r.check()
			if gaps := r.source.Status().Gaps; gaps != 1 {
				t.Errorf("%d gaps after %d entries, want 1", gaps, before)
			}
		}
	}
}

func TestExpansionIsRefused(t *testing.T) {
	r := newRig(t, "consul.log*")
	r.add("consul.log", strings.Repeat("a", 100<<20))
	r.run("zstd", "--rm", "-q", r.path("consul.log"))
	r.start()
	r.drain()
	r.wait()
	r.checkProblem("consul.log.zst", "expands")
}
