package follow

import (
	"bytes"
	"fmt"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/tocsin/tocsin/internal/ingest/source"
	"github.com/tocsin/tocsin/parser"
)

func TestHalfWrittenLineWaits(t *testing.T) {
	r := newRig(t, "consul.log")
	r.write("consul.log", 1)
	r.add("consul.log", "half a ")
	r.start()
	r.check()
	r.start()
	r.add("consul.log", "line\n")
	r.want = append(r.want, "half a line")
	r.finish()
	r.checkNumbers(1, 2)
}

func TestQuietFileGivesItsUnterminatedLine(t *testing.T) {
	for rest, again := range map[string][]string{"": nil, "\n": nil, "\r\n": nil, "!\n": {"last words!"}} {
		r := newRig(t, "consul.log")
		r.write("consul.log", 1)
		r.add("consul.log", "last words")
		r.start()
		r.check()
		r.wait()
		r.want = append(r.want, "last words")
		r.finish()
		r.add("consul.log", rest)
		r.want = append(r.want, again...)
		r.check()
		r.logrotate("create")
		r.write("consul.log", 1)
		r.finish()
	}
}

func TestRetiredFileGivesItsUnterminatedLine(t *testing.T) {
	for _, directives := range []string{"create", "create,compress", "copytruncate", "copytruncate,compress"} {
		for _, after := range []int{0, 2} {
			r := newRig(t, "consul.log")
			r.add("consul.log", strings.TrimSuffix(r.lines(2), "\n"))
			r.start()
			r.drain()
			r.logrotate(strings.Split(directives, ",")...)
			r.write("consul.log", after)
			r.drain()
			r.wait()
			r.finish()
		}
	}
}

// inEachForm runs a test on text in the active file and in a compressed one, which have a reader each.
func inEachForm(t *testing.T, text string, test func(*rig)) {
	for _, name := range []string{"consul.log", "consul.log.1"} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t, "consul.log*")
			r.add(name, text)
			if name != "consul.log" {
				r.run("gzip", r.path(name))
			}
			r.start()
			test(r)
		})
	}
}

func TestCarriageReturnsAndHoles(t *testing.T) {
	text := "a\r\n\r\ntorn\x00\x00\x00b\n" + strings.Repeat("\x00", 3*parser.MaxLineLength) + "c\nd\x00e\n"
	inEachForm(t, text, func(r *rig) {
		r.want = []string{"a", "", "torn", "b", "c", "d\x00e"}
		r.finish()
		r.checkNumbers(1, 2, 3, 3, 4, 5)
	})
}

func TestLinesAtTheLengthLimit(t *testing.T) {
	longest := strings.Repeat("x", parser.MaxLineLength)
	inEachForm(t, "a\n"+longest+"\r\n"+longest+"y\n"+longest+longest+"\nb\n", func(r *rig) {
		r.want = []string{"a", longest, longest, longest, "b"}
		r.check()
		if cut := r.source.Status().Truncated; cut != 2 {
			r.t.Errorf("%d lines were cut, want 2", cut)
		}
		r.finish()
		r.checkNumbers(1, 2, 3, 4, 5)
	})
}

func TestHugeLineIsCutWithoutTheMemory(t *testing.T) {
	r := newRig(t, "consul.log")
	file := r.create("consul.log")
	block := strings.Repeat("x", parser.MaxLineLength)
	r.writeTo(file, r.lines(2))
	for range 300 {
		r.writeTo(file, block)
	}
	r.want = append(r.want, block)
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	r.start()
	r.check()
	if cut := r.source.Status().Truncated; cut != 1 {
		t.Errorf("%d lines were cut, want 1", cut)
	}
	r.start()
	r.writeTo(file, "the end of it\n"+r.lines(1))
	r.check()
	runtime.ReadMemStats(&after)
	if allocated := after.TotalAlloc - before.TotalAlloc; allocated > 16<<20 {
		t.Errorf("allocated %d MiB", allocated>>20)
	}
	r.checkNumbers(1, 2, 3, 4)
}

func TestEveryBatchIsBoundedAndResumes(t *testing.T) {
	numbered := &rig{}
	inEachForm(t, numbered.lines(3*batchLines+1), func(r *rig) {
		r.want = numbered.want
		for caughtUp := false; !caughtUp; r.start() {
			before := len(r.got)
			caughtUp = r.step()
			if len(r.got)-before > batchLines {
				r.t.Fatalf("a batch has %d lines", len(r.got)-before)
			}
		}
		r.finish()
		if last := r.got[len(r.got)-1].Number; last != len(r.want) {
			r.t.Errorf("the last line has number %d, want %d", last, len(r.want))
		}
		if position := r.positions[r.path("consul.log")]; bytes.Contains(position, []byte("agent")) {
			r.t.Errorf("the position holds log text: %s", position)
		}
	})
}

func TestBatchBearsItsFilesTime(t *testing.T) {
	r := newRig(t, "consul.log")
	r.write("consul.log.1", 1)
	r.age("consul.log.1", 48*time.Hour)
	r.write("consul.log", 1)
	r.start()
	stream := r.source.Poll()[0]
	for _, want := range []time.Duration{48 * time.Hour, 0} {
		if age := time.Since(stream.Read(source.MaxBatchSize).Modified).Round(time.Hour); age != want {
			t.Errorf("the batch is %v old, want %v", age, want)
		}
	}
}

func BenchmarkRead(b *testing.B) {
	const lines = 200_000
	r := newRig(b, "consul.log")
	r.add("consul.log", strings.Repeat(strings.Repeat("x", 114)+"\n", lines))
	for b.Loop() {
		r.start()
		read := 0
		for caughtUp := false; !caughtUp; {
			batch := r.source.Poll()[0].Read(source.MaxBatchSize)
			read += len(batch.Lines)
			caughtUp = batch.CaughtUp
		}
		if read != lines {
			b.Fatalf("read %d lines, want %d", read, lines)
		}
	}
	b.ReportMetric(float64(b.N*lines)/b.Elapsed().Seconds(), "lines/s")
}

// BenchmarkIdle measures one 100 ms tick of the watch loop, with four logs of eight files each.
func BenchmarkIdle(b *testing.B) {
	r := newRig(b, "*.log")
	for _, name := range []string{"consul.log", "nomad.log", "vault.log", "salt.log"} {
		for n := 7; n > 0; n-- {
			r.write(fmt.Sprintf("%s.%d", name, n), 30)
		}
		r.write(name, 30)
	}
	r.age(".", time.Hour)
	r.start()
	r.drain()
	r.wait()
	for b.Loop() {
		r.skew += 100 * time.Millisecond
		r.step()
	}
}
