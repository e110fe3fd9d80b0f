package journal

import (
	"bytes"
	"encoding/binary"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/pierrec/lz4/v4"

	"github.com/tocsin/tocsin/internal/testenv"
	"github.com/tocsin/tocsin/parser"
)

func readFiles(paths ...string) (got []string, summary Summary, err error) {
	var files []string
	for _, path := range paths {
		inside, _ := filepath.Glob(filepath.Join(path, "*.journal"))
		files = append(files, inside...)
		if inside == nil {
			files = append(files, path)
		}
	}
	summary, err = ReadFiles(files, func(line parser.Line) error {
		got = append(got, line.Text)
		return nil
	})
	return got, summary, err
}

func TestReadFilesMergesFilesAndReadsACopyOnce(t *testing.T) {
	want := numbered(0, 3*maxBatchEntries)
	j := journalOf(t, want[:700]...)
	data, err := os.ReadFile(j.Path())
	must(t, err)
	equal(t, IsFile(data), true)
	duplicate := filepath.Join(t.TempDir(), "copy [1].journal")
	must(t, os.WriteFile(duplicate, data, 0o600))
	j.Rotate()
	j.Append(fromConsul(want[700:]...)...)

	for _, paths := range [][]string{{j.Dir}, {j.Path(), duplicate}, {j.Dir, duplicate}} {
		got, summary, err := readFiles(paths...)
		must(t, err)
		equal(t, got, want)
		equal(t, summary, Summary{Entries: len(want)})
	}
}

func TestReadFilesReadsPastADamagedFile(t *testing.T) {
	const incompatibleFlagsOffset = 12
	written := numbered(0, 2000)
	original, err := os.ReadFile(journalOf(t, written...).Path())
	must(t, err)
	// Entries lie between the hash tables and the unused space at the end.
	end := len(original)
	for original[end-1] == 0 {
		end--
	}
	for name, test := range map[string]struct {
		damage  func(data []byte) []byte
		says    string
		salvage bool
	}{
		"empty":       {func([]byte) []byte { return nil }, "not a journal file", false},
		"overwritten": {func(data []byte) []byte { clear(data[:8]); return data }, "not a journal file", false},
		"too new":     {func(data []byte) []byte { data[incompatibleFlagsOffset+3] = 0x40; return data }, "newer systemd", false},
		"truncated":   {func(data []byte) []byte { return data[:end-20_000] }, "truncated", true},
		"zeroed end":  {func(data []byte) []byte { clear(data[end-20_000:]); return data }, "", true},
	} {
		t.Run(name, func(t *testing.T) {
			j := journalOf(t, "sound")
			must(t, os.WriteFile(filepath.Join(j.Dir, "bad.journal"), test.damage(append([]byte(nil), original...)), 0o600))
			got, _, err := readFiles(j.Dir)
			wantError(t, err, j.Dir, test.says)
			var salvaged []string
			for _, text := range got {
				if text != "sound" {
					salvaged = append(salvaged, text)
				}
			}
			equal(t, len(got)-len(salvaged), 1)
			equal(t, len(salvaged) > len(written)/2, test.salvage)
			if test.salvage {
				equal(t, salvaged, written[:len(salvaged)])
			}
		})
	}
}

func TestReadFilesStopsWhenTold(t *testing.T) {
	stop := errors.New("stop")
	calls := 0
	_, err := ReadFiles([]string{journalOf(t, numbered(0, 3000)...).Path()}, func(parser.Line) error { calls++; return stop })
	if !errors.Is(err, stop) || calls != 1 {
		t.Errorf("error %v after %d calls, want %v after one", err, calls, stop)
	}
}

// The variables choose among the formats that systemd has written over the years.
func TestReadFileOfEachLayout(t *testing.T) {
	want := append(numbered(0, 300), "again", strings.Repeat("long enough to be compressed ", 1000), "again", "again")
	for _, setting := range []string{"SYSTEMD_JOURNAL_COMPACT=0", "SYSTEMD_JOURNAL_COMPACT=1", "SYSTEMD_JOURNAL_KEYED_HASH=0"} {
		t.Run(setting, func(t *testing.T) {
			name, value, _ := strings.Cut(setting, "=")
			t.Setenv(name, value)
			data, err := os.ReadFile(journalOf(t, want...).Path())
			must(t, err)
			if name == "SYSTEMD_JOURNAL_COMPACT" {
				equal(t, data[flagsOffset]&compactFlag != 0, value == "1")
			}
			equal(t, bytes.Contains(data, []byte(want[301])), false)
			var got []string
			_, err = ReadFile(bytes.NewReader(data), func(line parser.Line) error {
				got = append(got, line.Text)
				return nil
			}, func() {})
			must(t, err)
			equal(t, got, want)
		})
	}
}

func TestInflateReadsTheOlderCompressions(t *testing.T) {
	payload := []byte("MESSAGE=" + strings.Repeat("x", 2000))
	block := make([]byte, lz4.CompressBlockBound(len(payload)))
	size, err := lz4.CompressBlock(payload, block, nil)
	must(t, err)
	xz := exec.CommandContext(t.Context(), testenv.Tool(t, "xz"), "--check=none")
	xz.Stdin = bytes.NewReader(payload)
	stream, err := xz.Output()
	must(t, err)
	for flags, stored := range map[byte][]byte{
		lz4Object: append(binary.LittleEndian.AppendUint64(nil, uint64(len(payload))), block[:size]...), xzObject: stream,
	} {
		got, err := inflate(stored, flags)
		must(t, err)
		equal(t, got, payload)
	}
}

func FuzzReadFile(f *testing.F) {
	object := func(kind byte, skipped int, rest []byte) []byte {
		body := append(make([]byte, skipped), rest...)
		head := binary.LittleEndian.AppendUint64([]byte{kind, 0, 0, 0, 0, 0, 0, 0}, uint64(objectHeaderSize+len(body)))
		return append(head, body...)
	}
	file := append([]byte("LPKSHHRH"), make([]byte, minHeaderSize-8)...)
	file[headerSizeOffset] = minHeaderSize
	file[tailObjectOffset+1] = 2
	file = append(file, object(dataObject, dataPayloadOffset, []byte("MESSAGE=12345678"))...)
	f.Add(append(file, object(entryObject, entryItemsOffset, append([]byte{minHeaderSize}, make([]byte, 15)...))...))
	f.Fuzz(func(t *testing.T, data []byte) {
		_, _ = ReadFile(bytes.NewReader(data), func(line parser.Line) error {
			if len(line.Text) > parser.MaxLineLength || strings.Contains(line.Text, "\n") {
				t.Errorf("a line of %d bytes", len(line.Text))
			}
			return nil
		}, func() {})
	})
}
