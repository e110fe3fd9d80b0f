package archive

import (
	"io"
	"os"
	"path/filepath"

	"github.com/tocsin/tocsin/internal/ingest/journal"
	"github.com/tocsin/tocsin/parser"
)

// journalReader is one of the journal package's readers, bound to its input.
type journalReader func(emit func(parser.Line) error) (journal.Summary, error)

// joinJournals makes one File of each folder's journal files. journald spreads one stream over them,
// and even the lines of one record.
func joinJournals(files []File) []File {
	var joined []File
	byFolder := map[string]int{}
	for _, file := range files {
		if file.Size <= 0 || !isJournalFile(file.Name) {
			joined = append(joined, file)
			continue
		}
		at, seen := byFolder[filepath.Dir(file.absolute)]
		if !seen {
			file.journals = []string{file.Name}
			byFolder[filepath.Dir(file.absolute)] = len(joined)
			joined = append(joined, file)
			continue
		}
		set := &joined[at]
		set.Name = filepath.Dir(file.Name)
		set.Size += file.Size
		set.journals = append(set.journals, file.Name)
		set.explicit = set.explicit || file.explicit
		if file.modified.After(set.modified) {
			set.modified = file.modified
		}
	}
	return joined
}

func isJournalFile(path string) bool {
	file, err := os.Open(path)
	if err != nil {
		return false // Reading it will say why.
	}
	defer file.Close()
	var head [16]byte
	n, _ := file.Read(head[:])
	return journal.IsFile(head[:n])
}

// journalFiles reads files on disk as one log. The reader's errors name them.
func (w *walker) journalFiles(e entry, paths []string) {
	err := w.visit(w.newLog(e), w.journalLines(func(emit func(parser.Line) error) (journal.Summary, error) {
		return journal.ReadFiles(paths, emit)
	}))
	if several, ok := err.(interface{ Unwrap() []error }); ok && w.ctx.Err() == nil {
		for _, problem := range several.Unwrap() {
			w.visitor.Problem(problem)
		}
	}
}

// journalStream reads a journal file that is in an archive or a pipe.
func (w *walker) journalStream(e entry, data io.Reader) error {
	return w.visit(w.newLog(e), w.journalLines(func(emit func(parser.Line) error) (journal.Summary, error) {
		return journal.ReadFile(data, emit, w.damaged)
	}))
}

// damaged is told of each place where a log has lost something, as reading passes it.
func (w *walker) damaged() {
	if w.onDamage != nil {
		w.onDamage()
	}
}

func (w *walker) journalLines(read journalReader) lineReader {
	return func(add func(parser.Line)) (counts Counts, err error) {
		summary, err := read(func(line parser.Line) error {
			counts.Lines++
			counts.Bytes += int64(len(line.Text)) + 1
			add(line)
			return w.ctx.Err()
		})
		counts.LinesCut = int64(summary.Truncated)
		counts.LinesOmitted = int64(summary.Omitted)
		return counts, err
	}
}
