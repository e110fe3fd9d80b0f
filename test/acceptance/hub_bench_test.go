package acceptance

import (
	"bytes"
	"context"
	"fmt"
	"net"
	"net/http"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/tocsin/tocsin/internal/ingest/receive/otlp"
	"github.com/tocsin/tocsin/internal/testenv"
)

const benchHosts = 5000

// debugMessages returns the debug records of each healthy log, as syslog is sent them.
func debugMessages(b *testing.B) (logs [][]string) {
	record := regexp.MustCompile(`(?m)^ *\d{4}-\S+ (\[DEBUG\].*)$`)
	for _, path := range testenv.Must(filepath.Glob("../../testdata/healthy/*.log")) {
		product := strings.TrimSuffix(path[strings.LastIndexByte(path, '-')+1:], ".log")
		var messages []string
		for _, found := range record.FindAllStringSubmatch(read(b, path), -1) {
			messages = append(messages, product+"[7]: "+found[1])
		}
		logs = append(logs, messages)
	}
	return logs
}

// BenchmarkHub gives a hub 5,000 hosts. Each sends 20 lines of syslog a second over a connection of its own, and a
// node's heartbeats. One line in a hundred is a warning.
func BenchmarkHub(b *testing.B) {
	const linesEach, seconds = 20, 45
	logs := debugMessages(b)
	w := watch(b, "--state-dir", b.TempDir(), "--receive-syslog", "tcp://0", "--receive-http", "0")
	syslogAddress := w.address("syslog-tcp")
	var syslogs []net.Conn
	for range benchHosts {
		syslogs = append(syslogs, dial(b, "tcp", syslogAddress))
	}
	cpuBefore := w.metric("process_cpu_seconds_total")
	began := time.Now()
	ctx, stop := context.WithCancel(b.Context())
	beating := make(chan error, 1)
	httpAddress := w.address("http")
	go func() { beating <- beat(ctx, httpAddress) }()
	var lines []byte
	for tick := range seconds * benchHosts {
		i := tick % benchHosts
		pace(began, tick, time.Second)
		header := fmt.Sprint("<30>", time.Now().UTC().Format(time.RFC3339Nano), " node-", i, " ")
		log := logs[i%len(logs)]
		lines = lines[:0]
		for line := range linesEach {
			message := log[(i+tick/benchHosts*linesEach+line)%len(log)]
			if line == 0 && (i+tick/benchHosts)%5 == 0 {
				message = "consul[7]: [WARN]  agent: a cache is being rebuilt: entries=" + strconv.Itoa(tick)
			}
			lines = append(append(append(lines, header...), message...), '\n')
		}
		testenv.Must(syslogs[i].Write(lines))
	}
	// On a busy machine the hub falls behind, which the rate then shows.
	for step := 1; step <= seconds; step++ {
		testenv.Await(b, fmt.Sprint("the lines of second ", step), func() bool {
			return w.metric(`tocsin_lines_read_total{source="syslog-tcp"}`) >= float64(benchHosts*linesEach*step)
		})
	}
	b.ReportMetric(benchHosts*linesEach*seconds/time.Since(began).Seconds(), "lines/s")
	b.ReportMetric(w.metric("process_cpu_seconds_total")-cpuBefore, "CPU-s")
	b.ReportMetric(w.metric(`tocsin_receive_nodes{state="alive"}`), "nodes")
	b.ReportMetric(w.metric("tocsin_alerts_open"), "alerts")
	status := read(b, fmt.Sprintf("/proc/%d/status", w.cmd.Process.Pid))
	peak := regexp.MustCompile(`VmHWM:\s*(\d+)`).FindStringSubmatch(status)[1]
	b.ReportMetric(testenv.Must(strconv.ParseFloat(peak, 64))/1024, "peak-MiB")
	stop()
	must(b, <-beating)
}

// pace waits for a host's turn, in a round of all of them that takes a period. It lets fifty go at once.
func pace(began time.Time, tick int, period time.Duration) {
	time.Sleep(time.Until(began.Add(time.Duration(tick/50*50) * period / benchHosts)))
}

// beat sends each node's heartbeats as the forwarder does. The nodes take turns, a few at once.
func beat(ctx context.Context, address string) error {
	var group errgroup.Group
	group.SetLimit(50)
	began := time.Now()
	for tick := 0; ctx.Err() == nil; tick++ {
		pace(began, tick, otlp.HeartbeatInterval)
		group.Go(func() error {
			body := otlp.AppendHeartbeat(nil, otlp.Heartbeat{Host: fmt.Sprint("node-", tick%benchHosts), Time: time.Now()})
			request := testenv.Must(http.NewRequestWithContext(context.WithoutCancel(ctx), http.MethodPost,
				"http://"+address+otlp.Path, bytes.NewReader(body)))
			request.Header.Set("Content-Type", otlp.ProtobufType)
			request.Close = true
			answer, err := http.DefaultClient.Do(request)
			if err != nil {
				return err
			}
			answer.Body.Close()
			if answer.StatusCode != http.StatusOK {
				return fmt.Errorf("a heartbeat got %s", answer.Status)
			}
			return nil
		})
	}
	return group.Wait()
}
