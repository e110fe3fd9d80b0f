package follow

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding/unicode"

	"github.com/tocsin/tocsin/internal/ingest/archive"
	"github.com/tocsin/tocsin/internal/ingest/source"
	"github.com/tocsin/tocsin/internal/testenv"
	"github.com/tocsin/tocsin/parser"
)

// log appends n numbered lines to a journal, and expects to read them.
func (r *rig) log(journal *testenv.Journal, n int) {
	var entries []testenv.JournalEntry
	for line := range strings.Lines(r.lines(n)) {
		entries = append(entries, testenv.JournalEntry{Host: "web", Tag: "consul", Message: strings.TrimSpace(line)})
	}
	journal.Append(entries...)
}

// encodedForms returns the same n lines in each form that grows at its end and is not plain text.
func encodedForms(t *testing.T, n int) (forms map[string]string, want []string) {
	r := newRig(t)
	journal := testenv.NewJournal(t)
	r.log(journal, n)
	text := strings.Join(r.want, "\n") + "\n"
	wide, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)
	r.must(err)
	forms = map[string]string{"CR": strings.ReplaceAll(text, "\n", "\r"), "BOM": "\ufeff" + text, "UTF-16": wide}
	for _, format := range []string{"export", "json", "json-pretty", "json-seq"} {
		journalctl := testenv.Tool(t, "journalctl")
		output, err := exec.CommandContext(t.Context(), journalctl, "--file", journal.Path(), "-o", format).Output()
		r.must(err)
		forms[format] = string(output)
	}
	return forms, r.want
}

func TestEncodedFileGrowsAcrossRestarts(t *testing.T) {
	// The larger files pass the size at which a pass waits at the end instead of starting again.
	for _, n := range []int{5, 6000} {
		forms, want := encodedForms(t, n)
		for name, data := range forms {
			t.Run(fmt.Sprint(name, n), func(t *testing.T) {
				random := rand.New(rand.NewPCG(uint64(n), 0))
				r := newRig(t, "consul.log")
				r.want = want
				r.add("consul.log", "")
				r.start()
				for rest := data; rest != ""; {
					size := min(len(rest), 1+random.IntN(len(data)/8))
					r.add("consul.log", rest[:size])
					rest = rest[size:]
					r.step()
					if random.IntN(4) == 0 {
						r.start()
					} else {
						r.drain()
					}
				}
				r.finish()
			})
		}
	}
}

func TestEncodedFileGrowsByteByByte(t *testing.T) {
	forms, want := encodedForms(t, 2)
	for name, data := range forms {
		t.Run(name, func(t *testing.T) {
			r := newRig(t, "consul.log")
			r.want = want
			file := r.create("consul.log")
			r.start()
			for i := range len(data) {
				r.writeTo(file, data[i:i+1])
				r.drain()
			}
			r.finish()
		})
	}
}

func TestLargeEncodedFileIsNotReadAgainWhenItGrows(t *testing.T) {
	r := newRig(t, "consul.log")
	r.add("consul.log", "\ufeff"+r.lines(3*batchLines))
	r.start()
	r.check()
	r.write("consul.log", 1)
	if r.step(); len(r.got) != len(r.want) {
		t.Errorf("one read after the write, %d of %d lines have been given", len(r.got), len(r.want))
	}
}

func TestEncodedFileIsRotated(t *testing.T) {
	for _, directives := range []string{"create", "create,compress", "copytruncate", "copytruncate,compress"} {
		for _, down := range []bool{false, true} {
			r := newRig(t, "consul.log")
			r.add("consul.log", "\ufeff"+r.lines(30))
			r.start()
			r.check()
			r.add("consul.log", strings.TrimSuffix(r.lines(2), "\n"))
			r.logrotate(strings.Split(directives, ",")...)
			r.add("consul.log", "\ufeff"+r.lines(3))
			if down {
				r.start()
			}
			r.finish()
		}
	}
}

func TestEncodedFileOlderThanTheLookbackIsReadFromItsEnd(t *testing.T) {
	r := newRig(t, "consul.log")
	r.options.Since = time.Now().Add(-time.Hour)
	r.add("consul.log", "\ufefftoo\nold\n")
	r.age("consul.log", 2*time.Hour)
	r.start()
	r.check()
	r.write("consul.log", 1)
	r.finish()
}

func TestEncodedFileResumesFromAByteOffsetOfFormat1(t *testing.T) {
	r := newRig(t, "consul.log")
	read := []byte("\ufeffone\ntwo\n")
	r.add("consul.log", string(read)+r.lines(2))
	saved := bookmark{Head: sampleOf(0, read), Active: true}
	saved.progress = progress{Offset: int64(len(read)), Newlines: 2, Tail: sampleOf(0, read)}
	r.positions[r.path("consul.log")] = position{Files: []bookmark{saved}}.encode()
	r.start()
	r.finish()
	r.checkNumbers(3, 4)
}

func TestJournalFilesOfAFolderAreOneLog(t *testing.T) {
	journal := testenv.NewJournal(t)
	r := newRig(t)
	r.dir = journal.Dir
	r.options.Globs = []string{r.path("*")}
	r.log(journal, 3)
	r.start()
	r.check()
	r.log(journal, 2)
	r.wait()
	r.check()
	r.stop()
	r.log(journal, 2)
	journal.Rotate()
	r.log(journal, 2)
	r.start()
	r.checkStreams(journalSet)
	r.finish()
}

// pack makes a tar or zip archive of pairs of a name and a text.
func (r *rig) pack(kind string, members ...string) string {
	var out bytes.Buffer
	tarred := tar.NewWriter(&out)
	zipped := zip.NewWriter(&out)
	for member := range slices.Chunk(members, 2) {
		var w io.Writer = tarred
		var err error
		if kind == "zip" {
			w, err = zipped.Create(member[0])
		} else {
			err = tarred.WriteHeader(&tar.Header{Name: member[0], Size: int64(len(member[1]))})
		}
		r.must(err)
		_, err = io.WriteString(w, member[1])
		r.must(err)
	}
	if kind == "zip" {
		r.must(zipped.Close())
	} else {
		r.must(tarred.Close())
	}
	return out.String()
}

func TestLogsInAnArchiveAreReadAsScanReadsThem(t *testing.T) {
	for _, kind := range []string{"tar", "zip"} {
		r := newRig(t, "*")
		inner := r.pack("zip", "vault.log", "d\xe9ni\xe9\u00a0\r\nno newline")
		r.add("logs", r.pack(kind, "a/consul.log", r.lines(2*batchLines+1), "b/nomad.log", r.lines(2), "c.zip", inner))
		r.run("gzip", r.path("logs"))
		want := map[string][]parser.Line{}
		origins := map[string]source.Origin{}
		set := archive.Find(t.Context(), []string{r.dir}, nil)
		set.Read(t.Context(), set.Files[0], archive.Visitor{
			Skip: func() {}, Progress: func(int) {}, Problem: r.must,
			Log: func(log *archive.Log, read func(func(parser.Line)) archive.Counts) {
				origins[log.Name] = source.Origin{Host: log.Host, Product: log.Product}
				read(func(line parser.Line) { want[log.Name] = append(want[log.Name], line) })
			},
		})
		got := map[string][]parser.Line{}
		// There is a restart after every batch, and two more after the last.
		for range 5 {
			r.start()
			for _, s := range r.source.Poll() {
				batch := s.Read(source.MaxBatchSize)
				if batch.Position != nil {
					r.positions[s.Name()] = batch.Position
				}
				if len(batch.Lines) > 0 {
					got[s.Name()] = append(got[s.Name()], batch.Lines...)
				}
				if s.Origin() != origins[s.Name()] {
					t.Errorf("%s has the origin %+v, want %+v", s.Name(), s.Origin(), origins[s.Name()])
				}
			}
			r.checkStatus(0)
		}
		if diff := cmp.Diff(want, got); len(want) != 3 || diff != "" {
			t.Errorf("%s of %d logs (-scan +watch):\n%.2000s", kind, len(want), diff)
		}
	}
}

func TestArchiveArrivesSlowlyAndIsReplaced(t *testing.T) {
	for _, kind := range []string{"tar", "zip"} {
		r := newRig(t, "*.bundle")
		text := r.lines(500)
		data := r.pack(kind, "consul.log", text)
		r.add("web-1.bundle", data[:len(data)/2])
		r.start()
		r.drain()
		r.add("web-1.bundle", data[len(data)/2:])
		for _, next := range []func() string{
			func() string { return text + r.lines(2) }, // The log has grown.
			func() string { return r.lines(3) },        // It is another log of the same name.
		} {
			r.drain()
			r.wait()
			r.check()
			r.must(os.WriteFile(r.path("web-1.bundle"), []byte(r.pack(kind, "consul.log", next())), 0o600))
		}
		r.drain()
		r.wait()
		r.finish()
	}
}

func TestWhatCannotBeFollowedIsAProblem(t *testing.T) {
	zipped := newRig(t).pack("zip", "consul.log", "text\n")
	r := newRig(t)
	journal := testenv.NewJournal(t)
	r.log(journal, 1)
	stored, err := os.ReadFile(journal.Path())
	r.must(err)
	r.add("marked", "\ufeff"+r.lines(50))
	r.run("gzip", r.path("marked"))
	compressed, err := os.ReadFile(r.path("marked.gz"))
	r.must(err)
	for data, remedy := range map[string]string{
		strings.Repeat("a\x00b\x00\n\x00", 9):  "convert it to UTF-8",
		strings.Repeat("\x01\x02abc\n", 9):     "binary data",
		string(stored[:1000]):                  "journal file is truncated",
		string(compressed[:len(compressed)-9]): "gzip data is truncated",
		zipped[:len(zipped)/2]:                 "zip -FF",
		"__CURSOR=1\nrubbish\n\n":              "line 2",
	} {
		r := newRig(t, "*")
		r.add("consul.log", data)
		r.start()
		r.drain()
		r.wait()
		r.checkProblem(r.path("consul.log"), remedy)
	}
}

func TestOtherBinaryFileIsNoProblem(t *testing.T) {
	r := newRig(t, "*")
	r.add("wtmp", strings.Repeat("\x01\x02abc", 9))
	r.start()
	r.finish()
}
