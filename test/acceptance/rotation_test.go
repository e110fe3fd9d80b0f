package acceptance

import (
	"fmt"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/tocsin/tocsin/internal/testenv"
)

func TestLogrotateLosesAndRepeatsNothing(t *testing.T) {
	t.Parallel()
	for _, mode := range []string{"create", "copytruncate", "create\ncompress", "copytruncate\ncompress\ndelaycompress"} {
		t.Run(mode, func(t *testing.T) {
			t.Parallel()
			n := newNode(t)
			total := 0
			conf := n.write("rotate.conf", fmt.Sprintf("%s {\nrotate 20\n%s\n}\n", n.path("consul.log"), mode))
			logAndRotate := func() {
				for range 50 {
					total++
					n.log("consul.log", now(fmt.Sprint("disk failed: n=", total)))
				}
				output, err := exec.CommandContext(t.Context(), testenv.Tool(t, "logrotate"), "--force", "--state", filepath.Join(n.logs, "status"), conf).CombinedOutput()
				if err != nil {
					t.Fatalf("logrotate: %v\n%s", err, output)
				}
			}
			n.log("consul.log", now("agent started"))
			w := n.watch()
			logAndRotate()
			logAndRotate()
			w.waitCount("disk-failed", total)
			w.kill()

			logAndRotate()
			logAndRotate()
			w = n.watch()
			logAndRotate()
			n.log("consul.log", now("disk replaced"))
			if got := w.waitPrinted("disk-failed", "resolved"); got.Count != total {
				t.Errorf("counted %d of %d", got.Count, total)
			}
		})
	}
}
