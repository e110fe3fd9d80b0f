package acceptance

import (
	"fmt"
	"net/http"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"
)

// BenchmarkManyFiles compares catching up on a fleet's logs with a scan of them, and then idles.
func BenchmarkManyFiles(b *testing.B) {
	const files, lines, idleSpan = 5000, 300, 10 * time.Second
	n := newNode(b)
	var log []string
	for i := range lines {
		line := ago(time.Duration(lines-i)*2*time.Second, "Synced check: check=service:web-"+fmt.Sprint(i))
		log = append(log, strings.Replace(line, "[ERROR]", "[INFO] ", 1))
	}
	log[lines/2] = ago(lines*time.Second, `Coordinate update error: error="No cluster leader"`)
	for i := range files {
		n.log(fmt.Sprintf("web-%d-consul.log", i), log...)
	}

	scan := exec.CommandContext(b.Context(), tocsin(b), "scan", "--format=json", "--fail-on=never", n.logs)
	began := time.Now()
	must(b, scan.Run())
	b.ReportMetric(time.Since(began).Seconds(), "scan-s")
	b.ReportMetric((scan.ProcessState.UserTime() + scan.ProcessState.SystemTime()).Seconds(), "scan-cpu-s")

	began = time.Now()
	w := launch(b, exec.CommandContext(b.Context(), tocsin(b), "watch", "--format=json", "--listen=127.0.0.1:0",
		"--state-dir", n.state, "--file", filepath.Join(n.logs, "*.log")))
	// A busy machine can take longer than the tests' patience.
	for status, _ := w.get("/-/ready"); status != http.StatusOK; status, _ = w.get("/-/ready") {
		time.Sleep(50 * time.Millisecond)
	}
	b.ReportMetric(time.Since(began).Seconds(), "watch-s")
	busy := w.metric("process_cpu_seconds_total")
	b.ReportMetric(busy, "watch-cpu-s")
	if read := w.metric("tocsin_lines_read_total"); read != files*lines {
		b.Errorf("the watch read %v lines", read)
	}
	time.Sleep(idleSpan)
	b.ReportMetric(100*(w.metric("process_cpu_seconds_total")-busy)/idleSpan.Seconds(), "idle-%core")
	w.stop()
	b.ReportMetric(float64(w.cmd.ProcessState.SysUsage().(*syscall.Rusage).Maxrss)/1024, "peak-MiB")
}
