package follow

import (
	"path/filepath"
	"slices"
	"time"

	"github.com/tocsin/tocsin/internal/ingest/journal"
	"github.com/tocsin/tocsin/internal/ingest/logname"
)

// journalSet is the name of the log that a folder's journal files make together. journald spreads one
// log over them, and even the lines of one record.
const journalSet = "*.journal"

// logOf returns the name of the log that a file belongs to.
func logOf(path string) string {
	if journal.HasFileSuffix(path) {
		return filepath.Join(filepath.Dir(path), journalSet)
	}
	return logname.Parse(path).Log
}

// files lists the stream's files, oldest first.
func (s *stream) files(formerTargets []string) ([]entry, []error) {
	files, problems := s.folders.files(s.name, formerTargets)
	if filepath.Base(s.name) != journalSet {
		return files, problems
	}
	files = slices.DeleteFunc(files, func(file entry) bool { return !s.wants(file.path) })
	began := map[string]time.Time{}
	for i, file := range files {
		files[i].active = !journal.IsArchived(file.path)
		began[file.path] = journal.Began(file.path)
	}
	slices.SortStableFunc(files, func(a, b entry) int { return began[a.path].Compare(began[b.path]) })
	return files, problems
}
