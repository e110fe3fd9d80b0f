package journal

import (
	"errors"
	"os"
	"path/filepath"
	"testing"

	"github.com/tocsin/tocsin/parser"
)

func readFiles(paths ...string) (got []string, summary Summary, err error) {
	summary, err = ReadFiles(paths, func(line parser.Line) error {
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

func TestReadFilesReportsAnEmptyFolderAndStopsWhenTold(t *testing.T) {
	_, _, err := readFiles(t.TempDir())
	wantError(t, err, "no journal files")

	stop, calls := errors.New("stop"), 0
	_, err = ReadFiles([]string{journalOf(t, numbered(0, 3000)...).Dir}, func(parser.Line) error { calls++; return stop })
	if !errors.Is(err, stop) || calls != 1 {
		t.Errorf("error %v after %d calls, want %v after one", err, calls, stop)
	}
}
