package follow

import (
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/tocsin/tocsin/internal/ingest/source"
	"github.com/tocsin/tocsin/internal/testenv"
	"github.com/tocsin/tocsin/parser"
)

// rig writes numbered lines to logs in a folder, and follows them as the watch loop does.
type rig struct {
	t       testing.TB
	dir     string
	options Options
	source  source.Source
	skew    time.Duration

	written   int
	want      []string
	got       []parser.Line
	positions map[string][]byte
}

func newRig(t testing.TB, globs ...string) *rig {
	r := &rig{t: t, dir: t.TempDir(), positions: map[string][]byte{}}
	for _, glob := range globs {
		r.options.Globs = append(r.options.Globs, r.path(glob))
	}
	t.Cleanup(r.stop)
	return r
}

func (r *rig) must(err error) {
	r.t.Helper()
	if err != nil {
		r.t.Fatal(err)
	}
}

func (r *rig) path(name string) string { return filepath.Join(r.dir, name) }

func (r *rig) start() {
	r.stop()
	r.options.Positions = maps.Clone(r.positions)
	var err error
	r.source, err = open(r.options, func() time.Time { return time.Now().Add(r.skew) })
	r.must(err)
}

func (r *rig) stop() {
	if r.source != nil {
		r.must(r.source.Close())
		r.source = nil
	}
}

func (r *rig) create(name string) *os.File {
	r.must(os.MkdirAll(filepath.Dir(r.path(name)), 0o755))
	file, err := os.OpenFile(r.path(name), os.O_WRONLY|os.O_APPEND|os.O_CREATE, 0o644)
	r.must(err)
	r.t.Cleanup(func() { file.Close() })
	return file
}

// lines returns the next n numbered lines, and expects to read them.
func (r *rig) lines(n int) string {
	var text strings.Builder
	for range n {
		r.written++
		line := fmt.Sprintf("2026-01-02T03:04:05.000Z [INFO]  agent: line %d", r.written)
		r.want = append(r.want, line)
		text.WriteString(line + "\n")
	}
	return text.String()
}

func (r *rig) writeTo(file *os.File, text string) {
	_, err := file.WriteString(text)
	r.must(err)
}

func (r *rig) add(name, text string) {
	file := r.create(name)
	r.writeTo(file, text)
	r.must(file.Close())
}

func (r *rig) write(name string, n int) { r.add(name, r.lines(n)) }

func (r *rig) rename(from, to string) { r.must(os.Rename(r.path(from), r.path(to))) }

func (r *rig) age(name string, by time.Duration) {
	r.must(os.Chtimes(r.path(name), time.Time{}, time.Now().Add(-by)))
}

func (r *rig) run(tool string, args ...string) {
	r.t.Helper()
	if out, err := exec.CommandContext(r.t.Context(), testenv.Tool(r.t, tool), args...).CombinedOutput(); err != nil {
		r.t.Fatalf("%s: %v: %s", tool, err, out)
	}
}

// logrotate rotates consul.log.
func (r *rig) logrotate(directives ...string) {
	r.t.Helper()
	dir := r.t.TempDir()
	config := fmt.Sprintf("%q {\nrotate 50\n%s\n}\n", r.path("consul.log"), strings.Join(directives, "\n"))
	r.must(os.WriteFile(filepath.Join(dir, "config"), []byte(config), 0o600))
	r.run("logrotate", "--force", "--state", filepath.Join(dir, "state"), filepath.Join(dir, "config"))
}

// step reads one batch from each stream, and reports whether all are caught up.
func (r *rig) step() bool {
	caughtUp := true
	for _, s := range r.source.Poll() {
		batch := s.Read(source.MaxBatchSize)
		if len(batch.Lines) > 0 && (batch.Position == nil || batch.Modified.IsZero()) {
			r.t.Fatalf("a batch of %s has lines but no position or time", s.Name())
		}
		if batch.Position != nil {
			r.positions[s.Name()] = batch.Position
		}
		r.got = append(r.got, batch.Lines...)
		caughtUp = caughtUp && batch.CaughtUp
	}
	return caughtUp
}

func (r *rig) drain() {
	r.t.Helper()
	for range 1000 {
		if r.step() {
			return
		}
	}
	r.t.Fatal("the streams never catch up")
}

// wait lets the grace period pass.
func (r *rig) wait() {
	r.skew += grace + time.Second
	r.drain()
}

// check asserts that each expected line has been read once, in order.
func (r *rig) check() {
	r.t.Helper()
	r.drain()
	for i := range max(len(r.want), len(r.got)) {
		if i >= len(r.got) {
			r.t.Fatalf("read %d of %d lines; the first missing is %.80q", i, len(r.want), r.want[i])
		}
		if i >= len(r.want) || r.got[i].Text != r.want[i] {
			r.t.Fatalf("line %d of %d is %.80q, want %.80q", i+1, len(r.want), r.got[i].Text, r.want[i:min(i+1, len(r.want))])
		}
	}
}

// finish also asserts that neither time nor a restart brings a line back, and that nothing is amiss.
func (r *rig) finish() {
	r.t.Helper()
	r.check()
	r.wait()
	r.wait()
	r.checkStatus(0)
	r.start()
	r.check()
	r.checkStatus(0)
}

func (r *rig) checkStatus(gaps int) {
	r.t.Helper()
	if status := r.source.Status(); len(status.Problems) > 0 || status.Gaps != gaps {
		r.t.Fatalf("status is %+v, want no problem and %d gaps", status, gaps)
	}
}

func (r *rig) checkProblem(words ...string) {
	r.t.Helper()
	problems := fmt.Sprint(r.source.Status().Problems)
	for _, word := range words {
		if !strings.Contains(problems, word) {
			r.t.Fatalf("problems %s lack %q", problems, word)
		}
	}
}

func (r *rig) checkStreams(want ...string) {
	r.t.Helper()
	var got []string
	for _, s := range r.source.Poll() {
		got = append(got, strings.TrimPrefix(s.Name(), r.dir+"/"))
	}
	if diff := cmp.Diff(want, got); diff != "" {
		r.t.Fatalf("streams (-want +got):\n%s", diff)
	}
}

func (r *rig) checkNumbers(want ...int) {
	r.t.Helper()
	var got []int
	for _, line := range r.got {
		got = append(got, line.Number)
	}
	if diff := cmp.Diff(want, got); diff != "" {
		r.t.Fatalf("line numbers (-want +got):\n%s", diff)
	}
}
